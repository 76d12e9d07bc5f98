//! Reads the position in a JSON value. A table's row comes here as an object too, so that a column
//! and a key of the same name mean the same.

use connect4_rules::grid::{Caption, Grid};
use connect4_rules::{Game, Notation};
use serde_json::{Map, Value};

use super::error::ImportError;
use super::grids::{read_grid, read_list};
use super::hints::ImportHints;
use super::imported::{Assumption, Claim, Imported, Reading, without_point_zero};
use super::names::{self, CELLS_BY_COLUMNS, names_position, place_in};
use super::one_line::read_position;
use crate::BoardSize;

type Object = Map<String, Value>;
/// A key of an object, and its value.
type Field<'a> = (&'a String, &'a Value);

/// The position in `value`.
pub(super) fn read_value(value: &Value, hints: &ImportHints) -> Reading {
    match value {
        Value::Object(object) => read_object(object, &with_own_hints(object, hints)?),
        Value::Array(items) => read_array(items, false, hints),
        Value::String(_) | Value::Number(_) => {
            // A spreadsheet keeps moves as text by writing `="4453"`. Otherwise it takes them for a
            // number, and rounds a long one to `4.45E+15`.
            let text = text_of(value);
            let text = text.strip_prefix("=\"").unwrap_or(&text);
            if text.contains(['e', 'E']) && text.replace(',', ".").parse::<f64>().is_ok() {
                return Err(ImportError::Rounded);
            }
            read_position(if text.is_empty() { "-" } else { text }, true, hints)
        }
        Value::Null => Err(ImportError::EmptyField),
        Value::Bool(_) => Err(ImportError::JsonShape),
    }
}

fn text_of(value: &Value) -> String {
    let text = value.as_str().map_or_else(|| value.to_string(), str::to_owned);
    without_point_zero(&text).to_owned()
}

fn is_scalar(value: &Value) -> bool {
    value.is_string() || value.is_number()
}

/// The first string or number in `object` that has one of these `names`.
fn scalar_named(object: &Object, names: &str) -> Option<String> {
    let mut values = fields_named(object, names).into_iter().map(|(_, value)| value);
    values.find(|value| is_scalar(value)).map(text_of)
}

/// The fields of `object` that have these `names`, in the order of the names.
fn fields_named<'a>(object: &'a Object, names: &str) -> Vec<Field<'a>> {
    let with_name = |name| object.iter().filter(move |(key, _)| place_in(name, key).is_some());
    names.split_ascii_whitespace().flat_map(with_name).collect()
}

/// `hints`, with what `object` says of the size, of how columns count, and of the side to move.
fn with_own_hints(object: &Object, hints: &ImportHints) -> Result<ImportHints, ImportError> {
    let mut hints = hints.clone();
    let nested = ["configuration", "config"].map(|key| object.get(key)?.as_object());
    for settings in nested.into_iter().flatten().chain([object]) {
        let BoardSize { rows, columns, connect } = &mut hints.size;
        for (part, names) in
            [(rows, names::ROWS), (columns, names::COLUMNS), (connect, names::CONNECT)]
        {
            if let Some(number) = scalar_named(settings, names) {
                *part = number.parse().map_err(|_| ImportError::SizeField(number))?;
            }
        }
        // The other fields become a caption, where the grid reader will find any `turn: 2`.
        let others =
            settings.iter().filter(|(key, value)| is_scalar(value) && !names_position(key));
        let text = others.map(|(key, value)| format!("{key}: {};", text_of(value))).collect();
        hints.captions.push(Caption { line: 0, text });
    }
    if let Some(first) = object.get("first_column").and_then(Value::as_u64) {
        hints.notation = Some(if first == 0 { Notation::ZERO_BASED } else { Notation::ONE_BASED });
    }
    Ok(hints)
}

fn read_object(object: &Object, hints: &ImportHints) -> Reading {
    if let Some(Value::Array(steps)) = object.get("steps") {
        return read_episode(steps, hints);
    }
    let mut imported = read_best_field(object, hints)?;
    // This program's own `--json` has a `first_column` if it counts from 0, so there is no doubt.
    let is_own_output = object.contains_key("status") && object.contains_key("winning_cells");
    if is_own_output {
        imported.assumptions.retain(|assumption| *assumption != Assumption::ColumnsFromOne);
    }
    if let Some(given @ 1..) = object.get("given").and_then(Value::as_u64) {
        imported.record.game = with_given_discs(imported.game(), given as usize)?;
    }
    let score = scalar_named(object, names::SCORE).and_then(|word| Claim::read(&word));
    let result =
        scalar_named(object, names::WINNER).and_then(|word| imported.claim_of_winner(&word));
    imported.claim = score.or(result).or(imported.claim);
    Ok(imported)
}

/// The position in `object`, which may have several fields with the name of one.
///
/// A board is trusted before moves, because `"moves": 4` may be a count, and `[3, 3]` may count
/// from 0. The moves are still used if they lead to that board, since they also give the order.
fn read_best_field(object: &Object, hints: &ImportHints) -> Reading {
    let mut fields = fields_named(object, names::POSITION);
    fields.retain(|&field| !is_game_number(field));
    let mut readings: Vec<Reading> = fields.iter().map(|&field| read_field(field, hints)).collect();
    let board = readings.iter().position(is_board);
    if board.is_none()
        && !fields.iter().any(|(_, value)| value.is_array())
        && let Some(nested) = nested_position(object, fields.is_empty(), hints)
    {
        return nested;
    }

    let chosen = board.unwrap_or(0);
    let (name, _) = fields.get(chosen).ok_or(ImportError::JsonShape)?;
    let mut imported = readings.remove(chosen)?;
    let is_same = |other: &Imported| other.game().key() == imported.game().key();
    // The names for moves are first in the list, so any moves are in the first field.
    let first @ (_, first_value) = fields[0];
    if chosen > 0 && !first_value.is_object() {
        for notation in [hints.notation(), Notation::ZERO_BASED] {
            if let Some(moves) =
                read_field(first, &hints.with_notation(notation)).ok().filter(is_same)
            {
                return Ok(Imported { discs: imported.discs, ..moves });
            }
        }
    }
    if readings.iter().flatten().any(|other| !is_same(other)) {
        imported.assumptions.push(Assumption::Field((*name).clone()));
    }
    Ok(imported)
}

/// Whether a field only numbers the games, as `"game": 12` does.
fn is_game_number((name, value): Field<'_>) -> bool {
    let is_small_number = |text: String| text.len() < 4 && text.parse::<u16>().is_ok();
    name.eq_ignore_ascii_case("game") && is_small_number(text_of(value))
}

fn read_field((name, value): Field<'_>, hints: &ImportHints) -> Reading {
    match value {
        Value::Array(items) => read_array(items, name == CELLS_BY_COLUMNS, hints),
        _ => read_value(value, hints),
    }
}

/// Whether what was read is a board and not moves, even if it is an illegal board.
fn is_board(reading: &Reading) -> bool {
    match reading {
        Ok(imported) => imported.discs.is_some() || imported.game().given_discs() > 0,
        Err(error) => matches!(error, ImportError::Position(_) | ImportError::ListLength(..)),
    }
}

/// The board under a key whose name means nothing, as in `{"squares": [...]}`, if there is just
/// one. With `accepts_moves`, an inner object such as `{"data": {"moves": "44"}}` counts too.
fn nested_position(object: &Object, accepts_moves: bool, hints: &ImportHints) -> Option<Reading> {
    let unknown = object.iter().filter(|(key, value)| !names_position(key) && !is_scalar(value));
    let mut found = unknown.filter_map(|(_, value)| {
        let reading = read_value(value, hints);
        let counts = is_board(&reading) || (accepts_moves && value.is_object());
        (counts && reading.is_ok()).then_some(reading)
    });
    found.next().filter(|_| found.next().is_none())
}

/// The position in an array, whose `items` are rows, or all the cells, or moves.
fn read_array(items: &[Value], is_by_columns: bool, hints: &ImportHints) -> Reading {
    let texts_of = |items: &[Value]| items.iter().map(text_of).collect::<Vec<_>>();
    let rows: Option<Vec<_>> = items.iter().map(|row| Some(texts_of(row.as_array()?))).collect();
    if let Some(rows) = rows.filter(|rows| !rows.is_empty()) {
        return read_grid(&Grid::of_rows(&rows), hints);
    }
    let texts = texts_of(items);
    let has_blank_cell = texts.iter().any(|text| text.trim().is_empty());
    if is_by_columns || has_blank_cell {
        let mut grid = Grid::of_list(&texts);
        grid.is_by_columns |= is_by_columns;
        return read_list(&grid, &texts, hints);
    }
    // The rest is read as it would be on a line: `["....", "xo.."]` as rows, and others as a list.
    let are_rows = texts.iter().all(|text| text.len() > 3) && items.iter().any(Value::is_string);
    let line = if are_rows { texts.join("\\n") } else { format!("[{}]", texts.join(", ")) };
    read_position(&line, true, hints)
}

/// The moves of a Kaggle episode. They are worked out from its boards, and not from its actions:
/// the agent that is waiting logs an action too, and one that failed logs a move never made.
fn read_episode(steps: &[Value], hints: &ImportHints) -> Reading {
    let rules = hints.rules()?;
    let mut game = Game::new(rules);
    for (index, step) in steps.iter().enumerate() {
        let board = step[0]["observation"]["board"].as_array().ok_or(ImportError::JsonShape)?;
        if board.len() != rules.area() {
            return Err(ImportError::ListLength(board.len(), rules));
        }
        let has_board = |game: &Game| {
            rules.cells().all(|cell| {
                let mark = game.get(cell).map_or(0, |side| side.index() + 1);
                board[cell.row * rules.columns() + cell.column].as_f64() == Some(mark as f64)
            })
        };
        if !has_board(&game) {
            let next = game.legal_columns().filter_map(|it| game.after(it).ok()).find(has_board);
            game = next.ok_or(ImportError::ReplayStep(index))?;
        }
    }
    Ok(Imported::of_game(game))
}

/// `game`, with its first moves turned into `given` discs, which were set up and never played.
fn with_given_discs(game: &Game, given: usize) -> Result<Game, ImportError> {
    let played = game.moves().get(given..).ok_or(ImportError::JsonShape)?;
    let played = Notation::ONE_BASED.format_moves(game.rules(), played);
    let fen = format!("{} moves {played}", game.rewound(given).to_fen());
    Game::from_fen(&fen, game.rules().connect()).map_err(ImportError::Position)
}
