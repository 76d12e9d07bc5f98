//! The coach's panel and marks, in a puzzle, a lesson or a win that is being tried out.

use connect4_coach::{Puzzle, PuzzleGoal};

use super::markup::Markup;
use super::presenter::Presenter;
use crate::modes::{Origin, PuzzleMode, PuzzleStage};
use crate::view::{Button, CoachPanel};
use crate::words::buttons as captions;
use crate::words::panel::Advice;
use crate::words::puzzles as text;
use crate::{Command, DialogKind, LESSONS, PuzzleCommand, PuzzleSet, Task};

impl Presenter<'_> {
    pub fn puzzle_panel(&self, mode: &PuzzleMode) -> CoachPanel {
        let advice = match &mode.puzzle {
            Some(puzzle) => self.puzzle_advice(mode, puzzle),
            None => text::finding_puzzle(),
        };
        advice.into_panel(self.puzzle_buttons(mode), None)
    }

    /// Only those that can be pressed.
    pub fn puzzle_buttons(&self, mode: &PuzzleMode) -> Vec<Button> {
        let is_solved = mode.stage == PuzzleStage::Solved;
        let onward = |button: Button| Button { is_suggested: is_solved, ..button };
        let try_again = self.captioned(PuzzleCommand::TryAgain, captions::TRY_AGAIN);
        let mut buttons =
            vec![Button { is_suggested: !is_solved, ..try_again }, self.hint_button()];
        match mode.origin {
            Origin::Review => {
                buttons.push(onward(self.captioned(Command::BackToPlay, captions::BACK_TO_REVIEW)));
            }
            Origin::Lesson { lesson, task } => {
                let next = captions::after_task(
                    task + 1 == LESSONS[lesson].tasks.len(),
                    lesson + 1 == LESSONS.len(),
                );
                buttons.push(onward(self.captioned(PuzzleCommand::Next, next)));
                buttons.push(self.captioned(DialogKind::Lessons, captions::ALL_LESSONS));
            }
            Origin::Found { .. } | Origin::OwnMistake(..) => {
                let is_unanswered = mode.stage == PuzzleStage::YourMove;
                let next = if is_unanswered { captions::SKIP } else { captions::NEXT_PUZZLE };
                buttons.push(onward(self.captioned(Command::NewPuzzle, next)));
                buttons.push(self.captioned(DialogKind::Themes, captions::THEMES));
            }
        }
        buttons.retain(|button| button.is_enabled);
        buttons
    }

    pub fn mark_puzzle(&self, mode: &PuzzleMode, markup: &mut Markup<'_>) {
        let Some(puzzle) = &mode.puzzle else { return };
        let is_guided = matches!(mode.origin, Origin::Lesson { .. } | Origin::Review);
        match (&mode.stage, &puzzle.goal) {
            (PuzzleStage::Lost(why), _) => markup.add_win(&why.win, &why.start()),
            (_, PuzzleGoal::Follow(win)) => {
                // A wrong disc would push the numbered moves out of their places.
                let is_on_line = win
                    .line
                    .iter()
                    .zip(&self.game.moves()[puzzle.game.moves().len()..])
                    .all(|(a, b)| a == b);
                if is_on_line {
                    markup.add_win(win, &puzzle.game);
                }
            }
            (_, PuzzleGoal::Defend(win)) => {
                markup
                    .add_win(win, &puzzle.game.rewound(puzzle.game.moves().len() - win.line.len()));
            }
            _ if task_of(mode).is_some_and(|task| task.shows_threats) => markup.add_threats(),
            _ if is_guided && *self.game != puzzle.game => markup.add_threats(),
            _ => {}
        }
    }

    fn puzzle_advice(&self, mode: &PuzzleMode, puzzle: &Puzzle) -> Advice {
        let voice = &self.voice;
        let task = task_of(mode);
        let has_more = mode.line.has_next();
        let words = match (&mode.stage, task) {
            (PuzzleStage::Making | PuzzleStage::Checking, _) => text::CHECKING.to_owned(),
            (PuzzleStage::YourMove, _) if *self.game != puzzle.game => {
                voice.reply(puzzle, self.game)
            }
            (PuzzleStage::YourMove, Some(task)) => task.question.to_owned(),
            (PuzzleStage::YourMove, None) => match (mode.set(), &puzzle.goal) {
                (PuzzleSet::About(theme), PuzzleGoal::Win(_)) => text::themed_question(theme),
                _ => voice.puzzle_question(puzzle),
            },
            (PuzzleStage::Solved, Some(task)) => task.moral.to_owned(),
            (PuzzleStage::Solved, None) => self.solved(mode, puzzle),
            (PuzzleStage::Lost(why), _) => voice.try_loses(why, has_more),
            (PuzzleStage::FellShort { before, score, reply }, _) => {
                voice.try_falls_short(before, *score, *reply, has_more)
            }
            (PuzzleStage::Missed { step: Some(step), .. }, _) => text::departs(*step),
            (PuzzleStage::Missed { before, .. }, Some(task)) if *before == puzzle.game => {
                text::not_that_one(task.nudge)
            }
            (PuzzleStage::Missed { before, .. }, _) => text::misses(&puzzle.goal, before),
        };
        let heading = match &mode.origin {
            Origin::Found { .. } => voice.puzzle_title(puzzle),
            Origin::OwnMistake(mistake, _) => voice.own_mistake_title(&mistake.name, puzzle),
            Origin::Lesson { lesson, task } => text::lesson_title(*lesson, *task),
            Origin::Review => voice.trial_title(puzzle),
        };
        let plan = match &puzzle.goal {
            PuzzleGoal::Follow(win) | PuzzleGoal::Defend(win) => win.plan.as_ref(),
            _ => None,
        };
        let lost_to =
            if let PuzzleStage::Lost(why) = &mode.stage { why.win.plan.as_ref() } else { None };
        Advice { heading, text: words, plan: plan.or(lost_to).cloned() }
    }

    fn solved(&self, mode: &PuzzleMode, puzzle: &Puzzle) -> String {
        match mode.origin {
            Origin::Review => self.voice.trial_ended(puzzle),
            Origin::OwnMistake(..) => text::solved_own(puzzle.theme, mode.is_clean),
            Origin::Found { theme: None, .. } => {
                text::solved(puzzle.theme, Some(self.session.settings().puzzle_difficulty))
            }
            Origin::Found { .. } | Origin::Lesson { .. } => text::solved(puzzle.theme, None),
        }
    }
}

fn task_of(mode: &PuzzleMode) -> Option<&'static Task> {
    match mode.origin {
        Origin::Lesson { lesson, task } => Some(&LESSONS[lesson].tasks[task]),
        _ => None,
    }
}
