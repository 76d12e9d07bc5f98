//! The opening trainer's misses, which come back at growing intervals.
//!
//! An interval counts the lines that are practised in between, and not days, so that it serves
//! someone who plays for an hour as well as someone who plays once a week.

use connect4_coach::is_in_opening;
use connect4_rules::{Game, Notation, Side};
use serde::{Deserialize, Serialize};

const MOST_MISSES: usize = 100;
/// A position that is answered rightly after a gap this long is learned.
const LONGEST_GAP: u8 = 15;

/// The positions that have been missed, the latest first.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct OpeningMisses(Vec<Miss>);

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Miss {
    /// The moves that lead to the position.
    moves: String,
    /// How many other lines come between two showings.
    gap: u8,
    /// How many of those are still to come.
    wait: u8,
}

/// Something that happened in the opening trainer.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Practice {
    /// A line began.
    Line,
    /// This position got a wrong try or a hint.
    Missed(Game),
    /// This position got a right answer with neither.
    Recalled(Game),
}

impl OpeningMisses {
    /// How many have yet to be learned.
    pub fn count(&self) -> usize {
        self.0.len()
    }

    /// The positions of `side` that are due to come back, the oldest miss first.
    pub fn due(&self, side: Side) -> impl Iterator<Item = Game> {
        let games = self.0.iter().rev().filter(|miss| miss.wait == 0).filter_map(Miss::game);
        games.filter(move |game| game.to_move() == Some(side))
    }

    /// Notes `practice`, and says whether that changed anything.
    pub(crate) fn note(&mut self, practice: &Practice) -> bool {
        let before = self.clone();
        match practice {
            Practice::Line => self.0.iter_mut().for_each(|it| it.wait = it.wait.saturating_sub(1)),
            Practice::Missed(game) => {
                let moves = Notation::ONE_BASED.format(game);
                self.0.retain(|miss| miss.moves != moves);
                self.0.insert(0, Miss { moves, gap: 1, wait: 1 });
                self.0.truncate(MOST_MISSES);
            }
            Practice::Recalled(game) => {
                let moves = Notation::ONE_BASED.format(game);
                let is_asked = |miss: &Miss| miss.moves == moves && miss.wait == 0;
                self.0.retain(|miss| !is_asked(miss) || miss.gap < LONGEST_GAP);
                for miss in self.0.iter_mut().filter(|miss| is_asked(miss)) {
                    miss.gap = 2 * miss.gap + 1;
                    miss.wait = miss.gap;
                }
            }
        }
        *self != before
    }

    /// Adds those of `other` that it lacks, as far as they fit.
    pub(crate) fn add_lacking(&mut self, other: Self) {
        for miss in other.0 {
            if self.0.len() < MOST_MISSES && self.0.iter().all(|it| it.moves != miss.moves) {
                self.0.push(miss);
            }
        }
    }

    /// The moves of one that is no position of the opening, if there is one.
    pub(crate) fn unreadable(&self) -> Option<&String> {
        self.0.iter().find(|miss| miss.game().is_none()).map(|miss| &miss.moves)
    }
}

impl Miss {
    fn game(&self) -> Option<Game> {
        self.moves.parse().ok().filter(is_in_opening)
    }
}
