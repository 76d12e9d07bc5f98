//! The options of whatever searches.

use std::num::NonZero;
use std::path::{Path, PathBuf};
use std::time::Duration;

use clap::Args;
use connect4_engine::{Book, Options, Solver};
use connect4_rules::Rules;

use crate::book_file::read_book;
use crate::error::{CliError, CliResult};

/// The most threads that can be asked for.
pub const MAX_THREADS: usize = 1024;

/// What a search may use.
#[derive(Args, Clone, Default, PartialEq)]
#[command(next_help_heading = "Search")]
pub struct SearchOptions {
    /// How many threads to search on [default: all cores]
    #[arg(long, value_name = "N", value_parser = threads, allow_negative_numbers = true)]
    threads: Option<usize>,
    /// The most memory for the table, taken only as needed [default: 256]
    #[arg(long, value_name = "MIB", value_parser = mebibytes, allow_negative_numbers = true)]
    memory: Option<usize>,
    /// Search without the opening book
    #[arg(long)]
    no_book: bool,
    /// Use a book that "connect4 book" made
    #[arg(long, value_name = "FILE", conflicts_with = "no_book")]
    book: Option<PathBuf>,
    /// The most time for each position or move
    #[arg(long, value_name = "SECONDS", value_parser = seconds, allow_negative_numbers = true)]
    pub time: Option<Duration>,
}

fn threads(text: &str) -> Result<usize, String> {
    let count = text.parse().ok().filter(|count| (1..=MAX_THREADS).contains(count));
    count.ok_or(format!("give a whole number from 1 to {MAX_THREADS}"))
}

fn mebibytes(text: &str) -> Result<usize, &'static str> {
    text.parse()
        .map(NonZero::get)
        .map_err(|_| "give a whole number of MiB, at least 1, such as 256")
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.parse().ok().filter(|&seconds: &f64| seconds > 0.0);
    let time = seconds.map(|seconds| Duration::try_from_secs_f64(seconds).unwrap_or(Duration::MAX));
    time.ok_or("give a number of seconds above 0, such as 0.5")
}

impl SearchOptions {
    /// How many threads may run.
    pub fn threads(&self) -> usize {
        self.threads.unwrap_or_else(|| Options::default().thread_count())
    }

    /// How many MiB the tables may take.
    pub fn memory_mib(&self) -> usize {
        self.memory.unwrap_or(Options::DEFAULT_MEMORY_MIB)
    }

    /// The engine's options, for a game under `rules`.
    pub fn engine(&self, rules: Rules) -> CliResult<Options> {
        let options = Options::default().threads(self.threads()).memory_mib(self.memory_mib());
        Ok(match &self.book {
            Some(path) => options.book(Some(book_for(rules, path)?)),
            None if self.no_book => options.book(None),
            None => options,
        })
    }

    /// A solver with these options and this time limit.
    pub fn solver(&self, rules: Rules) -> CliResult<Solver> {
        let mut solver = Solver::new(self.engine(rules)?)?;
        solver.set_time_limit(self.time);
        Ok(solver)
    }
}

fn book_for(rules: Rules, path: &Path) -> CliResult<Book> {
    let refuse = |cause: String| CliError::bad_input(format_args!("{}: {cause}", path.display()));
    let book = read_book(path).map_err(|error| refuse(error.to_string()))?;
    if book.rules() != rules {
        return Err(refuse(format!(
            "this book is for {}; give that size, or leave the book out",
            book.rules()
        )));
    }
    Ok(book)
}
