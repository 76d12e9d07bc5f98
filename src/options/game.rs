//! The options of a game, and the session that they set up.

use std::path::PathBuf;

use clap::Args;
use connect4_desktop::{Folders, HostSetup, load_settings, random_seed};
use connect4_rules::Game;
use connect4_session::formats::{Imported, Record};
use connect4_session::{Controller, Settings, Setup};

use super::board::BoardOptions;
use super::players::PlayerOptions;
use super::search::SearchOptions;
use super::source::load;
use crate::failure::{CliResult, Failure};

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
    pub fn setup(&self, board: &BoardOptions, folders: Option<Folders>) -> CliResult<HostSetup> {
        let mut session = Setup { seed: self.seed.unwrap_or_else(random_seed), ..Setup::default() };
        if let Some(folders) = &folders {
            match load_settings(folders) {
                Ok(settings) => session.settings = settings,
                Err(problem) => session.problem = Some(problem),
            }
        }
        if self.mute {
            session.settings.sound = false;
        }
        session.first_game = self.first_game(board, &session.settings)?;
        self.lay_over_players(&mut session.first_game)?;
        session.presentation.notation = board.notation();
        session.presentation.keeps_name = self.players.named_seats();

        Ok(HostSetup {
            engine: self.search.engine(session.first_game.game.rules())?,
            time: self.search.time,
            pace: HostSetup::WATCHABLE_PACE,
            loaded_from: self.load.clone(),
            folders,
            session,
        })
    }

    /// The game to start with. Unless it is a saved one, its players are those in `settings`.
    fn first_game(&self, board: &BoardOptions, settings: &Settings) -> CliResult<Record> {
        let game = if let Some(path) = &self.load {
            match load(path, board, &self.players)? {
                Imported::Saved(record) => return Ok(record),
                Imported::Bare(game) => game,
            }
        } else if let Some(moves) = &self.moves {
            board.game(moves)?
        } else {
            Game::new(board.laid_over(settings.board).rules().map_err(Failure::bad_input)?)
        };
        let mut record = Record::new(game);
        record.reseat(settings);
        Ok(record)
    }

    fn lay_over_players(&self, record: &mut Record) -> CliResult {
        let [one, two] = &mut record.participants;
        let [player1, player2] =
            self.players.laid_over(&[one.player.clone(), two.player.clone()])?;
        one.player = player1;
        two.player = player2;
        one.controller = self.player1.unwrap_or(one.controller);
        two.controller = self.player2.unwrap_or(two.controller);
        Ok(())
    }
}
