//! Tables with a header, in any usual separator.

use csv_core::{Reader, ReaderBuilder};
use serde_json::{Map, Value};

use super::error::ImportError;
use super::hints::{Form, ImportHints};
use super::joining::{turn_number, without_comment};
use super::json::json_in;
use super::names::{CELLS_BY_COLUMNS, cell_columns, is_known, name_columns, names_position};
use super::one_line::{is_too_long, read_position};
use crate::text::trim_line;

const SEPARATORS: [u8; 5] = [b',', b';', b'\t', b'|', b' '];
/// A header may stand under this many lines of titles.
const MOST_TITLES: usize = 8;

/// How to read the rows under a header.
pub(super) struct Table {
    /// The number of the header's line, from 1.
    pub header_line: usize,
    separator: u8,
    /// Making one takes far longer than reading a row.
    reader: Reader,
    names: Vec<String>,
    /// Whether the header leaves room for a column of row numbers.
    is_indented: bool,
    /// If each cell has a column, their indices in the order of their names.
    cells: Vec<usize>,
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
        let is_text =
            |it: &str| json_in(it, hints).is_none() && read_position(it, true, hints).is_err();
        let above =
            filled().take(MOST_TITLES + 1).filter(|it| first_grid.is_none_or(|grid| it.1 < grid));
        let texts = Vec::from_iter(above.take_while(|it| is_text(it.0)));
        // Over a grid or a book's moves, a lone "Position" is a caption.
        let has_caption = first_grid.is_some() || filled().any(|it| turn_number(it.0).is_some());
        let headers = texts.iter().rev().filter(|it| !is_too_long(it.0));
        let tables = headers.filter_map(|it| Self::under(it.0, it.1, hints));
        let tables = tables.filter(|table| table.has_separators() || !has_caption);
        let table = tables.max_by_key(|table| (table.has_separators(), table.names.len()));
        let (None, None, Some((top, header_line))) = (&table, first_grid, filled().next()) else {
            return Ok(table);
        };

        let cut_at = |separator| Self::new(top, header_line, separator);
        let table = SEPARATORS.into_iter().map(cut_at).find(|table| table.names.len() > 1);
        let mut table = table.unwrap_or_else(|| cut_at(b','));
        if let (Some(Form::Table), Some(name)) = (hints.form, table.names.first_mut()) {
            "moves".clone_into(name);
            return Ok(Some(table));
        }
        // Without its header, the row 1,2 would be taken for a game of two moves.
        let names = &table.names;
        let words = names.iter().filter(|it| it.len() > 2 && it.starts_with(char::is_alphabetic));
        let is_header = !texts.is_empty() && 2 * words.count() >= names.len();
        let has_row =
            filled().nth(1).is_some_and(|it| table.fields(it.0).len() == table.names.len());
        let is_table = is_header && has_row && table.has_separators();
        if is_table { Err(ImportError::TableHeader) } else { Ok(None) }
    }

    fn new(line: &str, header_line: usize, separator: u8) -> Self {
        let reader = ReaderBuilder::new().delimiter(separator).build();
        let (names, cells, is_indented) = (Vec::new(), Vec::new(), line.starts_with(' '));
        let mut table = Self { header_line, separator, reader, names, is_indented, cells };
        Self { names: table.fields(line), ..table }
    }

    fn fields(&mut self, line: &str) -> Vec<String> {
        let (mut text, mut ends) = (vec![0; line.len()], vec![0; line.len() + 2]);
        self.reader.reset();
        let (.., count) = self.reader.read_record(line.as_bytes(), &mut text, &mut ends[1..]);
        // Empty input ends the last field.
        let (.., last) = self.reader.read_record(&[], &mut [], &mut ends[1 + count..]);
        let fields = ends[..=count + last].windows(2).map(|it| &text[it[0]..it[1]]);
        let fields = fields.map(|field| trim_line(&String::from_utf8_lossy(field)).to_owned());
        fields.filter(|field| self.separator != b' ' || !field.is_empty()).collect()
    }

    /// Whether `line` is a header that names a position, and no sentence.
    pub fn is_header(line: &str, hints: &ImportHints) -> bool {
        Self::under(line, 1, hints).is_some_and(|table| table.has_separators())
    }

    /// The table under `line`, if that is a header which names a position.
    fn under(line: &str, header_line: usize, hints: &ImportHints) -> Option<Self> {
        let tables = SEPARATORS.into_iter().rev().filter_map(|separator| {
            let mut table = Self::new(line, header_line, separator);
            table.cells = cell_columns(&table.names, hints.area()).unwrap_or_default();
            if table.cells.len() > hints.area() {
                table.names[table.cells.pop()?] = "class".to_owned();
            }
            let known = table.names.iter().filter(|name| is_known(name));
            let is_sentence = separator == b' ' && known.count() < 2;
            let has_name = !is_sentence && table.names.iter().any(|name| names_position(name));
            (has_name || !table.cells.is_empty()).then_some(table)
        });
        tables.max_by_key(|table| (table.has_separators(), table.names.len()))
    }

    /// Whether its header has more than spaces between its names, and so is no sentence.
    fn has_separators(&self) -> bool {
        self.separator != b' ' && self.names.iter().filter(|name| !name.is_empty()).count() > 1
    }

    /// The row on `line` as an object, unless it is blank, a rule or a comment.
    pub fn row(&mut self, line: &str) -> Option<Result<Value, ImportError>> {
        let length = self.names.len();
        let mut fields = self.fields(line);
        let is_rule = |it: &str| it.len() > 2 && it.chars().all(|it| "-:=+|".contains(it));
        // "#1,4453" is a numbered row.
        let is_number = |it: &String| it.chars().all(|it| it == '#' || it.is_ascii_digit());
        let is_numbered =
            length > 1 && fields.len() == length && fields.first().is_some_and(is_number);
        let is_comment =
            without_comment(line).is_empty() && !(is_numbered && self.separator != b' ');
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
        if !self.cells.is_empty() {
            let is_by_columns = name_columns(self.cells.iter().map(|&index| &self.names[index]));
            let key = if is_by_columns { CELLS_BY_COLUMNS } else { "cells" };
            let cells = self.cells.iter().map(|&index| fields.get_mut(index)?.take());
            object.insert(key.to_owned(), cells.collect::<Option<Vec<String>>>()?.into());
        }
        for (index, field) in fields.into_iter().enumerate() {
            let Some(field) = field else { continue };
            let value = if field.is_empty() { Value::Null } else { field.into() };
            object.entry(self.names.get(index)?).or_insert(value);
        }
        object.keys().any(|name| names_position(name)).then_some(object.into())
    }
}
