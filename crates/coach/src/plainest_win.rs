//! Chooses how to explain a win: by a tactic, by a plan, or failing both by its first move alone.

use connect4_engine::coaching::{Bitboard, Oracle};
use connect4_engine::{Error, Solver};
use connect4_rules::Game;

use crate::ForcedWin;
use crate::moves::unless_stopped;
use crate::planned_win::win_by_plan;
use crate::tactical_win::{win_by_quiet_move, win_by_threats};

/// A quiet move that wins with at most this many discs is plainer than any plan.
const PLAIN_QUIET_DROPS: usize = 3;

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
    Ok(match (planned, quiet) {
        (Some(planned), Some(quiet)) if planned.line.len() > 1 => quiet,
        (planned, quiet) => planned.or(quiet).unwrap_or_else(|| ForcedWin::deep(first_moves[0])),
    })
}
