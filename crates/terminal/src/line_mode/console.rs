//! What line mode does in the same way at a desk and in a game by link.

use std::io;

use connect4_desktop::Host;
use connect4_session::{Command, DialogCommand};
use connect4_view::{DialogRole, DialogView, Field};
use connect4_words::{Phrase, msg};

use crate::print::{say, warn};

/// Why line mode ended early. A bad line is never a reason.
#[derive(Debug)]
pub enum LineModeError {
    /// Its input or output failed.
    Io(io::Error),
    /// The engine could not go on, for this reason.
    Engine(String),
    /// A game by link could not be opened, for this reason.
    Server(String),
}

impl From<io::Error> for LineModeError {
    fn from(error: io::Error) -> Self {
        Self::Io(error)
    }
}

/// A session, and the person or the script that types to it.
pub(super) struct Console {
    pub host: Host,
    /// Whether a person is typing, who is told a little more than a script.
    pub is_interactive: bool,
}

impl Console {
    /// Says whether the command was accepted. If not, it prints why.
    pub fn send(&mut self, command: impl Into<Command>) -> bool {
        let is_accepted = self.host.apply(command).is_ok();
        if !is_accepted {
            warn(self.message());
        }
        is_accepted
    }

    /// The line under the status, which may be empty.
    pub fn message(&self) -> String {
        self.host.view().message.as_ref().map(|message| message.text.clone()).unwrap_or_default()
    }

    /// Closes the dialog in front, if one is open, and returns it.
    pub fn take_dialog(&mut self) -> Option<DialogView> {
        let dialog = self.host.view().dialog.clone()?;
        self.send(DialogCommand::Close);
        Some(dialog)
    }

    /// Prints the rules, the players, and then these `commands`.
    pub fn print_help(&self, commands: Phrase) -> io::Result<()> {
        let view = self.host.view();
        let [first, second] = &view.players;
        let [left, right] = self.outer_columns();
        say(msg!("rules-of-play", connect = view.board.rules.connect()))?;
        say(msg!(
            "lines-players",
            first = &first.name,
            first_symbol = first.symbol,
            second = &second.name,
            second_symbol = second.symbol,
        ))?;
        let columns = msg!("lines-column-range", first = left, last = right);
        say(format_args!("{columns:<10} {}\n{commands}", msg!("lines-help-drop")))
    }

    /// The numbers of the first column and the last.
    pub fn outer_columns(&self) -> [usize; 2] {
        let columns = &self.host.view().board.columns;
        [columns[0].number, columns[columns.len() - 1].number]
    }
}

/// What went wrong, if `dialog` is there to say that.
pub(super) fn problem_in(dialog: &DialogView) -> Option<&str> {
    match (dialog.role, &dialog.fields[..]) {
        (DialogRole::Problem, [Field::Paragraph(problem, _)]) => Some(problem),
        _ => None,
    }
}
