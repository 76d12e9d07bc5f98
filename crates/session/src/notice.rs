//! A short remark on the last command.

use std::path::PathBuf;

use connect4_formats::Assumption;
use connect4_online::GameLink;

use crate::{NetworkError, Refusal};

/// A short remark on the last command. The next change to the board removes it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Notice {
    /// The command was refused.
    Refused(Refusal),
    /// An unfinished game was left, and undo brings it back.
    LeftGameCanBeUndone,
    /// An unfinished game was left, and the history is the short way back to it.
    LeftGameIsInHistory,
    /// A position was entered, and these things had to be assumed of it.
    Assumed(Vec<Assumption>),
    /// The moves were copied.
    Copied,
    /// A link was copied.
    CopiedLink,
    /// A game by link was left while its clocks were running.
    LeftClockRunning,
    /// This game by link, which is not on the board, has ended.
    LinkGameEnded(GameLink),
    /// The player's seat in the game by link has been moved, handed over or freed.
    LostSeat,
    /// The link of a game by message was an earlier one, so the game is shown as it is now.
    OutdatedMessage,
    /// A game by message has a rematch already, which is shown in place of a second one.
    RematchBegun,
    /// The link of a game by message has another move in place of one that has been answered.
    ConflictingMessage,
    /// Another copy of this session has gone on with the game on the board, or has deleted it.
    TakenUpElsewhere,
    /// Other names have taken the place of a pair that had a tally.
    OtherPair,
    /// A game was left after its win had been undone, and the tally has that win again.
    UndoneWinStands,
    /// The link of a game by message has another move in place of one that was known here.
    ChangedMessage,
    /// The server has deleted the invitation.
    CancelledInvitation,
    /// The engine's last answer is the best that it had when its server stopped it.
    CutShort,
    /// The game was saved to this file.
    Saved(PathBuf),
    /// A server refused the command, or could not be asked.
    RequestFailed(NetworkError),
}

impl Notice {
    /// The notice for what had to be assumed of a position, unless that was nothing.
    pub(crate) fn of_assumptions(assumptions: Vec<Assumption>) -> Option<Self> {
        (!assumptions.is_empty()).then_some(Self::Assumed(assumptions))
    }
}
