//! Measures the levels against two yardsticks that are not levels themselves.
//!
//! ```text
//! ladder blocker LEVEL GAMES    on 7×6, against one who wins, blocks or drops at random
//! ladder mcts LEVEL GAMES       on 9×7 at 100 ms a move, against Monte Carlo tree search
//! ```

mod yardsticks;

use std::error::Error;
use std::time::{Duration, Instant};

use connect4_engine::{Level, Limits, Opponent, Options};
use connect4_rules::{Game, Rules, Side};
use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::SeedableRng;

use yardsticks::{blocker, monte_carlo, points};

const MOVE_TIME: Duration = Duration::from_millis(100);

fn mcts(game: &Game, _: Side, rng: &mut ChaCha8Rng) -> usize {
    let began = Instant::now();
    monte_carlo(game, rng, |_| began.elapsed() >= MOVE_TIME)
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
