//! The options of a game, and the session that they set up.

use std::path::PathBuf;

use clap::Args;
use connect4_rules::{Game, Player, Rules};
use connect4_session::{Controller, Folders, Imported, Record, Seat, SettingsFile, Setup, Sitter};

use super::{BoardOptions, PlayerOptions, SearchOptions, load};
use crate::failure::{Failure, Outcome};

/// How a game starts. A flag lasts one run, and is not remembered.
#[derive(Args, Clone, Default, PartialEq)]
#[command(next_help_heading = "Game")]
pub struct GameOptions {
    /// Who plays first: human, random, beginner, easy, medium, hard or perfect
    #[arg(long, value_name = "WHO")]
    player1: Option<Controller>,
    /// Who plays second
    #[arg(long, value_name = "WHO")]
    player2: Option<Controller>,
    /// Start after these moves, such as 4453
    #[arg(long, value_name = "MOVES", allow_negative_numbers = true)]
    moves: Option<String>,
    /// Start from a file: a saved game, moves, a FEN or a grid
    #[arg(long, value_name = "FILE", conflicts_with = "moves")]
    load: Option<PathBuf>,
    /// Make the computer repeat its games
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Play without sound
    #[arg(long)]
    mute: bool,
    #[command(flatten)]
    players: PlayerOptions,
    #[command(flatten)]
    search: SearchOptions,
}

impl GameOptions {
    /// The flags, laid over what is remembered in `folders`.
    pub fn setup(&self, board: &BoardOptions, folders: Option<Folders>) -> Outcome<Setup> {
        let (mut settings, warning) =
            folders.as_ref().map(|folders| SettingsFile::new(folders).load()).unwrap_or_default();
        settings.sound &= !self.mute;
        let sitters = Seat::BOTH.map(|seat| Sitter {
            player: Player::new(settings.names()[seat.index()], seat.default_symbol()),
            controller: settings.controllers()[seat.index()],
        });
        let remembered = |game: Game| Record { game, sitters, starter: Seat::One };
        let loaded = self.load.as_ref().map(|path| load(path, board, &self.players)).transpose()?;
        let Record { game, sitters, starter } = match (loaded, &self.moves) {
            (Some(Imported::Saved(record)), _) => record,
            (Some(Imported::Bare(game)), _) => remembered(game),
            (None, Some(moves)) => remembered(board.game(moves)?),
            (None, None) => remembered(Game::new(
                board.over(settings.board).rules().map_err(Failure::bad_input)?,
            )),
        };
        Ok(Setup {
            sitters: self.over(sitters)?,
            keep_names: self.players.named(),
            starter,
            loaded_from: self.load.clone(),
            puzzle_rules: Rules::default(),
            notation: board.notation(),
            engine: self.search.engine(game.rules())?,
            time: self.search.time,
            pace: Setup::WATCHABLE,
            seed: self.seed,
            settings,
            game,
            folders,
            warning,
        })
    }

    fn over(&self, sitters: [Sitter; 2]) -> Outcome<[Sitter; 2]> {
        let players = self.players.over(sitters.clone().map(|sitter| sitter.player))?;
        let flags = [self.player1, self.player2];
        Ok([0, 1].map(|seat| Sitter {
            player: players[seat].clone(),
            controller: flags[seat].unwrap_or(sitters[seat].controller),
        }))
    }
}
