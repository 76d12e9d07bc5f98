//! A game from the command line: its moves, or a file.

use std::path::{Path, PathBuf};

use clap::Args;
use connect4_desktop::read_game_file;
use connect4_rules::{Game, Rules, Side};
use connect4_session::Problem;
use connect4_session::formats::{ImportHints, Imported};
use connect4_session::words::{Voice, shown_player};

use super::board::BoardOptions;
use super::players::PlayerOptions;
use crate::failure::{CliResult, Failure};

/// The one game that a command works on.
#[derive(Args)]
pub struct GameSource {
    /// The game so far, as one argument, such as 4453
    #[arg(allow_negative_numbers = true)]
    moves: Vec<String>,
    /// Take it from a file: a saved game, moves, a FEN or a grid
    #[arg(long, value_name = "FILE", conflicts_with = "moves")]
    load: Option<PathBuf>,
}

impl GameSource {
    /// The game, and the names and numbers to speak of it in.
    pub fn read(&self, board: &BoardOptions, options: &PlayerOptions) -> CliResult<(Game, Voice)> {
        let imported = match &self.load {
            Some(path) => load(path, board, options)?,
            None if self.moves.len() > 1 => return Err(BoardOptions::needs_quotes(&self.moves)),
            None => Imported::Bare(board.game(&self.moves.concat())?),
        };
        let players = match &imported {
            Imported::Bare(_) => options.players()?,
            Imported::Saved(record) => {
                let by_seat =
                    options.laid_over(&record.participants.each_ref().map(shown_player))?;
                Side::BOTH.map(|side| by_seat[record.seat(side).index()].clone())
            }
        };
        Ok((imported.game().clone(), Voice { players, notation: board.notation() }))
    }
}

/// The game in a file, whose size must be the one that any flags give.
pub fn load(path: &Path, board: &BoardOptions, options: &PlayerOptions) -> CliResult<Imported> {
    let symbols = options.players()?.map(|player| player.symbol());
    let hints = ImportHints { size: board.laid_over(Rules::CLASSIC.into()), symbols };
    let imported = read_game_file(path, hints)
        .map_err(|error| Failure::bad_input(Problem::Load(path.to_owned(), error)))?;
    let rules = imported.game().rules();
    if board.laid_over(rules.into()) != rules.into() {
        let name = path.display();
        return Err(Failure::bad_input(format_args!(
            "{name} is {rules}, and the flags give another size; leave them out"
        )));
    }
    Ok(imported)
}
