//! What to make of a position whose text leaves something open.

use clap::{Args, ValueEnum};
use connect4_formats::{Form, ImportHints};
use connect4_rules::{Notation, Rules};

use super::board::BoardOptions;
use super::players::PlayerOptions;
use crate::error::CliResult;

/// What can't be told from a position's text.
#[derive(Args, Clone, Default, PartialEq)]
#[command(next_help_heading = "Reading positions")]
pub struct FormOptions {
    /// Name the form, where it can't be told
    #[arg(long, value_name = "FORM", value_delimiter = ',')]
    from: Vec<NamedForm>,
    /// Who moves in a grid with as many discs of each: a symbol, a colour, 1 or 2
    #[arg(long, value_name = "SIDE", allow_negative_numbers = true)]
    to_move: Option<String>,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum NamedForm {
    /// Lists of moves count the columns from 0
    ZeroBased,
    /// Lists of moves count the columns from 1
    OneBased,
    /// All the lines are the moves of one game
    Moves,
    /// Each line is a position
    Lines,
    /// Grids, even if their rows would read as moves
    Grid,
    /// A table. If its header names no position, that is in the first column
    Table,
}

impl FormOptions {
    /// How to read a file, whose columns `--zero-based` does not change.
    pub fn for_file(
        &self,
        board: &BoardOptions,
        players: &PlayerOptions,
    ) -> CliResult<ImportHints> {
        let mut hints = ImportHints {
            size: board.size.laid_over(Rules::CLASSIC.into()),
            pads: board.size.rows.is_some(),
            players: players.players()?,
            to_move: self.to_move.clone(),
            ..ImportHints::default()
        };
        for named in &self.from {
            match named {
                NamedForm::ZeroBased => hints.notation = Some(Notation::ZERO_BASED),
                NamedForm::OneBased => hints.notation = Some(Notation::ONE_BASED),
                NamedForm::Moves => hints.form = Some(Form::Moves),
                NamedForm::Lines => hints.form = Some(Form::Lines),
                NamedForm::Grid => hints.form = Some(Form::Grid),
                NamedForm::Table => hints.form = Some(Form::Table),
            }
        }
        Ok(hints)
    }

    /// How to read an argument.
    pub fn for_argument(
        &self,
        board: &BoardOptions,
        players: &PlayerOptions,
    ) -> CliResult<ImportHints> {
        let mut hints = self.for_file(board, players)?;
        if board.notation() == Notation::ZERO_BASED {
            hints.notation.get_or_insert(Notation::ZERO_BASED);
        }
        Ok(hints)
    }

    /// How to read stdin.
    pub fn for_stream(
        &self,
        board: &BoardOptions,
        players: &PlayerOptions,
    ) -> CliResult<ImportHints> {
        Ok(ImportHints { is_stream: true, ..self.for_argument(board, players)? })
    }
}
