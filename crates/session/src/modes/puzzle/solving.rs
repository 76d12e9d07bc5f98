//! One puzzle on the board: the tries at it, and their answers.

use std::time::Duration;

use connect4_coach::{Attempt, Drill, Explanation, Hint, Puzzle, PuzzleGoal};
use connect4_engine::Score;
use connect4_rules::Game;
use serde::{Deserialize, Serialize};

use super::origin::{Origin, Try};
use crate::modes::{BoardUse, Next, Variation};
use crate::refusal::{require, require_legal};
use crate::{Answer, BoardCommand, Command, Job, LESSONS, PuzzleCommand, Refusal, Shared};

/// How long a wrong disc stays, and how long the reply to it takes in a lesson.
const WRONG_DISC_STAYS: Duration = Duration::from_millis(1300);
/// How long a solved task stays, in a lesson that goes on by itself.
const SOLVED_TASK_STAYS: Duration = Duration::from_millis(3500);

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
    /// The try, from this position, is not what was asked.
    Missed(Game),
}

/// How far a puzzle has got, for another session to go on from.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SavedPuzzle {
    /// The right moves so far, and their replies.
    moves: Vec<usize>,
    is_clean: bool,
    is_solved: bool,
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
    /// Whether a wrong disc has just come back by itself.
    pub has_bounced: bool,
    /// In the opening trainer, the question before this one.
    pub earlier_drill: Option<Drill>,
    /// Where to go on from, once the puzzle has been made.
    resumed: Option<SavedPuzzle>,
}

impl PuzzleMode {
    /// One that waits for the engine to find its puzzle, with `game` on the board.
    pub(crate) fn awaiting(game: Game, origin: Origin) -> Self {
        Self {
            puzzle: None,
            line: Variation::new(game, &[]),
            stage: PuzzleStage::Making,
            origin,
            is_clean: true,
            has_bounced: false,
            earlier_drill: None,
            resumed: None,
        }
    }

    /// A task of a lesson, if the course has it.
    pub(crate) fn of_task(lesson: usize, task: usize) -> Option<Self> {
        let puzzle = LESSONS.get(lesson)?.tasks.get(task)?.puzzle();
        Some(Self::new(puzzle, Origin::Lesson { lesson, task }))
    }

    /// The task at which a lesson was left, or else its first.
    pub(crate) fn of_lesson(lesson: usize, shared: &Shared) -> Option<Self> {
        let done = shared.progress.tasks_done(LESSONS.get(lesson)?.id);
        Self::of_task(lesson, done).or_else(|| Self::of_task(lesson, 0))
    }

    pub(crate) fn new(puzzle: Puzzle, origin: Origin) -> Self {
        let mut mode = Self::awaiting(puzzle.game.clone(), origin);
        mode.accept_puzzle(puzzle);
        mode
    }

    /// The position that the puzzle starts from or, in the trainer, that of its question.
    pub(crate) fn start(&self) -> &Game {
        self.puzzle.as_ref().map_or(self.game(), |puzzle| &puzzle.game)
    }

    /// How far it has got. A try that is wrong, or not yet judged, is left out.
    pub(crate) fn saved(&self) -> SavedPuzzle {
        let game = self.before_wrong_try().unwrap_or(self.game());
        let judged = game.moves().len() - usize::from(self.stage == PuzzleStage::Checking);
        self.resumed.clone().unwrap_or_else(|| SavedPuzzle {
            moves: game.moves()[self.start().moves().len()..judged].to_vec(),
            is_clean: self.is_clean,
            is_solved: self.stage == PuzzleStage::Solved,
        })
    }

    /// Goes on from `saved`, unless its moves do not fit the puzzle.
    pub(crate) fn resume(&mut self, saved: SavedPuzzle) {
        let Some(puzzle) = &self.puzzle else {
            self.resumed = Some(saved);
            return;
        };
        self.is_clean = saved.is_clean;
        let game = saved.moves.iter().try_fold(puzzle.game.clone(), |game, &it| game.after(it));
        let fits = |game: &Game| saved.is_solved || game.to_move() == puzzle.game.to_move();
        if let Some(game) = game.ok().filter(fits) {
            self.line = Variation::new(game, &[]);
            self.stage = if saved.is_solved { PuzzleStage::Solved } else { PuzzleStage::YourMove };
        }
    }

    /// The refusal of anything that is not possible at this stage. It says what is.
    fn refusal(&self) -> Refusal {
        match self.stage {
            PuzzleStage::Making | PuzzleStage::Checking => Refusal::PuzzleBusy,
            PuzzleStage::YourMove => Refusal::PuzzleNeedsMove,
            PuzzleStage::Solved => Refusal::PuzzleSolved,
            PuzzleStage::Lost(_) | PuzzleStage::FellShort { .. } | PuzzleStage::Missed(_) => {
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
        require(!matches!(goal, Some(PuzzleGoal::Defend(_))), Refusal::PlanIsHint)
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
        if let Some(saved) = self.resumed.take() {
            self.resume(saved);
        }
    }

    /// Takes the verdict on the last disc, and plays any reply.
    fn accept_attempt(&mut self, attempt: Attempt, shared: &mut Shared) {
        let game = self.game().clone();
        let before = game.rewound(self.line.discs() - 1);
        let (stage, ahead) = match &attempt {
            Attempt::Solved => (PuzzleStage::Solved, Vec::new()),
            Attempt::Answered(reply) | Attempt::Drilled(reply, _) => {
                (PuzzleStage::YourMove, vec![*reply])
            }
            Attempt::Loses(why) => (PuzzleStage::Lost(why.clone()), why.win.moves()),
            Attempt::FallsShort { score, line } => {
                let before = before.clone();
                (PuzzleStage::FellShort { before, score: *score, reply: line[0] }, line.clone())
            }
            Attempt::Misses => (PuzzleStage::Missed(before.clone()), Vec::new()),
        };
        self.stage = stage;
        self.line = Variation::new(game, &ahead);
        // The words for a loss are about the board as the try left it.
        if !matches!(self.stage, PuzzleStage::Lost(_)) {
            shared.drops += self.line.forward();
        }
        // A defence against a plan ends with the plan's last move.
        if self.stage == PuzzleStage::YourMove && self.game().is_over() {
            self.stage = PuzzleStage::Solved;
        }
        let result = match self.stage {
            PuzzleStage::Solved => Try::Solving,
            PuzzleStage::YourMove => Try::Right,
            _ => Try::Wrong,
        };
        self.origin.note(result, &before, self.is_clean, shared);
        self.is_clean &= result != Try::Wrong;
        if let Attempt::Drilled(_, drill) = attempt {
            self.ask(drill);
        }
    }

    /// Makes `drill` the trainer's question, for the position on the board.
    fn ask(&mut self, drill: Drill) {
        let next = Puzzle { game: self.game().clone(), goal: PuzzleGoal::Open(drill), theme: None };
        if let Some(PuzzleGoal::Open(earlier)) = self.puzzle.replace(next).map(|it| it.goal) {
            self.earlier_drill = Some(earlier);
        }
        self.is_clean = true;
    }

    /// The task that follows this one in the course, where its lesson was left.
    fn next_task(&self, shared: &Shared) -> Option<Self> {
        let Origin::Lesson { lesson, task } = self.origin else { return None };
        Self::of_task(lesson, task + 1).or_else(|| Self::of_lesson(lesson + 1, shared))
    }

    /// Whether the wrong try needs no looking into, so that its disc comes back by itself.
    fn bounces(&self) -> bool {
        match &self.stage {
            PuzzleStage::Missed(_) => true,
            PuzzleStage::Lost(why) => self.origin.task().is_some() && why.win.winner_drops() == 1,
            _ => false,
        }
    }

    /// Whether this task is solved, and the next is one of those that need no reading.
    fn goes_on_by_itself(&self) -> bool {
        let Origin::Lesson { lesson, task } = self.origin else { return false };
        let next = lesson + usize::from(task + 1 == LESSONS[lesson].tasks.len());
        self.stage == PuzzleStage::Solved && LESSONS.get(next).is_some_and(|it| it.is_in_pictures)
    }

    fn before_wrong_try(&self) -> Option<&Game> {
        match &self.stage {
            PuzzleStage::Lost(explanation) => Some(&explanation.before),
            PuzzleStage::FellShort { before, .. } | PuzzleStage::Missed(before) => Some(before),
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
        match command {
            Command::Board(BoardCommand::Drop(column)) => {
                self.stage = PuzzleStage::Checking;
                self.has_bounced = false;
                self.line.branch(column);
                shared.drops += 1;
            }
            Command::Board(BoardCommand::Undo) => self.line.back(),
            Command::Board(BoardCommand::Redo) => shared.drops += self.line.forward(),
            Command::Puzzle(PuzzleCommand::TryAgain) => self.try_again(),
            Command::Puzzle(PuzzleCommand::Next) => {
                shared.hint = None;
                match self.next_task(shared) {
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
            (PuzzleStage::Making, &Origin::Opening { seed, .. }) => {
                Some(Job::Drill(self.game().clone(), seed))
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

    fn pause(&self) -> Option<Duration> {
        let after_solving = self.goes_on_by_itself().then_some(SOLVED_TASK_STAYS);
        self.bounces().then_some(WRONG_DISC_STAYS).or(after_solving)
    }

    fn go_on(&mut self, shared: &mut Shared) {
        if self.stage == PuzzleStage::Solved {
            self.apply(PuzzleCommand::Next.into(), shared);
        } else if self.line.has_next() {
            shared.drops += self.line.forward();
        } else {
            self.try_again();
            self.has_bounced = true;
        }
    }

    fn ask_for_hint(&mut self) -> Option<Hint> {
        self.is_clean = false;
        self.puzzle.as_ref()?.own_hint(self.game())
    }
}
