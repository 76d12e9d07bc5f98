//! Tables with a header, in any usual separator.

use connect4_rules::Game;

use super::error::ImportError;
use super::grids::read_list;
use super::hints::{Form, ImportHints};
use super::imported::{Assumption, Claim, Imported, without_point};
use super::one_line::{TwoNumbers, read_flat, read_position, without_comment};
use super::table_header::{Header, PositionColumns};
use crate::text::trim_line;

const SEPARATORS: [u8; 5] = [b',', b';', b'\t', b'|', b' '];
/// A header may stand under this many lines of titles.
const MOST_TITLES: usize = 8;

/// How to read the rows under a header.
#[derive(Clone, Debug)]
pub(super) struct Table {
    /// The number of the header's line, from 1.
    pub header_line: usize,
    separator: u8,
    header: Header,
}

impl Table {
    /// The table whose header is among the first of `lines`, before any position.
    pub fn find(lines: &[String], hints: &ImportHints) -> Result<Option<Self>, ImportError> {
        let filled = || lines.iter().zip(1..).filter(|(line, _)| !is_skipped(line));
        let is_text = |(line, number): &(&String, usize)| {
            read_flat(line, *number, TwoNumbers::AreMoves, hints).is_err()
        };
        let texts: Vec<(&String, usize)> =
            filled().take(MOST_TITLES + 1).take_while(is_text).collect();
        if let Some(table) =
            texts.iter().find_map(|&(line, number)| Self::under(line, number, hints))
        {
            return Ok(Some(table));
        }

        let Some((first, header_line)) = filled().next() else { return Ok(None) };
        let has_fields = |separator: &u8| fields(first, *separator).len() > 1;
        let separator = SEPARATORS.into_iter().find(has_fields).unwrap_or(b',');
        let names = fields(first, separator);
        let table = Self { header_line, separator, header: Header::of_first_column(&names) };
        if hints.form == Some(Form::Table) {
            return Ok(Some(table));
        }
        // Without its header, the row 1,2 would be taken for a game of two moves.
        let is_word = |name: &String| name.len() > 2 && name.starts_with(char::is_alphabetic);
        let is_header = !texts.is_empty()
            && 2 * names.iter().filter(|name| is_word(name)).count() >= names.len();
        let has_row =
            filled().nth(1).is_some_and(|(row, _)| fields(row, separator).len() == names.len());
        if is_header && has_row && table.has_separators() {
            Err(ImportError::TableHeader)
        } else {
            Ok(None)
        }
    }

    /// The table under `line`, if that is a header which names a position.
    fn under(line: &str, header_line: usize, hints: &ImportHints) -> Option<Self> {
        let tables = SEPARATORS.into_iter().rev().filter_map(|separator| {
            let header = Header::read(&fields(line, separator), hints.area())?;
            Some(Self { header_line, separator, header })
        });
        tables.max_by_key(|table| (table.has_separators(), table.header.length))
    }

    /// Whether its header has more than spaces between its names, and so is no sentence.
    pub fn has_separators(&self) -> bool {
        self.separator != b' ' && self.header.length > 1
    }

    /// The position in the row on the line with this `number`, unless it is no row.
    pub fn read_row(
        &self,
        line: &str,
        number: usize,
        hints: &ImportHints,
    ) -> Option<Result<Imported, ImportError>> {
        let mut fields = fields(line, self.separator);
        let is_rule =
            |field: &String| field.len() > 2 && field.chars().all(|it| "-:=+|".contains(it));
        if is_skipped(line) || fields.iter().all(|field| field.is_empty() || is_rule(field)) {
            return None;
        }
        while fields.len() > self.header.length && fields.last().is_some_and(String::is_empty) {
            fields.pop();
        }
        // A printed table numbers its rows, in a column with no name.
        if self.separator == b' '
            && self.header.length > 1
            && fields.len() == self.header.length + 1
        {
            fields.remove(0);
        }
        Some(self.read_fields(&fields, number, hints))
    }

    fn read_fields(
        &self,
        fields: &[String],
        number: usize,
        hints: &ImportHints,
    ) -> Result<Imported, ImportError> {
        let header = &self.header;
        let wrong_length = ImportError::RowLength(fields.len(), header.length);
        let field = |index: Option<usize>| fields.get(index?).filter(|field| !field.is_empty());
        let mut hints = hints.clone();
        hints.to_move =
            hints.to_move.or(field(header.mover).map(|it| without_point(it).to_owned()));
        let size = &mut hints.size;
        for (part, column) in
            [&mut size.rows, &mut size.columns, &mut size.connect].into_iter().zip(header.size)
        {
            if let Some(number) = field(column) {
                let refusal = |_| ImportError::SizeField(number.clone());
                *part = without_point(number).parse().map_err(refusal)?;
            }
        }
        let claim = field(header.claim).and_then(|word| Claim::read(word));

        let mut imported = match &header.position {
            // Where the position is all there is, its own commas need no quotes.
            PositionColumns::One(_) if header.length == 1 => {
                read_field(&fields.join(","), number, &hints)?
            }
            _ if fields.len() > header.length => return Err(wrong_length),
            PositionColumns::One(index) => {
                read_field(fields.get(*index).ok_or(wrong_length)?, number, &hints)?
            }
            PositionColumns::Cells { indices, is_by_columns } => {
                let cells = indices.iter().map(|&index| fields.get(index).cloned());
                let mut items = cells.collect::<Option<Vec<String>>>().ok_or(wrong_length)?;
                if let Some(Claim::Result(_)) = claim {
                    items.extend(field(header.claim).cloned());
                }
                read_list(&items, number, *is_by_columns, &hints)?
            }
        };
        imported.claim = claim;
        imported.assumptions.extend(header.chosen_name.clone().map(Assumption::TableColumn));
        Ok(imported)
    }
}

fn is_skipped(line: &str) -> bool {
    without_comment(line).is_empty()
}

/// A position as a spreadsheet writes it: perhaps as a number, or marked as text.
fn read_field(field: &str, number: usize, hints: &ImportHints) -> Result<Imported, ImportError> {
    let text = field.strip_prefix("=\"").unwrap_or(field);
    let text = text.strip_suffix(".0").unwrap_or(text);
    let is_number = text.replace(',', ".").parse::<f64>().is_ok();
    if is_number && text.to_lowercase().contains("e+") {
        return Err(ImportError::Rounded);
    }
    if text.is_empty() {
        let empty_board = Imported::bare(Game::new(hints.rules()?));
        return Ok(Imported { assumptions: vec![Assumption::EmptyField], ..empty_board });
    }
    read_position(text, number, TwoNumbers::AreMoves, hints)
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
