//! Puzzles, found by the solver in games between the computer's middle levels.

use std::ops::RangeInclusive;

use connect4_engine::{Bounds, Error, Level, Outcome, Score, Solver};
use connect4_rules::{Game, Rules, Side};
use serde::{Deserialize, Serialize};

use crate::{EngineContext, Explanation, Rng};

/// How many games are searched for a puzzle before giving up.
const MOST_GAMES: usize = 600;
/// Each side of those games is one of these, drawn at random.
const LEVELS: [Level; 4] = [Level::Easy, Level::Medium, Level::Medium, Level::Hard];
/// One puzzle in this many asks for a save.
const PUZZLES_PER_SAVE: usize = 4;

// Only positions that solve quickly are tried, so that no clock has a say and a seed
// always repeats.
const LEAST_DISCS_ON_CLASSIC_BOARD: usize = 12;
const MOST_EMPTY_CELLS_ELSEWHERE: usize = 28;

/// What a puzzle asks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum PuzzleGoal {
    /// Win with this many discs. Only one first move wins at all.
    Win(usize),
    /// Find the only move that does not lose. It is never a plain block.
    Save,
}

/// A position with exactly one right move.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Puzzle {
    /// The position.
    pub game: Game,
    /// What to do in it.
    pub goal: PuzzleGoal,
    /// The length of the win or, for a save, of the slowest loss that it avoids.
    pub difficulty: usize,
}

/// How a try at a puzzle went.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Attempt {
    /// It finishes the puzzle.
    Solved,
    /// It is right, and this is the longest defence.
    Defended(usize),
    /// It loses, for this reason.
    Loses(Box<Explanation>),
    /// It draws, or wins too slowly.
    FallsShort {
        /// The try's score.
        score: Score,
        /// Best play after it, from the reply on.
        line: Vec<usize>,
    },
}

impl Puzzle {
    /// The easiest and the hardest difficulty.
    pub const DIFFICULTIES: RangeInclusive<usize> = 2..=7;

    /// The puzzle for `seed`: of `difficulty` if this board has one, or else the
    /// nearest that was seen. `None` if it seems to have none at all.
    pub fn make(
        engine: &mut EngineContext,
        rules: Rules,
        difficulty: usize,
        seed: u64,
    ) -> Result<Option<Self>, Error> {
        let mut rng = Rng::new(seed);
        let wants_save = rng.below(PUZZLES_PER_SAVE) == 0;
        // The right difficulty counts before the right goal.
        let mismatch = |puzzle: &Self| {
            let has_other_goal = (puzzle.goal == PuzzleGoal::Save) != wants_save;
            (puzzle.difficulty.abs_diff(difficulty), has_other_goal)
        };
        let least_discs = if rules == Rules::CLASSIC {
            LEAST_DISCS_ON_CLASSIC_BOARD
        } else {
            rules.area().saturating_sub(MOST_EMPTY_CELLS_ELSEWHERE)
        };

        let mut nearest: Option<Self> = None;
        for _ in 0..MOST_GAMES {
            if engine.watch.is_cancelled() {
                break;
            }
            let levels = Side::BOTH.map(|_| LEVELS[rng.below(LEVELS.len())]);
            let game = engine.play_game(rules, levels, rng.next_seed())?;
            for discs in (least_discs..game.moves().len()).rev() {
                let Some(puzzle) =
                    Self::in_position(engine.untimed_solver()?, game.rewound(discs))?
                else {
                    continue;
                };
                if mismatch(&puzzle) == (0, false) {
                    return Ok(Some(puzzle));
                }
                if nearest.as_ref().is_none_or(|nearest| mismatch(&puzzle) < mismatch(nearest)) {
                    nearest = Some(puzzle);
                }
            }
        }
        Ok(nearest)
    }

    /// The side that solves it.
    pub fn side_to_move(&self) -> Side {
        Side::after(self.game.moves().len())
    }

    /// Judges `column` in `game`, which is this puzzle's position or a later one on a right line.
    pub fn attempt(
        &self,
        engine: &mut EngineContext,
        game: &Game,
        column: usize,
    ) -> Result<Attempt, Error> {
        let solver = engine.untimed_solver()?;
        let next = game.after(column).expect("the try is legal");
        let bounds: Bounds = solver.analyze(game)?[column].expect("the try is legal");
        let score = bounds.exact().ok_or(Error::Stopped(bounds))?;

        if score == solver.solve(game)? {
            if next.is_over() || self.goal == PuzzleGoal::Save {
                return Ok(Attempt::Solved);
            }
            return Ok(Attempt::Defended(longest_defence(solver, &next, self.side_to_move())?));
        }
        if score.outcome() == Outcome::Loss
            && let Some(explanation) = Explanation::of_allowed_win(solver, game, column)?
        {
            return Ok(Attempt::Loses(Box::new(explanation)));
        }
        // The try did not end the game: that would have been a win, or the only move.
        Ok(Attempt::FallsShort { score, line: solver.best_line(&next)? })
    }

    /// The puzzle in an unfinished game, if it holds one.
    fn in_position(solver: &mut Solver, game: Game) -> Result<Option<Self>, Error> {
        let opponent = !Side::after(game.moves().len());
        let must_block = game.winning_columns(opponent).next().is_some();
        if must_block {
            return Ok(None);
        }
        let top = solver.solve(&game)?;
        let goal = match top.winner_drops(&game) {
            None => PuzzleGoal::Save,
            Some(drops) if top > Score::DRAW && Self::DIFFICULTIES.contains(&drops) => {
                PuzzleGoal::Win(drops)
            }
            Some(_) => return Ok(None),
        };

        let mut scores: Vec<Score> =
            solver.analyze(&game)?.into_iter().flatten().map(Bounds::low).collect();
        scores.sort_unstable();
        // With fewer than three columns there is too little to choose from.
        let [_, .., second_best, _] = scores[..] else { return Ok(None) };
        if second_best.outcome() == top.outcome() {
            return Ok(None);
        }
        let difficulty = match goal {
            PuzzleGoal::Win(drops) => drops,
            PuzzleGoal::Save => second_best.winner_drops(&game).unwrap_or_default(),
        };
        Ok(Self::DIFFICULTIES.contains(&difficulty).then_some(Self { game, goal, difficulty }))
    }
}

/// A best move and, when every move loses at once, one that at least blocks.
fn longest_defence(solver: &mut Solver, game: &Game, attacker: Side) -> Result<usize, Error> {
    match game.winning_columns(attacker).next() {
        Some(block) => Ok(block),
        None => solver.best_move(game),
    }
}
