//! The form of settings. The dialog of names and tally is the same form, with other fields shown.

use connect4_formats::{DiscSet, Seat, Settings, TextSize, Theme};

use super::Surroundings;
use crate::{Command, FieldId, Values};

/// The field for each seat's name.
pub const NAMES: [FieldId; 2] = [FieldId::Name1, FieldId::Name2];
/// The options of [`FieldId::Discs`].
pub const DISC_SETS: [DiscSet; 2] = [DiscSet::BlackRed, DiscSet::RedYellow];
/// The options of [`FieldId::Theme`].
pub const THEMES: [Theme; 3] = [Theme::System, Theme::Light, Theme::Dark];
/// The options of [`FieldId::TextSize`].
pub const TEXT_SIZES: [TextSize; 3] = [TextSize::Normal, TextSize::Large, TextSize::Double];

pub(super) fn values(around: &Surroundings<'_>) -> Values {
    let settings = &around.settings;
    Values::default()
        .with_text(FieldId::Name1, Seat::One.chosen_name(&settings.name1))
        .with_text(FieldId::Name2, Seat::Two.chosen_name(&settings.name2))
        .with_board(settings.board)
        .with_choice(FieldId::Discs, &DISC_SETS, settings.discs)
        .with_choice(FieldId::Theme, &THEMES, settings.theme)
        .with_choice(FieldId::TextSize, &TEXT_SIZES, settings.text_size)
        .with_switch(FieldId::Sound, settings.sound)
        .with_switch(FieldId::ReducedMotion, settings.reduced_motion)
        .with_switch(FieldId::ResetTally, false)
        .with_switch(FieldId::KeepTally, false)
}

/// The settings that `values` stand for, which have yet to be checked.
pub fn draft(values: &Values, around: &Surroundings<'_>) -> Settings {
    Settings {
        name1: Seat::One.name_or_usual(values.text(FieldId::Name1)),
        name2: Seat::Two.name_or_usual(values.text(FieldId::Name2)),
        board: values.board(),
        discs: values.choice(FieldId::Discs, &DISC_SETS),
        theme: values.choice(FieldId::Theme, &THEMES),
        text_size: values.choice(FieldId::TextSize, &TEXT_SIZES),
        sound: values.is_on(FieldId::Sound),
        reduced_motion: values.is_on(FieldId::ReducedMotion),
        ..around.settings.clone()
    }
}

pub(super) fn command(values: &Values, around: &Surroundings<'_>) -> Command {
    let settings = Box::new(draft(values, around));
    if values.is_on(FieldId::ResetTally) {
        Command::ResetTally(settings)
    } else if values.is_on(FieldId::KeepTally) {
        Command::KeepTally(settings)
    } else {
        Command::ChangeSettings(settings)
    }
}
