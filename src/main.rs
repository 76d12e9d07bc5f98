//! The `connect4` program: the window, the terminal game and the commands.

#![forbid(unsafe_code)]

mod arena;
mod cli;
mod commands;
mod failure;
mod interrupt;
mod output;
mod positions;
mod progress;
mod terminal;
mod ugi;

use std::process::ExitCode;

fn main() -> ExitCode {
    match commands::run(cli::parse()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(failure) => failure.report(),
    }
}
