//! Searches that are limited, stopped or run in steps.

use std::time::Duration;

use connect4_engine::{Bounds, Error, Level, Limits, Opponent, Options, Score, Solver, Watch};
use connect4_rules::Game;

const HARD_POSITION: &str = "443555";

fn game(text: &str) -> Game {
    text.parse().unwrap()
}

fn solver() -> Solver {
    Solver::new(Options::minimal()).unwrap()
}

fn width(bounds: Bounds) -> i32 {
    bounds.high().value() - bounds.low().value()
}

fn contains(bounds: Bounds, score: Score) -> bool {
    bounds.low() <= score && score <= bounds.high()
}

#[test]
fn a_search_that_is_stopped_later_reports_narrower_bounds_around_the_score() {
    // The book knows these scores: a win, a draw and a loss.
    for (moves, score) in [("-", 1), ("3", 0), ("4", -1)] {
        let mut widths = Vec::new();
        for nodes in [0, 1_000, 100_000] {
            let stopped = solver().solve_within(&game(moves), &Limits::default().nodes(nodes));
            let Err(Error::Stopped(bounds)) = stopped else { panic!("{moves}: {stopped:?}") };
            assert!(contains(bounds, Score::new(score)), "{moves}: {bounds}");
            widths.push(width(bounds));
        }
        assert!(widths[0] > widths[1] && widths[1] > widths[2], "{moves}: {widths:?}");
    }
}

#[test]
fn limits_in_a_call_leave_the_solver_as_it_was() {
    let mut solver = solver();
    let no_time = Limits::default().time(Duration::ZERO);
    let stopped = solver.analyze_within(&game("4455"), &no_time).unwrap();
    assert!(stopped.iter().flatten().all(|bounds| bounds.exact().is_none()));
    assert_eq!(solver.solve(&game("4455")), Ok(Score::new(18)));
}

/// The score that steps of `nodes` come to, and the nodes of each step.
fn solve_in_steps(options: Options, game: &Game, nodes: u64) -> (Score, Vec<u64>) {
    let mut solver = Solver::new(options).unwrap();
    let mut search = solver.start(game).unwrap();
    let mut steps = Vec::new();
    loop {
        let watch = Watch::default();
        solver.set_watch(watch.clone());
        let bounds = solver.step(&mut search, nodes).unwrap();
        steps.push(watch.nodes());
        if let Some(score) = bounds.exact() {
            return (score, steps);
        }
    }
}

#[test]
fn steps_keep_to_their_length_and_cost_about_as_much_as_one_search() {
    let watch = Watch::default();
    let limits = Limits::default().watch(watch.clone());
    let expected = solver().solve_within(&game(HARD_POSITION), &limits).unwrap();

    let (score, steps) = solve_in_steps(Options::minimal(), &game(HARD_POSITION), 10_000);
    assert_eq!(score, expected);
    assert!(steps.iter().all(|&nodes| nodes <= 10_256), "{steps:?}");
    let total: u64 = steps.iter().sum();
    assert!(total < watch.nodes() * 11 / 10, "{total} against {}", watch.nodes());
}

#[test]
fn the_shortest_steps_in_the_smallest_table_still_end() {
    let game = game(HARD_POSITION);
    let (score, steps) = solve_in_steps(Options::minimal().memory_mib(0), &game, 0);
    assert_eq!(Ok(score), solver().solve(&game));
    assert!(steps[0] <= 256 && steps[steps.len() - 2] > 256, "the steps lengthen: {steps:?}");
}

#[test]
fn two_searches_on_different_boards_can_share_a_solver() {
    let mut solver = solver();
    let mut classic = solver.start(&game("4455")).unwrap();
    let mut small = solver.start(&game("6x4: -")).unwrap();
    assert_eq!(solver.step(&mut classic, u64::MAX), Ok(Score::new(18).into()));
    assert_eq!(solver.step(&mut small, u64::MAX), Ok(Score::new(-1).into()));
    assert_eq!(solver.step(&mut classic, 0), Ok(Score::new(18).into()));
}

#[test]
fn a_cancelled_step_is_an_error_so_that_a_loop_ends() {
    let mut solver = solver();
    let watch = Watch::default();
    solver.set_watch(watch.clone());
    let mut search = solver.start(&game(HARD_POSITION)).unwrap();
    watch.cancel();
    assert!(matches!(solver.step(&mut search, 1000), Err(Error::Stopped(_))));
}

#[test]
fn searches_that_share_limits_each_get_the_whole_budget() {
    let limits = Limits::default().nodes(20_000);
    let game = game("12x12: 6,6");
    let choose = || Opponent::new(Options::minimal()).choose(&game, Level::Perfect, 1, &limits);
    let alone = choose();
    std::thread::scope(|scope| {
        for _ in 0..8 {
            scope.spawn(|| assert_eq!(choose(), alone));
        }
    });
}

#[test]
fn a_long_step_on_a_large_board_keeps_to_its_length() {
    let (mut solver, watch) = (solver(), Watch::default());
    solver.set_watch(watch.clone());
    let mut search = solver.start(&game("9x7: -")).unwrap();
    solver.step(&mut search, 1_000_000).unwrap();
    assert!((1_000_000..1_010_000).contains(&watch.nodes()), "{}", watch.nodes());
}
