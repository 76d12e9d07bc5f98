//! Trains the move order. See "Training the move order" in docs/solver.md.

use std::error::Error;
use std::path::{Path, PathBuf};
use std::time::Duration;

use connect4_engine::training;

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    match &arguments[..] {
        [verb, seconds, file] if verb == "collect" => {
            Ok(training::collect(Path::new(file), Duration::from_secs(seconds.parse()?))?)
        }
        [verb, steps, files @ ..] if verb == "fit" && !files.is_empty() => {
            let files: Vec<PathBuf> = files.iter().map(PathBuf::from).collect();
            let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("src/order");
            Ok(training::fit(&files, steps.parse()?, &folder)?)
        }
        _ => Err("usage: train collect SECONDS FILE | train fit STEPS FILE...".into()),
    }
}
