//! What every mode does.

use std::time::Duration;

use connect4_coach::{Hint, Puzzle};
use connect4_formats::{Colour, Record};
use connect4_rules::Game;

use crate::{Answer, Command, Job, Refusal, Shared};

/// What every mode does. The session asks only the mode that has the board.
pub(crate) trait BoardUse {
    /// The position on the board.
    fn game(&self) -> &Game;

    /// The game with its players, if the mode has one of its own. A mode that has none is about
    /// the game of the mode under it.
    fn record(&self) -> Option<&Record> {
        None
    }

    /// Whether the mode allows `command` now. It is asked about every command, so that it can also
    /// forbid one that the session itself carries out, such as [`Command::NewGame`].
    fn check(&self, command: &Command) -> Result<(), Refusal>;

    /// Carries out a command that acts on the board or is for this mode, and has passed the check.
    fn apply(&mut self, command: Command, shared: &mut Shared) -> Option<Next>;

    /// What the engine should be doing for the mode.
    fn wanted_job(&self, _: &Shared) -> Option<Job> {
        None
    }

    /// Takes an answer to that job.
    fn accept(&mut self, _: Answer, _: &mut Shared) {}

    /// How long the board stays as it is before it [goes on](Self::go_on) by itself, if it does.
    fn pause(&self) -> Option<Duration> {
        None
    }

    /// Takes the step that follows that pause.
    fn go_on(&mut self, _: &mut Shared) {}

    /// Notes that a hint has been asked for, and returns it if the mode knows it already.
    fn ask_for_hint(&mut self) -> Option<Hint> {
        None
    }
}

/// Another mode that a command leads to.
pub(crate) enum Next {
    /// A win from the review is played out, on top of the study.
    TryOut(Box<Puzzle>),
    /// The explorer opens at this position, on top of the study.
    Explore(Game),
    /// Play goes on at this desk from the position on the board.
    PlayFromHere,
    /// A position that was set up, and begun by this colour, becomes the game and opens for study.
    StudyPosition(Game, Colour),
    /// The last lesson is over.
    FinishCourse,
}
