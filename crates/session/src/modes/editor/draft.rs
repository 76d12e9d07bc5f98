//! Discs that are being set out, which need not be a position yet.

use std::cmp::Ordering;

use connect4_formats::Colour;
use connect4_rules::{Cell, Game, Impossible, MoveError, Rules};

use crate::{Flaw, Refusal};

/// A legal position, and the colour that began it.
#[derive(Clone, Debug)]
pub struct LegalDraft {
    /// The position.
    pub game: Game,
    /// The colour that began it.
    pub first_colour: Colour,
}

/// Discs that are being set out, which need not be a position yet.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Draft {
    rules: Rules,
    /// Column by column, each from the top.
    columns: Vec<Vec<Option<Colour>>>,
    /// Who moves while the counts are equal, if the player has said.
    chosen_mover: Option<Colour>,
}

impl Draft {
    /// The discs of `game`, which `first_colour` began.
    pub(crate) fn of(game: &Game, first_colour: Colour) -> Self {
        let rules = game.rules();
        let chosen_mover = Some(first_colour).filter(|&colour| colour != Colour::Black);
        let columns = vec![vec![None; rules.rows()]; rules.columns()];
        let mut draft = Self { rules, columns, chosen_mover };
        for cell in rules.cells() {
            draft.set(cell, game.get(cell).map(|side| first_colour.of_side(side)));
        }
        draft
    }

    /// The size of the board.
    pub fn rules(&self) -> Rules {
        self.rules
    }

    pub(crate) fn has_cell(&self, cell: Cell) -> bool {
        cell.column < self.rules.columns() && cell.row < self.rules.rows()
    }

    /// The disc in `cell`.
    pub fn get(&self, cell: Cell) -> Option<Colour> {
        self.columns[cell.column][cell.row]
    }

    pub(crate) fn set(&mut self, cell: Cell, disc: Option<Colour>) {
        self.columns[cell.column][cell.row] = disc;
    }

    pub(crate) fn mirror(&mut self) {
        self.columns.reverse();
    }

    pub(crate) fn choose_mover(&mut self, colour: Colour) {
        self.chosen_mover = Some(colour);
    }

    /// How many discs each colour has.
    pub fn counts(&self) -> [usize; 2] {
        let discs = || self.columns.iter().flatten().flatten();
        Colour::BOTH.map(|colour| discs().filter(|&&disc| disc == colour).count())
    }

    /// The colour with fewer discs or, if neither has, the one that was chosen.
    pub(crate) fn mover(&self) -> Colour {
        let [black, red] = self.counts();
        match black.cmp(&red) {
            Ordering::Less => Colour::Black,
            Ordering::Greater => Colour::Red,
            Ordering::Equal => self.chosen_mover.unwrap_or_default(),
        }
    }

    /// The lowest empty cell of `column`, or the top one if it is full.
    pub fn landing(&self, column: usize) -> Cell {
        Cell { column, row: self.columns[column].iter().rposition(Option::is_none).unwrap_or(0) }
    }

    pub(crate) fn require_room(&self, column: usize) -> Result<(), Refusal> {
        match self.columns.get(column) {
            None => Err(Refusal::IllegalMove(MoveError::NoSuchColumn(column))),
            Some(cells) if cells.contains(&None) => Ok(()),
            Some(_) => Err(Refusal::IllegalMove(MoveError::ColumnFull(column))),
        }
    }

    /// The position that the rules make of these discs.
    pub(crate) fn position(&self) -> Result<LegalDraft, Flaw> {
        let counts = self.counts();
        let is_even = counts[0] == counts[1];
        let first_colour = if is_even { self.mover() } else { self.mover().other() };
        let impossible = match self.begun_by(first_colour) {
            Ok(position) => return Ok(position),
            Err(impossible) => impossible,
        };
        match (impossible, self.begun_by(first_colour.other())) {
            (_, Ok(position)) if self.chosen_mover.is_none() => Ok(position),
            (_, Ok(_)) => Err(Flaw::WrongMover(self.mover())),
            (Impossible::Counts(_), _) => Err(Flaw::Counts(counts)),
            (other, _) => Err(Flaw::Impossible(other)),
        }
    }

    fn begun_by(&self, first_colour: Colour) -> Result<LegalDraft, Impossible> {
        let disc_at = |cell| self.get(cell).map(|colour| first_colour.side_of(colour));
        Ok(LegalDraft { game: Game::from_discs(self.rules, disc_at)?, first_colour })
    }
}
