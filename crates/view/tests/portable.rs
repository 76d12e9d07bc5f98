//! What must work with no threads, files or memory mapping. CI runs these as WebAssembly
//! under Node too, and expects the same moves and the same node count as here.

use connect4_coach::EngineContext;
use connect4_engine::{Book, Level, Limits, Opponent, Options, Score, Solver, Watch};
use connect4_formats::Controller;
use connect4_rules::Game;
use connect4_session::{BoardCommand, Command, Session, Setup, WantedJob};
use connect4_view::{GameState, Presentation, View};
#[cfg(target_family = "wasm")]
use wasm_bindgen_test::wasm_bindgen_test as test;

fn view(session: &Session) -> View {
    connect4_view::view(session, &Presentation::default())
}

/// Does the session's jobs on this thread, until it wants none.
fn do_jobs(session: &mut Session, engine: &mut EngineContext) {
    while let Some(WantedJob { id, job }) = session.wanted_job().cloned() {
        let answer = job.run(engine, &mut |_| ());
        session.accept(id, answer);
    }
}

#[test]
fn a_game_against_hard_is_played_and_reviewed() {
    let mut setup = Setup { seed: 7, ..Setup::default() };
    setup.first_game.participants[1].controller = Controller::Computer(Level::Hard);
    let mut session = Session::new(setup);
    let mut engine = EngineContext::new(Options::default().memory_mib(32), None);
    while let GameState::Playing(_) = view(&session).status.state {
        let leftmost = view(&session).board.columns.iter().position(|it| it.can_drop).unwrap();
        session.apply(BoardCommand::Drop(leftmost).into()).unwrap();
        do_jobs(&mut session, &mut engine);
    }
    assert_eq!(view(&session).status.text, "Computer (hard) wins!");
    assert_eq!(view(&session).board.moves, "141114151326");

    session.apply(Command::ToggleStudy).unwrap();
    do_jobs(&mut session, &mut engine);
    let review = view(&session).coach.unwrap().review.unwrap();
    assert_eq!(review.moves[0].label, "1??");
}

#[test]
fn a_position_is_solved_with_no_book_at_once_and_in_steps() {
    let game: Game = "443555".parse().unwrap();
    let mut solver = Solver::new(Options::minimal().memory_mib(16)).unwrap();
    let watch = Watch::default();
    let score = solver.solve_within(&game, &Limits::default().watch(watch.clone())).unwrap();
    assert_eq!(Some(score), Book::built_in().get(&game));
    assert_eq!(watch.nodes(), 612_087);

    solver.clear();
    let mut search = solver.start(&game).unwrap();
    let mut steps = 1;
    while solver.step(&mut search, 50_000).unwrap().exact() != Some(score) {
        steps += 1;
        assert!(steps < 20);
    }
    assert!(steps > 10);
}

/// A change here means that the network or its search has changed: play a match, and pin it again.
#[test]
fn the_estimates_of_large_boards_are_the_same_everywhere() {
    let values = |text: &str| -> Vec<i32> {
        let estimates =
            Opponent::estimate(&text.parse().unwrap(), &Limits::default().nodes(20_000));
        estimates.into_iter().flatten().map(|estimate| estimate.value()).collect()
    };
    assert_eq!(values("8x8: 4545"), [-870, -895, -787, 967, -726, -910, -937, -980]);
    assert_eq!(values("12x12: 6,6,7,5")[2..10], [-302, -585, 125, -4, -410, -554, -130, -443]);
}

#[test]
fn a_book_is_taken_as_bytes() {
    let bytes = include_bytes!("../../engine/src/book/7x6.book").to_vec();
    let options = Options::minimal().book(Some(Book::from_bytes(bytes).unwrap()));
    let no_search = Limits::default().nodes(0);
    let score = Solver::new(options).unwrap().solve_within(&Game::default(), &no_search);
    assert_eq!(score, Ok(Score::new(1)));
}

#[test]
fn a_time_limit_ends_a_search_and_threads_that_cannot_start_do_no_harm() {
    let game: Game = "9x7: -".parse().unwrap();
    let limits = Limits::default().time(std::time::Duration::from_millis(200));
    let choice =
        Opponent::new(Options::minimal().threads(4)).choose(&game, Level::Perfect, 1, &limits);
    assert!(choice.unwrap().column < 9);
}
