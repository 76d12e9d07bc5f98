//! The form that makes a game by link, and the one that takes its free seat.

use connect4_formats::Seat;
use connect4_online::api::First;
use connect4_rules::Side;
use connect4_session::dialogs::Form;
use connect4_session::dialogs::friend::{self, Start};
use connect4_session::{CAN_HAVE_SERVERS, FieldId, Servers};
use connect4_words::terms::{about_clock, about_goal, board_summary, clock_option};
use connect4_words::{Phrase, msg};

use super::contents::Contents;
use super::settings::usual_name;
use crate::{Action, Entry, EntryKind, EntryUse, Field, Tone};

pub(super) fn fill_new_game(contents: &mut Contents<'_>, form: &Form) {
    let scene = contents.scene;
    let servers = scene.session.surroundings().servers;
    contents.title = msg!("play-friend");
    if !CAN_HAVE_SERVERS || *servers == Servers::None {
        contents.paragraph(msg!("about-by-message"));
        add_start(contents);
        contents.confirm_or_close(msg!("start"), msg!("cancel"));
        return;
    }
    // On a page a friend's link is opened in the address bar, and in a terminal it is just pasted.
    if *servers == Servers::Any && scene.capabilities.has_pointer {
        contents.fields.push(Field::Entry(Entry {
            kind: EntryKind::Link,
            label: scene.say(msg!("link-from-friend")),
            placeholder: String::new(),
            buttons: vec![contents.action(msg!("open-link"), Action::UseEntry(EntryUse::OpenLink))],
        }));
        contents.heading(msg!("make-own-link"));
    } else if *servers == Servers::Any {
        contents.paragraph(msg!("paste-friends-link"));
    }
    contents.text(FieldId::OwnName, msg!("your-name"), usual_name(Seat::One));
    let starters = friend::STARTERS.map(|first| match first {
        First::Me => msg!("starter-me"),
        First::Friend => msg!("starter-friend"),
        First::Random => msg!("starter-random"),
    });
    contents.choice(FieldId::Starter, msg!("who-starts"), &starters);
    contents.choice(FieldId::Clock, msg!("clock"), &friend::CLOCKS.map(clock_option));
    add_start(contents);
    contents.fold(board_summary(form.values.board()), Contents::board);

    let typed_server = form.values.text(FieldId::Server).trim();
    let will_host = *servers == Servers::Any && typed_server.is_empty();
    if *servers == Servers::Any {
        let server = if will_host { msg!("this-computer") } else { typed_server.into() };
        contents.fold(msg!("hosted-by", server = server), |contents| {
            contents.text(FieldId::Server, msg!("server"), msg!("server-example"));
        });
    }
    let remark = if form.is_waiting {
        Some(msg!("asking-server"))
    } else {
        will_host.then(|| msg!("will-listen"))
    };
    contents.remark(remark, Tone::Faint);
    contents.confirm_or_close(msg!("make-link"), msg!("cancel"));
}

fn add_start(contents: &mut Contents<'_>) {
    let around = contents.scene.session.surroundings();
    let (starts, is_by_link) = (friend::starts(&around), *around.servers != Servers::None);
    let option = |start| match start {
        Start::Empty => msg!("start-empty"),
        Start::Fair => msg!("fair-start"),
        Start::Position if is_by_link => msg!("start-position"),
        Start::Position => msg!("start-position-by-message"),
    };
    contents.choice(
        FieldId::Start,
        msg!("start-from"),
        &Vec::from_iter(starts.into_iter().map(option)),
    );
}

pub(super) fn fill_invitation(contents: &mut Contents<'_>) {
    let scene = contents.scene;
    let Some(online) = scene.session.modes().online() else { return };
    let Some(game) = &online.game else { return };
    if online.pass.is_some() {
        contents.title = msg!("take-over-title");
        contents.paragraph(msg!("about-taking-over"));
        return contents.confirm_or_close(msg!("play-here"), msg!("just-watch"));
    }
    let host = scene.naming.name(game.state.host_side.0);
    contents.title = msg!("status-invited", player = host.clone());
    contents.paragraph(Phrase::sentences(vec![
        about_goal(game.record.game.rules()),
        if game.state.host_side.0 == Side::after(game.state.opening) {
            msg!("terms-host-starts", player = host)
        } else {
            msg!("terms-guest-starts")
        },
        about_clock(game.state.clock),
    ]));
    let opening = game.state.opening;
    contents.remark((opening > 0).then(|| msg!("terms-opening", count = opening)), Tone::Plain);
    contents.text(FieldId::OwnName, msg!("your-name"), usual_name(Seat::Two));
    contents.confirm_or_close(msg!("play"), msg!("just-watch"));
}
