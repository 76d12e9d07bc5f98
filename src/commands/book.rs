//! `connect4 book`

use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use connect4_desktop::{replace_file, writable_target};
use connect4_engine::book_maker::{self, MAX_DEPTH, Plan, full_depth};
use connect4_engine::{Book, Error, Solver};
use connect4_rules::Rules;

use crate::book_file::read_book;
use crate::failure::{CliResult, Failure};
use crate::options::{BoardOptions, SearchOptions};
use crate::{output, progress};

/// The most positions of the full depth that are held in memory, roughly.
const MAX_POSITIONS: f64 = 1e7;

const DEEPER: &str = "is a deeper book than this one would be";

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
    } else if most_positions(rules, depth) > MAX_POSITIONS {
        return Err(Failure::bad_input(format_args!(
            "depth {depth} has more than {MAX_POSITIONS} positions on this board; use a smaller --depth, and --extra"
        )));
    }
    let plan =
        Plan { rules, depth, extra: args.extra as usize, options: args.search.engine(rules)? };
    if let Some(cause) = reason_to_keep(&args.file, &plan) {
        return Err(Failure::bad_input(format_args!("{name} {cause}; choose another name")));
    }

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
    let book = book.map_err(|error| match error.kind() {
        ErrorKind::InvalidData => {
            Failure::bad_input(format_args!("{}: {error}", journal.display()))
        }
        _ => Failure::other(format_args!("{}: {error}", journal.display())),
    })?;
    // How far the extra positions reach is known only now.
    if let (Ok(old), Ok(new)) = (read_book(&args.file), Book::from_bytes(book.clone()))
        && full_depth(&old) > full_depth(&new)
    {
        return Err(Failure::bad_input(format_args!("{name} {DEEPER}; choose another name")));
    }
    replace_file(&args.file, &book)
        .map_err(|error| Failure::other(format_args!("{name}: {error}")))?;
    Ok(output::say(format_args!("Wrote {name}: {} bytes", book.len()))?)
}

/// Why the book for `plan` must not be written to `path`, if there is a reason.
fn reason_to_keep(path: &Path, plan: &Plan) -> Option<String> {
    if let Err(error) = writable_target(path) {
        return Some(format!("can't be written: {error}"));
    }
    if path.metadata().ok()?.len() == 0 {
        return None;
    }
    match read_book(path) {
        Err(error) if error.kind() == ErrorKind::InvalidData => {
            Some("exists and is no book".to_owned())
        }
        Err(error) => Some(format!("exists and can't be read: {error}")),
        Ok(book) if book.rules() != plan.rules => Some(format!("is the book for {}", book.rules())),
        Ok(book) if plan.falls_short_of(&book) => Some(DEEPER.to_owned()),
        Ok(_) => None,
    }
}

/// About the most positions that have the same number of discs, up to `depth`: the ways to
/// stack them, times the ways to colour them, halved for mirror images.
fn most_positions(rules: Rules, depth: usize) -> f64 {
    // By the number of discs, over the columns so far.
    let mut stackings = vec![0.0; depth + 1];
    stackings[0] = 1.0;
    for _ in 0..rules.columns() {
        let with_column =
            |discs: usize| stackings[discs.saturating_sub(rules.rows())..=discs].iter().sum();
        stackings = (0..=depth).map(with_column).collect();
    }
    let colourings =
        |discs: usize| (0..discs / 2).map(|i| (discs - i) as f64 / (i + 1) as f64).product::<f64>();
    (0..=depth).map(|discs| stackings[discs] * colourings(discs) / 2.0).fold(0.0, f64::max)
}
