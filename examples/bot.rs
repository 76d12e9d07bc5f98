//! A small bot that speaks just enough UGI for the arena. Copy it to start your own.
//!
//! ```sh
//! cargo build --release --example bot
//! connect4 arena ugi:target/release/examples/bot easy --openings 2
//! ```

use std::error::Error;
use std::io;

use connect4_rules::{Game, Notation, Rules, Status};

const DEPTH: u32 = 4;

/// How good `column` is for the side to move, looking `depth` discs ahead: above 0
/// if it wins by then, and the sooner the higher.
fn value(game: &Game, column: usize, depth: u32) -> i32 {
    let game = game.after(column).expect("only legal columns are tried");
    match game.status() {
        Status::Won(_) => depth as i32,
        Status::Playing(_) if depth > 1 => {
            -game.legal_columns().map(|reply| value(&game, reply, depth - 1)).max().unwrap_or(0)
        }
        _ => 0,
    }
}

/// The best column, and of equals the one nearest the centre.
fn choose(game: &Game) -> Option<usize> {
    game.legal_columns_from_centre().min_by_key(|&column| -value(game, column, DEPTH))
}

fn main() -> Result<(), Box<dyn Error>> {
    let mut rows = Rules::CLASSIC.rows();
    let mut columns = Rules::CLASSIC.columns();
    let mut connect = Rules::CLASSIC.connect();
    let mut game = Game::default();
    for line in io::stdin().lines() {
        match line?.split_whitespace().collect::<Vec<_>>()[..] {
            ["ugi"] => println!("id name Example bot\nugiok"),
            ["isready"] => println!("readyok"),
            ["setoption", "name", "rows", "value", number] => rows = number.parse()?,
            ["setoption", "name", "columns", "value", number] => columns = number.parse()?,
            ["setoption", "name", "connect", "value", number] => connect = number.parse()?,
            ["position", "startpos", ref rest @ ..] => {
                let moves = rest.strip_prefix(&["moves"]).unwrap_or_default().join(" ");
                game = Notation::ONE_BASED.parse(Rules::new(rows, columns, connect)?, &moves)?;
            }
            ["go", ..] => println!("bestmove {}", choose(&game).ok_or("the game is over")? + 1),
            ["quit"] => break,
            _ => {}
        }
    }
    Ok(())
}
