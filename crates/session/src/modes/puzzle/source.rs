//! Choosing the next puzzle of a set.

use connect4_coach::{Drill, Puzzle, PuzzleGoal};
use connect4_formats::{Mistake, Practice, ProgressChange};
use connect4_rules::{Game, Rules, Side};

use super::origin::Origin;
use super::solving::PuzzleMode;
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
        if let Some(side) = Side::BOTH.into_iter().find(|&it| set == PuzzleSet::of_openings(it)) {
            return next_opening(side, last, shared);
        }
        let was_own = last.is_some_and(|it| matches!(it.origin, Origin::OwnMistake(..)));
        let mixes_in = !self.is_repeatable && self.rules == Rules::CLASSIC && !was_own;
        let wants_own = set == PuzzleSet::OwnMistakes || (set == PuzzleSet::Mixed && mixes_in);
        if wants_own && let Some(puzzle) = self.next_own_mistake(set, shared) {
            return puzzle;
        }
        let theme = if let PuzzleSet::About(theme) = set { Some(theme) } else { None };
        let difficulty = shared.remembered.puzzle_difficulty;
        let origin = Origin::Found { difficulty, theme, seed: shared.rng.next_seed() };
        PuzzleMode::awaiting(Game::new(self.rules), origin)
    }

    fn next_own_mistake(&mut self, set: PuzzleSet, shared: &Shared) -> Option<PuzzleMode> {
        let unsolved = shared.progress.unsolved_mistakes();
        let mistake = unsolved[self.mistakes_given.checked_rem(unsolved.len())?].clone();
        self.mistakes_given += 1;
        Self::of_mistake(mistake, set)
    }

    /// The puzzle of an own mistake in `set`, unless its moves are no game.
    pub fn of_mistake(mistake: Mistake, set: PuzzleSet) -> Option<PuzzleMode> {
        let game = mistake.before()?;
        let puzzle = Puzzle { game, goal: PuzzleGoal::Improve, theme: Some(mistake.theme) };
        Some(PuzzleMode::new(puzzle, Origin::OwnMistake(mistake, set)))
    }
}

/// A miss that is due, or else a new line. One that has just been skipped is passed over.
fn next_opening(side: Side, last: Option<&PuzzleMode>, shared: &mut Shared) -> PuzzleMode {
    let seed = shared.rng.next_seed();
    let due =
        shared.progress.openings.due(side).find(|it| last.is_none_or(|last| last.start() != it));
    let game = due.unwrap_or_else(|| match side {
        Side::First => Game::default(),
        Side::Second => Drill::after_first_move(seed),
    });
    shared.add_progress(ProgressChange::Opening(Practice::Line));
    PuzzleMode::awaiting(game, Origin::Opening { side, seed })
}
