//! A position on one line: `7/7/7/7/3o3/3x3 x`.

use connect4_rules::{Game, Rules, Side};

use super::Picture;

/// A game that reaches the position in `fen`: rows from the top between slashes,
/// `x` and `o` for discs, numbers for runs of empty cells, and then the side to move.
pub fn read_fen(fen: &str, connect: usize) -> Result<Game, String> {
    let mut fields = fen.split_whitespace();
    let rows =
        fields.next().unwrap_or_default().split('/').map(read_row).collect::<Result<_, _>>()?;
    let game = Picture { rows, symbols: ['x', 'o'] }.into_game(connect)?;
    let expected = Side::after(game.moves().len());
    if let Some(field) = fields.next()
        && field.parse().ok().and_then(side) != Some(expected)
    {
        let symbol = ['x', 'o'][expected.index()];
        return Err(format!("by the count of discs the side to move is {symbol}, not \"{field}\""));
    }
    // Some programs add move counters, which say nothing new.
    match fields.find(|field| field.parse::<u32>().is_err()) {
        Some(field) => {
            Err(format!("\"{field}\" does not belong in a FEN; end it after the side to move"))
        }
        None => Ok(game),
    }
}

/// Other programs write red and yellow.
fn side(symbol: char) -> Option<Side> {
    match symbol.to_ascii_lowercase() {
        'x' | 'r' => Some(Side::First),
        'o' | 'y' => Some(Side::Second),
        _ => None,
    }
}

fn read_row(mut text: &str) -> Result<Vec<Option<Side>>, String> {
    let mut row = Vec::new();
    while let Some(symbol) = text.chars().next() {
        let (digits, rest) =
            text.split_at(text.find(|c: char| !c.is_ascii_digit()).unwrap_or(text.len()));
        if digits.is_empty() {
            row.push(Some(
                side(symbol).ok_or(format!("{symbol:?} is not x, o or a number of empty cells"))?,
            ));
            text = &text[1..];
        } else {
            let run = digits.parse().ok().filter(|run| (1..=Rules::MAX_SIDE).contains(run));
            row.resize(
                row.len()
                    + run.ok_or(format!("a run of empty cells is 1 to {}", Rules::MAX_SIDE))?,
                None,
            );
            text = rest;
        }
    }
    Ok(row)
}
