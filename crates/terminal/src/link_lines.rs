//! Line mode for a game by link: it prints each change as it comes, and reads a command a line.

use std::collections::VecDeque;
use std::io::{self, IsTerminal};
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, Sender, TryRecvError};
use std::time::{Duration, Instant};

use connect4_desktop::{BadLine, Host, HostSetup, Lines, spawn};
use connect4_online::api::OfferKind;
use connect4_session::text::trim_line;
use connect4_session::view::{DialogBody, Key, LinkStage, View};
use connect4_session::words::line_mode as text;
use connect4_session::{ColumnInput, Command, DialogCommand, FrontEnd, MatchCommand};

use crate::line_mode::LineModeError;
use crate::plain;
use crate::print::{say, warn};

/// The longest wait for a server to show what a command did. A request and a connection each
/// give up sooner, so this is for a server that takes a command and then shows nothing.
const LONGEST_WAIT: Duration = Duration::from_secs(30);
/// The longest wait after `quit`.
const QUITTING_WAIT: Duration = Duration::from_secs(3);

type Line = io::Result<Result<String, BadLine>>;

/// Plays until `quit` or the end of input, after the command that `joins` a game. A script's
/// columns wait for their turns.
pub fn run(mut setup: HostSetup, joins: Command) -> Result<(), LineModeError> {
    setup.session.presentation.front_end = FrontEnd::Lines;
    // The settings' own troubles are no reason not to play.
    setup.session.problems.clear();
    let (wake, wakes) = mpsc::channel();
    let lines = read_lines(wake.clone())?;
    let host = Host::new(setup, move || {
        // Nobody listens once the game has been left.
        let _ = wake.send(());
    })?;
    let mut game = LinkLines {
        host,
        wakes,
        is_interactive: io::stdin().is_terminal(),
        printed: Printed::default(),
        held_lines: VecDeque::new(),
        asking_since: None,
    };
    if game.is_interactive {
        say(text::GREETING)?;
    }
    game.send(joins);
    game.play(&lines)
}

/// Reads stdin on a thread of its own, and sends `wake` after each line and at the end.
fn read_lines(wake: Sender<()>) -> io::Result<Receiver<Line>> {
    let (sender, lines) = mpsc::sync_channel(1);
    spawn(move || {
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
    })?;
    Ok(lines)
}

/// A line that has been read, and has yet to be carried out.
struct HeldLine {
    text: String,
    /// The view that had been printed when it came, whose offer it may answer.
    shown: Option<Arc<View>>,
}

/// What has been printed of a view.
#[derive(Default)]
struct Printed {
    view: Option<Arc<View>>,
    game: String,
    presence: Vec<String>,
    message: String,
}

struct LinkLines {
    host: Host,
    wakes: Receiver<()>,
    is_interactive: bool,
    printed: Printed,
    held_lines: VecDeque<HeldLine>,
    /// When the present wait for the server began.
    asking_since: Option<Instant>,
}

impl LinkLines {
    fn play(&mut self, lines: &Receiver<Line>) -> Result<(), LineModeError> {
        let mut has_sent_line = false;
        loop {
            self.host.poll();
            let stage = self.print_changes()?;
            if self.held_lines.front().is_some_and(|line| self.can_take(&line.text, stage)) {
                let line = self.held_lines.pop_front().expect("there is one");
                self.handle_line(line)?;
                has_sent_line = true;
                continue;
            }
            // A script's lines go in order, but a person's `quit` does not wait for the others.
            if !self.held_lines.is_empty() && !self.is_interactive {
                self.wait(LONGEST_WAIT)?;
                continue;
            }
            match lines.try_recv() {
                Ok(line) => match line?.as_deref().map(trim_line) {
                    Ok(line) if matches!(line.to_lowercase().as_str(), "quit" | "exit") => {
                        // A script counts on its last command having been carried out.
                        let is_patient = has_sent_line && !self.is_interactive;
                        return self.finish(if is_patient { LONGEST_WAIT } else { QUITTING_WAIT });
                    }
                    Ok(line) => {
                        let shown = self.printed.view.clone();
                        self.held_lines.push_back(HeldLine { text: line.to_owned(), shown });
                    }
                    Err(bad_line) => warn(text::unreadable(bad_line, &self.host.view())),
                },
                Err(TryRecvError::Disconnected) if self.held_lines.is_empty() => {
                    return self.finish(LONGEST_WAIT);
                }
                Err(_) => self.wait(LONGEST_WAIT)?,
            }
        }
    }

    /// Waits for a line or for news. It fails once the server has been awaited for `patience`.
    fn wait(&self, patience: Duration) -> Result<(), LineModeError> {
        let is_woken = match self.asking_since {
            Some(since) => patience
                .checked_sub(since.elapsed())
                .is_some_and(|left| self.wakes.recv_timeout(left).is_ok()),
            None => self.wakes.recv().is_ok(),
        };
        if is_woken { Ok(()) } else { Err(LineModeError::Server(text::NO_ANSWER.to_owned())) }
    }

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

    fn handle_line(&mut self, line: HeldLine) -> io::Result<()> {
        // A script may answer an offer that is open when it joins.
        let shown = line.shown.unwrap_or_else(|| self.host.view());
        let word = line.text.to_lowercase();
        match word.as_str() {
            "help" | "?" => say(text::link_help(&self.host.view()))?,
            "accept" => self.answer(&shown, 'y'),
            "decline" => self.answer(&shown, 'n'),
            _ => self.send(command_for(&word).unwrap_or(ColumnInput::Text(line.text).into())),
        }
        Ok(())
    }

    /// Answers the offer in the view that was `shown`, as `key` would.
    fn answer(&mut self, shown: &View, key: char) {
        match shown.binding(Key::Char(key)).map(|binding| &binding.command) {
            Some(command @ Command::Match(_)) => self.send(command.clone()),
            _ => warn(text::NO_OFFER),
        }
    }

    fn send(&mut self, command: Command) {
        if self.host.apply(command).is_err() {
            warn(message_of(&self.host.view()));
            // This clears the refusal, which would hide the next message.
            let _ = self.host.apply(Command::BackToPlay);
        }
    }

    /// Waits for the answer to the last line, for at most `patience` from now.
    fn finish(&mut self, patience: Duration) -> Result<(), LineModeError> {
        self.asking_since = None;
        while self.print_changes()? == LinkStage::Asking {
            self.wait(patience)?;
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
            LinkStage::Asking => {
                self.asking_since.get_or_insert_with(Instant::now);
                return Ok(stage);
            }
            _ => self.asking_since = None,
        }

        let states = view.tally.iter().flat_map(|tally| tally.states.iter().flatten());
        let now = Printed {
            view: Some(view.clone()),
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

/// The command that `word` names, unless it is meant as a column.
fn command_for(word: &str) -> Option<Command> {
    Some(match word {
        "resign" => MatchCommand::Resign.into(),
        "draw" => MatchCommand::Offer(OfferKind::Draw).into(),
        "undo" => MatchCommand::Offer(OfferKind::Takeback).into(),
        "rematch" => MatchCommand::Offer(OfferKind::Rematch).into(),
        "claim" => MatchCommand::Claim.into(),
        _ => return None,
    })
}
