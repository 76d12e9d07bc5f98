//! Finds an order of moves that stacks the given discs.

use std::cmp::Reverse;
use std::collections::HashSet;

use connect4_rules::{Board, Counter, Game, Player, Rules, Side};

/// The most part-built boards that are tried. No 7×6 position needs this many.
const MAX_STEPS: usize = 900_000;

/// A legal game that ends with exactly these `stacks`, each from the bottom up.
pub(super) fn find(rules: Rules, stacks: &[Vec<Side>]) -> Result<Game, String> {
    let discs: usize = stacks.iter().map(Vec::len).sum();
    let mut dead_ends = HashSet::new();
    let mut is_after_a_win = discs > 0;
    // Only the last disc may complete a line, so without it there must be none. Then
    // any order of the others will do, if it takes turns.
    for last in
        (0..stacks.len()).filter(|&column| stacks[column].last() == Some(&Side::after(discs + 1)))
    {
        let mut heights: Vec<u8> = stacks.iter().map(|stack| stack.len() as u8).collect();
        heights[last] -= 1;
        if has_line(rules, stacks, &heights) {
            continue;
        }
        is_after_a_win = false;
        if let Some(removed) = unstack(stacks, heights, &mut dead_ends)? {
            let mut game = Game::new(rules);
            for column in removed.into_iter().rev().chain([last]) {
                game.play(column).map_err(|error| error.to_string())?;
            }
            return Ok(game);
        }
    }
    let whole: Vec<u8> = stacks.iter().map(|stack| stack.len() as u8).collect();
    if discs == 0 {
        Ok(Game::new(rules))
    } else if is_after_a_win && has_line(rules, stacks, &whole) {
        Err("play went on after a win: a line was complete before the last disc".to_owned())
    } else {
        Err("no order of moves reaches this position with the two sides taking turns".to_owned())
    }
}

fn has_line(rules: Rules, stacks: &[Vec<Side>], heights: &[u8]) -> bool {
    let players = ['x', 'o'].map(|symbol| Player::new("", symbol));
    let mut board = Board::new(rules.rows(), rules.columns());
    for (column, stack) in stacks.iter().enumerate() {
        for side in &stack[..heights[column].into()] {
            board.add(Counter::new(&players[side.index()]), column);
        }
    }
    players.iter().any(|player| board.has_line(player, rules.connect()))
}

/// Takes the discs off the top, a side at a time, backing up at each dead end.
/// Returns the columns in the order taken.
fn unstack(
    stacks: &[Vec<Side>],
    mut heights: Vec<u8>,
    dead_ends: &mut HashSet<Vec<u8>>,
) -> Result<Option<Vec<usize>>, String> {
    let discs: usize = heights.iter().map(|&height| usize::from(height)).sum();
    let mut removed = Vec::new();
    while removed.len() < discs {
        let side = Side::after(discs - removed.len() + 1);
        let disc = |column: usize, depth: u8| {
            Some(stacks[column][usize::from(heights[column].checked_sub(depth)?)])
        };
        let mut columns: Vec<usize> =
            (0..stacks.len()).filter(|&column| disc(column, 1) == Some(side)).collect();
        // Tall columns first, so that the end is not one column with no choice in it.
        columns.sort_by_key(|&column| Reverse((heights[column], disc(column, 2) != Some(side))));
        let taken = columns.into_iter().find(|&column| {
            heights[column] -= 1;
            let is_new = !dead_ends.contains(&heights);
            heights[column] += u8::from(!is_new);
            is_new
        });
        if let Some(column) = taken {
            removed.push(column);
            continue;
        }
        dead_ends.insert(heights.clone());
        let Some(column) = removed.pop() else { return Ok(None) };
        heights[column] += 1;
        if dead_ends.len() * stacks.len() > 7 * MAX_STEPS {
            return Err("no order of moves was found within the limit of the search; give the moves instead".to_owned());
        }
    }
    Ok(Some(removed))
}
