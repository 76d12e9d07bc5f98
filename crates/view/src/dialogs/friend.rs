//! The form that makes a game by link, and the one that takes its free seat.

use connect4_formats::Seat;
use connect4_online::api::{Clock, First};
use connect4_rules::Side;
use connect4_session::dialogs::{Form, friend};
use connect4_session::{FieldId, Servers};
use connect4_words::{Phrase, msg};

use super::contents::Contents;
use super::settings::usual_name;
use crate::{Action, Entry, EntryKind, EntryUse, Field, Tone};

pub(super) fn fill_new_game(contents: &mut Contents<'_>, form: &Form) {
    let scene = contents.scene;
    let servers = scene.session.surroundings().servers;
    contents.title = msg!("play-friend");
    if *servers == Servers::None {
        contents.paragraph(msg!("about-by-message"));
        contents.confirm_or_close(msg!("start"), msg!("cancel"));
        return;
    }
    // A page has its own server, and a friend's link is opened in the address bar.
    if *servers == Servers::Any {
        contents.fields.push(Field::Entry(Entry {
            kind: EntryKind::Link,
            label: scene.say(msg!("link-from-friend")),
            placeholder: String::new(),
            buttons: vec![contents.action(msg!("open-link"), Action::UseEntry(EntryUse::OpenLink))],
        }));
        contents.heading(msg!("make-own-link"));
        contents.text(FieldId::Server, msg!("server"), msg!("server-example"));
        let lacks_server = form.values.text(FieldId::Server).trim().is_empty();
        contents.remark(lacks_server.then(|| msg!("name-a-server")), Tone::Faint);
    }
    contents.text(FieldId::OwnName, msg!("your-name"), usual_name(Seat::One));
    let starters = friend::STARTERS.map(|first| match first {
        First::Me => msg!("starter-me"),
        First::Friend => msg!("starter-friend"),
        First::Random => msg!("starter-random"),
    });
    contents.choice(FieldId::Starter, msg!("who-starts"), &starters);
    let clocks = friend::CLOCKS.map(|clock| match clock {
        Some(clock) => msg!("clock-minutes", minutes = clock.seconds / 60),
        None => msg!("clock-none"),
    });
    contents.choice(FieldId::Clock, msg!("clock"), &clocks);

    let remark = match form.values.choice(FieldId::Clock, &friend::CLOCKS) {
        _ if form.is_waiting => msg!("asking-server"),
        clock => about_clock(clock),
    };
    contents.remark(Some(remark), Tone::Faint);
    let size = form.values.board();
    let summary =
        msg!("board-size", columns = size.columns, rows = size.rows, connect = size.connect);
    contents.fold(summary, Contents::board);
    contents.confirm_or_close(msg!("make-link"), msg!("cancel"));
}

pub(super) fn fill_invitation(contents: &mut Contents<'_>) {
    let scene = contents.scene;
    let Some(game) = scene.session.modes().online().and_then(|it| it.game.as_ref()) else { return };
    let host = scene.naming.name(game.state.host_side.0);
    let rules = game.record.game.rules();
    contents.title = msg!("status-invited", player = host.clone());
    contents.paragraph(Phrase::sentences(vec![
        msg!(
            "terms-goal",
            connect = rules.connect(),
            columns = rules.columns(),
            rows = rules.rows()
        ),
        match game.state.host_side.0 {
            Side::First => msg!("terms-host-starts", player = host),
            Side::Second => msg!("terms-guest-starts"),
        },
        about_clock(game.state.clock),
    ]));
    contents.text(FieldId::OwnName, msg!("your-name"), usual_name(Seat::Two));
    contents.confirm_or_close(msg!("play"), msg!("just-watch"));
}

fn about_clock(clock: Option<Clock>) -> Phrase {
    let Some(Clock { seconds, increment }) = clock else { return msg!("about-no-clock") };
    let time = match seconds % 60 {
        0 => msg!("time-minutes", count = seconds / 60),
        _ => msg!("time-seconds", count = seconds),
    };
    msg!("about-clock", time = time, increment = increment)
}
