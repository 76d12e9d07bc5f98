//! A friend played with no server, by links that go back and forth.

use connect4_formats::{Record, read_saved_game, write_record};
use connect4_session::{
    BoardCommand, Command, DialogCommand, DialogKind, EndedOffer, FileCommand, OnlineRefusal,
    PlayCommand, Read, Refusal, Session, Setup, StorageReport, StoredGame, Write,
};

use crate::driver::{Driver, labels, setup};

/// Its remembered opponent is the computer, which must stay out of this.
fn page_setup() -> Setup {
    Setup { stores_games: true, ..setup(["human", "easy"], "") }
}

/// A browser with one tab open at a time. What its tabs have stored is oldest first.
struct Browser {
    tab: Driver,
    autosave: Option<Record>,
    left_behind: Vec<Record>,
}

impl Browser {
    fn new() -> Self {
        Self { tab: Driver::page(page_setup()), autosave: None, left_behind: Vec::new() }
    }

    fn inviting() -> Self {
        let mut browser = Self::new();
        browser.tab.send(DialogKind::Friend);
        browser.tab.send(DialogCommand::Confirm);
        browser
    }

    /// Stores what is due, and lists every stored game but the tab's own.
    fn listed(&mut self) -> Vec<StoredGame> {
        for write in self.tab.session.take_writes() {
            let Write::Games(update) = write else { continue };
            self.left_behind.retain(|game| !update.from_history.contains(game));
            self.left_behind.extend(update.for_history);
            self.autosave = update.in_progress;
        }
        let stored = |record: &Record| {
            let record = read_saved_game(&write_record(record)).unwrap();
            StoredGame { id: "old".into(), record, time: Default::default() }
        };
        self.left_behind.iter().rev().map(stored).collect()
    }

    fn open_in_new_tab(&mut self, query: &str) {
        self.listed();
        self.left_behind.extend(self.autosave.take());
        self.tab = Driver::page(page_setup());
        self.open(query);
    }

    fn open(&mut self, query: &str) {
        self.send_and_list(FileCommand::OpenLink(query.into()).into());
    }

    fn send_and_list(&mut self, command: Command) {
        self.tab.send(command);
        assert!(self.tab.session.take_reads().iter().any(|read| matches!(read, Read::Games(_))));
        let games = self.listed();
        self.tab.session.report(StorageReport::GamesListed(games));
    }

    fn stored_games(&mut self) -> usize {
        self.listed().len() + usize::from(self.autosave.is_some())
    }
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

#[test]
fn each_moves_once_and_one_game_is_stored_once_whichever_tabs_it_is_played_in() {
    let [mut ann, mut bo] = [Browser::inviting(), Browser::new()];
    for _ in 0..3 {
        bo.open_in_new_tab(&move_to_send(&mut ann.tab, "1"));
        assert_eq!(ann.tab.refusal(BoardCommand::Drop(0)), OnlineRefusal::FriendsTurn.into());
        assert!(ann.tab.session.wanted_job().is_none());
        ann.open(&move_to_send(&mut bo.tab, "2"));
        assert_eq!([ann.stored_games(), bo.stored_games()], [1, 1]);
    }
    let last = move_to_send(&mut ann.tab, "1");
    for _ in 0..2 {
        for browser in [&mut ann, &mut bo] {
            browser.open_in_new_tab(&last);
            browser.open(&last);
        }
        assert_eq!([ann.tab.status(), bo.tab.status()], ["You win!", "Your friend wins!"]);
        assert_eq!([ann.stored_games(), bo.stored_games()], [1, 1]);
    }
}

#[test]
fn your_own_link_or_an_earlier_one_shows_your_side_of_the_game_as_it_stands() {
    let [mut ann, mut bo] = [Browser::inviting(), Browser::new()];
    let first = move_to_send(&mut ann.tab, "4");
    ann.open_in_new_tab(&first);
    assert_eq!(ann.tab.status(), "Your friend's turn");
    bo.open(&first);
    ann.open(&move_to_send(&mut bo.tab, "5"));
    ann.open_in_new_tab(&first);
    assert_eq!([ann.tab.status(), ann.tab.moves()], ["Your turn", "45"]);
    assert_eq!(ann.stored_games(), 1);

    // A move in place of one that has been answered changes nothing.
    ann.open(&first.replace("moves=4", "moves=7"));
    assert_eq!((ann.tab.moves().as_str(), ann.stored_games()), ("45", 1));
    assert!(ann.tab.message().contains("another move than the one that was played"));

    // Another game with the same moves is another game.
    ann.open("?moves=4&id=1&by=message");
    assert_eq!([ann.tab.status(), ann.tab.moves()], ["Your turn", "4"]);
    assert_eq!(ann.stored_games(), 2);
    ann.open("?moves=5&id=1&by=message");
    assert!(ann.tab.moves() == "5" && ann.tab.message().contains("earlier move has been changed"));
}

#[test]
fn a_reply_is_yours_to_answer_in_a_browser_that_had_only_seen_your_own_link() {
    let mut chat_app = Browser::new();
    chat_app.open("?moves=4&id=7&by=message");
    chat_app.open_in_new_tab("?moves=43&id=7&by=message");
    assert_eq!((chat_app.tab.status().as_str(), chat_app.stored_games()), ("Your turn", 1));
}

#[test]
fn your_own_link_from_another_browser_keeps_your_side_and_a_move_for_your_friend_gives_way() {
    let mut ann = Browser::new();
    ann.open("?moves=43&id=7&by=message");
    move_to_send(&mut ann.tab, "4");
    ann.open_in_new_tab("?moves=4343&id=7&by=message");
    ann.open_in_new_tab("?moves=43435&id=7&by=message");
    assert_eq!(ann.tab.status(), "Your friend's turn");

    let mut chat_app = Browser::new();
    chat_app.open("?moves=434&id=7&by=message");
    chat_app.tab.play("7");
    chat_app.open("?moves=4343&id=7&by=message");
    assert_eq!([chat_app.tab.status(), chat_app.tab.moves()], ["Your turn", "4343"]);
}

#[test]
fn a_tab_that_hears_late_that_its_copy_has_gone_leaves_the_other_tabs_copy_alone() {
    let mut ann = Browser::new();
    ann.open("?moves=4&id=7&by=message");
    ann.tab.play("5");
    ann.open_in_new_tab("?moves=4&id=7&by=message");
    ann.tab.session.note_taken_up();
    ann.tab.send(Command::ToggleStudy);
    assert_eq!((ann.listed().len(), ann.autosave), (1, None));
}

#[test]
fn undo_stops_at_what_was_received_and_continue_keeps_it_a_game_by_message() {
    let mut bo = Browser::new();
    bo.open("?moves=445&id=7&by=message");
    bo.tab.play("6");
    bo.tab.send(BoardCommand::Undo);
    assert_eq!(bo.tab.refusal(BoardCommand::Undo), Refusal::NothingToUndo);
    bo.tab.play("3");

    bo.listed();
    let offer =
        StoredGame { id: "old".into(), record: bo.autosave.unwrap(), time: Default::default() };
    let mut next_day = Driver::page(Setup { offer: Some(offer), ..page_setup() });
    next_day.send(PlayCommand::Continue);
    next_day.send(DialogKind::Share);
    assert_eq!(next_day.shown_query(), "?moves=4453&id=7&by=message");
}

#[test]
fn a_move_that_may_have_been_sent_is_final_and_only_its_receiver_starts_a_rematch() {
    let [mut ann, mut bo] = [Browser::new(), Browser::new()];
    ann.open("?moves=121212&id=7&by=message");
    bo.open("?moves=12121&id=7&by=message");
    let win = move_to_send(&mut ann.tab, "1");
    assert_eq!(ann.tab.refusal(BoardCommand::Undo), Refusal::NothingToUndo);
    assert_eq!(ann.tab.refusal(Command::Rematch), OnlineRefusal::FriendsTurn.into());
    bo.open(&win);
    bo.send_and_list(Command::Rematch);
    ann.open(&move_to_send(&mut bo.tab, "4"));
    assert_eq!([ann.tab.status(), ann.tab.moves()], ["Your turn", "4"]);

    bo.open_in_new_tab(&win);
    bo.send_and_list(Command::Rematch);
    assert_eq!([bo.tab.status(), bo.tab.moves()], ["Your friend's turn", "4"]);
    assert_eq!(bo.tab.message(), "That game has a rematch already, and this is it");
}

#[test]
fn it_outlasts_a_reload_and_a_reply_in_a_new_tab_replaces_the_old_copy() {
    let mut first_tab = Driver::page(page_setup());
    first_tab.send(FileCommand::OpenLink("?moves=4&by=message".into()));
    first_tab.play("5");
    let checkpoint = first_tab.session.checkpoint();
    let offer = StoredGame {
        id: "old".into(),
        record: checkpoint.round.record.clone(),
        time: Default::default(),
    };
    first_tab.session = Session::resume(page_setup(), checkpoint);
    assert_eq!(first_tab.status(), "Your friend's turn");

    let mut second_tab = Driver::page(Setup { offer: Some(offer), ..page_setup() });
    second_tab.send(FileCommand::OpenLink("?moves=453&by=message".into()));
    let [Write::Games(update)] = &second_tab.session.take_writes()[..] else { panic!() };
    assert_eq!(update.ended_offer, Some(EndedOffer::TakenUp("old".into())));
}

#[test]
fn the_sittings_own_computer_can_be_chosen_for_a_new_game() {
    for query in ["?moves=4&by=message", "?moves=1212121&by=message"] {
        let mut page = Driver::page(page_setup());
        page.send(FileCommand::OpenLink(query.into()));
        page.change_settings(|settings| settings.sound = false);
        assert_eq!(page.view().players.map(|it| it.name), ["Your friend", "You"]);

        page.send(DialogKind::Players);
        page.ask(DialogCommand::Confirm);
        assert_eq!(page.view().players.map(|it| it.name), ["Player 1", "Computer (easy)"]);
        assert_eq!(page.moves(), "-");
    }
}

#[test]
fn a_game_against_the_computer_meanwhile_keeps_the_players_side() {
    let mut ann = Browser::inviting();
    let sent = move_to_send(&mut ann.tab, "4");
    assert_eq!(ann.tab.score(), "vs");
    ann.tab.send(DialogKind::Players);
    ann.tab.send(DialogCommand::Confirm);
    ann.open(&sent);
    assert_eq!([ann.tab.moves(), ann.tab.status()], ["4", "Your friend's turn"]);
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
