//! Options that several commands share, and what they amount to.

use clap::Args;
use connect4_rules::{Game, Notation, Player, Rules};
use connect4_session::{BoardSize, Seat, Sitter, checked_players};

use crate::failure::{Failure, Outcome};

/// The size of the game, and how columns are numbered.
#[derive(Args, Clone, Copy)]
#[command(next_help_heading = "Board")]
pub struct BoardOptions {
    /// The board's height, 1 to 64 [default: 6]
    #[arg(long, global = true, value_name = "R", value_parser = size, allow_negative_numbers = true)]
    rows: Option<usize>,
    /// The board's width, 1 to 64 [default: 7]
    #[arg(long, global = true, value_name = "C", value_parser = size, allow_negative_numbers = true)]
    columns: Option<usize>,
    /// How many discs in a line win [default: 4]
    #[arg(long, global = true, value_name = "Z", value_parser = size, allow_negative_numbers = true)]
    connect: Option<usize>,
    /// Number the columns from 0, not from 1
    #[arg(long, global = true)]
    zero_based: bool,
}

fn size(text: &str) -> Result<usize, String> {
    text.trim().parse().map_err(|_| format!("give a whole number from 1 to {}", Rules::MAX_SIDE))
}

impl BoardOptions {
    /// How the command line numbers columns.
    pub fn notation(&self) -> Notation {
        if self.zero_based { Notation::ZERO_BASED } else { Notation::ONE_BASED }
    }

    /// The classic game, with the flags laid over it.
    pub fn rules(&self) -> Outcome<Rules> {
        self.over(Rules::default().into()).rules().map_err(Failure::bad_input)
    }

    /// The same options, for a board of this size.
    pub fn sized(&self, rules: Rules) -> Self {
        Self {
            rows: Some(rules.rows()),
            columns: Some(rules.columns()),
            connect: Some(rules.connect()),
            ..*self
        }
    }

    /// The game that `moves` spell.
    pub fn game(&self, moves: &str) -> Outcome<Game> {
        Ok(self.notation().parse(self.rules()?, moves)?)
    }

    /// The advice for moves that were given as several arguments.
    pub fn needs_quotes(arguments: &[String]) -> Failure {
        Failure::bad_input(format_args!(
            "a position is one argument, so spaces need quotes: \"{}\"",
            arguments.join(" ")
        ))
    }

    /// `size`, with the flags laid over it.
    pub fn over(&self, size: BoardSize) -> BoardSize {
        BoardSize {
            rows: self.rows.unwrap_or(size.rows),
            columns: self.columns.unwrap_or(size.columns),
            connect: self.connect.unwrap_or(size.connect),
        }
    }
}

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
    pub fn named(&self) -> [bool; 2] {
        [self.name1.is_some(), self.name2.is_some()]
    }

    /// The usual players, with the flags laid over them.
    pub fn players(&self) -> Outcome<[Player; 2]> {
        self.over(Seat::BOTH.map(|seat| Sitter::usual(seat).player))
    }

    /// `players`, by seat, with the flags laid over them.
    pub fn over(&self, players: [Player; 2]) -> Outcome<[Player; 2]> {
        let (names, symbols) = ([&self.name1, &self.name2], [&self.symbol1, &self.symbol2]);
        let names = [0, 1].map(|seat| names[seat].as_deref().unwrap_or(players[seat].name()));
        let symbols =
            [0, 1].map(|seat| symbols[seat].clone().unwrap_or(players[seat].symbol().into()));
        checked_players(names, symbols.each_ref().map(String::as_str)).map_err(Failure::bad_input)
    }
}
