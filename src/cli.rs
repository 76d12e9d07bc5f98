//! The command line. Its names and shapes are a promise to scripts.

use clap::{CommandFactory, Parser, Subcommand};
use connect4_formats::text::printable;

use crate::commands::{
    analyze, arena, bench, book, choose, completions, dataset, engine, join, lesson, manual, play,
    puzzle, random, review, serve, show, solve, window,
};
use crate::error::{CliError, CliResult, show_if_no_console};
use crate::options::{BoardOptions, GameOptions};

const EXAMPLES: &str = "\
Examples:
  connect4                            Play in a window, or here if none can open
  connect4 play --name1 Ann           Play in the terminal
  connect4 serve --lan                Play in a browser, or on a phone
  connect4 join URL                   Play a friend by the link that they sent
  connect4 --player2 auto             Play a computer that fits your strength
  connect4 lesson                     Learn the game, two minutes at a time
  connect4 --columns 9 --connect 5    Play connect five on a wider board
  connect4 show 4453                  Print the board after four moves
  connect4 analyze 4453               Who wins after each column, and how soon
  connect4 analyze --load board.txt   The same, for positions in any form
  connect4 review 4455667             Find and explain the mistakes in a game
  connect4 random --seed 7 --json     A random game, the same every time

MOVES is a game from the empty board, with columns from 1. These are all the same:
  4453   \"4 4 5 3\"   4,4,5,3   \"[4, 4, 5, 3]\"   ddec   \"d1 d2 e1 c1\"
A grid, a FEN, a link, a table or Kaggle's JSON will do too: as an argument, on stdin or by --load.";

/// Connect 4, in a window or a terminal.
#[derive(Parser)]
#[command(name = "connect4", version, after_help = EXAMPLES, max_term_width = 100)]
pub struct Cli {
    /// What to do. Without it, a game opens.
    #[command(subcommand)]
    command: Option<Command>,
    /// The game to open when there is no command.
    #[command(flatten)]
    game: GameOptions,
    /// The board, for every command.
    #[command(flatten)]
    board: BoardOptions,
}

/// The commands.
#[derive(Subcommand)]
enum Command {
    /// Play in a window, or fail with the cause
    #[command(after_help = "Example:\n  connect4 window --name1 Ann --name2 Bo --mute")]
    Window(GameOptions),
    /// Play in the terminal
    #[command(
        after_help = "Examples:\n  connect4 play --moves 4453\n  printf '4\\n4\\nundo\\n' | connect4 play"
    )]
    Play(play::Args),
    /// Serve the game as a page, and host games by link
    #[command(after_help = "Examples:\n  connect4 serve\n  connect4 serve --lan")]
    Serve(serve::Args),
    /// Play a friend by the link that they sent
    #[command(
        after_help = "Example:\n  connect4 join 'https://example.org/?game=k3v9m2p7q4t8h5b6' --name Bo"
    )]
    Join(join::Args),
    /// Print the board and the status after some moves
    #[command(
        after_help = "Examples:\n  connect4 show 4453\n  connect4 show \"d1 d2 e1 c1\" --json"
    )]
    Show(show::Args),
    /// Let two random players play a game
    #[command(after_help = "Example:\n  connect4 random --seed 7 --fill")]
    Random(random::Args),
    /// Judge every move of a game, and explain each mistake
    #[command(
        after_help = "Examples:\n  connect4 review 4455667\n  connect4 review --load game.c4 --json"
    )]
    Review(review::Args),
    /// Learn the game in short lessons, played on the board
    #[command(after_help = "Examples:\n  connect4 lesson\n  connect4 lesson 5")]
    Lesson(lesson::Args),
    /// Solve puzzles: win in 2 to 7, or find the move that saves the game
    #[command(
        after_help = "Examples:\n  connect4 puzzle --seed 1 --difficulty 3\n  connect4 puzzle --theme two-threats"
    )]
    Puzzle(puzzle::Args),
    /// Print exact scores: above 0 the side to move wins, the sooner the higher
    #[command(
        after_help = "Examples:\n  connect4 solve 4453 --line\n  connect4 solve --weak < positions.txt\n  connect4 solve - --columns 8 --checkpoint 8x6.work"
    )]
    Solve(solve::Args),
    /// Print the exact score of every column
    #[command(after_help = "Example:\n  connect4 analyze 4453")]
    Analyze(analyze::Args),
    /// Print the computer's column
    #[command(after_help = "Example:\n  connect4 move 4453 --level hard --seed 1")]
    Move(choose::Args),
    /// Speak the Universal Game Interface on stdin and stdout
    #[command(
        after_help = "Example:\n  printf 'ugi\\nposition startpos moves 4 4\\ngo movetime 100\\n' | connect4 engine"
    )]
    Engine(engine::Args),
    /// Play a match, or a round robin, between levels or UGI programs
    #[command(
        after_help = "Examples:\n  connect4 arena hard medium --games 400\n  connect4 arena ugi:./my-bot easy medium --openings 4"
    )]
    Arena(arena::Args),
    /// Write distinct positions with every column's score. Run it again to resume
    #[command(
        after_help = "Examples:\n  connect4 dataset train.csv --count 10000 --depth 12-36\n  connect4 dataset test.jsonl --level medium --seed 2"
    )]
    Dataset(dataset::Args),
    /// Check and time the solver on a file of positions with known scores
    #[command(after_help = "Example:\n  connect4 bench positions.txt --no-book --threads 1")]
    Bench(bench::Args),
    /// Make an opening book. Stop it at any time, and run it again to resume
    #[command(after_help = "Example:\n  connect4 book 6x6.book --columns 6 --depth 6 --extra 1000")]
    Book(book::Args),
    /// Print a completion script for a shell
    #[command(after_help = "Example:\n  source <(connect4 completions bash)")]
    Completions(completions::Args),
    /// Write the manual pages into a folder
    #[command(after_help = "Example:\n  connect4 manual ~/.local/share/man/man1")]
    Manual(manual::Args),
}

impl Cli {
    /// Does what the command line asks.
    pub fn run(self) -> CliResult {
        let board = &self.board;
        let Some(command) = &self.command else {
            return window::run_or_fall_back(&self.game, board);
        };
        if self.game != GameOptions::default() {
            return Err(CliError::bad_input(
                "put the options after the command, as in: connect4 play --name1 Ann",
            ));
        }
        match command {
            Command::Window(game) => window::run(game, board),
            Command::Play(args) => play::run(args, board),
            Command::Serve(args) => serve::run(args, board),
            Command::Join(args) => join::run(args, board),
            Command::Show(args) => show::run(args, board),
            Command::Random(args) => random::run(args, board),
            Command::Review(args) => review::run(args, board),
            Command::Lesson(args) => lesson::run(args, board),
            Command::Puzzle(args) => puzzle::run(args, board),
            Command::Solve(args) => solve::run(args, board),
            Command::Analyze(args) => analyze::run(args, board),
            Command::Move(args) => choose::run(args, board),
            Command::Engine(args) => engine::run(args, board),
            Command::Arena(args) => arena::run(args, board),
            Command::Dataset(args) => dataset::run(args, board),
            Command::Bench(args) => bench::run(args, board),
            Command::Book(args) => book::run(args, board),
            Command::Completions(args) => completions::run(args, Self::command()),
            Command::Manual(args) => manual::run(args, Self::command()),
        }
    }
}

/// Reads the program's arguments, or exits with help or a usage error.
pub fn parse() -> Cli {
    Cli::try_parse().unwrap_or_else(|error| {
        // A usage error quotes the argument, so it is made again from printable ones.
        let escaped = std::env::args_os().map(|argument| printable(&argument.to_string_lossy()));
        let error = Cli::try_parse_from(escaped).err().unwrap_or(error);
        show_if_no_console(&error.to_string());
        error.exit()
    })
}
