//! Finds an order of moves that stacks the given discs.

use std::cmp::Reverse;
use std::collections::HashSet;

use super::impossible::Impossible;
use crate::{Board, Counter, Game, Player, Rules, Side};

/// The search gives up once its dead ends take this many bytes, at one for each
/// column of each. No 7×6 position needs this many.
const MAX_DEAD_END_BYTES: usize = 6_300_000;

/// How many discs of each stack are on a part-built board.
type Heights = Vec<u8>;

/// A legal game that ends with exactly these `stacks`, each from the bottom up.
pub(super) fn find(rules: Rules, stacks: &[Vec<Side>]) -> Result<Game, Impossible> {
    let discs: usize = stacks.iter().map(Vec::len).sum();
    if discs == 0 {
        return Ok(Game::new(rules));
    }
    let full_heights: Heights = stacks.iter().map(|stack| stack.len() as u8).collect();
    let last_mover = !Side::after(discs);
    let mut dead_ends = HashSet::new();
    let mut has_legal_last_move = false;

    // Only the last disc may complete a line, so without it there must be none. Then
    // any order of the others will do, if it takes turns.
    for (last_column, stack) in stacks.iter().enumerate() {
        if stack.last() != Some(&last_mover) {
            continue;
        }
        let mut heights = full_heights.clone();
        heights[last_column] -= 1;
        if has_line(rules, stacks, &heights) {
            continue;
        }
        has_legal_last_move = true;
        if let Some(removed) = unstack(stacks, heights, &mut dead_ends)? {
            let moves = removed.into_iter().rev().chain([last_column]);
            return Ok(Game::from_moves(rules, moves).expect("no line ends the game early"));
        }
    }
    if !has_legal_last_move && has_line(rules, stacks, &full_heights) {
        Err(Impossible::PlayAfterWin)
    } else {
        Err(Impossible::Unreachable)
    }
}

fn has_line(rules: Rules, stacks: &[Vec<Side>], heights: &[u8]) -> bool {
    let players = [Player::new("first", 'x'), Player::new("second", 'o')];
    let mut board = Board::new(rules.rows(), rules.columns());
    for (column, stack) in stacks.iter().enumerate() {
        for side in &stack[..heights[column].into()] {
            board.add(Counter::new(&players[side.index()]), column);
        }
    }
    players.iter().any(|player| board.has_line(player, rules.connect()))
}

/// Takes the discs off the top, a side at a time, backing up at each dead end.
/// Returns the columns in the order taken, if the board can be emptied.
fn unstack(
    stacks: &[Vec<Side>],
    mut heights: Heights,
    dead_ends: &mut HashSet<Heights>,
) -> Result<Option<Vec<usize>>, Impossible> {
    let discs: usize = heights.iter().map(|&height| usize::from(height)).sum();
    let mut removed = Vec::new();
    'removing: while removed.len() < discs {
        let last_mover = !Side::after(discs - removed.len());
        for column in columns_topped_by(last_mover, stacks, &heights) {
            heights[column] -= 1;
            if !dead_ends.contains(&heights) {
                removed.push(column);
                continue 'removing;
            }
            heights[column] += 1;
        }

        dead_ends.insert(heights.clone());
        let Some(column) = removed.pop() else { return Ok(None) };
        heights[column] += 1;
        if dead_ends.len() * stacks.len() > MAX_DEAD_END_BYTES {
            return Err(Impossible::SearchLimit);
        }
    }
    Ok(Some(removed))
}

/// The columns whose top disc is `side`'s, the most promising to take from first.
fn columns_topped_by(side: Side, stacks: &[Vec<Side>], heights: &[u8]) -> Vec<usize> {
    let disc_from_top = |column: usize, depth: u8| {
        let height = heights[column].checked_sub(depth)?;
        Some(stacks[column][usize::from(height)])
    };
    let mut columns: Vec<usize> =
        (0..stacks.len()).filter(|&column| disc_from_top(column, 1) == Some(side)).collect();
    // Tall columns first, so that the end is not one column with no choice in it. Then
    // those that uncover a disc of the other side, which has to take the next.
    columns.sort_by_key(|&column| {
        let uncovers_other_side = disc_from_top(column, 2) != Some(side);
        Reverse((heights[column], uncovers_other_side))
    });
    columns
}
