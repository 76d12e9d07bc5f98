//! The positions in a whole text, and whether a stream can be read before its end.

use connect4_rules::Game;
use connect4_rules::grid::{Grid, could_start_grid};

use super::error::ImportError;
use super::grids::read_grid;
use super::hints::{Form, ImportHints};
use super::imported::{Entry, Imported};
use super::joining::{join_quotes, join_turns, starts_object, turn_number};
use super::line_reader::LineReader;
use super::one_line::{TwoNumbers, read_flat, read_moves, without_comment};
use super::shape::{Shape, shape};
use crate::formats::record_file::read_record;
use crate::text::{MAX_TEXT_BYTES, TextError, decode_all_lines, decode_lines};

/// How much of a long file is looked at to tell its form.
const LINES_THAT_SHOW_THE_FORM: usize = 1000;

/// The one position in a file or a paste.
pub fn read_game(bytes: &[u8], hints: &ImportHints) -> Result<Imported, ImportError> {
    let lines = decode_lines(bytes).map_err(ImportError::Text)?;
    let mut entries = read_positions(lines, hints)?;
    let first = entries.next().ok_or(ImportError::Empty)?;
    let Some(second) = entries.next() else { return first.result };
    let lines = [first.line, second.line];
    for Entry { line, result } in [first, second] {
        result.map_err(|error| ImportError::AtLine(line, Box::new(error)))?;
    }
    Err(ImportError::Several(lines))
}

/// The positions in a file of any length. One that is past the limit must have one on each line.
pub fn read_many_positions(
    bytes: &[u8],
    hints: &ImportHints,
) -> Result<Box<dyn Iterator<Item = Entry>>, ImportError> {
    let lines = decode_all_lines(bytes).map_err(ImportError::Text)?;
    if bytes.len() <= MAX_TEXT_BYTES {
        return read_positions(lines, hints);
    }
    let head = &lines[..lines.len().min(LINES_THAT_SHOW_THE_FORM)];
    let has_long_line = lines.iter().any(|line| line.len() > MAX_TEXT_BYTES);
    let reader = if has_long_line { None } else { reader_for_stream(head, hints) };
    Ok(read_each_line(lines, reader.ok_or(ImportError::Text(TextError::TooLarge))?))
}

/// The positions in all the `lines` of a text, each read when its turn comes.
pub fn read_positions(
    mut lines: Vec<String>,
    hints: &ImportHints,
) -> Result<Box<dyn Iterator<Item = Entry>>, ImportError> {
    if hints.form == Some(Form::Moves) {
        lines = vec![as_one_line(&lines)];
    }
    match shape(&mut lines, hints)? {
        Shape::Saved => {
            let record = read_record(&lines).map_err(ImportError::Record)?;
            let saved = Imported { record, is_saved: true, ..Imported::bare(Game::default()) };
            Ok(Box::new([Entry { line: 1, result: Ok(saved) }].into_iter()))
        }
        Shape::Grids(grids) => {
            let hints = hints.clone();
            let entry =
                move |grid: Grid| Entry { line: grid.lines[0], result: read_grid(&grid, &hints) };
            Ok(Box::new(grids.into_iter().map(entry)))
        }
        Shape::Lines(table) => read_lines(lines, LineReader::under(table, hints)),
    }
}

/// Whether `line`, as the first of a stream, shows that each line is a position.
pub fn stands_alone(line: &str, hints: &ImportHints) -> bool {
    let entries = LineReader::new(hints.clone()).read(line, 1);
    let could_go_on = could_start_grid(line, hints.size.columns)
        || turn_number(without_comment(line)).is_some()
        || hints.form.is_some();
    !could_go_on && entries.first().is_some_and(|entry| entry.result.is_ok())
}

/// The reader for a stream that starts with these `lines`, unless it must be read whole.
pub fn reader_for_stream(lines: &[String], hints: &ImportHints) -> Option<LineReader> {
    let mut joined = lines.to_vec();
    let Ok(Shape::Lines(table)) = shape(&mut joined, hints) else { return None };
    let spans_lines = join_turns(&mut joined) || joined != lines;
    let is_lone_row = |line: &String| {
        let has_only_columns = line.chars().all(|it| matches!(it, '1'..='9' | ' ' | ','));
        could_start_grid(line, hints.size.columns)
            && !has_only_columns
            && read_flat(line, 1, TwoNumbers::AreMoves, hints).is_err()
    };
    let is_unfinished = lines.iter().any(|line| starts_object(line))
        || (table.is_none() && lines.last().is_some_and(is_lone_row));
    (!spans_lines && !is_unfinished && hints.form != Some(Form::Moves))
        .then(|| LineReader::under(table, hints))
}

/// Lines that are a position each, or that are the moves of one game together.
fn read_lines(
    mut lines: Vec<String>,
    mut reader: LineReader,
) -> Result<Box<dyn Iterator<Item = Entry>>, ImportError> {
    let hints = &reader.hints;
    if reader.table.is_some() {
        join_quotes(&mut lines);
    }
    let has_turns = lines.iter().any(|line| turn_number(without_comment(line)).is_some());
    if reader.table.is_none()
        && (join_turns(&mut lines) || (has_turns && !hints.lines_are_separate))
    {
        remove_remarks(&mut lines, hints);
    }
    let may_join = match hints.form {
        None => !hints.lines_are_separate && reader.table.is_none(),
        Some(form) => form == Form::Moves,
    };
    if may_join {
        let texts = (1..).zip(lines.iter().map(|line| without_comment(line)));
        let filled: Vec<(usize, &str)> = texts.filter(|(_, text)| !text.is_empty()).collect();
        if filled.len() == 1 {
            reader.two_numbers = TwoNumbers::AreMoves;
        } else if let [(line, _), ..] = filled[..]
            && let Ok(game) = read_moves(&as_one_line(&lines), hints)
        {
            refuse_if_separate_games(&filled, hints)?;
            return Ok(Box::new([Entry { line, result: Ok(game) }].into_iter()));
        }
    }
    Ok(read_each_line(lines, reader))
}

fn read_each_line(lines: Vec<String>, reader: LineReader) -> Box<dyn Iterator<Item = Entry>> {
    Box::new(lines.into_iter().zip(1..).flat_map(move |(line, number)| reader.read(&line, number)))
}

/// Around a game from a book, a line of words is its title or a remark.
fn remove_remarks(lines: &mut [String], hints: &ImportHints) {
    for line in lines {
        let has_words = !without_comment(line).starts_with(|first: char| first.is_ascii_digit());
        if has_words && read_flat(line, 1, TwoNumbers::AreMoves, hints).is_err() {
            line.clear();
        }
    }
}

fn as_one_line(lines: &[String]) -> String {
    lines.iter().map(|line| without_comment(line)).collect::<Vec<_>>().join(" ")
}

/// Lines that make one game together are refused if they could as well be a game each.
/// A move or a turn on each line is one game, and so is a list that goes on after a comma.
fn refuse_if_separate_games(
    lines: &[(usize, &str)],
    hints: &ImportHints,
) -> Result<(), ImportError> {
    let length =
        |(_, text): &(usize, &str)| Some(read_moves(text, hints).ok()?.game().moves().len());
    let Some(lengths) = lines.iter().map(length).collect::<Option<Vec<usize>>>() else {
        return Ok(());
    };
    let is_by_turn = lengths.iter().all(|&moves| moves <= 2) && lengths.is_sorted_by(|a, b| a >= b);
    if is_by_turn || lines[0].1.ends_with(',') {
        return Ok(());
    }
    Err(ImportError::OneGameOrTwo([lines[0].0, lines[1].0]))
}
