//! What one line holds: words, or moves.

use connect4_rules::Game;
use connect4_rules::grid::{could_be_row, is_date_or_time};

use super::comments::without_comment;
use super::error::ImportError;
use super::hints::ImportHints;
use super::joining::turn_number;
use super::json::json_in;
use super::one_line::{Company, read_position};

/// Fewer digits in a row may be the number of a game or a page, as in "Game 123".
const FEWEST_MOVES: usize = 4;

/// Whether `line` has only words, such as a title or a remark. They can be passed over, which a
/// position can't be, even a broken one.
pub(super) fn is_words(line: &str, hints: &ImportHints) -> bool {
    let text = without_comment(line);
    let first = text.split([' ', '\t', ',', ';']).next().unwrap_or_default();
    let has_word = text.split(|it: char| !it.is_alphabetic()).any(|word| word.len() > 1);
    let has_numbers =
        text.split(' ').any(|it| it.contains(char::is_numeric) && !is_date_or_time(it));
    if (has_numbers && !has_word)
        || is_move(first)
        || turn_number(text).is_some()
        || text.starts_with('#')
    {
        return false;
    }
    // A rule under a title, or a spreadsheet's title, has too little to be a row of discs.
    let signs = text.matches(|it: char| !"-=_*~,; \t".contains(it)).count();
    let is_row = signs > 0
        && !text.ends_with(",,")
        && could_be_row(text, hints.size.columns)
        && !text.contains('|');
    !is_row
        && json_in(line, hints).is_none()
        && match read_position(line, 1, Company::Alone, hints) {
            Err(ImportError::NoForm | ImportError::Link | ImportError::Moves(_)) => {
                !holds_moves(text, hints)
            }
            _ => false,
        }
}

/// Whether there is a game anywhere in `text`: a FEN, a run of columns, or several moves in a row.
pub(super) fn holds_moves(text: &str, hints: &ImportHints) -> bool {
    let is_column = |digit: char| {
        digit.to_digit(10).is_some_and(|it| (1..=hints.size.columns).contains(&(it as usize)))
    };
    let mut moves_in_a_row = 0;
    text.split(|it: char| it.is_whitespace() || ",;:=![](\"'?".contains(it)).any(|word| {
        moves_in_a_row = match word.trim_end_matches(['.', ')']) {
            "" => moves_in_a_row,
            // One move after a turn's number is enough.
            _ if turn_number(word).is_some() => FEWEST_MOVES - 1,
            word if is_move(word) => moves_in_a_row + 1,
            word if word.chars().all(is_column) => word.len(),
            _ => 0,
        };
        let is_fen =
            word.matches('/').count() > 2 && word.contains(char::is_numeric) && !word.contains('.');
        moves_in_a_row >= FEWEST_MOVES || is_fen
    })
}

/// Whether `word` is written as one move: `4`, or `d1`.
pub(super) fn is_move(word: &str) -> bool {
    match word.trim_end_matches(['!', '?']).as_bytes() {
        [digit] => digit.is_ascii_digit(),
        [letter, digit] => letter.is_ascii_alphabetic() && digit.is_ascii_digit(),
        _ => false,
    }
}

/// Whether the moves of `game` are each column in turn, as the labels over a grid are.
pub(super) fn is_column_labels(game: &Game) -> bool {
    game.played_moves().iter().copied().eq(0..game.rules().columns())
}
