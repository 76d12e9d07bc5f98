//! What the coach draws on the board, to go with its words.

use connect4_coach::{
    Analysis, ColumnRule, ForcedWin, Hint, HintReason, Judgement, Plan, completed_lines,
    is_under_threat,
};
use connect4_rules::{Cell, Game, Side};
use connect4_session::HintStep;
use connect4_words::coach::labels;
use connect4_words::{Catalogue, Naming, msg};

use crate::{ColumnLabel, Mark, Stroke};

/// The marks, the lines and the labels for one board.
pub(crate) struct Markup<'a> {
    game: &'a Game,
    naming: &'a Naming,
    catalogue: Catalogue,
    pub marks: Vec<(Cell, Mark)>,
    pub strokes: Vec<Stroke>,
    /// One for each column, or none.
    pub labels: Vec<ColumnLabel>,
}

impl<'a> Markup<'a> {
    pub fn new(game: &'a Game, naming: &'a Naming, catalogue: Catalogue) -> Self {
        Self { game, naming, catalogue, marks: Vec::new(), strokes: Vec::new(), labels: Vec::new() }
    }

    /// Every threat of both sides.
    pub fn add_threats(&mut self) {
        if self.game.is_over() {
            return;
        }
        for side in Side::BOTH {
            let mark = Mark::Threat(self.naming.colour(side));
            self.marks.extend(self.game.threats(side).map(|cell| (cell, mark)));
        }
    }

    pub fn add_scores(&mut self, analysis: &Analysis) {
        let best = analysis.best_columns();
        self.labels = vec![ColumnLabel::default(); self.game.rules().columns()];
        for column in self.game.legal_columns() {
            let assessment = analysis.assess(self.game, column);
            let lines = labels::assessment(assessment);
            self.labels[column] = ColumnLabel {
                lines: lines.each_ref().map(|line| self.catalogue.say(line)),
                short_lines: lines.each_ref().map(|line| self.catalogue.attribute(line, "short")),
                outcome: assessment.outcome(),
                is_best: best.contains(&column),
            };
        }
    }

    /// A mistake, on the board where its reason starts: the win, and the better move.
    pub fn add_mistake(&mut self, judgement: &Judgement) {
        let explanation = judgement.explanation();
        if let Some(explanation) = explanation {
            self.add_win(&explanation.win, self.game);
        }
        let before = &judgement.before;
        if explanation.is_some_and(|it| it.was_missed) {
            self.marks.extend(before.landing_cell(judgement.column).map(|it| (it, Mark::Played)));
        }
        self.marks.extend(judgement.better_cell().map(|cell| (cell, Mark::Best)));
    }

    /// What is still to come of `win`, which began in `start`.
    pub fn add_win(&mut self, win: &ForcedWin, start: &Game) {
        if self.game.is_over() {
            // Blank labels keep the board in its place.
            let columns = win.plan.as_ref().map_or(0, |plan| plan.columns.len());
            self.labels = vec![ColumnLabel::default(); columns];
            return;
        }
        let winner = Side::after(start.moves().len());
        let moves_made = self.game.moves().len() - start.moves().len();
        let mut set_up = self.game.clone();
        if win.tactic.is_some() || win.plan.is_some() {
            for (index, &column) in win.line.iter().enumerate().skip(moves_made) {
                let colour = self.naming.colour(Side::after(set_up.moves().len()));
                self.marks
                    .extend(set_up.play(column).map(|it| (it, Mark::Step(index + 1, colour))));
            }
        }
        if win.tactic.is_some() {
            let threats = win.cells.iter().filter(|&&cell| set_up.get(cell).is_none());
            self.marks
                .extend(threats.map(|&cell| (cell, Mark::Threat(self.naming.colour(winner)))));
            let is_open =
                |line: &Vec<Cell>| line.iter().all(|&it| self.game.get(it) != Some(!winner));
            let lines: Vec<Vec<Cell>> =
                win.threat_lines(start).into_iter().filter(is_open).collect();
            self.add_lines(&lines);
        }
        if let Some(plan) = &win.plan {
            self.add_plan(plan, &set_up, winner);
        }
    }

    /// The lines that the last disc threatens to complete.
    pub fn add_new_threats(&mut self) {
        let Some(last) = self.game.last_cell().filter(|_| !self.game.is_over()) else { return };
        let side = Side::after(self.game.moves().len() - 1);
        for threat in self.game.threats(side) {
            let mut lines = completed_lines(self.game, threat, side);
            lines.retain(|line| line.contains(&last));
            self.add_lines(&lines);
        }
    }

    pub fn add_hint(&mut self, hint: &Hint, step: HintStep) {
        if step == HintStep::Why {
            self.add_reason_for_hint(hint);
        } else {
            self.marks.extend(hint.clue(self.game).into_iter().map(|cell| (cell, Mark::Reason)));
        }
        if step != HintStep::WhereToLook {
            self.marks.extend(self.game.landing_cell(hint.column).map(|it| (it, Mark::Best)));
        }
    }

    fn add_reason_for_hint(&mut self, hint: &Hint) {
        let Some(side) = self.game.to_move() else { return };
        if let HintReason::Wins(win) = &hint.reason {
            self.add_win(win, self.game);
            return;
        }
        let mark = Mark::Threat(self.naming.colour(!side));
        self.marks.extend(hint.threats.iter().map(|&cell| (cell, mark)));
        self.add_lines(&hint.lines);
    }

    /// `set_up` is the board with the moves that come before the plan.
    fn add_plan(&mut self, plan: &Plan, set_up: &Game, winner: Side) {
        let rules = set_up.rules();
        for cell in rules.cells().filter(|&cell| set_up.get(cell).is_none()) {
            if plan.first.contains(&cell) {
                self.marks.push((cell, Mark::Star));
            } else if plan.columns[cell.column].allows(rules, cell)
                && !is_under_threat(set_up, cell, winner)
            {
                self.marks.push((cell, Mark::Dot));
            }
        }
        self.labels = vec![ColumnLabel::default(); plan.columns.len()];
        for column in set_up.legal_columns() {
            let has_star =
                plan.first.iter().any(|&it| it.column == column && set_up.get(it).is_none());
            self.labels[column] = self.plan_label(plan.columns[column], has_star);
        }
        self.add_threats();
    }

    fn plan_label(&self, rule: ColumnRule, has_star: bool) -> ColumnLabel {
        let label = match rule {
            ColumnRule::Avoid if has_star => msg!("label-only-star"),
            ColumnRule::Avoid => msg!("label-keep-out"),
            ColumnRule::Even => msg!("label-even-rows"),
            ColumnRule::Odd => msg!("label-odd-rows"),
            ColumnRule::Any => msg!("label-any-row"),
        };
        ColumnLabel {
            lines: [self.catalogue.say(&label), self.catalogue.attribute(&label, "second")],
            short_lines: [self.catalogue.attribute(&label, "short"), String::new()],
            ..ColumnLabel::default()
        }
    }

    fn add_lines(&mut self, lines: &[Vec<Cell>]) {
        for line in lines {
            let stroke = Stroke { from: line[0], to: line[line.len() - 1] };
            if !self.strokes.contains(&stroke) {
                self.strokes.push(stroke);
            }
        }
    }
}
