//! Chooses how to explain a win: by a tactic, by a plan, or failing both by its first move alone.

use connect4_engine::coaching::{Bitboard, Oracle};
use connect4_engine::{Error, Solver};
use connect4_rules::Game;

use crate::moves::{stubborn_or_safe_move, unless_stopped};
use crate::planned_win::win_by_plan;
use crate::tactical_win::{win_by_quiet_move, win_by_threats};
use crate::{Aim, ForcedWin, Plan, Rng};

/// A quiet move that wins with at most this many discs is plainer than any plan.
const PLAIN_QUIET_DROPS: usize = 3;
/// How many times a plan is played out, with other choices, to find its plainest ending.
const PLAY_OUTS: u64 = 6;

/// The plainest win in `game` that starts with one of `first_moves`, of which the first
/// is a best move. It is deep if nothing plainer is found within the solver's time limit.
pub(crate) fn plainest_win(
    solver: &mut Solver,
    game: &Game,
    first_moves: &[usize],
) -> Result<ForcedWin, Error> {
    if let Some(win) = win_by_threats(game, first_moves) {
        return Ok(win);
    }
    let mut quiet = win_by_quiet_move(game, first_moves);
    if let Some(win) = quiet.take_if(|win| win.winner_drops() <= PLAIN_QUIET_DROPS) {
        return Ok(win);
    }
    let board = Bitboard::new(game.rules()).ok_or(Error::BoardTooLarge(game.rules()))?;
    let mut oracle = Oracle::new(solver);
    let planned = unless_stopped(win_by_plan(&board, &mut oracle, game, first_moves))?.flatten();
    // A plan with a longer line is proven only against the replies in that line. A quiet move is
    // proven against every reply, so it is then the better reason.
    let mut win = match (planned, quiet) {
        (Some(planned), Some(quiet)) if planned.line.len() > 1 => quiet,
        (planned, quiet) => planned.or(quiet).unwrap_or_else(|| ForcedWin::deep(first_moves[0])),
    };
    if let Some(plan) = &win.plan {
        win.sequel = plainest_sequel(&mut oracle, plan, &win.set_up(game))?;
    }
    Ok(win)
}

/// Of a few ways in which `plan` beats the side to move in `game`, the one with the plainest picture.
fn plainest_sequel(oracle: &mut Oracle, plan: &Plan, game: &Game) -> Result<Vec<usize>, Error> {
    let sequels = (0..PLAY_OUTS).map(|seed| play_out(oracle, plan, game.clone(), seed));
    let sequels = sequels.collect::<Result<Vec<_>, _>>()?;
    let obscurity = |sequel: &Vec<usize>| Aim::of(game, sequel).map(|aim| aim.obscurity());
    Ok(sequels.into_iter().min_by_key(obscurity).expect("there is a play-out"))
}

/// The moves by which `plan` beats the side to move in `game`. Where the plan leaves a choice,
/// `seed` makes it, and a seed of 0 takes the most central.
fn play_out(
    oracle: &mut Oracle,
    plan: &Plan,
    mut game: Game,
    seed: u64,
) -> Result<Vec<usize>, Error> {
    let defender = game.to_move();
    let mut rng = Rng::new(seed);
    let mut moves = Vec::new();
    while !game.is_over() {
        let column = if game.to_move() == defender {
            stubborn_or_safe_move(oracle, &game)?
        } else {
            let (_, choices) = plan.choices(&game);
            choices[if seed == 0 { 0 } else { rng.below(choices.len()) }]
        };
        game.play(column).expect("the move is legal");
        moves.push(column);
    }
    Ok(moves)
}
