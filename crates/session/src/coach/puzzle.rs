//! Puzzles, found by the solver in games between the computer's middle levels.

use connect4_engine::{Level, Limits, Outcome, Score, Solver};
use connect4_rules::{Game, Rules, Side};

use super::{Analysis, Found, Lesson, Plan, Voice, after};
use crate::{Desk, Dice};

/// How many games are searched for a puzzle before giving up.
const MOST_GAMES: usize = 600;
/// Only positions that solve quickly are tried, so that no clock has a say and a
/// seed always repeats: this late on the classic board, and this full on another.
const CLASSIC_LEAST_DISCS: usize = 12;
const MOST_EMPTY_CELLS: usize = 28;

/// What a puzzle asks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Task {
    /// Win with this many discs. Only one first move wins at all.
    Win(usize),
    /// Find the only move that does not lose. It is never a plain block.
    Save,
}

/// A position with exactly one right move.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    /// The position.
    pub game: Game,
    /// What to do in it.
    pub task: Task,
}

/// How a try at a puzzle went.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Attempt {
    /// It finishes the puzzle.
    Solved,
    /// It is right, and this is the longest defence.
    Defended(usize),
    /// It loses, for this reason.
    Loses(Box<Lesson>),
    /// It scores only this against `line`, which starts with the reply.
    FallsShort {
        /// The try's score.
        score: Score,
        /// Best play after it.
        line: Vec<usize>,
    },
}

impl Puzzle {
    /// The easiest and the hardest difficulty, which is the length of the win in discs.
    pub const DIFFICULTIES: std::ops::RangeInclusive<usize> = 2..=7;

    /// The puzzle for `seed`: of `difficulty` if this board has one, or else the
    /// nearest that was seen. `None` if it seems to have none at all.
    pub fn make(
        desk: &mut Desk,
        rules: Rules,
        difficulty: usize,
        seed: u64,
    ) -> Found<Option<Self>> {
        let mut dice = Dice::new(Some(seed));
        let wants_save = dice.below(4) == 0;
        let least_discs = if rules == Rules::default() {
            CLASSIC_LEAST_DISCS
        } else {
            rules.area().saturating_sub(MOST_EMPTY_CELLS)
        };
        let mut nearest: Option<(usize, Self)> = None;
        let watch = desk.watch.clone();
        for _ in (0..MOST_GAMES).take_while(|_| !watch.is_cancelled()) {
            let mut game = plausible_game(desk, rules, &mut dice)?;
            while game.undo().is_some() && game.moves().len() >= least_discs {
                let Some((puzzle, length)) = Self::at(patient_solver(desk)?, &game)? else {
                    continue;
                };
                let distance = 2 * length.abs_diff(difficulty)
                    + usize::from((puzzle.task == Task::Save) != wants_save);
                if distance == 0 {
                    return Ok(Some(puzzle));
                } else if nearest.as_ref().is_none_or(|(least, _)| distance < *least) {
                    nearest = Some((distance, puzzle));
                }
            }
        }
        Ok(nearest.map(|(_, puzzle)| puzzle))
    }

    /// The puzzle in `game` and its difficulty, if it holds one.
    fn at(solver: &mut Solver, game: &Game) -> Found<Option<(Self, usize)>> {
        let top = solver.solve(game)?;
        let is_in_range = |drops: &usize| Self::DIFFICULTIES.contains(drops);
        let is_plain_block = game
            .to_move()
            .is_some_and(|side| !super::plan::open_threats(game, side.opponent()).is_empty());
        if is_plain_block
            || top != Score::DRAW
                && !(top > Score::DRAW
                    && top.winner_drops(game).is_some_and(|drops| is_in_range(&drops)))
        {
            return Ok(None);
        }
        let mut scores: Vec<Score> =
            solver.analyze(game)?.into_iter().flatten().map(|bounds| bounds.low()).collect();
        scores.sort_unstable();
        let [_, .., second, _] = scores[..] else { return Ok(None) };
        // A save is as hard to see as the slowest loss that it avoids.
        let (task, length) = match top.winner_drops(game) {
            Some(drops) => (Task::Win(drops), Some(drops)),
            None => (Task::Save, second.winner_drops(game).filter(is_in_range)),
        };
        Ok(length
            .filter(|_| second.outcome() < top.outcome())
            .map(|length| (Self { game: game.clone(), task }, length)))
    }

    /// Judges `column` in `game`, which is this puzzle's position or a later one on a right line.
    pub fn attempt(&self, desk: &mut Desk, game: &Game, column: usize) -> Found<Attempt> {
        let (solver, next) = (patient_solver(desk)?, after(game, column));
        let analysis =
            Analysis { proven: solver.analyze(game)?, estimates: Vec::new(), is_final: true };
        let (Some(score), Some((top, _))) = (analysis.score(column), analysis.best()) else {
            return Err(connect4_engine::Error::Stopped(Score::DRAW.into()));
        };
        Ok(if score == top && (next.is_over() || self.task == Task::Save) {
            Attempt::Solved
        } else if score == top {
            Attempt::Defended(longest_defence(solver, &next)?)
        } else if score.outcome() == Outcome::Loss
            && let Some(plan) = Plan::find(solver, &next, None)?
        {
            Attempt::Loses(Box::new(Lesson {
                before: game.clone(),
                played: column,
                was_missed: false,
                plan,
            }))
        } else {
            Attempt::FallsShort {
                score,
                line: if next.is_over() { Vec::new() } else { solver.best_line(&next)? },
            }
        })
    }

    /// The side that solves it.
    pub fn solver_side(&self) -> Side {
        Side::after(self.game.moves().len())
    }

    /// "Black to play and win in 3"
    pub fn title(&self, voice: Voice<'_>) -> String {
        let name = voice.name(self.solver_side());
        match self.task {
            Task::Win(drops) => format!("{name} to play and win in {drops}"),
            Task::Save => format!("{name} to play: find the only move that saves the game"),
        }
    }
}

/// A best move and, when every move loses at once, one that at least blocks.
fn longest_defence(solver: &mut Solver, game: &Game) -> Found<usize> {
    let threats = game
        .to_move()
        .map(|side| super::plan::open_threats(game, side.opponent()))
        .unwrap_or_default();
    threats.first().map_or_else(|| solver.best_move(game), |threat| Ok(threat.column))
}

fn patient_solver(desk: &mut Desk) -> Found<&mut Solver> {
    let solver = desk.solver(&Game::default())?;
    solver.set_time_limit(None);
    Ok(solver)
}

fn plausible_game(desk: &mut Desk, rules: Rules, dice: &mut Dice) -> Found<Game> {
    let levels =
        [(); 2].map(|()| [Level::Easy, Level::Medium, Level::Medium, Level::Hard][dice.below(4)]);
    let (mut game, seed) = (Game::new(rules), dice.seed());
    while let Some(side) = game.to_move() {
        game = after(
            &game,
            desk.opponent.choose(&game, levels[side.index()], seed, &Limits::default())?.column,
        );
    }
    Ok(game)
}
