//! JSON, and Python's printed dictionaries: Kaggle's observations and replays, and this
//! program's own output.

use connect4_rules::grid::Grid;
use connect4_rules::{Game, Notation};
use serde_json::{Map, Value, json};

use super::error::ImportError;
use super::grids::{read_grid, read_list};
use super::hints::ImportHints;
use super::imported::{Assumption, Claim, Imported, without_point};
use super::one_line::{TwoNumbers, read_position};
use super::table_header::POSITION_NAMES;

type Object = Map<String, Value>;

/// The JSON in `line`, if it holds an object or several whole boards. A plain list is
/// left to the other readers.
pub(super) fn json_in<'a>(line: &'a str, hints: &ImportHints) -> Option<&'a str> {
    let text = &line[line.find(['{', '['])?..];
    let text = text.rfind(['}', ']']).map_or(text, |end| &text[..=end]);
    let inside = text.trim_start_matches(['[', ' ', '\t']);
    let is_object = inside
        .strip_prefix('{')
        .is_some_and(|rest| rest.trim_start().starts_with(['"', '\'']) && rest.contains(':'));
    let first_list = inside.split(']').next().unwrap_or_default();
    let is_list_of_boards =
        text.matches('[').count() > 1 && first_list.split(',').count() == hints.area();
    (is_object || is_list_of_boards).then_some(text)
}

/// The positions in `text`, which is on the line with this `number`.
pub(super) fn read_json(
    text: &str,
    number: usize,
    hints: &ImportHints,
) -> Vec<Result<Imported, ImportError>> {
    let parsed = serde_json::from_str(text)
        .or_else(|error| serde_json::from_str(&python_as_json(text)).map_err(|_| error));
    let reader = JsonReader { number, hints: hints.clone() };
    match parsed {
        Ok(Value::Array(steps)) if steps.iter().all(|step| step[0].is_object()) => {
            vec![reader.replay(&steps)]
        }
        Ok(Value::Array(agents)) if is_step(&agents) => {
            vec![reader.step(&agents)]
        }
        Ok(Value::Array(items)) => items.iter().map(|item| reader.position(item)).collect(),
        Ok(value) => vec![reader.position(&value)],
        Err(error) => vec![Err(ImportError::Json(error.to_string()))],
    }
}

/// Whether `items` are the two agents in one step of a Kaggle episode.
fn is_step(items: &[Value]) -> bool {
    items.len() == 2 && (1..).zip(items).all(|(mark, agent)| agent["observation"]["mark"] == mark)
}

fn python_as_json(text: &str) -> String {
    // An observation is often printed with its configuration beside it.
    let text = text
        .replace("} {", ", ")
        .replace('\'', "\"")
        .replace("None", "null")
        .replace("NaN", "null");
    text.replace("True", "true").replace("False", "false")
}

struct JsonReader {
    number: usize,
    hints: ImportHints,
}

impl JsonReader {
    fn position(&self, value: &Value) -> Result<Imported, ImportError> {
        match value {
            Value::Object(object) => self.with_settings_of(object).object(object),
            Value::Array(items) => self.list(items),
            Value::String(text) => read_position(
                if text.is_empty() { "-" } else { text },
                self.number,
                TwoNumbers::AreMoves,
                &self.hints,
            ),
            Value::Number(moves) => self.position(&moves.to_string().into()),
            Value::Null | Value::Bool(_) => Err(ImportError::JsonShape),
        }
    }

    /// A reader that knows what `object` says of the size and of the side to move.
    fn with_settings_of(&self, object: &Object) -> Self {
        let mut hints = self.hints.clone();
        let nested = ["configuration", "config"].map(|key| object.get(key)?.as_object());
        for settings in nested.into_iter().flatten().chain([object]) {
            let number = |key: &str| cell_text(settings.get(key)?).parse().ok();
            let size = &mut hints.size;
            size.rows = number("rows").unwrap_or(size.rows);
            size.columns = number("columns").unwrap_or(size.columns);
            size.connect = number("inarow").or(number("connect")).unwrap_or(size.connect);
        }
        if let Some(mark) =
            object.get("mark").or(object.get("to_move")).filter(|mark| !mark.is_null())
        {
            hints.to_move.get_or_insert_with(|| cell_text(mark));
        }
        Self { number: self.number, hints }
    }

    fn object(&self, object: &Object) -> Result<Imported, ImportError> {
        if let Some(Value::Array(steps)) = object.get("steps") {
            return self.replay(steps);
        }
        let mut keys = ["observation", "obs"].iter().chain(&POSITION_NAMES);
        let value = keys.find_map(|&key| object.get(key)).ok_or(ImportError::JsonShape)?;
        let is_dataset = object.contains_key("discs") && object.contains_key("scores");
        let mut imported = match object.get("board") {
            Some(board) if is_dataset => self.dataset_row(value, board)?,
            _ => self.position(value)?,
        };

        if is_dataset || (object.contains_key("status") && object.contains_key("winning_cells")) {
            // This program wrote it, and counts from 1 unless it is told otherwise.
            imported.assumptions.retain(|it| *it != Assumption::ColumnsFromOne);
        }
        if let Some(given @ 1..) = object.get("given").and_then(Value::as_u64) {
            imported.record.game = with_given_discs(imported.game(), given as usize)?;
        }
        if let Some(score) = object.get("score") {
            imported.claim = Claim::read(&cell_text(score));
        }
        Ok(imported)
    }

    /// A dataset's moves may count from 0, so they are taken only if they reach its board.
    fn dataset_row(&self, moves: &Value, board: &Value) -> Result<Imported, ImportError> {
        let board = self.position(board)?;
        let game = self.position(moves).ok().filter(|it| it.game().key() == board.game().key());
        Ok(game.unwrap_or(board))
    }

    /// Rows of cells, all the cells, or moves.
    fn list(&self, items: &[Value]) -> Result<Imported, ImportError> {
        let cells = |items: &[Value]| items.iter().map(cell_text).collect::<Vec<_>>();
        let rows: Option<Vec<Vec<String>>> =
            items.iter().map(|row| Some(cells(row.as_array()?))).collect();
        if let Some(rows) = rows.filter(|rows| !rows.is_empty()) {
            return read_grid(&Grid::of_rows(&rows, self.number), &self.hints);
        }
        let cells = cells(items);
        if cells.iter().any(|cell| cell.trim().is_empty()) {
            return read_list(&cells, self.number, false, &self.hints);
        }
        let are_rows = items.iter().all(|item| item.as_str().is_some_and(|it| it.len() > 3));
        let text = if are_rows { cells.join("\\n") } else { format!("[{}]", cells.join(", ")) };
        self.position(&text.into())
    }

    /// The first agent has the board, and the active one is to move.
    fn step(&self, agents: &[Value]) -> Result<Imported, ImportError> {
        let active = agents.iter().find(|agent| agent["status"] == "ACTIVE");
        let mark = active.map(|agent| &agent["observation"]["mark"]);
        self.position(&json!({"board": agents[0]["observation"]["board"], "mark": mark}))
    }

    /// The moves of a Kaggle episode. They are taken from its boards, because an idle agent
    /// logs an action too, and one that failed logs a move that was never made.
    fn replay(&self, steps: &[Value]) -> Result<Imported, ImportError> {
        let rules = self.hints.rules()?;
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
                let next =
                    game.legal_columns().filter_map(|it| game.after(it).ok()).find(has_board);
                game = next.ok_or(ImportError::ReplayStep(index))?;
            }
        }
        Ok(Imported::bare(game))
    }
}

fn cell_text(value: &Value) -> String {
    match value {
        Value::String(text) => text.clone(),
        other => without_point(&other.to_string()).to_owned(),
    }
}

/// `game`, in which the order of the first discs is not known after all.
fn with_given_discs(game: &Game, given: usize) -> Result<Game, ImportError> {
    let later = game.moves().get(given..).ok_or(ImportError::JsonShape)?;
    let later = Notation::ONE_BASED.format_moves(game.rules(), later);
    let fen = format!("{} moves {later}", game.rewound(given).to_fen());
    Game::from_fen(&fen, game.rules().connect()).map_err(ImportError::Position)
}
