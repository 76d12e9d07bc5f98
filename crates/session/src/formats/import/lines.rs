//! What lines hold: words, a position each, the moves of one game, or the rows of a grid.

use connect4_rules::Game;
use connect4_rules::grid::{Caption, Grid, could_be_row, has_word, is_date_or_time};

use super::error::ImportError;
use super::grids::read_grid;
use super::hints::{Form, ImportHints};
use super::imported::Imported;
use super::joining::{turn_number, without_comment};
use super::json::json_in;
use super::one_line::{read_moves, read_position};

/// Fewer digits in a row may be the number of a game or a page, as in "Game 123".
const FEWEST_MOVES: usize = 4;

/// Whether `line` has only words, such as a title or a remark. They can be passed over, which a
/// position can't be, even a broken one.
pub(super) fn is_words(line: &str, hints: &ImportHints) -> bool {
    use ImportError::{Link, Moves, NoForm};
    let text = without_comment(line);
    let is_number = |word: &str| word.contains(char::is_numeric) && !is_date_or_time(word);
    let has_only_numbers = !has_word(text) && text.split(' ').any(is_number);
    let is_row =
        || text.contains(|it| !"-=_*~,; \t".contains(it)) && could_be_row(text, hints.size.columns);
    !(has_only_numbers
        || starts_with_move(text)
        || turn_number(text).is_some()
        || text.starts_with('#'))
        && !has_labelled_moves(text, hints)
        && matches!(read_position(line, true, hints), Err(NoForm | Link | Moves(_)))
        && !(holds_moves(text, hints) || json_in(line, hints).is_some() || is_row())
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
    without_comment(line).split(|it: char| it.is_whitespace() || ",;:=![](\"'?".contains(it)).any(
        |word| {
            moves_in_a_row = match word.trim_end_matches(['.', ')']) {
                "" => moves_in_a_row,
                // One move after a turn's number is enough.
                _ if turn_number(word).is_some() => FEWEST_MOVES - 1,
                word if starts_with_move(word) => moves_in_a_row + 1,
                word if word.bytes().all(is_column) => word.len(),
                _ => 0,
            };
            let is_fen =
                word.matches('/').count() > 2 && word.contains(['x', 'o']) && !word.contains('.');
            moves_in_a_row >= FEWEST_MOVES || is_fen
        },
    )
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

/// Whether `line` is a position apart from the grids `near` it. Moves that reach one are its caption.
pub(super) fn is_own_position(line: &str, near: &[Grid], hints: &ImportHints) -> bool {
    let is_new = |game: &Game| {
        let is_same = |grid| read_grid(grid, hints).is_ok_and(|it| it.game().key() == game.key());
        !is_column_labels(game) && !near.iter().any(is_same)
    };
    let is_game = || {
        read_position(line, false, hints)
            .map_or(turn_number(line).is_some() || has_labelled_moves(line, hints), |it| {
                is_new(it.game())
            })
    };
    json_in(line, hints).is_some()
        || ((holds_moves(line, hints) || line.contains('?')) && is_game())
}

/// Whether `grid` is one. Lines of moves, whole boards under each other and rules look like rows
/// too. It is among `lines`, of which the first has this number.
pub(super) fn is_meant_as_grid(
    grid: &Grid,
    lines: &[String],
    first: usize,
    hints: &ImportHints,
) -> bool {
    let [rows, columns] = hints.rows_and_columns();
    let are_boards = grid.cells().count() / grid.lines.len() + 1 >= hints.area() && rows > 1;
    let are_columns = grid.cells().all(|cell| cell.parse::<u32>().is_ok_and(|number| number > 0));
    let are_rules = grid.cells().all(|cell| "-=_*~#".contains(cell));
    let sample = &grid.lines[..grid.lines.len().min(12)];
    let games =
        || sample.iter().filter(|&it| read_position(&lines[it - first], false, hints).is_ok());
    // Games that also make a whole legal board when they stand under each other are no accident.
    let is_whole_board = || {
        [Some([rows, columns]), Some([columns, rows])].contains(&grid.size)
            && read_grid(grid, hints).is_ok()
    };
    let starts_blank = grid.cells().next() == Some("") && !are_rules && !are_boards;
    let is_plain = grid.is_framed || starts_blank || hints.form == Some(Form::Grid);
    is_plain
        || !(are_boards || are_columns || are_rules || 2 * games().count() >= sample.len())
        || is_whole_board()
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
    let is_turn =
        |text: &&str| starts_with_move(text.rsplit(": ").next().unwrap_or(text)) || text.len() == 1;
    let is_by_turn = read(1).is_ok_and(|it| it.game().moves().len() <= 2)
        && texts.iter().all(|it| is_turn(it) && !it.contains(" -"));
    let is_one_game = is_by_turn
        || (texts[0].ends_with(',') && read(1).is_ok())
        || hints.form == Some(Form::Moves);
    match read(lines.len()) {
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
