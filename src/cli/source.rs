//! A game from the command line: its moves, or a file.

use std::path::{Path, PathBuf};

use clap::Args;
use connect4_rules::{Game, Player};
use connect4_session::{BoardSize, Imported, read_game_file};

use super::{BoardOptions, PlayerOptions};
use crate::failure::{Failure, Outcome};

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
    /// The game, and its players in the order in which they move.
    pub fn read(
        &self,
        board: &BoardOptions,
        options: &PlayerOptions,
    ) -> Outcome<(Game, [Player; 2])> {
        match self.load.as_ref().map(|path| load(path, board, options)).transpose()? {
            Some(Imported::Saved(record)) => {
                let by_seat =
                    options.over(record.sitters.each_ref().map(|sitter| sitter.shown()))?;
                let by_side = [record.starter, record.starter.other()]
                    .map(|seat| by_seat[seat.index()].clone());
                Ok((record.game, by_side))
            }
            Some(Imported::Bare(game)) => Ok((game, options.players()?)),
            None if self.moves.len() > 1 => Err(BoardOptions::needs_quotes(&self.moves)),
            None => Ok((board.game(&self.moves.concat())?, options.players()?)),
        }
    }
}

/// The game in a file, whose size must be the one that any flags give.
pub fn load(path: &Path, board: &BoardOptions, options: &PlayerOptions) -> Outcome<Imported> {
    let symbols = options.players()?.map(|player| player.symbol());
    let usual = BoardSize::from(connect4_rules::Rules::default());
    let imported = read_game_file(path, board.over(usual), symbols).map_err(Failure::BadInput)?;
    let rules = imported.game().rules();
    if board.over(rules.into()) != rules.into() {
        let name = path.display();
        return Err(Failure::bad_input(format_args!(
            "{name} is {rules}, and the flags give another size; leave them out"
        )));
    }
    Ok(imported)
}
