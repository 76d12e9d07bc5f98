//! A game by link, with a `Match` in place of a server.

use std::time::Duration;

use connect4_formats::{Bookmark, read_bookmark, write_bookmark, write_record};
use connect4_online::api::{Clock, OfferKind, SideNumber, State};
use connect4_online::{GameLink, Match, Role};
use connect4_rules::{Rules, Side};
use connect4_session::{
    BoardCommand, Command, DialogCommand, DialogKind, FieldId, FileCommand, LinkCommand,
    LinkUpdate, MatchCommand, NetworkError, News, OnlineRefusal, Reply, Request, Servers, Setup,
    StorageReport, StoredBookmark, Value, Write,
};
use connect4_view::{Key, ModeKind};

use crate::driver::{Driver, labels, refused};

pub fn link() -> GameLink {
    "https://example.org/?game=abc".parse().unwrap()
}

pub fn client() -> Driver {
    Driver::page(Setup { servers: Servers::Any, stores_games: true, ..Setup::default() })
}

/// Ann, who hosts and starts, then Bo, and then someone who watches.
pub struct Table {
    pub game: Match,
    pub now: u64,
    pub clients: [Driver; 3],
    pub seats: [Option<Role>; 3],
}

impl Table {
    pub fn invitation(clock: Option<Clock>) -> Self {
        let game = Match::new(Rules::CLASSIC, clock, "Ann".into(), Side::First).unwrap();
        let clients = [0; 3].map(|_| client());
        let mut table = Self { game, now: 0, clients, seats: [Some(Role::Host), None, None] };
        for client in &mut table.clients {
            client.send(FileCommand::Paste(format!("Play me! {}", link())));
        }
        table.publish();
        table
    }

    pub fn after(moves: &str, clock: Option<Clock>) -> Self {
        let mut table = Self::invitation(clock);
        table.clients[1].fill(FieldId::OwnName, Value::Text("Bo".into()));
        table.send(1, DialogCommand::Confirm);
        for (ply, digit) in moves.bytes().enumerate() {
            table.send(ply % 2, BoardCommand::Drop(usize::from(digit - b'1')));
        }
        table
    }

    pub fn send(&mut self, who: usize, command: impl Into<Command>) {
        self.clients[who].send(command);
        self.answer(who);
    }

    fn answer(&mut self, who: usize) {
        for request in self.clients[who].session.take_requests() {
            let result = match request {
                Request::Join(_, name) => {
                    self.game.join(name, self.now).map(|()| self.seats[who] = Some(Role::Guest))
                }
                Request::Act(_, request) => {
                    self.game.apply(self.seats[who].unwrap(), request, self.now)
                }
                other => panic!("{other:?}"),
            };
            self.publish();
            let result = result.map(|()| self.game.state(0).version).map_err(refused);
            self.clients[who].session.take_reply(Reply::Done(link(), result));
        }
    }

    pub fn publish(&mut self) {
        for (client, seat) in self.clients.iter_mut().zip(self.seats) {
            let side = seat.map(|role| SideNumber(self.game.side(role)));
            client
                .session
                .hear(&link(), News::State(State { side, ..self.game.state(self.now) }.into()));
        }
    }

    pub fn press(&mut self, who: usize, label: &str) {
        let view = self.clients[who].view();
        let button = view.next_steps.iter().chain(&view.toolbar).find(|it| it.label == label);
        self.send(who, button.unwrap().command.clone());
    }

    pub fn statuses(&self) -> [String; 3] {
        self.clients.each_ref().map(Driver::status)
    }

    pub fn messages(&self) -> [String; 3] {
        self.clients.each_ref().map(Driver::message)
    }
}

pub fn link_updates(client: &mut Driver) -> Vec<LinkUpdate> {
    let writes = client.session.take_writes().into_iter();
    writes
        .filter_map(|write| if let Write::Link(update) = write { Some(*update) } else { None })
        .collect()
}

#[test]
fn the_form_asks_once_and_keeps_a_failure_in_sight() {
    let mut host = client();
    host.send(DialogKind::Friend);
    host.fill(FieldId::Server, Value::Text("example.org".into()));
    host.send(DialogCommand::Confirm);
    assert_eq!(host.refusal(DialogCommand::Confirm), OnlineRefusal::Busy.into());
    let [Request::Create(server, game)] = &host.session.take_requests()[..] else { panic!() };
    assert_eq!((server, game.name.as_str()), (&Some(link().server), "Player 1"));

    // A code that this client has no words for, so that the server's own are quoted.
    let body = serde_json::json!({"error": "it is \u{1b}full", "code": "from-a-later-version"});
    let error = NetworkError::Refused(serde_json::from_value(body).unwrap());
    host.session.take_reply(Reply::Created(Err(error)));
    assert_eq!(host.warning().unwrap(), "The server refused: it is \\u{1b}full");
    host.send(DialogCommand::Confirm);
    host.session.take_reply(Reply::Created(Ok(link())));
    assert_eq!(host.session.wanted_link(), Some(&link()));
    assert_eq!(host.settings().server, "example.org");
}

#[test]
fn the_host_gets_the_link_and_whoever_is_second_to_press_watches() {
    let mut table = Table::invitation(None);
    assert_eq!(table.clients[0].shown_query(), "?game=abc");
    assert_eq!(
        table.statuses(),
        ["Waiting for a friend", "Ann invites you to play", "Ann invites you to play"]
    );
    table.clients[2].send(DialogCommand::Confirm);
    table.send(1, DialogCommand::Confirm);
    table.answer(2);
    assert!(table.clients.iter().all(|client| client.dialog().is_none()));
    assert_eq!(table.statuses(), ["Your turn", "Ann's turn", "Ann's turn"]);
    assert_eq!(table.clients[2].refusal(BoardCommand::Drop(0)), OnlineRefusal::Watching.into());
    assert_eq!(labels(&table.clients[2].view().toolbar), ["Leave", "Link", "More"]);
}

#[test]
fn a_disc_falls_only_when_the_server_has_it() {
    let mut table = Table::after("4", None);
    let bo = &mut table.clients[1];
    assert_eq!(bo.view().title, "Your turn – Connect 4");
    assert_eq!(bo.view().opponents_move.unwrap(), "Ann played column 4");
    assert_eq!(
        bo.session.apply_as_seen(BoardCommand::Drop(0).into(), 0),
        Err(OnlineRefusal::BoardChanged.into())
    );
    bo.send(BoardCommand::Drop(2));
    assert_eq!(bo.refusal(BoardCommand::Drop(2)), OnlineRefusal::Busy.into());
    assert_eq!((bo.moves(), bo.view().board.drops), ("4".into(), 1));
    table.answer(1);
    assert_eq!(table.clients.each_ref().map(|it| it.view().board.drops), [2; 3]);

    let ann = &mut table.clients[0];
    ann.session.hear(&link(), News::Unreachable(NetworkError::TooSlow));
    assert_eq!(
        ann.message(),
        "The server can't be reached (it did not answer in time). Trying again…"
    );
    assert_eq!(ann.refusal(BoardCommand::Drop(0)), OnlineRefusal::NotConnected.into());
    table.publish();
    assert_eq!(table.clients[0].message(), "");
}

#[test]
fn an_answer_that_outruns_its_news_lets_no_second_disc_through() {
    let mut table = Table::after("", None);
    let ann = &mut table.clients[0];
    ann.send(BoardCommand::Drop(3));
    ann.session.take_reply(Reply::Done(link(), Ok(table.game.state(0).version + 1)));
    table.publish();
    assert_eq!(table.clients[0].refusal(BoardCommand::Drop(3)), OnlineRefusal::Busy.into());
    table.answer(0);
    table.send(1, BoardCommand::Drop(3));
    table.send(0, BoardCommand::Drop(3));
}

#[test]
fn the_desk_neither_lends_its_hint_nor_takes_the_board_back() {
    let mut table = Table::after("", None);
    let ann = &mut table.clients[0];
    let mut draft = ann.settings();
    draft.board.columns = 9;
    ann.send(DialogKind::Settings);
    ann.fill_settings(draft);
    assert_eq!(ann.refusal(DialogCommand::Confirm), OnlineRefusal::BoardIsFixed.into());

    ann.send(LinkCommand::Leave);
    ann.send(Command::Hint);
    ann.send(LinkCommand::Open(link().to_string()));
    assert!(ann.session.wanted_job().is_none());
}

#[test]
fn a_tap_out_of_turn_leaves_the_friends_question_on_the_screen() {
    let mut table = Table::after("4", None);
    table.send(1, MatchCommand::Offer(OfferKind::Draw));
    let ann = &mut table.clients[0];
    let question = ann.message();
    ann.refusal(BoardCommand::Drop(0));
    assert!(question.contains("draw") && ann.message() == question, "{}", ann.message());
}

#[test]
fn opening_another_game_warns_that_the_clock_runs_on() {
    let mut table = Table::after("44", Some(Clock { seconds: 60, increment: 0 }));
    for (client, warning) in
        table.clients.iter_mut().zip(["Your clock is running", "clock runs on"])
    {
        client.send(FileCommand::Paste("1212121".to_owned()));
        assert!(client.message().contains(warning));
    }
}

#[test]
fn a_running_clock_is_the_most_pressing_and_is_not_left_unsaid() {
    let mut table = Table::after("44", Some(Clock { seconds: 60, increment: 0 }));
    let ann = &mut table.clients[0];
    ann.send(LinkCommand::Leave);
    assert!(ann.message().contains("clock runs on"));

    let untimed: GameLink = "example.org/?game=newer".parse().unwrap();
    let state =
        State { side: Some(SideNumber(Side::First)), ..Table::after("", None).game.state(0) };
    ann.send(LinkCommand::Open(untimed.to_string()));
    ann.session.hear(&untimed, News::State(state.into()));
    ann.send(LinkCommand::Leave);
    assert_eq!(ann.message(), "By link: Your clock is running against Bo (and 1 more under Games)");
}

#[test]
fn a_host_who_cancels_is_back_at_the_desk() {
    let mut table = Table::invitation(None);
    table.press(0, "Cancel the invitation");
    for client in &mut table.clients {
        client.session.hear(&link(), News::Missing);
    }
    assert_eq!(table.statuses()[..2], ["Player 1's turn", "This link has expired"]);
    assert_eq!(link_updates(&mut table.clients[0]).pop().unwrap().bookmark, None);
}

#[test]
fn there_is_no_coach_until_the_end_and_a_rematch_closes_it() {
    let mut table = Table::after("121212", None);
    for client in &mut table.clients {
        assert_eq!(client.refusal(Command::Hint), OnlineRefusal::NoCoach.into());
        assert_eq!(client.refusal(Command::ToggleStudy), OnlineRefusal::NoCoach.into());
        assert_eq!(client.refusal(Command::EditPosition), OnlineRefusal::LeaveFirst.into());
    }
    table.send(0, BoardCommand::Drop(0));
    assert_eq!(table.statuses(), ["You win!", "Ann wins!", "Ann wins!"]);
    table.press(1, "Rematch");
    for who in [1, 2] {
        table.press(who, "Review");
        assert!(table.clients[who].advice().starts_with("How "));
    }
    table.press(0, "Play again");
    assert!(
        table.clients.iter().all(|it| it.view().mode == ModeKind::Online && it.score() == "1 – 0")
    );
    assert!(table.clients.iter().all(|it| it.session.wanted_job().is_none()));
    assert_eq!(table.statuses(), ["Bo's turn", "Your turn", "Bo's turn"]);
}

#[test]
fn offers_are_put_to_the_opponent_alone() {
    let mut table = Table::after("44", None);
    table.press(0, "Take back");
    assert_eq!(
        table.messages()[..2],
        ["You have asked Bo for your move back", "Ann asks to take a move back"]
    );
    assert!(table.clients[2].view().next_steps.is_empty());
    table.clients[1].press(Key::Char('n'));
    table.answer(1);
    assert_eq!(table.messages()[..2], ["Bo says that the move stands", ""]);
    table.send(0, MatchCommand::Offer(OfferKind::Takeback));
    table.press(1, "Allow it");
    assert_eq!(table.clients[2].moves(), "-");
}

#[test]
fn the_clock_runs_between_states_and_a_long_absence_can_be_claimed() {
    let mut table = Table::after("44", Some(Clock { seconds: 3600, increment: 0 }));
    let clocks = |client: &Driver| {
        client.view().tally.unwrap().states.unwrap().map(|it| it.clock.unwrap().text)
    };
    assert_eq!(clocks(&table.clients[1]), ["1:00:00", "1:00:00"]);
    table.clients[1].session.set_time(Duration::from_millis(61_500));
    assert_eq!(clocks(&table.clients[1]), ["58:59", "1:00:00"]);

    table.clients[1].session.hear(&link(), News::Unreachable(NetworkError::Lost));
    assert_eq!(clocks(&table.clients[1]), ["58:59", "1:00:00"]);
    assert!(table.clients[1].message().contains("The clock runs on"));

    table.now = 300_000;
    table.publish();
    assert!(table.clients[0].view().next_steps.is_empty());
    table.press(1, "Claim the game");
    assert_eq!(table.messages()[..2], ["You stayed away too long", "Ann stayed away too long"]);
}

#[test]
fn a_seat_is_bookmarked_and_its_ending_goes_to_the_history_once() {
    let mut table = Table::after("445", None);
    let bookmark = Bookmark {
        seat_changes: 0,
        is_result_unseen: false,
        link: link(),
        role: Role::Guest,
        opponent: Some("Ann".into()),
        finished_round: None,
    };
    let [kept] = &link_updates(&mut table.clients[1])[..] else { panic!() };
    assert_eq!(kept.bookmark.as_ref(), Some(&bookmark));
    let sample = include_str!("../../../formats/tests/samples/bookmark-v1.json");
    assert_eq!(
        (read_bookmark(sample.as_bytes()).as_ref(), write_bookmark(&bookmark).as_str()),
        (Some(&bookmark), sample)
    );

    table.press(1, "Resign");
    table.send(1, DialogCommand::Confirm);
    table.publish();
    let [ended] = &link_updates(&mut table.clients[1])[..] else { panic!() };
    assert_eq!(ended.bookmark.as_ref().unwrap().finished_round, Some(1));
    assert!(link_updates(&mut table.clients[2]).is_empty());

    let file = write_record(&ended.for_history.as_ref().unwrap().1);
    assert_eq!(file, include_str!("../../../formats/tests/samples/game-v2-resigned.c4"));
    let mut reader = client();
    reader.send(FileCommand::Paste(file.clone()));
    assert_eq!([reader.status(), reader.message()], ["Ann wins!", "Bo resigned"]);
    reader.load(FileCommand::LoadToPlay, &file);
    assert_eq!([reader.status(), reader.message()], ["Ann wins!", "Bo resigned"]);
    assert!(reader.view().board.columns.iter().all(|column| !column.can_drop));
    reader.send(BoardCommand::Undo);
    assert_eq!(reader.status(), "Ann's turn");
}

#[test]
fn bookmarks_are_looked_up_and_offered() {
    let mut table = Table::after("4", None);
    let bookmark = Bookmark {
        seat_changes: 0,
        is_result_unseen: false,
        link: link(),
        role: Role::Guest,
        opponent: Some("Ann".into()),
        finished_round: None,
    };
    let look_up = |news| {
        let mut later = client();
        let stored = StoredBookmark { bookmark: Some(bookmark.clone()), age: Duration::ZERO };
        later.session.report(StorageReport::BookmarksListed(vec![stored]));
        assert_eq!(later.session.take_requests(), [Request::LookUp(link())]);
        later.session.take_reply(Reply::LookedUp(link(), news));
        later
    };
    let mut later = look_up(News::State(table.game.state(0).into()));
    assert_eq!(later.message(), "By link: Ann is waiting for your move");
    assert_eq!(later.view().title, "Your turn – Connect 4");
    later.session.take_reads();
    later.send(LinkCommand::LookAgain);
    assert_eq!(later.session.take_reads().len(), 1);
    later.press(Key::Char('c'));
    assert_eq!(later.session.wanted_link(), Some(&link()));
    later.send(LinkCommand::Leave);
    assert_eq!(later.session.wanted_link(), None);

    assert!(link_updates(&mut look_up(News::Unreachable(NetworkError::Lost))).is_empty());
    table.send(0, MatchCommand::Resign);
    assert!(
        link_updates(&mut look_up(News::State(table.game.state(0).into())))[0]
            .for_history
            .is_some()
    );
}

#[test]
fn a_state_that_is_no_game_is_not_shown() {
    let mut table = Table::after("4", None);
    let sound = table.game.state(0);
    for state in [
        State { moves: vec![0], ..sound.clone() },
        State { rows: 1000, ..sound.clone() },
        State { names: [Some("\u{1b}[2J".into()), None], ..sound },
    ] {
        table.clients[0].session.hear(&link(), News::State(state.into()));
        assert!(table.messages()[0].contains("not a game") && table.clients[0].moves() == "4");
    }
}

#[test]
fn a_round_is_counted_once_for_each_player_however_often_it_is_heard_of() {
    let mut table = Table::after("1212121", None);
    table.publish();
    let [ann, bo, watcher] = table.clients.each_mut().map(|it| it.progress().remove(1));
    assert_eq!(ann, "Ann | Against Bo: won 1, tied 0, lost 0");
    assert_eq!(bo, "Bo | Against Ann: won 0, tied 0, lost 1");
    assert!(watcher.starts_with("Results"), "{watcher}");
}

#[test]
fn a_right_to_left_name_is_fenced_off_once_wherever_it_is_said() {
    let mut guest = client();
    guest.send(LinkCommand::Open(link().to_string()));
    let game = Match::new(Rules::CLASSIC, None, "דן".into(), Side::First).unwrap();
    guest.session.hear(&link(), News::State(game.state(0).into()));
    let view = guest.view();
    assert_eq!(view.dialog.unwrap().title, "\u{2068}דן\u{2069} invites you to play");
    let tally = view.tally.unwrap().description;
    assert!(tally.starts_with("Games won: \u{2068}דן\u{2069} (black)"), "{tally}");
}
