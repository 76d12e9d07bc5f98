//! Counts how many mistakes get a pattern, in games between the middle levels.
//!
//! ```sh
//! cargo run --release -p connect4-coach --example patterns -- 300
//! ```

use std::collections::BTreeMap;
use std::error::Error;

use connect4_coach::{EngineContext, Pattern, judge_every_move};
use connect4_engine::{Level, Options};
use connect4_rules::Rules;

const LEVELS: [Level; 3] = [Level::Easy, Level::Medium, Level::Hard];

fn name(pattern: Option<Pattern>) -> String {
    match pattern {
        None => "no pattern".to_owned(),
        Some(Pattern::NoSafeMoves { is_on_board, .. }) => {
            format!("NoSafeMoves, threat on the board: {is_on_board}")
        }
        Some(pattern) => format!("{pattern:?}"),
    }
}

fn main() -> Result<(), Box<dyn Error>> {
    let games: usize = std::env::args().nth(1).ok_or("give the number of games")?.parse()?;
    let mut engine = EngineContext::new(Options::default(), None);
    let mut counts = BTreeMap::new();
    for number in 0..games {
        let levels = [LEVELS[number % 3], LEVELS[number / 3 % 3]];
        let game = engine.play_game(Rules::CLASSIC, levels, number as u64)?;
        for judgement in judge_every_move(&mut engine, &game, &mut || ())? {
            if judgement.verdict.is_mistake()
                && let Some(explanation) = judgement.explanation
            {
                *counts.entry(name(explanation.win.pattern)).or_insert(0) += 1;
            }
        }
    }
    let total: u32 = counts.values().sum();
    for (name, count) in counts {
        let percent = 100.0 * f64::from(count) / f64::from(total);
        println!("{percent:5.1}%  {count:5} of {total}  {name}");
    }
    Ok(())
}
