//! The form that makes a game by link, and the one that takes its free seat.

use connect4_coach::fair_start;
use connect4_formats::{InvalidSettings, Seat, Settings, checked_name};
use connect4_online::ServerUrl;
use connect4_online::api::{Clock, First, NewGame};
use connect4_rules::{Game, Rules, Side};

use super::Surroundings;
use crate::refusal::require;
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

/// What a game with a friend starts from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Start {
    /// The empty board.
    Empty,
    /// A short opening that is a draw.
    Fair,
    /// The position that is on the board.
    Position,
}

/// The options of [`FieldId::Start`].
pub fn starts(around: &Surroundings<'_>) -> Vec<Start> {
    [Start::Empty, Start::Fair]
        .into_iter()
        .chain(around.position.map(|_| Start::Position))
        .collect()
}

pub(super) fn new_game_values(around: &Surroundings<'_>) -> Values {
    let start = if around.is_position_new { Start::Position } else { Start::Empty };
    invitation_values(around)
        .with_text(FieldId::Server, &around.settings.server)
        .with_choice(FieldId::Starter, &STARTERS, First::default())
        .with_choice(FieldId::Clock, &CLOCKS, None)
        .with_choice(FieldId::Start, &starts(around), start)
        .with_board(around.rules.into())
}

/// Where there is no server, the form has only the start to choose, and starts a game by message.
pub(super) fn new_game_command(
    values: &Values,
    around: &Surroundings<'_>,
) -> Result<Command, Refusal> {
    let start = starting_position(values, around)?;
    let typed_server = values.text(FieldId::Server).trim().to_owned();
    let server = match around.servers {
        Servers::None => return Ok(Command::StartByMessage(Box::new(start))),
        Servers::Any if !typed_server.is_empty() => {
            Some(ServerUrl::typed(&typed_server).map_err(|_| OnlineRefusal::BadAddress)?)
        }
        Servers::Any | Servers::Own(_) => None,
    };
    // The form says who makes the next move, and the API says who has the first side.
    let first = match (values.choice(FieldId::Starter, &STARTERS), start.to_move()) {
        (First::Me, Some(Side::Second)) => First::Friend,
        (First::Friend, Some(Side::Second)) => First::Me,
        (first, _) => first,
    };
    let rules = start.rules();
    let game = NewGame {
        name: own_name(values, Seat::One)?,
        first,
        rows: Some(rules.rows()),
        columns: Some(rules.columns()),
        connect: Some(rules.connect()),
        clock: values.choice(FieldId::Clock, &CLOCKS),
        moves: start.moves().iter().map(|column| column + 1).collect(),
    };
    Ok(LinkCommand::Create { server, typed_server, game: Box::new(game) }.into())
}

fn starting_position(values: &Values, around: &Surroundings<'_>) -> Result<Game, Refusal> {
    let start = values.choice(FieldId::Start, &starts(around));
    if let (Start::Position, Some(position)) = (start, around.position) {
        return Ok(position.clone());
    }
    let rules = values.board().rules().map_err(InvalidSettings::Board)?;
    if start != Start::Fair {
        return Ok(Game::new(rules));
    }
    require(rules == Rules::CLASSIC, OnlineRefusal::NoFairStart.into())?;
    Ok(fair_start(around.fair_start_seed))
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
