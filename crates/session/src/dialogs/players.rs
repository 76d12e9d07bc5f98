//! The form that chooses who plays in each seat, and who starts.

use connect4_formats::{Controller, Seat};

use super::Surroundings;
use crate::{Command, FieldId, Values};

/// The field for each seat.
pub const FIELDS: [FieldId; 2] = [FieldId::Player1, FieldId::Player2];

/// Who may play in `seat`: a person, the computer at each level, and the seat's bot if it has one.
pub fn options(seat: Seat, around: &Surroundings<'_>) -> Vec<Controller> {
    let bot = around.bots[seat.index()].then_some(Controller::Bot(seat));
    Controller::all().chain(bot).collect()
}

pub(super) fn values(around: &Surroundings<'_>) -> Values {
    Values::default()
        .with_choice(FieldId::Player1, &options(Seat::One, around), around.settings.player1)
        .with_choice(FieldId::Player2, &options(Seat::Two, around), around.settings.player2)
        .with_choice(FieldId::Starter, &Seat::BOTH, around.settings.starts)
}

pub(super) fn command(values: &Values, around: &Surroundings<'_>) -> Command {
    let chosen = |seat: Seat| values.choice(FIELDS[seat.index()], &options(seat, around));
    Command::ChoosePlayers(Seat::BOTH.map(chosen), values.choice(FieldId::Starter, &Seat::BOTH))
}
