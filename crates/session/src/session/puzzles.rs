//! Solving puzzles, one after another.

use std::time::Instant;

use connect4_rules::Game;

use super::commands::require;
use super::study::Line;
use super::thinking::Answer;
use super::{Command, Mode, Refusal, Session};
use crate::coach::{Attempt, Puzzle, after};

/// Where a puzzle stands.
#[derive(Clone, Debug, PartialEq)]
pub(super) enum Stage {
    YourMove,
    /// The last disc is being judged.
    Checking,
    Solved,
    /// The try made on this many discs was wrong.
    Wrong(usize, Attempt),
}

pub(super) struct Puzzling {
    /// `None` while it is being made from `seed`.
    pub puzzle: Option<Puzzle>,
    seed: u64,
    pub line: Line,
    pub stage: Stage,
    /// Whether the result still counts: there has been no wrong try and no hint.
    pub counts: bool,
}

impl Session {
    pub(super) fn puzzling(&self) -> Option<&Puzzling> {
        if let Mode::Puzzle(puzzling) = &self.mode { Some(puzzling) } else { None }
    }

    pub(super) fn next_puzzle(&mut self) {
        let line = Line::new(Game::new(self.puzzle_rules), &[]);
        self.mode = Mode::Puzzle(Puzzling {
            puzzle: None,
            seed: self.dice.seed(),
            line,
            stage: Stage::Checking,
            counts: true,
        });
    }

    pub(super) fn check_in_puzzle(
        &self,
        puzzling: &Puzzling,
        command: Command,
    ) -> Result<(), Refusal> {
        let discs = self.game().moves().len();
        match (command, &puzzling.stage) {
            (Command::Drop(column), Stage::YourMove) => self.check_column(column),
            (Command::Hint, Stage::YourMove) | (Command::TryAgain, Stage::Wrong(..)) => Ok(()),
            (Command::Undo, Stage::Wrong(start, _)) => {
                require(discs > start + 1, "this is your try; try again, or go on")
            }
            (Command::Redo, Stage::Wrong(..)) => {
                require(puzzling.line.has_next(), "this is the end of the line")
            }
            (_, Stage::YourMove) => Err(Refusal::new("drop a disc, or leave the puzzles")),
            (_, Stage::Checking) => Err(Refusal::new("one moment")),
            (_, Stage::Solved) => Err(Refusal::new("it is solved; go on to the next puzzle")),
            (_, Stage::Wrong(..)) => Err(Refusal::new("try again, or go on to the next puzzle")),
        }
    }

    pub(super) fn apply_in_puzzle(&mut self, command: Command) {
        let Mode::Puzzle(Puzzling { line, stage, .. }) = &mut self.mode else { return };
        match (command, &*stage) {
            (Command::Drop(column), _) => {
                (*line, *stage) = (Line::new(after(&line.game, column), &[]), Stage::Checking);
                self.drops += 1;
            }
            (Command::TryAgain, &Stage::Wrong(start, _)) => {
                (*line, *stage) =
                    (Line::new(crate::coach::rewound(&line.game, start), &[]), Stage::YourMove);
            }
            (Command::Undo, _) => line.back(),
            (Command::Redo, _) => self.drops += line.forward(),
            _ => {}
        }
    }

    pub(super) fn start_puzzle_work(&mut self) {
        let Some(puzzling) = self.puzzling().filter(|puzzling| puzzling.stage == Stage::Checking)
        else {
            return;
        };
        let (mut game, seed, difficulty) =
            (puzzling.line.game.clone(), puzzling.seed, self.settings.puzzle_difficulty);
        let not_before = Instant::now() + self.pace;
        match (puzzling.puzzle.clone(), game.undo()) {
            (Some(puzzle), Some(column)) => self.worker.start(move |desk, _| {
                let attempt = puzzle.attempt(desk, &game, column)?;
                if attempt != Attempt::Solved {
                    desk.wait_until(not_before);
                }
                Ok(Answer::Attempt(attempt))
            }),
            _ => self.worker.start(move |desk, _| {
                Ok(Answer::Puzzle(Puzzle::make(desk, game.rules(), difficulty, seed)?))
            }),
        }
    }

    pub(super) fn accept_puzzle(&mut self, found: Option<Puzzle>) {
        match (&mut self.mode, found) {
            (Mode::Puzzle(puzzling), Some(puzzle)) => {
                (puzzling.line, puzzling.stage) =
                    (Line::new(puzzle.game.clone(), &[]), Stage::YourMove);
                puzzling.puzzle = Some(puzzle);
            }
            _ => {
                self.warning = Some(
                    "No puzzle could be found on this board; try one nearer to the classic size."
                        .to_owned(),
                );
                self.mode = Mode::Play;
            }
        }
    }

    pub(super) fn accept_attempt(&mut self, attempt: Attempt) {
        let Mode::Puzzle(Puzzling { line, stage, counts, .. }) = &mut self.mode else { return };
        let start = line.game.moves().len() - 1;
        let (ahead, step) = match &attempt {
            Attempt::Solved => (&[][..], 1),
            Attempt::Defended(reply) => (std::slice::from_ref(reply), 0),
            Attempt::Loses(lesson) => (&lesson.plan.line[..], -1),
            Attempt::FallsShort { line, .. } => (&line[..], -1),
        };
        *line = Line::new(line.game.clone(), ahead);
        self.drops += line.forward();
        *stage = match step {
            1 => Stage::Solved,
            0 => Stage::YourMove,
            _ => Stage::Wrong(start, attempt),
        };
        // A clean solution makes the next puzzle harder, and a wrong try makes it easier.
        if step != 0 && std::mem::take(counts) {
            let before = self.settings.clone();
            let (easiest, hardest) = Puzzle::DIFFICULTIES.into_inner();
            self.settings.puzzle_difficulty =
                before.puzzle_difficulty.saturating_add_signed(step).clamp(easiest, hardest);
            self.remember(&before);
        }
    }
}
