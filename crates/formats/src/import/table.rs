//! Tables with a header, such as CSV. Each row becomes a JSON object, for `values` to read.

use csv_core::{Reader, ReaderBuilder};
use serde_json::{Map, Value};

use super::error::ImportError;
use super::hints::{Form, ImportHints};
use super::joining::{turn_number, without_comment};
use super::json::json_in;
use super::names::{CELLS_BY_COLUMNS, CellColumns, is_known, names_position};
use super::one_line::{is_too_long, read_position};
use crate::text::trim_line;

/// What may stand between fields, the likeliest first.
const SEPARATORS: [u8; 5] = [b',', b';', b'\t', b'|', b' '];
/// A header may stand under this many lines of titles.
const MOST_TITLES: usize = 8;

/// A header, and how to read the rows under it.
pub(super) struct Table {
    /// The number of the header's line, from 1.
    pub header_line: usize,
    /// One reader serves every row, since making one takes far longer than reading a row.
    reader: Reader,
    /// Whether only spaces separate the fields, as in a printed data frame.
    is_spaced: bool,
    /// Whether the header starts with a space, and so leaves room for a column of row numbers.
    is_indented: bool,
    /// The header's name for each column.
    names: Vec<String>,
    cells: CellColumns,
}

impl Table {
    /// The table whose header is near the top of `lines`, which start at the line numbered `first`.
    /// A header stands above every position, and so above the `first_grid_line` too.
    pub fn find(
        lines: &[String],
        first: usize,
        first_grid_line: Option<usize>,
        hints: &ImportHints,
    ) -> Result<Option<Self>, ImportError> {
        if hints.form.is_some_and(|form| form != Form::Table) {
            return Ok(None);
        }
        // `#,moves` is no comment: its first column numbers the rows.
        let is_filled = |text: &str| !without_comment(text).is_empty() || text.starts_with("#,");
        let filled = || lines.iter().zip(first..).filter(|(text, _)| is_filled(text));
        let may_be_header = |&(text, line): &(&String, usize)| {
            first_grid_line.is_none_or(|grid_line| line < grid_line)
                && json_in(text, hints).is_none()
                && read_position(text, true, hints).is_err()
        };
        let candidates = Vec::from_iter(filled().take(MOST_TITLES + 1).take_while(may_be_header));
        // Above a grid or numbered turns, a lone "Position" is a caption and not a header.
        let may_be_caption =
            first_grid_line.is_some() || filled().any(|(text, _)| turn_number(text).is_some());
        let best = (candidates.iter().rev())
            .filter(|(text, _)| !is_too_long(text))
            .filter_map(|&(text, line)| Self::with_known_header(text, line, hints))
            .filter(|table| table.has_separators() || !may_be_caption)
            .max_by_key(Self::likelihood);
        if best.is_some() || first_grid_line.is_some() {
            return Ok(best);
        }

        // No header names a position, but the top line may still be a header.
        let Some((top, line)) = filled().next() else { return Ok(None) };
        let cut_at = |separator| Self::new(top, line, separator);
        let table = SEPARATORS.into_iter().map(cut_at).find(|table| table.names.len() > 1);
        let mut table = table.unwrap_or_else(|| cut_at(b','));
        if hints.form == Some(Form::Table) {
            table.names[0] = "moves".to_owned();
            return Ok(Some(table));
        }
        // Such a table is refused, or its row `1,2` would be taken for a game of two moves.
        let is_word = |name: &&String| name.len() > 2 && name.starts_with(char::is_alphabetic);
        let width = table.names.len();
        let is_mostly_words = 2 * table.names.iter().filter(is_word).count() >= width;
        let has_row = filled().nth(1).is_some_and(|(text, _)| table.fields(text).len() == width);
        let is_table =
            !candidates.is_empty() && is_mostly_words && has_row && table.has_separators();
        if is_table { Err(ImportError::TableHeader) } else { Ok(None) }
    }

    /// Whether `line` names a position among other columns, as `id,moves` does.
    pub fn is_header(line: &str, hints: &ImportHints) -> bool {
        Self::with_known_header(line, 1, hints).is_some_and(|table| table.has_separators())
    }

    /// The table under `header`, if it has a column for a position, or one for each cell.
    fn with_known_header(header: &str, line: usize, hints: &ImportHints) -> Option<Self> {
        let tables = SEPARATORS.into_iter().rev().filter_map(|separator| {
            let mut table = Self::new(header, line, separator);
            table.cells = CellColumns::find(&table.names, hints.area()).unwrap_or_default();
            if let Some(index) = table.cells.result {
                table.names[index] = "class".to_owned();
            }
            // "moves score" is a header, and "the best moves" is not.
            let known_names = table.names.iter().filter(|name| is_known(name));
            let is_sentence = table.is_spaced && known_names.count() < 2;
            let has_position = !is_sentence && table.names.iter().any(|name| names_position(name));
            (has_position || !table.cells.indices.is_empty()).then_some(table)
        });
        tables.max_by_key(Self::likelihood)
    }

    fn new(header: &str, header_line: usize, separator: u8) -> Self {
        let mut table = Self {
            header_line,
            reader: ReaderBuilder::new().delimiter(separator).build(),
            is_spaced: separator == b' ',
            is_indented: header.starts_with(' '),
            names: Vec::new(),
            cells: CellColumns::default(),
        };
        table.names = table.fields(header);
        table
    }

    /// Whether its header has several names, with something other than spaces between them.
    fn has_separators(&self) -> bool {
        !self.is_spaced && self.names.iter().filter(|name| !name.is_empty()).count() > 1
    }

    /// Ranks the ways to read a header. `max_by_key` gives the last of equals, so the callers go
    /// backwards in order to prefer the first.
    fn likelihood(&self) -> (bool, usize) {
        (self.has_separators(), self.names.len())
    }

    /// The fields of `line`, without their quotes. Each line is parsed afresh, so that a quote that
    /// is never closed spoils one row, and not all that follow.
    fn fields(&mut self, line: &str) -> Vec<String> {
        // The reader puts the fields end to end in `text`, and notes where each but the last ends.
        let (mut text, mut bounds) = (vec![0; line.len() + 1], vec![0; line.len() + 2]);
        self.reader.reset();
        let (_, _, length, ended) =
            self.reader.read_record(line.as_bytes(), &mut text, &mut bounds[1..]);
        bounds[ended + 1] = length;
        let fields = bounds[..ended + 2].windows(2).map(|field| &text[field[0]..field[1]]);
        let fields = fields.map(|field| trim_line(&String::from_utf8_lossy(field)).to_owned());
        fields.filter(|field| !(self.is_spaced && field.is_empty())).collect()
    }

    /// The row on `line` as an object, unless it is blank, a comment, or a divider such as `---`.
    pub fn row(&mut self, line: &str) -> Option<Result<Value, ImportError>> {
        let width = self.names.len();
        let mut fields = self.fields(line);
        // `#1,4453` is a numbered row, and no comment.
        let is_numbered = !self.is_spaced
            && width > 1
            && fields.len() == width
            && fields[0].chars().all(|it| it == '#' || it.is_ascii_digit());
        let is_comment = without_comment(line).is_empty() && !is_numbered;
        let is_divider =
            |field: &str| field.len() > 2 && field.chars().all(|it| "-:=+|".contains(it));
        if is_comment || fields.iter().all(|field| field.is_empty() || is_divider(field)) {
            return None;
        }
        while fields.len() > width && fields.last().is_some_and(String::is_empty) {
            fields.pop();
        }
        if width == 1 {
            // Where the position is the only column, the commas in `4,4,5` need no quotes.
            fields = vec![fields.join(",")];
        } else if self.is_spaced && self.is_indented && fields.len() == width + 1 {
            // A printed data frame numbers its rows, in a column with no name.
            fields.remove(0);
        }
        let wrong_length = ImportError::RowLength(fields.len(), width);
        // A row may lack its last fields. But between spaces, nothing shows which are missing.
        if self.is_spaced && fields.len() != width {
            return Some(Err(wrong_length));
        }
        Some(self.object(fields).ok_or(wrong_length))
    }

    /// The `fields` under their names. `None` if there are too many, or too few for a position.
    fn object(&self, fields: Vec<String>) -> Option<Value> {
        let mut fields: Vec<Option<String>> = fields.into_iter().map(Some).collect();
        let mut object = Map::new();
        if !self.cells.indices.is_empty() {
            let key = if self.cells.is_by_columns { CELLS_BY_COLUMNS } else { "cells" };
            let cells = self.cells.indices.iter().map(|&index| fields.get_mut(index)?.take());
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
