//! The size of the board, and how columns are numbered.

use clap::Args;
use connect4_rules::{Notation, Rules};

use crate::error::{CliError, CliResult};
use crate::size_flags::SizeFlags;

/// The size of the game, and how columns are numbered.
#[derive(Args, Clone, Copy, Default, PartialEq)]
#[command(next_help_heading = "Board")]
pub struct BoardOptions {
    /// The size.
    #[command(flatten)]
    pub size: SizeFlags,
    /// Number the columns from 0, not from 1
    #[arg(long, global = true)]
    zero_based: bool,
}

impl BoardOptions {
    /// How the command line numbers columns.
    pub fn notation(&self) -> Notation {
        if self.zero_based { Notation::ZERO_BASED } else { Notation::ONE_BASED }
    }

    /// The classic game, with the flags laid over it.
    pub fn rules(&self) -> CliResult<Rules> {
        self.size.laid_over(Rules::CLASSIC.into()).rules().map_err(CliError::bad_input)
    }
}
