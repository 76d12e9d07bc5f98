//! The results so far, in memory and on disk, so that the work can stop and resume.
//!
//! After its heading, the file has a line of `MOVES SCORE NODES CHECKSUM` for each position.
//! The checksum is the CRC-32 of what comes before its space. A journal of version 1 has lines
//! without one too.

use std::collections::HashMap;
use std::fs::File;
use std::io::{self, BufRead, BufReader, ErrorKind, Read, Seek, SeekFrom, Write};
use std::path::Path;

use connect4_rules::{Game, Notation, Rules};

use crate::Score;
use crate::book::position_code;

/// No line that was written is as long as this.
const LONGEST_LINE: u64 = 256;

/// A position's score, and what it cost to find.
#[derive(Clone, Copy)]
pub(super) struct Solved {
    pub score: Score,
    pub nodes: u64,
}

pub(super) struct Journal {
    file: File,
    /// By position code.
    solved: HashMap<u128, Solved>,
}

impl Journal {
    pub fn open(path: &Path, rules: Rules) -> io::Result<Self> {
        // Not opened to append, because Windows would then refuse to shorten it.
        let mut file =
            File::options().read(true).write(true).create(true).truncate(false).open(path)?;
        if !file.metadata()?.is_file() {
            return Err(refusal("it is not a plain file; choose another name"));
        }
        file.try_lock().map_err(|_| io::Error::other("another run is using this journal"))?;
        let (solved, whole_length) = read(&file, rules)?;

        // A kill or a full disk can leave half a line at the end.
        file.set_len(whole_length)?;
        file.seek(SeekFrom::End(0))?;
        if whole_length == 0 {
            file.write_all(format!("{}\n", heading(rules)).as_bytes())?;
        }
        Ok(Self { file, solved })
    }

    pub fn len(&self) -> usize {
        self.solved.len()
    }

    pub fn get(&self, code: u128) -> Option<Solved> {
        self.solved.get(&code).copied()
    }

    pub fn add(&mut self, game: &Game, code: u128, solved: Solved) -> io::Result<()> {
        self.solved.insert(code, solved);
        let line =
            format!("{} {} {}", Notation::ONE_BASED.format(game), solved.score, solved.nodes);
        self.file.write_all(format!("{line} {}\n", checksum(&line)).as_bytes())
    }
}

fn heading(rules: Rules) -> String {
    format!("# book journal 2: {rules}")
}

fn checksum(text: &str) -> String {
    format!("{:08x}", crc32fast::hash(text.as_bytes()))
}

fn refusal(cause: impl Into<String>) -> io::Error {
    io::Error::new(ErrorKind::InvalidData, cause.into())
}

/// The results in `file`, and how many of its bytes are whole lines.
fn read(file: &File, rules: Rules) -> io::Result<(HashMap<u128, Solved>, u64)> {
    let mut reader = BufReader::new(file);
    let mut solved = HashMap::new();
    let mut whole_length = 0;
    let mut needs_checksums = true;
    for number in 1.. {
        let mut bytes = Vec::new();
        let length = reader.by_ref().take(LONGEST_LINE).read_until(b'\n', &mut bytes)? as u64;
        let text = String::from_utf8_lossy(&bytes);
        let is_last = !text.ends_with('\n') && length < LONGEST_LINE;
        if is_last && (number > 1 || heading(rules).starts_with(&*text)) {
            break;
        }
        let line = text.trim_start_matches('\u{feff}').trim();
        if number == 1 {
            needs_checksums = line == heading(rules);
            if is_last || !(needs_checksums || line == format!("# book journal: {rules}")) {
                return Err(refusal(
                    "it is the journal of another board, or no journal; choose another name",
                ));
            }
        } else if let Some((code, result)) = read_line(line, rules, needs_checksums) {
            solved.insert(code, result);
        } else if !line.is_empty() {
            return Err(refusal(format!("line {number} is damaged; delete it")));
        }
        whole_length += length;
    }
    Ok((solved, whole_length))
}

/// A line's position code, and its result.
fn read_line(line: &str, rules: Rules, needs_checksum: bool) -> Option<(u128, Solved)> {
    let fields: Vec<&str> = line.split(' ').collect();
    let is_intact = match fields.get(3..)? {
        [] => !needs_checksum,
        [sum] => *sum == checksum(&fields[..3].join(" ")),
        _ => false,
    };
    let game = Notation::ONE_BASED.parse(rules, fields[0]).ok()?;
    let solved = Solved { score: fields[1].parse().ok()?, nodes: fields[2].parse().ok()? };
    let is_possible = solved.score.is_possible(rules, game.moves().len());
    (is_intact && is_possible).then_some((position_code(&game)?, solved))
}
