//! The form that chooses who plays in each seat, who starts, and the clock and the start.

use connect4_formats::{Controller, Seat, Settings};
use connect4_online::api::Clock;

use super::Surroundings;
use super::friend::CLOCKS;
use crate::{Command, FieldId, Values};

/// The field for each seat.
pub const FIELDS: [FieldId; 2] = [FieldId::Player1, FieldId::Player2];

/// Who may play in `seat`: a person, the computer at each level, and the seat's bot if it has one.
pub fn options(seat: Seat, around: &Surroundings<'_>) -> Vec<Controller> {
    let bot = around.bots[seat.index()].then_some(Controller::Bot(seat));
    Controller::all().chain(bot).collect()
}

/// The usual clocks, and any other that a file has given the sitting.
pub fn clocks(around: &Surroundings<'_>) -> Vec<Option<Clock>> {
    let other = Some(around.settings.clock).filter(|clock| !CLOCKS.contains(clock));
    CLOCKS.into_iter().chain(other).collect()
}

pub(super) fn values(around: &Surroundings<'_>) -> Values {
    Values::default()
        .with_choice(FieldId::Player1, &options(Seat::One, around), around.settings.player1)
        .with_choice(FieldId::Player2, &options(Seat::Two, around), around.settings.player2)
        .with_choice(FieldId::Starter, &Seat::BOTH, around.settings.starts)
        .with_choice(FieldId::Clock, &clocks(around), around.settings.clock)
        .with_switch(FieldId::FairStart, around.settings.fair_start)
}

pub(super) fn command(values: &Values, around: &Surroundings<'_>) -> Command {
    let chosen = |seat: Seat| values.choice(FIELDS[seat.index()], &options(seat, around));
    Command::ChoosePlayers(Box::new(Settings {
        player1: chosen(Seat::One),
        player2: chosen(Seat::Two),
        starts: values.choice(FieldId::Starter, &Seat::BOTH),
        clock: values.choice(FieldId::Clock, &clocks(around)),
        fair_start: values.is_on(FieldId::FairStart),
        ..around.settings.clone()
    }))
}
