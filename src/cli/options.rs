//! Options that several commands share, and what they amount to.

use clap::Args;
use connect4_rules::{Game, Notation, Player, Rules};
use connect4_session::{BoardSize, Folders, Seat, Settings, SettingsFile, Setup, checked_players};

use crate::failure::{Failure, Outcome};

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
    pub fn rules(&self) -> Outcome<Rules> {
        self.over(Rules::default().into()).rules().map_err(Failure::bad_input)
    }

    /// The game that `moves` spell.
    pub fn game(&self, moves: &str) -> Outcome<Game> {
        Ok(self.notation().parse(self.rules()?, moves)?)
    }

    /// The game of a command that takes one position, or none for the empty board.
    pub fn only_game(&self, arguments: &[String]) -> Outcome<Game> {
        match arguments {
            [] => self.game(""),
            [moves] => self.game(moves),
            _ => Err(Self::needs_quotes(arguments)),
        }
    }

    /// The advice for moves that were given as several arguments.
    pub fn needs_quotes(arguments: &[String]) -> Failure {
        Failure::bad_input(format_args!(
            "a position is one argument, so spaces need quotes: \"{}\"",
            arguments.join(" ")
        ))
    }

    fn over(&self, size: BoardSize) -> BoardSize {
        BoardSize {
            rows: self.rows.unwrap_or(size.rows),
            columns: self.columns.unwrap_or(size.columns),
            connect: self.connect.unwrap_or(size.connect),
        }
    }
}

/// Who plays.
#[derive(Args, Clone, Default, PartialEq)]
#[command(next_help_heading = "Players")]
pub struct PlayerOptions {
    /// Player 1's name, up to 32 characters
    #[arg(long, value_name = "NAME")]
    name1: Option<String>,
    /// Player 2's name
    #[arg(long, value_name = "NAME")]
    name2: Option<String>,
    /// Player 1's symbol in the terminal [default: x]
    #[arg(long, value_name = "CHAR")]
    symbol1: Option<String>,
    /// Player 2's symbol in the terminal [default: o]
    #[arg(long, value_name = "CHAR")]
    symbol2: Option<String>,
}

impl PlayerOptions {
    /// The two players, with the names of `settings` where no flag gives one.
    pub fn players(&self, settings: &Settings) -> Outcome<[Player; 2]> {
        let (names, symbols) = ([&self.name1, &self.name2], [&self.symbol1, &self.symbol2]);
        let name =
            |seat: Seat| names[seat.index()].as_deref().unwrap_or(settings.names()[seat.index()]);
        let symbol = |seat: Seat| symbols[seat.index()].as_deref().unwrap_or(seat.default_symbol());
        checked_players(Seat::BOTH.map(name), Seat::BOTH.map(symbol)).map_err(Failure::bad_input)
    }
}

/// How a game starts. A flag lasts one run, and is not remembered.
#[derive(Args, Clone, Default, PartialEq)]
#[command(next_help_heading = "Game")]
pub struct GameOptions {
    /// Start after these moves, such as 4453
    #[arg(long, value_name = "MOVES", allow_negative_numbers = true)]
    moves: Option<String>,
    /// Play without sound
    #[arg(long)]
    mute: bool,
    #[command(flatten)]
    players: PlayerOptions,
}

impl GameOptions {
    /// The flags, laid over what is remembered in `folders`.
    pub fn setup(&self, board: &BoardOptions, folders: Option<Folders>) -> Outcome<Setup> {
        let (mut settings, warning) =
            folders.as_ref().map(|f| SettingsFile::new(f).load()).unwrap_or_default();
        let game = match &self.moves {
            Some(moves) => board.game(moves)?,
            None => Game::new(board.over(settings.board).rules().map_err(Failure::bad_input)?),
        };
        let players = self.players.players(&settings)?;
        [settings.name1, settings.name2] = players.each_ref().map(Player::to_string);
        settings.board = game.rules().into();
        settings.sound &= !self.mute;
        Ok(Setup { settings, players, game, notation: board.notation(), folders, warning })
    }
}
