//! `connect4 book`

use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use connect4_desktop::{replace_file, writable_target};
use connect4_engine::book_maker::{self, MAX_DEPTH, Plan};
use connect4_engine::{Book, Error, Solver};
use connect4_rules::Rules;

use crate::book_file::read_any_book;
use crate::error::{CliError, CliResult};
use crate::options::{BoardOptions, SearchOptions};
use crate::{output, progress};

/// The most positions of the full depth that are held in memory, roughly.
const MAX_POSITIONS: f64 = 1e7;

/// The arguments of `book`.
#[derive(clap::Args)]
pub struct Args {
    /// The book to write, or to add to. The work so far is kept beside it, in FILE.journal
    file: PathBuf,
    /// Hold every position with up to this many discs
    #[arg(long, value_name = "DISCS", default_value_t = 8, value_parser = clap::value_parser!(u8).range(..=MAX_DEPTH as i64))]
    depth: u8,
    /// Also hold the N or so deeper positions that games are likeliest to reach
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
        return Err(CliError::bad_input(
            "a book's scores are exact, so --time does not apply; stop it, and resume later",
        ));
    } else if most_positions(rules, depth) > MAX_POSITIONS {
        return Err(CliError::bad_input(format_args!(
            "depth {depth} has more than {MAX_POSITIONS} positions on this board; use a smaller --depth, and --extra"
        )));
    }
    let options = args.search.engine(rules)?;
    let earlier = earlier_book(&args.file, rules).map_err(|cause| {
        CliError::bad_input(format_args!("{name} {cause}; choose another name"))
    })?;
    let plan = Plan { rules, depth, extra: args.extra as usize, earlier, options };

    let journal = args.file.with_added_extension("journal");
    let bar = progress::bar(0, "positions");
    let report = |solved: usize, total: usize| {
        bar.update(|state| {
            state.set_len(total as u64);
            state.set_pos(solved.min(total) as u64);
        });
    };
    let book = book_maker::make(&plan, &journal, &report);
    bar.finish_and_clear();
    let book = book.map_err(|error| match error.downcast::<Error>() {
        Ok(engines) => CliError::from(engines),
        Err(error) => CliError::of_file(&journal, &error),
    })?;
    replace_file(&args.file, &book)
        .map_err(|error| CliError::other(format_args!("{name}: {error}")))?;
    Ok(output::say(format_args!("Wrote {name}: {} bytes", book.len()))?)
}

/// The book that is already at `path`, or why what is there must not be replaced.
fn earlier_book(path: &Path, rules: Rules) -> Result<Option<Book>, String> {
    writable_target(path).map_err(|error| format!("can't be written: {error}"))?;
    if !path.metadata().is_ok_and(|file| file.len() > 0) {
        return Ok(None);
    }
    match read_any_book(path) {
        Err(error) if error.kind() == ErrorKind::InvalidData => {
            Err("exists and is no book".to_owned())
        }
        Err(error) => Err(format!("exists and can't be read: {error}")),
        Ok(book) if book.rules() != rules => Err(format!("is the book for {}", book.rules())),
        Ok(book) => Ok(Some(book)),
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
