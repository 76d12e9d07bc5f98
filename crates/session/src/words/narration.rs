//! A win, told one move at a time.

use connect4_coach::{ForcedWin, Plan, PlanStep};
use connect4_rules::{Game, Side};

use super::grammar::in_words;
use super::reasons::what_it_does;
use super::voice::Voice;

impl Voice {
    /// The last move of `game`, which is some moves into `win` from `start`.
    pub(super) fn step_of_win(&self, win: &ForcedWin, start: &Game, game: &Game) -> String {
        let step = game.moves().len() - start.moves().len();
        if step.is_multiple_of(2) {
            return self.defence(game);
        }
        let (mover, column, before) = self.last_move(game);
        let is_quiet = Side::BOTH.into_iter().all(|side| {
            before.winning_columns(side).chain(game.winning_columns(side)).next().is_none()
        });
        if step < win.line.len() && is_quiet {
            let aim = if win.tactic.is_some() { "trap" } else { "plan" };
            return format!(
                "{mover} plays {column}. It is a quiet move, which prepares the {aim}."
            );
        }
        if step != win.line.len() || game.is_over() {
            return self.attack(game, win.plan.as_ref().filter(|_| step > win.line.len()));
        }
        let ending = ForcedWin { tactic: win.final_tactic(), ..win.clone() };
        let effect = match ending.tactic {
            Some(tactic) => format!("which {}", what_it_does(tactic, game.rules())),
            None => "and the plan begins".to_owned(),
        };
        [vec![format!("{mover} plays {column}, {effect}.")], self.how_it_wins(&ending, start)]
            .concat()
            .join(" ")
    }

    /// The last move of `game`, by the side that is winning, and by `plan` if one is in force.
    pub(super) fn attack(&self, game: &Game, plan: Option<&Plan>) -> String {
        let (mover, column, before) = self.last_move(game);
        let side = Side::after(before.moves().len());
        let played = game.moves()[before.moves().len()];
        if game.is_over() {
            return format!(
                "{mover} plays {column}, and has {} in a row.",
                in_words(game.rules().connect())
            );
        }
        let is_on_top = before.moves().last() == Some(&played);
        let action = match plan.map(|plan| plan.choices(&before).0) {
            _ if before.winning_columns(!side).any(|it| it == played) => {
                format!("blocks in {column}")
            }
            Some(PlanStep::First) => format!("takes the star in {column}"),
            Some(PlanStep::Allowed) if is_on_top => format!("answers on top, in {column}"),
            Some(PlanStep::Allowed) => format!("takes a dot, in {column}"),
            Some(_) => format!("can't safely take a dot, and waits in {column}"),
            None => format!("plays {column}"),
        };
        let threats: Vec<usize> = game.winning_columns(side).collect();
        if threats.is_empty() {
            return format!("{mover} {action}.");
        }
        format!("{mover} {action}. That threatens to win in {}.", self.columns(&threats))
    }

    /// The last move of `game`, by the side that is losing.
    pub(super) fn defence(&self, game: &Game) -> String {
        let (mover, column, before) = self.last_move(game);
        let winner = Side::after(game.moves().len());
        let played = game.moves()[before.moves().len()];
        let is_block = before.winning_columns(winner).any(|it| it == played);
        match (is_block, game.winning_columns(winner).next()) {
            (true, None) => format!("{mover} must block in {column}."),
            (true, Some(other)) if other == played => {
                format!("{mover} blocks in {column}, right under the second threat.")
            }
            (true, Some(other)) => {
                format!(
                    "{mover} blocks in {column}, but the threat in {} is still open.",
                    self.column(other)
                )
            }
            (false, Some(_)) => {
                format!("{mover} has no safe move left, and plays under a threat in {column}.")
            }
            (false, None) => format!("{mover} tries {column}."),
        }
    }

    /// Who made the last move, in which column, and the position before it.
    fn last_move(&self, game: &Game) -> (String, String, Game) {
        let mut before = game.clone();
        let column = before.undo().expect("a step has been played");
        (self.subject(Side::after(before.moves().len())), self.column(column), before)
    }
}
