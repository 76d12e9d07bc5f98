//! What lines hold: words, a position each, the moves of one game, or the rows of a grid.

use connect4_rules::Game;
use connect4_rules::grid::{Caption, Grid, could_be_row, has_word, is_date_or_time};

use super::error::ImportError;
use super::grids::read_grid;
use super::hints::{Form, ImportHints};
use super::imported::Imported;
use super::joining::{turn_number, without_comment};
use super::json::json_in;
use super::one_line::{is_too_long, read_moves, read_position};

/// Fewer digits in a row may be the number of a game or a page, as in "Game 123".
const FEWEST_MOVES: usize = 4;

/// Whether `line` has only words, such as a title or a remark. They can be passed over, which a
/// position can't be, even a broken one.
pub(super) fn is_words(line: &str, hints: &ImportHints) -> bool {
    use ImportError::{Link, Moves, NoForm};
    let text = without_comment(line);
    let is_number = |word: &str| word.contains(char::is_numeric) && !is_date_or_time(word);
    let has_only_numbers = !has_word(text) && text.split(' ').any(is_number);
    let is_rule = text.chars().all(|it| "-=_*~,; \t".contains(it));
    let is_turn = starts_with_move(text) || turn_number(text).is_some();
    let is_broken = has_only_numbers || is_turn || text.starts_with('#');
    !is_broken
        && matches!(read_position(line, true, hints), Err(NoForm | Link | Moves(_)))
        && !(holds_moves(text, hints) || has_labelled_moves(text, hints))
        && json_in(line, hints).is_none()
        && (is_rule || !could_be_row(text, hints.size.columns))
}

/// Whether `text` ends in a label and moves, as "Ann: 445" does.
fn has_labelled_moves(text: &str, hints: &ImportHints) -> bool {
    let moves = text.rsplit_once(": ").filter(|(_, moves)| moves.contains(char::is_numeric));
    moves.is_some_and(|(_, moves)| read_moves(moves, hints).is_ok())
}

/// Whether there is a game anywhere in `line`: a FEN, a run of columns, or several moves in a row.
pub(super) fn holds_moves(line: &str, hints: &ImportHints) -> bool {
    let is_column = |it: u8| it > b'0' && usize::from(it - b'0') <= hints.size.columns.min(9);
    let mut moves_in_a_row = 0;
    let is_gap = |it: char| it.is_whitespace() || ",;:=![](\"'?".contains(it);
    without_comment(line).split(is_gap).any(|word| {
        moves_in_a_row = match word.trim_end_matches(['.', ')']) {
            "" => moves_in_a_row,
            // One move after a turn's number is enough.
            _ if turn_number(word).is_some() => FEWEST_MOVES - 1,
            word if starts_with_move(word) => moves_in_a_row + 1,
            word if word.bytes().all(is_column) => word.len(),
            _ => 0,
        };
        let is_fen = word.matches('/').count() > 2 && word.contains('x') && !word.contains('.');
        moves_in_a_row >= FEWEST_MOVES || is_fen
    })
}

/// Whether the first word of `text` is one move: `4`, or `d1`.
fn starts_with_move(text: &str) -> bool {
    let word = text.split([' ', '\t', ',', ';', '!', '?']).next().unwrap_or_default();
    matches!(word.as_bytes(), [b'0'..=b'9'] | [b'a'..=b'z' | b'A'..=b'Z', b'0'..=b'9'])
}

/// Whether the moves of `game` are the first columns in turn, as the labels over a grid are.
pub(super) fn is_column_labels(game: &Game) -> bool {
    let moves = game.played_moves();
    moves.len() >= FEWEST_MOVES && moves.iter().copied().eq(0..moves.len())
}

/// Whether `line` can't be part of a grid, and has to be read on its own.
pub(super) fn stands_alone(line: &str, hints: &ImportHints) -> bool {
    is_too_long(line) || json_in(line, hints).is_some()
}

/// Whether `line` is a position apart from the grids `near` it. Moves that reach one are its caption.
pub(super) fn is_own_position(line: &str, near: &[Grid], hints: &ImportHints) -> bool {
    let is_new = |game: &Game| {
        let is_same = |grid| read_grid(grid, hints).is_ok_and(|it| it.game().key() == game.key());
        !is_column_labels(game) && !near.iter().any(is_same)
    };
    let is_broken = || turn_number(line).is_some() || has_labelled_moves(line, hints);
    let is_game = || read_position(line, false, hints).map_or(is_broken(), |it| is_new(it.game()));
    let may_be_game = holds_moves(line, hints) || line.contains('?');
    stands_alone(line, hints) || (may_be_game && is_game())
}

/// Keeps those of `grids` that are meant as such. Lines of moves, whole boards under each other
/// and rules look like rows too. They are among `lines`, of which the first has this number.
pub(super) fn keep_grids(
    grids: &mut Vec<Grid>,
    lines: &[String],
    first: usize,
    hints: &ImportHints,
) {
    let [rows, columns] = hints.rows_and_columns();
    // Games that also make a whole legal board when they stand under each other are no accident.
    let has_size = |it: &Grid| [[rows, columns], [columns, rows]].map(Some).contains(&it.size);
    let is_sure = |it: &Grid| it.is_framed || (has_size(it) && read_grid(it, hints).is_ok());
    grids.retain(|grid| {
        let are_boards = grid.cells().count() / grid.lines.len() + 1 >= hints.area() && rows > 1;
        let are_columns = grid.cells().all(|it| it.parse::<u32>().is_ok_and(|number| number > 0));
        let are_rules = grid.cells().all(|cell| "-=_*~#".contains(cell));
        hints.form.is_some() || !(are_boards || are_columns || are_rules) || is_sure(grid)
    });
    // Beside one grid, whatever looks like another is read as one, and not passed over.
    let are_games = |grid: &Grid| {
        let sample = grid.lines.iter().take(12).map(|line| &lines[line - first]);
        let games = sample.clone().filter(|text| read_position(text, false, hints).is_ok());
        grid.cells().next() != Some("") && 2 * games.count() >= sample.len() && !is_sure(grid)
    };
    if hints.form.is_none() && grids.iter().all(are_games) {
        grids.clear();
    }
}

/// The game that `lines` make together, if they are one. A move or a turn on each line is one
/// game, and so is a list that goes on after a comma. Lines that could as well be a game each are
/// refused.
pub(super) fn as_one_game(
    lines: &[&Caption],
    hints: &ImportHints,
) -> Result<Option<Imported>, ImportError> {
    let texts: Vec<&str> = lines.iter().map(|line| without_comment(&line.text)).collect();
    let read = |count: usize| read_moves(&texts[..count].join(" "), hints);
    let is_turn = |it: &str| it.len() == 1 || it.rsplit(": ").take(1).any(starts_with_move);
    let first = texts.first().and_then(|text| read_moves(text, hints).ok());
    let is_short = first.as_ref().is_some_and(|first| first.game().moves().len() <= 2);
    let is_by_turn = is_short && texts.iter().all(|it| is_turn(it) && !it.contains(" -"));
    let goes_on = first.is_some() && texts[0].ends_with(',');
    let is_one_game = is_by_turn || goes_on || hints.form == Some(Form::Moves);
    match read(lines.len()) {
        _ if lines.len() < 2 => Ok(None),
        Ok(_) if !is_one_game && texts.iter().all(|text| read_moves(text, hints).is_ok()) => {
            Err(ImportError::OneGameOrTwo([lines[0].line, lines[1].line]))
        }
        Err(error) if is_one_game => {
            let good = Vec::from_iter(1..lines.len()).partition_point(|&count| read(count).is_ok());
            Err(error.at_line(lines[good].line))
        }
        game => Ok(game.ok()),
    }
}
