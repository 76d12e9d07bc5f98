//! The board as styled text, at the largest size that fits.
//!
//! It sets its own foreground and background everywhere, so it reads the same on
//! dark and light terminals. Symbols and brackets say all that the colours say.

use connect4_rules::{Cell, Side};
use connect4_session::text::symbol_width;
use connect4_session::{Command, Mark, Session};
use ratatui::layout::Size;
use ratatui::style::{Color, Style};
use ratatui::text::{Line, Span};
use unicode_width::UnicodeWidthStr;

use super::screen::Screen;

const BLUE: Color = Color::Indexed(26);
const WHITE: Color = Color::Indexed(231);
const SLOT: Color = Color::Indexed(153);
const ORANGE: Color = Color::Indexed(214);
const GREEN: Color = Color::Indexed(77);
const GOLD: Color = Color::Indexed(220);

fn disc_colour(side: Side) -> Color {
    Color::Indexed([16, 160][side.index()])
}

/// A player's symbol on their colour, to stand in a line of text.
pub fn chip(screen: &Screen, side: Side) -> Span<'static> {
    let symbol = screen.session.player(side).symbol();
    if screen.colour {
        // Off the board, true black would vanish into a dark terminal.
        let fill = if side == Side::First { Color::Indexed(238) } else { disc_colour(side) };
        Span::styled(format!(" {symbol} "), Style::new().fg(WHITE).bg(fill).bold())
    } else {
        Span::raw(format!("({symbol})"))
    }
}

/// How one cell looks.
struct Look {
    text: String,
    ink: Color,
    fill: Color,
}

/// The size of a cell, without the gap after it.
#[derive(Clone, Copy)]
struct Scale {
    width: usize,
    /// Whether a disc has a rounded line above and below its symbol.
    round: bool,
    gap: usize,
}

impl Scale {
    /// The sizes to try, largest first.
    fn all(screen: &Screen, has_labels: bool) -> impl Iterator<Item = Scale> {
        let symbol = screen.session.players().map(|player| symbol_width(player.symbol()));
        let symbol = symbol[0].max(symbol[1]);
        let round = screen.colour.then_some(Scale { width: symbol + 4, round: true, gap: 1 });
        let roomy = has_labels.then_some(Scale { width: symbol + 4, round: false, gap: 1 });
        let flat = [1, 0].map(|gap| Scale { width: symbol + 2, round: false, gap });
        round.into_iter().chain(roomy).chain(flat)
    }

    /// The whole board, with the lines above it and the line of numbers.
    fn size(self, session: &Session) -> Size {
        let rules = session.game().rules();
        let width = rules.columns() * (self.width + self.gap) + self.gap;
        let above = if session.review().is_some() { 3 } else { 1 };
        Size::new(width as u16, (rules.rows() * if self.round { 3 } else { 1 } + above + 1) as u16)
    }
}

/// The board in lines that fit `room`, or the least room that it needs.
pub fn lines(screen: &Screen, room: Size) -> Result<Vec<Line<'static>>, Size> {
    let mut least = room;
    for scale in Scale::all(screen, screen.session.review().is_some()) {
        least = scale.size(&screen.session);
        if least.width <= room.width && least.height <= room.height {
            return Ok(Painter { screen, scale, marks: screen.session.marks() }.lines());
        }
    }
    Err(least)
}

struct Painter<'a> {
    screen: &'a Screen,
    scale: Scale,
    marks: Vec<(Cell, Mark)>,
}

impl Painter<'_> {
    fn lines(&self) -> Vec<Line<'static>> {
        let session = &self.screen.session;
        let (game, rules) = (session.game(), session.game().rules());
        let winning = game.winning_cells();
        let mut lines = self.label_lines();
        lines.push(self.cursor_line());
        for row in 0..rules.rows() {
            let looks: Vec<Look> = (0..rules.columns())
                .map(|column| {
                    self.marked(Cell { column, row }, self.look(Cell { column, row }, &winning))
                })
                .collect();
            let edge = |block: &str| {
                let arc = block.repeat(self.scale.width - 2);
                self.row(looks.iter().map(|look| self.cell(&arc, look.fill, BLUE)))
            };
            lines.extend(self.scale.round.then(|| edge("▄")));
            lines.push(
                self.row(looks.iter().map(|look| self.cell(&look.text, look.ink, look.fill))),
            );
            lines.extend(self.scale.round.then(|| edge("▀")));
        }
        let number =
            |column| self.cell(&session.notation().number(column).to_string(), WHITE, BLUE);
        lines.push(self.row((0..rules.columns()).map(number)));
        lines
    }

    /// In study, each column's result in two lines. Narrow cells keep the first
    /// letter and the number.
    fn label_lines(&self) -> Vec<Line<'static>> {
        let Scale { width, gap, .. } = self.scale;
        let labels = self.screen.session.labels().unwrap_or_default();
        let line = |index: usize| {
            let spans = labels.iter().flat_map(|label| {
                let text = label.lines[index].as_str();
                let text = match text.strip_prefix("in ") {
                    _ if text.width() <= width => text,
                    Some(number) => number,
                    None if text == "looks" => "~",
                    None => &text[..1],
                };
                let span = Span::raw(format!("{text:^width$}"));
                [
                    Span::raw(" ".repeat(gap)),
                    if label.is_best { span.style(Style::new().reversed().bold()) } else { span },
                ]
            });
            spans.chain([Span::raw(" ".repeat(gap))]).collect()
        };
        if self.screen.session.review().is_some() { vec![line(0), line(1)] } else { Vec::new() }
    }

    /// The coach's marks on a cell, as a sign and a colour.
    fn marked(&self, cell: Cell, look: Look) -> Look {
        let session = &self.screen.session;
        let marks = || self.marks.iter().filter(|(at, _)| *at == cell).map(|(_, mark)| *mark);
        let Some(top) = marks().max() else { return look };
        let (sign, fill) = match top {
            Mark::Threat(_) => ('!', look.fill),
            Mark::Reason => ('?', ORANGE),
            Mark::Best => ('+', GREEN),
        };
        if let Some(side) = session.game().get(cell) {
            return Look { text: format!("{sign}{}{sign}", session.player(side).symbol()), ..look };
        }
        let threat = |mark| {
            if let Mark::Threat(side) = mark { Some(session.player(side).symbol()) } else { None }
        };
        let text: String = [sign].into_iter().chain(marks().filter_map(threat)).collect();
        let text = if text.width() > self.scale.width { "!!".to_owned() } else { text };
        Look { text, ink: if fill == BLUE { WHITE } else { disc_colour(Side::First) }, fill }
    }

    /// The disc that waits over the chosen column.
    fn cursor_line(&self) -> Line<'static> {
        let (session, Scale { width, gap, .. }) = (&self.screen.session, self.scale);
        let column = self.screen.cursor.column(session.game().rules());
        let Some(side) = session.game().to_move() else { return Line::default() };
        if session.activity().is_some() {
            return Line::default();
        }
        let disc = if session.allows(Command::Drop(column)) {
            chip(self.screen, side)
        } else {
            Span::raw(" - ")
        };
        let before = column * (width + gap) + gap + (width - disc.width()) / 2;
        let after = usize::from(self.scale.size(session).width) - before - disc.width();
        Line::from(vec![Span::raw(" ".repeat(before)), disc, Span::raw(" ".repeat(after))])
    }

    fn look(&self, cell: Cell, winning: &[Cell]) -> Look {
        let session = &self.screen.session;
        let game = session.game();
        let Some(side) = game.get(cell) else {
            let column = self.screen.cursor.column(game.rules());
            let lands_here =
                session.allows(Command::Drop(column)) && game.landing_cell(column) == Ok(cell);
            let (text, ink, fill) = match (self.scale.round, lands_here) {
                (true, true) => ("v", BLUE, SLOT),
                (true, false) => (" ", BLUE, SLOT),
                (false, _) => ("·", SLOT, BLUE),
            };
            return Look { text: text.to_owned(), ink, fill };
        };
        let (symbol, colour) = (session.player(side).symbol(), disc_colour(side));
        if winning.contains(&cell) {
            Look { text: format!("*{symbol}*"), ink: colour, fill: GOLD }
        } else if game.last_cell() == Some(cell) {
            Look { text: format!("({symbol})"), ink: WHITE, fill: colour }
        } else {
            Look { text: symbol.to_string(), ink: WHITE, fill: colour }
        }
    }

    fn cell(&self, text: &str, ink: Color, fill: Color) -> Span<'static> {
        let spare = self.scale.width.saturating_sub(text.width());
        let text = format!("{}{text}{}", " ".repeat(spare / 2), " ".repeat(spare - spare / 2));
        if self.screen.colour {
            Span::styled(text, Style::new().fg(ink).bg(fill).bold())
        } else {
            Span::raw(text)
        }
    }

    fn row(&self, cells: impl Iterator<Item = Span<'static>>) -> Line<'static> {
        let gap = if self.screen.colour {
            Span::styled(" ".repeat(self.scale.gap), Style::new().bg(BLUE))
        } else {
            Span::raw("|".repeat(self.scale.gap))
        };
        cells.flat_map(|cell| [gap.clone(), cell]).chain([gap.clone()]).collect()
    }
}
