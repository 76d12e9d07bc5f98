//! Opening puzzles and lessons, and what follows from solving them.

use connect4_coach::{Attempt, Puzzle, PuzzleGoal};
use connect4_rules::Rules;

use super::{Mode, Session};
use crate::modes::{Origin, PuzzleMode, PuzzleStage};
use crate::refusal::require;
use crate::{
    DialogKind, LESSONS, LearnCommand, ProgressChange, PuzzleCommand, PuzzleSet, Refusal, Settings,
};

impl Session {
    /// The position that is being solved, if one is.
    pub(crate) fn puzzle(&self) -> Option<&PuzzleMode> {
        match &self.mode {
            Mode::Puzzle(puzzle) => Some(puzzle),
            _ => None,
        }
    }

    /// Whether a win from the review is being tried out, between the review's own players.
    pub(crate) fn is_trying_out(&self) -> bool {
        self.puzzle().is_some_and(|puzzle| puzzle.origin == Origin::Review)
    }

    pub(super) fn check_learning(&self, command: LearnCommand) -> Result<(), Refusal> {
        match command {
            LearnCommand::Lesson(lesson) => require(lesson < LESSONS.len(), Refusal::NoSuchLesson),
            LearnCommand::Puzzles(PuzzleSet::About(theme)) => {
                require(Puzzle::THEMES.contains(&theme), Refusal::NoSuchTheme)
            }
            LearnCommand::Puzzles(PuzzleSet::OwnMistakes) => {
                require(!self.progress.unsolved_mistakes().is_empty(), Refusal::NoOwnMistakes)
            }
            LearnCommand::NextLesson | LearnCommand::Puzzles(PuzzleSet::Mixed) => Ok(()),
        }
    }

    pub(super) fn start_learning(&mut self, command: LearnCommand) {
        match command {
            LearnCommand::Lesson(lesson) => self.start_task(lesson, 0),
            LearnCommand::NextLesson => self.start_task(self.next_lesson().unwrap_or_default(), 0),
            LearnCommand::Puzzles(set) => self.start_puzzle(set),
        }
    }

    /// The place of the first lesson that is not done.
    pub(crate) fn next_lesson(&self) -> Option<usize> {
        LESSONS.iter().position(|lesson| !self.progress.has_done(lesson.id))
    }

    pub(super) fn start_next_puzzle(&mut self) {
        self.start_puzzle(self.puzzle().map(PuzzleMode::set).unwrap_or_default());
    }

    pub(super) fn apply_to_puzzle(&mut self, command: PuzzleCommand) {
        let Mode::Puzzle(puzzle) = &mut self.mode else { return };
        match (command, &puzzle.origin) {
            (PuzzleCommand::TryAgain, _) => puzzle.try_again(),
            (PuzzleCommand::Next, &Origin::Lesson { lesson, task }) => {
                if task + 1 < LESSONS[lesson].tasks.len() {
                    self.start_task(lesson, task + 1);
                } else if lesson + 1 < LESSONS.len() {
                    self.start_task(lesson + 1, 0);
                } else {
                    self.mode = Mode::Play;
                    self.open(DialogKind::Progress);
                }
            }
            (PuzzleCommand::Next, _) => {}
        }
    }

    /// Opens a task of a lesson, if the course has it.
    pub(super) fn start_task(&mut self, lesson: usize, task: usize) {
        if let Some(found) = LESSONS.get(lesson).and_then(|it| it.tasks.get(task)) {
            self.start_solving(PuzzleMode::new(found.puzzle(), Origin::Lesson { lesson, task }));
        }
    }

    pub(super) fn start_solving(&mut self, puzzle: PuzzleMode) {
        self.shared.hint = None;
        self.mode = Mode::Puzzle(Box::new(puzzle));
    }

    /// Once the own mistakes are all solved, their set goes on as the mixed one.
    fn start_puzzle(&mut self, set: PuzzleSet) {
        let was_own = self.puzzle().is_some_and(|it| matches!(it.origin, Origin::OwnMistake(..)));
        let mixes_in = !self.repeats_puzzles && self.puzzle_rules == Rules::CLASSIC && !was_own;
        let wants_own = set == PuzzleSet::OwnMistakes || (set == PuzzleSet::Mixed && mixes_in);
        if wants_own && let Some(puzzle) = self.next_own_mistake(set) {
            self.start_solving(puzzle);
            return;
        }
        let theme = if let PuzzleSet::About(theme) = set { Some(theme) } else { None };
        let difficulty = self.preferences.puzzle_difficulty;
        let origin = Origin::Found { difficulty, theme, seed: self.rng.next_seed() };
        self.start_solving(PuzzleMode::awaiting(self.puzzle_rules, origin));
    }

    /// The unsolved mistakes take turns.
    fn next_own_mistake(&mut self, set: PuzzleSet) -> Option<PuzzleMode> {
        let unsolved = self.progress.unsolved_mistakes();
        let mistake = unsolved[self.mistakes_set.checked_rem(unsolved.len())?].clone();
        self.mistakes_set += 1;
        let puzzle = Puzzle {
            game: mistake.before()?,
            goal: PuzzleGoal::Improve,
            theme: Some(mistake.theme),
        };
        Some(PuzzleMode::new(puzzle, Origin::OwnMistake(mistake, set)))
    }

    pub(super) fn accept_attempt(&mut self, attempt: Attempt) {
        let Mode::Puzzle(mode) = &mut self.mode else { return };
        let was_clean = mode.is_clean;
        self.shared.drops += mode.accept_attempt(attempt);
        self.shared.notice = None;

        let is_solved = mode.stage == PuzzleStage::Solved;
        let has_just_failed = was_clean && !mode.is_clean;
        match mode.origin.clone() {
            Origin::Found { theme: None, difficulty, .. } if has_just_failed => {
                self.set_puzzle_difficulty(difficulty - 1);
            }
            Origin::Found { theme: None, difficulty, .. } if is_solved && was_clean => {
                self.set_puzzle_difficulty(difficulty + 1);
            }
            Origin::OwnMistake(mistake, _) if is_solved && was_clean => {
                self.add_progress(ProgressChange::Solved(mistake));
            }
            Origin::Lesson { lesson, task }
                if is_solved && task + 1 == LESSONS[lesson].tasks.len() =>
            {
                self.add_progress(ProgressChange::Lesson(LESSONS[lesson].id));
            }
            _ => {}
        }
    }

    fn set_puzzle_difficulty(&mut self, difficulty: usize) {
        let (easiest, hardest) = Puzzle::DIFFICULTIES.into_inner();
        let puzzle_difficulty = difficulty.clamp(easiest, hardest);
        self.remember(Settings { puzzle_difficulty, ..self.settings() });
    }
}
