//! The size of the board, and how columns are numbered.

use clap::Args;
use connect4_rules::{Game, Notation, Rules};
use connect4_session::BoardSize;

use crate::failure::{CliResult, Failure};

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
    pub fn rules(&self) -> CliResult<Rules> {
        self.laid_over(Rules::CLASSIC.into()).rules().map_err(Failure::bad_input)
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
    pub fn game(&self, moves: &str) -> CliResult<Game> {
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
    pub fn laid_over(&self, size: BoardSize) -> BoardSize {
        BoardSize {
            rows: self.rows.unwrap_or(size.rows),
            columns: self.columns.unwrap_or(size.columns),
            connect: self.connect.unwrap_or(size.connect),
        }
    }
}
