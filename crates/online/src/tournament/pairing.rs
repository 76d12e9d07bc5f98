//! One game of a tournament, and what it counts for.

use connect4_rules::Side;
use serde::{Deserialize, Serialize};

use crate::Uptime;

/// One game of a tournament. The server stores this as JSON, so renaming a field needs a migration.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Pairing {
    /// From 1.
    pub round: u32,
    /// The players' indexes, by side.
    pub players: [usize; 2],
    /// `None` while the game is under way.
    pub(super) result: Option<GameResult>,
    /// What the game counts as, if that is not how it ended.
    pub(super) correction: Option<Verdict>,
}

/// How a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct GameResult {
    pub verdict: Verdict,
    pub moves: usize,
    /// By side. It is 0 with no clock.
    pub left_ms: [u64; 2],
    pub ended_at: Uptime,
}

/// What a game that is over counts as.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Verdict {
    /// This side won.
    Won(Side),
    /// This side won, because the other stayed away or was removed.
    WonByForfeit(Side),
    /// Each gets half a point.
    Tied,
    /// Neither gets anything.
    CalledOff,
    /// It is as if this game of a knockout had never been made. The knockout was ended early, or a
    /// correction has taken one of the game's players out of that round.
    Void,
}

impl Verdict {
    /// The side that won.
    pub fn winner(self) -> Option<Side> {
        match self {
            Self::Won(side) | Self::WonByForfeit(side) => Some(side),
            Self::Tied | Self::CalledOff | Self::Void => None,
        }
    }
}

impl Pairing {
    pub(super) fn new(round: u32, players: [usize; 2]) -> Self {
        Self { round, players, result: None, correction: None }
    }

    /// Whether the game is under way.
    pub fn is_running(&self) -> bool {
        self.result.is_none()
    }

    /// What the game counts as, once it is over.
    pub fn verdict(&self) -> Option<Verdict> {
        self.correction.or(self.result.map(|result| result.verdict))
    }

    /// Whether the game stopped counting because another one's result was corrected.
    pub fn is_void_by_correction(&self) -> bool {
        self.correction == Some(Verdict::Void)
    }

    /// The side that `player` has in it.
    pub fn side_of(&self, player: usize) -> Option<Side> {
        Side::BOTH.into_iter().find(|side| self.players[side.index()] == player)
    }

    /// Twice the points that each side gets for it, which keeps them whole.
    pub(super) fn half_points(&self) -> [u32; 2] {
        match self.verdict() {
            Some(Verdict::Tied) => [1, 1],
            verdict => {
                let winner = verdict.and_then(Verdict::winner);
                Side::BOTH.map(|side| if winner == Some(side) { 2 } else { 0 })
            }
        }
    }

    /// How many moves the game had, if it was won and neither forfeited nor corrected.
    pub(super) fn moves_of_win(&self) -> Option<usize> {
        let is_played_win = |it: &GameResult| matches!(it.verdict, Verdict::Won(_));
        Some(self.result.filter(|it| is_played_win(it) && self.correction.is_none())?.moves)
    }

    pub(super) fn ended_at(&self) -> Option<Uptime> {
        Some(self.result?.ended_at)
    }

    /// Ends the game from outside, unless it is over.
    pub(super) fn break_off(&mut self, verdict: Verdict, now: Uptime) {
        self.result.get_or_insert(GameResult { verdict, moves: 0, left_ms: [0; 2], ended_at: now });
    }
}
