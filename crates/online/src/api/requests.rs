//! The bodies of requests, and the answers that are neither a state nor an error.

use serde::{Deserialize, Serialize};

use super::clock::Clock;
use super::side_number::SideNumber;
use super::state::OfferKind;
use crate::{GameId, SeatPass};

/// Makes a game. What is left out of the board is as on the classic one.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct NewGame {
    /// The host's name.
    pub name: String,
    /// Who starts.
    #[serde(default)]
    pub first: First,
    /// The board's height.
    pub rows: Option<usize>,
    /// The board's width.
    pub columns: Option<usize>,
    /// How many discs in a line win.
    pub connect: Option<usize>,
    /// The clock, if there is one.
    pub clock: Option<Clock>,
    /// The columns, from 1, that the game and each rematch start after. An earlier server refuses
    /// this field, so it is left out if it is empty.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub moves: Vec<usize>,
}

/// Who starts, as the host says it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub enum First {
    /// The host.
    #[default]
    Me,
    /// Whoever joins.
    Friend,
    /// The server chooses.
    Random,
}

/// Answers a [`NewGame`].
#[derive(Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Created {
    /// The game's id.
    pub id: GameId,
    /// The link to send to a friend.
    pub url: String,
    /// The host's seat.
    #[serde(flatten)]
    pub seat: Seated,
}

/// Takes the free seat.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Join {
    /// The guest's name.
    pub name: String,
}

/// Asks for a pass, with which another client can take a seat over.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct NewPass {
    /// Which seat.
    pub seat: Whose,
}

/// A seat, as one of the players says it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Whose {
    /// Their own.
    Own,
    /// Their opponent's.
    Opponent,
}

/// Answers a [`NewPass`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PassLink {
    /// The pass.
    pub pass: SeatPass,
    /// The game's link, with the pass after its `#`.
    pub url: String,
}

/// Takes a seat over.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct TakeSeat {
    /// The pass for it.
    pub pass: SeatPass,
}

/// A seat. It has no `Debug`, so that its token can't reach a log.
#[derive(Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Seated {
    /// The side that it plays in this round.
    pub side: SideNumber,
    /// The secret that holds it.
    pub token: String,
    /// A version of the game in which it is taken.
    pub version: u64,
}

/// An action, and the round that it is meant for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ActionRequest {
    /// What to do.
    #[serde(flatten)]
    pub action: Action,
    /// If it is given, an action that comes late can't land in a rematch.
    pub round: Option<u32>,
}

/// Something that a player does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "action", rename_all = "lowercase")]
pub enum Action {
    /// Drops a disc.
    Drop {
        /// Where, from 1.
        column: usize,
        /// The number of moves so far.
        ply: usize,
    },
    /// Gives up.
    Resign,
    /// Asks the opponent for something.
    Offer {
        /// What.
        kind: OfferKind,
    },
    /// Agrees to the opponent's offer.
    Accept {
        /// What was offered.
        kind: OfferKind,
    },
    /// Turns down the opponent's offer, or withdraws one's own.
    Decline {
        /// What was offered.
        kind: OfferKind,
    },
    /// Takes the win from an opponent who has long gone, or calls the game off if they never moved.
    Claim,
    /// Frees the seat of a guest who has not moved yet. It is for the host.
    Unseat,
    /// Deletes an invitation that nobody has taken up.
    Cancel,
}

impl Action {
    /// Whether a game in a tournament allows it. Such a game is played once, and no move is taken back.
    pub fn suits_tournament(self) -> bool {
        match self {
            Self::Drop { .. } | Self::Resign => true,
            Self::Offer { kind } | Self::Accept { kind } | Self::Decline { kind } => {
                kind == OfferKind::Draw
            }
            Self::Claim | Self::Unseat | Self::Cancel => false,
        }
    }
}

impl From<Action> for ActionRequest {
    fn from(action: Action) -> Self {
        Self { action, round: None }
    }
}

/// What a server that works says of itself.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Health {
    /// Always `ok`.
    pub status: String,
    /// The address that its links start with.
    pub url: String,
}
