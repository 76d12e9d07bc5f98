//! Every word that a player reads comes from the catalogue.
//!
//! These tests use a made-up language that has only Cyrillic letters, so any English word in a view
//! has come by another way. In a debug build the catalogue also panics if it lacks a message or an
//! argument.

use std::collections::BTreeSet;

use connect4_session::{BoardCommand, LESSONS, LearnCommand, PuzzleCommand};
use connect4_view::{Capabilities, View};
use connect4_words::Catalogue;
use connect4_words::coach::puzzles::{TaskWords, lesson_title};

use crate::driver::Driver;
use crate::lessons::hinted_column;
use crate::random_play::{DIALOGS, RandomPlay};

fn made_up() -> Catalogue {
    Catalogue::for_language(Catalogue::MADE_UP)
}

/// Whether `text` has an English word, which is two or more Latin letters in a row. One letter is
/// a key or a disc's symbol. These are not words:
///
/// - a link or its query, and the name that a saved game is offered;
/// - a row of a small board, as in `..br...`;
/// - keys to type in a row, which start with a column's number, as in `4xox`;
/// - a position in notation, which has slashes between its rows, as in `7/2oxx2 x moves 12`.
///
/// Names and paths need no rule, because the tests type theirs in other alphabets.
fn has_english(text: &str) -> bool {
    let first_word = text.split(' ').next().unwrap_or_default();
    if first_word.starts_with(|it: char| it.is_ascii_digit() || "xo".contains(it))
        && first_word.contains('/')
    {
        return false;
    }
    let is_exempt = |word: &str| {
        let is_link = word.contains("://") || word.starts_with('?');
        is_link
            || word.chars().all(|it| ".br".contains(it))
            || word.contains(".c4")
            || word.starts_with(|it: char| it.is_ascii_digit())
    };
    let words = text.split(' ').filter(|word| !is_exempt(word));
    words.flat_map(|word| word.split(|it: char| !it.is_ascii_alphabetic())).any(|it| it.len() > 1)
}

/// Every string in `view` but the paths of its icons. They are read from its `Debug` form, so that
/// a field that is added later is checked too.
fn texts(view: &View) -> Vec<String> {
    let whole = format!("{view:?}").replace("\\\"", "'");
    let pieces: Vec<&str> = whole.split('"').collect();
    let strings = pieces.as_chunks().0.iter().filter(|[before, _]| !before.ends_with("Icon("));
    strings.map(|[_, text]| text.to_string()).collect()
}

#[track_caller]
fn assert_no_english(view: &View) {
    let english: Vec<String> = texts(view).into_iter().filter(|text| has_english(text)).collect();
    assert!(english.is_empty(), "{english:?}");
}

#[test]
#[should_panic(expected = "Player 1's turn")]
fn the_check_finds_english() {
    assert_no_english(&Driver::at("").view());
}

/// Plays from one seed after another, until every mode and every dialog has been on the screen.
fn assert_random_play_shows_no_english(capabilities: Capabilities, first_seed: u64) {
    let others = ["Play", "Online", "Study", "Puzzle", "Edit", "Question", "Problem"];
    let mut unseen: BTreeSet<String> =
        DIALOGS.iter().map(|it| format!("{it:?}")).chain(others.map(String::from)).collect();
    for seed in first_seed..first_seed + 100 {
        println!("seed {seed}");
        let mut play = RandomPlay::new(capabilities, made_up(), seed);
        for _ in 0..300 {
            let view = play.driver.view();
            assert_no_english(&view);
            unseen.remove(&format!("{:?}", view.mode));
            if let Some(dialog) = &view.dialog {
                unseen.remove(&format!("{:?}", dialog.role));
            }
            if let Some(form) = play.driver.session.shared().dialogs.front_form() {
                unseen.remove(&format!("{:?}", form.kind));
            }
            play.step(&view);
        }
        if unseen.is_empty() {
            return;
        }
    }
    panic!("random play never reached {unseen:?}");
}

#[test]
fn the_window_shows_no_english() {
    assert_random_play_shows_no_english(Capabilities::WINDOW, 0);
}

#[test]
fn the_page_shows_no_english() {
    assert_random_play_shows_no_english(Capabilities::PAGE, 100);
}

#[test]
fn the_terminal_shows_no_english() {
    assert_random_play_shows_no_english(Capabilities::TERMINAL, 200);
}

#[test]
fn line_mode_shows_no_english() {
    assert_random_play_shows_no_english(Capabilities::LINES, 300);
}

#[test]
fn every_lesson_can_be_said_in_full() {
    for lesson in LESSONS {
        let tasks = (0..lesson.tasks.len()).map(|task| TaskWords::of(lesson.id, task));
        let phrases = tasks.flat_map(|task| [task.question, task.nudge, task.moral]);
        for phrase in phrases.chain([lesson_title(lesson.id)]) {
            let text = made_up().say(&phrase);
            assert!(!text.is_empty() && !has_english(&text), "{phrase:?}: {text}");
        }
    }
}

/// Random play seldom gets far in a lesson, so this follows the hints through every task.
#[test]
fn the_whole_course_shows_no_english() {
    let mut driver = Driver::at("");
    driver.presentation.catalogue = made_up();
    driver.ask(LearnCommand::NextLesson);
    while driver.dialog().is_none() {
        assert_no_english(&driver.view());
        if driver.session.apply(PuzzleCommand::Next.into()).is_err() {
            let column = hinted_column(&mut driver);
            assert_no_english(&driver.view());
            driver.ask(BoardCommand::Drop(column));
        }
    }
    assert_no_english(&driver.view());
}
