use std::collections::HashSet;

use connect4_coach::{Plan, PuzzleGoal};
use connect4_engine::{Options, Outcome, Score, Solver};
use connect4_formats::Progress;
use connect4_rules::Game;
use connect4_session::{
    BoardCommand, Command, DialogCommand, DialogKind, LESSONS, LearnCommand, PuzzleCommand, Setup,
};
use connect4_view::{Key, Mark};
use connect4_words::coach::puzzles::TaskWords;

use crate::driver::{Driver, labels};

/// What a task says, in English.
#[derive(Debug)]
struct Words {
    question: String,
    nudge: String,
    moral: String,
}

fn words(lesson: usize, task: usize) -> Words {
    let TaskWords { question, nudge, moral } = TaskWords::of(LESSONS[lesson].id, task);
    Words { question: question.to_string(), nudge: nudge.to_string(), moral: moral.to_string() }
}

fn words_of_every_task() -> impl Iterator<Item = Words> {
    (0..LESSONS.len())
        .flat_map(|lesson| (0..LESSONS[lesson].tasks.len()).map(move |task| words(lesson, task)))
}

fn scores(solver: &mut Solver, game: &Game) -> Vec<(usize, Score)> {
    let all = solver.analyze(game).unwrap();
    game.legal_columns().map(|column| (column, all[column].unwrap().exact().unwrap())).collect()
}

/// Whether every choice that `plan` leaves wins, with the defender to move in `game`.
fn always_wins(plan: &Plan, game: &Game, proven: &mut HashSet<String>) -> bool {
    if game.is_over() {
        return !game.winning_cells().is_empty();
    }
    !proven.insert(game.to_fen())
        || game.legal_columns().all(|defence| {
            let next = game.after(defence).unwrap();
            let wins = |&it: &usize| always_wins(plan, &next.after(it).unwrap(), proven);
            !next.is_over() && plan.choices(&next).1.iter().all(wins)
        })
}

#[test]
fn the_solver_proves_every_answer() {
    let mut solver = Solver::new(Options::default().threads(1)).unwrap();
    for task in LESSONS.iter().flat_map(|lesson| lesson.tasks) {
        let puzzle = task.puzzle();
        let scores = scores(&mut solver, &puzzle.game);
        let best = scores.iter().map(|&(_, score)| score).max().unwrap();
        let answers = match &puzzle.goal {
            PuzzleGoal::Choose(answers) => {
                let (right, wrong): (Vec<_>, Vec<_>) =
                    scores.iter().partition(|(column, _)| answers.contains(column));
                let score_of = |it: &(usize, Score)| it.1;
                let worst_right = right.iter().map(score_of).min();
                assert!(worst_right > wrong.iter().map(score_of).max(), "{task:?}: {scores:?}");
                answers.clone()
            }
            PuzzleGoal::Follow(win) => {
                let start = puzzle.game.after(win.line[0]).unwrap();
                let plan = win.plan.as_ref().unwrap();
                assert!(always_wins(plan, &start, &mut HashSet::new()), "{task:?}");
                assert_eq!(best.outcome(), Outcome::Win, "{task:?}");
                win.line.clone()
            }
            _ => {
                assert_eq!(best.outcome(), Outcome::Win, "{task:?}");
                vec![puzzle.own_hint(&puzzle.game).unwrap().column]
            }
        };
        for answer in answers {
            let (_, score) = scores.iter().find(|(column, _)| *column == answer).unwrap();
            assert_eq!(score.outcome(), best.outcome(), "{task:?}: {scores:?}");
        }
    }
}

#[test]
fn lessons_have_their_own_ids_and_name_no_colour_or_column() {
    let ids: HashSet<&str> = LESSONS.iter().map(|lesson| lesson.id).collect();
    assert_eq!(ids.len(), LESSONS.len());
    for task in words_of_every_task() {
        for text in [task.question, task.nudge, task.moral] {
            let is_banned = |word: &str| {
                ["black", "red", "yellow"].contains(&word)
                    || word.parse().is_ok_and(|it: u8| it != 7)
            };
            assert!(!text.to_lowercase().split([' ', ',', '.']).any(is_banned), "{text}");
            assert!(text.matches(['.', '?']).count() <= 3, "{text}");
        }
    }
}

#[test]
fn a_lesson_that_is_not_staged_points_out_every_mistake_in_its_moves_and_the_others_say_so() {
    let mut solver = Solver::new(Options::default().threads(1)).unwrap();
    for (place, lesson) in LESSONS.iter().enumerate() {
        let mut driver = Driver::at("");
        driver.ask(LearnCommand::Lesson(place));
        for task in lesson.tasks {
            let is_warned =
                driver.panel().instructions.concat().contains("no example of good play");
            assert_eq!(is_warned, lesson.is_staged);
            let game = task.puzzle().game;
            let is_mistake = |&discs: &usize| {
                let scores = scores(&mut solver, &game.rewound(discs));
                let played = scores.iter().find(|it| it.0 == game.moves()[discs]).unwrap().1;
                scores.iter().any(|it| it.1.outcome() > played.outcome())
            };
            let mistakes = Vec::from_iter((0..game.moves().len()).filter(is_mistake));
            let is_crossed = !driver.marked(Mark::Played).is_empty();
            let pointed_out = Vec::from_iter(is_crossed.then(|| game.moves().len() - 1));
            assert!(lesson.is_staged || mistakes == pointed_out, "{task:?}: {mistakes:?}");
            assert_eq!(is_crossed, driver.panel().text.contains("The crossed disc is a slip"));
            solve_task(&mut driver);
            driver.ask(PuzzleCommand::Next);
        }
    }
}

/// The opening lesson's two rules, against every reply that they speak of.
#[test]
fn the_advice_on_opening_keeps_the_win() {
    let mut solver = Solver::new(Options::default().threads(1)).unwrap();
    for line in ["444", "44444", "416", "426", "436", "452", "462", "472"] {
        assert_eq!(solver.solve_weak(&line.parse().unwrap()), Ok(Outcome::Loss), "{line}");
    }
}

/// The column of the hint's move.
pub fn hinted_column(driver: &mut Driver) -> usize {
    driver.ask(Command::Hint);
    driver.ask(Command::Hint);
    driver.view().board.shown_drop.unwrap().0.column
}

fn solve_task(driver: &mut Driver) {
    while driver.session.check(&PuzzleCommand::Next.into()).is_err() {
        let column = hinted_column(driver);
        driver.ask(BoardCommand::Drop(column));
    }
}

#[test]
fn the_first_two_lessons_are_done_by_tapping_the_board_and_watching_it() {
    let mut driver = Driver::at("");
    driver.ask(LearnCommand::NextLesson);
    for place in 0..LESSONS[0].tasks.len() + LESSONS[1].tasks.len() {
        let start = driver.moves();
        assert!(driver.marked(Mark::Reason).len() >= 3, "{start}");
        assert_eq!(driver.view().board.shown_drop.is_some(), place == 0 || place == 3);
        driver.ask(BoardCommand::Drop(5));
        assert_eq!(driver.watch().last(), Some(&start), "the wrong disc comes back");
        assert!(driver.panel().text.starts_with("Not that one"));
        let (cell, _) = driver.view().board.shown_drop.unwrap();
        driver.ask(BoardCommand::Drop(cell.column));
        driver.watch();
    }
    assert!(driver.progress()[0].contains("Lessons done: 2 of"));
    assert!(driver.panel().heading.starts_with("Lesson 2"), "the next needs reading");
}

#[test]
fn a_lesson_goes_on_where_it_was_left_and_has_its_own_hint() {
    let mut driver = Driver::at("");
    driver.ask(LearnCommand::Lesson(2));
    for _ in 0..2 {
        solve_task(&mut driver);
        driver.ask(PuzzleCommand::Next);
    }
    let progress = driver.store_progress(Progress::default());
    let mut later = Driver::new(Setup { progress, ..Setup::default() });
    later.ask(LearnCommand::Lesson(2));
    assert!(later.panel().heading.ends_with("(3 of 3)"));
    later.ask(Command::Hint);
    assert_eq!(later.message(), words(2, 2).nudge);
    solve_task(&mut later);
    later.ask(LearnCommand::Lesson(2));
    assert!(later.panel().heading.ends_with("(1 of 3)"));
}

#[test]
fn the_hints_lead_through_the_whole_course_and_it_is_remembered() {
    let mut driver = Driver::at("");
    driver.ask(LearnCommand::NextLesson);
    for task in words_of_every_task() {
        assert_eq!(driver.panel().text, task.question);
        let mut moves_left = 12;
        while driver.panel().text != task.moral {
            assert!(moves_left > 0, "{task:?}: {}", driver.advice());
            moves_left -= 1;
            let column = hinted_column(&mut driver);
            driver.ask(BoardCommand::Drop(column));
        }
        driver.press(Key::Enter);
        driver.settle();
    }
    assert_eq!(driver.dialog().unwrap().title, "Progress");
    driver.send(DialogCommand::Close);
    driver.send(DialogKind::Lessons);
    let lessons = driver.lists().remove(0);
    assert!(labels(&lessons).iter().all(|label| label.ends_with("(done)")), "{lessons:?}");
}

#[test]
fn a_wrong_try_gets_a_nudge_and_does_not_go_on() {
    let mut driver = Driver::at("");
    driver.ask(LearnCommand::Lesson(2));
    driver.ask(BoardCommand::Drop(0));
    assert!(driver.panel().text.ends_with(&words(2, 0).nudge), "{}", driver.advice());
    driver.refusal(PuzzleCommand::Next);
    driver.ask(PuzzleCommand::TryAgain);
    assert_eq!(driver.panel().text, words(2, 0).question);
}

#[test]
fn the_nudge_is_only_for_the_first_move() {
    let lesson = LESSONS.iter().position(|it| it.id == "forcing").unwrap();
    let task = words(lesson, 0);
    let mut misses = 0;
    for column in 0..7 {
        let mut driver = Driver::at("");
        driver.ask(LearnCommand::Lesson(lesson));
        let first = hinted_column(&mut driver);
        driver.ask(BoardCommand::Drop(first));
        driver.ask(BoardCommand::Drop(column));
        assert!(!driver.panel().text.contains(&task.nudge), "{}", driver.advice());
        misses += usize::from(driver.panel().text.starts_with("Not that one"));
    }
    assert!(misses > 0);
}
