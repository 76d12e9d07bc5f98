//! The board, with the coach's marks and labels.

use connect4_rules::Cell;

use super::markup::Markup;
use super::presenter::Presenter;
use crate::cursor::digits_drop;
use crate::formats::game_as_text;
use crate::session::Mode;
use crate::view::{BoardView, CellView, ColumnLabel, ColumnView, Mark};
use crate::{BoardCommand, words};

impl Presenter<'_> {
    pub fn board(&self) -> BoardView {
        if let Mode::Edit = self.session.mode {
            return self.editor_board(&self.session.editor);
        }
        let rules = self.game.rules();
        let notation = self.voice.notation;
        let winning = self.game.winning_cells();
        let Markup { marks, strokes, labels, .. } = self.markup();
        let mut labels = labels.into_iter();
        let mut columns = Vec::new();
        for column in 0..rules.columns() {
            let cell = |row| self.cell(Cell { column, row }, &winning, &marks);
            columns.push(self.column(column, (0..rules.rows()).map(cell).collect(), labels.next()));
        }

        let mut drop_keys = Vec::new();
        if self.takes_drops() {
            drop_keys = words::help::drop_keys(&self.voice, rules, digits_drop(rules, notation));
        }
        BoardView {
            rules,
            columns,
            played: self.played_cells(),
            strokes,
            moves: game_as_text(self.game, notation),
            cursor: self.session.shared.cursor.column(rules),
            cursor_row: None,
            is_waiting: self.activity().is_some() || self.waits_for_friend(),
            drops: self.session.shared.drops,
            drop_keys,
        }
    }

    /// Whether a person here has, or will have, a disc to drop.
    fn takes_drops(&self) -> bool {
        let only_watches = self.online().is_some() && self.own_side().is_none();
        !self.is_over() && !self.offers_pause() && !only_watches
    }

    fn waits_for_friend(&self) -> bool {
        self.online().is_some() && !self.is_own_turn()
    }

    fn column(
        &self,
        column: usize,
        cells: Vec<CellView>,
        label: Option<ColumnLabel>,
    ) -> ColumnView {
        let can_drop = self.session.allows(&BoardCommand::Drop(column).into());
        let ready = self.game.to_move().filter(|_| can_drop).map(|side| self.voice.colour(side));
        ColumnView {
            number: self.voice.notation.number(column),
            cells,
            landing_row: self.game.landing_cell(column).ok().map(|cell| cell.row),
            can_drop,
            button_name: self.voice.drop_button(column),
            button_state: self.voice.drop_button_state(ready, label.as_ref()),
            label,
        }
    }

    fn cell(&self, cell: Cell, winning: &[Cell], marks: &[(Cell, Mark)]) -> CellView {
        let mut view = CellView {
            disc: self.game.get(cell).map(|side| self.voice.colour(side)),
            is_last: self.game.last_cell() == Some(cell),
            is_winning: winning.contains(&cell),
            marks: Vec::new(),
            description: String::new(),
        };
        for (_, mark) in marks.iter().filter(|(marked, _)| *marked == cell) {
            if let Err(place) = view.marks.binary_search(mark) {
                view.marks.insert(place, *mark);
            }
        }
        view.description = self.voice.cell(self.game.rules(), cell, &view);
        view
    }

    fn played_cells(&self) -> Vec<Cell> {
        let mut earlier = self.game.clone();
        let mut cells = Vec::new();
        while let Some(cell) = earlier.last_cell() {
            cells.push(cell);
            earlier.undo();
        }
        cells.reverse();
        cells
    }

    /// A hint's reason stands in for the other marks, so that two reasons are never mixed.
    fn markup(&self) -> Markup<'_> {
        let mut markup = Markup::new(self.game, &self.voice);
        let hint = self.hint();
        if let Some((hint, step)) = hint {
            markup.add_hint(hint, step);
        }
        match &self.session.mode {
            Mode::Study if hint.is_none() => self.mark_study(&mut markup),
            Mode::Study if markup.labels.is_empty() => self.mark_scores(&mut markup),
            Mode::Puzzle(puzzle) => self.mark_puzzle(puzzle, &mut markup),
            Mode::Study | Mode::Play | Mode::Online | Mode::Edit => {}
        }
        markup
    }
}
