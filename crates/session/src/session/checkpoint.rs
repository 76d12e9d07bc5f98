//! Going on where another session stopped, as a page does when it is reloaded.

use super::Mode;
use super::Session;
use crate::Setup;
use crate::formats::Record;

/// What a session needs to put another's game back on the board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Checkpoint {
    /// The game as played, with its tally.
    pub record: Record,
    /// Whether it was played and not just loaded, so that a win in it counts.
    pub was_played_here: bool,
    /// Whether it was being studied.
    pub is_studying: bool,
}

impl Session {
    /// Where this session has got to.
    pub fn checkpoint(&self) -> Checkpoint {
        let round = self.play.round();
        Checkpoint {
            record: round.record.clone(),
            was_played_here: round.was_played_here,
            is_studying: matches!(self.mode, Mode::Study),
        }
    }

    /// Creates a session that goes on from `checkpoint`, whose game is stored already.
    pub fn resume(mut setup: Setup, checkpoint: Checkpoint) -> Self {
        if !checkpoint.record.game.moves().is_empty() {
            setup.offer = None;
        }
        let mut session = Self::new(Setup { first_game: checkpoint.record, ..setup });
        if checkpoint.was_played_here {
            session.play.note_played_here();
        }
        session.autosaver.take_over(session.play.round());
        if checkpoint.is_studying {
            session.open_study();
        }
        session.update_wanted_job();
        session
    }
}
