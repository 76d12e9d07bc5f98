//! Why a command is not possible now.

use connect4_formats::{Colour, InvalidSettings};
use connect4_online::Rejection;
use connect4_online::api::OfferKind;
use connect4_rules::{Game, Impossible, MoveError, NotationError};

/// Why a command changed nothing. The view's message says it in words.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Refusal {
    /// The rules forbid the drop.
    IllegalMove(MoveError),
    /// The text names no column that can be played.
    UnreadableMove(NotationError),
    /// The computer is to move, and is paused.
    ComputerPaused,
    /// The computer is to move.
    ComputersTurn,
    /// The computer is not to move and no clock is running, so nothing can be paused.
    NothingToPause,
    /// No move or game came before.
    NothingToUndo,
    /// Nothing has been undone.
    NothingToRedo,
    /// No unfinished game is on offer.
    NothingToContinue,
    /// The game is over, so there is nothing to hint at.
    NothingToHint,
    /// The command is for study or for a puzzle, and a game is being played.
    NotWhilePlaying,
    /// The command is not for study.
    NotWhileStudying,
    /// The command is not for setting up a position.
    NotWhileEditing,
    /// The command is only for setting up a position.
    NotEditing,
    /// The discs that were set out are no position.
    Impossible(Flaw),
    /// The board has no such cell.
    NoSuchCell,
    /// No disc has been set out.
    NoDiscs,
    /// One side has fewer discs, so the turn can't be chosen.
    MoverIsForced,
    /// No earlier move is known, so there is no step back.
    StartOfGame,
    /// There is no step forward.
    EndOfLine,
    /// The game as played has fewer moves.
    NoSuchMove,
    /// The review has found no mistake.
    NoMistakeFound,
    /// The move on the board is no mistake.
    NotAtMistake,
    /// The mistake has no short reason to show or to play.
    ReasonIsDeep,
    /// The mistake's reason is still being looked for.
    ReasonPending,
    /// The mistake's reason is no plan.
    NoPlan,
    /// The mistake is not in the opening.
    NotInOpening,
    /// The explorer has reached the end of the opening.
    OpeningOver,
    /// The course has no such lesson.
    NoSuchLesson,
    /// No puzzles are made about the theme.
    NoSuchTheme,
    /// No mistake is waiting to be solved.
    NoOwnMistakes,
    /// The plan on the board wins against every defence, so there is nothing to hint at.
    PlanIsHint,
    /// The position on the board can't be played on.
    PositionFinished,
    /// The puzzle waits for a move.
    PuzzleNeedsMove,
    /// The puzzle is being made, or a try is being judged.
    PuzzleBusy,
    /// The puzzle is solved.
    PuzzleSolved,
    /// The last try at the puzzle was wrong.
    PuzzleFailed,
    /// The board shows the wrong try, so there is no step back.
    AtWrongTry,
    /// The dialog that the command is for is not open.
    DialogNotOpen,
    /// The settings on the form can't be used.
    Settings(InvalidSettings),
    /// Two people would have one name, and so one record of results.
    SameNames,
    /// It has to do with a friend who is elsewhere.
    Online(OnlineRefusal),
    /// The answer may have been meant for an earlier offer than the open one, which is of this kind.
    OfferChanged(OfferKind),
}

/// Why something is not possible in, or for, a game with a friend who is elsewhere.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum OnlineRefusal {
    /// The server would refuse it.
    Rejected(Rejection),
    /// A fair start was chosen for another board than the classic one.
    NoFairStart,
    /// What was typed is no server's address.
    BadAddress,
    /// No game by link is open.
    NoGame,
    /// The command is not for a game by link.
    LeaveFirst,
    /// The settings have another board, which would leave the game by link.
    BoardIsFixed,
    /// The game is not over, so the coach has no say.
    NoCoach,
    /// The player has no seat.
    Watching,
    /// The player has a seat.
    AlreadySeated,
    /// The server is not being heard.
    NotConnected,
    /// The server has no such game.
    Missing,
    /// The last request has yet to be answered.
    Busy,
    /// The player's own offer of this is open.
    Offered,
    /// The drop was meant for an earlier board.
    BoardChanged,
    /// In a game by message, the friend is to move.
    FriendsTurn,
}

impl From<OnlineRefusal> for Refusal {
    fn from(refusal: OnlineRefusal) -> Self {
        Self::Online(refusal)
    }
}

impl From<InvalidSettings> for Refusal {
    fn from(invalid: InvalidSettings) -> Self {
        Self::Settings(invalid)
    }
}

impl From<Rejection> for Refusal {
    fn from(rejection: Rejection) -> Self {
        OnlineRefusal::Rejected(rejection).into()
    }
}

/// Why discs that were set out by hand are no position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flaw {
    /// The colours have these numbers of discs, which are too far apart.
    Counts([usize; 2]),
    /// They would be a position if the other colour were to move, and not this one.
    WrongMover(Colour),
    /// The rules say this.
    Impossible(Impossible),
}

/// Refuses for `refusal` unless `condition` holds.
pub(crate) fn require(condition: bool, refusal: Refusal) -> Result<(), Refusal> {
    if condition { Ok(()) } else { Err(refusal) }
}

/// Refuses unless the rules allow a drop in `column`.
pub(crate) fn require_legal(game: &Game, column: usize) -> Result<(), Refusal> {
    game.landing_cell(column).map_err(Refusal::IllegalMove)?;
    Ok(())
}
