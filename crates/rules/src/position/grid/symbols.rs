//! What symbols usually stand for. These customs only decide which reading of a grid is tried
//! first: a reading must still obey gravity, and give each side a possible number of discs.

use crate::Player;

const USUALLY_EMPTY: &str = "0 - b e ⚪ ⬜ ○ ◯ □ * empty blank none null nan :white_circle:";
/// The usual symbols of player 1. If a grid has two of them, the earlier here is player 1's. A red
/// disc is player 1's only against a symbol that is not here.
const USUALLY_FIRST: &str = "x 0 1 p1 black ⚫ ● :black_circle:";
const USUALLY_SECOND: &str = "o 2 -1 p2 ○ ⚪";
const NUMBERS: &str = "zero one two three four five six seven eight nine";
/// Each colour's name, and the signs that stand for it.
const COLOURS: [(&str, &str); 5] = [
    ("red", "r🔴🟥❤"),
    ("yellow", "y🟡🟨💛"),
    ("blue", "b🔵🟦💙"),
    ("black", "b⚫⬛●"),
    ("white", "w⚪⬜○"),
];

/// The index of `symbol` among the words of `list`, in any letter case.
pub(super) fn place_in(list: &str, symbol: &str) -> Option<usize> {
    list.split_ascii_whitespace().position(|listed| listed.eq_ignore_ascii_case(symbol))
}

/// `cell` in its plainest form. `**x**`, which marks the last move, becomes `x`, and `+2.0`
/// becomes `2`.
pub(super) fn plain(cell: &str) -> &str {
    let cell = cell.trim();
    let unmarked = |mark| cell.strip_prefix(mark)?.strip_suffix(mark).filter(|it| is_single(it));
    let cell =
        ["**", "*", "_"].into_iter().filter_map(unmarked).find(|it| !it.is_empty()).unwrap_or(cell);
    let digits = cell.split(['.', ',', 'e']).next().unwrap_or(cell).trim_start_matches(['+', '0']);
    whole_number(cell).map_or(cell, |number| if number == 0 { "0" } else { digits })
}

fn is_single(text: &str) -> bool {
    text.chars().nth(1).is_none()
}

/// The value of `2`, `+2`, `2.`, `2.0` or `2.0e+00`. A run of cells such as `0012` has none.
fn whole_number(text: &str) -> Option<i64> {
    let text = text.strip_suffix("e+00").unwrap_or(text);
    let (whole, fraction) = text.split_once(['.', ',']).unwrap_or((text, ""));
    whole.parse().ok().filter(|_| whole.len() < 3 && fraction.bytes().all(|digit| digit == b'0'))
}

/// The different symbols among `cells`, in the order met. It stops at 16, which is enough to show
/// that there are too many.
pub(super) fn different<'a>(cells: impl Iterator<Item = &'a str>) -> Vec<&'a str> {
    cells.fold(Vec::new(), |mut found, cell| {
        found.extend(Some(cell).filter(|cell| found.len() < 16 && !found.contains(cell)));
        found
    })
}

/// Whether `symbol` is a blank or stands in for one. A grid may mix these, and all are empty cells.
pub(super) fn is_blank(symbol: &str) -> bool {
    matches!(symbol, "" | "." | "·" | "_" | "__" | "___")
}

pub(super) fn is_usually_empty(symbol: &str) -> bool {
    is_blank(symbol) || place_in(USUALLY_EMPTY, symbol).is_some()
}

/// Whether `text` has only what frames are drawn with.
pub(super) fn is_ornament(text: &str) -> bool {
    let is_ornamental = |it| "-=+_~:|/\\¯‾ #*v^▼▲↓↑🔽⬇🟦".contains(it) || ('─'..='▟').contains(&it);
    text.chars().all(is_ornamental) || text == ":blue_square:"
}

/// Whether `text` could be one cell or a row's label, and is not a word of a sentence.
pub(super) fn could_be_cell(text: &str) -> bool {
    let cell = plain(text);
    let lists = [USUALLY_EMPTY, USUALLY_FIRST, USUALLY_SECOND, "red yellow blue white __ ___"];
    let is_listed = || lists.iter().any(|list| place_in(list, cell).is_some());
    let is_number = || whole_number(cell.trim_end_matches(':')).is_some();
    is_single(cell) || is_number() || is_shortcode(cell) || is_listed()
}

/// Whether `text` is an emoji as chat programs name it: `:red_circle:`, `<:disc:123>`, or
/// `<a:disc:123>` if it is animated.
pub(super) fn is_shortcode(text: &str) -> bool {
    let custom = text.strip_prefix('<').and_then(|rest| rest.strip_suffix('>'));
    let is_around_name = |it: char| it == 'a' || it.is_ascii_digit();
    let text = custom.map_or(text, |custom| custom.trim_matches(is_around_name));
    let name = text.strip_prefix(':').and_then(|rest| rest.strip_suffix(':')).unwrap_or_default();
    name.starts_with(char::is_alphanumeric)
        && !name.contains(|it| it != '_' && !char::is_alphanumeric(it))
}

/// The place that a label such as `3`, `3:`, `c` or `:three:` gives, from 1.
pub(super) fn label_value(text: &str) -> Option<i64> {
    let label = text.trim_matches([':', '*']);
    match label.parse::<char>().map(|it| it.to_ascii_lowercase()) {
        Ok(letter @ 'a'..='z') => Some(letter as i64 - 'a' as i64 + 1),
        Ok(boxed_letter @ '🇦'..='🇿') => Some(boxed_letter as i64 - '🇦' as i64 + 1),
        _ if is_shortcode(text) => Some(place_in(NUMBERS, label)? as i64),
        _ => whole_number(label).filter(|&number| number >= 0),
    }
}

/// Whether `labels` count up from 0, 1 or a. Past 9, the last digit alone will do.
pub(super) fn counts_up(labels: &[&str]) -> bool {
    let is_expected = |(it, at): (&&str, i64)| [at, at % 10].map(Some).contains(&label_value(it));
    !labels.is_empty() && [0, 1].iter().any(|&first| labels.iter().zip(first..).all(is_expected))
}

fn has_colour(symbol: &str, colour: &str) -> bool {
    let symbol = symbol.to_lowercase();
    let Some((name, signs)) = COLOURS.iter().find(|it| it.0 == colour) else { return false };
    symbol.parse().is_ok_and(|it: char| signs.contains(it))
        || symbol.split([':', '_']).any(|it| it == *name)
}

/// Whether `word` names the discs with this `symbol`: by that, or by their colour.
pub(super) fn names(word: &str, symbol: &str) -> bool {
    word.to_lowercase() == symbol.to_lowercase() || has_colour(symbol, &word.to_lowercase())
}

/// The index of the red one of two `symbols`, if they tell. Yellow plays against red.
pub(super) fn red_player(symbols: &[String; 2]) -> Option<usize> {
    let with_colour = |colour| symbols.iter().position(|symbol| has_colour(symbol, colour));
    with_colour("red").or(with_colour("yellow").map(|yellow| 1 - yellow))
}

/// Whose disc `symbol` usually is: below 0 for player 1, above 0 for player 2, and 0 if there is no
/// custom. Of two symbols, the one with the lower number goes to player 1.
fn leaning(symbol: &str, players: &[Player; 2]) -> isize {
    let [one, two] = players.each_ref().map(|player| player.symbol().to_string());
    let is_ones = symbol == one || (symbol != two && symbol.to_lowercase() == one.to_lowercase());
    let is_second = place_in(USUALLY_SECOND, symbol).is_some() || has_colour(symbol, "yellow");
    match place_in(USUALLY_FIRST, symbol) {
        _ if is_ones => -20,
        _ if symbol.to_lowercase() == two.to_lowercase() => 2,
        Some(place) => place as isize - 10,
        None if has_colour(symbol, "red") => -1,
        None => isize::from(is_second),
    }
}

/// Whether `symbol` is by custom a disc, and never an empty cell. A black circle does not count,
/// because on a dark screen it is often an empty cell.
pub(super) fn is_always_disc(symbol: &str, players: &[Player; 2]) -> bool {
    leaning(symbol, players) != 0 && !has_colour(symbol, "black")
}

/// The symbols that may be the empty cell, the likeliest first. `None` stands for a full board,
/// which has none. `census` is the grid's symbols, the commonest first.
pub(super) fn empty_candidates<'a>(
    census: &[&'a str],
    players: &[Player; 2],
) -> Vec<Option<&'a str>> {
    if let Some(blank) = census.iter().find(|symbol| symbol.is_empty()) {
        return vec![Some(blank)];
    }
    let (usual, mut others) = census.iter().partition::<Vec<&str>, _>(|it| is_usually_empty(it));
    // A row of x with one o is a wrong count, and not one disc among empty cells.
    others.retain(|symbol| census.len() > 2 || !is_always_disc(symbol, players));
    let full_board = (census.len() == 2).then_some(None);
    usual.into_iter().map(Some).chain(full_board).chain(others.into_iter().map(Some)).collect()
}

/// The symbols of player 1 and player 2. `discs` has those that are on the board, and a player with
/// no disc there keeps the symbol in `players`.
pub(super) fn player_symbols(discs: &[&str], players: &[Player; 2]) -> [String; 2] {
    let [one, two] = players.each_ref().map(|player| player.symbol().to_string());
    let rank = |symbol| (leaning(symbol, players), symbol);
    match *discs {
        [second, first] if rank(first) < rank(second) => [first.to_owned(), second.to_owned()],
        [first, second] => [first.to_owned(), second.to_owned()],
        [only] if leaning(only, players) > 0 => [one, only.to_owned()],
        [only] => [only.to_owned(), two],
        _ => [one, two],
    }
}
