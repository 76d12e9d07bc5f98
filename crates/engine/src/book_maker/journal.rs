//! The results so far, in memory and on disk, so that the work can stop and resume.
//!
//! After its heading, the file has a line of `MOVES SCORE NODES` for each position.

use std::collections::HashMap;
use std::fs::File;
use std::io::{self, Read, Write};
use std::path::Path;

use connect4_rules::{Game, Notation, Rules};

use crate::Score;
use crate::book::position_code;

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
        let mut file = File::options().read(true).append(true).create(true).open(path)?;
        file.try_lock().map_err(|_| io::Error::other("another run is using this journal"))?;
        let heading = format!("# book journal: {rules}\n");
        let mut text = String::new();
        file.read_to_string(&mut text)?;
        if text.is_empty() {
            file.write_all(heading.as_bytes())?;
            text.clone_from(&heading);
        }

        // A kill can leave half a line at the end.
        let whole_length = text.rfind('\n').map_or(0, |end| end + 1);
        let Some(lines) = text[..whole_length].strip_prefix(&heading) else {
            let cause = "it is the journal of another board, or no journal; choose another name";
            return Err(io::Error::other(cause));
        };
        let mut solved = HashMap::new();
        for (line, number) in lines.lines().zip(2..) {
            let Some((code, result)) = read_line(line, rules) else {
                return Err(io::Error::other(format!("line {number} is damaged; delete it")));
            };
            solved.insert(code, result);
        }
        file.set_len(whole_length as u64)?;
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
            format!("{} {} {}\n", Notation::ONE_BASED.format(game), solved.score, solved.nodes);
        self.file.write_all(line.as_bytes())
    }
}

/// A line's position code, and its result.
fn read_line(line: &str, rules: Rules) -> Option<(u128, Solved)> {
    let fields: Vec<&str> = line.split(' ').collect();
    let [moves, score, nodes] = fields[..] else { return None };
    let game = Notation::ONE_BASED.parse(rules, moves).ok()?;
    let solved = Solved { score: score.parse().ok()?, nodes: nodes.parse().ok()? };
    Some((position_code(&game)?, solved))
}
