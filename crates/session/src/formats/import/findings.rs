//! What a text leaves open is settled once for all of it: whether it counts from 0, and who began.
//! Each kind of assumption is said once too.

use std::mem::discriminant;

use connect4_rules::Notation;
use connect4_rules::grid::Start;

use super::error::ImportError;
use super::hints::ImportHints;
use super::imported::{Assumption, Entry, Imported};
use super::items::Item;

/// What the positions of a text have shown so far.
pub(super) struct Findings {
    hints: ImportHints,
    /// Whether a game has a move in the last column, whose number does not exist from 0.
    counts_from_one: bool,
    /// The line and the fault of the first game that is legal only if it counts from 0.
    zero_line: Option<(usize, ImportError)>,
    /// The symbols of those who began, in the positions that allow no other. Two are enough.
    starters: Vec<String>,
    /// The symbol that was taken to have begun, once a position left that open.
    assumed_starter: Option<String>,
    /// How many games in a row could as well have been the rows of a grid.
    rows_of_digits: usize,
    said: Vec<Assumption>,
}

impl Findings {
    pub fn new(hints: &ImportHints) -> Self {
        Self {
            hints: hints.clone(),
            counts_from_one: hints.notation.is_some(),
            zero_line: None,
            starters: Vec::new(),
            assumed_starter: None,
            rows_of_digits: 0,
            said: Vec::new(),
        }
    }

    pub fn hints(&self) -> &ImportHints {
        &self.hints
    }

    /// Learns what it can from `items`, before the first of them is answered.
    pub fn look_ahead(&mut self, items: &[Item]) {
        for item in items.iter().filter(|_| items.len() > 1) {
            let result = self.learn_from(item);
            let has_moves = result.is_ok_and(|imported| imported.discs.is_none());
            if self.starters.len() > 1
                || self.assumed_starter.is_some()
                || (has_moves && self.counts_from_one)
            {
                break;
            }
        }
    }

    /// The entry for `item`, or a line and the reason to read no more of the text.
    pub fn read(&mut self, item: &Item) -> Result<Entry, (usize, ImportError)> {
        if self.assumed_starter.is_none() {
            self.hints.usual_starter = self.only_starter().cloned();
        }
        let mut result = self.learn_from(item);
        if let Some((line, error)) = self.zero_line.take_if(|_| !self.counts_from_one) {
            return Err((line, ImportError::CountsFromZero(Box::new(error)).at_line(line)));
        }
        if let Ok(imported) = &mut result {
            self.add_doubts(imported);
            imported.assumptions.retain(|assumption| self.is_new(assumption));
        }
        Ok(Entry { line: item.line, result })
    }

    fn only_starter(&self) -> Option<&String> {
        self.starters.first().filter(|_| self.starters.len() == 1)
    }

    fn learn_from(&mut self, item: &Item) -> Result<Imported, ImportError> {
        let result = item.read(&self.hints);
        match &result {
            Ok(Imported { discs: Some(discs), .. }) => {
                let starter = &discs.symbols[0];
                if discs.start == Start::Shown
                    && self.starters.len() < 2
                    && !self.starters.contains(starter)
                {
                    self.starters.push(starter.clone());
                }
            }
            Ok(imported) => {
                let game = imported.game();
                self.counts_from_one |= game.played_moves().contains(&(game.rules().columns() - 1));
            }
            Err(error @ ImportError::Moves(_))
                if !self.counts_from_one && self.zero_line.is_none() =>
            {
                let from_zero =
                    ImportHints { notation: Some(Notation::ZERO_BASED), ..self.hints.clone() };
                self.zero_line = item.read(&from_zero).is_ok().then(|| (item.line, error.clone()));
            }
            Err(_) => {}
        }
        result
    }

    /// A stream is answered as it comes, so a later line can put an earlier answer in doubt.
    fn add_doubts(&mut self, imported: &mut Imported) {
        if let Some(discs) = imported.discs.as_ref().filter(|discs| discs.start == Start::Assumed) {
            self.assumed_starter.get_or_insert_with(|| discs.symbols[0].clone());
        }
        if let (Some(assumed), Some(shown)) = (&self.assumed_starter, self.only_starter())
            && assumed != shown
        {
            imported.assumptions.push(Assumption::OtherStarter(shown.clone()));
        }
        let (moves, notation) = (imported.game().played_moves(), self.hints.notation());
        let is_row = moves.len() == self.hints.size.columns
            && moves.iter().all(|&it| notation.number(it) <= 2);
        self.rows_of_digits = if is_row { self.rows_of_digits + 1 } else { 0 };
        if self.rows_of_digits > 1 && self.hints.form.is_none() {
            imported.assumptions.push(Assumption::RowsAreMoves);
        }
    }

    /// Whether no assumption like this one has been said. A new size is always worth saying.
    fn is_new(&mut self, assumption: &Assumption) -> bool {
        let is_alike = |said: &Assumption| match assumption {
            Assumption::Size { .. } | Assumption::Layout(_) => said == assumption,
            _ => discriminant(said) == discriminant(assumption),
        };
        let is_new = !self.said.iter().any(is_alike);
        self.said.extend(is_new.then(|| assumption.clone()));
        is_new
    }
}
