//! The review of the history, on the screen of progress.

use connect4_formats::{Progress, Record};
use connect4_session::{
    Answer, DialogCommand, DialogKind, EngineFailure, LearnCommand, LocalTime, Setup,
    StorageReport, StoredGame,
};

use crate::driver::{Driver, setup};

/// Player 2's games against the computer, the newest first. The last two are not to be counted.
fn history() -> Vec<StoredGame> {
    let games =
        ["4455362", "3344251", "5544637", "4141414", "4242424", "4444441", "44", "5x4: 1212121"];
    let stored = |moves: &str| {
        let record: Record = setup(["easy", "human"], moves).first_game;
        StoredGame { id: moves.into(), record, time: LocalTime::default() }
    };
    games.map(stored).into()
}

#[test]
fn it_names_the_two_costliest_mistakes_and_each_opens_its_puzzles() {
    let mut game = Driver::at("");
    let sections = game.progress_with(history());
    assert!(
        sections[1]
            .starts_with("Player 2 | Moves that kept a win or a draw, in 5 games: | The opening: "),
        "{sections:?}"
    );
    assert!(
        sections[1].ends_with(
            "A line with both ends open: cost 3 games | A threat to block: cost 2 games"
        ),
        "{sections:?}"
    );

    let progress = game.store_progress(Progress::default());
    let mut later = Driver::new(Setup { progress, ..Setup::default() });
    later.send(DialogKind::Progress);
    later.session.report(StorageReport::GamesListed(history()));
    assert!(later.session.wanted_job().is_none(), "the reports are stored");
    later.ask(later.lists()[0][1].command.clone());
    assert!(later.advice().ends_with("Make one that does not."), "{}", later.advice());
}

#[test]
fn it_works_only_while_the_screen_is_open_and_stops_at_a_failure() {
    let mut game = Driver::at("");
    game.ask(LearnCommand::Lesson(0));
    for fails in [false, true] {
        game.send(DialogKind::Progress);
        game.session.report(StorageReport::GamesListed(history()));
        game.work();
        let expected = format!("Reviewing your games: {} of 5…", 1 + usize::from(fails));
        assert!(game.paragraphs().contains(&expected), "{:?}", game.paragraphs());
        let id = game.session.wanted_job().unwrap().id;
        if fails {
            game.session.accept(id, Answer::Failed(EngineFailure::NotDownloaded));
        } else {
            game.send(DialogCommand::Close);
        }
        assert!(game.session.wanted_job().is_none());
        assert!(game.panel().heading.starts_with("Lesson 1"));
    }
}
