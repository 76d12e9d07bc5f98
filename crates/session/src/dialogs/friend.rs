//! The form that makes a game by link, and the one that takes its free seat.

use connect4_formats::{InvalidSettings, Seat, Settings, checked_name};
use connect4_online::ServerUrl;
use connect4_online::api::{Clock, First, NewGame};

use super::Surroundings;
use crate::{Command, FieldId, LinkCommand, OnlineRefusal, Refusal, Servers, Values};

/// The options of [`FieldId::Starter`].
pub const STARTERS: [First; 3] = [First::Me, First::Friend, First::Random];
/// The options of [`FieldId::Clock`].
pub const CLOCKS: [Option<Clock>; 4] = [
    None,
    Some(Clock { seconds: 60, increment: 1 }),
    Some(Clock { seconds: 180, increment: 2 }),
    Some(Clock { seconds: 600, increment: 5 }),
];

pub(super) fn new_game_values(around: &Surroundings<'_>) -> Values {
    invitation_values(around)
        .with_text(FieldId::Server, &around.settings.server)
        .with_choice(FieldId::Starter, &STARTERS, First::default())
        .with_choice(FieldId::Clock, &CLOCKS, None)
        .with_board(around.rules.into())
}

/// Where there is no server, the form has nothing to choose, and starts a game by message.
pub(super) fn new_game_command(
    values: &Values,
    around: &Surroundings<'_>,
) -> Result<Command, Refusal> {
    if *around.servers == Servers::None {
        return Ok(Command::StartByMessage);
    }
    let name = own_name(values, Seat::One)?;
    let rules = values.board().rules().map_err(InvalidSettings::Board)?;
    let typed_server = values.text(FieldId::Server).trim().to_owned();
    let server = match around.servers {
        Servers::Own(own) => own.clone(),
        _ if typed_server.is_empty() => return Err(OnlineRefusal::NoServer.into()),
        _ => ServerUrl::typed(&typed_server).map_err(|_| OnlineRefusal::BadAddress)?,
    };
    let game = NewGame {
        name,
        first: values.choice(FieldId::Starter, &STARTERS),
        rows: Some(rules.rows()),
        columns: Some(rules.columns()),
        connect: Some(rules.connect()),
        clock: values.choice(FieldId::Clock, &CLOCKS),
    };
    Ok(LinkCommand::Create { server, typed_server, game: Box::new(game) }.into())
}

pub(super) fn invitation_values(around: &Surroundings<'_>) -> Values {
    Values::default().with_text(FieldId::OwnName, around.own_name)
}

pub(super) fn invitation_command(values: &Values) -> Result<Command, Refusal> {
    Ok(LinkCommand::TakeSeat(own_name(values, Seat::Two)?).into())
}

/// The name that the player last used by link or, failing that, any that they gave Player 1.
pub(crate) fn remembered_name(settings: &Settings) -> &str {
    match settings.online_name.as_str() {
        "" => Seat::One.chosen_name(&settings.name1),
        name => name,
    }
}

/// The name that was typed or, if none was, the usual one of `seat`.
fn own_name(values: &Values, seat: Seat) -> Result<String, InvalidSettings> {
    let name = seat.name_or_usual(values.text(FieldId::OwnName));
    checked_name(&name).map_err(InvalidSettings::Name)?;
    Ok(name)
}
