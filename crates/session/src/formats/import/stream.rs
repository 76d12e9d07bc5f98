//! How many lines have to be read together. A stream's are answered as soon as they can be.

use connect4_rules::grid::could_be_row;

use super::hints::{Form, ImportHints};
use super::joining::{bracket_balance, turn_number, without_comment};
use super::json::json_in;
use super::lines::{is_column_labels, is_words};
use super::one_line::read_position;
use super::splitter::Splitter;
use super::table::Table;
use crate::formats::record_file::has_record_heading;
use crate::text::MAX_TEXT_BYTES;

/// What the lines that are not yet answered have begun.
#[derive(Default)]
pub(super) struct Waiting {
    pub bytes: usize,
    /// Whether no position has been answered yet.
    is_start: bool,
    is_in_table: bool,
    /// A table or a saved game, which goes on to the end of the text.
    needs_all: bool,
    has_rows: bool,
    has_turns: bool,
    open_brackets: isize,
    has_open_quote: bool,
}

impl Waiting {
    pub fn new(splitter: &Splitter) -> Self {
        let (is_start, is_in_table) = (!splitter.has_positions, splitter.table.is_some());
        Self { is_start, is_in_table, ..Self::default() }
    }

    /// Takes in `line`, and says whether it and those before it are to be read now.
    pub fn ends_with(&mut self, line: &str, hints: &ImportHints) -> bool {
        self.bytes += line.len() + 1;
        self.has_open_quote ^= line.matches('"').count() % 2 == 1;
        if self.bytes > MAX_TEXT_BYTES || (hints.is_stream && self.is_in_table) {
            // A table is not cut inside a field that has a line break.
            return !self.has_open_quote || self.bytes > 2 * MAX_TEXT_BYTES;
        }
        self.needs_all |= !hints.is_stream || hints.form.is_some_and(|form| form != Form::Lines);
        let was_in_brackets = self.open_brackets > 0;
        self.open_brackets = (self.open_brackets + bracket_balance(line)).max(0);
        let text = without_comment(line);
        let is_turn = turn_number(text).is_some();
        self.has_turns |= is_turn;
        let is_in_brackets = was_in_brackets || self.open_brackets > 0;
        if self.needs_all || is_in_brackets || is_turn || text.is_empty() {
            return false;
        }
        let is_row = || hints.form.is_none() && could_be_row(line, hints.size.columns);
        // At the start, 1234567 or "1 2 3 4 5" is more likely to head a grid than to be a game.
        let may_head_grid =
            self.is_start && hints.form.is_none() && text.len() >= hints.size.columns;
        match read_position(line, false, hints) {
            _ if json_in(line, hints).is_some() => return true,
            Ok(it) if may_head_grid && is_column_labels(it.game()) => self.has_rows = true,
            // Under a grid, one digit is the side to move.
            Ok(_) => return !self.has_rows || (text.len() > 1 && !is_row()),
            // A run of columns, such as 4444444, is a bad game and no row.
            Err(_) => self.has_rows |= text.contains(|it| !matches!(it, '1'..='9')) && is_row(),
        }
        let is_heading = || has_record_heading(&[line.to_owned()]) || Table::is_header(line, hints);
        self.needs_all = self.is_start && is_heading();
        // Words may be the title of what comes next. Later in a list they are a bad line.
        let may_be_title = self.is_start && is_words(line, hints);
        !(self.needs_all || self.has_rows || self.has_turns || may_be_title)
    }
}
