//! Solving one position: a puzzle, a task of a lesson, or a win from a review.

use connect4_coach::{Attempt, Explanation, Hint, PlanStep, Puzzle, PuzzleGoal, Theme};
use connect4_engine::Score;
use connect4_formats::{Mistake, ProgressChange};
use connect4_rules::{Game, Rules};

use super::{BoardUse, Next, Variation};
use crate::refusal::{require, require_legal};
use crate::{
    Answer, BoardCommand, Command, Job, LESSONS, PuzzleCommand, PuzzleSet, Refusal, Shared,
};

/// Where a puzzle stands.
#[derive(Clone, Debug, PartialEq)]
pub enum PuzzleStage {
    /// The engine is looking for the puzzle.
    Making,
    /// The player is to move.
    YourMove,
    /// The player's last disc is being judged.
    Checking,
    /// The puzzle is solved.
    Solved,
    /// The try loses, for this reason.
    Lost(Box<Explanation>),
    /// The try does not lose, but is not good enough.
    FellShort {
        /// The position before the try.
        before: Game,
        /// The try's score.
        score: Score,
        /// The reply that holds it to that score.
        reply: usize,
    },
    /// The try is not what was asked.
    Missed {
        /// The position before the try.
        before: Game,
        /// What the plan says there, if a plan was to be followed.
        step: Option<PlanStep>,
    },
}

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
    /// The review, which it goes back to.
    Review,
}

/// One position that is being solved.
#[derive(Debug)]
pub struct PuzzleMode {
    /// The puzzle, once it has been made.
    pub puzzle: Option<Puzzle>,
    /// The moves on the board and, after a wrong try, the moves that show why it is wrong.
    pub line: Variation,
    /// Where it stands.
    pub stage: PuzzleStage,
    /// Where it comes from.
    pub origin: Origin,
    /// Whether there has been no wrong try and no hint.
    pub is_clean: bool,
}

impl PuzzleMode {
    /// One that waits for the engine to find its puzzle.
    pub(crate) fn awaiting(rules: Rules, origin: Origin) -> Self {
        let line = Variation::new(Game::new(rules), &[]);
        Self { puzzle: None, line, stage: PuzzleStage::Making, origin, is_clean: true }
    }

    /// A task of a lesson, if the course has it.
    pub(crate) fn of_task(lesson: usize, task: usize) -> Option<Self> {
        let puzzle = LESSONS.get(lesson)?.tasks.get(task)?.puzzle();
        Some(Self::new(puzzle, Origin::Lesson { lesson, task }))
    }

    pub(crate) fn new(puzzle: Puzzle, origin: Origin) -> Self {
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

    /// The refusal of anything that is not possible at this stage. It says what is.
    fn refusal(&self) -> Refusal {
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
    fn require_players_move(&self) -> Result<(), Refusal> {
        require(self.stage == PuzzleStage::YourMove, self.refusal())
    }

    fn check_hint(&self) -> Result<(), Refusal> {
        self.require_players_move()?;
        let goal = self.puzzle.as_ref().map(|puzzle| &puzzle.goal);
        let shows_plan = matches!(goal, Some(PuzzleGoal::Follow(_) | PuzzleGoal::Defend(_)));
        require(!shows_plan, Refusal::PlanIsHint)
    }

    fn check_board(&self, command: BoardCommand) -> Result<(), Refusal> {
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

    fn try_again(&mut self) {
        let Some(position) = self.position_to_try_again().cloned() else { return };
        self.line = Variation::new(position, &[]);
        self.stage = PuzzleStage::YourMove;
    }

    fn accept_puzzle(&mut self, puzzle: Puzzle) {
        self.line = Variation::new(puzzle.game.clone(), &[]);
        self.stage = PuzzleStage::YourMove;
        self.puzzle = Some(puzzle);
    }

    /// Takes the verdict on the last disc, and plays any reply.
    fn accept_attempt(&mut self, attempt: Attempt, shared: &mut Shared) {
        let was_clean = self.is_clean;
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
        if !matches!(self.stage, PuzzleStage::Lost(_)) {
            shared.drops += self.line.forward();
        }
        // A defence against a plan ends with the plan's last move.
        if self.stage == PuzzleStage::YourMove && self.game().is_over() {
            self.stage = PuzzleStage::Solved;
        }
        self.note_progress(was_clean, shared);
    }

    /// Stores what follows from a verdict. Before it, the puzzle `was_clean` or not.
    fn note_progress(&self, was_clean: bool, shared: &mut Shared) {
        let is_solved = self.stage == PuzzleStage::Solved;
        let has_just_failed = was_clean && !self.is_clean;
        match &self.origin {
            Origin::Found { theme: None, difficulty, .. } if has_just_failed => {
                set_difficulty(difficulty - 1, shared);
            }
            Origin::Found { theme: None, difficulty, .. } if is_solved && was_clean => {
                set_difficulty(difficulty + 1, shared);
            }
            Origin::OwnMistake(mistake, _) if is_solved && was_clean => {
                shared.add_progress(ProgressChange::Solved(mistake.clone()));
            }
            &Origin::Lesson { lesson, task }
                if is_solved && task + 1 == LESSONS[lesson].tasks.len() =>
            {
                shared.add_progress(ProgressChange::Lesson(LESSONS[lesson].id));
            }
            _ => {}
        }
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

impl BoardUse for PuzzleMode {
    fn game(&self) -> &Game {
        self.line.game()
    }

    fn check(&self, command: &Command) -> Result<(), Refusal> {
        let is_possible = match command {
            Command::Board(command) => return self.check_board(*command),
            Command::Hint | Command::WholeHint => return self.check_hint(),
            Command::Puzzle(PuzzleCommand::TryAgain) => self.position_to_try_again().is_some(),
            Command::Puzzle(PuzzleCommand::Next) => {
                self.stage == PuzzleStage::Solved && matches!(self.origin, Origin::Lesson { .. })
            }
            other => !other.is_for_one_mode(),
        };
        require(is_possible, self.refusal())
    }

    fn apply(&mut self, command: Command, shared: &mut Shared) -> Option<Next> {
        match (command, &self.origin) {
            (Command::Board(BoardCommand::Drop(column)), _) => {
                self.stage = PuzzleStage::Checking;
                self.line.branch(column);
                shared.drops += 1;
            }
            (Command::Board(BoardCommand::Undo), _) => self.line.back(),
            (Command::Board(BoardCommand::Redo), _) => shared.drops += self.line.forward(),
            (Command::Puzzle(PuzzleCommand::TryAgain), _) => self.try_again(),
            (Command::Puzzle(PuzzleCommand::Next), &Origin::Lesson { lesson, task }) => {
                shared.hint = None;
                match Self::of_task(lesson, task + 1).or_else(|| Self::of_task(lesson + 1, 0)) {
                    Some(next) => *self = next,
                    None => return Some(Next::FinishCourse),
                }
            }
            _ => {}
        }
        None
    }

    fn wanted_job(&self, _: &Shared) -> Option<Job> {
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

    fn accept(&mut self, answer: Answer, shared: &mut Shared) {
        shared.notice = None;
        match answer {
            Answer::Puzzle(Some(puzzle)) => self.accept_puzzle(puzzle),
            Answer::Attempt(attempt) => self.accept_attempt(attempt, shared),
            _ => {}
        }
    }

    fn ask_for_hint(&mut self) -> Option<Hint> {
        self.is_clean = false;
        self.puzzle.as_ref()?.own_hint(self.game())
    }
}

fn set_difficulty(difficulty: usize, shared: &mut Shared) {
    let (easiest, hardest) = Puzzle::DIFFICULTIES.into_inner();
    shared.remember(|settings| settings.puzzle_difficulty = difficulty.clamp(easiest, hardest));
}
