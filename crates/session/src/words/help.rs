//! The rules, and the names and meanings of the keys.

use connect4_rules::Rules;

use super::grammar::sentence;
use super::voice::Voice;
use crate::view::{Key, KeyHelp};
use crate::{Colour, FrontEnd};

const WINDOW_KEYS: [[&str; 2]; 12] = [
    ["Left, Right, Home, End", "Choose a column"],
    ["Enter, Space", "Drop there"],
    ["U, Ctrl+Z", "Undo, or step back"],
    ["Y, Ctrl+Y, Ctrl+Shift+Z", "Redo, or step forward"],
    ["N, R", "New game, rematch"],
    ["O, P", "Opponent, pause the computer"],
    ["H, A, Z", "Hint, analysis, puzzles"],
    ["L, X, K", "Lessons, puzzles by theme, progress"],
    ["I", "Play a friend by link"],
    ["E", "Set up a position"],
    ["G, Ctrl+C, Ctrl+V", "Saved games, copy, paste"],
    ["M, S", "Mute, settings"],
];
const ONLINE_KEYS: [[&str; 2]; 9] = [
    ["Arrows, Enter", "Choose a column, and drop there"],
    ["U, D", "Ask for your move back, offer a draw"],
    ["Y, N", "Accept an offer, decline or withdraw one"],
    ["X", "Resign"],
    ["C", "Claim the game from someone long gone"],
    ["R, A", "Rematch, review"],
    ["I", "The link"],
    ["G", "Your other games"],
    ["L", "Leave, and keep your seat"],
];
const QUIT_KEY: [&str; 2] = ["Ctrl+Q", "Quit"];

const TERMINAL_KEYS: [[&str; 2]; 16] = [
    ["digits", "drop there; on a wide board, go there"],
    ["← → Home End", "choose a column"],
    ["Enter Space ↓", "drop a disc"],
    ["u y", "undo, redo; in study, step back and forward"],
    ["n r", "new game; rematch, with the sides swapped"],
    ["o p", "choose an opponent; pause the computer"],
    ["h", "hint; again for the move, and again for why"],
    ["a", "analysis and review"],
    ["z x", "puzzles; puzzles by theme"],
    ["l k", "lessons; progress"],
    ["e", "set up a position"],
    ["g", "games: history, save, load, copy"],
    ["q Ctrl-C", "quit"],
    ["", ""],
    ["(x) *x* !x ? +", "last move, winning, threat, look here, best"],
    ["1x * • no", "a move to come, star, dot, the move played"],
];

fn key_help(keys: &str, meaning: &str) -> KeyHelp {
    let keys =
        if cfg!(target_os = "macos") { keys.replace("Ctrl+", "Cmd+") } else { keys.to_owned() };
    KeyHelp { keys, meaning: meaning.to_owned() }
}

/// The rules of the game, in two sentences.
pub(super) fn rules_of_play(rules: Rules) -> String {
    format!(
        "Take turns to drop a disc into a column. The first to line up {} of their own, across, \
         up or diagonally, wins; a full board with no line is a tie.",
        rules.connect()
    )
}

pub(crate) fn paragraphs(voice: &Voice, rules: Rules, front_end: FrontEnd) -> Vec<String> {
    let mut paragraphs = vec![rules_of_play(rules)];
    if front_end.is_graphical() {
        let starter = sentence(voice.colour_name(Colour::Black));
        let press = if front_end == FrontEnd::Page { "Tap or click" } else { "Click" };
        paragraphs
            .push(format!("{starter} starts. {press} anywhere in a column, or use the keys."));
    }
    paragraphs
}

/// The table of keys in the help.
pub(crate) fn all_keys(
    voice: &Voice,
    rules: Rules,
    digits_drop: bool,
    front_end: FrontEnd,
    is_online: bool,
) -> Vec<KeyHelp> {
    let row = |[keys, meaning]: [&str; 2]| key_help(keys, meaning);
    if front_end == FrontEnd::Terminal && !is_online {
        return TERMINAL_KEYS.map(row).into();
    }
    let digits = if digits_drop { "Drop in that column" } else { "Choose that column" };
    let mut rows = vec![key_help(&voice.column_range(rules), digits)];
    let others = if is_online { &ONLINE_KEYS[..] } else { &WINDOW_KEYS[..] };
    rows.extend(others.iter().copied().map(row));
    if front_end == FrontEnd::Window {
        rows.push(row(QUIT_KEY));
    }
    rows
}

/// The keys that drop a disc, in few words.
pub(crate) fn drop_keys(voice: &Voice, rules: Rules, digits_drop: bool) -> Vec<KeyHelp> {
    let digits =
        format!("{}-{}", voice.notation.number(0), voice.notation.number(rules.columns() - 1));
    if digits_drop {
        vec![key_help(&format!("{digits}, ←→ Enter"), "drop")]
    } else {
        vec![key_help(&format!("{digits}, ←→"), "choose"), key_help("Enter", "drop")]
    }
}

/// A terminal is short of room, and shows letters as they are typed.
pub(crate) fn key_name(key: Key, front_end: FrontEnd) -> String {
    let name = match (key, front_end) {
        (Key::Char(letter), FrontEnd::Terminal | FrontEnd::Lines) => return letter.to_string(),
        (Key::Char(letter), FrontEnd::Window | FrontEnd::Page) => {
            return letter.to_uppercase().to_string();
        }
        (Key::Ctrl(letter), _) => return format!("Ctrl+{}", letter.to_uppercase()),
        (Key::CtrlShift(letter), _) => return format!("Ctrl+Shift+{}", letter.to_uppercase()),
        (Key::Up, FrontEnd::Terminal | FrontEnd::Lines) => "↑",
        (Key::Down, FrontEnd::Terminal | FrontEnd::Lines) => "↓",
        (Key::Up, FrontEnd::Window | FrontEnd::Page) => "Up",
        (Key::Down, FrontEnd::Window | FrontEnd::Page) => "Down",
        (Key::Left, _) => "Left",
        (Key::Right, _) => "Right",
        (Key::Home, _) => "Home",
        (Key::End, _) => "End",
        (Key::PageUp, _) => "Page Up",
        (Key::PageDown, _) => "Page Down",
        (Key::Enter, _) => "Enter",
        (Key::Backspace, _) => "Backspace",
        (Key::Escape, _) => "Esc",
        (Key::F1, _) => "F1",
    };
    name.to_owned()
}
