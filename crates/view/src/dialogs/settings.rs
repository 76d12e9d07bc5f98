//! The form of settings, and the one that chooses who plays.

use connect4_formats::{BoardSize, DiscSet, Record, Seat, Theme};
use connect4_rules::Rules;
use connect4_session::dialogs::{players, settings};
use connect4_session::{DialogCommand, FieldId, Value};
use connect4_words::{Phrase, level_name, msg, player_name};

use super::contents::Contents;
use crate::Tone;

pub(super) fn fill_settings(contents: &mut Contents<'_>) {
    let scene = contents.scene;
    contents.title = msg!("settings");
    for (seat, id) in Seat::BOTH.into_iter().zip(settings::NAMES) {
        contents.text(id, msg!("name-of-seat", seat = usual_name(seat)), usual_name(seat));
    }

    contents.board();
    let board = contents.values.board();
    let classic = BoardSize::from(Rules::CLASSIC);
    let to_classic = DialogCommand::Edit(vec![
        (FieldId::Columns, Value::Number(classic.columns)),
        (FieldId::Rows, Value::Number(classic.rows)),
        (FieldId::Connect, Value::Number(classic.connect)),
    ]);
    let way_back = (board != classic).then(|| contents.sending(msg!("classic-board"), to_classic));
    contents.actions(Vec::from_iter(way_back));
    let is_new_board = board != scene.session.modes().desk.sitting().rules.into();
    let starts_game = is_new_board && scene.allows(DialogCommand::Confirm);
    contents.remark(starts_game.then(|| msg!("another-board")), Tone::Faint);

    let disc_sets = settings::DISC_SETS.map(|discs| match discs {
        DiscSet::BlackRed => msg!("discs-black-red"),
        DiscSet::RedYellow => msg!("discs-red-yellow"),
    });
    let themes = settings::THEMES.map(|theme| match theme {
        Theme::System => msg!("theme-system"),
        Theme::Light => msg!("theme-light"),
        Theme::Dark => msg!("theme-dark"),
    });
    contents.choice(FieldId::Discs, msg!("discs"), &disc_sets);
    contents.choice(FieldId::Theme, msg!("theme"), &themes);
    contents.switch(FieldId::Sound, msg!("sound"));
    contents.switch(FieldId::ReducedMotion, msg!("reduced-motion"));
    contents.confirm_or_close(msg!("save"), msg!("cancel"));
}

pub(super) fn fill_players(contents: &mut Contents<'_>) {
    let scene = contents.scene;
    contents.title = msg!("players-title");
    // New opponents take over a game that is under way. Otherwise they get a new one, which the
    // first seat starts.
    let round = scene.session.modes().desk.round();
    let new_game = Record::default();
    let record = if round.is_under_way() { &round.record } else { &new_game };
    for (seat, id) in Seat::BOTH.into_iter().zip(players::FIELDS) {
        let colour = scene.naming.colour_name(record.colour_of(seat));
        let label = if seat == record.starter {
            msg!("seat-that-starts", seat = usual_name(seat), colour = colour)
        } else {
            msg!("seat", seat = usual_name(seat), colour = colour)
        };
        let options = players::options(seat, &scene.session.surroundings());
        let options = Vec::from_iter(options.into_iter().map(level_name));
        contents.choice(id, label, &options).is_suggested = seat == Seat::Two;
    }
    contents.confirm_or_close(msg!("play"), msg!("cancel"));
}

/// "Player 1"
pub(super) fn usual_name(seat: Seat) -> Phrase {
    player_name(seat.default_player().name())
}
