//! Tells what lines are: words, a position each, the moves of one game, or the rows of a grid.

use connect4_rules::Game;
use connect4_rules::grid::{Caption, Grid, could_be_row, find_grids, has_word, is_date_or_time};

use super::error::ImportError;
use super::grids::read_grid;
use super::hints::{Form, ImportHints};
use super::imported::Imported;
use super::joining::{turn_number, without_comment};
use super::json::json_in;
use super::one_line::{is_too_long, read_moves, read_position};

/// Fewer digits in a row may be the number of a game or a page, as in "Game 123".
const FEWEST_MOVES: usize = 4;
/// How many of a grid's rows are tried as games, to find whether it is really a list of games.
const SAMPLED_ROWS: usize = 12;

/// Whether `line` has only words, such as a title or a remark, and so can be passed over. A broken
/// position, such as `5 oops`, is not words: the user must hear what is wrong with it.
pub(super) fn is_words(line: &str, hints: &ImportHints) -> bool {
    use ImportError::{Link, Moves, NoForm};
    let text = without_comment(line);
    let is_number = |word: &str| word.contains(char::is_numeric) && !is_date_or_time(word);
    let has_only_numbers = !has_word(text) && text.split(' ').any(is_number);
    let starts_as_game = starts_with_move(text) || turn_number(text).is_some();
    let is_spreadsheet_error = text.starts_with('#');
    if has_only_numbers || starts_as_game || is_spreadsheet_error {
        return false;
    }
    let is_divider = text.chars().all(|character| "-=_*~,; \t".contains(character));
    matches!(read_position(line, true, hints), Err(NoForm | Link | Moves(_)))
        && !holds_moves(text, hints)
        && !has_labelled_moves(text, hints)
        && json_in(line, hints).is_none()
        && (is_divider || !could_be_row(text, hints.size.columns))
}

/// Whether `text` ends in a label and moves, as `Ann: 445` does.
fn has_labelled_moves(text: &str, hints: &ImportHints) -> bool {
    let Some((_, moves)) = text.rsplit_once(": ") else { return false };
    moves.contains(char::is_numeric) && read_moves(moves, hints).is_ok()
}

/// Whether there is a game anywhere in `line`, as in "Ann played 4455" or "and then 2. e1 c1".
/// A FEN counts too.
pub(super) fn holds_moves(line: &str, hints: &ImportHints) -> bool {
    let last_digit = b'0' + hints.size.columns.min(9) as u8;
    let is_gap = |character: char| character.is_whitespace() || ",;:=![](\"'?".contains(character);
    let mut moves_in_a_row = 0;
    without_comment(line).split(is_gap).any(|word| {
        moves_in_a_row = match word.trim_end_matches(['.', ')']) {
            "" => moves_in_a_row,
            // One move after a turn's number is enough.
            _ if turn_number(word).is_some() => FEWEST_MOVES - 1,
            one_move if starts_with_move(one_move) => moves_in_a_row + 1,
            run if run.bytes().all(|digit| (b'1'..=last_digit).contains(&digit)) => run.len(),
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

/// Whether the moves of `game` are 1, 2, 3, 4 and so on, as the labels over a grid are.
pub(super) fn is_column_labels(game: &Game) -> bool {
    let moves = game.played_moves();
    moves.len() >= FEWEST_MOVES && moves.iter().copied().eq(0..moves.len())
}

/// Whether `line` can't be part of a grid, and has to be read on its own.
fn stands_alone(line: &str, hints: &ImportHints) -> bool {
    is_too_long(line) || json_in(line, hints).is_some()
}

/// Whether `line`, which stands above or below these `grids`, is a position of its own. It is only
/// a caption if it is their column labels, or moves that lead to one of them.
pub(super) fn is_own_position(line: &str, grids: &[Grid], hints: &ImportHints) -> bool {
    if stands_alone(line, hints) {
        return true;
    }
    let may_be_link = line.contains('?');
    if !holds_moves(line, hints) && !may_be_link {
        return false;
    }
    let Ok(position) = read_position(line, false, hints) else {
        // A broken game is a position too, so that its error is reported.
        return turn_number(line).is_some() || has_labelled_moves(line, hints);
    };
    let key = position.game().key();
    let is_same = |grid| read_grid(grid, hints).is_ok_and(|read| read.game().key() == key);
    !is_column_labels(position.game()) && !grids.iter().any(is_same)
}

/// The grids in `lines`, which start at the line numbered `first`. Other things that look like rows
/// are left out, unless the hints name the form.
pub(super) fn grids_in(lines: &[String], first: usize, hints: &ImportHints) -> Vec<Grid> {
    let candidates = lines.iter().map(|line| if stands_alone(line, hints) { "" } else { line });
    let mut grids = find_grids(candidates, first, &hints.grid_options());
    if hints.form.is_some() {
        return grids;
    }
    // Lines that stand between bars, or make a legal board of the expected size, are no accident.
    let [rows, columns] = hints.rows_and_columns();
    let is_certain = |grid: &Grid| {
        let has_expected_size =
            grid.size == Some([rows, columns]) || grid.size == Some([columns, rows]);
        grid.is_framed || (has_expected_size && read_grid(grid, hints).is_ok())
    };
    grids.retain(|grid| {
        let cells_per_line = grid.cells().count() / grid.lines.len();
        let are_whole_boards = rows > 1 && cells_per_line + 1 >= hints.area();
        let are_moves = grid.cells().all(|cell| cell.parse::<u32>().is_ok_and(|column| column > 0));
        let are_dividers = grid.cells().all(|cell| "-=_*~#".contains(cell));
        !(are_whole_boards || are_moves || are_dividers) || is_certain(grid)
    });
    // Rows that mostly read as games are games. But beside a real grid they are kept as a grid,
    // because they would otherwise be passed over as its caption.
    let is_list_of_games = |grid: &Grid| {
        let sample = grid.lines.iter().take(SAMPLED_ROWS).map(|line| &lines[line - first]);
        let games = sample.clone().filter(|text| read_position(text, false, hints).is_ok());
        let starts_with_blank_cell = grid.cells().next() == Some("");
        !starts_with_blank_cell && 2 * games.count() >= sample.len() && !is_certain(grid)
    };
    if grids.iter().all(is_list_of_games) { Vec::new() } else { grids }
}

/// The game that `lines` make together, if they are one.
///
/// They are meant as one if each is a move or a turn, or if the first ends in a comma. Other lines
/// that are legal both together and apart, such as `4,4,5` and `3,2,2,1`, are refused.
pub(super) fn as_one_game(
    lines: &[&Caption],
    hints: &ImportHints,
) -> Result<Option<Imported>, ImportError> {
    let [first, second, ..] = lines else { return Ok(None) };
    let texts: Vec<&str> = lines.iter().map(|line| without_comment(&line.text)).collect();
    let is_turn = |text: &&str| {
        let after_label = text.rsplit(": ").next().unwrap_or(text);
        let has_negative_score = text.contains(" -");
        (text.len() == 1 || starts_with_move(after_label)) && !has_negative_score
    };
    let is_meant_as_one = hints.form == Some(Form::Moves)
        || read_moves(texts[0], hints).is_ok_and(|start| {
            let is_turn_by_turn = start.game().moves().len() <= 2 && texts.iter().all(is_turn);
            is_turn_by_turn || texts[0].ends_with(',')
        });
    let read_first = |count: usize| read_moves(&texts[..count].join(" "), hints);
    match read_first(lines.len()) {
        Ok(_) if !is_meant_as_one && texts.iter().all(|text| read_moves(text, hints).is_ok()) => {
            Err(ImportError::OneGameOrTwo([first.line, second.line]))
        }
        Err(error) if is_meant_as_one => {
            let counts = Vec::from_iter(1..lines.len());
            let legal_lines = counts.partition_point(|&count| read_first(count).is_ok());
            Err(error.at_line(lines[legal_lines].line))
        }
        game => Ok(game.ok()),
    }
}
