//! Choosing the next puzzle of a set.

use connect4_coach::{Puzzle, PuzzleGoal};
use connect4_rules::Rules;

use super::{Origin, PuzzleMode};
use crate::{PuzzleSet, Shared};

/// Chooses puzzles: new ones from the engine, and the players' own unsolved mistakes.
#[derive(Debug)]
pub(crate) struct PuzzleSource {
    /// The board for new puzzles.
    pub rules: Rules,
    /// Whether the puzzles follow from the seed alone, with no own mistakes mixed in.
    is_repeatable: bool,
    /// How many own mistakes have been given as puzzles, so that they take turns.
    mistakes_given: usize,
}

impl PuzzleSource {
    pub fn new(rules: Rules, is_repeatable: bool) -> Self {
        Self { rules, is_repeatable, mistakes_given: 0 }
    }

    /// The puzzle of `set` that follows the `last` one. In the mixed set every other puzzle is an
    /// own mistake. Once those are all solved, their set goes on as the mixed one.
    pub fn next(
        &mut self,
        set: PuzzleSet,
        last: Option<&PuzzleMode>,
        shared: &mut Shared,
    ) -> PuzzleMode {
        let was_own = last.is_some_and(|it| matches!(it.origin, Origin::OwnMistake(..)));
        let mixes_in = !self.is_repeatable && self.rules == Rules::CLASSIC && !was_own;
        let wants_own = set == PuzzleSet::OwnMistakes || (set == PuzzleSet::Mixed && mixes_in);
        if wants_own && let Some(puzzle) = self.next_own_mistake(set, shared) {
            return puzzle;
        }
        let theme = if let PuzzleSet::About(theme) = set { Some(theme) } else { None };
        let difficulty = shared.remembered.puzzle_difficulty;
        let origin = Origin::Found { difficulty, theme, seed: shared.rng.next_seed() };
        PuzzleMode::awaiting(self.rules, origin)
    }

    fn next_own_mistake(&mut self, set: PuzzleSet, shared: &Shared) -> Option<PuzzleMode> {
        let unsolved = shared.progress.unsolved_mistakes();
        let mistake = unsolved[self.mistakes_given.checked_rem(unsolved.len())?].clone();
        self.mistakes_given += 1;
        let puzzle = Puzzle {
            game: mistake.before()?,
            goal: PuzzleGoal::Improve,
            theme: Some(mistake.theme),
        };
        Some(PuzzleMode::new(puzzle, Origin::OwnMistake(mistake, set)))
    }
}
