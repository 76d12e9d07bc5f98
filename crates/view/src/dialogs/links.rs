//! Links to pass on: to the position on the board, to a game by link, and to one of its seats.

use connect4_formats::{game_as_text, link_query, message_query};
use connect4_online::{ServerUrl, TournamentId};
use connect4_rules::Notation;
use connect4_session::dialogs::Form;
use connect4_session::{CAN_HAVE_SERVERS, Command, DialogKind, FileCommand};
use connect4_words::{Phrase, msg};

use super::contents::Contents;
use crate::{Action, ActionButton, Field, Tone};

pub(super) fn fill_share(contents: &mut Contents<'_>) {
    let scene = contents.scene;
    let Some(addresses) = &scene.presentation.addresses else { return };
    let modes = scene.session.modes();
    let is_over = scene.game.is_over();
    let first_colour = scene.naming.first_colour;
    let round = modes.desk.round();
    if let Some(by_message) = round.record.by_message
        && modes.top().is_none()
        && round.has_move_to_send()
    {
        contents.title = msg!("send-move");
        contents.paragraph(if is_over {
            msg!("about-sending-end")
        } else {
            msg!("about-sending-move")
        });
        let url =
            addresses.for_links.clone() + &message_query(scene.game, first_colour, by_message.id);
        add_link(contents, url, None, None);
        return;
    }
    contents.title = msg!("share");
    contents.paragraph(if is_over { msg!("share-finished") } else { msg!("share-unfinished") });
    let moves = game_as_text(scene.game, Notation::ONE_BASED);
    let copy_moves =
        contents.action(msg!("copy-moves"), Action::Copy(moves, FileCommand::CopyMoves.into()));
    let url = addresses.for_links.clone() + &link_query(scene.game, first_colour);
    add_link(contents, url, None, Some(copy_moves));
}

pub(super) fn fill_game_link(contents: &mut Contents<'_>) {
    let scene = contents.scene;
    let Some(online) = scene.session.modes().online() else { return };
    if online.game.as_ref().is_some_and(|game| game.has_free_seat()) {
        contents.title = msg!("invite-title");
        contents.paragraph(msg!("about-invitation"));
    } else {
        contents.title = msg!("game-link-title");
        contents.paragraph(msg!("about-watching"));
    }
    let server = &online.link.server;
    let is_hosted_here = scene.session.listening_at() == Some(server);
    let advice = if is_hosted_here { msg!("on-no-network") } else { msg!("only-this-machine") };
    contents.remark(server.is_loopback().then_some(advice), Tone::Warning);
    add_link(contents, online.link.to_string(), Some(msg!("qr-code")), None);
    contents.remark(is_hosted_here.then(|| msg!("listening")), Tone::Faint);

    // A browser keeps its seats for one origin.
    let own = scene.presentation.addresses.as_ref().and_then(|it| it.own.parse::<ServerUrl>().ok());
    let is_elsewhere = own.is_some_and(|own| own.origin() != server.origin());
    contents.remark(is_elsewhere.then(|| msg!("other-address")), Tone::Faint);

    let opponent = online.own_side().map_or("".into(), |side| scene.naming.name(!side));
    let seat_changes: [(Command, Phrase, char); 3] = [
        (DialogKind::MoveSeat.into(), msg!("move-seat"), 'm'),
        (DialogKind::HandOverSeat.into(), msg!("hand-over-seat", player = opponent.clone()), 'h'),
        (DialogKind::Unseat.into(), msg!("free-seat", player = opponent), 'f'),
    ];
    let possible = seat_changes.into_iter().filter(|(command, ..)| scene.allows(command.clone()));
    let buttons =
        possible.map(|(command, label, key)| contents.sending(label, command).with_key(key));
    contents.actions(buttons.collect());
}

/// The private link that moves the player's own seat, or hands the opponent's over.
pub(super) fn fill_pass(contents: &mut Contents<'_>, form: &Form) {
    let scene = contents.scene;
    let Some(online) = scene.session.modes().online() else { return };
    let Some(own_side) = online.own_side() else { return };
    if form.kind == DialogKind::MoveSeat {
        contents.title = msg!("move-seat");
        contents.paragraph(msg!("about-moving-seat"));
    } else {
        let player = scene.naming.name(!own_side);
        contents.title = msg!("hand-over-seat", player = player.clone());
        contents.paragraph(msg!("about-handing-over", player = player));
    }
    match &form.pass {
        Some(pass) => {
            let url = online.link.to_string() + &pass.fragment();
            add_link(contents, url, Some(msg!("qr-code")), None);
        }
        None => contents.remark(form.problem.is_none().then(|| msg!("asking-server")), Tone::Faint),
    }
}

/// The way to host a tournament, and then the link that sets one up.
pub(super) fn fill_tournament(contents: &mut Contents<'_>) {
    if !CAN_HAVE_SERVERS {
        return;
    }
    contents.title = msg!("tournament");
    match contents.scene.session.listening_at() {
        Some(server) => {
            contents.paragraph(msg!("hosting-tournament"));
            contents.remark(server.is_loopback().then(|| msg!("on-no-network")), Tone::Warning);
            add_link(contents, format!("{server}{}", TournamentId::SET_UP_QUERY), None, None);
        }
        None => contents.paragraph(msg!("about-hosting-tournament")),
    }
    contents.confirm_or_close(msg!("open-browser"), msg!("close"));
}

/// The link and, where there is a pointer, the buttons that pass it on, with any `extra` one.
fn add_link(
    contents: &mut Contents<'_>,
    url: String,
    qr_label: Option<Phrase>,
    extra: Option<ActionButton>,
) {
    let scene = contents.scene;
    let mut buttons = Vec::new();
    if scene.capabilities.may_be_phone {
        buttons.push(contents.action(msg!("share-link"), Action::Share(url.clone())));
    }
    if scene.capabilities.has_pointer {
        buttons.push(
            contents
                .action(msg!("copy-link"), Action::Copy(url.clone(), FileCommand::CopyLink.into())),
        );
    }
    buttons.extend(extra);
    let qr_label = qr_label.map(|label| scene.say(label));
    contents.fields.push(Field::Link { label: scene.say(msg!("link")), url, buttons, qr_label });
}
