//! Line mode's loop: it prints each change, and carries out each line once the game is ready.

use std::collections::VecDeque;
use std::io::{self, IsTerminal};
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, TryRecvError};
use std::time::{Duration, Instant};

use connect4_desktop::{Host, HostSetup};
use connect4_formats::text::trim_line;
use connect4_session::Command;
use connect4_view::{Capabilities, LinkStage, Presentation, View};
use connect4_words::msg;

use super::console::{Console, LineModeError};
use super::input::{Line, read_lines};
use super::{desk, link};
use crate::print::{say, warn};

/// The longest wait for a server to show what a command did. A request and a connection each
/// give up sooner, so this is for a server that takes a command and then shows nothing.
const LONGEST_WAIT: Duration = Duration::from_secs(30);
/// The longest wait after `quit`.
const QUITTING_WAIT: Duration = Duration::from_secs(3);

/// Plays until `quit` or the end of input, starting with the `first` command. If that joins a game
/// by link, a script's columns wait for their turns.
pub fn run(mut setup: HostSetup, first: Option<Command>) -> Result<(), LineModeError> {
    let is_by_link = matches!(first, Some(Command::Link(_)));
    setup.pace = Duration::ZERO;
    // It could not show a running clock or that it listens, nor ask before it stops a friend's game.
    setup.hosting = None;
    setup.session.first_game.clocks = None;
    setup.session.waits_for_commands = true;
    setup.presentation = Presentation {
        capabilities: Capabilities::LINES,
        keeps_name: [true; 2],
        ..Presentation::default()
    };
    if is_by_link {
        // The settings' own troubles are no reason not to play.
        setup.session.problems.clear();
    }
    let (sender, wakes) = mpsc::sync_channel(1);
    // If the channel is full, the loop is about to wake anyway.
    let wake = move || sender.try_send(()).unwrap_or_default();
    let lines = read_lines(wake.clone())?;
    let mut console =
        Console { host: Host::new(setup, wake)?, is_interactive: io::stdin().is_terminal() };
    if console.is_interactive {
        say(msg!("lines-greeting"))?;
    }
    if let Some(command) = first {
        console.send(command);
    }
    if !is_by_link {
        desk::print_change(&mut console)?;
    }
    let link = is_by_link.then(link::Printed::default);
    LineMode { console, link, wakes, held_lines: VecDeque::new(), asking_since: None }.play(&lines)
}

struct LineMode {
    console: Console,
    /// What has been printed of the game by link. A game at this desk has none, since it changes
    /// only when a line is typed.
    link: Option<link::Printed>,
    wakes: Receiver<()>,
    /// Lines that have yet to be carried out. Each has the view that had been printed when it
    /// came, whose offer it may answer.
    held_lines: VecDeque<(String, Option<Arc<View>>)>,
    /// When the present wait for the server began.
    asking_since: Option<Instant>,
}

impl LineMode {
    fn play(&mut self, lines: &Receiver<Line>) -> Result<(), LineModeError> {
        let is_script = !self.console.is_interactive;
        let mut has_sent_line = false;
        loop {
            let stage = self.print_news()?;
            let is_ready = |(line, _): &mut (String, _)| {
                stage.is_none_or(|stage| link::is_ready_for(line, stage, is_script))
            };
            if let Some((line, shown)) = self.held_lines.pop_front_if(is_ready) {
                self.carry_out(&line, shown)?;
                has_sent_line = true;
                continue;
            }
            // A script's lines go in order, but a person's `quit` does not wait for the others.
            if is_script && !self.held_lines.is_empty() {
                self.wait(LONGEST_WAIT)?;
                continue;
            }
            match lines.try_recv() {
                Ok(line) => match line?.as_deref().map(trim_line) {
                    Ok(line) if matches!(line.to_lowercase().as_str(), "quit" | "exit") => {
                        // A script counts on its last command having been carried out.
                        let is_patient = has_sent_line && is_script;
                        return self.finish(if is_patient { LONGEST_WAIT } else { QUITTING_WAIT });
                    }
                    Ok(line) => {
                        let shown = self.link.as_ref().and_then(|printed| printed.view.clone());
                        self.held_lines.push_back((line.to_owned(), shown));
                    }
                    Err(bad_line) => {
                        let [first, last] = self.console.outer_columns();
                        let cause = bad_line.to_string();
                        warn(msg!("lines-unreadable", cause = cause, first = first, last = last));
                    }
                },
                Err(TryRecvError::Disconnected) if self.held_lines.is_empty() => {
                    return self.finish(LONGEST_WAIT);
                }
                Err(_) => self.wait(LONGEST_WAIT)?,
            }
        }
    }

    fn carry_out(&mut self, line: &str, shown: Option<Arc<View>>) -> Result<(), LineModeError> {
        let console = &mut self.console;
        match (line.to_lowercase().as_str(), &self.link) {
            ("help" | "?", None) => console.print_help(msg!("lines-help-desk"))?,
            ("help" | "?", Some(_)) => console.print_help(msg!("lines-help-link"))?,
            (_, None) => desk::carry_out(console, line)?,
            (_, Some(_)) => link::carry_out(console, line, shown),
        }
        Ok(())
    }

    /// Prints what is new in a game by link, and returns what that game is waiting for.
    fn print_news(&mut self) -> Result<Option<LinkStage>, LineModeError> {
        let Some(printed) = &mut self.link else { return Ok(None) };
        self.console.host.poll();
        let stage = printed.print_changes(&mut self.console)?;
        let since = self.asking_since.unwrap_or_else(Instant::now);
        self.asking_since = (stage == LinkStage::Asking).then_some(since);
        Ok(Some(stage))
    }

    /// Waits for a line or for news. It fails once the server has been awaited for `patience`.
    fn wait(&self, patience: Duration) -> Result<(), LineModeError> {
        let is_woken = match self.asking_since {
            Some(since) => patience
                .checked_sub(since.elapsed())
                .is_some_and(|left| self.wakes.recv_timeout(left).is_ok()),
            None => self.wakes.recv().is_ok(),
        };
        if is_woken {
            Ok(())
        } else {
            Err(LineModeError::Server(msg!("lines-no-answer").to_string()))
        }
    }

    /// Waits for the answer to the last line, for at most `patience` from now.
    fn finish(&mut self, patience: Duration) -> Result<(), LineModeError> {
        self.asking_since = None;
        while self.print_news()? == Some(LinkStage::Asking) {
            self.wait(patience)?;
        }
        Ok(())
    }
}
