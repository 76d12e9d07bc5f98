//! The way to a tournament, and a game in one.

use connect4_online::api::{Action, NewTournament, SideNumber, State, TournamentAction};
use connect4_online::tournament::Terms;
use connect4_online::{GameLink, Match, Rejection, Role, Tournament};
use connect4_rules::{Rules, Side};
use connect4_session::{
    DialogCommand, DialogKind, LinkCommand, News, Reply, Request, Servers, Setup,
};

use crate::driver::{Driver, labels};
use crate::online::{client, link};

const ID: &str = "0123456789abcdef";

fn first_game() -> Match {
    let terms = Terms::new(NewTournament::default(), Rules::CLASSIC, Vec::new).unwrap();
    let mut tournament = Tournament::new(ID.parse().unwrap(), terms);
    for name in ["Ann", "Bo"] {
        tournament.join(name).unwrap();
    }
    tournament.apply(&TournamentAction::Start, None, 0).unwrap();
    tournament.advance(&[], 0, |_| true);
    tournament.new_match(0, 0)
}

/// The page of whoever has `side` in `game`.
fn page_of(game: &Match, side: Option<Side>) -> Driver {
    let link: GameLink = format!("https://example.org/?game={ID}0").parse().unwrap();
    let mut page = client();
    page.send(LinkCommand::Open(link.to_string()));
    let state = State { side: side.map(SideNumber), ..game.state(0) };
    page.session.hear(&link, News::State(state.into()));
    page
}

#[test]
fn a_game_in_a_tournament_offers_no_takeback_and_leads_back_once_it_is_over() {
    let mut game = first_game();
    let mut ann = page_of(&game, Some(Side::First));
    assert_eq!(ann.message(), "Make your first move now, or you forfeit this game");
    assert_eq!(labels(&ann.view().toolbar), ["Table", "Draw", "Resign", "Link", "More"]);
    assert_eq!(ann.refusal(DialogKind::MoveSeat), Rejection::InTournament.into());
    assert!(!ann.view().online.unwrap().is_done_in_tournament);

    game.apply(Role::Host, Action::Drop { column: 4, ply: 0 }.into(), 0).unwrap();
    game.check_time(60_000);
    let [mut ann, bo, watcher] =
        [Some(Side::First), Some(Side::Second), None].map(|it| page_of(&game, it));
    assert_eq!([ann.message(), bo.message()], ["Bo forfeited the game", "You forfeited the game"]);
    assert_eq!(
        [&ann, &watcher].map(|it| it.view().online.unwrap().is_done_in_tournament),
        [true, false]
    );
    let back = ann.view().next_steps;
    assert_eq!(labels(&back), ["Back to the tournament"]);
    ann.send(back[0].command.clone());
    assert_eq!(ann.session.take_page_to_open().unwrap().1, format!("?tournament={ID}&from=0"));
}

#[test]
fn a_window_listens_for_a_tournament_only_once_asked_and_then_opens_a_browser() {
    let mut window = Driver::new(Setup { servers: Servers::Any, ..Setup::default() });
    window.send(DialogKind::Tournament);
    assert!(
        window.paragraphs()[0].contains("will listen") && window.session.take_requests().is_empty()
    );
    window.send(DialogCommand::Confirm);
    assert_eq!(window.session.take_requests(), [Request::Listen]);
    window.session.note_listening(Some(link().server));
    window.session.take_reply(Reply::Listening(Ok(link().server)));
    assert_eq!(window.session.take_page_to_open(), Some((link().server, "?tournament".into())));
    assert!(window.paragraphs()[0].contains("is listening"));
}

#[test]
fn a_tournaments_link_that_is_pasted_says_where_to_open_it() {
    let mut window = client();
    window.send(LinkCommand::Open(format!("Join us: https://example.org/?tournament={ID}.")));
    assert!(window.problem().contains("open it in a browser"), "{}", window.problem());
}
