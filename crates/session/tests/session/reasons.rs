//! Every reason that the coach gives, checked against the solver and the rules.

use std::collections::{HashMap, HashSet};

use connect4_engine::{Level, Limits, Options, Outcome, Score, Solver};
use connect4_rules::{Game, Rules, Side, Status};
use connect4_session::coach::{
    Analysis, Attempt, Hint, Judgement, Lesson, Pattern, Puzzle, Task, Verdict, rewound,
};
use connect4_session::{Desk, Session, Setup};

fn after(game: &Game, moves: &[usize]) -> Game {
    let mut game = game.clone();
    moves.iter().for_each(|&column| _ = game.play(column).unwrap());
    game
}

fn wins_now(game: &Game, side: Side) -> Vec<usize> {
    game.legal_columns()
        .filter(|&column| game.completes_line(game.landing_cell(column).unwrap(), side))
        .collect()
}

/// The score of a move, by the solver alone.
fn score_of(solver: &mut Solver, game: &Game, column: usize) -> Score {
    solver.analyze(game).unwrap()[column].unwrap().exact().unwrap()
}

fn game_between(desk: &mut Desk, rules: Rules, seed: u64) -> Game {
    let levels = [Level::Beginner, Level::Easy, Level::Medium, Level::Hard];
    let mut game = Game::new(rules);
    while let Some(side) = game.to_move() {
        let level = levels[(seed as usize >> (2 * side.index())) % 4];
        game.play(desk.opponent.choose(&game, level, seed, &Limits::default()).unwrap().column)
            .unwrap();
    }
    game
}

/// Whether each of the winner's moves in `line` threatens, and leaves the loser no win of its own.
fn is_forcing(start: &Game, line: &[usize], winner: Side) -> bool {
    (1..line.len()).step_by(2).all(|replied| {
        let game = after(start, &line[..replied]);
        wins_now(&game, winner).contains(&line[replied])
            && wins_now(&game, winner.opponent()).is_empty()
    })
}

/// Checks a lesson, and names its kind.
fn check(solver: &mut Solver, lesson: &Lesson, text: &str) -> &'static str {
    let start = if lesson.was_missed {
        lesson.before.clone()
    } else {
        after(&lesson.before, &[lesson.played])
    };
    let (winner, line) = (start.to_move().unwrap(), &lesson.plan.line[..]);
    assert_eq!(after(&start, line).status(), Status::Won(winner));
    assert_eq!(score_of(solver, &start, line[0]).outcome(), Outcome::Win);
    assert_eq!(lesson.plan.cells.is_empty(), lesson.plan.pattern.is_none());
    assert_eq!(text.contains("missed"), lesson.was_missed);
    let first = after(&start, &line[..1]);
    let is_best_play = |solver: &mut Solver| {
        solver.solve(&start).unwrap().winner_drops(&start) == Some(line.len().div_ceil(2))
    };
    match lesson.plan.pattern {
        Some(Pattern::WinInOne) if lesson.was_missed => {
            (line.len() == 1).then_some("missed a win in one")
        }
        Some(Pattern::WinInOne) if line[0] == lesson.played => Some("played under"),
        Some(Pattern::WinInOne) => {
            wins_now(&lesson.before, winner).contains(&line[0]).then_some("unblocked")
        }
        Some(Pattern::TwoThreats) => {
            let are_threats = lesson
                .plan
                .cells
                .iter()
                .all(|&cell| first.get(cell).is_none() && first.completes_line(cell, winner));
            let is_win_in_two = score_of(solver, &start, line[0]).winner_drops(&start) == Some(2);
            (are_threats && lesson.plan.cells.len() >= 2 && is_win_in_two)
                .then_some("two threats at once:")
        }
        Some(Pattern::ForcingRun) => {
            is_forcing(&start, line, winner).then_some("run of forcing moves:")
        }
        Some(Pattern::QuietThenForcing) => {
            let is_quick = score_of(solver, &start, line[0]).winner_drops(&start)
                <= Some(line.len().div_ceil(2));
            (is_quick && is_forcing(&after(&start, &line[..2]), &line[2..], winner))
                .then_some("can't be stopped")
        }
        Some(Pattern::NoSafeMoves { threat, is_on_board }) => {
            let cornered = after(&start, &line[..line.len() - 2]);
            let all_lose = cornered
                .legal_columns()
                .all(|column| !wins_now(&after(&cornered, &[column]), winner).is_empty());
            let is_under = cornered.landing_cell(threat.column).unwrap().row == threat.row + 1;
            let parity = ["an even threat", "an odd threat"][start.rules().row_number(threat) % 2];
            assert!(text.contains(parity) && is_on_board == first.completes_line(threat, winner));
            (all_lose && is_under && wins_now(&cornered, winner).is_empty() && is_best_play(solver))
                .then_some("runs out of safe moves")
        }
        None => is_best_play(solver).then_some("by the line"),
    }
    .filter(|kind| text.contains(kind))
    .unwrap_or_else(|| panic!("{text}\n{lesson:?}"))
}

#[test]
fn verdicts_and_reasons_are_true_over_thousands_of_positions() {
    let (mut desk, mut solver) = (
        Desk::new(Options::default(), Some(std::time::Duration::MAX)),
        Solver::new(Options::default()).unwrap(),
    );
    let (session, mut kinds) = (Session::new(Setup::default()), HashMap::new());
    for seed in 0..160 {
        let rules = if seed < 130 {
            Rules::default()
        } else {
            Rules::new(5, 6, 4 - seed as usize % 2).unwrap()
        };
        let game = game_between(&mut desk, rules, seed);
        // Every column, played or not, of each position that solves quickly.
        for before in (rules.area().saturating_sub(25)..game.moves().len())
            .rev()
            .map(|discs| rewound(&game, discs))
        {
            let (analysis, top) = (
                Analysis::of(&mut desk, &before, &|_| ()).unwrap(),
                solver.solve(&before).unwrap(),
            );
            for column in before.legal_columns() {
                let judgement = Judgement::of(&mut desk, &before, column, &analysis).unwrap();
                let (score, text) =
                    (score_of(&mut solver, &before, column), judgement.reason(session.voice()));
                let expected = match (top.outcome(), score.outcome()) {
                    _ if score == top => Verdict::Best,
                    (Outcome::Win, Outcome::Draw) => Verdict::MissedWin,
                    (Outcome::Win | Outcome::Draw, Outcome::Loss) => Verdict::Blunder,
                    _ => Verdict::Good,
                };
                assert!(
                    judgement.verdict == expected
                        && (judgement.lesson.is_some() || !expected.is_mistake())
                );
                if let (Some(lesson), Some(better)) = (&judgement.lesson, judgement.better()) {
                    assert!(
                        score_of(&mut solver, &before, better) == top
                            && text.contains(&format!("Column {} was ", better + 1))
                    );
                    *kinds.entry(check(&mut solver, lesson, &text)).or_insert(0) += 1;
                }
            }
            let hint = Hint::of(&mut desk, &before).unwrap();
            assert_eq!(score_of(&mut solver, &before, hint.column), top, "{before:?}");
        }
    }
    assert!(
        kinds.len() == 8
            && kinds.values().all(|&count| count >= 20)
            && kinds.values().sum::<u32>() > 2000,
        "{kinds:?}"
    );
}

#[test]
fn a_puzzle_has_one_right_move_and_any_equally_quick_win_finishes_it() {
    let (mut desk, mut solver) =
        (Desk::new(Options::default(), None), Solver::new(Options::default()).unwrap());
    let (mut positions, mut saves) = (HashSet::new(), 0);
    for (seed, difficulty) in (0..18).zip(Puzzle::DIFFICULTIES.cycle()) {
        let puzzle = Puzzle::make(&mut desk, Rules::default(), difficulty, seed).unwrap().unwrap();
        let mut game = puzzle.game.clone();
        let is_right =
            |attempt: &Attempt| matches!(attempt, Attempt::Solved | Attempt::Defended(_));
        let right: Vec<usize> = game
            .legal_columns()
            .filter(|&column| is_right(&puzzle.attempt(&mut desk, &game, column).unwrap()))
            .collect();
        let least = if puzzle.task == Task::Save { Outcome::Draw } else { Outcome::Win };
        let keeping: Vec<usize> = game
            .legal_columns()
            .filter(|&column| score_of(&mut solver, &game, column).outcome() >= least)
            .collect();
        assert!(
            right.len() == 1 && right == keeping && positions.insert(game.clone()),
            "{puzzle:?}"
        );
        if puzzle.task == Task::Save {
            saves += 1;
            continue;
        }
        assert_eq!(puzzle.task, Task::Win(difficulty));
        // The rightmost of the quickest wins, which is seldom the one that the solver would pick.
        for _ in 0..difficulty {
            let column = game
                .legal_columns()
                .max_by_key(|&column| score_of(&mut solver, &game, column))
                .unwrap();
            game = match puzzle.attempt(&mut desk, &game, column).unwrap() {
                Attempt::Defended(reply) => after(&game, &[column, reply]),
                Attempt::Solved => after(&game, &[column]),
                wrong => panic!("{wrong:?}"),
            };
        }
        assert_eq!(game.status(), Status::Won(puzzle.solver_side()));
    }
    assert!((1..12).contains(&saves));
}
