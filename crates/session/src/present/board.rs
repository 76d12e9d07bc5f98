//! The board, with the coach's marks and labels.

use connect4_coach::{Analysis, Explanation};
use connect4_rules::{Cell, Side};

use super::presenter::Presenter;
use crate::cursor::digits_drop;
use crate::formats::game_as_text;
use crate::modes::{Focus, PuzzleStage};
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
        let marks = self.marks();
        let mut labels = self.column_labels().into_iter();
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
        let marks_here = marks.iter().filter(|(marked, _)| *marked == cell);
        let mut view = CellView {
            disc: self.game.get(cell).map(|side| self.voice.colour(side)),
            is_last: self.game.last_cell() == Some(cell),
            is_winning: winning.contains(&cell),
            marks: marks_here.map(|(_, mark)| *mark).collect(),
            description: String::new(),
        };
        view.marks.sort_unstable();
        view.marks.dedup();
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

    /// One for each column in study, unless the player is looking for the move.
    fn column_labels(&self) -> Vec<ColumnLabel> {
        let study = &self.session.study;
        let is_retrying = study.focus == Focus::Retry(self.game.moves().len());
        if !matches!(self.session.mode, Mode::Study) || is_retrying || self.game.is_over() {
            return Vec::new();
        }
        let nothing_yet = Analysis::default();
        let analysis = study.cache.analysis(self.game.moves()).unwrap_or(&nothing_yet);
        let best = analysis.best_columns();

        let mut labels = vec![ColumnLabel::default(); self.game.rules().columns()];
        for column in self.game.legal_columns() {
            labels[column] = words::board::column_label(analysis.assess(self.game, column));
            labels[column].is_best = best.contains(&column);
        }
        labels
    }

    fn marks(&self) -> Vec<(Cell, Mark)> {
        let mut marks = match &self.session.mode {
            Mode::Play | Mode::Online | Mode::Edit => Vec::new(),
            Mode::Study => self.study_marks(),
            Mode::Puzzle(puzzle) => match &puzzle.stage {
                PuzzleStage::Lost(explanation) => reason_marks(explanation),
                _ => Vec::new(),
            },
        };
        if let Some(request) = &self.session.shared.hint
            && let Some(hint) = &request.found
        {
            marks.extend(hint.cells.iter().map(|&cell| (cell, Mark::Reason)));
            if let Ok(cell) = self.game.landing_cell(hint.column) {
                marks.push((cell, Mark::Best));
            }
        }
        marks
    }

    fn study_marks(&self) -> Vec<(Cell, Mark)> {
        let study = &self.session.study;
        let mut marks = Vec::new();
        if !self.game.is_over() {
            for side in Side::BOTH {
                let mark = Mark::Threat(self.voice.colour(side));
                marks.extend(self.game.threats(side).map(|cell| (cell, mark)));
            }
        }
        match (&study.focus, study.last_judgement()) {
            (Focus::Why(explanation), _) => marks.extend(reason_marks(explanation)),
            (Focus::Position, Some(judgement)) => {
                if let Some(explanation) = &judgement.explanation {
                    marks.extend(reason_marks(explanation));
                }
                if let Some(column) = judgement.better_column()
                    && let Ok(cell) = judgement.before.landing_cell(column)
                {
                    marks.push((cell, Mark::Best));
                }
            }
            // While the player is looking for the move, the answer stays hidden.
            (Focus::Retry(_), _) | (Focus::Position, None) => {}
        }
        marks
    }
}

fn reason_marks(explanation: &Explanation) -> Vec<(Cell, Mark)> {
    explanation.win.cells.iter().map(|&cell| (cell, Mark::Reason)).collect()
}
