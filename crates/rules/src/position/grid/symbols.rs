//! What symbols usually stand for. Gravity and the counts have the last word.

use crate::Player;

/// These are all the same empty cell, even in one grid.
const BLANKS: [&str; 5] = ["", ".", "_", "·", "__"];
const USUALLY_EMPTY: [&str; 16] = [
    "0",
    "-",
    "b",
    "e",
    "⚪",
    "⬜",
    "○",
    "◯",
    "□",
    "*",
    "empty",
    "blank",
    "none",
    "null",
    "nan",
    ":white_circle:",
];
/// Of two of these, the earlier usually starts.
const USUALLY_FIRST: [&str; 8] = ["x", "0", "1", "p1", "black", "⚫", "●", ":black_circle:"];
const USUALLY_SECOND: [&str; 6] = ["o", "2", "-1", "p2", "○", "⚪"];
/// Each colour's name, and the signs that stand for it.
const COLOURS: [(&str, &str); 5] = [
    ("red", "r🔴🟥❤"),
    ("yellow", "y🟡🟨💛"),
    ("blue", "b🔵🟦💙"),
    ("black", "b⚫⬛●"),
    ("white", "w⚪⬜○"),
];

/// `cell` without its quotes and marks, with a number in its plainest form.
pub(super) fn plain(cell: &str) -> &str {
    if cell.len() == 1 {
        return cell.trim();
    }
    let cell = cell.trim();
    let unquoted = cell.trim_matches(['\'', '"']).trim();
    let cell = if cell.chars().count() > 1 { unquoted } else { cell };
    let unmarked = cell.trim_matches(['_', '*', '(', ')', '[', ']', ' ']);
    let cell = if unmarked.is_empty() { cell } else { unmarked };
    match whole_number(cell) {
        Some(0) => "0",
        Some(_) => cell.split(['.', 'e']).next().unwrap_or(cell).trim_start_matches(['+', '0']),
        None => cell,
    }
}

/// The value of `2`, `+2`, `2.`, `2.0` or `2.0e+00`.
pub(super) fn whole_number(text: &str) -> Option<i64> {
    let text = text.strip_suffix("e+00").unwrap_or(text);
    let (whole, fraction) = text.split_once('.').unwrap_or((text, ""));
    if fraction.bytes().all(|digit| digit == b'0') { whole.parse().ok() } else { None }
}

pub(super) fn is_blank(symbol: &str) -> bool {
    BLANKS.contains(&symbol) || symbol.chars().all(|character| character == '_')
}

pub(super) fn is_usually_empty(symbol: &str) -> bool {
    is_blank(symbol) || USUALLY_EMPTY.contains(&symbol.to_lowercase().as_str())
}

/// Whether `text` could be one cell, and is not a word of a sentence.
pub(super) fn could_be_cell(text: &str) -> bool {
    if plain(text).chars().nth(1).is_none() {
        return true;
    }
    let symbol = plain(text).to_lowercase();
    let is_listed = |list: &[&str]| list.contains(&symbol.as_str());
    whole_number(&symbol).is_some_and(|number| (-9..=99).contains(&number))
        || is_shortcode(&symbol)
        || is_usually_empty(&symbol)
        || is_listed(&USUALLY_FIRST)
        || is_listed(&USUALLY_SECOND)
        || COLOURS.iter().any(|(name, _)| *name == symbol)
}

/// Whether `text` is an emoji as chat programs name it: `:red_circle:`, `<:disc:123>`, or
/// `<a:disc:123>` if it is animated.
pub(super) fn is_shortcode(text: &str) -> bool {
    let custom = text.strip_prefix('<').and_then(|rest| rest.strip_suffix('>'));
    let is_around_name = |character: char| character == 'a' || character.is_ascii_digit();
    let text = custom.map_or(text, |custom| custom.trim_matches(is_around_name));
    let Some(name) = text.strip_prefix(':').and_then(|rest| rest.strip_suffix(':')) else {
        return false;
    };
    name.starts_with(|first: char| first.is_ascii_alphanumeric())
        && name.chars().all(|character| character.is_ascii_alphanumeric() || character == '_')
}

/// Whether custom makes `symbol` a disc. Black is one too, but also a hole on a dark screen.
pub(super) fn is_always_disc(symbol: &str, players: &[Player; 2]) -> bool {
    precedence(symbol, players) != Precedence::Unknown && !has_colour(symbol, "black")
}

/// The index of the red one of two `symbols`, if they tell. Yellow plays against red.
pub(super) fn red_player(symbols: &[String; 2]) -> Option<usize> {
    let with_colour = |colour| symbols.iter().position(|symbol| has_colour(symbol, colour));
    with_colour("red").or(with_colour("yellow").map(|yellow| 1 - yellow))
}

fn has_colour(symbol: &str, colour: &str) -> bool {
    let symbol = symbol.to_lowercase();
    let Some((name, signs)) = COLOURS.iter().find(|(name, _)| *name == colour) else {
        return false;
    };
    let is_sign = symbol.parse().is_ok_and(|sign: char| signs.contains(sign));
    is_sign || symbol.split([':', '_']).any(|word| word == *name)
}

/// Whether `word` names the discs with this `symbol`: by that, or by their colour.
pub(super) fn names(word: &str, symbol: &str) -> bool {
    let word = word.to_lowercase();
    word == symbol.to_lowercase() || has_colour(symbol, &word)
}

/// How likely a symbol is to be player 1's. The lesser is the more likely.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Precedence {
    PlayerOnes,
    UsuallyFirst(usize),
    Red,
    Unknown,
    UsuallySecond,
    PlayerTwos,
}

pub(super) fn precedence(symbol: &str, players: &[Player; 2]) -> Precedence {
    let [one, two] = players.each_ref().map(|player| player.symbol().to_string());
    let lower = symbol.to_lowercase();
    if symbol == one || (symbol != two && lower == one.to_lowercase()) {
        Precedence::PlayerOnes
    } else if lower == two.to_lowercase() {
        Precedence::PlayerTwos
    } else if let Some(place) = USUALLY_FIRST.iter().position(|first| *first == lower) {
        Precedence::UsuallyFirst(place)
    } else if has_colour(symbol, "red") {
        Precedence::Red
    } else if USUALLY_SECOND.contains(&lower.as_str()) || has_colour(symbol, "yellow") {
        Precedence::UsuallySecond
    } else {
        Precedence::Unknown
    }
}
