//! A position and its scores as a line of CSV or JSON.
//!
//! The position comes first, so that a line can be checked against it without a search.

use std::path::Path;

use clap::ValueEnum;
use connect4_engine::Bounds;
use connect4_rules::{Cell, Game, Notation, Rules, Side};
use serde_json::json;

use crate::output;

/// The kind of file.
#[derive(Clone, Copy, PartialEq, ValueEnum)]
pub enum Format {
    /// A header, and a row for each position
    Csv,
    /// A JSON object on each line
    Jsonl,
}

impl Format {
    /// The format that a file's name suggests. Without a file it is CSV.
    pub fn of(path: Option<&Path>) -> Self {
        let extension = path.and_then(Path::extension).unwrap_or_default();
        let is_json =
            ["jsonl", "ndjson", "json"].iter().any(|it| extension.eq_ignore_ascii_case(it));
        if is_json { Self::Jsonl } else { Self::Csv }
    }
}

/// Writes the lines of one dataset. None of its values needs quoting.
#[derive(Clone, Copy)]
pub struct Rows {
    /// The kind of file.
    pub format: Format,
    /// The board.
    pub rules: Rules,
    /// How columns are numbered.
    pub notation: Notation,
}

impl Rows {
    /// The line before the first position, if there is one.
    pub fn header(self) -> Option<String> {
        let cells = (0..self.rules.area()).map(|index| format!("cell_{index}"));
        let scores =
            (0..self.rules.columns()).map(|it| format!("score{}", self.notation.number(it)));
        let header = format!(
            "moves,rows,columns,connect,discs,to_move,{},score,{}",
            join(cells, ","),
            join(scores, ",")
        );
        (self.format == Format::Csv).then_some(header)
    }

    /// The line for `game`, up to its scores.
    pub fn start(self, game: &Game) -> String {
        let rows = self.rules.rows();
        let columns = self.rules.columns();
        let connect = self.rules.connect();
        let moves = output::numbers(game.moves(), self.notation);
        let discs = moves.len();
        let to_move = Side::after(discs).index() + 1;
        let disc = |column, row| game.get(Cell { column, row }).map_or(0, |side| side.index() + 1);
        let board: Vec<Vec<usize>> =
            (0..rows).map(|row| (0..columns).map(|column| disc(column, row)).collect()).collect();
        match self.format {
            Format::Csv => {
                // With spaces, a spreadsheet does not round the moves like a number.
                let moves = if moves.is_empty() { "-".to_owned() } else { join(moves, " ") };
                let cells = join(board.concat(), ",");
                format!("{moves},{rows},{columns},{connect},{discs},{to_move},{cells},")
            }
            Format::Jsonl => format!(
                r#"{{"moves":{},"rows":{rows},"columns":{columns},"connect":{connect},"discs":{discs},"to_move":{to_move},"board":{},"#,
                json!(moves),
                json!(board)
            ),
        }
    }

    /// Whether `line` has a range in place of a score.
    pub fn is_unproven(line: &str) -> bool {
        line.contains("..")
    }

    /// The whole line for `game`, whose columns have these `scores`.
    pub fn line(self, game: &Game, scores: &[Option<Bounds>]) -> String {
        let start = self.start(game);
        let top = scores.iter().flatten().copied().reduce(Bounds::best_of);
        match self.format {
            Format::Csv => {
                let field =
                    |score: &Option<Bounds>| score.map(|it| it.to_string()).unwrap_or_default();
                format!("{start}{},{}", field(&top), join(scores.iter().map(field), ","))
            }
            Format::Jsonl => {
                let scores: Vec<_> = scores.iter().copied().map(output::json_score).collect();
                format!(
                    r#"{start}"score":{},"scores":{}}}"#,
                    output::json_score(top),
                    json!(scores)
                )
            }
        }
    }
}

fn join(items: impl IntoIterator<Item = impl ToString>, separator: &str) -> String {
    items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().join(separator)
}
