//! What holds for all the positions of one text, though any one of them may not show it.
//!
//! - Whether columns count from 0. `3342` is a game either way, but `3301` on the next line shows
//!   that both count from 0. The text is then refused, since its first line was misread.
//! - Who moves first. A grid with as many of each disc may not show it, but another grid may.

use std::mem::discriminant;

use connect4_rules::Notation;
use connect4_rules::grid::Start;

use super::error::{FatalError, ImportError};
use super::hints::ImportHints;
use super::imported::{Assumption, Entry, Imported, Reading};
use super::item::Item;

/// What the positions of a text have shown so far.
#[derive(Default)]
pub(super) struct Conventions {
    /// Whether the hints say how columns count, or a game has shown that they count from 1. It
    /// does so by a move in the last column: on the classic board there is no column 7 from 0.
    is_counting_known: bool,
    /// The error of the first game that is legal only if its columns count from 0.
    legal_only_from_zero: Option<FatalError>,
    /// The symbols that grids have shown to move first. Two are enough to show that it varies.
    starters: Vec<String>,
    /// How many games in a row, such as `1212121`, could as well have been the rows of a grid.
    row_like_games: usize,
    /// The assumptions that have been reported, so that none is repeated.
    reported: Vec<Assumption>,
}

impl Conventions {
    /// Learns from all the `items` of a batch before the first is answered, and puts the symbol
    /// that moves first into the `hints`.
    pub fn look_ahead(&mut self, items: &[Item], hints: &mut ImportHints) {
        // A lone item has no others to learn from.
        for item in if items.len() > 1 { items } else { &[] } {
            let is_moves = self.learn_from(item, hints).is_ok_and(|read| read.discs.is_none());
            let has_nothing_to_learn =
                self.starters.len() > 1 || (is_moves && self.is_counting_known);
            if has_nothing_to_learn {
                break;
            }
        }
        // Once the user has been told who is taken to move, that holds for the rest of the text.
        if !self.reported.iter().any(|told| matches!(told, Assumption::Mover { .. })) {
            hints.usual_starter =
                self.starters.first().filter(|_| self.starters.len() == 1).cloned();
        }
    }

    /// The entry for `item`, with only those assumptions that no earlier entry had.
    pub fn read(&mut self, item: &Item, hints: &ImportHints) -> Result<Entry, FatalError> {
        let mut result = self.learn_from(item, hints);
        if !self.is_counting_known
            && let Some(FatalError { line, error }) = self.legal_only_from_zero.take()
        {
            let error = ImportError::CountsFromZero(Box::new(error)).at_line(line);
            return Err(FatalError { line, error });
        }
        if let Ok(Imported { record, assumptions, .. }) = &mut result {
            let moves = record.game.played_moves();
            let is_row_like = hints.form.is_none()
                && moves.len() == hints.size.columns
                && moves.iter().all(|&column| column < 2);
            self.row_like_games = if is_row_like { self.row_like_games + 1 } else { 0 };
            if self.row_like_games > 1 {
                assumptions.push(Assumption::RowsAreMoves);
            }
            assumptions.retain(|assumption| self.report_if_new(assumption));
        }
        Ok(Entry { line: item.line, result })
    }

    /// Reads `item`, and takes note of what it shows.
    fn learn_from(&mut self, item: &Item, hints: &ImportHints) -> Reading {
        let result = item.read(hints);
        self.is_counting_known |= hints.notation.is_some();
        let may_count_from_zero = !self.is_counting_known && self.legal_only_from_zero.is_none();
        match &result {
            Ok(Imported { discs: Some(discs), .. }) if discs.start == Start::Shown => {
                if self.starters.len() < 2 && !self.starters.contains(&discs.symbols[0]) {
                    self.starters.push(discs.symbols[0].clone());
                }
            }
            Ok(imported) => {
                let last_column = imported.game().rules().columns() - 1;
                self.is_counting_known |= imported.game().played_moves().contains(&last_column);
            }
            Err(error @ ImportError::Moves(_)) if may_count_from_zero => {
                let is_legal = item.read(&hints.with_notation(Notation::ZERO_BASED)).is_ok();
                self.legal_only_from_zero =
                    is_legal.then(|| FatalError { line: item.line, error: error.clone() });
            }
            Err(_) => {}
        }
        result
    }

    /// Whether `assumption` is the first of its kind. Each size and each layout is a kind.
    fn report_if_new(&mut self, assumption: &Assumption) -> bool {
        let is_new = !self.reported.iter().any(|earlier| match assumption {
            Assumption::Size { .. } | Assumption::Layout(_) => earlier == assumption,
            _ => discriminant(earlier) == discriminant(assumption),
        });
        if is_new {
            self.reported.push(assumption.clone());
        }
        is_new
    }
}
