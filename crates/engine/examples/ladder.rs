//! Measures the levels against two yardsticks that are not levels themselves.
//!
//! ```text
//! ladder blocker LEVEL GAMES    on 7×6, against one who wins, blocks or drops at random
//! ladder mcts LEVEL GAMES       on 9×7 at 100 ms a move, against Monte Carlo tree search
//! ```

use std::error::Error;
use std::time::{Duration, Instant};

use connect4_engine::{Level, Limits, Opponent, Options};
use connect4_rules::{Game, Rules, Side, Status};
use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{RngCore, SeedableRng};

const MOVE_TIME: Duration = Duration::from_millis(100);

fn below(count: usize, rng: &mut ChaCha8Rng) -> usize {
    rng.next_u32() as usize % count
}

fn blocker(game: &Game, side: Side, rng: &mut ChaCha8Rng) -> usize {
    let columns: Vec<usize> = game.legal_columns().collect();
    let any = columns[below(columns.len(), rng)];
    let win = game.winning_columns(side).next();
    let block = game.winning_columns(!side).next();
    win.or(block).unwrap_or(any)
}

/// Half-points for `side`.
fn points(status: Status, side: Side) -> u32 {
    match status {
        Status::Won(winner) => 2 * u32::from(winner == side),
        _ => 1,
    }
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

fn mcts(game: &Game, _: Side, rng: &mut ChaCha8Rng) -> usize {
    let began = Instant::now();
    let mut root = Node::default();
    let mut game = game.clone();
    while began.elapsed() < MOVE_TIME || root.children.is_empty() {
        root.visit(&mut game, rng);
    }
    root.children.iter().max_by_key(|child| child.visits as u64).map_or(0, |child| child.column)
}

struct Yardstick {
    choose: fn(&Game, Side, &mut ChaCha8Rng) -> usize,
    rules: Rules,
    /// What the level may spend against it.
    limits: Limits,
}

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let [name, level, games] = &arguments[..] else {
        return Err("usage: ladder blocker|mcts LEVEL GAMES".into());
    };
    let level: Level = level.parse()?;
    let games: u64 = games.parse()?;
    let yardstick = match name.as_str() {
        "blocker" => {
            Yardstick { choose: blocker, rules: Rules::CLASSIC, limits: Limits::default() }
        }
        "mcts" => Yardstick {
            choose: mcts,
            rules: "9x7".parse()?,
            limits: Limits::default().time(MOVE_TIME),
        },
        _ => return Err("the yardsticks are blocker and mcts".into()),
    };

    let mut opponent = Opponent::new(Options::default().threads(1));
    let mut results = [0; 3];
    for seed in 0..games {
        let mut game = Game::new(yardstick.rules);
        let mut rng = ChaCha8Rng::seed_from_u64(!seed);
        let our_side = Side::after(seed as usize);
        while let Some(side) = game.to_move() {
            let column = if side == our_side {
                opponent.choose(&game, level, seed, &yardstick.limits)?.column
            } else {
                (yardstick.choose)(&game, side, &mut rng)
            };
            game.play(column)?;
        }
        results[points(game.status(), our_side) as usize] += 1;
    }
    let [losses, draws, wins] = results;
    let percent = f64::from(2 * wins + draws) * 50.0 / games as f64;
    println!("{level} against {name}: {wins} wins, {draws} draws, {losses} losses, {percent:.1}%");
    Ok(())
}
