//! Players that are not levels, to measure the computer against.

use connect4_rules::{Game, Side, Status};
use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::RngCore;

/// The move of one who wins if it can, blocks if it must, and otherwise drops at random.
pub fn blocker(game: &Game, side: Side, rng: &mut ChaCha8Rng) -> usize {
    let columns: Vec<usize> = game.legal_columns().collect();
    let any = columns[below(columns.len(), rng)];
    let win = game.winning_columns(side).next();
    let block = game.winning_columns(!side).next();
    win.or(block).unwrap_or(any)
}

/// The move of a plain Monte Carlo tree search. It goes on until `is_enough` accepts the
/// number of random games that it has played.
pub fn monte_carlo(game: &Game, rng: &mut ChaCha8Rng, is_enough: impl Fn(u32) -> bool) -> usize {
    let mut root = Node::default();
    let mut game = game.clone();
    while !is_enough(root.visits as u32) || root.children.is_empty() {
        root.visit(&mut game, rng);
    }
    root.children.iter().max_by_key(|child| child.visits as u64).map_or(0, |child| child.column)
}

/// Half-points for `side`.
pub fn points(status: Status, side: Side) -> u32 {
    match status {
        Status::Won(winner) => 2 * u32::from(winner == side),
        _ => 1,
    }
}

fn below(count: usize, rng: &mut ChaCha8Rng) -> usize {
    rng.next_u32() as usize % count
}

#[derive(Default)]
struct Node {
    column: usize,
    visits: f32,
    /// For the side that played `column`.
    wins: f32,
    children: Vec<Node>,
}

impl Node {
    /// One round of plain UCT: down the tree, one new node, and a random game from there.
    fn visit(&mut self, game: &mut Game, rng: &mut ChaCha8Rng) -> Status {
        let discs = game.moves().len();
        let log_visits = self.visits.ln();
        if self.visits > 0.0 && self.children.is_empty() {
            self.children =
                game.legal_columns().map(|column| Node { column, ..Node::default() }).collect();
        }
        let urgency = |node: &Node| match node.visits {
            0.0 => f32::MAX,
            visits => node.wins / visits + (2.0 * log_visits / visits).sqrt(),
        };
        let result = match self.children.iter_mut().max_by(|a, b| urgency(a).total_cmp(&urgency(b)))
        {
            Some(child) => {
                game.play(child.column).expect("children are legal");
                child.visit(game, rng)
            }
            None => {
                while !game.is_over() {
                    let _ = game.play(below(game.rules().columns(), rng));
                }
                game.status()
            }
        };
        while game.moves().len() > discs {
            game.undo();
        }
        self.visits += 1.0;
        self.wins += points(result, Side::after(discs + 1)) as f32 / 2.0;
        result
    }
}
