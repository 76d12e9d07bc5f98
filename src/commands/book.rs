//! `connect4 book`

use std::path::PathBuf;

use connect4_engine::book_maker::{self, MAX_DEPTH, Plan};
use connect4_engine::{Book, Error, Solver};

use crate::failure::{CliResult, Failure};
use crate::options::{BoardOptions, SearchOptions};
use crate::{output, progress};

/// The most positions of the full depth that are held in memory, roughly.
const MAX_POSITIONS: f64 = 5e6;

/// The arguments of `book`.
#[derive(clap::Args)]
pub struct Args {
    /// The book to write. The work so far is kept beside it, in FILE.journal
    file: PathBuf,
    /// Hold every position with up to this many discs
    #[arg(long, value_name = "DISCS", default_value_t = 8, value_parser = clap::value_parser!(u8).range(..=MAX_DEPTH as i64))]
    depth: u8,
    /// Then solve about this many deeper positions, the costliest first
    #[arg(long, value_name = "N", default_value_t = 0)]
    extra: u32,
    #[command(flatten)]
    search: SearchOptions,
}

/// Makes a book, or goes on making it.
pub fn run(args: &Args, board: &BoardOptions) -> CliResult {
    let rules = board.rules()?;
    let name = args.file.display();
    let depth = usize::from(args.depth);
    if !Solver::can_solve(rules) {
        return Err(Error::BoardTooLarge(rules).into());
    } else if args.search.time.is_some() {
        return Err(Failure::bad_input(
            "a book's scores are exact, so --time does not apply; stop it, and resume later",
        ));
    } else if positions_at(depth, rules.columns()) > MAX_POSITIONS && rules.area() > 24 {
        return Err(Failure::bad_input(format_args!(
            "depth {depth} has more than {MAX_POSITIONS} positions on this board; use a smaller --depth, and --extra"
        )));
    } else if std::fs::read(&args.file).is_ok_and(|bytes| Book::from_bytes(bytes).is_err()) {
        return Err(Failure::bad_input(format_args!(
            "{name} exists and is no book; choose another name"
        )));
    }
    let plan =
        Plan { rules, depth, extra: args.extra as usize, options: args.search.engine(rules)? };
    let journal = args.file.with_added_extension("journal");
    let bar = progress::bar(0, "positions");
    let report = |solved: usize, total: usize| {
        bar.update(|state| {
            state.set_len(total as u64);
            state.set_pos(solved.min(total) as u64);
        });
    };
    let book = book_maker::make(&plan, &journal, &report);
    drop(bar);
    let book =
        book.map_err(|error| Failure::other(format_args!("{}: {error}", journal.display())))?;
    // The journal has everything, so a torn write here costs only another run.
    std::fs::write(&args.file, &book)
        .map_err(|error| Failure::other(format_args!("{name}: {error}")))?;
    Ok(output::say(format_args!("Wrote {name}: {} bytes", book.len()))?)
}

/// About how many positions have `discs` discs: the ways to stack them, times the
/// ways to colour them, halved for mirror images.
fn positions_at(discs: usize, columns: usize) -> f64 {
    let choose =
        |n: usize, k: usize| (0..k).map(|i| (n - i) as f64 / (i + 1) as f64).product::<f64>();
    choose(discs + columns - 1, discs) * choose(discs, discs / 2) / 2.0
}
