use std::collections::HashSet;

use connect4_coach::{Plan, PuzzleGoal};
use connect4_engine::{Options, Outcome, Score, Solver};
use connect4_formats::Colour;
use connect4_rules::Game;
use connect4_session::{
    BoardCommand, Command, DialogCommand, DialogKind, LESSONS, LearnCommand, PuzzleCommand,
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

/// The column of the hint's move or, in the follow-up, the numbered move and then the answer on top.
pub fn hinted_column(driver: &mut Driver) -> usize {
    let column_of = |cell: &String| usize::from(cell.as_bytes()[0] - b'a');
    if let Some(numbered) = driver.marked(Mark::Step(1, Colour::Red)).first() {
        return column_of(numbered);
    }
    if !driver.marked(Mark::Dot).is_empty() {
        return driver.view().board.played.last().unwrap().column;
    }
    driver.ask(Command::Hint);
    driver.ask(Command::Hint);
    column_of(&driver.marked(Mark::Best)[0])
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
