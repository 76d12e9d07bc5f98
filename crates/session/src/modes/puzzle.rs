//! Solving one position: a puzzle, a task of a lesson, or a win from a review.

use connect4_coach::{Attempt, Explanation, PlanStep, Puzzle, PuzzleGoal, Theme};
use connect4_engine::Score;
use connect4_rules::{Game, Rules};

use super::fallen::FallenDiscs;
use super::variation::Variation;
use crate::refusal::{require, require_legal};
use crate::{BoardCommand, Job, Mistake, PuzzleCommand, PuzzleSet, Refusal};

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
    /// The try, in the position `before`, is not what was asked, or what `step` of the plan says.
    Missed {
        before: Game,
        step: Option<PlanStep>,
    },
}

/// Where a puzzle comes from.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Origin {
    /// The engine finds it, from these.
    Found { difficulty: usize, theme: Option<Theme>, seed: u64 },
    /// Someone's own game, in this set of puzzles.
    OwnMistake(Mistake, PuzzleSet),
    /// The course, at these places from 0.
    Lesson { lesson: usize, task: usize },
    /// The review, which it goes back to.
    Review,
}

#[derive(Debug)]
pub(crate) struct PuzzleMode {
    /// `None` while it is being made.
    pub puzzle: Option<Puzzle>,
    pub line: Variation,
    pub stage: PuzzleStage,
    pub origin: Origin,
    /// Whether there has been no wrong try and no hint.
    pub is_clean: bool,
}

impl PuzzleMode {
    /// One that waits for the engine to find its puzzle.
    pub fn awaiting(rules: Rules, origin: Origin) -> Self {
        let line = Variation::new(Game::new(rules), &[]);
        Self { puzzle: None, line, stage: PuzzleStage::Making, origin, is_clean: true }
    }

    pub fn new(puzzle: Puzzle, origin: Origin) -> Self {
        let mut mode = Self::awaiting(puzzle.game.rules(), origin);
        mode.accept_puzzle(puzzle);
        mode
    }

    /// The set that the next puzzle comes from.
    pub fn set(&self) -> PuzzleSet {
        match self.origin {
            Origin::Found { theme: Some(theme), .. } => PuzzleSet::About(theme),
            Origin::OwnMistake(_, set) => set,
            Origin::Found { .. } | Origin::Lesson { .. } | Origin::Review => PuzzleSet::Mixed,
        }
    }

    pub fn goal(&self) -> Option<&PuzzleGoal> {
        Some(&self.puzzle.as_ref()?.goal)
    }

    /// The game on the board.
    pub fn game(&self) -> &Game {
        self.line.game()
    }

    /// The refusal of anything that is not possible at this stage. It says what is.
    pub fn refusal(&self) -> Refusal {
        match self.stage {
            PuzzleStage::Making | PuzzleStage::Checking => Refusal::PuzzleBusy,
            PuzzleStage::YourMove => Refusal::PuzzleNeedsMove,
            PuzzleStage::Solved => Refusal::PuzzleSolved,
            PuzzleStage::Lost(_) | PuzzleStage::FellShort { .. } | PuzzleStage::Missed { .. } => {
                Refusal::PuzzleFailed
            }
        }
    }

    /// Refuses unless the puzzle waits for the player's move.
    pub fn require_players_move(&self) -> Result<(), Refusal> {
        require(self.stage == PuzzleStage::YourMove, self.refusal())
    }

    pub fn check_hint(&self) -> Result<(), Refusal> {
        self.require_players_move()?;
        let shows_plan = matches!(self.goal(), Some(PuzzleGoal::Follow(_) | PuzzleGoal::Defend(_)));
        require(!shows_plan, Refusal::PlanIsHint)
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
        let is_possible = match command {
            PuzzleCommand::TryAgain => self.position_to_try_again().is_some(),
            PuzzleCommand::Next => {
                self.stage == PuzzleStage::Solved && matches!(self.origin, Origin::Lesson { .. })
            }
        };
        require(is_possible, self.refusal())
    }

    pub fn try_again(&mut self) {
        let Some(position) = self.position_to_try_again().cloned() else { return };
        self.line = Variation::new(position, &[]);
        self.stage = PuzzleStage::YourMove;
    }

    pub fn wanted_job(&self) -> Option<Job> {
        match (&self.stage, &self.origin) {
            (PuzzleStage::Making, &Origin::Found { difficulty, theme, seed }) => {
                Some(Job::MakePuzzle { rules: self.game().rules(), difficulty, theme, seed })
            }
            (PuzzleStage::Checking, _) => {
                let mut before = self.game().clone();
                let column = before.undo()?;
                Some(Job::CheckAttempt { puzzle: Box::new(self.puzzle.clone()?), before, column })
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
        let before = game.rewound(self.line.discs() - 1);
        let (stage, ahead) = match attempt {
            Attempt::Solved => (PuzzleStage::Solved, Vec::new()),
            Attempt::Answered(reply) => (PuzzleStage::YourMove, vec![reply]),
            Attempt::Loses(why) => {
                let moves = why.win.moves();
                (PuzzleStage::Lost(why), moves)
            }
            Attempt::FallsShort { score, line } => {
                (PuzzleStage::FellShort { before, score, reply: line[0] }, line)
            }
            Attempt::Misses => (PuzzleStage::Missed { before, step: None }, Vec::new()),
            Attempt::Departs(step) => {
                (PuzzleStage::Missed { before, step: Some(step) }, Vec::new())
            }
        };
        self.stage = stage;
        self.is_clean &= self.before_wrong_try().is_none();
        self.line = Variation::new(game, &ahead);
        // The words for a loss are about the board as the try left it.
        let fallen =
            if matches!(self.stage, PuzzleStage::Lost(_)) { 0 } else { self.line.forward() };
        // A defence against a plan ends with the plan's last move.
        if self.stage == PuzzleStage::YourMove && self.game().is_over() {
            self.stage = PuzzleStage::Solved;
        }
        fallen
    }

    fn before_wrong_try(&self) -> Option<&Game> {
        match &self.stage {
            PuzzleStage::Lost(explanation) => Some(&explanation.before),
            PuzzleStage::FellShort { before, .. } | PuzzleStage::Missed { before, .. } => {
                Some(before)
            }
            _ => None,
        }
    }

    fn position_to_try_again(&self) -> Option<&Game> {
        let is_replayable = self.stage == PuzzleStage::Solved && self.origin == Origin::Review;
        let start = self.puzzle.as_ref().filter(|_| is_replayable).map(|puzzle| &puzzle.game);
        self.before_wrong_try().or(start)
    }
}
