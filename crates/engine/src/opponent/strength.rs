//! The strengths between the levels, for an opponent that follows a player's results.

use connect4_rules::Game;
use rand_chacha::rand_core::RngCore;

use super::level::{Level, Overlooks, Skill};
use super::player::{most_urgent, rank, rng_for_move};
use crate::{Error, Limits};

/// The strengths from one rung of the ladder to the next.
const RUNG: u32 = 100;

/// How well the computer plays: 100 is the beginner, 200 easy, 300 medium and 400 hard.
///
/// Between two rungs, each move is made as one of the two would make it. So its errors are
/// theirs: it overlooks a line, or does not look far enough, and never drops at random.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(from = "u32"))]
pub struct Strength(u32);

impl Strength {
    /// The strongest. It still makes mistakes.
    pub const MOST: Self = Self(6 * RUNG);

    /// From 0 to 600.
    pub fn value(self) -> u32 {
        self.0
    }

    /// The strongest level that is no stronger than this.
    pub fn level_below(self) -> Level {
        Level::ALL[(self.0 / RUNG).min(4) as usize]
    }

    /// Its column in `game`, which depends only on that and `seed` unless `limits` cut it short.
    pub fn choose(self, game: &Game, seed: u64, limits: &Limits) -> Result<usize, Error> {
        let side = game.to_move().ok_or(Error::GameOver(game.status()))?;
        let mut rng = rng_for_move(seed, game);
        let number = (self.0 + rng.next_u32() % RUNG) / RUNG;
        let (level, skill) = rung(number);
        let mut columns = Vec::from_iter(game.legal_columns());
        let is_win = |column: &usize| game.winning_columns(side).any(|win| win == *column);
        if number == 0 && !columns.iter().all(is_win) {
            columns.retain(|column| !is_win(column));
        }
        let columns = most_urgent(game, side, level, columns);
        let deadline = limits.deadline(None);
        let ranking = rank(game, &columns, skill, &mut rng, &deadline);
        Ok(ranking.candidates[0].column)
    }
}

impl From<u32> for Strength {
    fn from(value: u32) -> Self {
        Self(value.min(Self::MOST.0))
    }
}

/// How a rung plays: the level whose wins and blocks it never misses, and what else it sees.
/// Rung 0 is for a small child, and misses even its own wins. Rungs 5 and 6 are above hard.
fn rung(number: u32) -> (Level, Skill) {
    let hard = Level::Hard.skill();
    match number {
        0 => {
            let overlooks = Overlooks { upright: 85, across: 90, diagonal: 97 };
            (Level::Beginner, Skill { depth: 1, nodes: 1_000, overlooks, noise: 300, plans: false })
        }
        1..=4 => {
            let level = Level::ALL[number as usize];
            (level, level.skill())
        }
        5 => (Level::Hard, Skill { depth: 8, nodes: 150_000, noise: 20, ..hard }),
        _ => (Level::Hard, Skill { depth: 12, nodes: 400_000, noise: 6, ..hard }),
    }
}
