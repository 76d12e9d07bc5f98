//! Positions from arguments, a file or a stream, each with its place.

use std::fs::File;
use std::io::{self, BufRead, BufReader};
use std::iter::{self, Peekable};
use std::path::{Path, PathBuf};

use connect4_desktop::{BadLine, Lines};
use connect4_formats::text::{MAX_TEXT_BYTES, TextError, decode_each_line};
use connect4_formats::{Entry, ImportError, ImportHints, Imported, read_positions};
use connect4_rules::Rules;
use connect4_words::OptionSyntax;
use walkdir::WalkDir;

use crate::error::{CliError, CliResult};
use crate::output::warn;
use crate::size_flags::SizeFlags;

/// A position, and where it was.
pub struct Position {
    /// What a message about it starts with: "line 3: ", or nothing if it is the only one.
    pub place: String,
    /// The position.
    pub imported: Imported,
}

type Items = Box<dyn Iterator<Item = CliResult<Position>>>;

/// Positions, each read when its turn comes. A bad one is a [`CliError::BadInput`] that names
/// it, and those after it are still read. What was assumed is said on stderr.
pub struct Positions {
    items: Peekable<Items>,
    size: SizeFlags,
}

impl Positions {
    fn new(items: Items, size: SizeFlags) -> Self {
        Self { items: items.peekable(), size }
    }

    /// The positions in `arguments`. An empty one is the empty board.
    pub fn of_arguments(arguments: &[String], hints: &ImportHints, size: SizeFlags) -> Self {
        let mut items = Vec::new();
        for (text, number) in arguments.iter().zip(1..) {
            let prefix =
                if arguments.len() > 1 { format!("position {number}: ") } else { String::new() };
            let spelled = if text.trim().is_empty() { "-" } else { text };
            let lines = Vec::from_iter(decode_each_line(spelled.as_bytes()));
            let entries = read_positions(lines.into_iter(), hints.clone());
            for item in placed(entries, &prefix, prefix.clone()) {
                let is_file = item.is_err() && Path::new(text).is_file();
                let advice =
                    format!("{text} is a file, and no position; read it with --load {text}");
                items.push(if is_file { Err(CliError::BadInput(advice)) } else { item });
            }
        }
        Self::new(Box::new(items.into_iter()), size)
    }

    /// The positions in the file at `path`, or on stdin if that is `-`.
    pub fn of_file(path: &Path, hints: &ImportHints, size: SizeFlags) -> Self {
        let name = if path == "-" { "stdin".to_owned() } else { path.display().to_string() };
        let entries = read_positions(lines_of(path), hints.clone());
        Self::new(placed(entries, &format!("{name} can't be loaded: "), format!("{name}: ")), size)
    }

    /// The positions in each of `paths`. A folder stands for the files in it and in its folders, by
    /// name, but for hidden ones.
    pub fn of_paths(paths: &[PathBuf], hints: &ImportHints, size: SizeFlags) -> Self {
        let hints = hints.clone();
        let in_path = move |path: PathBuf| -> Items {
            let mut files = files_in(path.clone()).peekable();
            if files.peek().is_none() {
                let advice =
                    format!("the folder {} has no files; give one that has", path.display());
                return Box::new(iter::once(Err(CliError::BadInput(advice))));
            }
            let hints = hints.clone();
            Box::new(files.flat_map(move |file| Self::of_file(&file, &hints, size).items))
        };
        Self::new(Box::new(Vec::from(paths).into_iter().flat_map(in_path)), size)
    }

    /// How many can be read. Nothing is said of any.
    pub fn count_good(self) -> usize {
        self.items.flatten().count()
    }

    /// Like [`of_file`](Self::of_file), but each is known by its line alone, and there may be none.
    pub fn of_lines(path: &Path, hints: &ImportHints, size: SizeFlags) -> Self {
        let entries = read_positions(lines_of(path), hints.clone());
        Self::new(Box::new(entries.map(|entry| numbered("", entry))), size)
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
        let first = self.items.next().unwrap_or_else(|| {
            Err(CliError::bad_input(OptionSyntax::Flags.error(&ImportError::Empty)))
        })?;
        if let Some(second) = self.items.next() {
            let place = second?.place;
            return Err(CliError::bad_input(format_args!(
                "{place}a second position starts here, and a game starts from one"
            )));
        }
        Ok(self.accept(first)?.imported)
    }

    fn accept(&self, position: Position) -> CliResult<Position> {
        let Position { place, imported } = &position;
        let rules = imported.game().rules();
        if self.size.laid_over(rules.into()) != rules.into() {
            return Err(CliError::bad_input(format_args!(
                "{place}the position is {rules}, and the flags give another size; leave them out"
            )));
        }
        let scope = if place.contains("line ") { "here and wherever it applies, " } else { "" };
        for assumption in &imported.assumptions {
            warn(format_args!(
                "note: {place}{scope}{}",
                OptionSyntax::Flags.assumption(assumption)
            ));
        }
        Ok(position)
    }
}

impl Iterator for Positions {
    type Item = CliResult<Position>;

    fn next(&mut self) -> Option<Self::Item> {
        Some(self.items.next()?.and_then(|position| self.accept(position)))
    }
}

/// The files that `path` stands for. What can't be listed is given as a file, whose reading then
/// fails and says why.
fn files_in(path: PathBuf) -> impl Iterator<Item = PathBuf> {
    let entries = WalkDir::new(&path).sort_by_file_name().into_iter();
    let shown = entries
        .filter_entry(|it| it.depth() == 0 || !it.file_name().as_encoded_bytes().starts_with(b"."));
    shown.filter_map(move |entry| match entry {
        // A pipe is read only if it was named, since it may never end.
        Ok(entry) if entry.depth() == 0 => (!path.is_dir()).then(|| entry.into_path()),
        Ok(entry) => entry.path().is_file().then(|| entry.into_path()),
        Err(error) => Some(error.path().unwrap_or(&path).to_owned()),
    })
}

/// The lines of the file at `path`, or of stdin. Nothing is read until the first is asked for.
fn lines_of(path: &Path) -> impl Iterator<Item = Result<String, TextError>> + use<> {
    let path = path.to_owned();
    let open = move || -> io::Result<Lines<'static>> {
        let source: Box<dyn BufRead> = match path.to_str() {
            Some("-") => Box::new(io::stdin().lock()),
            _ => Box::new(BufReader::new(File::open(path)?)),
        };
        // A replay is one long line.
        Ok(Lines::new(source)?.longest(MAX_TEXT_BYTES))
    };
    let lines = iter::once_with(open).flat_map(|opened| match opened {
        Ok(lines) => Box::new(lines) as Box<dyn Iterator<Item = io::Result<Result<_, BadLine>>>>,
        Err(error) => Box::new(iter::once(Err(error))),
    });
    lines.map(|line| {
        let line =
            line.and_then(|it| it.map_err(|bad_line| io::Error::other(bad_line.to_string())));
        line.map_err(|error| TextError::Unreadable(error.into()))
    })
}

/// The positions of one text. A fault in its only position comes after `whole`. Where there are
/// several, each is known by `several` and its line.
fn placed(entries: impl Iterator<Item = Entry> + 'static, whole: &str, several: String) -> Items {
    let mut entries = entries.peekable();
    let first = entries.next().unwrap_or(Entry { line: 1, result: Err(ImportError::Empty) });
    if entries.peek().is_some() {
        return Box::new(iter::once(first).chain(entries).map(move |it| numbered(&several, it)));
    }
    let only = first.result.map(|imported| Position { place: String::new(), imported });
    Box::new(iter::once(only.map_err(|error| refusal(whole, &error))))
}

fn numbered(prefix: &str, Entry { line, result }: Entry) -> CliResult<Position> {
    let imported = result.map_err(|error| refusal(prefix, &error.at_line(line)))?;
    Ok(Position { place: format!("{prefix}line {line}: "), imported })
}

fn refusal(prefix: &str, error: &ImportError) -> CliError {
    CliError::bad_input(format_args!("{prefix}{}", OptionSyntax::Flags.error(error)))
}
