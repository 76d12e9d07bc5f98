//! The game at this desk.

use connect4_formats::{Leg, Seat};
use connect4_session::modes::Desk;
use connect4_session::{BoardCommand, Command, DialogKind, LinkCommand, PlayCommand, Session};
use connect4_words::{Phrase, msg};

use super::parts::{Parts, mood, tally};
use crate::board::{board, hint_markup};
use crate::keys::Keys;
use crate::scene::Scene;
use crate::{
    Button, Capabilities, ClockView, Icon, Key, Message, MessageKind, ModeKind, PlayerState, Tally,
    listed_games, toolbar,
};

pub(super) fn bind(keys: &mut Keys, session: &Session, capabilities: Capabilities) {
    keys.bind_drop();
    keys.bind_for_playing(capabilities);
    keys.bind_undo_and_redo(msg!("undo"), msg!("redo"));
    keys.letter('p', PlayCommand::TogglePause, msg!("keys-pause"));
    keys.bind_unlisted(&[Key::Char('c')], continuing(session));
    keys.letter('t', DialogKind::Names, msg!("names-and-tally"));
    keys.bind_letters();
    keys.bind_shortcuts(capabilities);
}

pub(super) fn parts(scene: &Scene<'_>) -> Parts {
    let desk = &scene.session.modes().desk;
    let round = desk.round();
    let status = scene.status(round.record.status(), round.own_side());
    let mut board =
        board(scene, hint_markup(scene), !round.record.is_over() && !offers_pause(desk));
    board.is_waiting |= desk.is_thinking() || desk.is_paused();
    let offer = offer(scene, desk);
    let remark = remark(scene, desk).map(|it| Message::new(MessageKind::Activity, scene.say(it)));
    let names = scene.button(DialogKind::Names, msg!("names-and-tally"));
    Parts {
        next_steps: next_steps(scene, desk, offer.is_some()),
        message: offer.or(remark),
        mood: mood(&round.record, |side| match round.own_side() {
            Some(own_side) => side == own_side,
            None => round.record.participant(side).controller.is_person(),
        }),
        tally: Some(Tally {
            button: round.own_side().is_none().then_some(names),
            ..tally(scene, &round.record, desk.tally(), clocks(scene, desk))
        }),
        opponents_move: opponents_move(scene, desk),
        ..Parts::new(ModeKind::Play, status, board, toolbar(scene, desk))
    }
}

fn clocks(scene: &Scene<'_>, desk: &Desk) -> Option<[PlayerState; 2]> {
    let left_ms = desk.round().clocks()?.left_ms;
    Some(Seat::BOTH.map(|seat| {
        let side = desk.round().record.side(seat);
        let is_running = scene.session.side_on_desk_clock() == Some(side);
        let clock = ClockView::new(left_ms[side.index()], is_running);
        PlayerState {
            is_present: false,
            presence: String::new(),
            description: scene.say(msg!("time-left", time = &clock.text)),
            clock: Some(clock),
        }
    }))
}

/// Whether the computer has been paused, or plays both sides and so could be.
fn offers_pause(desk: &Desk) -> bool {
    desk.is_paused() || (desk.is_thinking() && !desk.round().has_person())
}

/// What takes up the game that is offered. With none on offer, it is refused.
fn continuing(session: &Session) -> Command {
    match session.offered_link() {
        Some(listed) => LinkCommand::Open(listed.bookmark.link.to_string()).into(),
        None => PlayCommand::Continue.into(),
    }
}

/// The unfinished game, here or by link, that is offered over an empty board.
fn offer(scene: &Scene<'_>, desk: &Desk) -> Option<Message> {
    if desk.round().own_side().is_some() {
        return None;
    }
    let offer = match scene.session.offered_link() {
        Some(listed) => {
            let others = scene.session.bookmarks().offered().len() - 1;
            msg!("listed-as-offer", game = listed_games::link_game(listed), others = others)
        }
        None => msg!("unfinished-game", moves = desk.offer.as_ref()?.record.game.moves().len()),
    };
    // The discs of a fair start could be taken for what is left of that game.
    let offer = if desk.round().record.fair_start.is_none() {
        offer
    } else {
        msg!("offer-over-new-game", offer = offer)
    };
    // With a pointer, its button is among the next steps.
    let key = scene.button(continuing(scene.session), msg!("continue")).key;
    let text = match key.filter(|_| !scene.capabilities.has_pointer) {
        Some(key) => msg!("offer-with-key", offer = offer, key = key),
        None => offer,
    };
    Some(Message::new(MessageKind::Offer, scene.say(text)))
}

/// What is going on, or how the game ended if the board does not show that.
fn remark(scene: &Scene<'_>, desk: &Desk) -> Option<Phrase> {
    let round = desk.round();
    if desk.is_paused() {
        Some(msg!("paused"))
    } else if desk.is_thinking() {
        Some(msg!("thinking"))
    } else if desk.is_clock_paused() {
        Some(msg!("clock-paused"))
    } else if round.record.is_over() {
        scene.naming.early_end(&round.record, None)
    } else if round.own_side().is_none() {
        match round.record.fair_start.filter(|_| !round.has_persons_work()) {
            Some(Leg::First) => Some(msg!("fair-start-first")),
            Some(Leg::Second) => Some(msg!("fair-start-second")),
            None => (round.record.clocks.is_some() && round.side_on_clock().is_none())
                .then(|| msg!("clock-waits")),
        }
    } else if round.has_move_to_send() {
        Some(msg!("send-and-wait"))
    } else {
        Some(msg!("move-and-send"))
    }
}

fn opponents_move(scene: &Scene<'_>, desk: &Desk) -> Option<Phrase> {
    let cell = scene.game.last_cell()?;
    let side = scene.game.get(cell)?;
    let column = scene.naming.number(cell.column);
    if desk.round().own_side() == Some(!side) {
        return Some(msg!("opponent-played", player = scene.naming.name(side), column = column));
    }
    let is_person = desk.round().record.participant(side).controller.is_person();
    (!is_person).then(|| msg!("computer-played", column = column))
}

/// In the window and on the page the buttons keep their places, so none moves under the pointer.
fn toolbar(scene: &Scene<'_>, desk: &Desk) -> Vec<Button> {
    let is_over = desk.round().record.is_over();
    let new_game = scene.button(Command::NewGame, msg!("new-game")).with_icon(Icon::PLUS);
    let undo = scene.button(BoardCommand::Undo, msg!("undo")).with_icon(Icon::UNDO);
    let redo = scene.button(BoardCommand::Redo, msg!("redo")).with_icon(Icon::REDO);
    let opponent = scene.button(DialogKind::Players, msg!("opponent")).with_icon(Icon::PEOPLE);
    let own = if scene.capabilities.has_pointer {
        vec![new_game, undo, redo, opponent, toolbar::study(scene)]
    } else {
        let is_timed = desk.round().side_on_clock().is_some();
        let pause = (offers_pause(desk) || is_timed).then(|| pause(scene, desk));
        let mut buttons = Vec::from_iter(pause.into_iter().chain(scene.further_hint()));
        buttons.extend([
            undo,
            redo,
            new_game,
            toolbar::rematch(scene),
            opponent,
            scene.button(DialogKind::Friend, msg!("friend")),
            if is_over {
                review(scene)
            } else {
                scene.button(Command::ToggleStudy, msg!("analysis"))
            },
            scene.button(Command::EditPosition, msg!("edit")),
            scene.button(Command::NewPuzzle, msg!("puzzles")),
            scene.button(DialogKind::Lessons, msg!("lessons")),
            scene.button(DialogKind::Games, msg!("games")),
        ]);
        buttons
    };
    toolbar::with_common_buttons(scene, own)
}

/// The few buttons that stand under the board. Two people in mid-game get none, but for a clock.
fn next_steps(scene: &Scene<'_>, desk: &Desk, has_offer: bool) -> Vec<Button> {
    let mut buttons = Vec::new();
    if !scene.capabilities.has_pointer {
        return buttons;
    }
    let round = desk.round();
    let is_over = round.record.is_over();
    let has_computer = round.record.participants.iter().any(|it| !it.controller.is_person());
    if has_offer {
        let is_result = scene.session.offered_link().is_some_and(|it| it.awaited.is_result());
        let label = if is_result { msg!("see-result") } else { msg!("continue") };
        buttons.push(scene.button(continuing(scene.session), label).suggested(true));
    } else {
        buttons.extend(toolbar::back_to_urgent_game(scene));
    }
    if round.own_side().is_some() {
        if round.has_move_to_send() {
            buttons.push(scene.button(DialogKind::Share, msg!("send-move")).suggested(true));
        } else if is_over {
            buttons.push(toolbar::rematch(scene));
        }
        buttons.extend(is_over.then(|| review(scene)));
    } else if is_over {
        buttons.extend([toolbar::rematch(scene), review(scene)]);
        buttons.extend(toolbar::share(scene));
    } else if offers_pause(desk) {
        buttons.push(pause(scene, desk));
    } else if round.side_on_clock().is_some() {
        buttons.push(pause(scene, desk));
        buttons.extend(scene.further_hint());
    } else if scene.further_hint().is_some() || (has_computer && round.has_persons_work()) {
        buttons.push(scene.hint_button());
    } else if has_computer {
        buttons.push(toolbar::play_a_friend(scene));
        buttons.push(scene.button(DialogKind::Players, msg!("change-level")));
    } else if round.is_empty() && desk.tally() == [0; 2] {
        buttons.push(toolbar::play_a_friend(scene));
        buttons.push(scene.button(Command::PlayComputer, msg!("play-computer")));
    }
    if has_offer || scene.session.urgent_link().is_some() {
        // Three with these labels do not fit across a small phone.
        buttons.truncate(2);
    }
    buttons.into_iter().map(|button| Button { icon: None, ..button }).collect()
}

fn pause(scene: &Scene<'_>, desk: &Desk) -> Button {
    if desk.is_paused() || desk.is_clock_paused() {
        scene.button(PlayCommand::TogglePause, msg!("resume"))
    } else {
        scene.button(PlayCommand::TogglePause, msg!("pause"))
    }
}

fn review(scene: &Scene<'_>) -> Button {
    scene.button(Command::ToggleStudy, msg!("review"))
}
