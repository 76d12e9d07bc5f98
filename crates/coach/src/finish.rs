//! How a game was finished: the loser's last choice, and the trap that followed it.
//!
//! A move is *safe* if it does not let the opponent win at once. It is *free* unless it was the
//! only safe move, or there was none. The rules alone tell these, so no solver is needed.

use connect4_rules::{Game, Side, Status};

use crate::moves::{after_line, safe_columns};
use crate::tactical_win::unstoppable_threats;
use crate::{Explanation, ForcedWin, Tactic};

/// The loser's last free move in `game`, and the win that followed it, as it was played. `None`
/// unless the game ended in a line, and the loser had such a move.
pub fn finish(game: &Game) -> Option<Explanation> {
    let Status::Won(winner) = game.status() else { return None };
    let moves = game.moves();
    let mut losers_turns =
        (game.given_discs()..moves.len()).filter(|&it| Side::after(it) != winner);
    let discs = losers_turns.rfind(|&discs| is_free(&game.rewound(discs), moves[discs]))?;
    let win = forced_win(&game.rewound(discs + 1), &moves[discs + 1..]);
    Some(Explanation { before: game.rewound(discs), played: moves[discs], was_missed: false, win })
}

/// The [`finish`] that a review tells. It tells none to a `learner` who won.
pub fn finish_to_tell(game: &Game, learner: Option<Side>) -> Option<Explanation> {
    finish(game).filter(|finish| Some(finish.winner()) != learner)
}

fn is_free(game: &Game, column: usize) -> bool {
    safe_columns(game).iter().any(|&safe| safe != column)
}

/// The win in `start`, where the `rest` of the game left the loser no choice. Its line ends as soon
/// as the loser has no safe move.
fn forced_win(start: &Game, rest: &[usize]) -> ForcedWin {
    let winner = Side::after(start.moves().len());
    let is_decisive =
        |&length: &usize| safe_columns(&after_line(start, &rest[..length])).is_empty();
    let length = (1..rest.len()).step_by(2).find(is_decisive).unwrap_or(rest.len());
    let (line, after) = rest.split_at(length);
    let set_up = after_line(start, line);
    if set_up.is_over() {
        let cells = Vec::from_iter(set_up.last_cell());
        return ForcedWin::by_tactic(Tactic::WinInOne, line.to_vec(), Vec::new(), cells);
    }
    // A loser who did not even block is shown the block, which would not have helped.
    let blocks: Vec<usize> = set_up.winning_columns(winner).collect();
    let reply =
        if blocks.contains(&after[0]) { after[0] } else { *blocks.first().unwrap_or(&after[0]) };
    let replied = after_line(&set_up, &[reply]);
    let winning = replied.winning_columns(winner).min_by_key(|it| Some(it) != after.get(1));
    let winning = winning.expect("the reply was not safe");
    let (tactic, cells) = unstoppable_threats(&set_up, winner)
        .unwrap_or_else(|| (Tactic::NoSafeMove, Vec::from_iter(replied.landing_cell(winning))));
    ForcedWin::by_tactic(tactic, line.to_vec(), vec![reply, winning], cells)
}
