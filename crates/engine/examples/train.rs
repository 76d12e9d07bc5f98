//! Trains the move order. See "Training the move order" in docs/solver.md.

use std::error::Error;
use std::path::{Path, PathBuf};
use std::time::Duration;

use connect4_engine::training::{self, Boards};

const USAGE: &str =
    "usage: train classic|others collect SECONDS FILE | train classic|others fit STEPS FILE...";

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let boards = match arguments.first().map(String::as_str) {
        Some("classic") => Boards::Classic,
        Some("others") => Boards::Others,
        _ => return Err(USAGE.into()),
    };
    match &arguments[1..] {
        [verb, seconds, file] if verb == "collect" => {
            Ok(training::collect(boards, Path::new(file), Duration::from_secs(seconds.parse()?))?)
        }
        [verb, steps, files @ ..] if verb == "fit" && !files.is_empty() => {
            let files: Vec<PathBuf> = files.iter().map(PathBuf::from).collect();
            let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("src/order");
            Ok(training::fit(boards, &files, steps.parse()?, &folder)?)
        }
        _ => Err(USAGE.into()),
    }
}
