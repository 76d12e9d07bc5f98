//! The menus of ways to learn, and the screen of progress.

use connect4_coach::Puzzle;

use super::presenter::Presenter;
use crate::view::{Button, ProgressSection};
use crate::words::buttons as captions;
use crate::words::progress as text;
use crate::words::puzzles;
use crate::{Command, DialogKind, LESSONS, LearnCommand, PuzzleSet};

/// The most kinds of mistake that are listed for one name.
const MOST_THEMES: usize = 3;

impl Presenter<'_> {
    pub fn study_menu(&self) -> Vec<Button> {
        vec![
            self.hint_button(),
            self.captioned(Command::ToggleStudy, captions::ANALYSIS_AND_REVIEW),
            self.captioned(DialogKind::Lessons, captions::LESSONS),
            self.captioned(DialogKind::Themes, captions::PUZZLES_BY_THEME),
            self.captioned(DialogKind::Progress, captions::PROGRESS),
            self.captioned(Command::EditPosition, captions::SET_UP),
        ]
    }

    /// The first that is not done is suggested.
    pub fn lesson_menu(&self) -> Vec<Button> {
        let mut buttons = Vec::new();
        for (index, lesson) in LESSONS.iter().enumerate() {
            let label = puzzles::lesson_entry(index, self.session.progress.has_done(lesson.id));
            let button = self.button(LearnCommand::Lesson(index), &label, "");
            buttons
                .push(Button { is_suggested: self.session.next_lesson() == Some(index), ..button });
        }
        buttons
    }

    pub fn theme_menu(&self) -> Vec<Button> {
        let button =
            |set: PuzzleSet, label: &str| self.button(LearnCommand::Puzzles(set), label, "");
        let waiting = self.session.progress.unsolved_mistakes().len();
        let mut buttons = vec![
            button(PuzzleSet::Mixed, puzzles::ANY_THEME),
            button(PuzzleSet::OwnMistakes, &puzzles::own_mistakes(waiting)),
        ];
        buttons.extend(
            Puzzle::THEMES.map(|it| button(PuzzleSet::About(it), &puzzles::theme_title(it))),
        );
        buttons
    }

    pub fn progress(&self) -> Vec<ProgressSection> {
        let progress = &self.session.progress;
        let done = LESSONS.iter().filter(|lesson| progress.has_done(lesson.id)).count();
        let solved = progress.mistakes.len() - progress.unsolved_mistakes().len();
        let mut sections = vec![text::learning(done, solved, progress.mistakes.len())];
        for name in progress.players() {
            let results: Vec<_> = progress.results.iter().filter(|it| it.name == name).collect();
            let mut themes = progress.recurring_themes(name);
            themes.truncate(MOST_THEMES);
            sections.push(text::of_player(name, &results, &themes));
        }
        if sections.len() == 1 {
            sections.push(text::no_results());
        }
        sections
    }
}
