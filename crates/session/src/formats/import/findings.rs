//! What a text leaves open is settled once for all of it: whether it counts from 0, and who began.
//! Each kind of assumption is said once too.

use std::collections::BTreeSet;
use std::mem::discriminant;

use connect4_rules::Notation;
use connect4_rules::grid::Start;

use super::error::{ImportError, TextFault};
use super::hints::ImportHints;
use super::imported::{Assumption, Entry, Imported, Reading};
use super::item::Item;

/// What the positions of a text have shown so far.
#[derive(Default)]
pub(super) struct Findings {
    /// Whether a game has a move in the last column, whose number does not exist from 0.
    counts_from_one: bool,
    /// The line and the fault of the first game that is legal only if it counts from 0.
    zero_line: Option<TextFault>,
    /// The symbols of those who began, in the positions that allow no other.
    starters: BTreeSet<String>,
    /// How many of the latest games could as well have been the rows of a grid.
    rows_of_digits: usize,
    said: Vec<Assumption>,
}

impl Findings {
    /// Learns what it can from `items`, before the first of them is answered. Once a starter has
    /// been assumed, it stays.
    pub fn look_ahead(&mut self, items: &[Item], hints: &mut ImportHints) {
        // A lone item has no others to learn from.
        for item in if items.len() > 1 { items } else { &[] } {
            let has_moves = self.learn_from(item, hints).is_ok_and(|it| it.discs.is_none());
            if self.starters.len() > 1 || (has_moves && self.counts_from_one) {
                break;
            }
        }
        if !self.said.iter().any(|it| matches!(it, Assumption::Mover { .. })) {
            hints.usual_starter =
                self.starters.first().filter(|_| self.starters.len() == 1).cloned();
        }
    }

    /// The entry for `item`, or a line and the reason to read no more of the text.
    pub fn read(&mut self, item: &Item, hints: &ImportHints) -> Result<Entry, TextFault> {
        let mut result = self.learn_from(item, hints);
        if let Some((line, error)) = self.zero_line.take_if(|_| !self.counts_from_one) {
            return Err((line, ImportError::CountsFromZero(Box::new(error)).at_line(line)));
        }
        if let Ok(Imported { record, assumptions, .. }) = &mut result {
            let moves = record.game.played_moves();
            let is_row = moves.len() == hints.size.columns && moves.iter().all(|&it| it < 2);
            self.rows_of_digits =
                if is_row && hints.form.is_none() { self.rows_of_digits + 1 } else { 0 };
            assumptions.extend((self.rows_of_digits > 1).then_some(Assumption::RowsAreMoves));
            assumptions.retain(|assumption| self.is_new(assumption));
        }
        Ok(Entry { line: item.line, result })
    }

    fn learn_from(&mut self, item: &Item, hints: &ImportHints) -> Reading {
        let result = item.read(hints);
        self.counts_from_one |= hints.notation.is_some();
        match &result {
            Ok(Imported { discs: Some(discs), .. }) if discs.start == Start::Shown => {
                self.starters.insert(discs.symbols[0].clone());
            }
            Ok(imported) => {
                let last_column = imported.game().rules().columns() - 1;
                self.counts_from_one |= imported.game().played_moves().contains(&last_column);
            }
            Err(error @ ImportError::Moves(_))
                if !self.counts_from_one && self.zero_line.is_none() =>
            {
                let from_zero = item.read(&hints.counting_from(Notation::ZERO_BASED));
                self.zero_line = from_zero.is_ok().then(|| (item.line, error.clone()));
            }
            Err(_) => {}
        }
        result
    }

    /// Whether no assumption like this one has been said. A new size is always worth saying.
    fn is_new(&mut self, assumption: &Assumption) -> bool {
        let is_new = !self.said.iter().any(|said| match assumption {
            Assumption::Size { .. } | Assumption::Layout(_) => said == assumption,
            _ => discriminant(said) == discriminant(assumption),
        });
        self.said.extend(is_new.then(|| assumption.clone()));
        is_new
    }
}
