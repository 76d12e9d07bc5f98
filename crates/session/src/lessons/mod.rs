//! The course: short lessons that are played on the board.

mod course;

use connect4_coach::{ColumnRule, ForcedWin, Plan, Puzzle, PuzzleGoal};
use connect4_rules::Game;

pub use course::LESSONS;

/// A few tasks that teach one thing.
#[derive(Debug)]
pub struct Lesson {
    /// What stored progress knows it by. It never changes.
    pub id: &'static str,
    /// What it is called.
    pub title: &'static str,
    /// In order.
    pub tasks: &'static [Task],
}

/// A position on the classic board, and something to do in it. Its words name no colour and
/// no column's number, since settings change both.
#[derive(Debug)]
pub struct Task {
    moves: &'static str,
    goal: Goal,
    /// Whether the threats are marked from the start.
    pub(crate) shows_threats: bool,
    /// What it asks.
    pub question: &'static str,
    /// After a wrong first move that loses nothing at once.
    pub nudge: &'static str,
    /// What to take away, once it is solved.
    pub moral: &'static str,
}

/// What a task asks. Columns count from 1, as in its moves.
#[derive(Debug)]
enum Goal {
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
