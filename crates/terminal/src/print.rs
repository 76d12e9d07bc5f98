//! Printing that never panics.

use std::fmt::Display;
use std::io::{self, Write};

use connect4_formats::text::printable;

/// Prints a line on stdout, at once.
pub fn say(line: impl Display) -> io::Result<()> {
    let mut stdout = io::stdout().lock();
    stdout.write_all(format!("{line}\n").as_bytes())?;
    stdout.flush()
}

/// Prints one line on stderr. What it quotes of the user's text can't act on the terminal.
pub fn warn(line: impl Display) {
    // There is nowhere left to report a failure to write here.
    let _ = writeln!(io::stderr(), "{}", printable(&line.to_string()));
}
