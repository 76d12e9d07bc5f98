//! Whose turn a text says that it is: "o to move", "Ann's turn", "currentPlayer: 2", or a
//! line with only a disc on it.
//!
//! A word names the side to move if it comes after a *label*, as in "Next: red", or before an
//! *ending*, as in "red to move".

use super::options::{Caption, GridOptions};
use super::symbols::{names, place_in};
use crate::notation::excerpt;
use crate::position::error::PositionFault;

/// The labels, each written without its spaces.
const LABELS: &str = "next upnext nextplayer nextturn nextup nexttoplay nexttomove nextmove turn yourturn \
    whoseturn playerturn currentturn current currentplayer activeplayer player tomove toplay \
    playertomove sidetomove side mover mark";
/// The endings, each written without its spaces and apostrophe: `sturn` is that of "red's turn".
/// More words may follow one that is marked with `*`, as in "red to move and win".
const ENDINGS: &str = "tomove* toplay* togo* istomove* istoplay* sturn* isnext* movesnext* \
    playsnext* goesnext* smove sgo next turn";
/// After one of these words, "red's turn" is no longer about now. The t is that of "isn't".
const DENIALS: &str = "not t isnt wasnt yet longer never was after before until if";

/// The player who is said to be to move, as an index into `symbols`, and the line of the caption
/// that says so. `discs` is how many the board has.
///
/// [`GridOptions::to_move`] overrides the captions. If two captions disagree, neither is believed.
pub(super) fn stated_turn(
    symbols: &[String; 2],
    discs: usize,
    options: &GridOptions,
    captions: &[Caption],
) -> Result<Option<(usize, Option<usize>)>, PositionFault> {
    let by_symbol = |word: &str| {
        let exactly = symbols.iter().position(|symbol| symbol == word);
        exactly.or_else(|| symbols.iter().position(|symbol| names(word, symbol)))
    };
    let player_named =
        |word: &str| by_symbol(word).or(["1", "2"].iter().position(|it| *it == word));
    if let Some(word) = &options.to_move {
        let symbols = symbols.each_ref().map(|symbol| excerpt(symbol));
        let unknown = PositionFault::UnknownMover { found: excerpt(word), symbols };
        return Ok(Some((player_named(word).ok_or(unknown)?, None)));
    }

    let mut turns = Vec::new();
    for Caption { line, text } in captions.iter().chain(&options.captions) {
        // A name may have several words, so "Ann Lee's turn" first becomes ",1's turn".
        let mut text = text.clone();
        for (player, number) in options.players.iter().zip(1..) {
            text = text.replace(&format!("{}'s turn", player.name()), &format!(",{number}'s turn"));
        }
        let named = movers_in(&text, discs).into_iter().filter_map(|word| player_named(&word));
        let alone = by_symbol(text.trim_matches([' ', '\t', ',', ';']));
        turns.extend(named.chain(alone).map(|player| (player, Some(*line))));
    }
    Ok(turns.first().copied().filter(|first| turns.iter().all(|it| it.0 == first.0)))
}

/// Whether `text` has the form of a statement of whose turn it is, whatever the discs.
pub(super) fn may_state_turn(text: &str) -> bool {
    text.trim().chars().count() == 1 || !movers_in(text, usize::MAX).is_empty()
}

/// The words of `text` that stand where the side to move would.
fn movers_in(text: &str, discs: usize) -> Vec<String> {
    let text = text.replace([':', '='], " : ").replace(" is : ", " : ").replace("   ", ";");
    let mut movers = Vec::new();
    // "Player:" is a label only if it stands alone. "Player: o, Computer: x" says who has which
    // discs, and "player: 2; column: 3" is the last move.
    let has_other_fields = text.matches(':').count() > 1;
    // Brackets may end a clause, or stand around the disc as in "Your turn (o)".
    let both_ways = format!("{text};{}", text.replace(['(', ')'], " "));
    for clause in both_ways.split([',', '.', ';', '!', '?', '(', ')', '[', ']', '|', '\t']) {
        let words =
            clause.split([' ', '_', '\'', '’', '"', '*', '#']).filter(|word| !word.is_empty());
        // Longer clauses are prose, and would take long to go through.
        let words: Vec<&str> = words.take(32).collect();
        for (index, word) in words.iter().enumerate().filter(|(_, word)| **word != ":") {
            let [before, after] = [&words[..index], &words[index + 1..]];
            let [before, after] = [before, after].map(|words| words.join(" ").to_lowercase());
            let number = word.parse::<usize>().ok();
            let is_one_field_of_many = has_other_fields && before == "player :";
            let is_labelled = !is_one_field_of_many && follows_label(&before, number, discs);
            let is_mover = is_labelled || has_ending(&before, &after, number);
            movers.extend(is_mover.then(|| (*word).to_owned()));
        }
    }
    movers
}

/// Whether the text `before` a word is a label. `number` is that word's value, if it is a number.
fn follows_label(before: &str, number: Option<usize>, discs: usize) -> bool {
    let (before, is_player) =
        before.strip_suffix(" player").map_or((before, false), |it| (it, true));
    let linked = [" :", " is", " of"].iter().find_map(|link| before.strip_suffix(link));
    let label = linked.unwrap_or(before).rsplit(':').next().unwrap_or_default().replace(' ', "");
    let label = label.trim_start_matches(|character: char| !character.is_alphabetic());
    match (label, number.filter(|_| !is_player)) {
        // "Player: x" states the turn, but "Player x" is only a heading.
        ("player" | "side" | "mark" | "current", _) => linked.is_some(),
        // In "next move: 2", the 2 is a column.
        ("nextmove", Some(_)) => false,
        // "Turn 2" counts the turns. So may "turn: 2", unless the board has more discs than that.
        ("turn", Some(number)) => linked.is_some() && number < discs,
        _ => place_in(LABELS, label).is_some(),
    }
}

/// Whether the text `after` a word is an ending. The text `before` the word can cancel that: "not
/// red's turn" is a denial, and in "Game 2 next" the `number` 2 is no player.
fn has_ending(before: &str, after: &str, number: Option<usize>) -> bool {
    let previous = before.trim_end_matches(" player").rsplit(' ').next().unwrap_or_default();
    let is_now = place_in(DENIALS, previous).is_none() && !after.contains(" was ");
    let is_player = number.is_none() || ["", ":"].contains(&previous) || before.ends_with("player");
    let after = after.replace(' ', "");
    let matches =
        |ending: &str| ending.strip_suffix('*').map_or(after == ending, |it| after.starts_with(it));
    is_now && is_player && ENDINGS.split_ascii_whitespace().any(matches)
}
