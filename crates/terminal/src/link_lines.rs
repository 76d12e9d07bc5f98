//! Line mode for a game by link: it prints each change as it comes, and reads a command a line.

use std::io::{self, IsTerminal};
use std::sync::mpsc::{self, Receiver, Sender, TryRecvError};
use std::thread;

use connect4_desktop::{BadLine, Host, HostSetup, Lines};
use connect4_online::api::OfferKind;
use connect4_session::text::trim_line;
use connect4_session::view::{DialogBody, Key, LinkStage, View};
use connect4_session::words::line_mode as text;
use connect4_session::{ColumnInput, Command, DialogCommand, FrontEnd, MatchCommand};

use crate::line_mode::LineModeError;
use crate::plain;
use crate::print::{say, warn};

type Line = io::Result<Result<String, BadLine>>;

/// Plays until `quit` or the end of input, after the command that `joins` a game. A script's
/// columns wait for their turns.
pub fn run(mut setup: HostSetup, joins: Command) -> Result<(), LineModeError> {
    setup.session.presentation.front_end = FrontEnd::Lines;
    // The settings' own troubles are no reason not to play.
    setup.session.problems.clear();
    let (wake, wakes) = mpsc::channel();
    let lines = read_lines(wake.clone());
    let host = Host::new(setup, move || {
        // Nobody listens once the game has been left.
        let _ = wake.send(());
    });
    let mut game =
        LinkLines { host, is_interactive: io::stdin().is_terminal(), printed: Printed::default() };
    if game.is_interactive {
        say(text::GREETING)?;
    }
    game.send(joins);

    let mut held_line: Option<String> = None;
    loop {
        game.host.poll();
        let stage = game.print_changes()?;
        if let Some(line) = held_line.take_if(|line| game.can_take(line, stage)) {
            game.handle_line(&line)?;
        } else if held_line.is_some() {
            wakes.recv().expect("the host keeps its waker");
        } else {
            match lines.try_recv() {
                Ok(line) => match line?.as_deref().map(trim_line) {
                    Ok(line) if matches!(line.to_lowercase().as_str(), "quit" | "exit") => {
                        return game.finish(&wakes);
                    }
                    Ok(line) => held_line = Some(line.to_owned()),
                    Err(bad_line) => warn(text::unreadable(bad_line, &game.host.view())),
                },
                Err(TryRecvError::Disconnected) => return game.finish(&wakes),
                Err(TryRecvError::Empty) => wakes.recv().expect("the host keeps its waker"),
            }
        }
    }
}

/// Reads stdin on a thread of its own, and sends `wake` after each line and at the end.
fn read_lines(wake: Sender<()>) -> Receiver<Line> {
    let (sender, lines) = mpsc::sync_channel(1);
    thread::spawn(move || {
        match Lines::new(io::stdin().lock()) {
            Ok(all) => {
                for line in all {
                    if sender.send(line).is_err() || wake.send(()).is_err() {
                        return;
                    }
                }
            }
            Err(error) => {
                let _ = sender.send(Err(error));
            }
        }
        drop(sender);
        let _ = wake.send(());
    });
    lines
}

/// What has been printed of a view.
#[derive(Default, PartialEq)]
struct Printed {
    game: String,
    presence: Vec<String>,
    message: String,
}

struct LinkLines {
    host: Host,
    is_interactive: bool,
    printed: Printed,
}

impl LinkLines {
    /// A person is told at once that a move is out of turn.
    fn can_take(&self, line: &str, stage: LinkStage) -> bool {
        let is_letter = matches!(line.as_bytes(), [letter] if letter.is_ascii_alphabetic());
        let is_column = is_letter || line.ends_with(|last: char| last.is_ascii_digit());
        match stage {
            LinkStage::Asking => false,
            LinkStage::Waiting | LinkStage::Reconnecting => self.is_interactive || !is_column,
            _ => true,
        }
    }

    fn handle_line(&mut self, line: &str) -> io::Result<()> {
        let view = self.host.view();
        match (line.to_lowercase().as_str(), command_for(line, &view)) {
            ("help" | "?", _) => say(text::link_help(&view))?,
            (_, Some(command)) => self.send(command),
            (_, None) => self.send(ColumnInput::Text(line.to_owned()).into()),
        }
        Ok(())
    }

    fn send(&mut self, command: Command) {
        if self.host.apply(command).is_err() {
            warn(message_of(&self.host.view()));
            // This clears the refusal, which would hide the next message.
            let _ = self.host.apply(Command::BackToPlay);
        }
    }

    /// Waits for the answer to the last line.
    fn finish(&mut self, wakes: &Receiver<()>) -> Result<(), LineModeError> {
        while self.print_changes()? == LinkStage::Asking && wakes.recv().is_ok() {
            self.host.poll();
        }
        Ok(())
    }

    fn print_changes(&mut self) -> Result<LinkStage, LineModeError> {
        while let Some(dialog) = self.host.view().dialog.clone() {
            if let DialogBody::Problem(problem) = dialog.body {
                warn(problem);
            }
            self.send(DialogCommand::Close.into());
        }
        let view = self.host.view();
        let stage = view.online.as_ref().map_or(LinkStage::Missing, |online| online.stage);
        match stage {
            LinkStage::Missing | LinkStage::Unreachable => {
                return Err(LineModeError::Server(text::no_game(&view)));
            }
            LinkStage::Asking => return Ok(stage),
            _ => {}
        }

        let states = view.tally.iter().flat_map(|tally| tally.states.iter().flatten());
        let now = Printed {
            game: plain::game_text(&view),
            presence: states.map(|state| state.presence.clone()).collect(),
            message: message_of(&view),
        };
        let before = std::mem::take(&mut self.printed);
        if now.game != before.game {
            if let Some(announcement) = &view.opponents_move {
                say(announcement)?;
            }
            say(&now.game)?;
        }
        let has_clock = view.tally.iter().flat_map(|it| &it.states).any(|it| it[0].clock.is_some());
        if now.presence != before.presence || (has_clock && now.game != before.game) {
            say(text::link_players(&view))?;
        }
        if now.message != before.message && !now.message.is_empty() {
            say(&now.message)?;
        }
        self.printed = now;
        Ok(stage)
    }
}

fn message_of(view: &View) -> String {
    view.message.as_ref().map(|message| message.text.clone()).unwrap_or_default()
}

/// The command that `line` names, unless it is meant as a column.
fn command_for(line: &str, view: &View) -> Option<Command> {
    let answer = |key| view.binding(Key::Char(key)).map(|binding| binding.command.clone());
    Some(match line.to_lowercase().as_str() {
        "resign" => MatchCommand::Resign.into(),
        "draw" => MatchCommand::Offer(OfferKind::Draw).into(),
        "undo" => MatchCommand::Offer(OfferKind::Takeback).into(),
        "rematch" => MatchCommand::Offer(OfferKind::Rematch).into(),
        "claim" => MatchCommand::Claim.into(),
        // With no offer open, any kind is refused alike.
        "accept" => answer('y').unwrap_or(MatchCommand::Accept(OfferKind::Draw).into()),
        "decline" => answer('n').unwrap_or(MatchCommand::Decline(OfferKind::Draw).into()),
        _ => return None,
    })
}
