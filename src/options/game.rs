//! The options of a game, and the session that they set up.

use std::path::PathBuf;

use clap::Args;
use connect4_desktop::{Folders, HostSetup, load_settings, random_seed};
use connect4_formats::{Imported, Record, Seat, Settings};
use connect4_rules::Game;
use connect4_session::{Answer, Setup};
use connect4_view::Presentation;

use super::board::BoardOptions;
use super::form::FormOptions;
use super::players::PlayerOptions;
use super::search::SearchOptions;
use super::seat::SeatFlag;
use crate::error::{CliError, CliResult};
use crate::positions::Positions;

/// How a game starts. A flag lasts one run, and is not remembered.
#[derive(Args, Clone, Default, PartialEq)]
#[command(next_help_heading = "Game")]
pub struct GameOptions {
    /// Who plays first: human, auto, random, beginner, easy, medium, hard, perfect or ugi:COMMAND
    #[arg(long, value_name = "WHO")]
    player1: Option<SeatFlag>,
    /// Who plays second
    #[arg(long, value_name = "WHO")]
    player2: Option<SeatFlag>,
    /// Start from a position in any form, such as the moves 4453
    #[arg(long, value_name = "MOVES", allow_negative_numbers = true)]
    moves: Option<String>,
    /// Start from a file: a saved game, or a position in any form; - is stdin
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
    form: FormOptions,
    #[command(flatten)]
    search: SearchOptions,
}

impl GameOptions {
    /// The game or position that the flags give. It may come from a pipe, so it is read once.
    pub fn start(&self, board: &BoardOptions) -> CliResult<Option<Imported>> {
        let positions = if let Some(path) = &self.load {
            Positions::of_file(path, &self.form.for_file(board, &self.players)?, board.size)
        } else if let Some(text) = &self.moves {
            let hints = self.form.for_argument(board, &self.players)?;
            Positions::of_arguments(std::slice::from_ref(text), &hints, board.size)
        } else {
            return Ok(None);
        };
        positions.into_only().map(Some)
    }

    /// The flags and their [`start`](Self::start), laid over what is remembered in `folders`.
    pub fn setup(
        &self,
        start: Option<&Imported>,
        board: &BoardOptions,
        folders: Option<Folders>,
    ) -> CliResult<HostSetup> {
        let mut session = Setup { seed: self.seed.unwrap_or_else(random_seed), ..Setup::default() };
        if let Some(folders) = &folders {
            match load_settings(folders) {
                Ok(settings) => session.settings = settings,
                Err(problem) => session.problems.push(problem),
            }
        }
        if self.mute {
            session.settings.sound = false;
        }
        if self.seat_flags().next().is_some() {
            // The flags say who plays first and second, whoever started the last time.
            session.settings.starts = Seat::One;
        }
        session.first_game = first_game(start, board, &session.settings)?;
        if let Some(start) = start {
            // A saved game and a flag both ask for the computer. A remembered opponent does not.
            let names_players = start.is_saved || self.player1.is_some() || self.player2.is_some();
            session.studies_first_game = !names_players;
            session.assumptions.clone_from(&start.assumptions);
        }
        self.lay_over_players(&mut session.first_game)?;
        session.notation = board.notation();
        let mut bots = [None, None];
        for (seat, flag) in self.seat_flags() {
            bots[seat.index()] = flag.start_bot()?;
        }

        Ok(HostSetup {
            presentation: Presentation {
                keeps_name: self.players.named_seats(),
                ..Presentation::default()
            },
            bots,
            engine: self.search.engine(session.first_game.game.rules())?,
            time: self.search.time,
            pace: Answer::WATCHABLE_PACE,
            loaded_from: self.load.clone(),
            hosting: Some(crate::hosting::ON_LOCAL_NETWORK),
            folders,
            session,
        })
    }

    fn seat_flags(&self) -> impl Iterator<Item = (Seat, &SeatFlag)> {
        let flags = Seat::BOTH.into_iter().zip([&self.player1, &self.player2]);
        flags.filter_map(|(seat, flag)| Some((seat, flag.as_ref()?)))
    }

    fn lay_over_players(&self, record: &mut Record) -> CliResult {
        self.players.rename(record)?;
        for (seat, flag) in self.seat_flags() {
            record.participants[seat.index()].controller = flag.controller(seat);
        }
        Ok(())
    }
}

/// The game to start with. Unless it is a saved one, its players are those in `settings`.
fn first_game(
    start: Option<&Imported>,
    board: &BoardOptions,
    settings: &Settings,
) -> CliResult<Record> {
    let mut record = match start {
        Some(saved) if saved.is_saved => return Ok(saved.record.clone()),
        Some(position) => position.record.clone(),
        None => {
            let rules =
                board.size.laid_over(settings.board).rules().map_err(CliError::bad_input)?;
            Record::new(Game::new(rules))
        }
    };
    record.reseat(settings);
    Ok(record)
}
