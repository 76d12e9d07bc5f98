//! What the coach draws on the board, to go with its words.

use connect4_coach::{
    Aim, Analysis, ColumnRule, Explanation, ForcedWin, Hint, HintReason, Judgement, Kind, Outlook,
    Plan, completed_lines, is_in_opening, is_under_threat,
};
use connect4_engine::Outcome;
use connect4_formats::Colour;
use connect4_rules::{Cell, Game, Side};
use connect4_session::HintStep;
use connect4_words::coach::{labels, openings};
use connect4_words::{Catalogue, Naming, msg};

use crate::{ColumnLabel, Mark, Stroke};

/// The marks, the lines and the labels for one board.
pub(crate) struct Markup<'a> {
    game: &'a Game,
    naming: &'a Naming,
    catalogue: Catalogue,
    pub marks: Vec<(Cell, Mark)>,
    pub strokes: Vec<Stroke>,
    pub dashed_strokes: Vec<Stroke>,
    /// One for each column, or none.
    pub labels: Vec<ColumnLabel>,
    pub shown_drop: Option<(Cell, Colour)>,
    /// Whether a plan gets its dots, its stars and its labels, as well as its picture.
    pub shows_rules: bool,
}

impl<'a> Markup<'a> {
    pub fn new(game: &'a Game, naming: &'a Naming, catalogue: Catalogue) -> Self {
        Self {
            game,
            naming,
            catalogue,
            marks: Vec::new(),
            strokes: Vec::new(),
            dashed_strokes: Vec::new(),
            labels: Vec::new(),
            shown_drop: None,
            shows_rules: false,
        }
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

    /// The scores, with how hard each column is in place of its length, unless it loses.
    pub fn add_outlook(&mut self, outlook: &Outlook) {
        self.add_scores(&outlook.analysis);
        let easiest = outlook.easiest(self.game);
        for &(column, leeway) in &outlook.leeways {
            let label = &mut self.labels[column];
            if label.outcome != Some(Outcome::Loss) {
                let ease = openings::ease_label(leeway);
                label.lines[1] = self.catalogue.say(&ease);
                label.short_lines[1] = self.catalogue.attribute(&ease, "short");
            }
        }
        for (column, label) in
            self.labels.iter_mut().enumerate().filter(|_| is_in_opening(self.game))
        {
            label.is_best = easiest == Some(column);
        }
    }

    /// The trap that finished a game, on the board after the loser's last free move or at the end.
    /// The `judgement` of that move has the better one.
    pub fn add_finish(&mut self, finish: &Explanation, judgement: Option<&Judgement>) {
        let (start, win) = (finish.start(), &finish.win);
        if !self.game.is_over() {
            self.add_win(win, &start);
            self.add_lack_of_safe_moves(&win.set_up(&start));
            judgement.into_iter().for_each(|it| self.add_better_move(it));
        } else if win.winner_drops() > 1 {
            self.add_lines(&win.threat_lines(&start));
            // The words name the discs of a longer line by their numbers.
            if win.line.len() > 1 {
                self.add_steps(start.clone(), &win.line, 0);
            }
        }
        self.marks.extend(start.last_cell().map(|cell| (cell, Mark::Played)));
        self.dashed_strokes.extend(win.blocked_lines(&start).iter().map(|it| Stroke::along(it)));
    }

    /// Numbers the moves of `line` after the first `moves_made`, which `game` has. Returns the
    /// position after them all.
    fn add_steps(&mut self, mut game: Game, line: &[usize], moves_made: usize) -> Game {
        for (index, &column) in line.iter().enumerate().skip(moves_made) {
            let colour = self.naming.colour(Side::after(game.moves().len()));
            self.marks.extend(game.play(column).map(|it| (it, Mark::Step(index + 1, colour))));
        }
        game
    }

    /// Gives `mark` to the cell where a disc in `column` would land.
    pub fn add_landing(&mut self, column: usize, mark: Mark) {
        self.marks.extend(self.game.landing_cell(column).map(|cell| (cell, mark)));
    }

    /// Gives `mark` to the last disc.
    pub fn add_to_last_disc(&mut self, mark: Mark) {
        self.marks.extend(self.game.last_cell().map(|cell| (cell, mark)));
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
        self.add_better_move(judgement);
    }

    /// The tick, unless the opponent's win has a mark there, which the tick would seem to praise.
    fn add_better_move(&mut self, judgement: &Judgement) {
        let own = self.naming.colour(judgement.mover());
        let is_opponents = |mark: &Mark| matches!(mark, Mark::Step(_, it) | Mark::Aim(it) | Mark::Threat(it) if *it != own);
        let is_free =
            |cell: &Cell| !self.marks.iter().any(|(it, mark)| it == cell && is_opponents(mark));
        self.marks.extend(judgement.better_cell().filter(is_free).map(|cell| (cell, Mark::Best)));
    }

    /// Each threat that the side to move in `game` would have to play under, if it has no other move.
    pub fn add_lack_of_safe_moves(&mut self, game: &Game) {
        let Some(side) = game.to_move() else { return };
        let cells: Vec<Cell> = game.legal_columns().flat_map(|it| game.landing_cell(it)).collect();
        if !cells.iter().all(|&cell| is_under_threat(game, cell, side)) {
            return;
        }
        for cell in cells {
            let above = Cell { row: cell.row - 1, ..cell };
            self.marks
                .extend([(cell, Mark::Under), (above, Mark::Threat(self.naming.colour(!side)))]);
            self.add_lines(&completed_lines(game, above, !side));
        }
    }

    /// What is still to come of `win`, which began in `start`.
    pub fn add_win(&mut self, win: &ForcedWin, start: &Game) {
        if self.game.is_over() {
            // Blank labels keep the board in its place.
            let columns =
                win.plan.as_ref().filter(|_| self.shows_rules).map_or(0, |it| it.columns.len());
            self.labels = vec![ColumnLabel::default(); columns];
            return;
        }
        let winner = Side::after(start.moves().len());
        let moves_made = self.game.moves().len() - start.moves().len();
        let line = if win.kind() == Kind::Deep { &[] } else { &win.line[..] };
        let set_up = self.add_steps(self.game.clone(), line, moves_made);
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
        if let Some(aim) = win.aim(start) {
            self.add_aim(&aim, &set_up, winner);
        }
        if let Some(plan) = win.plan.as_ref().filter(|_| self.shows_rules) {
            self.add_plan(plan, &set_up, winner);
        }
    }

    /// The line that a plan aims at, unless the game in `set_up` has gone another way.
    fn add_aim(&mut self, aim: &Aim, set_up: &Game, winner: Side) {
        if aim.line.iter().any(|&cell| set_up.get(cell) == Some(!winner)) {
            return;
        }
        let is_empty = |cell: &&Cell| set_up.get(**cell).is_none();
        let mark = Mark::Aim(self.naming.colour(winner));
        self.marks.extend(aim.line.iter().filter(is_empty).map(|&cell| (cell, mark)));
        // A dot there means that this game will end in another way.
        let has_dot = |cell: &&Cell| self.marks.contains(&(**cell, Mark::Dot));
        let under = aim.under.iter().filter(is_empty).find(|cell| !has_dot(cell));
        self.marks.extend(under.map(|&cell| (cell, Mark::Under)));
        self.add_lines(std::slice::from_ref(&aim.line));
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
            self.add_landing(hint.column, Mark::Best);
            self.add_lines(&hint.lines);
            let colour = self.naming.colour(Side::after(self.game.moves().len()));
            self.shown_drop = self.game.landing_cell(hint.column).ok().map(|cell| (cell, colour));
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
            let stroke = Stroke::along(line);
            if !self.strokes.contains(&stroke) {
                self.strokes.push(stroke);
            }
        }
    }
}
