//! Seats by link that change hands, and games that go on while they are off the board.

use std::time::Duration;

use connect4_online::api::{Action, Clock, Whose};
use connect4_online::{Rejection, Role};
use connect4_session::{
    BoardCommand, Command, DialogCommand, DialogKind, LinkCommand, MatchCommand, NetworkError,
    News, Reply, Request, Servers, Setup, StorageReport, StoredBookmark, Write,
};
use connect4_view::Field;

use crate::driver::{Driver, labels, refused};
use crate::online::{Table, client, link, link_updates};

const BLITZ: Option<Clock> = Some(Clock { seconds: 600, increment: 2 });

fn seat_buttons(client: &mut Driver) -> Vec<String> {
    client.send(DialogKind::GameLink);
    let Some(Field::Actions(buttons)) = client.fields().pop() else { panic!() };
    client.send(DialogCommand::Close);
    buttons.into_iter().map(|button| button.label).collect()
}

impl Table {
    /// Lets two seconds pass for a client, and answers its look-up.
    fn answer_look_up(&mut self, who: usize) {
        self.now += 2000;
        let session = &mut self.clients[who].session;
        assert!(session.wake_after().is_some());
        session.set_time(Duration::from_millis(self.now));
        assert_eq!(session.take_requests(), [Request::LookUp(link())]);
        session.take_reply(Reply::LookedUp(link(), News::State(self.game.state(self.now).into())));
    }
}

#[test]
fn each_player_is_offered_only_what_the_server_would_allow() {
    let mut table = Table::after("4", None);
    let [own, back, free] = [
        "Move my seat to another device",
        "Give Bo their seat back",
        "Free Bo's seat for someone else",
    ];
    assert_eq!(seat_buttons(&mut table.clients[0]), [own, back, free]);
    assert!(seat_buttons(&mut table.clients[2]).is_empty());
    table.game.arrive(Role::Guest);
    table.send(1, BoardCommand::Drop(3));
    assert_eq!(seat_buttons(&mut table.clients[0]), [own]);
}

#[test]
fn a_seat_moves_after_a_question_and_its_old_browser_forgets_it() {
    let mut table = Table::after("44", None);
    let [_, old, new] = &mut table.clients;
    old.send(DialogKind::MoveSeat);
    assert_eq!(old.session.take_requests(), [Request::MakePass(link(), Whose::Own)]);
    old.session.take_reply(Reply::Pass(link(), Whose::Own, Ok("k3x9".to_owned().into())));
    assert_eq!(old.shown_query(), "?game=abc#seat=k3x9");
    link_updates(old);

    new.send(LinkCommand::Open(format!("Here: {}#seat=k3x9.", link())));
    assert_eq!(new.dialog().unwrap().title, "Play on here?");
    assert!(new.session.take_requests().is_empty());
    new.send(DialogCommand::Confirm);
    assert_eq!(new.session.take_requests(), [Request::UsePass(link(), "k3x9".to_owned().into())]);
    table.game.open_pass(Role::Guest, Whose::Own, [1; 32], 0).unwrap();
    table.seats = [Some(Role::Host), None, table.game.use_pass([1; 32], 0).ok()];
    table.publish();

    let [_, old, new] = &mut table.clients;
    assert_eq!(
        (old.dialog(), old.message().as_str()),
        (None, "Your seat by link has been moved or freed, so it is no longer here")
    );
    assert_eq!(link_updates(old).pop().unwrap().bookmark, None);
    assert_eq!(link_updates(new).pop().unwrap().bookmark.unwrap().seat_changes, 1);
    assert_eq!(new.view().online.unwrap().query, "?game=abc");
}

#[test]
fn a_pass_that_is_refused_leaves_the_address() {
    let mut table = Table::after("44", None);
    let watcher = &mut table.clients[2];
    watcher.send(LinkCommand::Open(format!("{}#seat=k3x9", link())));
    watcher.send(DialogCommand::Confirm);
    assert_eq!(watcher.view().online.unwrap().query, "?game=abc#seat=k3x9");
    watcher.session.take_reply(Reply::Done(link(), Err(refused(Rejection::BadPass))));
    assert_eq!(watcher.message(), "That link has been used, or is too old; ask for a new one");
    assert_eq!(watcher.view().online.unwrap().query, "?game=abc");
}

#[test]
fn someone_whose_seat_was_freed_while_away_gets_no_result_of_its_game() {
    let mut table = Table::after("", BLITZ);
    table.clients[1].send(LinkCommand::Leave);
    table.send(0, MatchCommand::Unseat);
    table.game.join("Cy".into(), 0).unwrap();
    table.game.apply(Role::Guest, Action::Resign.into(), 0).unwrap();
    table.answer_look_up(1);
    assert!(table.clients[1].session.shared().progress.results.is_empty());
    assert!(table.clients[1].session.bookmarks().listed().is_empty());
}

#[test]
fn a_timed_game_off_the_board_says_when_it_is_your_turn_and_how_it_ended() {
    let mut table = Table::after("445", BLITZ);
    table.clients[0].send(LinkCommand::Leave);
    table.clients[0].send(Command::EditPosition);
    table.answer_look_up(0);
    assert_eq!(table.clients[0].view().title, "Connect 4");
    table.send(1, BoardCommand::Drop(0));
    table.answer_look_up(0);
    assert_eq!(table.messages()[0], "Your clock is running against Bo. It is listed under Games.");
    assert_eq!(table.clients[0].view().title, "Your turn – Connect 4");

    table.send(1, MatchCommand::Resign);
    table.answer_look_up(0);
    let ann = &mut table.clients[0];
    assert_eq!(ann.message(), "You won your game with Bo. It is listed under Games.");
    assert_eq!(ann.session.wake_after(), None);
    ann.send(Command::BackToPlay);
    assert_eq!(ann.message(), "By link: You won your game with Bo");
    assert_eq!(labels(&ann.view().next_steps)[0], "See it");

    // It is still offered after a restart, until it has been seen.
    let bookmark = link_updates(ann).pop().unwrap().bookmark;
    *ann = client();
    ann.session.report(StorageReport::BookmarksListed(vec![StoredBookmark {
        bookmark,
        age: Duration::ZERO,
    }]));
    ann.session.take_requests();
    ann.session.take_reply(Reply::LookedUp(link(), News::State(table.game.state(0).into())));
    table.press(0, "See it");
    table.publish();
    table.clients[0].send(LinkCommand::Leave);
    assert_eq!(table.messages()[0], "");
}

#[test]
fn a_game_that_is_called_off_is_neither_kept_nor_counted() {
    let mut table = Table::after("", BLITZ);
    table.now = 5 * 60_000;
    table.publish();
    table.press(1, "Call it off");
    assert_eq!(table.statuses(), ["Called off"; 3]);
    for write in table.clients.iter_mut().flat_map(|client| client.session.take_writes()) {
        assert!(!matches!(write, Write::Progress(_)));
        assert!(!matches!(write, Write::Link(update) if update.for_history.is_some()));
    }
}

#[test]
fn a_host_is_asked_before_it_stops_and_can_listen_again_with_no_seat_of_its_own() {
    let hosted_at = vec![link().server];
    let mut host = Driver::new(Setup { servers: Servers::Any, hosted_at, ..Setup::default() });
    host.send(DialogKind::Games);
    host.send(host.lists()[0][0].command.clone());
    assert_eq!(host.session.take_requests(), [Request::Listen]);
    host.session.note_listening(Some(link().server));
    assert!(host.lists()[0].is_empty() && host.paragraphs()[0].contains("is listening at"));
    host.send(Command::Quit);
    assert_eq!(host.dialog().unwrap().title, "Quit, and stop hosting?");
}

#[test]
fn an_old_notice_does_not_hide_a_lost_connection() {
    let mut table = Table::after("44", None);
    let bo = &mut table.clients[1];
    bo.session.apply(DialogKind::Invitation.into()).unwrap_err();
    bo.session.hear(&link(), News::Unreachable(NetworkError::TooSlow));
    assert!(bo.message().ends_with("Trying again…"), "{}", bo.message());
}

#[test]
fn a_game_whose_server_has_gone_can_be_forgotten() {
    let mut table = Table::after("44", None);
    let bo = &mut table.clients[1];
    bo.send(LinkCommand::Leave);
    bo.send(LinkCommand::Open(link().to_string()));
    bo.session.hear(&link(), News::Unreachable(NetworkError::TooSlow));
    table.press(1, "Forget this game");
    assert_eq!(table.clients[1].dialog().unwrap().title, "Forget this game?");
    table.send(1, DialogCommand::Confirm);
    assert_eq!(link_updates(&mut table.clients[1]).pop().unwrap().bookmark, None);
    assert_eq!(table.messages()[1], "");
}
