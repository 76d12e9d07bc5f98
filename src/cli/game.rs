//! The options of a game, and the session that they set up.

use clap::Args;
use connect4_rules::{Game, Player};
use connect4_session::{Controller, Folders, Seat, SettingsFile, Setup, Sitter};

use super::{BoardOptions, PlayerOptions, SearchOptions};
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
        let game = match &self.moves {
            Some(moves) => board.game(moves)?,
            None => Game::new(board.over(settings.board).rules().map_err(Failure::bad_input)?),
        };
        let sitters = Seat::BOTH.map(|seat| Sitter {
            player: Player::new(settings.names()[seat.index()], seat.default_symbol()),
            controller: settings.controllers()[seat.index()],
        });
        Ok(Setup {
            sitters: self.over(sitters)?,
            keep_names: self.players.named(),
            starter: Seat::One,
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
