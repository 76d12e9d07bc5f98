//! When the lines of a stream can be answered, without waiting for the next.

use connect4_rules::grid::could_be_row;

use super::comments::without_comment;
use super::hints::{Form, ImportHints};
use super::joining::{bracket_balance, turn_number};
use super::json::json_in;
use super::lines::{holds_moves, is_column_labels, is_words};
use super::one_line::{Company, read_position};
use super::table::Table;
use crate::formats::record_file::has_record_heading;

/// What the lines that are not yet answered have begun.
#[derive(Default)]
pub(super) struct Waiting {
    /// A table or a saved game, which goes on to the end of the text.
    needs_all: bool,
    has_rows: bool,
    has_turns: bool,
    open_brackets: isize,
}

impl Waiting {
    /// Takes in `line`, and says whether no later line can change what it and those before it hold.
    /// It `is_start` of the stream until a position has been answered.
    pub fn ends_with(&mut self, line: &str, is_start: bool, hints: &ImportHints) -> bool {
        self.needs_all |= matches!(hints.form, Some(Form::Moves | Form::Grid | Form::Table));
        let was_in_brackets = self.open_brackets > 0;
        self.open_brackets = (self.open_brackets + bracket_balance(line)).max(0);
        let text = without_comment(line);
        if self.needs_all || self.open_brackets > 0 || was_in_brackets || text.is_empty() {
            return false;
        }
        if json_in(line, hints).is_some() {
            return true;
        }
        if turn_number(text).is_some() {
            self.has_turns = true;
            return false;
        }

        let is_row = || hints.form.is_none() && could_be_row(line, hints.size.columns);
        if let Ok(imported) = read_position(line, 1, Company::InList, hints) {
            // At the start, 1234567 is more likely to head a grid than to be a game.
            let heads_grid = is_start && is_column_labels(imported.game());
            if heads_grid && hints.form.is_none() {
                self.has_rows = true;
                return false;
            }
            let is_board = imported.game().played_moves().is_empty() && text.len() > 1;
            return !self.has_rows || ((is_board || holds_moves(text, hints)) && !is_row());
        }
        self.needs_all =
            is_start && (has_record_heading(&[line.to_owned()]) || Table::is_header(line, hints));
        let is_bad_moves = text.chars().all(|it| matches!(it, '1'..='9' | ' ' | ','));
        self.has_rows |= !is_bad_moves && is_row();
        // Words may be the title of what comes next. Later in a list they are a bad line.
        let may_be_title = is_start && is_words(line, hints);
        !(self.needs_all || self.has_rows || self.has_turns || may_be_title)
    }
}
