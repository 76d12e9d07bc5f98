//! The players' names and symbols.

use clap::Args;
use connect4_formats::{Record, Seat, checked_players};
use connect4_rules::{Notation, Player};
use connect4_words::{Naming, Phrase};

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

    /// How sentences name the players and the columns of `record`.
    pub fn naming(&self, record: &Record, notation: Notation) -> CliResult<Naming> {
        let mut record = record.clone();
        self.rename(&mut record)?;
        Ok(Naming::of_record(&record, self.named_seats(), notation))
    }

    /// Gives the players in `record` the names and symbols that the flags give.
    pub fn rename(&self, record: &mut Record) -> CliResult {
        let players = self.laid_over(&record.participants.clone().map(|it| it.player))?;
        for (participant, player) in record.participants.iter_mut().zip(players) {
            participant.player = player;
        }
        Ok(())
    }

    /// The two seats' players, with the flags laid over them.
    pub fn laid_over(&self, [one, two]: &[Player; 2]) -> CliResult<[Player; 2]> {
        let name1 = self.name1.as_deref().unwrap_or(one.name());
        let name2 = self.name2.as_deref().unwrap_or(two.name());
        let symbol1 = self.symbol1.clone().unwrap_or(one.symbol().into());
        let symbol2 = self.symbol2.clone().unwrap_or(two.symbol().into());
        checked_players([name1, name2], [&symbol1, &symbol2])
            .map_err(|error| CliError::bad_input(Phrase::from(&error)))
    }
}
