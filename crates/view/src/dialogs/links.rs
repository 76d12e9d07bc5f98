//! Links to pass on: to the position on the board, and to a game by link.

use connect4_formats::{game_as_text, link_query, message_query};
use connect4_online::ServerUrl;
use connect4_rules::Notation;
use connect4_session::FileCommand;
use connect4_words::{Phrase, msg};

use super::contents::Contents;
use crate::{Action, ActionButton, Field, Tone};

pub(super) fn fill_share(contents: &mut Contents<'_>) {
    let scene = contents.scene;
    let Some(addresses) = &scene.presentation.addresses else { return };
    let modes = scene.session.modes();
    let is_over = scene.game.is_over();
    let first_colour = scene.naming.first_colour;
    if modes.top().is_none() && modes.desk.round().has_move_to_send() {
        contents.title = msg!("send-move");
        contents.paragraph(if is_over {
            msg!("about-sending-end")
        } else {
            msg!("about-sending-move")
        });
        let url = addresses.for_links.clone() + &message_query(scene.game, first_colour);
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
    contents.remark(server.is_loopback().then(|| msg!("only-this-machine")), Tone::Warning);
    add_link(contents, online.link.to_string(), Some(msg!("qr-code")), None);

    // A browser keeps its seats for one origin.
    let own = scene.presentation.addresses.as_ref().and_then(|it| it.own.parse::<ServerUrl>().ok());
    let is_elsewhere = own.is_some_and(|own| own.origin() != server.origin());
    contents.remark(is_elsewhere.then(|| msg!("other-address")), Tone::Faint);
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
