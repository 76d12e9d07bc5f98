//! Where a puzzle comes from, and what is remembered of how it went.

use connect4_coach::{Puzzle, Theme};
use connect4_formats::{Mistake, Practice, ProgressChange};
use connect4_rules::{Game, Side};

use crate::{LESSONS, Lesson, PuzzleSet, Shared};

/// Where a puzzle comes from.
#[derive(Clone, Debug, PartialEq)]
pub enum Origin {
    /// The engine finds it.
    Found {
        /// How hard it should be, if it has no theme.
        difficulty: usize,
        /// What it should be about.
        theme: Option<Theme>,
        /// Which of those puzzles it is.
        seed: u64,
    },
    /// Someone's own game, in this set of puzzles.
    OwnMistake(Mistake, PuzzleSet),
    /// The course.
    Lesson {
        /// The lesson's place in the course, from 0.
        lesson: usize,
        /// The task's place in the lesson, from 0.
        task: usize,
    },
    /// The opening trainer.
    Opening {
        /// The side that is practised.
        side: Side,
        /// Decides the replies.
        seed: u64,
    },
    /// The review, which it goes back to.
    Review,
}

/// How a try went.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Try {
    Wrong,
    /// It was right, and the puzzle goes on.
    Right,
    Solving,
}

impl Origin {
    /// The set that the next puzzle comes from.
    pub fn set(&self) -> PuzzleSet {
        match *self {
            Self::Found { theme: Some(theme), .. } => PuzzleSet::About(theme),
            Self::OwnMistake(_, set) => set,
            Self::Opening { side, .. } => PuzzleSet::of_openings(side),
            Self::Found { .. } | Self::Lesson { .. } | Self::Review => PuzzleSet::Mixed,
        }
    }

    /// The lesson, and the task's place in it, if it is one of those.
    pub fn task(&self) -> Option<(&'static Lesson, usize)> {
        if let Self::Lesson { lesson, task } = *self {
            Some((&LESSONS[lesson], task))
        } else {
            None
        }
    }

    /// Stores what follows from a try in `game`. Until then the puzzle `was_clean` or not.
    pub(super) fn note(&self, result: Try, game: &Game, was_clean: bool, shared: &mut Shared) {
        let is_solved = result == Try::Solving;
        match self {
            Self::Found { theme: None, difficulty, .. } if was_clean && result != Try::Right => {
                set_difficulty(if is_solved { difficulty + 1 } else { difficulty - 1 }, shared);
            }
            Self::OwnMistake(mistake, _) if is_solved && was_clean => {
                shared.add_progress(ProgressChange::Solved(mistake.clone()));
            }
            &Self::Lesson { lesson, task } if is_solved => {
                let Lesson { id, tasks, .. } = LESSONS[lesson];
                shared.add_progress(match task + 1 {
                    done if done == tasks.len() => ProgressChange::Lesson(id),
                    done => ProgressChange::Tasks(id, done),
                });
            }
            Self::Opening { .. } => {
                let is_known = was_clean && result != Try::Wrong;
                let practice = if is_known { Practice::Recalled } else { Practice::Missed };
                shared.add_progress(ProgressChange::Opening(practice(game.clone())));
            }
            _ => {}
        }
        if is_solved && matches!(self, Self::Found { .. } | Self::OwnMistake(..)) {
            shared.add_progress(ProgressChange::Puzzle);
        }
    }
}

fn set_difficulty(difficulty: usize, shared: &mut Shared) {
    let (easiest, hardest) = Puzzle::DIFFICULTIES.into_inner();
    shared.remember(|settings| settings.puzzle_difficulty = difficulty.clamp(easiest, hardest));
}
