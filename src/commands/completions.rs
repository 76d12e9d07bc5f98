//! `connect4 completions`

use std::io::{self, Write};

use clap_complete::Shell;

use crate::error::CliResult;

/// The arguments of `completions`.
#[derive(clap::Args)]
pub struct Args {
    /// The shell that will read the script
    shell: Shell,
}

/// Prints the script for `program`.
pub fn run(args: &Args, mut program: clap::Command) -> CliResult {
    // The generator would panic on a closed pipe, so it writes to memory.
    let mut script = Vec::new();
    clap_complete::generate(args.shell, &mut program, "connect4", &mut script);
    Ok(io::stdout().write_all(&script)?)
}
