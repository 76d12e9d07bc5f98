//! Advises the exact search which move to try first.
//!
//! The more one-sided a position looks, the cheaper it is to prove: each [`LOGIT`] of its value
//! divides the nodes by about 2.5. So the best-looking move is also the one to try, and the closer the
//! position, the deeper it pays to look.

use std::cmp::Reverse;
use std::sync::atomic::AtomicU64;

use connect4_rules::Rules;

use super::node::{Node, Search};
use super::ranking::{Candidate, Ranking, Request, Wanted};
use super::table::ValueTable;
use crate::board::{Discs, Four, Position, Shape, Wide};
use crate::cpu::{Cpu, with_instructions};
use crate::evaluation::grid::MOST_COLUMNS;
use crate::evaluation::{Evaluator, LOGIT, Network};
use crate::limits::Deadline;
use crate::order;
use crate::search::advice::{ADVICE_PLIES, Adviser, RatedMove};

const MOST_DEPTH: i32 = 26;

type Board = Four<Wide, MOST_COLUMNS>;

struct NetworkAdviser {
    board: Board,
    cpu: Cpu,
    evaluator: Evaluator<Wide>,
}

/// An adviser for `rules`, which must fit in 128 bits.
///
/// The classic board has a better order of its own. WebAssembly has no adviser, which would make
/// every visitor to a page download the network.
pub(crate) fn adviser(rules: Rules, cpu: Cpu) -> Option<Box<dyn Adviser>> {
    if cfg!(target_family = "wasm") || rules == Rules::CLASSIC || !Board::suits(rules) {
        return None;
    }
    let board = Four(Shape::new(rules));
    let evaluator = Evaluator::new(&Network::built_in(), &board);
    Some(Box::new(NetworkAdviser { board, cpu, evaluator }))
}

/// How deeply to look at a position with this `value`. If the mover looks lost, all of its moves will
/// be searched anyway. The numbers were tuned by timing solves: advice then takes 2 to 5% of the nodes.
fn depth_for(plies_left: i32, value: i32) -> i32 {
    let plies = (plies_left - ADVICE_PLIES - value.max(-3 * value) * 3 / (2 * LOGIT)).max(0);
    // Half a disc for each ply at first, and nearly a whole one where subtrees take minutes.
    (plies * (plies + 48) / 88).min(MOST_DEPTH)
}

impl Adviser for NetworkAdviser {
    fn sort(
        &mut self,
        discs: Discs,
        plies_left: i32,
        moves: &mut [RatedMove],
        deadline: &Deadline,
    ) -> u64 {
        let Self { board, cpu, evaluator } = self;
        // A narrow board has fewer moves to try, so its proofs are like those of a shorter game.
        let plies_left = plies_left * (10 + board.0.columns.min(10) as i32) / 20;
        let root = Node::root(Position::new(board, discs));
        let guess = with_instructions!(*cpu, |cpu| evaluator.value(cpu, board, &root.position));
        let depth = depth_for(plies_left, guess);
        if depth <= 0 {
            return 0;
        }

        // The learned order still has its say, since it knows which moves are cheap to prove.
        let candidate = |it: &RatedMove| Candidate {
            column: it.column,
            bonus: it.promise * LOGIT / (2 * order::network::ONE),
            value: 0,
        };
        let mut ranking = Ranking::of(moves.iter().map(candidate).collect());
        // A table that remembered earlier questions would change the answer.
        let words =
            Vec::from_iter((0..1 << (6 + depth * 2 / 3).min(20)).map(|_| AtomicU64::new(0)));
        let table = ValueTable::new(&words, 0);
        let nodes = with_instructions!(*cpu, |cpu| {
            let mut search = Search::new(board, cpu, evaluator, table, deadline);
            for round in 1.. {
                let request =
                    Request { wanted: Wanted::BestMove, depth: round, depth_when_sure: 1 };
                search.deepen(&root, &mut ranking, request, 0);
                let depth = depth_for(plies_left, ranking.candidates[0].value);
                if round as i32 >= depth || deadline.has_passed() {
                    break;
                }
            }
            search.finish()
        });
        ranking.candidates[1..].sort_by_key(|it| Reverse(it.value + it.bonus));
        moves.sort_by_key(|it| ranking.candidates.iter().position(|best| best.column == it.column));
        nodes
    }
}

#[cfg(test)]
mod tests {
    use connect4_rules::Notation;

    use super::*;

    /// The order that `adviser` gives to the columns of 11×4, and the nodes that it took.
    fn advice(adviser: &mut dyn Adviser, moves: &str) -> (Vec<usize>, u64) {
        let game = Notation::ONE_BASED.parse("11x4".parse().unwrap(), moves).unwrap();
        let mut moves = Vec::from_iter((0..11).map(|column| RatedMove { column, promise: 0 }));
        let nodes = adviser.sort(Discs::of(&game), 38, &mut moves, &Deadline::default());
        (moves.iter().map(|it| it.column).collect(), nodes)
    }

    #[test]
    fn advice_stops_an_open_three_and_does_not_depend_on_earlier_questions() {
        let mut adviser = adviser("11x4".parse().unwrap(), Cpu::fastest()).unwrap();
        let first = advice(&mut *adviser, "8 8 9");
        assert!([6, 9].contains(&first.0[0]), "{first:?}");
        advice(&mut *adviser, "8 8 9 7");
        assert_eq!(advice(&mut *adviser, "8 8 9"), first);
    }
}
