//! The small screens that open over the game.

use connect4_session::{Session, words};
use ratatui::Frame;
use ratatui::layout::{Constraint, Size};
use ratatui::style::Stylize;
use ratatui::text::Line;
use ratatui::widgets::{Block, BorderType, Clear, Padding, Paragraph, Wrap};

use super::games_menu::GamesMenu;
use super::players_menu::PlayersMenu;

const HELP: [(&str, &str); 13] = [
    ("digits", "drop there; on a wide board, go there"),
    ("← → Home End", "choose a column"),
    ("Enter Space ↓", "drop a disc"),
    ("u y", "undo, redo; in study, step back and forward"),
    ("n r", "new game; rematch, with the sides swapped"),
    ("o p", "choose an opponent; pause the computer"),
    ("h", "hint"),
    ("a", "analysis and review"),
    ("z", "puzzles"),
    ("g", "games: history, save, load, copy"),
    ("q Ctrl-C", "quit"),
    ("", ""),
    ("(x) *x* !x ? +", "last move, winning, threat, reason, best"),
];

/// What is open over the game.
pub enum Overlay {
    /// The rules and the keys, scrolled down by this many lines.
    Help(u16),
    /// The choice of who plays.
    Players(PlayersMenu),
    /// The history, saving and loading.
    Games(GamesMenu),
    /// The question before a game is lost.
    ConfirmQuit,
    /// A title and a text, which any key closes.
    Message(&'static str, String),
}

impl Overlay {
    /// Draws it in a box in the middle.
    pub fn draw(&self, frame: &mut Frame<'_>, session: &Session) {
        let width = frame.area().width.min(72);
        let room = Size::new(width.saturating_sub(4), frame.area().height.saturating_sub(2));
        let (title, lines) = self.text(session, room);
        let block =
            Block::bordered().border_type(BorderType::Rounded).padding(Padding::horizontal(1));
        let text = Paragraph::new(lines).wrap(Wrap { trim: false });
        let height = text.line_count(room.width).min(1000) as u16 + 2;
        let area = frame.area().centered(Constraint::Length(width), Constraint::Length(height));
        let hidden = height.saturating_sub(area.height);
        let (text, block) = match self {
            Self::Help(scroll) if hidden > 0 => {
                (text.scroll((hidden.min(*scroll), 0)), block.title_bottom(" ↑↓ for more "))
            }
            // The end of a menu holds what is being typed, and its keys.
            _ => (text.scroll((hidden, 0)), block),
        };
        frame.render_widget(Clear, area);
        frame.render_widget(text.block(block.title(format!(" {title} ").bold())), area);
    }

    fn text(&self, session: &Session, room: Size) -> (&'static str, Vec<Line<'static>>) {
        let then = |text: &str, keys: &'static str| {
            vec![text.to_owned().into(), Line::default(), keys.bold().into()]
        };
        match self {
            Self::Help(_) => {
                let row = |(key, meaning): (&str, &'static str)| {
                    Line::from(vec![format!("{key:<16}").bold(), meaning.into()])
                };
                let rules = [words::rules(session.game().rules()).into(), Line::default()];
                ("How to play", rules.into_iter().chain(HELP.map(row)).collect())
            }
            Self::Players(menu) => ("Who plays?", menu.lines(session, room)),
            Self::Games(menu) => ("Games", menu.lines()),
            Self::ConfirmQuit => (
                "Quit this game?",
                then(
                    "It is not finished, and could not be kept.",
                    "y quits; any other key plays on",
                ),
            ),
            Self::Message(title, text) => (title, then(text, "Any key goes on")),
        }
    }
}
