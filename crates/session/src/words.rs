//! What every front end says, so that they all say the same.

use connect4_engine::{Bounds, Outcome};
use connect4_rules::{Game, Notation, Player, Rules, Side, Status};
use unicode_width::UnicodeWidthStr;

/// "Player 1's turn", "Player 2 wins!" or "Tied game!", with `players` in the
/// order in which they move.
pub fn status(game: &Game, players: [&Player; 2]) -> String {
    match game.status() {
        Status::Playing(side) => format!("{}'s turn", players[side.index()]),
        Status::Won(side) => format!("{} wins!", players[side.index()]),
        Status::Tied => "Tied game!".to_owned(),
    }
}

/// The colour of a side's discs.
pub fn colour(side: Side) -> &'static str {
    ["black", "red"][side.index()]
}

/// The rules of the game, in two sentences.
pub fn rules(rules: Rules) -> String {
    format!(
        "Take turns to drop a disc into a column. The first to line up {} of their own, across, \
         up or diagonally, wins; a full board with no line is a tie.",
        rules.connect()
    )
}

/// The column numbers that exist, as in "1 to 7".
pub fn column_range(rules: Rules, notation: Notation) -> String {
    format!("{} to {}", notation.number(0), notation.number(rules.columns() - 1))
}

/// `text` with a capital first letter, to stand as a sentence of its own.
pub fn sentence(text: impl ToString) -> String {
    let mut text = text.to_string();
    if let Some(first) = text.get_mut(..1) {
        first.make_ascii_uppercase();
    }
    text
}

/// What is proven of a column, as two short lines: "wins" over "in 5".
pub fn bounds_label(bounds: Bounds, game: &Game) -> [String; 2] {
    let verb = match bounds.outcome() {
        Some(Outcome::Win) => "wins",
        Some(Outcome::Draw) => "draw",
        Some(Outcome::Loss) => "loses",
        None => "?",
    };
    let drops = bounds.exact().and_then(|score| score.winner_drops(game));
    [verb.to_owned(), drops.map(|drops| format!("in {drops}")).unwrap_or_default()]
}

/// "1 move" or "2 moves"
pub fn count(number: usize, thing: &str) -> String {
    format!("{number} {thing}{}", if number == 1 { "" } else { "s" })
}

/// `text` in lines of at most `width` terminal cells, broken at spaces where it can be.
pub fn wrap(text: &str, width: usize) -> Vec<String> {
    let mut lines = vec![String::new()];
    for word in text.split(' ') {
        for (index, letter) in word.chars().enumerate() {
            let line = lines.last_mut().expect("there is always a line");
            let (gap, needed) = if index == 0 {
                (" ", 1 + word.width())
            } else {
                ("", crate::text::symbol_width(letter))
            };
            match (line.is_empty(), line.width() + needed <= width) {
                (true, _) => line.push(letter),
                (false, true) => line.extend(gap.chars().chain([letter])),
                (false, false) => lines.push(letter.into()),
            }
        }
    }
    lines
}
