//! When the bookmark of a game by link is listed, offered, stored again and removed.

use std::time::Duration;

use connect4_formats::Bookmark;
use connect4_online::api::{Ending, ErrorBody, ErrorCode, State, Status};
use connect4_online::{GameLink, Match, Rejection, Role};
use connect4_rules::{Rules, Side};
use connect4_session::{
    DialogCommand, DialogKind, LinkCommand, MatchCommand, NetworkError, News, Reply, Request,
    Servers, Setup, StorageReport, StoredBookmark,
};
use connect4_view::Button;

use crate::driver::{Driver, labels, refused};
use crate::online::link_updates;

const LINK: &str = "https://example.org/a/?game=abc";

fn link() -> GameLink {
    LINK.parse().unwrap()
}

fn stored(link: &str, days: u64, finished_round: Option<u32>) -> StoredBookmark {
    let link = link.parse().unwrap();
    let bookmark = Bookmark {
        link,
        role: Role::Host,
        opponent: Some("Bo".into()),
        finished_round,
        seat_changes: 0,
        is_result_unseen: false,
    };
    StoredBookmark { bookmark: Some(bookmark), age: Duration::from_hours(24 * days) }
}

fn client(servers: Servers, bookmarks: Vec<StoredBookmark>) -> Driver {
    let mut client = Driver::new(Setup { servers, stores_games: true, ..Setup::default() });
    client.session.report(StorageReport::BookmarksListed(bookmarks));
    client
}

fn invitation() -> Match {
    Match::new(Rules::CLASSIC, None, "Ann".into(), Side::First).unwrap()
}

/// A game in which Bo waits for the host's move.
fn playing() -> State {
    let mut game = invitation();
    game.join("Bo".into(), 0).unwrap();
    game.state(0)
}

/// What the dialog of games says of games by link.
struct Games {
    by_link: Vec<Button>,
    problem: Option<String>,
}

fn games(client: &mut Driver) -> Games {
    client.send(DialogKind::Games);
    let games = Games { by_link: client.lists().remove(0), problem: client.warning() };
    client.send(DialogCommand::Close);
    games
}

#[test]
fn a_missing_game_keeps_its_bookmark_and_is_offered_again_once_it_is_back() {
    let mut client = client(Servers::Any, vec![stored(LINK, 0, None)]);
    client.session.take_reply(Reply::LookedUp(link(), News::Missing));
    assert_eq!(client.message(), "");
    assert!(labels(&games(&mut client).by_link)[0].contains("can't find your game with Bo"));

    client.send(LinkCommand::Open(LINK.into()));
    client.session.hear(&link(), News::Missing);
    client.send(LinkCommand::Leave);
    assert_eq!(link_updates(&mut client), []);

    client.session.take_reply(Reply::LookedUp(link(), News::State(playing().into())));
    assert!(client.message().contains("Bo is waiting for your move"));
}

#[test]
fn an_open_game_that_goes_missing_is_tried_again_and_goes_on() {
    let mut player = client(Servers::Any, Vec::new());
    let seated = || News::State(State { side: Some(playing().host_side), ..playing() }.into());
    player.send(LinkCommand::Open(LINK.into()));
    player.session.hear(&link(), seated());
    player.session.hear(&link(), News::Missing);
    assert_eq!(player.message(), "The server can't find your game. Trying again…");
    assert_eq!(player.session.wanted_link(), Some(&link()));

    player.session.hear(&link(), seated());
    assert_eq!(player.view().status.text, "Your turn");
}

#[test]
fn a_game_that_stays_away_leaves_the_list_and_is_removed_only_on_its_servers_word() {
    let unreachable = || News::Unreachable(NetworkError::Lost);
    for (days, news, is_listed, is_removed) in [
        (29, News::Missing, true, false),
        (30, News::Missing, false, false),
        (89, News::Missing, false, false),
        (90, News::Missing, false, true),
        (29, unreachable(), true, false),
        (900, unreachable(), false, false),
        (900, News::State(playing().into()), true, false),
    ] {
        let mut client = client(Servers::Any, vec![stored(LINK, days, None)]);
        client.session.take_reply(Reply::LookedUp(link(), news));
        let removed = link_updates(&mut client).iter().any(|update| update.bookmark.is_none());
        let listed = !games(&mut client).by_link.is_empty();
        assert_eq!((listed, removed), (is_listed, is_removed), "after {days} days");
        assert!(is_listed || client.message().is_empty(), "after {days} days");
    }
}

#[test]
fn a_game_that_goes_on_has_its_bookmark_stored_once_a_day() {
    for (days, writes) in [(0, 0), (1, 1), (200, 1)] {
        let mut client = client(Servers::Any, vec![stored(LINK, days, None)]);
        for news in [News::State(playing().into()), News::State(playing().into()), News::Missing] {
            client.session.take_reply(Reply::LookedUp(link(), news));
        }
        assert_eq!(link_updates(&mut client).len(), writes, "after {days} days");
    }
}

#[test]
fn a_page_leaves_another_servers_bookmarks_alone_unless_their_games_have_moved_to_its_own() {
    let here: GameLink = "https://example.org/b/?game=abc".parse().unwrap();
    for days in [0, 900] {
        let mut page = client(Servers::Own(here.server.clone()), vec![stored(LINK, days, None)]);
        assert_eq!(page.message(), "");
        page.session.take_reply(Reply::LookedUp(here.clone(), News::Missing));
        assert_eq!((link_updates(&mut page), games(&mut page).by_link), (vec![], vec![]));

        page.session.take_reply(Reply::LookedUp(here.clone(), News::State(playing().into())));
        assert_eq!(link_updates(&mut page)[0].bookmark.as_ref().unwrap().link, here);
        assert_eq!(games(&mut page).by_link.len(), 1);
    }
}

#[test]
fn a_page_keeps_its_bookmarks_when_its_servers_host_changes() {
    let own = Servers::Own("http://192.168.1.20:8044/a/".parse().unwrap());
    assert!(client(own, vec![stored(LINK, 0, None)]).message().contains("a game with Bo"));
}

#[test]
fn an_old_finished_game_is_forgotten_only_once_it_is_seen_to_have_no_rematch() {
    let link_to = |number| format!("example.org/?game={number}");
    let finished = (0..12).map(|number| stored(&link_to(number), 0, Some(1)));
    let mut client = client(Servers::Any, finished.collect());
    assert_eq!((link_updates(&mut client), client.message()), (vec![], String::new()));

    let won = State {
        moves: vec![1, 2, 1, 2, 1, 2, 1],
        status: Status::Won,
        to_move: None,
        winner: Some(playing().host_side),
        ending: Some(Ending::Line),
        ..playing()
    };
    for (number, state) in [(9, won.clone()), (10, won), (11, State { round: 2, ..playing() })] {
        let link = link_to(number).parse().unwrap();
        client.session.take_reply(Reply::LookedUp(link, News::State(state.into())));
    }
    let [removed, rematch] = &link_updates(&mut client)[..] else { panic!() };
    assert_eq!((removed.link.id.as_str(), &removed.bookmark), ("10", &None));
    assert_eq!(rematch.bookmark.as_ref().unwrap().finished_round, None);
}

#[test]
fn games_past_those_that_are_looked_up_are_still_listed() {
    let many = (0..150).map(|number| stored(&format!("example.org/?game={number}"), 0, None));
    let mut client = client(Servers::Any, many.collect());
    assert_eq!(client.session.take_requests().len(), 100);
    assert_eq!(games(&mut client).by_link.len(), 150);
}

#[test]
fn a_bookmark_that_cannot_be_read_is_mentioned_for_as_long_as_it_would_be_listed() {
    let unreadable = |days| StoredBookmark { bookmark: None, ..stored(LINK, days, None) };
    let mut client = client(Servers::Any, vec![unreadable(0), unreadable(30)]);
    assert!(games(&mut client).problem.unwrap().contains("lacks 1 game by link"));
}

#[test]
fn an_invitation_that_could_not_be_cancelled_keeps_its_bookmark() {
    let mut host = client(Servers::Any, Vec::new());
    host.send(LinkCommand::Open(LINK.into()));
    let state = invitation().state(0);
    host.session.hear(&link(), News::State(State { side: Some(state.host_side), ..state }.into()));
    host.send(MatchCommand::Cancel);
    host.session.take_reply(Reply::Done(link(), Err(refused(Rejection::SeatsTaken))));
    host.session.hear(&link(), News::Missing);
    assert!(link_updates(&mut host).pop().unwrap().bookmark.is_some());
}

#[test]
fn a_seat_is_bookmarked_even_if_the_game_is_never_heard_of_again() {
    let mut guest = client(Servers::Any, Vec::new());
    guest.send(LinkCommand::Open(LINK.into()));
    guest.session.hear(&link(), News::State(invitation().state(0).into()));
    guest.send(DialogCommand::Confirm);
    guest.session.take_reply(Reply::Done(link(), Ok(2)));
    let bookmark = link_updates(&mut guest).pop().unwrap().bookmark.unwrap();
    assert_eq!((bookmark.role, bookmark.opponent.as_deref()), (Role::Guest, Some("Ann")));
}

#[test]
fn a_page_finds_a_game_that_has_no_room_for_another_watcher() {
    let crowded =
        NetworkError::Refused(ErrorBody { error: String::new(), code: ErrorCode::TooManyWatchers });
    for (news, found) in [(News::Missing, None), (News::State(playing().into()), Some(link()))] {
        let mut page = client(Servers::Own(link().server), Vec::new());
        page.send(LinkCommand::Open(LINK.into()));
        page.session.hear(&link(), News::Unreachable(crowded.clone()));
        assert_eq!(page.session.found_link(), None);
        assert_eq!(page.session.take_requests(), [Request::LookUp(link())]);
        page.session.take_reply(Reply::LookedUp(link(), news));
        assert_eq!(page.session.found_link(), found.as_ref());
    }
}
