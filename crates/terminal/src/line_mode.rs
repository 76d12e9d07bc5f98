//! A command a line, and plain text back: for pipes and screen readers.
//!
//! It waits for the engine and the disk after each line, so a script never gets ahead.

use std::io::{self, IsTerminal};
use std::time::Duration;

use connect4_desktop::{Host, HostSetup, Lines, typed_path};
use connect4_session::text::trim_line;
use connect4_session::view::{DialogBody, MessageKind, ModeKind};
use connect4_session::words::line_mode as text;
use connect4_session::{
    BoardCommand, ColumnInput, Command, DialogCommand, DialogKind, FileCommand, FrontEnd, LESSONS,
    LearnCommand, PlayCommand, PuzzleCommand,
};

use crate::plain;
use crate::print::{say, warn};

/// The words that stand for a command of the session.
const WORDS: [(&str, Command); 11] = [
    ("undo", Command::Board(BoardCommand::Undo)),
    ("redo", Command::Board(BoardCommand::Redo)),
    ("new", Command::NewGame),
    ("rematch", Command::Rematch),
    ("resume", Command::Play(PlayCommand::TogglePause)),
    ("hint", Command::Hint),
    ("puzzle", Command::NewPuzzle),
    ("retry", Command::Puzzle(PuzzleCommand::TryAgain)),
    ("lesson", Command::Learn(LearnCommand::NextLesson)),
    ("next", Command::Puzzle(PuzzleCommand::Next)),
    ("close", Command::BackToPlay),
];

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

/// Plays until `quit` or the end of input, starting with the `first` command.
pub fn run(mut setup: HostSetup, first: Option<Command>) -> Result<(), LineModeError> {
    setup.pace = Duration::ZERO;
    setup.session.presentation.front_end = FrontEnd::Lines;
    setup.session.presentation.keeps_name = [true; 2];
    let mut game =
        LineMode { host: Host::new(setup, || ())?, is_interactive: io::stdin().is_terminal() };
    if let Some(command) = first {
        game.send(command);
    }
    if game.is_interactive {
        say(text::GREETING)?;
    }
    game.show_change()?;

    for line in Lines::new(io::stdin().lock())? {
        match line?.as_deref().map(trim_line) {
            Ok(line) if matches!(line.to_lowercase().as_str(), "quit" | "exit") => break,
            Ok(line) => game.handle_line(line)?,
            Err(bad_line) => warn(text::unreadable(bad_line, &game.host.view())),
        }
    }
    Ok(())
}

struct LineMode {
    host: Host,
    /// Whether a person is typing, who is told a little more than a script.
    is_interactive: bool,
}

impl LineMode {
    fn handle_line(&mut self, line: &str) -> Result<(), LineModeError> {
        let (word, argument) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
        match (word.to_lowercase().as_str(), argument) {
            ("help" | "?", "") => say(text::help(&self.host.view()))?,
            ("review", "") => self.review()?,
            ("hint", "") => self.hint()?,
            (word @ ("save" | "load"), "") => warn(text::file_name_needed(word)),
            ("save", _) => self.save(argument)?,
            ("load", _) => self.load(argument)?,
            ("lessons", "") => self.print_dialog(DialogKind::Lessons)?,
            ("progress", "") => self.print_dialog(DialogKind::Progress)?,
            ("lesson", number) if !number.is_empty() => self.start_lesson(number)?,
            _ => {
                let named = WORDS.into_iter().find(|(word, _)| word.eq_ignore_ascii_case(line));
                let command = match named {
                    Some((_, command)) => command,
                    None => ColumnInput::Text(line.to_owned()).into(),
                };
                if self.send(command) {
                    self.show_change()?;
                }
            }
        }
        Ok(())
    }

    /// Says whether the command was accepted. If not, it prints why.
    fn send(&mut self, command: impl Into<Command>) -> bool {
        let is_accepted = self.host.apply(command).is_ok();
        if !is_accepted {
            warn(self.message());
        }
        is_accepted
    }

    fn message(&self) -> String {
        self.host.view().message.as_ref().map(|message| message.text.clone()).unwrap_or_default()
    }

    /// Closes the dialog that is open, if one is, and returns what was in it.
    fn take_dialog(&mut self) -> Option<DialogBody> {
        let body = self.host.view().dialog.as_ref()?.body.clone();
        self.send(DialogCommand::Close);
        Some(body)
    }

    fn save(&mut self, file: &str) -> io::Result<()> {
        let path = typed_path(file);
        self.send(FileCommand::Save(path.clone()));
        self.host.wait_for_storage();
        match self.take_dialog() {
            Some(DialogBody::Problem(problem)) => warn(problem),
            Some(_) => warn(text::not_replaced(&path)),
            None if self.is_interactive => say(self.message())?,
            None => {}
        }
        Ok(())
    }

    fn load(&mut self, file: &str) -> Result<(), LineModeError> {
        self.send(FileCommand::Load(typed_path(file)));
        self.host.wait_for_storage();
        if let Some(DialogBody::Problem(problem)) = self.take_dialog() {
            warn(problem);
            return Ok(());
        }
        if self.host.view().message.as_ref().is_some_and(|it| it.kind == MessageKind::Assumption) {
            warn(self.message());
        }
        // With the computer to move, the position opens for study, which line mode does not have.
        self.send(Command::BackToPlay);
        self.show_change()
    }

    fn start_lesson(&mut self, number: &str) -> Result<(), LineModeError> {
        match number.trim().parse::<usize>() {
            Ok(number) if (1..=LESSONS.len()).contains(&number) => {
                if self.send(LearnCommand::Lesson(number - 1)) {
                    self.show_change()?;
                }
            }
            _ => warn(text::lesson_number_needed()),
        }
        Ok(())
    }

    fn print_dialog(&mut self, kind: DialogKind) -> io::Result<()> {
        self.send(kind);
        match self.take_dialog() {
            Some(DialogBody::Menu(buttons)) => {
                for button in buttons {
                    say(button.label)?;
                }
            }
            Some(DialogBody::Progress(sections)) => {
                for section in sections {
                    say(&section.heading)?;
                    for line in plain::progress_lines(&section) {
                        say(line)?;
                    }
                }
            }
            _ => {}
        }
        Ok(())
    }

    fn hint(&mut self) -> Result<(), LineModeError> {
        if self.send(Command::Hint) {
            self.finish_work()?;
            say(self.message())?;
        }
        Ok(())
    }

    fn review(&mut self) -> Result<(), LineModeError> {
        if self.host.view().mode != ModeKind::Play {
            warn(text::NO_REVIEW_IN_PUZZLE);
            return Ok(());
        }
        self.send(Command::ToggleStudy);
        self.finish_work()?;
        let view = self.host.view();
        if let Some(review) = view.coach.as_ref().and_then(|panel| panel.review.as_ref()) {
            let names = view.players.each_ref().map(|player| player.name.as_str());
            say(plain::review_text(review, names))?;
        }
        self.send(Command::BackToPlay);
        Ok(())
    }

    /// Prints the game, and again after each of the computer's moves.
    fn show_change(&mut self) -> Result<(), LineModeError> {
        if !self.host.view().is_computer_thinking {
            self.finish_work()?;
        }
        self.print_game()?;
        while self.host.view().is_computer_thinking {
            let drops_before = self.host.view().board.drops;
            while self.host.view().board.drops == drops_before && self.host.wait() {}
            self.check_engine()?;
            self.print_opponents_move()?;
            self.print_game()?;
        }
        Ok(())
    }

    fn finish_work(&mut self) -> Result<(), LineModeError> {
        self.host.wait_until_idle();
        self.check_engine()
    }

    fn check_engine(&mut self) -> Result<(), LineModeError> {
        match self.take_dialog() {
            Some(DialogBody::Problem(problem)) => Err(LineModeError::Engine(problem)),
            _ => Ok(()),
        }
    }

    /// In a pipe it goes to stderr, so that a script finds only boards on stdout.
    fn print_opponents_move(&self) -> io::Result<()> {
        match &self.host.view().opponents_move {
            Some(text) if self.is_interactive => say(text)?,
            Some(text) => warn(text),
            None => {}
        }
        Ok(())
    }

    fn print_game(&self) -> io::Result<()> {
        let view = self.host.view();
        say(plain::game_text(&view))?;
        let Some(panel) = &view.coach else { return Ok(()) };

        let step_forward = view.toolbar.iter().find(|it| it.command == BoardCommand::Redo.into());
        let mut possible_words = Vec::new();
        for button in panel.buttons.iter().chain(step_forward) {
            if let Some((word, _)) =
                WORDS.into_iter().find(|(_, command)| *command == button.command)
            {
                possible_words.push(word);
            }
        }
        say(text::PUZZLE_SYMBOLS)?;
        if let Some(plan) = plain::plan_text(&view) {
            say(plan)?;
        }
        say(text::coaching(panel, &possible_words))
    }
}
