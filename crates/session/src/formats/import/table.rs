//! Tables with a header, in any usual separator.

use serde_json::{Map, Value};

use super::error::ImportError;
use super::hints::{Form, ImportHints};
use super::joining::{turn_number, without_comment};
use super::json::json_in;
use super::names::{CELLS_BY_COLUMNS, cell_columns, is_known, name_columns, names_position};
use super::one_line::read_position;
use crate::text::trim_line;

const SEPARATORS: [u8; 5] = [b',', b';', b'\t', b'|', b' '];
/// A header may stand under this many lines of titles.
const MOST_TITLES: usize = 8;

/// How to read the rows under a header.
pub(super) struct Table {
    /// The number of the header's line, from 1.
    pub header_line: usize,
    separator: u8,
    names: Vec<String>,
    /// Whether the header leaves room for a column of row numbers.
    is_indented: bool,
    /// If each cell has a column: their key, and their indices in the order of their names.
    cells: Option<(&'static str, Vec<usize>)>,
}

impl Table {
    /// The table whose header is among the first of `lines`, before any position or `first_grid`.
    pub fn find(
        lines: &[String],
        first: usize,
        first_grid: Option<usize>,
        hints: &ImportHints,
    ) -> Result<Option<Self>, ImportError> {
        if hints.form.is_some_and(|form| form != Form::Table) {
            return Ok(None);
        }
        // A column that numbers the rows may be named #.
        let is_filled = |line: &str| !without_comment(line).is_empty() || line.starts_with("#,");
        let filled = || lines.iter().zip(first..).filter(|(line, _)| is_filled(line));
        let is_text = |&(line, number): &(&String, usize)| {
            let is_position =
                json_in(line, hints).is_some() || read_position(line, true, hints).is_ok();
            !is_position && first_grid.is_none_or(|grid| number < grid)
        };
        let texts: Vec<_> = filled().take(MOST_TITLES + 1).take_while(is_text).collect();
        // Over a grid or a book's moves, a lone "Position" is a caption.
        let has_caption = first_grid.is_some() || filled().any(|it| turn_number(it.0).is_some());
        let tables =
            texts.iter().rev().filter_map(|&(line, number)| Self::under(line, number, hints));
        let tables = tables.filter(|table| table.has_separators() || !has_caption);
        let table = tables.max_by_key(|table| (table.has_separators(), table.names.len()));
        let (None, None, Some((top, header_line))) = (&table, first_grid, filled().next()) else {
            return Ok(table);
        };

        let separator =
            SEPARATORS.into_iter().find(|&it| fields(top, it).len() > 1).unwrap_or(b',');
        let mut table = Self {
            header_line,
            separator,
            names: fields(top, separator),
            is_indented: top.starts_with(' '),
            cells: None,
        };
        if let (Some(Form::Table), Some(name)) = (hints.form, table.names.first_mut()) {
            "moves".clone_into(name);
            return Ok(Some(table));
        }
        // Without its header, the row 1,2 would be taken for a game of two moves.
        let words =
            table.names.iter().filter(|it| it.len() > 2 && it.starts_with(char::is_alphabetic));
        let is_header =
            !texts.is_empty() && table.has_separators() && 2 * words.count() >= table.names.len();
        let has_row =
            filled().nth(1).is_some_and(|it| fields(it.0, separator).len() == table.names.len());
        if is_header && has_row { Err(ImportError::TableHeader) } else { Ok(None) }
    }

    /// Whether `line` is a header that names a position, and no sentence.
    pub fn is_header(line: &str, hints: &ImportHints) -> bool {
        Self::under(line, 1, hints).is_some_and(|table| table.has_separators())
    }

    /// The table under `line`, if that is a header which names a position.
    fn under(line: &str, header_line: usize, hints: &ImportHints) -> Option<Self> {
        let tables = SEPARATORS.into_iter().rev().filter_map(|separator| {
            let mut names = fields(line, separator);
            let cells = cell_columns(&names, hints.area()).map(|mut indices| {
                if let Some(result) = indices.split_off(hints.area()).first() {
                    "class".clone_into(&mut names[*result]);
                }
                let is_by_columns = name_columns(indices.iter().map(|&index| &names[index]));
                (if is_by_columns { CELLS_BY_COLUMNS } else { "cells" }, indices)
            });
            let is_sentence =
                separator == b' ' && names.iter().filter(|it| is_known(it)).count() < 2;
            let has_position =
                cells.is_some() || (names.iter().any(|it| names_position(it)) && !is_sentence);
            has_position.then_some(Self {
                header_line,
                separator,
                names,
                is_indented: line.starts_with(' '),
                cells,
            })
        });
        tables.max_by_key(|table| (table.has_separators(), table.names.len()))
    }

    /// Whether its header has more than spaces between its names, and so is no sentence.
    fn has_separators(&self) -> bool {
        self.separator != b' ' && self.names.iter().filter(|name| !name.is_empty()).count() > 1
    }

    /// The row on `line` as an object, unless it is blank, a rule or a comment.
    pub fn row(&self, line: &str) -> Option<Result<Value, ImportError>> {
        let length = self.names.len();
        let mut fields = fields(line, self.separator);
        let is_rule =
            |field: &String| field.len() > 2 && field.chars().all(|it| "-:=+|".contains(it));
        // "#1,4453" is a numbered row.
        let is_numbered = self.has_separators()
            && fields.len() == length
            && fields[0].chars().all(|it| it == '#' || it.is_ascii_digit());
        let is_comment = without_comment(line).is_empty() && !is_numbered;
        if is_comment || fields.iter().all(|field| field.is_empty() || is_rule(field)) {
            return None;
        }
        while fields.len() > length && fields.last().is_some_and(String::is_empty) {
            fields.pop();
        }
        if length == 1 {
            // Where the position is all there is, its own commas need no quotes.
            fields = vec![fields.join(",")];
        } else if self.separator == b' ' && fields.len() == length + 1 && self.is_indented {
            // A printed table numbers its rows, in a column with no name.
            fields.remove(0);
        }
        let wrong_length = ImportError::RowLength(fields.len(), length);
        // With spaces, nothing shows which field is missing.
        let is_aligned = self.separator != b' ' || fields.len() == length;
        Some(self.object(fields).filter(|_| is_aligned).ok_or(wrong_length))
    }

    fn object(&self, fields: Vec<String>) -> Option<Value> {
        let mut fields: Vec<Option<String>> = fields.into_iter().map(Some).collect();
        let mut object = Map::new();
        if let Some((key, indices)) = &self.cells {
            let cells = indices.iter().map(|&index| fields.get_mut(index)?.take());
            object.insert((*key).to_owned(), cells.collect::<Option<Vec<String>>>()?.into());
        }
        for (index, field) in fields.into_iter().enumerate() {
            let Some(field) = field else { continue };
            let value = if field.is_empty() { Value::Null } else { field.into() };
            object.entry(self.names.get(index)?).or_insert(value);
        }
        object.keys().any(|name| names_position(name)).then_some(object.into())
    }
}

fn fields(line: &str, separator: u8) -> Vec<String> {
    let mut reader = csv::ReaderBuilder::new()
        .delimiter(separator)
        .has_headers(false)
        .buffer_capacity(line.len() + 1)
        .from_reader(line.as_bytes());
    let record = reader.records().next().and_then(Result::ok).unwrap_or_default();
    let mut fields: Vec<String> = record.iter().map(|field| trim_line(field).to_owned()).collect();
    if separator == b' ' {
        fields.retain(|field| !field.is_empty());
    }
    fields
}
