//! A small analysis tool: each move of a game with its score, and any better column.
//!
//! ```sh
//! cargo run --release -p connect4-engine --example annotate -- 4455362
//! cargo run --release -p connect4-engine --example annotate -- "8x5: 4455"
//! ```

use std::error::Error;
use std::time::Duration;

use connect4_engine::{Bounds, Limits, Options, Solver};
use connect4_rules::{Game, Side};

fn main() -> Result<(), Box<dyn Error>> {
    let game: Game = std::env::args().nth(1).ok_or("give a game, such as 4455362")?.parse()?;
    let mut solver = Solver::new(Options::default())?;
    let limits = Limits::default().time(Duration::from_secs(1));

    for (discs, &played) in game.moves().iter().enumerate() {
        let before = game.rewound(discs);
        let columns = solver.analyze_within(&before, &limits)?;
        let score_of = |column: usize| columns[column].and_then(Bounds::exact);

        print!("{:2}. {:6} plays {}: ", discs + 1, Side::after(discs), played + 1);
        let Some(score) = score_of(played) else {
            println!("not proven in time");
            continue;
        };
        print!("{}", score.in_words(&before));
        for column in before.legal_columns_from_centre() {
            if let Some(better) = score_of(column).filter(|it| it.outcome() > score.outcome()) {
                print!("; {} is a {}", column + 1, better.outcome());
                break;
            }
        }
        println!();
    }
    println!("{}{}\n{}", game.to_grid(), game.status(), game.to_fen());
    Ok(())
}
