//! Decides where a batch ends. A batch is the lines that are read together.
//!
//! A file is read in batches of about [`MAX_TEXT_BYTES`]. The writer of a stream may be waiting
//! for an answer, so there a batch ends as soon as no later line could be part of its position.

use connect4_rules::grid::could_be_row;

use super::hints::{Form, ImportHints};
use super::joining::{bracket_balance, has_odd_quotes, turn_number, without_comment};
use super::json::json_in;
use super::line_kinds::{is_column_labels, is_words};
use super::one_line::read_position;
use super::splitter::Splitter;
use super::table::Table;
use crate::record_file::has_record_heading;
use crate::text::MAX_TEXT_BYTES;

/// What is known of the lines in a batch so far.
#[derive(Default)]
pub(super) struct Batch {
    pub bytes: usize,
    /// Whether no earlier batch held a position.
    is_start_of_text: bool,
    /// Whether an earlier batch held a table's header.
    is_in_table: bool,
    /// Whether only the end of the text or the limit on size can end it, as with a saved game.
    takes_whole_text: bool,
    has_grid_rows: bool,
    has_numbered_turns: bool,
    open_brackets: isize,
    has_open_quote: bool,
}

impl Batch {
    /// An empty batch, to follow those that the `splitter` has had.
    pub fn after(splitter: &Splitter) -> Self {
        let (is_start_of_text, is_in_table) = (!splitter.has_positions, splitter.table.is_some());
        Self { is_start_of_text, is_in_table, ..Self::default() }
    }

    /// Takes note of the next `line`, and says whether it completes the batch.
    pub fn add(&mut self, line: &str, hints: &ImportHints) -> bool {
        self.bytes += line.len() + 1;
        self.has_open_quote ^= has_odd_quotes(line);
        if self.bytes > MAX_TEXT_BYTES || (hints.is_stream && self.is_in_table) {
            // A table's field may have a line break between quotes, so wait for the closing one.
            return !self.has_open_quote || self.bytes > 2 * MAX_TEXT_BYTES;
        }
        let form_spans_lines = hints.form.is_some_and(|form| form != Form::Lines);
        self.takes_whole_text |= !hints.is_stream || form_spans_lines;

        let was_in_brackets = self.open_brackets > 0;
        self.open_brackets = (self.open_brackets + bracket_balance(line)).max(0);
        let is_in_brackets = was_in_brackets || self.open_brackets > 0;
        let text = without_comment(line);
        let is_turn = turn_number(text).is_some();
        self.has_numbered_turns |= is_turn;
        if self.takes_whole_text || is_in_brackets || is_turn || text.is_empty() {
            return false;
        } else if json_in(line, hints).is_some() {
            return true;
        }

        let may_have_grids = hints.form.is_none();
        let is_row = || may_have_grids && could_be_row(line, hints.size.columns);
        // At the start, `1234567` is more likely the labels over a grid than a game.
        let may_be_labels =
            self.is_start_of_text && may_have_grids && text.len() >= hints.size.columns;
        match read_position(line, false, hints) {
            Ok(read) if may_be_labels && is_column_labels(read.game()) => self.has_grid_rows = true,
            // Under a grid's rows, it may be one more row, or one digit for the side to move.
            Ok(_) if self.has_grid_rows => return text.len() > 1 && !is_row(),
            Ok(_) => return true,
            // Nothing but columns, as in `4444444`, is an illegal game and not a row.
            Err(_) if text.chars().all(|digit| matches!(digit, '1'..='9')) => {}
            Err(_) => self.has_grid_rows |= is_row(),
        }
        self.takes_whole_text = self.is_start_of_text
            && (has_record_heading(&[line.to_owned()]) || Table::is_header(line, hints));
        // Words at the start may be the title of what comes next. Later they are a bad line.
        let may_be_title = self.is_start_of_text && is_words(line, hints);
        !(self.takes_whole_text || self.has_grid_rows || self.has_numbered_turns || may_be_title)
    }
}
