//! Positions to solve on the board: puzzles, the tasks of lessons, and wins to try out.

mod attempt;
mod making;

use std::ops::RangeInclusive;

use connect4_rules::{Game, Side};
use serde::{Deserialize, Serialize};

pub use attempt::Attempt;

use crate::moves::after_line;
use crate::tactical_win::win_by_tactic;
use crate::{Drill, Explanation, ForcedWin, Hint, Kind, Theme};

/// What a puzzle asks.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum PuzzleGoal {
    /// Win with this many discs. Only one first move wins at all.
    Win(usize),
    /// Find the only move that does not lose. It is never a plain block.
    Save,
    /// Find any move that is neither a mistake nor an oversight.
    Improve,
    /// Play one of these columns.
    Choose(Vec<usize>),
    /// Win by a tactic.
    Force,
    /// Carry out this win against the best defence. Any move that keeps the win is accepted.
    Follow(ForcedWin),
    /// Play against this win's plan. Its line is on the board already.
    Defend(ForcedWin),
    /// Make any move that does not let the opponent win at once.
    StaySafe,
    /// Keep the result until the opening ends.
    Open(Drill),
}

/// A position, and what to do in it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Puzzle {
    /// The position.
    pub game: Game,
    /// What to do in it.
    pub goal: PuzzleGoal,
    /// What it is about, if that has a name.
    pub theme: Option<Theme>,
}

impl Puzzle {
    /// The easiest and the hardest difficulty: the length of the win or, for a save, of the
    /// slowest loss that it avoids.
    pub const DIFFICULTIES: RangeInclusive<usize> = 2..=7;

    /// The themes that puzzles can be asked for by.
    pub const THEMES: [Theme; 9] = [
        Theme::Win,
        Theme::Block,
        Theme::UnderThreat,
        Theme::BothEnds,
        Theme::TwoThreats,
        Theme::Stacked,
        Theme::Forcing,
        Theme::QuietMove,
        Theme::Plan,
    ];

    /// A puzzle in which the player carries out the win in `explanation`. A deep win makes none.
    pub fn following(explanation: &Explanation) -> Option<Self> {
        let win = &explanation.win;
        let game = explanation.start();
        let goal = match win.kind() {
            Kind::Deep => return None,
            // The end of a real game may be forced by a lack of safe moves, and not by threats.
            Kind::Tactic if win_by_tactic(&game, &win.line[..1]).is_some() => PuzzleGoal::Force,
            Kind::Tactic | Kind::Plan => PuzzleGoal::Follow(win.clone()),
        };
        Some(Self { game, goal, theme: Some(win.theme()) })
    }

    /// A puzzle in which the player defends against the win in `explanation`, if that is by a plan.
    pub fn defending(explanation: &Explanation) -> Option<Self> {
        let win = Some(&explanation.win).filter(|win| win.kind() == Kind::Plan)?;
        let game = after_line(&explanation.start(), &win.line);
        Some(Self { game, goal: PuzzleGoal::Defend(win.clone()), theme: Some(win.theme()) })
    }

    /// The side that solves it.
    pub fn side_to_move(&self) -> Side {
        Side::after(self.game.moves().len())
    }

    /// The hint for `game`, where the goal has one of its own. The engine's might be a win
    /// of another kind.
    pub fn own_hint(&self, game: &Game) -> Option<Hint> {
        let columns: Vec<usize> = game.legal_columns_from_centre().collect();
        let answer = match &self.goal {
            PuzzleGoal::Force => return Some(Hint::of_win(game, win_by_tactic(game, &columns)?)),
            PuzzleGoal::Choose(answers) => columns.into_iter().find(|it| answers.contains(it)),
            PuzzleGoal::Follow(_) => self.planned_columns(game)?.first().copied(),
            PuzzleGoal::Open(drill) => drill.answers.first().copied(),
            _ => None,
        };
        Some(Hint::of_answer(game, answer?))
    }

    /// The columns that the plan to follow allows in `game`, once its line has been played.
    pub fn dotted_columns(&self, game: &Game) -> Option<Vec<usize>> {
        let PuzzleGoal::Follow(win @ ForcedWin { plan: Some(_), .. }) = &self.goal else {
            return None;
        };
        let is_past_line = game.moves().len() > self.game.moves().len() + win.line.len();
        self.planned_columns(game).filter(|_| is_past_line && game.to_move() == self.game.to_move())
    }

    /// The columns that the win to follow allows in `game`. `None` once the moves have left it.
    pub fn planned_columns(&self, game: &Game) -> Option<Vec<usize>> {
        let PuzzleGoal::Follow(win) = &self.goal else { return None };
        let start = self.game.moves().len();
        let choices = |discs: usize| match (win.line.get(discs - start), &win.plan) {
            (Some(&column), _) => vec![column],
            (None, Some(plan)) => plan.choices(&game.rewound(discs)).1,
            (None, None) => game.rewound(discs).winning_columns(self.side_to_move()).collect(),
        };
        let mut own_turns = (start..game.moves().len()).step_by(2);
        let has_followed = own_turns.all(|discs| choices(discs).contains(&game.moves()[discs]));
        has_followed.then(|| choices(game.moves().len()))
    }
}
