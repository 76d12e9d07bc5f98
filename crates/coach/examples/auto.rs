//! Measures how well `auto` fits opponents of fixed strength on 7×6.
//!
//! ```sh
//! cargo run --release -p connect4-coach --example auto -- RUNS GAMES FIRST_SEED [OPPONENT]...
//! ```
//!
//! Each run starts from a new fit, and the first move alternates. An opponent is a level,
//! `blocker`, or `mcts-N`: Monte Carlo tree search with N random games a move.

mod yardsticks;

use std::error::Error;
use std::str::FromStr;

use connect4_coach::{EngineContext, Fit};
use connect4_engine::{Level, Options, Outcome};
use connect4_rules::{Game, Rules, Side, Status};
use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{RngCore, SeedableRng};

use yardsticks::{blocker, monte_carlo, points};

/// The games at the start of a run that do not count, while the fit finds its opponent.
const SETTLING_GAMES: usize = 15;
const USUAL_OPPONENTS: [&str; 8] =
    ["beginner", "easy", "medium", "hard", "blocker", "mcts-20", "mcts-200", "mcts-2000"];

/// Who stands in for the person.
#[derive(Clone, Copy)]
enum Player {
    Level(Level),
    Blocker,
    MonteCarlo { random_games: u32 },
}

impl FromStr for Player {
    type Err = Box<dyn Error>;

    fn from_str(name: &str) -> Result<Self, Self::Err> {
        Ok(match name.strip_prefix("mcts-") {
            Some(count) => Self::MonteCarlo { random_games: count.parse()? },
            None if name == "blocker" => Self::Blocker,
            None => Self::Level(name.parse()?),
        })
    }
}

/// How a run went for `auto`.
struct Run {
    /// Over the games that count, with half for a draw.
    percent: f64,
    last_strength: u32,
}

fn play_game(
    engine: &mut EngineContext,
    fit: Fit,
    player: Player,
    auto_side: Side,
    rng: &mut ChaCha8Rng,
) -> Result<Status, Box<dyn Error>> {
    let auto_seed = rng.next_u64();
    let player_seed = rng.next_u64();
    let mut game = Game::new(Rules::CLASSIC);
    while let Some(side) = game.to_move() {
        let column = match player {
            _ if side == auto_side => engine.choose_at(&game, fit.strength, auto_seed)?,
            Player::Level(level) => engine.choose(&game, level, player_seed)?,
            Player::Blocker => blocker(&game, side, rng),
            Player::MonteCarlo { random_games } => {
                monte_carlo(&game, rng, |played| played >= random_games)
            }
        };
        game.play(column)?;
    }
    Ok(game.status())
}

fn play_run(player: Player, games: usize, seed: u64) -> Result<Run, Box<dyn Error>> {
    let mut engine = EngineContext::new(Options::default().threads(1), None);
    let mut rng = ChaCha8Rng::seed_from_u64(seed);
    let mut fit = Fit::default();
    let mut half_points = 0;
    for number in 0..games {
        let auto_side = Side::after(number + seed as usize % 2);
        let status = play_game(&mut engine, fit, player, auto_side, &mut rng)?;
        if number >= SETTLING_GAMES {
            half_points += points(status, auto_side);
        }
        fit = fit.after(match status {
            Status::Won(winner) if winner == auto_side => Outcome::Loss,
            Status::Won(_) => Outcome::Win,
            _ => Outcome::Draw,
        });
    }
    let percent = f64::from(half_points) * 50.0 / (games - SETTLING_GAMES) as f64;
    Ok(Run { percent, last_strength: fit.strength.value() })
}

fn print_runs(opponent: &str, runs: &[Run]) {
    let count = runs.len() as f64;
    let percent = runs.iter().map(|run| run.percent).sum::<f64>() / count;
    let strength = runs.iter().map(|run| f64::from(run.last_strength)).sum::<f64>() / count;
    let even_runs = runs.iter().filter(|run| (40.0..=60.0).contains(&run.percent)).count();
    println!(
        "auto against {opponent}: {percent:.1}% after game {SETTLING_GAMES}, \
         {even_runs} of {count} runs within 40-60%, mean strength at the end {strength:.0}"
    );
}

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let [runs, games, first_seed, opponents @ ..] = &arguments[..] else {
        return Err("usage: auto RUNS GAMES FIRST_SEED [OPPONENT]...".into());
    };
    let runs: u64 = runs.parse()?;
    let games: usize = games.parse()?;
    let first_seed: u64 = first_seed.parse()?;
    if runs == 0 || games <= SETTLING_GAMES {
        return Err(format!("give at least one run of more than {SETTLING_GAMES} games").into());
    }
    let mut opponents: Vec<&str> = opponents.iter().map(String::as_str).collect();
    if opponents.is_empty() {
        opponents.extend(USUAL_OPPONENTS);
    }

    for opponent in opponents {
        let player = opponent.parse()?;
        let results = (first_seed..first_seed + runs).map(|seed| play_run(player, games, seed));
        print_runs(opponent, &results.collect::<Result<Vec<_>, _>>()?);
    }
    Ok(())
}
