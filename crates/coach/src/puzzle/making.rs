//! Finding puzzles, with the solver, in games between the computer's middle levels.

use std::ops::RangeInclusive;

use connect4_engine::{Bounds, Error, Level, Score, Solver};
use connect4_rules::{Game, Rules, Side};

use super::{Puzzle, PuzzleGoal};
use crate::moves::safe_columns;
use crate::plainest_win::plainest_win;
use crate::tactical_win::{trap, win_by_tactic};
use crate::{EngineContext, ForcedWin, Rng, Theme};

/// How many games are searched for a puzzle before giving up.
const MOST_GAMES: usize = 600;
/// Each side of those games is one of these, drawn at random.
const LEVELS: [Level; 4] = [Level::Easy, Level::Medium, Level::Medium, Level::Hard];
/// One puzzle in this many asks for a save.
const PUZZLES_PER_SAVE: usize = 4;
/// A puzzle about one cell has this many columns to choose from.
const LEAST_COLUMNS: usize = 4;
/// A plan to follow is a puzzle only if it takes this many discs.
const PLAN_DROPS: RangeInclusive<usize> = 5..=10;

// Only positions that solve quickly are tried, so that no clock has a say and a seed
// always repeats.
const LEAST_DISCS_ON_CLASSIC_BOARD: usize = 12;
const MOST_EMPTY_CELLS_ELSEWHERE: usize = 28;

impl Puzzle {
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
        let mut nearest: Option<((usize, bool), Game, PuzzleGoal)> = None;
        search_games(engine, rules, &mut rng, &mut |solver, game| {
            if must_block(&game) {
                return Ok(false);
            }
            let Some((goal, length)) = only_right_move(solver, &game)? else { return Ok(false) };
            // The right difficulty counts before the right goal.
            let mismatch = (length.abs_diff(difficulty), (goal == PuzzleGoal::Save) != wants_save);
            if nearest.as_ref().is_none_or(|(least, ..)| mismatch < *least) {
                nearest = Some((mismatch, game, goal));
            }
            Ok(mismatch == (0, false))
        })?;
        Ok(nearest.map(|(_, game, goal)| Self { theme: theme_of(&game, &goal), game, goal }))
    }

    /// The puzzle about `theme` for `seed`. `None` if this board seems to have none.
    pub fn make_about(
        engine: &mut EngineContext,
        rules: Rules,
        theme: Theme,
        seed: u64,
    ) -> Result<Option<Self>, Error> {
        let mut puzzle = None;
        search_games(engine, rules, &mut Rng::new(seed), &mut |solver, game| {
            let goal = match theme {
                Theme::Win | Theme::Block | Theme::UnderThreat => thing_to_see(&game, theme),
                _ if must_block(&game) => None,
                Theme::Plan => plan_to_follow(solver, &game)?,
                _ => tactic_to_find(solver, &game, theme)?,
            };
            puzzle = goal.map(|goal| Self { game, goal, theme: Some(theme) });
            Ok(puzzle.is_some())
        })?;
        Ok(puzzle)
    }
}

/// Shows `is_found` the positions of one game after another, until it says yes.
fn search_games(
    engine: &mut EngineContext,
    rules: Rules,
    rng: &mut Rng,
    is_found: &mut dyn FnMut(&mut Solver, Game) -> Result<bool, Error>,
) -> Result<(), Error> {
    let least_discs = if rules == Rules::CLASSIC {
        LEAST_DISCS_ON_CLASSIC_BOARD
    } else {
        rules.area().saturating_sub(MOST_EMPTY_CELLS_ELSEWHERE)
    };
    for _ in 0..MOST_GAMES {
        if engine.watch.is_cancelled() {
            break;
        }
        let levels = Side::BOTH.map(|_| LEVELS[rng.below(LEVELS.len())]);
        let game = engine.play_game(rules, levels, rng.next_seed())?;
        for discs in (least_discs..game.moves().len()).rev() {
            if is_found(engine.untimed_solver()?, game.rewound(discs))? {
                return Ok(());
            }
        }
    }
    Ok(())
}

fn must_block(game: &Game) -> bool {
    game.winning_columns(!Side::after(game.moves().len())).next().is_some()
}

/// The goal of a position whose point is one cell: a win, a block, or a cell to keep out of.
fn thing_to_see(game: &Game, theme: Theme) -> Option<PuzzleGoal> {
    let wins: Vec<usize> = game.winning_columns(game.to_move()?).collect();
    let safe = safe_columns(game).len();
    let traps = game.legal_columns().count() - safe;
    match theme {
        _ if game.legal_columns().count() < LEAST_COLUMNS => None,
        Theme::Win => (wins.len() == 1).then_some(PuzzleGoal::Choose(wins)),
        _ if !wins.is_empty() || safe == 0 => None,
        Theme::Block => must_block(game).then_some(PuzzleGoal::StaySafe),
        // A guess must be no more likely to be right than wrong.
        _ => (!must_block(game) && traps >= safe).then_some(PuzzleGoal::StaySafe),
    }
}

/// The goal and the difficulty of an unfinished game in which exactly one move is right.
fn only_right_move(solver: &mut Solver, game: &Game) -> Result<Option<(PuzzleGoal, usize)>, Error> {
    let top = solver.solve(game)?;
    let goal = match top.winner_drops(game) {
        None => PuzzleGoal::Save,
        Some(drops) if top > Score::DRAW && Puzzle::DIFFICULTIES.contains(&drops) => {
            PuzzleGoal::Win(drops)
        }
        Some(_) => return Ok(None),
    };

    let mut scores: Vec<Score> =
        solver.analyze(game)?.into_iter().flatten().map(Bounds::low).collect();
    scores.sort_unstable();
    // With fewer than three columns there is too little to choose from.
    let [_, .., second_best, _] = scores[..] else { return Ok(None) };
    if second_best.outcome() == top.outcome() {
        return Ok(None);
    }
    let difficulty = match goal {
        PuzzleGoal::Win(drops) => drops,
        _ => second_best.winner_drops(game).unwrap_or_default(),
    };
    Ok(Puzzle::DIFFICULTIES.contains(&difficulty).then_some((goal, difficulty)))
}

/// The name of the tactic that wins as quickly as `goal` asks, or that a save has to stop.
fn theme_of(game: &Game, goal: &PuzzleGoal) -> Option<Theme> {
    let win = match goal {
        PuzzleGoal::Win(drops) => any_tactic(game).filter(|win| win.winner_drops() == *drops)?,
        _ => trap(game)?.1,
    };
    Some(win.theme())
}

fn any_tactic(game: &Game) -> Option<ForcedWin> {
    win_by_tactic(game, &game.legal_columns().collect::<Vec<_>>())
}

fn tactic_to_find(
    solver: &mut Solver,
    game: &Game,
    theme: Theme,
) -> Result<Option<PuzzleGoal>, Error> {
    let Some(win) = any_tactic(game).filter(|win| win.theme() == theme) else { return Ok(None) };
    let goal = only_right_move(solver, game)?.map(|(goal, _)| goal);
    Ok(goal.filter(|goal| *goal == PuzzleGoal::Win(win.winner_drops())))
}

fn plan_to_follow(solver: &mut Solver, game: &Game) -> Result<Option<PuzzleGoal>, Error> {
    let top = solver.solve(game)?;
    if top <= Score::DRAW || !top.winner_drops(game).is_some_and(|it| PLAN_DROPS.contains(&it)) {
        return Ok(None);
    }
    let best = solver.best_move(game)?;
    let win = plainest_win(solver, game, &[best])?;
    let has_rule = win.plan.as_ref().is_some_and(|plan| plan.length_in_words(game) > 0);
    let is_fit = has_rule
        && win.theme() == Theme::Plan
        && win.line.len() == 1
        && win.has_plain_picture(game);
    Ok(is_fit.then_some(PuzzleGoal::Follow(win)))
}
