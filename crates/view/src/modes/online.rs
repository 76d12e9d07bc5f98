//! A game by link.

use connect4_formats::Seat;
use connect4_online::SeatPass;
use connect4_online::api::{Ending, OfferKind};
use connect4_rules::Side;
use connect4_session::modes::{Connection, LinkGame, Online};
use connect4_session::{Command, DialogKind, LinkCommand, MatchCommand};
use connect4_words::{Phrase, msg};

use super::parts::{self, Parts};
use crate::board::{board, hint_markup};
use crate::keys::Keys;
use crate::notices::offer_key;
use crate::scene::Scene;
use crate::{
    Button, Capabilities, ClockView, GameState, Icon, Key, LinkStage, Message, MessageKind,
    ModeKind, OnlineView, PlayerState, StatusView, Tally, problems, toolbar,
};

pub(super) fn bind(keys: &mut Keys, online: &Online, capabilities: Capabilities) {
    keys.bind_drop();
    keys.bind_for_playing(capabilities);
    let offer = MatchCommand::Offer;
    keys.bind(&[Key::Char('u'), Key::Ctrl('z')], offer(OfferKind::Takeback), msg!("take-back"));
    keys.letter('d', offer(OfferKind::Draw), msg!("offer-draw"));
    keys.letter('r', offer(OfferKind::Rematch), msg!("rematch"));
    // With no offer open, the answer is refused whatever its kind.
    let open_offer = online.game.as_ref().and_then(LinkGame::open_offer);
    let kind = open_offer.map_or(OfferKind::Draw, |offer| offer.kind);
    keys.letter('y', MatchCommand::Accept(kind), msg!("keys-accept"));
    keys.letter('n', MatchCommand::Decline(kind), msg!("keys-decline"));
    if online.game.as_ref().is_some_and(LinkGame::has_free_seat) {
        keys.letter('x', MatchCommand::Cancel, msg!("cancel-invitation"));
    }
    if online.game.is_none() {
        keys.letter('f', DialogKind::Forget, msg!("forget-game"));
    }
    keys.letter('x', DialogKind::Resign, msg!("resign"));
    keys.letter('c', MatchCommand::Claim, msg!("claim"));
    keys.letter('t', DialogKind::Invitation, msg!("take-seat"));
    keys.letter('i', DialogKind::GameLink, msg!("game-link"));
    keys.letter('a', Command::ToggleStudy, msg!("review"));
    keys.letter('g', DialogKind::Games, msg!("games"));
    keys.letter('l', LinkCommand::Leave, msg!("leave-link"));
    keys.bind_unlisted(&[Key::Char('h')], Command::Hint);
    keys.bind_shortcuts(capabilities);
}

pub(super) fn parts(scene: &Scene<'_>, online: &Online) -> Parts {
    let game = online.game.as_ref();
    let takes_drops = game.is_some_and(|it| it.own_side().is_some() && !it.record.is_over());
    let mut board = board(scene, hint_markup(scene), takes_drops);
    board.is_waiting = !game.is_some_and(LinkGame::is_own_turn);
    let next_steps = next_steps(scene, online);
    let toolbar = if scene.capabilities.has_pointer {
        toolbar::with_common_buttons(scene, tools(scene, online))
    } else {
        toolbar::line_of_keys(scene, &next_steps, tools(scene, online))
    };
    let last_disc = scene.game.last_cell().and_then(|cell| Some((cell, scene.game.get(cell)?)));
    let opponents_disc = last_disc.filter(|&(_, side)| Some(side) != online.own_side());
    Parts {
        message: message(scene, online).map(|(kind, it)| Message::new(kind, scene.say(it))),
        mood: game
            .filter(|it| !it.state.is_called_off())
            .and_then(|game| parts::mood(&game.record, |side| Some(side) == game.own_side())),
        tally: tally(scene, online),
        next_steps,
        opponents_move: opponents_disc.map(|(cell, side)| {
            let column = scene.naming.number(cell.column);
            msg!("opponent-played", player = scene.naming.name(side), column = column)
        }),
        ..Parts::new(ModeKind::Online, status(scene, online), board, toolbar)
    }
}

/// What the game is waiting for. The view has this even while the game's review has the board.
pub(crate) fn online_view(scene: &Scene<'_>, online: &Online) -> OnlineView {
    let stage = match (&online.connection, &online.game) {
        (Connection::Missing, _) => LinkStage::Missing,
        (Connection::Lost(_), None) => LinkStage::Unreachable,
        (Connection::Lost(_), Some(_)) if !online.is_busy() => LinkStage::Reconnecting,
        (Connection::Live, Some(_)) if online.is_busy() => LinkStage::Asking,
        (Connection::Live, Some(game)) if game.is_own_turn() => LinkStage::OwnTurn,
        (Connection::Live, Some(game)) if game.record.is_over() => LinkStage::Over,
        (Connection::Live, Some(game)) if game.own_side().is_none() => LinkStage::Watching,
        (Connection::Live, Some(_)) => LinkStage::Waiting,
        (Connection::Opening | Connection::Live | Connection::Lost(_), _) => LinkStage::Asking,
    };
    let trouble = match &online.connection {
        Connection::Missing => Some(msg!("about-expired")),
        Connection::Lost(error) => Some(msg!("with-full-stop", text = problems::network(error))),
        Connection::Opening | Connection::Live => None,
    };
    let has_open_offer = online.game.as_ref().and_then(LinkGame::open_offer).is_some();
    let is_own_game_over = stage == LinkStage::Over && online.own_side().is_some();
    OnlineView {
        has_open_offer,
        query: online.link.id.query()
            + &online.pass.as_ref().map(SeatPass::fragment).unwrap_or_default(),
        stage,
        trouble: trouble.map(|it| scene.say(it)),
        is_done_in_tournament: is_own_game_over && online.tournament_query().is_some(),
    }
}

fn status(scene: &Scene<'_>, online: &Online) -> StatusView {
    let text = match (&online.connection, &online.game) {
        (Connection::Missing, _) => msg!("status-expired"),
        (_, None) => msg!("status-connecting"),
        (_, Some(game)) if game.state.is_called_off() => msg!("status-called-off"),
        (_, Some(game)) if !game.has_free_seat() => {
            return scene.status(game.record.status(), game.own_side());
        }
        (_, Some(game)) if game.own_side().is_some() => msg!("status-waiting"),
        (_, Some(game)) => {
            msg!("status-invited", player = scene.naming.name(game.state.host_side.0))
        }
    };
    StatusView { state: GameState::Idle, text: scene.say(text) }
}

/// The only offer that can come while a game is being reviewed is that of a rematch.
pub(super) fn message_over_review(scene: &Scene<'_>) -> Option<Message> {
    let offer = scene.session.modes().online()?.game.as_ref()?.opponents_offer()?;
    let text = msg!("offer-during-review", player = scene.naming.name(offer.side.0));
    Some(Message::new(MessageKind::Offer, scene.say(text)))
}

fn message(scene: &Scene<'_>, online: &Online) -> Option<(MessageKind, Phrase)> {
    let game = match &online.connection {
        Connection::Missing => return Some((MessageKind::Offer, msg!("about-expired"))),
        Connection::Lost(error) => {
            let cause = problems::network(error);
            let is_timed = online.game.as_ref().is_some_and(|game| game.state.clock_running);
            let text = if is_timed {
                msg!("connection-lost-timed", cause = cause)
            } else {
                msg!("connection-lost", cause = cause)
            };
            return Some((MessageKind::Notice, text));
        }
        Connection::Opening | Connection::Live => online.game.as_ref()?,
    };
    let Some(offer) = game.opponents_offer() else {
        return Some((MessageKind::Activity, remark(scene, game)?));
    };
    let player = scene.naming.name(offer.side.0);
    Some((
        MessageKind::Offer,
        msg!("offer-received", player = player, kind = offer_key(offer.kind)),
    ))
}

fn remark(scene: &Scene<'_>, game: &LinkGame) -> Option<Phrase> {
    let state = &game.state;
    let own_side = game.own_side();
    if game.has_free_seat() {
        return Some(if own_side.is_some() { msg!("pass-it-on") } else { msg!("seat-is-free") });
    }
    if let Some(offer) = state.offer.filter(|offer| Some(offer.side.0) == own_side) {
        let player = scene.naming.name(offer.side.0.opponent());
        return Some(if offer.declined {
            msg!("offer-declined", player = player, kind = offer_key(offer.kind))
        } else {
            msg!("offer-made", player = player, kind = offer_key(offer.kind))
        });
    }
    if let Some(remark) = state.tournament.as_ref().and_then(|_| remark_in_tournament(scene, game))
    {
        return Some(remark);
    }
    if state.ending == Some(Ending::Abandoned) {
        return Some(match state.winner.map(|winner| winner.0.opponent()) {
            None => msg!("about-called-off"),
            loser if loser == own_side => msg!("own-stayed-away"),
            Some(loser) => msg!("stayed-away", player = scene.naming.name(loser)),
        });
    }
    if let Some(ending) = scene.naming.early_end(&game.record, own_side) {
        return Some(ending);
    }
    let Some(opponent) = own_side.map(Side::opponent) else { return Some(msg!("watching")) };
    if state.can_claim && !game.is_own_turn() {
        let player = scene.naming.name(opponent);
        return Some(if state.has_moved(opponent) {
            msg!("long-gone", player = player)
        } else {
            msg!("never-came", player = player)
        });
    }
    let clock_waits = state.clock.is_some() && state.to_move.is_some() && !state.clock_running;
    clock_waits.then(|| msg!("clock-waits"))
}

/// What a game in a tournament says in place of the usual remark, if anything.
fn remark_in_tournament(scene: &Scene<'_>, game: &LinkGame) -> Option<Phrase> {
    let state = &game.state;
    match (state.ending, game.own_side()) {
        (None, None) => Some(msg!("watching-tournament")),
        (None, Some(side)) if game.is_own_turn() && !state.has_moved(side) => {
            Some(msg!("make-first-move"))
        }
        (None, Some(_)) => {
            state.first_win_moves.map(|count| msg!("about-second-game", count = count))
        }
        _ if state.is_called_off() => Some(msg!("called-off-in-tournament")),
        (Some(_), own_side) => scene.naming.early_end(&game.record, own_side),
    }
}

fn tally(scene: &Scene<'_>, online: &Online) -> Option<Tally> {
    let game = online.game.as_ref().filter(|_| online.connection != Connection::Missing)?;
    let sides = Seat::BOTH.map(|seat| game.record.side(seat));
    let wins = sides.map(|side| game.state.wins[side.index()] as usize);
    let is_live = online.connection == Connection::Live;
    let states = sides.map(|side| player_state(scene, game, side, is_live));
    Some(parts::tally(scene, &game.record, wins, Some(states)))
}

/// Unless the connection `is_live`, nobody can say who is there. The clocks are shown to run on, as
/// they do unless the server itself is down.
fn player_state(scene: &Scene<'_>, game: &LinkGame, side: Side, is_live: bool) -> PlayerState {
    let is_present = is_live && game.state.present[side.index()];
    let presence = match game.state.names[side.index()] {
        _ if !is_live => msg!("presence-unknown"),
        _ if game.own_side() == Some(side) => msg!("presence-own"),
        _ if is_present => msg!("presence-here"),
        None => msg!("presence-not-joined"),
        Some(_) => msg!("presence-away"),
    };
    let is_running = game.side_on_clock() == Some(side);
    let clock = game.state.clock_ms.map(|left| ClockView::new(left[side.index()], is_running));
    let description = match &clock {
        Some(clock) => msg!("presence-and-clock", presence = presence.clone(), time = &clock.text),
        None => presence.clone(),
    };
    PlayerState {
        is_present,
        presence: scene.say(presence),
        clock,
        description: scene.say(description),
    }
}

/// Someone who watches has nothing to offer or to resign.
fn tools(scene: &Scene<'_>, online: &Online) -> Vec<Button> {
    let is_in_tournament = online.tournament_query().is_some();
    let mut buttons = vec![if is_in_tournament && scene.capabilities.may_be_phone {
        scene.button(LinkCommand::OpenTournament, msg!("to-tournament")).with_icon(Icon::CUP)
    } else {
        scene.button(LinkCommand::Leave, msg!("leave-link")).with_icon(Icon::CROSS)
    }];
    if online.connection == Connection::Missing {
        return buttons;
    }
    if online.own_side().is_some() {
        let offer = MatchCommand::Offer;
        let take_back = scene.button(offer(OfferKind::Takeback), msg!("take-back"));
        buttons.extend((!is_in_tournament).then_some(take_back.with_icon(Icon::UNDO)));
        buttons.extend([
            scene.button(offer(OfferKind::Draw), msg!("offer-draw")).with_icon(Icon::EQUALS),
            scene.button(DialogKind::Resign, msg!("resign")).with_icon(Icon::FLAG),
        ]);
    }
    buttons.push(scene.button(DialogKind::GameLink, msg!("game-link")).with_icon(Icon::LINK));
    buttons
}

/// What the player may want to do next. A button that can't be pressed is left out.
fn next_steps(scene: &Scene<'_>, online: &Online) -> Vec<Button> {
    let suggested = |command: Command, label| scene.button(command, label).suggested(true);
    if online.connection == Connection::Missing {
        let invite = || suggested(DialogKind::Friend.into(), msg!("play-friend"));
        return Vec::from_iter(scene.capabilities.has_pointer.then(invite));
    }
    let Some(game) = &online.game else {
        let is_listed = scene.session.bookmarks().listing_of(&online.link).is_some();
        let is_stranded = is_listed && matches!(online.connection, Connection::Lost(_));
        return Vec::from_iter(
            is_stranded.then(|| scene.button(DialogKind::Forget, msg!("forget-game"))),
        );
    };
    if game.record.is_over() && game.own_side().is_some() && online.tournament_query().is_some() {
        return vec![suggested(LinkCommand::OpenTournament.into(), msg!("back-to-tournament"))];
    }
    let mut buttons = match (game.opponents_offer(), game.open_offer()) {
        (Some(offer), _) => {
            let label = msg!("accept-offer", kind = offer_key(offer.kind));
            let mut answers = vec![suggested(MatchCommand::Accept(offer.kind).into(), label)];
            // Both players often reach for Rematch at once, so accepting it takes exactly its place.
            if offer.kind != OfferKind::Rematch || !scene.capabilities.has_pointer {
                answers.push(scene.button(MatchCommand::Decline(offer.kind), msg!("decline")));
            }
            answers
        }
        (None, Some(own)) => vec![scene.button(MatchCommand::Decline(own.kind), msg!("withdraw"))],
        (None, None) if game.has_free_seat() && game.own_side().is_some() => vec![
            suggested(DialogKind::GameLink.into(), msg!("send-link")),
            scene.button(MatchCommand::Cancel, msg!("cancel-invitation")),
        ],
        (None, None) => vec![
            suggested(DialogKind::Invitation.into(), msg!("take-seat")),
            suggested(MatchCommand::Offer(OfferKind::Rematch).into(), msg!("rematch")),
        ],
    };
    let is_win = game.state.to_move.is_some_and(|side| game.state.has_moved(side.0));
    let claim = if is_win { msg!("claim") } else { msg!("call-off") };
    buttons.push(suggested(MatchCommand::Claim.into(), claim));
    if !game.state.is_called_off() {
        buttons.push(scene.button(Command::ToggleStudy, msg!("review")));
    }
    buttons.retain(|button| button.is_enabled);
    buttons
}
