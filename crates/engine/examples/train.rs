//! Trains the move order, and the evaluation of large boards. See "Training the move order" in
//! docs/solver.md, and "Training" in docs/large-boards.md.

use std::error::Error;
use std::path::{Path, PathBuf};
use std::time::Duration;

use connect4_engine::training::{self, Boards, evaluation};

const USAGE: &str = "usage:
  train classic|others collect SECONDS FILE
  train classic|others fit STEPS FILE...
  train evaluation WEIGHTS play NODES SECONDS FILE
  train evaluation WEIGHTS fit STEPS RATE FILE...";

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let paths = |files: &[&str]| Vec::from_iter(files.iter().map(PathBuf::from));
    let time = |seconds: &str| seconds.parse().map(Duration::from_secs);
    let boards = |name| if name == "classic" { Boards::Classic } else { Boards::Others };
    match Vec::from_iter(arguments.iter().map(String::as_str))[..] {
        [name @ ("classic" | "others"), "collect", seconds, file] => {
            training::collect(boards(name), Path::new(file), time(seconds)?)?;
        }
        [name @ ("classic" | "others"), "fit", steps, ref files @ ..] if !files.is_empty() => {
            let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("src/order");
            training::fit(boards(name), &paths(files), steps.parse()?, &folder)?;
        }
        ["evaluation", weights, "play", nodes, seconds, file] => {
            evaluation::play(Path::new(weights), nodes.parse()?, Path::new(file), time(seconds)?)?;
        }
        ["evaluation", weights, "fit", steps, rate, ref files @ ..] => {
            evaluation::fit(Path::new(weights), &paths(files), steps.parse()?, rate.parse()?)?;
        }
        _ => {
            eprintln!("{USAGE}");
            std::process::exit(2);
        }
    }
    Ok(())
}
