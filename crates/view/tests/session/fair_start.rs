//! Games that begin from a drawn opening, or from the position on the board.

use connect4_formats::Settings;
use connect4_online::api::{First, NewGame};
use connect4_session::{
    BoardCommand, Command, DialogCommand, DialogKind, FieldId, FileCommand, OnlineRefusal, Refusal,
    Request, Session, Setup, Value, Write,
};

use crate::driver::Driver;
use crate::online::client;

fn with_fair_start() -> Driver {
    let mut game = Driver::new(Setup { stores_games: true, ..Setup::default() });
    game.send(DialogKind::Players);
    game.fill(FieldId::FairStart, Value::Switch(true));
    game.send(DialogCommand::Confirm);
    game
}

/// Plays the leftmost free column until the game ends.
fn play_out(game: &mut Driver) {
    while let Some(column) = game.view().board.columns.iter().position(|it| it.can_drop) {
        game.send(BoardCommand::Drop(column));
    }
}

fn new_game_from(host: &mut Driver) -> NewGame {
    host.send(DialogCommand::Confirm);
    let Some(Request::Create(_, game)) = host.session.take_requests().pop() else { panic!() };
    game
}

#[test]
fn each_opening_is_played_once_from_each_side_also_across_a_reload() {
    let mut game = with_fair_start();
    let mut starts = Vec::new();
    for _ in 0..4 {
        starts.push((game.moves(), game.status()));
        play_out(&mut game);
        let setup = Setup { seed: starts.len() as u64, ..Setup::default() };
        game.session = Session::resume(setup, game.session.checkpoint());
        game.send(Command::Rematch);
    }
    let [first, second, third, fourth] = &starts[..] else { panic!() };
    assert!(first.0 == second.0 && second.0 != third.0 && third.0 == fourth.0, "{starts:?}");
    assert_eq!([&first.1, &second.1], ["Player 1's turn", "Player 2's turn"]);
}

#[test]
fn the_opening_is_not_undone_or_stored_and_the_result_counts() {
    let mut game = with_fair_start();
    assert_eq!(game.refusal(BoardCommand::Undo), Refusal::NothingToUndo);
    game.send(Command::NewGame);
    assert!(game.session.take_writes().iter().all(|it| matches!(it, Write::Settings { .. })));
    assert!(game.session.shared().remembered.fair_start);
    play_out(&mut game);
    assert_eq!(game.session.shared().progress.results.len(), 2);
}

#[test]
fn it_is_remembered_and_only_for_the_classic_board() {
    let mut setup = Setup::default();
    setup.first_game.reseat(&Settings { fair_start: true, ..Settings::default() });
    let mut game = Driver::new(setup);
    let discs = |game: &Driver| game.session.modes().game().moves().len();
    assert_eq!(discs(&game), 4);
    game.change_settings(|settings| settings.board.columns = 8);
    assert_eq!((discs(&game), game.message()), (0, String::new()));
    game.change_settings(|settings| settings.board.columns = 7);
    assert_eq!(discs(&game), 4);
}

#[test]
fn a_game_by_link_starts_from_an_opened_position_or_a_fair_start() {
    let mut host = client();
    host.send(FileCommand::OpenLink("?moves=334".into()));
    host.send(DialogKind::Friend);
    let game = new_game_from(&mut host);
    assert_eq!((game.moves, game.first), (vec![3, 3, 4], First::Friend), "the host moves next");

    host.send(DialogKind::Friend);
    host.choose(FieldId::Start, "Fair start");
    host.fill(FieldId::Columns, Value::Number(8));
    assert_eq!(host.refusal(DialogCommand::Confirm), OnlineRefusal::NoFairStart.into());
    host.fill(FieldId::Columns, Value::Number(7));
    assert_eq!(new_game_from(&mut host).moves.len(), 4);

    host.play("5");
    host.send(DialogKind::Friend);
    assert!(
        new_game_from(&mut host).moves.is_empty(),
        "a game that is played here is not the default"
    );
}
