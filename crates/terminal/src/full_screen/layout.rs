//! Lays out the full-screen game.

use connect4_formats::Colour;
use connect4_view::{GameState, MessageKind, Mood, PlayerState, Tally, View};
use connect4_words::{Catalogue, msg};
use ratatui::Frame;
use ratatui::layout::{Constraint, Flex, Layout, Rect, Size};
use ratatui::style::Stylize;
use ratatui::text::{Line, Span};
use ratatui::widgets::{Paragraph, Wrap};

use super::palette::chip;
use super::screen::Screen;
use super::{board, overlay, panel};
use crate::plain::wrap;

/// The coach's panel goes beside the board if it can be this wide, and otherwise under it.
const LEAST_PANEL_WIDTH: u16 = 30;
const MOST_PANEL_WIDTH: u16 = 46;
const LEAST_PANEL_HEIGHT: u16 = 4;
/// What the panel takes beside a lower board, if there is room.
const USUAL_PANEL_HEIGHT: u16 = 24;
const PANEL_GAP: u16 = 2;
/// How many characters the board leaves for the list of keys. It keeps its size when that list
/// or a message grows, and the list is cut short.
const USUAL_KEYS_WIDTH: u16 = 160;

pub(super) fn draw(frame: &mut Frame<'_>, screen: &Screen) {
    let view = screen.host.view();
    let catalogue = screen.host.catalogue();
    draw_game(frame, &view, screen.has_colour, catalogue);
    if let Some(moves) = &screen.copied {
        overlay::draw_copied(frame, moves, catalogue);
    } else if let Some(dialog) = &view.dialog {
        overlay::draw_dialog(frame, dialog, screen.state_of(dialog), catalogue);
    }
}

fn draw_game(frame: &mut Frame<'_>, view: &View, has_colour: bool, catalogue: Catalogue) {
    let area = frame.area();
    let mut header = vec![status_line(view, has_colour)];
    header.extend(message_lines(view, area.width));
    let has_states = view.tally.as_ref().is_some_and(|tally| tally.states.is_some());
    if let Some(tally) = view.tally.as_ref().filter(|_| has_states) {
        header.push(tally_line(view, tally, area.width));
    }
    let header_height = header.len() as u16;
    let margins = header_height + key_lines(view, Size::new(area.width, u16::MAX)).len() as u16;
    let usual_margins = 2 + u16::from(has_states) + USUAL_KEYS_WIDTH.div_ceil(area.width.max(1));

    let board_within = |margins| {
        let room = Size::new(area.width, area.height.saturating_sub(margins));
        fit_board(view, room, |room| board::lines(view, has_colour, room, catalogue))
    };
    let board = board_within(usual_margins.max(header_height)).or_else(|_| board_within(margins));
    let board = match board {
        Ok(board) => board,
        Err(least) => {
            let (width, height) = (least.width.max(area.width), least.height + margins);
            let advice = catalogue.say(&msg!(
                "terminal-too-small",
                width = u32::from(width),
                height = u32::from(height)
            ));
            let mut lines = vec![Line::from(view.status.text.clone()), Line::from(advice)];
            if has_states || view.online.is_some() {
                lines.extend(header.into_iter().skip(1));
            }
            frame.render_widget(Paragraph::new(lines).wrap(Wrap { trim: true }), area);
            return;
        }
    };
    let board_height = board.len() as u16;
    let under_header = area.height - header_height;
    let footer = key_lines(view, Size::new(area.width, under_header - board_height));
    let footer_height = footer.len() as u16;
    let wanted_height =
        if view.coach.is_some() { board_height.max(USUAL_PANEL_HEIGHT) } else { board_height + 1 };
    let heights = [header_height, wanted_height.min(under_header - footer_height), footer_height];
    let [header_area, middle, footer_area] =
        Layout::vertical(heights).flex(Flex::Center).areas(area);
    frame.render_widget(Paragraph::new(header).centered(), header_area);
    draw_middle(frame, view, board, middle, catalogue);
    frame.render_widget(Paragraph::new(footer).centered(), footer_area);
}

/// The board's lines, leaving room for the coach's panel, or the least room that both need.
fn fit_board<Lines>(
    view: &View,
    room: Size,
    lines_in: impl Fn(Size) -> Result<Lines, Size>,
) -> Result<Lines, Size> {
    if view.coach.is_none() {
        return lines_in(room);
    }
    let beside_panel =
        Size::new(room.width.saturating_sub(LEAST_PANEL_WIDTH + PANEL_GAP), room.height);
    if let Ok(lines) = lines_in(beside_panel) {
        return Ok(lines);
    }
    let above_panel = Size::new(room.width, room.height.saturating_sub(LEAST_PANEL_HEIGHT));
    lines_in(above_panel).map_err(|least| Size::new(least.width, least.height + LEAST_PANEL_HEIGHT))
}

fn draw_middle(
    frame: &mut Frame<'_>,
    view: &View,
    board: Vec<Line<'static>>,
    area: Rect,
    catalogue: Catalogue,
) {
    let Some(coach) = &view.coach else {
        frame.render_widget(Paragraph::new(board).centered(), area);
        return;
    };
    let board_width = board.iter().map(Line::width).max().unwrap_or(0) as u16;
    let spare_width = area.width.saturating_sub(board_width + PANEL_GAP);
    let layout = if spare_width >= LEAST_PANEL_WIDTH {
        Layout::horizontal([board_width, spare_width.min(MOST_PANEL_WIDTH)])
            .spacing(PANEL_GAP)
            .flex(Flex::Center)
    } else {
        Layout::vertical([Constraint::Length(board.len() as u16), Constraint::Fill(1)])
    };
    let [board_area, panel_area] = layout.areas(area);
    frame.render_widget(Paragraph::new(board).centered(), board_area);
    frame.render_widget(
        Paragraph::new(panel::lines(view, coach, panel_area.as_size(), catalogue)),
        panel_area,
    );
}

/// A win has a banner in the winner's colour, and a tie has a disc of each.
fn status_line(view: &View, has_colour: bool) -> Line<'static> {
    let status = Span::raw(view.status.text.clone()).bold();
    let is_win = view.finale.as_ref().is_some_and(|finale| finale.mood == Mood::Win);
    match view.status.state {
        GameState::Won(colour) if is_win => {
            let winner = chip(view, colour, has_colour);
            let banner =
                Span::styled(format!(" * * *  {}  * * * ", view.status.text), winner.style);
            vec![winner.clone(), banner, winner].into()
        }
        GameState::Tied => {
            let [black, red] = Colour::BOTH.map(|colour| chip(view, colour, has_colour));
            vec![black, " ".into(), status, " ".into(), red].into()
        }
        GameState::Playing(colour) | GameState::Won(colour) => {
            vec![chip(view, colour, has_colour), " ".into(), status].into()
        }
        GameState::Idle => status.into(),
    }
}

/// The message under the status. While there is none, the tally has its line, unless the clocks
/// or a game by link have given it one of its own.
fn message_lines(view: &View, width: u16) -> Vec<Line<'static>> {
    match (&view.message, &view.tally) {
        (Some(message), _) if message.kind == MessageKind::Activity => {
            vec![message.text.clone().into()]
        }
        (Some(message), _) => {
            let lines = wrap(&message.text, usize::from(width).saturating_sub(2));
            lines.into_iter().map(|line| format!(" {line} ").reversed().into()).collect()
        }
        (None, Some(tally)) if tally.states.is_none() => vec![tally_line(view, tally, width)],
        (None, _) => vec![Line::default()],
    }
}

/// The names give way to the clocks if the `width` is short.
fn tally_line(view: &View, tally: &Tally, width: u16) -> Line<'static> {
    let [left, right] = tally.colours.map(|colour| view.player(colour));
    let score = format!("({})  {}  ({})", left.symbol, tally.score, right.symbol);
    let Some([left_state, right_state]) = &tally.states else {
        return format!("{} {score} {}", left.name, right.name).into();
    };
    let between_clocks =
        |text: String| Line::from(vec![clock(left_state), text.into(), clock(right_state)]);
    let short = format!("{} {score} {}", left_state.presence, right_state.presence);
    let comma = if left_state.presence.is_empty() { "" } else { ", " };
    let long = between_clocks(format!(" {}{comma}{short}{comma}{} ", left.name, right.name));
    if long.width() <= width.into() { long } else { between_clocks(short) }
}

fn clock(state: &PlayerState) -> Span<'static> {
    match &state.clock {
        Some(clock) if clock.is_running => format!("[{}]", clock.text).reversed(),
        Some(clock) => format!(" {} ", clock.text).into(),
        None => Span::default(),
    }
}

/// The keys that are of use now, each with its meaning, as far as they fit `room`. The last two
/// are for help and for quitting, so they stay the longest.
fn key_lines(view: &View, room: Size) -> Vec<Line<'static>> {
    let mut entries = Vec::new();
    for help in &view.board.drop_keys {
        entries.push(panel::key_entry(&help.keys, &help.meaning));
    }
    for button in &view.toolbar {
        if let Some(key) = &button.key {
            entries.push(panel::key_entry(key, &button.label));
        }
    }
    loop {
        let lines = panel::flow(entries.iter().cloned(), 2, room.width.into());
        if lines.len() <= room.height.into() || entries.is_empty() {
            return lines;
        }
        entries.remove(entries.len().saturating_sub(3));
    }
}
