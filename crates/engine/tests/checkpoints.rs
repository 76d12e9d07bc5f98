//! A solve that is stopped and resumed, and its file, whole and damaged.

use std::fs;
use std::io::ErrorKind;
use std::path::Path;

use connect4_engine::{Checkpoint, Error, Limits, Options, Score, Solver, Watch};
use connect4_rules::Game;

const SAMPLE_V1: &str = include_str!("samples/v1.checkpoint");

/// The position that the sample is the solve of.
fn sample_game() -> Game {
    "8x4: -".parse().unwrap()
}

/// What a new solver finds with the checkpoint at `path`, and the nodes that it searches.
fn run(path: &Path, game: &Game, threads: usize, nodes: u64) -> (Result<Score, Error>, u64) {
    let mut solver = Solver::new(Options::minimal().threads(threads).memory_mib(16)).unwrap();
    solver.resume(Checkpoint::open(path, game.rules()).unwrap());
    let watch = Watch::default();
    let score = solver.solve_within(game, &Limits::default().nodes(nodes).watch(watch.clone()));
    (score, watch.nodes())
}

#[test]
fn runs_that_are_each_too_short_add_up_to_the_score() {
    // One is deep enough for mirror images, and one needs more than 64 bits. Two threads need a
    // longer search, for each keeps only what was costly to itself.
    for (position, threads) in
        [("6x6: -", 1), ("6x7: -", 2), ("10x6: 5,5,5,5,5,6,6,6,6,6,5,6,4,4,4,4,4,3,3,3,3,3,8,8", 1)]
    {
        let game: Game = position.parse().unwrap();
        let folder = tempfile::tempdir().unwrap();
        let (expected, whole) = run(&folder.path().join("at once"), &game, 1, u64::MAX);
        assert!(whole > 200_000, "{position} takes only {whole} nodes");
        let path = folder.path().join("in parts");
        let mut runs = 1;
        while run(&path, &game, threads, whole / 3).0 != expected {
            runs += 1;
            assert!(runs < 12, "{position}");
        }
        assert!(runs > 2, "{position}");
    }
}

#[test]
fn every_resume_goes_on_with_the_same_target() {
    let folder = tempfile::tempdir().unwrap();
    let game: Game = "12x9: -".parse().unwrap();
    let mut targets = Vec::new();
    for _ in 0..10 {
        let mut solver = Solver::new(Options::minimal()).unwrap();
        solver.resume(Checkpoint::open(&folder.path().join("work"), game.rules()).unwrap());
        let watch = Watch::default();
        let limits = Limits::default().nodes(300_000).watch(watch.clone());
        assert!(solver.solve_within(&game, &limits).is_err());
        targets.push(watch.progress().unwrap().target);
    }
    assert_eq!(targets[2..], [1; 8]);
}

#[test]
fn a_checkpoint_changes_no_score_of_other_positions() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("checkpoint");
    let empty: Game = "6x6: -".parse().unwrap();
    let mut plain = Solver::new(Options::minimal()).unwrap();
    assert_eq!(run(&path, &empty, 2, u64::MAX).0, Ok(Score::new(-1)));
    for moves in ["33", "44", "34", "43", "3433", "4344", "25"] {
        let game = format!("6x6: {moves}").parse().unwrap();
        assert_eq!(run(&path, &game, 1, u64::MAX).0, plain.solve(&game), "{moves}");
    }
}

#[test]
fn version_1_is_resumed_from_wherever_it_was_cut() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("checkpoint");
    let resume = |text: &str| {
        fs::write(&path, text).unwrap();
        let (score, nodes) = run(&path, &sample_game(), 1, u64::MAX);
        assert_eq!(score, Ok(Score::new(-1)));
        nodes
    };
    let afresh = resume("");
    assert!(resume(SAMPLE_V1) < afresh / 10);
    assert!(resume(&format!("\u{feff}{}", SAMPLE_V1.replace('\n', "\r\n"))) < afresh / 10);
    assert!(resume(&format!("{SAMPLE_V1}{}", "\0".repeat(4096))) < afresh / 10);
    for length in [9, SAMPLE_V1.len() / 2, SAMPLE_V1.len() - 1] {
        resume(&SAMPLE_V1[..length]);
        assert!(resume(&fs::read_to_string(&path).unwrap()) < afresh / 10);
    }
}

#[test]
fn a_changed_bound_or_another_board_is_refused_and_the_file_is_left_alone() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("checkpoint");
    for (text, size, cause) in [
        (SAMPLE_V1.replacen(">=", "<=", 1), "8x4", "is damaged"),
        (SAMPLE_V1.to_owned(), "4x8", "it is for 8 wide, 4 high"),
        ("my notes".to_owned(), "8x4", "another kind of file"),
    ] {
        fs::write(&path, &text).unwrap();
        let error = Checkpoint::open(&path, size.parse().unwrap()).err().unwrap();
        assert!(error.kind() == ErrorKind::InvalidData && error.to_string().contains(cause));
        assert_eq!(fs::read_to_string(&path).unwrap(), text);
    }
}

#[test]
fn a_watch_hears_true_bounds_and_a_share_that_grows() {
    let game: Game = "6x7: -".parse().unwrap();
    let mut shares = Vec::new();
    for nodes in [200_000, 1_500_000] {
        let watch = Watch::default();
        let limits = Limits::default().nodes(nodes).watch(watch.clone());
        let result = Solver::new(Options::minimal()).unwrap().solve_within(&game, &limits);
        let progress = watch.progress().unwrap();
        assert_eq!(result, Err(Error::Stopped(progress.bounds)));
        assert!((progress.bounds.low()..=progress.bounds.high()).contains(&Score::new(1)));
        shares.push(progress.settled);
    }
    assert!(0.0 < shares[0] && shares[0] < shares[1] && shares[1] < 1.0, "{shares:?}");
}
