//! How hard an opening move is to play on from.

use connect4_engine::{Error, Outcome, Solver};
use connect4_rules::Game;
use serde::{Deserialize, Serialize};

use super::people::{likely_moves, urgent_column};
use super::{OPENING_DISCS, is_in_opening};
use crate::moves::{after_line, outcome_of};

/// How many of the likeliest replies are followed on each turn.
const REPLIES: usize = 3;
/// How many turns are followed. Those after the first stay within the opening, which the book has.
const TURNS: usize = 2;
/// The leeway with nothing but wins and blocks ahead, which is easier than any that is counted.
const FORCED: usize = 1000;

/// How many columns keep a side's result on its next turns, on average along the likely lines.
/// A turn with a win to take or a threat to block is left out, since anyone sees those.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Leeway {
    tenths: usize,
}

/// A leeway in one word.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ease {
    /// Five columns or more keep the result.
    Easy,
    /// Three or four do.
    Tricky,
    /// Only one or two do.
    Hard,
}

impl Leeway {
    /// The leeway of whoever plays `column` in a position of the opening. A move that loses has no
    /// result to keep, so it gets the leeway that it leaves to the winner.
    pub fn of(solver: &mut Solver, game: &Game, column: usize) -> Result<Self, Error> {
        let outcome = outcome_of(solver, game, column)?;
        let next = after_line(game, &[column]);
        let mut walk = Walk { solver, outcome, turns: Vec::new() };
        if outcome == Outcome::Loss {
            walk.outcome = Outcome::Win;
            walk.add_turn(&next, 1.0, TURNS)?;
        } else {
            walk.add_replies(&next, 1.0, TURNS)?;
        }
        let turns = walk.turns;
        let chance: f64 = turns.iter().map(|&(chance, _)| chance).sum();
        let total: f64 = turns.iter().map(|&(chance, count)| chance * count as f64).sum();
        Ok(Self {
            tenths: if turns.is_empty() {
                FORCED
            } else {
                (10.0 * total / chance).round() as usize
            },
        })
    }

    /// The positions of the first turn that is measured for `column`. Any later turn lies within
    /// the opening.
    pub fn positions_for(game: &Game, column: usize) -> Vec<Game> {
        let next = after_line(game, &[column]);
        replied(&next).into_iter().map(|(replied, _)| replied).chain([next]).collect()
    }

    /// Whether the turns that are measured from `game` go past six discs.
    pub fn spreads(game: &Game) -> bool {
        is_in_opening(game) && game.moves().len() + 2 * TURNS + 1 > 6
    }

    /// The number of columns, to the nearest one. `None` if every turn was a win or a block.
    pub fn columns(self) -> Option<usize> {
        (self.tenths != FORCED).then_some((self.tenths + 5) / 10)
    }

    /// The same in one word.
    pub fn ease(self) -> Ease {
        match self.columns() {
            Some(..=2) => Ease::Hard,
            Some(3 | 4) => Ease::Tricky,
            _ => Ease::Easy,
        }
    }
}

/// The positions after the likeliest replies in `game`, each with its share of their weight.
fn replied(game: &Game) -> Vec<(Game, f64)> {
    let mut replies = if game.is_over() { Vec::new() } else { likely_moves(game) };
    replies.truncate(REPLIES);
    let total: usize = replies.iter().map(|&(_, weight)| weight).sum();
    let share = |weight: usize| weight as f64 / total as f64;
    replies.iter().map(|&(column, weight)| (after_line(game, &[column]), share(weight))).collect()
}

fn has_another_turn(game: &Game) -> bool {
    game.moves().len() + 2 < OPENING_DISCS
}

/// A walk along the likely lines, for a side that has a result to keep.
struct Walk<'a> {
    solver: &'a mut Solver,
    outcome: Outcome,
    /// The chance of each turn so far, and how many columns keep the result on it.
    turns: Vec<(f64, usize)>,
}

impl Walk<'_> {
    /// Adds the turn after each likely reply in `game`, which has this `chance` of being reached.
    fn add_replies(&mut self, game: &Game, chance: f64, turns_left: usize) -> Result<(), Error> {
        let mut replies = replied(game).into_iter();
        replies.try_for_each(|(next, share)| self.add_turn(&next, chance * share, turns_left))
    }

    fn add_turn(&mut self, game: &Game, chance: f64, turns_left: usize) -> Result<(), Error> {
        if game.is_over() {
            return Ok(());
        }
        let mut keeping = Vec::new();
        for (column, _) in likely_moves(game) {
            if outcome_of(self.solver, game, column)? >= self.outcome {
                keeping.push(column);
            }
        }
        if urgent_column(game).is_none() {
            self.turns.push((chance, keeping.len()));
        }
        match keeping.first().filter(|_| turns_left > 1 && has_another_turn(game)) {
            Some(&likeliest) => {
                self.add_replies(&after_line(game, &[likeliest]), chance, turns_left - 1)
            }
            None => Ok(()),
        }
    }
}
