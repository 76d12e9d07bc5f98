//! The players' names and symbols.

use clap::Args;
use connect4_rules::{Notation, Player, Side};
use connect4_session::formats::Record;
use connect4_session::words::{Voice, shown_player};
use connect4_session::{Seat, checked_players};

use crate::error::{CliError, CliResult};

/// Who plays.
#[derive(Args, Clone, Default, PartialEq)]
#[command(next_help_heading = "Players")]
pub struct PlayerOptions {
    /// Player 1's name, up to 32 characters
    #[arg(long, value_name = "NAME")]
    name1: Option<String>,
    /// Player 2's name
    #[arg(long, value_name = "NAME")]
    name2: Option<String>,
    /// Player 1's symbol in the terminal [default: x]
    #[arg(long, value_name = "CHAR")]
    symbol1: Option<String>,
    /// Player 2's symbol in the terminal [default: o]
    #[arg(long, value_name = "CHAR")]
    symbol2: Option<String>,
}

impl PlayerOptions {
    /// Which seats have a name from a flag.
    pub fn named_seats(&self) -> [bool; 2] {
        [self.name1.is_some(), self.name2.is_some()]
    }

    /// The usual players, with the flags laid over them.
    pub fn players(&self) -> CliResult<[Player; 2]> {
        self.laid_over(&Seat::BOTH.map(Seat::default_player))
    }

    /// The names and numbers to speak of `record` in.
    pub fn voice(&self, record: &Record, notation: Notation) -> CliResult<Voice> {
        let by_seat = self.laid_over(&record.participants.each_ref().map(shown_player))?;
        let players = Side::BOTH.map(|side| by_seat[record.seat(side).index()].clone());
        Ok(Voice { first_colour: record.first_colour, ..Voice::new(players, notation) })
    }

    /// The two seats' players, with the flags laid over them.
    pub fn laid_over(&self, [one, two]: &[Player; 2]) -> CliResult<[Player; 2]> {
        let name1 = self.name1.as_deref().unwrap_or(one.name());
        let name2 = self.name2.as_deref().unwrap_or(two.name());
        let symbol1 = self.symbol1.clone().unwrap_or(one.symbol().into());
        let symbol2 = self.symbol2.clone().unwrap_or(two.symbol().into());
        checked_players([name1, name2], [&symbol1, &symbol2]).map_err(CliError::bad_input)
    }
}
