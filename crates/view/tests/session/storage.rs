use std::io::ErrorKind;

use connect4_formats::{ImportError, ImportHints, Imported, Record, read_game};
use connect4_session::BoardCommand::Undo;
use connect4_session::DialogCommand::{Close, Confirm};
use connect4_session::StorageReport::{
    FileLoaded, FileSaved, GamesListed, GamesUpdated, SettingsStored,
};
use connect4_session::{
    Command, DialogCommand, DialogKind, EndedOffer, FileCommand, GamesUpdate, LocalTime,
    PlayCommand, Read, SaveFailure, Setup, StorageFailure, StoredGame, UpdateFailure, Write,
};
use connect4_view::{DialogRole, MessageKind};

use crate::driver::{Driver, setup, system_error};

fn stored(moves: &str, minute: u32) -> StoredGame {
    let time = LocalTime { year: 2027, month: 1, day: 2, hour: 14, minute };
    StoredGame { id: "old".to_owned(), record: Record::new(moves.parse().unwrap()), time }
}

fn loaded(text: &str) -> Box<Imported> {
    Box::new(read_game(text.as_bytes(), &ImportHints::default()).unwrap())
}

fn with_storage(controllers: [&str; 2], offer: Option<StoredGame>) -> Driver {
    Driver::new(Setup { stores_games: true, offer, ..setup(controllers, "") })
}

fn two_people() -> Driver {
    with_storage(["human", "human"], None)
}

fn disk_full() -> StorageFailure {
    StorageFailure { place: "games".into(), cause: system_error(ErrorKind::StorageFull) }
}

impl Driver {
    /// Takes the updates that are due, and answers each with `result`.
    fn answer_updates(&mut self, result: &Result<(), UpdateFailure>) -> Vec<GamesUpdate> {
        let mut updates = Vec::new();
        for write in self.session.take_writes() {
            let update = match write {
                Write::Games(update) => update,
                Write::Progress(_) | Write::Settings { .. } => continue,
                other => panic!("{other:?}"),
            };
            self.session.report(GamesUpdated(result.clone()));
            updates.push(update);
        }
        updates
    }

    /// The games that the updates that are due put in the history.
    fn take_history(&mut self) -> Vec<String> {
        let records =
            self.answer_updates(&Ok(())).into_iter().flat_map(|update| update.for_history);
        records.map(|record| record.game.to_string()).collect()
    }

    fn is_asking(&self) -> bool {
        self.dialog().is_some_and(|dialog| dialog.role == DialogRole::Question)
    }
}

#[test]
fn each_move_is_autosaved_and_nothing_else_is() {
    let mut game = two_people();
    game.play("44");
    game.send(Command::BackToPlay);
    let autosaves =
        game.answer_updates(&Ok(())).into_iter().map(|it| it.in_progress.unwrap().game.to_string());
    assert_eq!(autosaves.collect::<Vec<_>>(), ["4", "44"]);

    let mut without_storage = Driver::after("1212121");
    assert!(matches!(
        without_storage.session.take_writes()[..],
        [Write::Progress(_), Write::Progress(_)]
    ));
}

#[test]
fn a_game_goes_to_the_history_in_the_update_that_ends_its_autosave() {
    let mut game = two_people();
    game.play("4453");
    game.send(Command::NewGame);
    let update = game.answer_updates(&Ok(())).pop().unwrap();
    assert_eq!(
        update,
        GamesUpdate { for_history: vec![stored("4453", 0).record], ..GamesUpdate::default() }
    );
}

#[test]
fn a_game_goes_to_the_history_once() {
    let mut game = two_people();
    game.play("1212121");
    game.send(Command::NewGame);
    game.play("22");
    game.send(Command::NewGame);
    game.send(Undo);
    game.load(FileCommand::LoadToPlay, "7676767");
    assert_eq!(game.message(), "The game that you left is in the history");
    assert_eq!(game.take_history(), ["1212121", "22"]);
}

#[test]
fn a_game_that_no_person_moved_in_is_not_kept_when_it_is_left() {
    let mut game = with_storage(["easy", "human"], None);
    game.settle();
    game.send(Command::NewGame);
    assert!(game.take_history().is_empty());
}

#[test]
fn an_offer_ends_when_it_is_taken_up_or_a_person_moves() {
    let mut game = with_storage(["human", "human"], Some(stored("12", 0)));
    let message = game.view().message.unwrap();
    assert_eq!(message.kind, MessageKind::Offer);
    assert_eq!(message.text, "Your last game is unfinished, after 2 moves");
    game.send(PlayCommand::Continue);
    assert_eq!((game.moves().as_str(), game.view().message), ("12", None));
    assert_eq!(
        game.answer_updates(&Ok(()))[0].ended_offer,
        Some(EndedOffer::TakenUp("old".to_owned()))
    );

    let mut game = with_storage(["easy", "human"], Some(stored("12", 0)));
    game.settle();
    game.play("7");
    let ended: Vec<_> =
        game.answer_updates(&Ok(())).into_iter().map(|update| update.ended_offer).collect();
    assert_eq!(ended, [None, Some(EndedOffer::PassedOver("old".to_owned()))]);
}

#[test]
fn quitting_waits_until_the_game_is_stored() {
    let mut game = Driver::new(Setup { stores_games: true, ..setup(["human", "human"], "44") });
    game.send(Command::Quit);
    assert!(!game.view().has_ended && !game.is_asking());
    assert_eq!(game.answer_updates(&Ok(())).len(), 1);
    assert!(game.view().has_ended);
}

#[test]
fn quitting_twice_asks_if_the_storage_has_not_answered() {
    let mut game = two_people();
    game.play("4");
    game.send(Command::Quit);
    game.send(Command::Quit);
    assert!(game.is_asking());
    game.send(Close);
    game.answer_updates(&Ok(()));
    assert!(!game.view().has_ended, "the player chose to play on");
}

#[test]
fn quitting_asks_only_if_a_game_that_someone_would_miss_is_stored_nowhere() {
    for (controller, lacks_game_in_progress, lacks_earlier_game, asks) in [
        ("human", true, false, true),
        ("human", false, true, true),
        ("human", false, false, false),
        ("easy", true, false, false),
    ] {
        let failed =
            Err(UpdateFailure { failure: disk_full(), lacks_game_in_progress, lacks_earlier_game });
        let mut game = Driver::new(Setup { stores_games: true, ..setup([controller; 2], "44") });
        game.send(Command::Quit);
        game.answer_updates(&failed);
        assert_eq!((game.is_asking(), game.view().has_ended), (asks, !asks));
        if asks {
            game.send(Confirm);
            assert!(game.view().has_ended);
        }
    }
}

#[test]
fn a_run_of_failures_is_reported_once_and_tried_again_before_quitting() {
    let failed = Err(UpdateFailure {
        failure: disk_full(),
        lacks_game_in_progress: true,
        lacks_earlier_game: false,
    });
    let mut game = two_people();
    game.play("445");
    game.answer_updates(&failed);
    assert!(game.problem().starts_with("Games can't be kept in games: the disk is full"));
    game.send(Close);
    assert_eq!(game.dialog(), None);

    game.send(Command::Quit);
    assert!(game.answer_updates(&Ok(()))[0].in_progress.is_some());
    assert!(game.view().has_ended);
}

#[test]
fn a_problem_waits_behind_an_open_dialog_and_outlasts_a_move() {
    let mut game = two_people();
    game.send(DialogKind::Help);
    game.session.report(SettingsStored(Err(disk_full())));
    assert_eq!(game.problem(), "");
    game.play("4");
    assert_eq!(
        game.problem(),
        "The settings apply now, but can't be saved in games: the disk is full"
    );
}

#[test]
fn the_list_of_games_fills_in_when_the_host_has_read_it() {
    let mut game = two_people();
    game.send(DialogKind::Games);
    assert_eq!(game.session.take_reads(), [Read::Games(500)]);
    assert_eq!(game.paragraphs(), ["Reading the history…"]);
    game.session.report(GamesListed(Vec::new()));
    assert_eq!(game.paragraphs(), ["Finished games will be listed here."]);

    let finished = StoredGame { id: "won".into(), ..stored("1212121", 59) };
    game.session.report(GamesListed(vec![stored("4", 5), finished]));
    let rows = game.history();
    assert!(game.paragraphs().is_empty());
    assert_eq!(
        Vec::from_iter(rows.iter().map(|row| row.lines.join(" | "))),
        [
            "Player 1 against Player 2 | Unfinished | 2 Jan 2027, 14:05 · 1 move",
            "Player 1 against Player 2 | Player 1 wins! | 2 Jan 2027, 14:59 · 7 moves",
        ]
    );
    assert_eq!(rows[1].thumbnail.rows[1..4], [".......", "b......", "br....."]);
    assert_eq!([0, 1].map(|place| rows[place].buttons.len()), [2, 1]);

    game.send(FileCommand::AskToDelete(0));
    game.send(DialogCommand::Close);
    assert!(game.session.take_writes().is_empty());
    game.send(FileCommand::AskToDelete(0));
    game.send(DialogCommand::Confirm);
    assert_eq!(game.session.take_writes(), [Write::DeleteGame("old".into())]);
    game.send(game.history()[0].command.clone());
    assert_eq!((game.moves().as_str(), game.dialog()), ("121212", None));
}

#[test]
fn saving_asks_before_it_replaces_a_file() {
    let replaces = |game: &mut Driver| match &game.session.take_writes()[..] {
        [Write::File { replaces, .. }] => *replaces,
        other => panic!("{other:?}"),
    };
    let mut game = Driver::after("44");
    game.send(DialogKind::Games);
    game.send(FileCommand::Save("game".into()));
    assert!(!replaces(&mut game));
    game.session.report(FileSaved("game".into(), Err(SaveFailure::Exists)));
    assert!(game.is_asking());
    game.send(Confirm);
    assert!(replaces(&mut game));

    game.session.report(FileSaved("game".into(), Err(SaveFailure::Refused(disk_full().cause))));
    assert_eq!(game.warning().unwrap(), "game can't be saved: the disk is full; try another place");
    game.send(FileCommand::SaveOver("a\u{1b}".into()));
    assert!(replaces(&mut game) && game.warning().is_none());
    game.session.report(FileSaved("a\u{1b}".into(), Ok(())));
    assert_eq!((game.message().as_str(), game.dialog()), ("Saved a\\u{1b}", None));
}

#[test]
fn a_file_is_read_for_the_current_board_and_a_bad_one_changes_nothing() {
    let mut game = Driver::at("9x7: 55");
    game.send(Command::Rematch);
    game.send(FileCommand::Load("game".into()));
    let [Read::File(_, ref hints)] = game.session.take_reads()[..] else {
        panic!("one read is due")
    };
    assert_eq!((hints.size.columns, hints.pads), (9, false));

    game.session.report(FileLoaded("game".into(), Err(ImportError::Empty)));
    assert!(game.problem().starts_with("game can't be loaded: it is empty"));
    game.send(FileCommand::Load("game".into()));
    game.session.report(FileLoaded("game".into(), Ok(loaded("12"))));
    assert_eq!([game.moves(), game.status()], ["12", "Player 1's turn"]);
}

#[test]
fn the_moves_on_the_board_are_copied() {
    let mut game = Driver::after("4453");
    game.send(DialogKind::Games);
    game.send(FileCommand::CopyMoves);
    assert_eq!(game.session.take_clipboard().unwrap(), "4453");
    assert_eq!((game.session.take_clipboard(), game.dialog()), (None, None));
}

#[test]
fn quitting_twice_ends_by_itself_once_the_storage_answers() {
    let mut game = two_people();
    game.play("4");
    game.send(Command::Quit);
    game.send(Command::Quit);
    game.answer_updates(&Ok(()));
    assert!(game.view().has_ended);
}

#[test]
fn quitting_waits_for_a_save_and_stays_if_that_fails() {
    for result in [Ok(()), Err(SaveFailure::Exists)] {
        let mut game = two_people();
        game.send(FileCommand::Save("game".into()));
        game.send(Command::Quit);
        assert!(!game.view().has_ended);
        game.session.report(FileSaved("game".into(), result.clone()));
        assert_eq!(game.view().has_ended, result.is_ok());
    }
}

#[test]
fn a_file_that_comes_after_the_player_has_gone_on_is_dropped() {
    for going_on in [Command::NewGame, Close.into()] {
        let mut game = two_people();
        game.send(DialogKind::Games);
        game.send(FileCommand::Load("slow".into()));
        game.send(going_on);
        game.session.report(FileLoaded("slow".into(), Ok(loaded("11"))));
        assert_eq!(game.moves(), "-");
    }
}

#[test]
fn the_way_back_to_a_game_that_was_left_is_the_shorter_one() {
    let paste = || Command::from(FileCommand::Paste("123".to_owned()));
    for (stores_games, command, way) in
        [(true, paste(), "history"), (false, paste(), "Undo"), (true, Command::NewGame, "Undo")]
    {
        let mut game = Driver::new(Setup { stores_games, ..setup(["human", "human"], "44") });
        game.send(command);
        assert!(game.message().contains(way), "{}", game.message());
    }
}
