//! The menus of ways to learn.

use connect4_coach::Puzzle;
use connect4_session::{Command, DialogKind, LESSONS, LearnCommand, PuzzleSet, next_lesson};
use connect4_words::coach::{keys, puzzles};
use connect4_words::msg;

use super::contents::Contents;
use crate::Button;

pub(super) fn fill_study_menu(contents: &mut Contents<'_>) {
    let scene = contents.scene;
    contents.title = msg!("study");
    contents.menu(vec![
        Button { icon: None, ..scene.hint_button() },
        scene.button(Command::ToggleStudy, msg!("analysis-and-review")),
        scene.button(DialogKind::Lessons, msg!("lessons")),
        scene.button(DialogKind::Themes, msg!("puzzles-by-theme")),
        scene.button(DialogKind::Openings, msg!("openings")),
        scene.button(DialogKind::Progress, msg!("progress")),
        scene.button(Command::EditPosition, msg!("set-up")),
        scene.button(DialogKind::Paste, msg!("paste-a-position")),
    ]);
}

/// The first lesson that is not done is suggested.
pub(super) fn fill_lessons(contents: &mut Contents<'_>) {
    let scene = contents.scene;
    let progress = &scene.session.shared().progress;
    let buttons = LESSONS.iter().enumerate().map(|(index, lesson)| {
        let title = puzzles::lesson_title(lesson.id);
        let label = if progress.has_done(lesson.id) {
            msg!("lesson-entry-done", number = index + 1, title = title)
        } else {
            msg!("lesson-entry", number = index + 1, title = title)
        };
        scene
            .button(LearnCommand::Lesson(index), label)
            .suggested(next_lesson(progress) == Some(index))
    });
    contents.title = msg!("lessons");
    contents.menu(buttons.collect());
}

pub(super) fn fill_themes(contents: &mut Contents<'_>) {
    let scene = contents.scene;
    let button = |set, label| scene.button(LearnCommand::Puzzles(set), label);
    let unsolved = scene.session.shared().progress.unsolved_mistakes().len();
    let mut buttons = vec![
        button(PuzzleSet::Mixed, msg!("any-theme")),
        button(PuzzleSet::OwnMistakes, msg!("own-mistakes", count = unsolved)),
    ];
    for theme in Puzzle::THEMES {
        buttons
            .push(button(PuzzleSet::About(theme), msg!("theme-title", theme = keys::theme(theme))));
    }
    contents.title = msg!("puzzles-by-theme");
    contents.menu(buttons);
}

pub(super) fn fill_openings(contents: &mut Contents<'_>) {
    let scene = contents.scene;
    contents.title = msg!("openings");
    contents.menu(vec![
        scene.button(LearnCommand::Explore, msg!("explore-openings")).suggested(true),
        scene.button(LearnCommand::Puzzles(PuzzleSet::OpeningFirst), msg!("practise-first")),
        scene.button(LearnCommand::Puzzles(PuzzleSet::OpeningSecond), msg!("practise-second")),
    ]);
}
