//! A file for each command.

pub mod analyze;
pub mod arena;
pub mod bench;
pub mod book;
pub mod choose;
pub mod completions;
pub mod engine;
pub mod play;
pub mod puzzle;
pub mod random;
pub mod review;
pub mod show;
pub mod solve;
pub mod window;

use crate::cli::{Cli, Command, GameOptions};
use crate::failure::{Failure, Outcome};

/// Does what the command line asks.
pub fn run(Cli { command, game, board }: Cli) -> Outcome {
    let Some(command) = command else {
        return window::run_or_fall_back(&game, &board);
    };
    if game != GameOptions::default() {
        return Err(Failure::bad_input(
            "put the options after the command, as in: connect4 play --name1 Ann",
        ));
    }
    match command {
        Command::Window(game) => window::run(&game, &board),
        Command::Play(args) => play::run(&args, &board),
        Command::Show(args) => show::run(&args, &board),
        Command::Random(args) => random::run(&args, &board),
        Command::Review(args) => review::run(&args, &board),
        Command::Puzzle(args) => puzzle::run(&args, &board),
        Command::Solve(args) => solve::run(&args, &board),
        Command::Analyze(args) => analyze::run(&args, &board),
        Command::Move(args) => choose::run(&args, &board),
        Command::Engine(args) => engine::run(&args, &board),
        Command::Arena(args) => arena::run(&args, &board),
        Command::Bench(args) => bench::run(&args, &board),
        Command::Book(args) => book::run(&args, &board),
        Command::Completions(args) => completions::run(&args),
    }
}
