//! A friend played with no server, by links that go back and forth.

use connect4_session::{
    BoardCommand, DialogCommand, DialogKind, EndedOffer, FileCommand, OnlineRefusal, Session,
    Setup, StoredGame, Write,
};

use crate::driver::{Driver, labels, setup};

/// Its remembered opponent is the computer, which must stay out of this.
fn page_setup() -> Setup {
    Setup { stores_games: true, ..setup(["human", "easy"], "") }
}

fn move_to_send(page: &mut Driver, column: &str) -> String {
    assert_eq!(page.status(), "Your turn");
    page.play(column);
    assert_eq!(labels(&page.view().next_steps)[0], "Send your move");
    page.send(DialogKind::Share);
    let query = page.shown_query();
    page.send(DialogCommand::Close);
    query
}

fn games_for_history(page: &mut Driver) -> usize {
    let count = |write| if let Write::Games(update) = write { update.for_history.len() } else { 0 };
    page.session.take_writes().into_iter().map(count).sum()
}

#[test]
fn each_moves_once_and_the_history_gets_only_the_whole_game() {
    let [mut ann, mut bo] = [0; 2].map(|_| Driver::page(page_setup()));
    ann.send(DialogKind::Friend);
    ann.send(DialogCommand::Confirm);
    for _ in 0..3 {
        bo.send(FileCommand::OpenLink(move_to_send(&mut ann, "1")));
        assert_eq!(ann.refusal(BoardCommand::Drop(0)), OnlineRefusal::FriendsTurn.into());
        assert!(ann.session.wanted_job().is_none());
        let reply = move_to_send(&mut bo, "2");
        ann.send(FileCommand::Paste(format!("https://example.org/{reply}")));
    }
    bo.send(FileCommand::OpenLink(move_to_send(&mut ann, "1")));
    assert_eq!([ann.status(), bo.status()], ["You win!", "Your friend wins!"]);
    assert_eq!([games_for_history(&mut ann), games_for_history(&mut bo)], [1, 1]);
}

#[test]
fn it_outlasts_a_reload_and_a_reply_in_a_new_tab_replaces_the_old_copy() {
    let mut first_tab = Driver::page(page_setup());
    first_tab.send(FileCommand::OpenLink("?moves=4&by=message".into()));
    first_tab.play("5");
    let checkpoint = first_tab.session.checkpoint();
    let offer =
        StoredGame { id: "old".into(), record: checkpoint.record.clone(), age: Default::default() };
    first_tab.session = Session::resume(page_setup(), checkpoint);
    assert_eq!(first_tab.status(), "Your friend's turn");

    let mut second_tab = Driver::page(Setup { offer: Some(offer), ..page_setup() });
    second_tab.send(FileCommand::OpenLink("?moves=453&by=message".into()));
    let [Write::Games(update)] = &second_tab.session.take_writes()[..] else { panic!() };
    assert_eq!(update.ended_offer, Some(EndedOffer::TakenUp("old".into())));
}

#[test]
fn the_sittings_own_computer_can_be_chosen_in_place_of_the_friend() {
    for (query, discs) in [("?moves=4&by=message", 2), ("?moves=1212121&by=message", 0)] {
        let mut page = Driver::page(page_setup());
        page.send(FileCommand::OpenLink(query.into()));
        page.change_settings(|settings| settings.sound = false);
        assert_eq!(page.view().players.map(|it| it.name), ["Your friend", "You"]);

        page.send(DialogKind::Players);
        page.ask(DialogCommand::Confirm);
        assert_eq!(page.view().players.map(|it| it.name), ["Player 1", "Computer (easy)"]);
        assert_eq!(page.view().board.played.len(), discs);
    }
}

#[test]
fn a_full_stop_after_the_link_changes_nothing() {
    let view_of = |query: &str| {
        let mut game = Driver::page(Setup::default());
        game.send(FileCommand::OpenLink(query.to_owned()));
        game.view()
    };
    assert_eq!(view_of("?moves=44&by=message."), view_of("?moves=44&by=message"));
}
