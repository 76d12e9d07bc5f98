//! Solving one puzzle.

use connect4_coach::{Attempt, Explanation, Puzzle};
use connect4_engine::Score;
use connect4_rules::{Game, Rules};

use super::fallen::FallenDiscs;
use super::variation::Variation;
use crate::refusal::{require, require_legal};
use crate::{BoardCommand, Job, PuzzleCommand, Refusal};

/// Where a puzzle stands.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum PuzzleStage {
    /// The engine is looking for the puzzle.
    Making,
    YourMove,
    /// The last disc is being judged.
    Checking,
    Solved,
    /// The try loses.
    Lost(Box<Explanation>),
    /// The try, in the position `before`, has only this score against `reply`.
    FellShort {
        before: Game,
        score: Score,
        reply: usize,
    },
}

#[derive(Debug)]
pub(crate) struct PuzzleMode {
    /// `None` while it is being made.
    pub puzzle: Option<Puzzle>,
    pub line: Variation,
    pub stage: PuzzleStage,
    /// With the difficulty that was asked for, this decides which puzzle it is.
    pub seed: u64,
    pub asked_difficulty: usize,
    /// The difficulty of the next puzzle.
    difficulty: usize,
    /// Whether the result still counts: there has been no wrong try and no hint.
    counts: bool,
}

impl PuzzleMode {
    pub fn new(rules: Rules, difficulty: usize, seed: u64) -> Self {
        Self {
            puzzle: None,
            line: Variation::new(Game::new(rules), &[]),
            stage: PuzzleStage::Making,
            seed,
            asked_difficulty: difficulty,
            difficulty,
            counts: true,
        }
    }

    /// The game on the board.
    pub fn game(&self) -> &Game {
        self.line.game()
    }

    /// How hard the next puzzle should be, after the results so far.
    pub fn next_difficulty(&self) -> usize {
        self.difficulty
    }

    /// The refusal of anything that is not possible at this stage. It says what is.
    pub fn refusal(&self) -> Refusal {
        match self.stage {
            PuzzleStage::Making | PuzzleStage::Checking => Refusal::PuzzleBusy,
            PuzzleStage::YourMove => Refusal::PuzzleNeedsMove,
            PuzzleStage::Solved => Refusal::PuzzleSolved,
            PuzzleStage::Lost(_) | PuzzleStage::FellShort { .. } => Refusal::PuzzleFailed,
        }
    }

    /// Refuses unless the puzzle waits for the player's move.
    pub fn require_players_move(&self) -> Result<(), Refusal> {
        require(self.stage == PuzzleStage::YourMove, self.refusal())
    }

    pub fn check_board(&self, command: BoardCommand) -> Result<(), Refusal> {
        match command {
            BoardCommand::Drop(column) => {
                self.require_players_move()?;
                require_legal(self.game(), column)
            }
            BoardCommand::Undo => {
                let before = self.before_wrong_try().ok_or(self.refusal())?;
                require(self.line.discs() > before.moves().len() + 1, Refusal::AtWrongTry)
            }
            BoardCommand::Redo => {
                self.before_wrong_try().ok_or(self.refusal())?;
                require(self.line.has_next(), Refusal::EndOfLine)
            }
        }
    }

    pub fn apply_board(&mut self, command: BoardCommand) -> FallenDiscs {
        match command {
            BoardCommand::Drop(column) => {
                self.stage = PuzzleStage::Checking;
                self.line.branch(column)
            }
            BoardCommand::Undo => {
                self.line.back();
                0
            }
            BoardCommand::Redo => self.line.forward(),
        }
    }

    pub fn check(&self, command: PuzzleCommand) -> Result<(), Refusal> {
        match command {
            PuzzleCommand::TryAgain => require(self.before_wrong_try().is_some(), self.refusal()),
        }
    }

    pub fn apply(&mut self, command: PuzzleCommand) {
        match command {
            PuzzleCommand::TryAgain => {
                let Some(before) = self.before_wrong_try().cloned() else { return };
                self.line = Variation::new(before, &[]);
                self.stage = PuzzleStage::YourMove;
            }
        }
    }

    pub fn note_hint(&mut self) {
        self.counts = false;
    }

    pub fn wanted_job(&self) -> Option<Job> {
        match self.stage {
            PuzzleStage::Making => Some(Job::MakePuzzle {
                rules: self.game().rules(),
                difficulty: self.asked_difficulty,
                seed: self.seed,
            }),
            PuzzleStage::Checking => {
                let mut before = self.game().clone();
                let column = before.undo()?;
                Some(Job::CheckAttempt { puzzle: self.puzzle.clone()?, before, column })
            }
            _ => None,
        }
    }

    pub fn accept_puzzle(&mut self, puzzle: Puzzle) {
        self.line = Variation::new(puzzle.game.clone(), &[]);
        self.stage = PuzzleStage::YourMove;
        self.puzzle = Some(puzzle);
    }

    /// Takes the verdict on the last disc, plays any reply, and says how many discs fell.
    pub fn accept_attempt(&mut self, attempt: Attempt) -> FallenDiscs {
        let game = self.game().clone();
        match attempt {
            Attempt::Solved => {
                self.stage = PuzzleStage::Solved;
                self.count_result(1);
            }
            Attempt::Defended(reply) => {
                self.stage = PuzzleStage::YourMove;
                self.line = Variation::new(game, &[reply]);
            }
            Attempt::Loses(explanation) => {
                self.line = Variation::new(game, &explanation.win.line);
                self.stage = PuzzleStage::Lost(explanation);
                self.count_result(-1);
            }
            Attempt::FallsShort { score, line } => {
                let before = game.rewound(self.line.discs() - 1);
                self.stage = PuzzleStage::FellShort { before, score, reply: line[0] };
                self.line = Variation::new(game, &line);
                self.count_result(-1);
            }
        }
        self.line.forward()
    }

    /// A clean solution makes the next puzzle harder, and a wrong try makes it easier.
    fn count_result(&mut self, change: isize) {
        if self.counts {
            let (easiest, hardest) = Puzzle::DIFFICULTIES.into_inner();
            self.difficulty = self.difficulty.saturating_add_signed(change).clamp(easiest, hardest);
        }
        self.counts = false;
    }

    fn before_wrong_try(&self) -> Option<&Game> {
        match &self.stage {
            PuzzleStage::Lost(explanation) => Some(&explanation.before),
            PuzzleStage::FellShort { before, .. } => Some(before),
            _ => None,
        }
    }
}
