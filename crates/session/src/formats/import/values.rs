//! The position in a JSON value. A table's row is made into an object, so that a column and a key
//! of the same name mean the same.

use connect4_rules::grid::{Caption, Grid};
use connect4_rules::{Game, Notation};
use serde_json::{Map, Value};

use super::error::ImportError;
use super::grids::{read_grid, read_list};
use super::hints::ImportHints;
use super::imported::{Assumption, Claim, Imported, Reading, without_point};
use super::names::{self, CELLS_BY_COLUMNS, names_position, place_in};
use super::one_line::read_position;
use crate::BoardSize;

type Object = Map<String, Value>;

/// The position in `value`.
pub(super) fn read_value(value: &Value, hints: &ImportHints) -> Reading {
    match value {
        Value::Object(object) => read_object(object, &with_settings(object, hints)?),
        Value::Array(items) => read_array(items, false, hints),
        Value::String(_) | Value::Number(_) => {
            // A spreadsheet may have marked the moves as text, or taken them for a number.
            let text = text_of(value);
            let text = text.strip_prefix("=\"").unwrap_or(&text);
            if text.replace(',', ".").parse::<f64>().is_ok() && text.contains(['e', 'E']) {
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
    without_point(&text).to_owned()
}

fn is_scalar(value: &Value) -> bool {
    value.is_string() || value.is_number()
}

/// The first text or number in `object` with one of these `names`.
fn word(object: &Object, names: &str) -> Option<String> {
    named(object, names).into_iter().find(|it| is_scalar(it.1)).map(|it| text_of(it.1))
}

/// The fields of `object` with these `names`, in the order of the names.
fn named<'a>(object: &'a Object, names: &str) -> Vec<(&'a String, &'a Value)> {
    let mut found = Vec::from_iter(object.iter().filter(|it| place_in(names, it.0).is_some()));
    found.sort_by_key(|(name, _)| place_in(names, name));
    found
}

/// `hints`, with what `object` says of the size, of how it counts, and of the side to move.
fn with_settings(object: &Object, hints: &ImportHints) -> Result<ImportHints, ImportError> {
    let mut hints = hints.clone();
    let nested = ["configuration", "config"].map(|key| object.get(key)?.as_object());
    for settings in nested.into_iter().flatten().chain([object]) {
        let BoardSize { rows, columns, connect } = &mut hints.size;
        for (part, names) in [rows, columns, connect].into_iter().zip(names::SIZE) {
            if let Some(number) = word(settings, names) {
                *part = number.parse().map_err(|_| ImportError::SizeField(number))?;
            }
        }
        let fields = settings.iter().filter(|it| is_scalar(it.1) && !names_position(it.0));
        let text = fields.map(|(key, value)| format!("{key}: {};", text_of(value))).collect();
        hints.captions.push(Caption { line: 0, text });
    }
    if let Some(first) = object.get("first_column").and_then(Value::as_u64) {
        hints.notation = Some(if first == 0 { Notation::ZERO_BASED } else { Notation::ONE_BASED });
    }
    Ok(hints)
}

fn read_object(object: &Object, hints: &ImportHints) -> Reading {
    if let Some(Value::Array(steps)) = object.get("steps") {
        return read_replay(steps, hints);
    }
    let mut imported = choose_field(object, hints)?;
    if object.contains_key("status") && object.contains_key("winning_cells") {
        // This program wrote it, and would have said if it counted from 0.
        imported.assumptions.retain(|it| *it != Assumption::ColumnsFromOne);
    }
    if let Some(given @ 1..) = object.get("given").and_then(Value::as_u64) {
        imported.record.game = with_given_discs(imported.game(), given as usize)?;
    }
    let score = word(object, names::SCORE).and_then(|word| Claim::read(&word));
    let result = word(object, names::WINNER).and_then(|word| imported.result_if_won_by(&word));
    imported.claim = score.or(result).or(imported.claim);
    Ok(imported)
}

/// The position among the fields of `object`. A board outranks moves, since those may be a count
/// or may count from 0. They are used if they reach it.
fn choose_field(object: &Object, hints: &ImportHints) -> Reading {
    let read = |(name, value): (&String, &Value), hints: &ImportHints| match value {
        Value::Array(items) => read_array(items, name == CELLS_BY_COLUMNS, hints),
        _ => read_value(value, hints),
    };
    let is_board = |reading: &Reading| match reading {
        Ok(imported) => imported.discs.is_some() || imported.game().given_discs() > 0,
        Err(error) => matches!(error, ImportError::Position(_) | ImportError::ListLength(..)),
    };
    let mut fields = named(object, names::POSITION);
    // A small number under "game" counts the games.
    let is_count = |it: &Value| text_of(it).len() < 4 && text_of(it).parse::<u16>().is_ok();
    fields.retain(|(name, value)| !(name.eq_ignore_ascii_case("game") && is_count(value)));
    let mut readings: Vec<Reading> = fields.iter().map(|&field| read(field, hints)).collect();
    let board = readings.iter().position(is_board);
    if board.is_none() && !fields.iter().any(|(_, value)| value.is_array()) {
        // Under any other name, a board is still known by its shape, and moves by their own name.
        let nested = object.iter().filter(|it| !names_position(it.0) && !is_scalar(it.1));
        let read =
            nested.map(|(_, it)| (it.is_object() && fields.is_empty(), read_value(it, hints)));
        let mut found = read.filter(|(is_all, it)| it.is_ok() && (*is_all || is_board(it)));
        if let (Some((_, only)), None) = (found.next(), found.next()) {
            return only;
        }
    }
    let chosen = board.unwrap_or(0);
    let (name, _) = fields.get(chosen).ok_or(ImportError::JsonShape)?;
    let mut imported = readings.remove(chosen)?;
    let is_same = |other: &Imported| other.game().key() == imported.game().key();
    let may_be_moves = chosen > 0 && !fields[0].1.is_object();
    let as_moves = |base| may_be_moves.then(|| read(fields[0], &hints.counting_from(base)).ok())?;
    let bases = [hints.notation(), Notation::ZERO_BASED];
    if let Some(moves) = bases.into_iter().filter_map(as_moves).find(is_same) {
        return Ok(Imported { discs: imported.discs, ..moves });
    }
    if readings.iter().flatten().any(|other| !is_same(other)) {
        imported.assumptions.push(Assumption::Field((*name).clone()));
    }
    Ok(imported)
}

/// Rows of cells, all the cells, or moves.
fn read_array(items: &[Value], is_by_columns: bool, hints: &ImportHints) -> Reading {
    let cells = |items: &[Value]| items.iter().map(text_of).collect::<Vec<_>>();
    let rows: Option<Vec<_>> = items.iter().map(|row| Some(cells(row.as_array()?))).collect();
    if let Some(rows) = rows.filter(|rows| !rows.is_empty()) {
        return read_grid(&Grid::of_rows(&rows), hints);
    }
    let cells = cells(items);
    if is_by_columns || cells.iter().any(|cell| cell.trim().is_empty()) {
        let mut grid = Grid::of_list(&cells);
        grid.is_by_columns |= is_by_columns;
        return read_list(&grid, &cells, hints);
    }
    let are_rows = cells.iter().all(|cell| cell.len() > 3) && items.iter().any(Value::is_string);
    let text = if are_rows { cells.join("\\n") } else { format!("[{}]", cells.join(", ")) };
    read_position(&text, true, hints)
}

/// The moves of a Kaggle episode. They are taken from its boards, because an idle agent
/// logs an action too, and one that failed logs a move that was never made.
fn read_replay(steps: &[Value], hints: &ImportHints) -> Reading {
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
    Ok(Imported::bare(game))
}

/// `game`, in which the order of the first discs is not known after all.
fn with_given_discs(game: &Game, given: usize) -> Result<Game, ImportError> {
    let later = game.moves().get(given..).ok_or(ImportError::JsonShape)?;
    let later = Notation::ONE_BASED.format_moves(game.rules(), later);
    let fen = format!("{} moves {later}", game.rewound(given).to_fen());
    Game::from_fen(&fen, game.rules().connect()).map_err(ImportError::Position)
}
