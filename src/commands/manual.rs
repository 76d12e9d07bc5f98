//! `connect4 manual`

use std::fs;
use std::path::PathBuf;

use crate::error::{CliError, CliResult};

/// The arguments of `manual`.
#[derive(clap::Args)]
pub struct Args {
    /// The folder to write them in
    folder: PathBuf,
}

/// Writes a page for `program`, and one for each of its commands.
pub fn run(Args { folder }: &Args, program: clap::Command) -> CliResult {
    let written =
        fs::create_dir_all(folder).and_then(|()| clap_mangen::generate_to(program, folder));
    written.map_err(|error| CliError::of_file(folder, &error))
}
