//! Finds the wins by a [`Tactic`]. The rules alone prove these, so they need no solver.

use connect4_rules::{Cell, Game, Side};

use crate::threats::{cell_above, playable_threats};
use crate::{ForcedWin, Tactic};

/// The longest run of threats that is looked for.
const MOST_THREATS: usize = 10;
/// The most positions that are tried in looking for such a run.
const MOST_POSITIONS: usize = 20_000;

/// A win at once, or by the shortest run of threats that starts with one of `first_moves`.
pub(crate) fn win_by_threats(game: &Game, first_moves: &[usize]) -> Option<ForcedWin> {
    let wins_at_once = game.winning_columns(game.to_move()?);
    if let Some(column) = wins_at_once.min_by_key(|column| !first_moves.contains(column)) {
        let cells = vec![game.landing_cell(column).ok()?];
        return Some(ForcedWin::by_tactic(Tactic::WinInOne, vec![column], Vec::new(), cells));
    }
    let mut positions_left = MOST_POSITIONS;
    (1..=MOST_THREATS).find_map(|most_threats| {
        run_of_threats(game, first_moves, most_threats, &mut positions_left)
    })
}

/// As [`win_by_threats`], starting with any move.
pub(crate) fn any_win_by_threats(game: &Game) -> Option<ForcedWin> {
    win_by_threats(game, &game.legal_columns().collect::<Vec<_>>())
}

/// A win that the rules alone prove, starting with one of `first_moves`.
pub(crate) fn win_by_tactic(game: &Game, first_moves: &[usize]) -> Option<ForcedWin> {
    let win = win_by_threats(game, first_moves).or_else(|| win_by_quiet_move(game, first_moves));
    win.filter(|win| first_moves.contains(&win.line[0]))
}

/// The trap that the opponent of the side to move has set: a win by threats that most
/// moves would leave as it is. It starts in the position that is returned with it.
pub(crate) fn trap(game: &Game) -> Option<(Game, ForcedWin)> {
    let mut traps = Vec::new();
    for column in game.legal_columns() {
        let next = game.after(column).ok()?;
        let win = any_win_by_threats(&next).filter(|win| !win.moves().contains(&column));
        traps.extend(win.map(|win| (next, win)));
    }
    let is_hard_to_avoid = 2 * traps.len() >= game.legal_columns().count();
    traps.into_iter().filter(|_| is_hard_to_avoid).min_by_key(|(_, win)| win.winner_drops())
}

/// The quickest win by one of `first_moves` after which every reply loses to threats. Its
/// line follows the longest defence.
pub(crate) fn win_by_quiet_move(game: &Game, first_moves: &[usize]) -> Option<ForcedWin> {
    let wins = first_moves.iter().filter_map(|&column| win_after_quiet_move(game, column));
    wins.min_by_key(ForcedWin::winner_drops)
}

fn win_after_quiet_move(game: &Game, column: usize) -> Option<ForcedWin> {
    let next = game.after(column).ok()?;
    let mut longest: Option<(usize, ForcedWin)> = None;
    for reply in next.legal_columns_from_centre() {
        let rest = any_win_by_threats(&next.after(reply).ok()?)?;
        if longest.as_ref().is_none_or(|(_, win)| rest.winner_drops() > win.winner_drops()) {
            longest = Some((reply, rest));
        }
    }
    let (reply, rest) = longest?;
    if rest.tactic == Some(Tactic::WinInOne) {
        let sequel = vec![reply, rest.line[0]];
        return Some(ForcedWin::by_tactic(Tactic::NoSafeMove, vec![column], sequel, rest.cells));
    }
    let line = [&[column, reply], &rest.line[..]].concat();
    Some(ForcedWin::by_tactic(Tactic::QuietMove, line, rest.sequel, rest.cells))
}

/// The threats of `side` that one block can't stop, and their name.
pub(crate) fn unstoppable_threats(game: &Game, side: Side) -> Option<(Tactic, Vec<Cell>)> {
    let threats = playable_threats(game, side);
    if threats.len() > 1 {
        return Some((Tactic::of_threats(game, side, &threats), threats));
    }
    let lower = *threats.first()?;
    let stack = [lower, cell_above(lower).filter(|&upper| game.completes_line(upper, side))?];
    Some((Tactic::of_stack(game, side, stack), stack.to_vec()))
}

/// A win by at most `most_threats` threats in a row, where the mover can't win at once.
fn run_of_threats(
    game: &Game,
    first_moves: &[usize],
    most_threats: usize,
    positions_left: &mut usize,
) -> Option<ForcedWin> {
    let attacker = game.to_move()?;
    for &column in first_moves {
        *positions_left = positions_left.checked_sub(1)?;
        let threatened = game.after(column).ok()?;
        let threats = playable_threats(&threatened, attacker);
        if threats.is_empty() || threatened.winning_columns(!attacker).next().is_some() {
            continue;
        }

        let block = threats[0].column;
        let blocked = threatened.after(block).ok()?;
        if let Some((tactic, cells)) = unstoppable_threats(&threatened, attacker) {
            let sequel = vec![block, blocked.winning_columns(attacker).last()?];
            return Some(ForcedWin::by_tactic(tactic, vec![column], sequel, cells));
        }
        if most_threats == 1 {
            continue;
        }
        let next_moves: Vec<usize> = blocked.legal_columns().collect();
        if let Some(rest) = run_of_threats(&blocked, &next_moves, most_threats - 1, positions_left)
        {
            let line = [&[column, block], &rest.line[..]].concat();
            return Some(ForcedWin::by_tactic(Tactic::ForcingRun, line, rest.sequel, rest.cells));
        }
    }
    None
}
