//! The box that opens over the game.

use connect4_view::{DialogView, Field, Key};
use connect4_words::{Catalogue, Phrase, msg};
use ratatui::Frame;
use ratatui::layout::{Constraint, Layout, Size};
use ratatui::style::{Style, Stylize};
use ratatui::text::{Line, Span};
use ratatui::widgets::{Block, BorderType, Clear, Padding, Paragraph};

use super::form::{FormState, MOST_TYPED_BYTES, Stop, action_buttons, is_only_read, stops};
use super::form_lines::FormLines;
use super::panel::{flow, key_entry};
use crate::plain::wrap;

const MOST_WIDTH: u16 = 72;

/// What is in a box.
struct Contents {
    title: String,
    /// Lines that may not all fit, and the first of them to show.
    body: Vec<Line<'static>>,
    first_line: usize,
    /// Lines that are always in sight.
    foot: Vec<Line<'static>>,
    /// A remark on the lower border.
    remark: String,
}

pub(super) fn draw_dialog(
    frame: &mut Frame<'_>,
    dialog: &DialogView,
    form: &FormState,
    catalogue: Catalogue,
) {
    let room = room_for_text(frame);
    let too_long = msg!("terminal-text-too-long", limit = MOST_TYPED_BYTES);
    let refusal = form.has_refused_text.then(|| catalogue.say(&too_long));
    let mut foot = Vec::new();
    if let Some(warning) = refusal.as_ref().or(dialog.warning.as_ref()) {
        foot.extend(wrapped(warning, room, Style::new().reversed()));
    }
    foot.push(Line::default());
    foot.extend(flow(key_entries(dialog, form, catalogue).into_iter(), 2, room.width.into()));

    let height = room.height.saturating_sub(foot.len() as u16);
    let (body, focused_line) = match &form.prompt {
        Some((label, _)) => {
            let lines = wrapped(&format!("{label}: {}_", form.typed), room, Style::new());
            let last_line = lines.len() - 1;
            (lines, Some(last_line))
        }
        None => {
            let fields = FormLines::new(dialog, form.focus(dialog), Size { height, ..room });
            (fields.lines, fields.focused_line)
        }
    };
    let hidden_lines = body.len().saturating_sub(height.into());
    let first_line = match focused_line {
        Some(line) => (line + 1).saturating_sub(height.into()),
        None => form.scroll.first_line(hidden_lines),
    };
    let remark =
        (hidden_lines > 0).then(|| format!(" {} ", catalogue.say(&msg!("terminal-scroll"))));
    let title = dialog.title.clone();
    draw_box(frame, Contents { title, body, first_line, foot, remark: remark.unwrap_or_default() });
}

pub(super) fn draw_copied(frame: &mut Frame<'_>, moves: &str, catalogue: Catalogue) {
    let contents = Contents {
        title: catalogue.say(&msg!("terminal-copied")),
        body: wrapped(moves, room_for_text(frame), Style::new()),
        first_line: 0,
        foot: vec![Line::default(), any_key(catalogue)],
        remark: String::new(),
    };
    draw_box(frame, contents);
}

/// The keys that are of use in the dialog now, each with its meaning.
fn key_entries(dialog: &DialogView, form: &FormState, catalogue: Catalogue) -> Vec<Line<'static>> {
    let entry =
        |keys: Phrase, meaning: Phrase| key_entry(&catalogue.say(&keys), &catalogue.say(&meaning));
    if form.prompt.is_some() {
        return vec![
            entry(msg!("key-enter"), msg!("terminal-confirm")),
            entry(msg!("key-escape"), msg!("terminal-back")),
        ];
    }
    if dialog.buttons.len() <= 1 && is_only_read(dialog) {
        return vec![any_key(catalogue)];
    }
    let mut entries = Vec::new();
    let focus = form.focus(dialog);
    if let Some(
        Stop::Row(_) | Stop::Game(_) | Stop::Field(Field::Choice(_) | Field::Number { .. }),
    ) = focus
    {
        entries.push(entry("↑↓".into(), msg!("terminal-choose")));
    }
    match focus {
        Some(Stop::Row(_) | Stop::Game(_)) => {
            entries.push(entry(msg!("key-enter"), msg!("terminal-open")))
        }
        Some(Stop::Field(Field::Switch { .. })) => {
            entries.push(entry(msg!("key-space"), msg!("terminal-switch")));
        }
        _ => {}
    }
    if matches!(focus, Some(Stop::Field(_))) && stops(dialog).len() > 1 {
        entries.push(entry("←→".into(), msg!("terminal-next-field")));
    }
    for button in action_buttons(dialog, focus) {
        if let Some(Key::Char(letter)) = button.key {
            entries.push(key_entry(&letter.to_string(), &button.label));
        }
    }
    let foot_buttons = dialog.buttons.iter();
    entries.extend(foot_buttons.filter_map(|it| Some(key_entry(it.key.as_ref()?, &it.label))));
    entries
}

fn any_key(catalogue: Catalogue) -> Line<'static> {
    catalogue.say(&msg!("terminal-any-key")).bold().into()
}

fn wrapped(text: &str, room: Size, style: Style) -> Vec<Line<'static>> {
    wrap(text, room.width.into()).into_iter().map(|line| Span::styled(line, style).into()).collect()
}

/// What the largest box has inside its border and padding.
fn room_for_text(frame: &Frame<'_>) -> Size {
    let Size { width, height } = frame.area().as_size();
    Size::new(width.min(MOST_WIDTH).saturating_sub(4), height.saturating_sub(2))
}

fn draw_box(frame: &mut Frame<'_>, Contents { title, body, first_line, foot, remark }: Contents) {
    let height = u16::try_from(body.len() + foot.len() + 2).unwrap_or(u16::MAX);
    let area = frame.area().centered(Constraint::Length(MOST_WIDTH), Constraint::Length(height));
    let block = Block::bordered()
        .border_type(BorderType::Rounded)
        .padding(Padding::horizontal(1))
        .title(format!(" {title} ").bold())
        .title_bottom(remark);
    let heights = [Constraint::Fill(1), Constraint::Length(foot.len() as u16)];
    let [body_area, foot_area] = Layout::vertical(heights).areas(block.inner(area));
    frame.render_widget(Clear, area);
    frame.render_widget(block, area);
    frame.render_widget(
        Paragraph::new(Vec::from_iter(body.into_iter().skip(first_line))),
        body_area,
    );
    frame.render_widget(Paragraph::new(foot), foot_area);
}
