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
    /// Whether it works by pictures and motion alone, for someone who can't read.
    pub is_in_pictures: bool,
    /// Whether its positions are made up, so that the small print should say so. In any other
    /// lesson the moves that led to them hold no mistake but a task's slip.
    pub is_staged: bool,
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
    /// Whether the last of its moves is a mistake, which its words and a cross point out.
    pub follows_slip: bool,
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
    pub(super) const fn new(moves: &'static str, goal: Goal) -> Self {
        Self { moves, goal, shows_threats: false, follows_slip: false }
    }

    pub(super) const fn with_threats(self) -> Self {
        Self { shows_threats: true, ..self }
    }

    pub(super) const fn after_slip(self) -> Self {
        Self { follows_slip: true, ..self }
    }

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
