//! A dataset's file, which is its own record of how far the work has got.

use std::fmt::Display;
use std::fs::{File, OpenOptions, TryLockError};
use std::io::{BufRead, BufReader, Read, Seek, SeekFrom, Write};
use std::path::Path;

use connect4_session::text::trim_line;

use crate::failure::{CliResult, Failure};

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
        Ok(Self {
            path,
            reader: BufReader::new(file),
            checked_lines: 0,
            checked_bytes: 0,
            has_reached_end: false,
        })
    }

    /// Whether every line has been checked.
    fn is_at_end(&mut self) -> CliResult<bool> {
        Ok(self.reader.fill_buf()?.is_empty())
    }

    /// Whether the next line is there, and whole. It must begin with `start`. One that a kill
    /// cut short is removed.
    pub fn has_line(&mut self, start: &str) -> CliResult<bool> {
        if self.has_reached_end {
            return Ok(false);
        }
        let mut bytes = Vec::new();
        self.reader.by_ref().take(MAX_LINE_BYTES).read_until(b'\n', &mut bytes)?;
        let text = String::from_utf8_lossy(&bytes);
        let line = trim_line(&text);
        let is_whole = text.ends_with('\n');
        if is_whole && line.starts_with(start) {
            self.checked_lines += 1;
            self.checked_bytes += bytes.len() as u64;
            return Ok(true);
        }
        let is_cut_short =
            (start.starts_with(line) || line.starts_with(start)) && !line.contains('\r');
        if !is_cut_short || (is_whole && !line.is_empty()) || !self.is_at_end()? {
            return Err(refusal(
                self.path,
                format_args!(
                    "line {} is not what these options write, so the file is left as it is; give \
                     the options that made it, or a new file",
                    self.checked_lines + 1
                ),
            ));
        }
        self.reader.get_ref().set_len(self.checked_bytes)?;
        self.has_reached_end = true;
        self.reader.seek(SeekFrom::End(0))?;
        Ok(false)
    }

    /// Adds `lines`, which end with a line end.
    pub fn add(&mut self, lines: &str) -> CliResult {
        self.reader.get_mut().write_all(lines.as_bytes()).map_err(|error| {
            Failure::other(format_args!(
                "{}: {error}; run this again to go on",
                self.path.display()
            ))
        })
    }
}

fn refusal(path: &Path, cause: impl Display) -> Failure {
    Failure::bad_input(format_args!("{}: {cause}", path.display()))
}
