//! A game as everyone sees it.

use connect4_rules::{Game, Rules, Side};
use serde::{Deserialize, Serialize};

use super::clock::Clock;
use super::rejection::Rejection;
use super::side_number::SideNumber;
use crate::TournamentId;

/// A game as everyone sees it. Each pair is by side.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct State {
    /// The board's height.
    pub rows: usize,
    /// The board's width.
    pub columns: usize,
    /// How many discs in a line win.
    pub connect: usize,
    /// The columns that were played, from 1.
    pub moves: Vec<usize>,
    /// How many of those each round starts after.
    #[serde(default)]
    pub opening: usize,
    /// How the game stands.
    pub status: Status,
    /// The side to move, while it is being played.
    pub to_move: Option<SideNumber>,
    /// The side that has won.
    pub winner: Option<SideNumber>,
    /// The cells of the winning lines, as `[column, row]`, from 1 at the bottom left.
    pub winning_cells: Vec<[usize; 2]>,
    /// How it ended.
    pub ending: Option<Ending>,
    /// The players' names. A seat that is free has none.
    pub names: [Option<String>; 2],
    /// The time that is left.
    pub clock_ms: Option<[u64; 2]>,
    /// The time that each side began with.
    pub clock: Option<Clock>,
    /// Whether the time of the side to move is running.
    pub clock_running: bool,
    /// Whether the side has a live socket that bears its token.
    pub present: [bool; 2],
    /// The last offer, until it is accepted or lapses.
    pub offer: Option<Offer>,
    /// Whether the side that is not to move may claim the game.
    pub can_claim: bool,
    /// A number that grows with each change that is stored.
    pub version: u64,
    /// The number of this round: 1, and one more after each rematch.
    pub round: u32,
    /// The rounds that each has won, with this one.
    pub wins: [u32; 2],
    /// The side of whoever made the game.
    pub host_side: SideNumber,
    /// How often each seat has been moved, handed over or freed.
    #[serde(default)]
    pub seat_changes: [u32; 2],
    /// The tournament that the game is part of.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub tournament: Option<TournamentId>,
    /// In the second game of a knockout's duel, how many moves the first had, if it was won.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub first_win_moves: Option<usize>,
    /// The reader's own side. Only a live socket that bears a seat's token is told.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub side: Option<SideNumber>,
}

impl State {
    /// The board and the moves, unless they make no game. The discs of the opening are given.
    pub fn game(&self) -> Option<Game> {
        let rules = Rules::new(self.rows, self.columns, self.connect).ok()?;
        let (opening, played) = self.moves.split_at_checked(self.opening)?;
        after_numbers(after_numbers(Game::new(rules), opening)?.without_history(), played)
    }

    /// Whether `side` has dropped a disc in this round.
    pub fn has_moved(&self, side: Side) -> bool {
        has_moved(side, self.opening, self.moves.len())
    }

    /// Whether the host may free the guest's seat.
    pub fn can_unseat(&self) -> bool {
        let has_guest_moved = self.round > 1 || self.has_moved(self.host_side.0.opponent());
        self.status == Status::Playing && !has_guest_moved && self.tournament.is_none()
    }

    /// Whether it ended with no result, because a player stayed away and never moved, or because
    /// its tournament had no more use for it.
    pub fn is_called_off(&self) -> bool {
        self.ending == Some(Ending::Abandoned) && self.winner.is_none()
    }
}

/// `game` after the columns with these `numbers`, from 1, unless one is illegal.
pub(crate) fn after_numbers(mut game: Game, numbers: &[usize]) -> Option<Game> {
    for number in numbers {
        game.play(number.checked_sub(1)?).ok()?;
    }
    Some(game)
}

/// Whether `side` has made one of so many `moves`, apart from those of the `opening`.
pub(crate) fn has_moved(side: Side, opening: usize, moves: usize) -> bool {
    (opening..moves).any(|ply| Side::after(ply) == side)
}

/// How a game stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Status {
    /// A seat is free.
    Waiting,
    /// It is under way.
    Playing,
    /// One side has won.
    Won,
    /// Neither has.
    Tied,
}

impl Status {
    /// Refuses unless the game is under way.
    pub fn require_playing(self) -> Result<(), Rejection> {
        match self {
            Self::Playing => Ok(()),
            Self::Waiting => Err(Rejection::NotStarted),
            Self::Won | Self::Tied => Err(Rejection::Over),
        }
    }
}

/// How a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Ending {
    /// The winner made a line.
    Line,
    /// The board filled up.
    Full,
    /// The loser gave up.
    Resigned,
    /// The loser's time ran out.
    Time,
    /// A draw was offered and accepted.
    Agreed,
    /// A player had long gone, and the other claimed it. If they had never moved, nobody has won.
    /// In a tournament it is a forfeit, or with no winner a game that was called off.
    Abandoned,
}

/// Something that one side has asked of the other.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Offer {
    /// What.
    pub kind: OfferKind,
    /// Who asks.
    pub side: SideNumber,
    /// Whether the other has said no.
    pub declined: bool,
}

/// What can be offered.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub enum OfferKind {
    /// To end the game as a tie.
    Draw,
    /// To go back to before the asker's last move.
    Takeback,
    /// To play again, with the sides swapped.
    Rematch,
}

impl OfferKind {
    /// Whether a player who `has_moved`, or has not, may offer this while the opponent has offered
    /// `theirs`.
    pub fn check(
        self,
        status: Status,
        has_moved: bool,
        theirs: Option<Self>,
    ) -> Result<(), Rejection> {
        match (self, status) {
            (Self::Rematch, Status::Won | Status::Tied) => {}
            (Self::Rematch, Status::Waiting | Status::Playing) => return Err(Rejection::NotOver),
            (Self::Draw | Self::Takeback, _) => status.require_playing()?,
        }
        if self == Self::Takeback && !has_moved {
            return Err(Rejection::NothingToTakeBack);
        }
        // If both offer a draw, or both a rematch, they have agreed. Two takebacks are no
        // agreement, because each player means their own move.
        if theirs.is_some_and(|theirs| theirs != self || self == Self::Takeback) {
            return Err(Rejection::OfferWaiting);
        }
        Ok(())
    }
}
