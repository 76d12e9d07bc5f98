//! A lesson, and its tasks.

use connect4_coach::{ColumnRule, ForcedWin, Plan, Puzzle, PuzzleGoal};
use connect4_rules::Game;

/// A few tasks that teach one thing.
#[derive(Debug)]
pub struct Lesson {
    /// What the catalogue and the stored progress know it by. It never changes.
    pub id: &'static str,
    /// Whether it speaks of threats, so that the small print should say what one is.
    pub speaks_of_threats: bool,
    /// The same for odd and even rows.
    pub speaks_of_odd_rows: bool,
    /// Its tasks, in order.
    pub tasks: &'static [Task],
}

/// A position on the classic board, and something to do in it.
#[derive(Debug)]
pub struct Task {
    pub(super) moves: &'static str,
    pub(super) goal: Goal,
    /// Whether the threats are marked from the start.
    pub shows_threats: bool,
}

/// What a task asks. Columns count from 1, as in its moves.
#[derive(Debug)]
pub(super) enum Goal {
    /// One move, in one of these columns.
    Play(&'static [usize]),
    /// A win by a tactic, played to its end.
    Win,
    /// This move, and then this plan to the end of the game.
    Follow(usize, [ColumnRule; 7]),
}

impl Task {
    /// The same, as a puzzle.
    pub fn puzzle(&self) -> Puzzle {
        let game: Game = self.moves.parse().expect("a lesson's moves are legal");
        let goal = match self.goal {
            Goal::Play(numbers) => {
                PuzzleGoal::Choose(numbers.iter().map(|number| number - 1).collect())
            }
            Goal::Win => PuzzleGoal::Force,
            Goal::Follow(number, columns) => PuzzleGoal::Follow(ForcedWin {
                tactic: None,
                plan: Some(Plan { columns: columns.into(), first: Vec::new() }),
                line: vec![number - 1],
                sequel: Vec::new(),
                cells: Vec::new(),
            }),
        };
        Puzzle { game, goal, theme: None }
    }
}
