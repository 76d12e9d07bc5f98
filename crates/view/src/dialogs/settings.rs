//! The form of settings, and those of the players' names and of who plays.

use connect4_formats::{BoardSize, Controller, DiscSet, Seat, TextSize, Theme};
use connect4_rules::Rules;
use connect4_session::dialogs::{players, settings};
use connect4_session::{DialogCommand, FieldId, Value};
use connect4_words::terms::{board_summary, clock_option};
use connect4_words::{Phrase, level_name, msg, player_name};

use super::contents::Contents;
use crate::Tone;

pub(super) fn fill_settings(contents: &mut Contents<'_>) {
    contents.title = msg!("settings");
    add_names(contents);
    let disc_sets = settings::DISC_SETS.map(|discs| match discs {
        DiscSet::BlackRed => msg!("discs-black-red"),
        DiscSet::RedYellow => msg!("discs-red-yellow"),
    });
    let themes = settings::THEMES.map(|theme| match theme {
        Theme::System => msg!("theme-system"),
        Theme::Light => msg!("theme-light"),
        Theme::Dark => msg!("theme-dark"),
    });
    let text_sizes = settings::TEXT_SIZES.map(|size| match size {
        TextSize::Normal => msg!("text-normal"),
        TextSize::Large => msg!("text-large"),
        TextSize::Double => msg!("text-double"),
    });
    contents.choice(FieldId::Discs, msg!("discs"), &disc_sets);
    contents.choice(FieldId::Theme, msg!("theme"), &themes);
    contents.choice(FieldId::TextSize, msg!("text-size"), &text_sizes);
    contents.switch(FieldId::Sound, msg!("sound"));
    contents.switch(FieldId::ReducedMotion, msg!("reduced-motion"));
    contents.fold(board_summary(contents.values.board()), add_board);
    contents.confirm_or_close(msg!("save"), msg!("cancel"));
}

fn add_board(contents: &mut Contents<'_>) {
    let scene = contents.scene;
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
}

pub(super) fn fill_names(contents: &mut Contents<'_>) {
    contents.title = msg!("names-and-tally");
    add_names(contents);
    if contents.scene.session.modes().desk.tally() != [0; 2] {
        contents.switch(FieldId::KeepTally, msg!("keep-tally"));
    }
    contents.switch(FieldId::ResetTally, msg!("reset-tally"));
    contents.confirm_or_close(msg!("save"), msg!("cancel"));
}

fn add_names(contents: &mut Contents<'_>) {
    for (seat, id) in Seat::BOTH.into_iter().zip(settings::NAMES) {
        contents.text(id, msg!("name-of-seat", seat = usual_name(seat)), usual_name(seat));
    }
}

/// Most people want only an opponent, and who starts. The rest is one step further in.
pub(super) fn fill_players(contents: &mut Contents<'_>) {
    let around = contents.scene.session.surroundings();
    let options = Seat::BOTH.map(|seat| players::options(seat, &around));
    let chosen = Seat::BOTH
        .map(|it| contents.values.choice(players::FIELDS[it.index()], &options[it.index()]));
    // The level plays on in the game that is shown, and then on the board of the settings.
    let shown = contents.scene.game.rules();
    let rules = if shown == Rules::CLASSIC { around.rules } else { shown };
    let name_of = |controller| level_name(controller, rules);
    let [first_options, second_options] =
        options.map(|it| Vec::from_iter(it.into_iter().map(name_of)));
    let starters = Seat::BOTH.map(|seat| match chosen.map(Controller::is_person) {
        are_people if are_people[seat.index()] => {
            player_name(around.settings.names()[seat.index()])
        }
        [false, false] => usual_name(seat),
        _ => msg!("the-computer"),
    });

    contents.title = msg!("players-title");
    contents.choice(FieldId::Player2, msg!("opponent"), &second_options).is_suggested = true;
    contents.choice(FieldId::Starter, msg!("who-starts"), &starters);
    contents.fold(msg!("clock-and-fair-start"), |contents| {
        let clocks = Vec::from_iter(players::clocks(&around).into_iter().map(clock_option));
        contents.choice(FieldId::Clock, msg!("clock-for-two"), &clocks);
        contents.switch(FieldId::FairStart, msg!("fair-start"));
        contents.remark(Some(msg!("about-fair-start")), Tone::Faint);
    });
    let first_seat = usual_name(Seat::One);
    let summary = msg!("seat-is-played-by", seat = first_seat.clone(), who = name_of(chosen[0]));
    contents.fold(summary, |contents| {
        contents.choice(FieldId::Player1, first_seat, &first_options);
    });
    contents.confirm_or_close(msg!("play"), msg!("cancel"));
}

/// "Player 1"
pub(super) fn usual_name(seat: Seat) -> Phrase {
    player_name(seat.default_player().name())
}
