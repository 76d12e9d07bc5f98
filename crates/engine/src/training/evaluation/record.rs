//! A game of self-play, and the file that holds many.
//!
//! A game is three bytes, for its columns, rows and moves, and then four for each move.

use std::io;
use std::path::Path;

use crate::estimator::WON;
use crate::evaluation::LOGIT;

/// How much of a position's label comes from the later positions of its game, and not from its own
/// search. Those know more, but also hold the players' mistakes.
const HINDSIGHT: f32 = 0.8;

/// A move, and what was known before it.
#[derive(Clone, Copy)]
pub(super) struct Step {
    pub played: u8,
    /// The best column that the search found.
    pub best: u8,
    /// Whether the value is the solver's.
    pub is_exact: bool,
    pub value: i16,
}

pub(super) struct Record {
    pub columns: u8,
    pub rows: u8,
    pub steps: Vec<Step>,
}

impl Record {
    pub fn bytes(&self) -> Vec<u8> {
        let mut bytes = vec![self.columns, self.rows, self.steps.len() as u8];
        for step in &self.steps {
            bytes.extend([step.played, step.best | u8::from(step.is_exact) << 7]);
            bytes.extend(step.value.to_le_bytes());
        }
        bytes
    }

    /// The games in a file, but for a last one that was cut short.
    pub fn read_all(path: &Path) -> io::Result<Vec<Self>> {
        let step = |&[played, best, low, high]: &[u8; 4]| Step {
            played,
            best: best & 0x7f,
            is_exact: best >> 7 == 1,
            value: i16::from_le_bytes([low, high]),
        };
        let file = std::fs::read(path)?;
        let mut records = Vec::new();
        let mut rest = &file[..];
        while let Some((&[columns, rows, moves], after)) = rest.split_first_chunk()
            && let Some((steps, after)) = after.split_at_checked(4 * usize::from(moves))
        {
            let steps = steps.as_chunks().0.iter().map(step).collect();
            records.push(Self { columns, rows, steps });
            rest = after;
        }
        Ok(records)
    }

    /// The mover's expected score before each step, from 0 to 1.
    pub fn labels(&self) -> Vec<f32> {
        let mut labels = vec![0.0; self.steps.len()];
        for (index, step) in self.steps.iter().enumerate().rev() {
            let own = 1.0 / (1.0 + (-f32::from(step.value) / LOGIT as f32).exp());
            let is_sure = step.is_exact || i32::from(step.value).abs() > WON;
            labels[index] = match labels.get(index + 1) {
                Some(next) if step.played == step.best && !is_sure => {
                    own + HINDSIGHT * (1.0 - next - own)
                }
                _ => own,
            };
        }
        labels
    }
}
