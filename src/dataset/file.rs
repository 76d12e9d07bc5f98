//! A dataset's file, which is its own record of how far the work has got.

use std::fmt::Display;
use std::fs::{File, OpenOptions, TryLockError};
use std::io::{BufRead, BufReader, Read, Seek, SeekFrom, Write};
use std::path::Path;

use connect4_engine::disk::sync_folder_of;
use connect4_formats::text::trim_line;

use crate::error::{CliError, CliResult};

/// No line of a dataset is nearly this long.
const MAX_LINE_BYTES: u64 = 65_536;

/// A file whose lines are checked from its start, and which is then added to.
pub struct DatasetFile<'a> {
    path: &'a Path,
    reader: BufReader<File>,
    checked_lines: usize,
    checked_bytes: u64,
    has_reached_end: bool,
}

impl<'a> DatasetFile<'a> {
    /// Opens or creates the file, and keeps other runs out of it.
    pub fn open(path: &'a Path) -> CliResult<Self> {
        if path.exists() && !path.is_file() {
            return Err(refusal(path, "it is no plain file; leave it out to write on stdout"));
        }
        let opened =
            OpenOptions::new().read(true).write(true).create(true).truncate(false).open(path);
        let file = opened.map_err(|error| refusal(path, error))?;
        if let Err(TryLockError::WouldBlock) = file.try_lock() {
            return Err(refusal(path, "another run is writing it; wait for that, or stop it"));
        }
        sync_folder_of(path).map_err(|error| CliError::of_file(path, &error))?;
        Ok(Self {
            path,
            reader: BufReader::new(file),
            checked_lines: 0,
            checked_bytes: 0,
            has_reached_end: false,
        })
    }

    /// The next line, which must begin with `start`. After the last whole one there is `None`,
    /// and the file is ready to be added to: a line that a kill cut short is removed.
    pub fn next_line(&mut self, start: &str) -> CliResult<Option<String>> {
        if self.has_reached_end {
            return Ok(None);
        }
        let mut bytes = Vec::new();
        self.reader.by_ref().take(MAX_LINE_BYTES).read_until(b'\n', &mut bytes)?;
        let text = String::from_utf8_lossy(&bytes);
        let line = trim_line(&text);
        let is_whole = text.ends_with('\n') && !line.is_empty();
        if is_whole && line.starts_with(start) {
            self.checked_lines += 1;
            self.checked_bytes += bytes.len() as u64;
            return Ok(Some(line.to_owned()));
        }
        let is_last = self.reader.fill_buf()?.is_empty() && !line.contains('\r');
        let agrees = start.starts_with(line) || line.starts_with(start);
        if is_last && agrees && !is_whole {
            self.cut_after_checked_lines()?;
            return Ok(None);
        }
        let number = self.checked_lines + 1;
        let cause = format!(
            "line {number} is not what these options write, so the file is left as it is; give the \
             options that made it, or a new file"
        );
        Err(refusal(self.path, cause))
    }

    fn cut_after_checked_lines(&mut self) -> CliResult {
        self.has_reached_end = true;
        self.reader.get_ref().set_len(self.checked_bytes)?;
        self.reader.seek(SeekFrom::End(0))?;
        Ok(())
    }

    /// Adds `lines`, which end with a line end, and syncs them.
    pub fn add(&mut self, lines: &str) -> CliResult {
        let file = self.reader.get_mut();
        file.write_all(lines.as_bytes()).and_then(|()| file.sync_data()).map_err(|error| {
            CliError::other(format_args!(
                "{}: {error}; run this again to go on",
                self.path.display()
            ))
        })
    }
}

fn refusal(path: &Path, cause: impl Display) -> CliError {
    CliError::bad_input(format_args!("{}: {cause}", path.display()))
}
