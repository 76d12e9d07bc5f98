//! Text with a position on each line, read a line at a time.

use super::hints::ImportHints;
use super::imported::Entry;
use super::json::{json_in, read_json};
use super::one_line::{TwoNumbers, read_position, without_comment};
use super::table::Table;

/// Reads lines one by one, so a text of any length takes no more memory than one line.
#[derive(Clone, Debug)]
pub struct LineReader {
    pub(super) hints: ImportHints,
    pub(super) table: Option<Table>,
    pub(super) two_numbers: TwoNumbers,
}

impl LineReader {
    /// A reader for lines under no header, where `7 2` is a move and its score.
    pub fn new(hints: ImportHints) -> Self {
        Self { hints, table: None, two_numbers: TwoNumbers::AreMovesAndScore }
    }

    pub(super) fn under(table: Option<Table>, hints: &ImportHints) -> Self {
        Self { table, ..Self::new(hints.clone()) }
    }

    /// The positions on the line with this `number`: none for a comment, and usually one.
    pub fn read(&self, line: &str, number: usize) -> Vec<Entry> {
        let hints = &self.hints;
        let results = match (&self.table, json_in(line, hints)) {
            (Some(table), _) if number <= table.header_line => Vec::new(),
            (Some(table), _) => Vec::from_iter(table.read_row(line, number, hints)),
            (None, _) if without_comment(line).is_empty() => Vec::new(),
            (None, Some(json)) => read_json(json, number, hints),
            (None, None) => vec![read_position(line, number, self.two_numbers, hints)],
        };
        results.into_iter().map(|result| Entry { line: number, result }).collect()
    }
}
