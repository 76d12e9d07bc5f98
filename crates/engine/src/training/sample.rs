//! One measured position, and the file that holds many.

use std::io;
use std::path::Path;

use crate::board::{Classic, Discs, Geometry, Position};

pub(super) const COLUMNS: usize = 7;
const WORDS: usize = 3 + COLUMNS;

#[derive(Clone, Copy)]
pub(super) struct Sample {
    pub mine: u64,
    pub occupied: u64,
    pub target: i32,
    /// What trying each column first would cost, in nodes.
    pub trials: [Trial; COLUMNS],
}

/// How a move fared from an empty table, and in how many nodes.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Trial {
    Worked(u64),
    Failed(u64),
    GivenUp(u64),
}

impl Trial {
    fn to_word(self) -> u64 {
        match self {
            Self::Worked(nodes) => nodes << 2,
            Self::Failed(nodes) => nodes << 2 | 1,
            Self::GivenUp(nodes) => nodes << 2 | 2,
        }
    }

    fn from_word(word: u64) -> Self {
        let nodes = word >> 2;
        match word & 0b11 {
            0 => Self::Worked(nodes),
            1 => Self::Failed(nodes),
            _ => Self::GivenUp(nodes),
        }
    }
}

impl Sample {
    pub fn position(&self) -> Position<u64> {
        Position::new(&Classic, Discs { mine: self.mine.into(), occupied: self.occupied.into() })
    }

    pub fn least_cost(&self) -> Option<u64> {
        self.trials
            .iter()
            .filter_map(|trial| if let Trial::Worked(nodes) = trial { Some(*nodes) } else { None })
            .min()
    }

    pub fn mirrored(mut self) -> Self {
        self.trials.reverse();
        Self {
            mine: Classic.mirrored(self.mine),
            occupied: Classic.mirrored(self.occupied),
            ..self
        }
    }

    pub fn bytes(&self) -> impl Iterator<Item = u8> {
        [self.mine, self.occupied, self.target as u64]
            .into_iter()
            .chain(self.trials.map(Trial::to_word))
            .flat_map(u64::to_le_bytes)
    }

    pub fn read_all(path: &Path) -> io::Result<Vec<Self>> {
        let words: Vec<u64> =
            std::fs::read(path)?.as_chunks().0.iter().copied().map(u64::from_le_bytes).collect();
        let sample = |&[mine, occupied, target, ref trials @ ..]: &[u64; WORDS]| Self {
            mine,
            occupied,
            target: target as i32,
            trials: trials.map(Trial::from_word),
        };
        Ok(words.as_chunks().0.iter().map(sample).collect())
    }
}
