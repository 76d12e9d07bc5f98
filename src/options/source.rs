//! Where a command's positions come from: arguments, files, or stdin.

use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};

use clap::Args;
use connect4_rules::{Game, Rules};

use super::board::BoardOptions;
use super::form::FormOptions;
use super::players::PlayerOptions;
use crate::error::{CliError, CliResult};
use crate::output;
use crate::positions::Positions;

/// The positions that a command works on.
#[derive(Args)]
pub struct Source {
    /// A position in any form, as one argument, such as 4453. Without any, stdin is read
    #[arg(allow_negative_numbers = true)]
    moves: Vec<String>,
    /// Take the positions from files in any form, or from folders of them; - is stdin
    #[arg(long, value_name = "PATH", num_args = 1.., conflicts_with = "moves")]
    load: Vec<PathBuf>,
    #[command(flatten)]
    form: FormOptions,
}

impl Source {
    /// The positions to answer, each argument being one.
    pub fn positions(&self, board: &BoardOptions) -> CliResult<Positions> {
        let players = &PlayerOptions::default();
        let empty_board = Game::new(board.rules().unwrap_or_default());
        let is_one_column = |text: &String| board.notation().parse_move(&empty_board, text).is_ok();
        if self.moves.len() > 1 && self.moves.iter().all(is_one_column) {
            return Err(self.needs_quotes());
        }
        if let Some(positions) = self.named_positions(board, players)? {
            return Ok(positions);
        }
        board.rules()?;
        let mut hints = self.form.for_stream(board, players)?;
        if io::stdin().is_terminal() {
            // A 0 that someone types is a slip, and no reason to stop reading.
            hints.notation.get_or_insert(board.notation());
            output::warn(
                "Type one position a line, such as 4453, or - for the empty board. Ctrl-D ends.",
            );
        }
        Ok(Positions::of_lines(Path::new("-"), &hints, board.size))
    }

    /// The board that the engine is set up for: that of the first of these `positions`, or
    /// else the flags'. It does not wait for stdin.
    pub fn rules(&self, positions: &mut Positions, board: &BoardOptions) -> CliResult<Rules> {
        let is_named = !self.load.is_empty() || !self.moves.is_empty();
        match is_named.then(|| positions.first_rules()).flatten() {
            Some(rules) => Ok(rules),
            None => board.rules(),
        }
    }

    /// The games to print or to review. With none, that is the empty board.
    pub fn games(&self, board: &BoardOptions, players: &PlayerOptions) -> CliResult<Positions> {
        if self.moves.len() > 1 {
            return Err(self.needs_quotes());
        }
        if let Some(positions) = self.named_positions(board, players)? {
            return Ok(positions);
        }
        let hints = self.form.for_stream(board, players)?;
        if !io::stdin().is_terminal() {
            let mut positions = Positions::of_lines(Path::new("-"), &hints, board.size);
            if !positions.is_empty() {
                return Ok(positions);
            }
        }
        Ok(Positions::of_arguments(&[String::new()], &hints, board.size))
    }

    /// How many games the files hold, unless one of them is a stream, which can't be read twice.
    pub fn count(&self, board: &BoardOptions, players: &PlayerOptions) -> Option<usize> {
        let is_stored = |path: &PathBuf| path != "-" && (path.is_file() || path.is_dir());
        let positions = self.named_positions(board, players).ok()??;
        self.load.iter().all(is_stored).then(|| positions.count_good())
    }

    /// Those in the arguments or in the files, if either was given.
    fn named_positions(
        &self,
        board: &BoardOptions,
        players: &PlayerOptions,
    ) -> CliResult<Option<Positions>> {
        if !self.load.is_empty() {
            let hints = self.form.for_file(board, players)?;
            return Ok(Some(Positions::of_paths(&self.load, &hints, board.size)));
        }
        if self.moves.is_empty() {
            return Ok(None);
        }
        let hints = self.form.for_argument(board, players)?;
        Ok(Some(Positions::of_arguments(&self.moves, &hints, board.size)))
    }

    fn needs_quotes(&self) -> CliError {
        CliError::bad_input(format_args!(
            "a position is one argument, so spaces need quotes: \"{}\"",
            self.moves.join(" ")
        ))
    }
}
