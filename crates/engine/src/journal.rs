//! A file of results that only grows, so that long work can be killed and resumed.
//!
//! After a heading, each line is a record, a space and the record's CRC-32 in hexadecimal. A journal
//! that began in a version without checksums gets the present heading where the new records start.

use std::fs::File;
use std::io::{self, BufRead, BufReader, ErrorKind, Read, Seek, SeekFrom, Write};
use std::path::Path;

use crate::disk::sync_folder_of;

/// No line that was written is as long as this.
const LONGEST_LINE: u64 = 256;

/// What a kind of journal begins with.
pub(crate) struct Headings {
    pub current: String,
    /// That of an older version, whose lines may lack their checksums.
    pub unchecked: Option<String>,
}

/// What a journal held when it was opened.
pub(crate) struct Records<T> {
    pub checked: Vec<T>,
    /// Those under an older heading. Damage to one would not show, nor in those derived from it.
    pub unchecked: Vec<T>,
    /// How many of the file's bytes are whole lines.
    whole_length: u64,
    has_current_heading: bool,
}

/// A journal that this process alone is writing. Dropping it syncs it.
pub(crate) struct Journal(File);

impl Journal {
    /// Opens or starts a journal, and gives what `parse` makes of each record in it.
    pub fn open<T>(
        path: &Path,
        headings: &Headings,
        parse: impl Fn(&str) -> Option<T>,
    ) -> io::Result<(Self, Records<T>)> {
        // Not opened to append, because Windows would then refuse to shorten it.
        let mut file =
            File::options().read(true).write(true).create(true).truncate(false).open(path)?;
        if !file.metadata()?.is_file() {
            return Err(refusal("it is not a plain file; choose another name"));
        }
        file.try_lock()
            .map_err(|_| io::Error::other("another run is using it; stop that one first"))?;
        let records = read(&file, headings, parse)?;

        // A kill or a full disk can leave half a line at the end.
        file.set_len(records.whole_length)?;
        file.seek(SeekFrom::End(0))?;
        if !records.has_current_heading {
            file.write_all(format!("{}\n", headings.current).as_bytes())?;
            file.sync_all()?;
            sync_folder_of(path)?;
        }
        Ok((Self(file), records))
    }

    pub fn add(&mut self, record: &str) -> io::Result<()> {
        self.0.write_all(format!("{record} {}\n", checksum(record)).as_bytes())
    }
}

impl Drop for Journal {
    fn drop(&mut self) {
        // What is not synced is only work to do again.
        let _ = self.0.sync_data();
    }
}

fn checksum(record: &str) -> String {
    format!("{:08x}", crc32fast::hash(record.as_bytes()))
}

/// The record in `line`, if its checksum is right.
fn checked(line: &str) -> Option<&str> {
    let (record, sum) = line.rsplit_once(' ')?;
    (sum == checksum(record)).then_some(record)
}

fn refusal(cause: impl Into<String>) -> io::Error {
    io::Error::new(ErrorKind::InvalidData, cause.into())
}

/// A heading is the kind of journal with its version, a colon, and the board.
fn wrong_heading(line: &str, headings: &Headings) -> io::Error {
    let kind = headings.current.split(": ").next();
    match line.split_once(": ").filter(|&(its_kind, _)| Some(its_kind) == kind) {
        Some((_, board)) => refusal(format!("it is for {board}; give that size, or another name")),
        None => refusal("it is another kind of file, or of another version; choose another name"),
    }
}

fn read<T>(
    file: &File,
    headings: &Headings,
    parse: impl Fn(&str) -> Option<T>,
) -> io::Result<Records<T>> {
    let mut reader = BufReader::new(file);
    let mut records = Records {
        checked: Vec::new(),
        unchecked: Vec::new(),
        whole_length: 0,
        has_current_heading: false,
    };
    for number in 1.. {
        let mut bytes = Vec::new();
        let length = reader.by_ref().take(LONGEST_LINE).read_until(b'\n', &mut bytes)? as u64;
        let text = String::from_utf8_lossy(&bytes);
        // A power cut can leave any number of zeros.
        let is_last = !text.ends_with('\n') && (length < LONGEST_LINE || text.ends_with('\0'));
        if is_last && (number > 1 || headings.current.starts_with(&*text)) {
            break;
        }
        let line = text.trim_start_matches('\u{feff}').trim();
        let damage = || refusal(format!("line {number} is damaged; delete that line"));
        if line == headings.current && !is_last {
            records.has_current_heading = true;
        } else if number == 1 {
            if is_last || headings.unchecked.as_deref() != Some(line) {
                return Err(wrong_heading(line, headings));
            }
        } else if !line.is_empty() && records.has_current_heading {
            records.checked.push(checked(line).and_then(&parse).ok_or_else(damage)?);
        } else if !line.is_empty() {
            records.unchecked.push(parse(checked(line).unwrap_or(line)).ok_or_else(damage)?);
        }
        records.whole_length += length;
    }
    Ok(records)
}
