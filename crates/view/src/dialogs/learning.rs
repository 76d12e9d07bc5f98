//! The menus of ways to learn, and the screen of progress.

use connect4_coach::Puzzle;
use connect4_formats::{Progress, Results, Rival};
use connect4_session::{Command, DialogKind, LESSONS, LearnCommand, PuzzleSet, next_lesson};
use connect4_words::coach::{keys, puzzles};
use connect4_words::{Phrase, level_name, msg, player_name};

use super::contents::Contents;
use crate::Tone;

/// The most kinds of mistake that are listed for one name.
const MOST_THEMES: usize = 3;

pub(super) fn fill_study_menu(contents: &mut Contents<'_>) {
    let scene = contents.scene;
    contents.title = msg!("study");
    contents.menu(vec![
        scene.hint_button(),
        scene.button(Command::ToggleStudy, msg!("analysis-and-review")),
        scene.button(DialogKind::Lessons, msg!("lessons")),
        scene.button(DialogKind::Themes, msg!("puzzles-by-theme")),
        scene.button(DialogKind::Progress, msg!("progress")),
        scene.button(Command::EditPosition, msg!("set-up")),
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

pub(super) fn fill_progress(contents: &mut Contents<'_>) {
    let progress = &contents.scene.session.shared().progress;
    contents.title = msg!("progress");

    let done = LESSONS.iter().filter(|lesson| progress.has_done(lesson.id)).count();
    let mut rows = vec![[
        msg!("progress-lessons"),
        msg!("progress-count", count = done, total = LESSONS.len()),
    ]];
    if let total @ 1.. = progress.mistakes.len() {
        let solved = total - progress.unsolved_mistakes().len();
        rows.push([
            msg!("progress-mistakes"),
            msg!("progress-count", count = solved, total = total),
        ]);
    }
    contents.heading(msg!("progress-learning"));
    contents.table(rows, None);

    let players = progress.players();
    if players.is_empty() {
        contents.heading(msg!("progress-results"));
        contents.remark(Some(msg!("progress-no-results")), Tone::Faint);
    }
    for name in players {
        add_player(contents, progress, name);
    }
}

fn add_player(contents: &mut Contents<'_>, progress: &Progress, name: &str) {
    let results = || progress.results.iter().filter(|results| results.name == name);
    let row = |&Results { ref against, wins, ties, losses, .. }| {
        let opponent = match against {
            Rival::Person(name) => player_name(name),
            Rival::Computer(level) => msg!("computer-name", level = level_name(*level)),
        };
        [
            msg!("progress-opponent", opponent = opponent),
            msg!("progress-against", wins = wins, ties = ties, losses = losses),
        ]
    };
    contents.heading(player_name(name));
    contents.table(results().map(row).collect(), None);
    for fit in results().filter_map(|results| results.fit) {
        let level = fit.strength.level_below();
        contents.remark(Some(msg!("progress-auto", level = level.name())), Tone::Faint);
    }
    let recurring = progress.recurring_themes(name).into_iter().take(MOST_THEMES);
    let themes: Vec<Phrase> = recurring
        .map(|(theme, count)| {
            msg!("progress-overlooked", theme = keys::theme(theme), count = count)
        })
        .collect();
    if !themes.is_empty() {
        contents
            .remark(Some(msg!("progress-overlooks", themes = Phrase::list(themes))), Tone::Faint);
    }
}
