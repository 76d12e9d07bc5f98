//! Counts how many mistakes get a pattern, in games between the middle levels.
//!
//! ```sh
//! cargo run --release -p connect4-session --example patterns -- 300
//! ```

use std::collections::BTreeMap;
use std::error::Error;

use connect4_engine::{Level, Limits, Options};
use connect4_rules::Game;
use connect4_session::Desk;
use connect4_session::coach::{Judgement, Pattern};

fn main() -> Result<(), Box<dyn Error>> {
    let games: u64 = std::env::args().nth(1).ok_or("give the number of games")?.parse()?;
    let levels = [Level::Easy, Level::Medium, Level::Hard];
    let (mut desk, mut counts) = (Desk::new(Options::default(), None), BTreeMap::new());
    for seed in 0..games {
        let (mut game, players) =
            (Game::default(), [seed, seed / 3].map(|index| levels[index as usize % 3]));
        while let Some(side) = game.to_move() {
            game.play(
                desk.opponent
                    .choose(&game, players[side.index()], seed, &Limits::default())?
                    .column,
            )?;
        }
        for judgement in Judgement::of_every_move(&mut desk, &game, &|| ())? {
            let kind = match judgement
                .lesson
                .filter(|_| judgement.verdict.is_mistake())
                .map(|lesson| lesson.plan.pattern)
            {
                None => continue,
                Some(None) => "no pattern".to_owned(),
                Some(Some(Pattern::NoSafeMoves { is_on_board, .. })) => {
                    format!("NoSafeMoves, threat on the board: {is_on_board}")
                }
                Some(Some(pattern)) => format!("{pattern:?}"),
            };
            *counts.entry(kind).or_insert(0) += 1;
        }
    }
    let total: u32 = counts.values().sum();
    for (kind, count) in counts {
        println!(
            "{:5.1}%  {count:5} of {total}  {kind}",
            100.0 * f64::from(count) / f64::from(total)
        );
    }
    Ok(())
}
