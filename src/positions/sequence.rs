//! Positions from arguments, a file or a stream, each with its place.

use std::iter::{self, Peekable};
use std::path::Path;

use connect4_rules::Rules;
use connect4_session::formats::{Entry, ImportError, ImportHints, Imported, read_positions};
use connect4_session::words::import::error_with_flags;

use super::feed::LineFeed;
use super::remarks::Remarks;
use super::stream::{self, Entries};
use crate::failure::{CliResult, Failure};
use crate::size_flags::SizeFlags;

/// A position, and where it was.
pub struct Position {
    /// What a message about it starts with: "line 3: ", or nothing if it is the only one.
    pub place: String,
    /// The position.
    pub imported: Imported,
}

type Items = Box<dyn Iterator<Item = CliResult<Position>>>;

/// Positions, each read when its turn comes. A bad one is a [`Failure::BadInput`] that names
/// it, and those after it are still read. What was assumed of each is said on stderr.
pub struct Positions {
    items: Peekable<Items>,
    size: SizeFlags,
    remarks: Remarks,
}

impl Positions {
    fn new(items: impl Iterator<Item = CliResult<Position>> + 'static, size: SizeFlags) -> Self {
        let items: Items = Box::new(items);
        Self { items: items.peekable(), size, remarks: Remarks::default() }
    }

    /// The positions in `arguments`. An empty one is the empty board.
    pub fn of_arguments(arguments: &[String], hints: &ImportHints, size: SizeFlags) -> Self {
        let mut items = Vec::new();
        for (text, number) in arguments.iter().zip(1..) {
            let prefix =
                if arguments.len() > 1 { format!("position {number}: ") } else { String::new() };
            let spelled = if text.trim().is_empty() { "-" } else { text };
            let entries = read_positions(spelled.lines().map(str::to_owned).collect(), hints);
            let entries = entries.map(|entries| Box::new(entries.map(Ok)) as Entries);
            for item in placed(entries, prefix.clone(), prefix) {
                items.push(match item {
                    Err(Failure::BadInput(_)) if Path::new(text).is_file() => {
                        Err(Failure::bad_input(format_args!(
                            "{text} is a file, and no position; read it with --load {text}"
                        )))
                    }
                    item => item,
                });
            }
        }
        Self::new(items.into_iter(), size)
    }

    /// The positions in the file at `path`, or on stdin if that is `-`.
    pub fn of_file(path: &Path, hints: &ImportHints, size: SizeFlags) -> Self {
        let (feed, name) = match path.to_str() {
            Some("-") => (LineFeed::stdin(), "stdin".to_owned()),
            _ => (LineFeed::file(path), path.display().to_string()),
        };
        let entries = stream::read_file(feed, hints);
        Self::new(placed(entries, format!("{name} can't be loaded: "), format!("{name}: ")), size)
    }

    /// The positions in `feed`, which are answered as they come. Each is known by its line.
    pub fn of_stream(feed: LineFeed, hints: &ImportHints, size: SizeFlags) -> Self {
        let items: Items = match stream::read_live(feed, hints) {
            Ok(entries) => Box::new(entries.map(|entry| {
                let entry = entry?;
                position(format!("line {}: ", entry.line), entry.result)
            })),
            Err(error) => Box::new(iter::once(Err(Failure::BadInput(error_with_flags(&error))))),
        };
        Self::new(items, size)
    }

    /// Whether there is none, good or bad. It waits for the first.
    pub fn is_empty(&mut self) -> bool {
        self.items.peek().is_none()
    }

    /// The board of the first position, unless that is a bad one. It waits for the first.
    pub fn first_rules(&mut self) -> Option<Rules> {
        Some(self.items.peek()?.as_ref().ok()?.imported.game().rules())
    }

    /// The position, where there must be exactly one.
    pub fn into_only(mut self) -> CliResult<Imported> {
        let first =
            self.items.next().unwrap_or_else(|| Err(Failure::bad_input(ImportError::Empty)))?;
        if let Some(second) = self.items.next() {
            let place = second?.place;
            return Err(Failure::bad_input(format_args!(
                "{place}a second position starts here, and a game starts from one"
            )));
        }
        Ok(self.accept(first)?.imported)
    }

    fn accept(&mut self, position: Position) -> CliResult<Position> {
        let Position { place, imported } = &position;
        let rules = imported.game().rules();
        if self.size.laid_over(rules.into()) != rules.into() {
            return Err(Failure::bad_input(format_args!(
                "{place}the position is {rules}, and the flags give another size; leave them out"
            )));
        }
        self.remarks.say(place, &imported.assumptions);
        Ok(position)
    }
}

impl Iterator for Positions {
    type Item = CliResult<Position>;

    fn next(&mut self) -> Option<Self::Item> {
        Some(self.items.next()?.and_then(|position| self.accept(position)))
    }
}

/// The positions of one text. A fault in the whole of it, or in its only position, comes after
/// `whole`. Where there are several, each is known by `several` and its line.
fn placed(entries: Result<Entries, ImportError>, whole: String, several: String) -> Items {
    let only = |result| -> Items {
        let item = position(whole.clone(), result);
        Box::new(iter::once(item.map(|position| Position { place: String::new(), ..position })))
    };
    let mut entries = match entries {
        Ok(entries) => entries.peekable(),
        Err(error) => return only(Err(error)),
    };
    match entries.next() {
        None => only(Err(ImportError::Empty)),
        Some(Ok(Entry { result, .. })) if entries.peek().is_none() => only(result),
        Some(first) => Box::new(iter::once(first).chain(entries).map(move |entry| {
            let Entry { line, result } = entry?;
            position(format!("{several}line {line}: "), result)
        })),
    }
}

fn position(place: String, result: Result<Imported, ImportError>) -> CliResult<Position> {
    match result {
        Ok(imported) => Ok(Position { place, imported }),
        Err(error) => Err(Failure::BadInput(place + &error_with_flags(&error))),
    }
}
