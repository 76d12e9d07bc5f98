//! The `connect4` program: its arguments, and the commands that they choose.

#![forbid(unsafe_code)]

mod arena;
mod book_file;
mod checkpoint_file;
mod cli;
mod commands;
mod dataset;
mod error;
mod hosting;
mod interrupt;
mod options;
mod output;
mod page_files;
mod positions;
mod progress;
mod size_flags;
mod ugi;

use std::process::ExitCode;

fn main() -> ExitCode {
    match cli::parse().run() {
        Ok(()) => ExitCode::SUCCESS,
        Err(failure) => failure.report(),
    }
}
