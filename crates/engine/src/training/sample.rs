//! One measured position, and the file that holds many.

use std::io;
use std::path::Path;

use crate::board::{Discs, Four, Geometry};

/// The boards that samples come from have at most this many columns, and 64 bits.
pub(super) const COLUMNS: usize = 12;
pub(super) type Board = Four<u64, COLUMNS>;
const WORDS: usize = 7 + COLUMNS;

#[derive(Clone, Copy)]
pub(super) struct Sample {
    pub columns: u32,
    pub rows: u32,
    pub discs: Discs,
    pub target: i32,
    /// What trying each column first would cost, in nodes.
    pub trials: [Trial; COLUMNS],
}

/// How a move fared from an empty table, and in how many nodes.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Trial {
    Worked(u32),
    Failed(u32),
    GivenUp(u32),
}

impl Trial {
    fn to_word(self) -> u32 {
        match self {
            Self::Worked(nodes) => nodes << 2,
            Self::Failed(nodes) => nodes << 2 | 1,
            Self::GivenUp(nodes) => nodes << 2 | 2,
        }
    }

    fn from_word(word: u32) -> Self {
        let nodes = word >> 2;
        match word & 0b11 {
            0 => Self::Worked(nodes),
            1 => Self::Failed(nodes),
            _ => Self::GivenUp(nodes),
        }
    }
}

impl Sample {
    pub fn least_cost(&self) -> Option<u32> {
        self.trials
            .iter()
            .filter_map(|trial| if let Trial::Worked(nodes) = trial { Some(*nodes) } else { None })
            .min()
    }

    pub fn mirrored(mut self, board: &Board) -> Self {
        self.trials[..self.columns as usize].reverse();
        let image = |cells: u128| board.mirrored(cells as u64).into();
        Self {
            discs: Discs { mine: image(self.discs.mine), occupied: image(self.discs.occupied) },
            ..self
        }
    }

    pub fn bytes(&self) -> impl Iterator<Item = u8> {
        let Discs { mine, occupied } = self.discs;
        let discs = [mine, mine >> 32, occupied, occupied >> 32].map(|half| half as u32);
        [self.columns, self.rows, self.target as u32]
            .into_iter()
            .chain(discs)
            .chain(self.trials.map(Trial::to_word))
            .flat_map(u32::to_le_bytes)
    }

    pub fn read_all(path: &Path) -> io::Result<Vec<Self>> {
        let words: Vec<u32> =
            std::fs::read(path)?.as_chunks().0.iter().copied().map(u32::from_le_bytes).collect();
        Ok(words.as_chunks().0.iter().map(Self::from_words).collect())
    }

    fn from_words(words: &[u32; WORDS]) -> Self {
        let joined = |at: usize| u128::from(words[at]) | u128::from(words[at + 1]) << 32;
        let [columns, rows, target, _, _, _, _, trials @ ..] = *words;
        Self {
            columns,
            rows,
            discs: Discs { mine: joined(3), occupied: joined(5) },
            target: target as i32,
            trials: trials.map(Trial::from_word),
        }
    }
}
