//! The network's weights, and its operations in whole numbers.
//!
//! The file of weights has each row in turn, as numbers of 16 bits with the low byte first.

use std::array::from_fn;
use std::fmt;
use std::sync::{Arc, LazyLock};

use super::layers::{CELLS, Operations, PARTS, ROWS, line_rows};
use super::windows::WINDOWS;
use crate::cpu::Portable;
use crate::cpu::arithmetic::{Arithmetic, Row, UNITS};

/// The value of 1 in the file of weights, and in a layer's units.
pub(crate) const ONE: i16 = 1 << 10;
/// The value of 1 in the network's results, which are logarithms of odds.
pub(crate) const LOGIT: i32 = 1 << 8;
/// What turns a clipped unit into a number of 32,768ths.
const TO_FRACTION: i16 = i16::MAX / (ONE - 1);

/// The file that comes with the library.
pub(crate) const FILE: &[u8] = include_bytes!("network.bin");

/// The weights. Clones share them.
#[derive(Clone)]
pub(crate) struct Network(Arc<Weights>);

struct Weights {
    rows: Vec<Row>,
    /// For each class of window and each owner of a row, the sums of its line inputs' rows.
    windows: Vec<[Row; PARTS]>,
}

impl Network {
    /// The weights that come with the library.
    pub fn built_in() -> Self {
        static BUILT_IN: LazyLock<Network> =
            LazyLock::new(|| Network::from_bytes(FILE).expect("the file is whole"));
        BUILT_IN.clone()
    }

    /// The weights in `file`, if it has the right length.
    pub fn from_bytes(file: &[u8]) -> Option<Self> {
        if file.len() != 2 * ROWS * UNITS {
            return None;
        }
        let mut rows = vec![Row::ZERO; ROWS];
        for (weight, &bytes) in rows.iter_mut().flat_map(|row| &mut row.0).zip(file.as_chunks().0) {
            *weight = i16::from_le_bytes(bytes);
        }
        let sum_of = |inputs: &[u16], owner, part| {
            let rows =
                inputs.iter().map(|&input| Portable.load(&rows[line_rows(owner, input) + part]));
            Portable
                .store(rows.fold(Portable.splat(0), |sum, row| Portable.add_saturating(sum, row)))
        };
        let classes = WINDOWS.line_inputs.iter();
        let windows = classes
            .flat_map(|inputs| [0, 1].map(|owner| from_fn(|part| sum_of(inputs, owner, part))))
            .collect();
        Some(Self(Arc::new(Weights { rows, windows })))
    }

    /// Its operations in the instructions of `cpu`.
    #[inline(always)]
    pub(super) fn operations<A: Arithmetic>(&self, cpu: A) -> WholeNumbers<'_, A> {
        WholeNumbers { cpu, weights: &self.0 }
    }
}

impl fmt::Debug for Network {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Network")
    }
}

/// The network's [`Operations`], in the instructions of one processor.
pub(super) struct WholeNumbers<'a, A> {
    cpu: A,
    weights: &'a Weights,
}

impl<A: Arithmetic> WholeNumbers<'_, A> {
    #[inline(always)]
    fn fractions(&mut self, units: A::Units) -> A::Units {
        let clipped = self.clip(units);
        self.cpu.scale(clipped, TO_FRACTION)
    }
}

impl<A: Arithmetic> Operations for WholeNumbers<'_, A> {
    type Units = A::Units;
    type Number = i32;

    #[inline(always)]
    fn row(&mut self, row: usize) -> A::Units {
        self.cpu.load(&self.weights.rows[row])
    }

    #[inline(always)]
    fn cell(&mut self, owner: usize, classes: [usize; 3]) -> [A::Units; PARTS] {
        let first = CELLS + owner * PARTS;
        let mut sums = [self.row(first), self.row(first + 1), self.row(first + 2)];
        for class in classes {
            for (sum, row) in sums.iter_mut().zip(&self.weights.windows[2 * class + owner]) {
                *sum = self.add(*sum, self.cpu.load(row));
            }
        }
        sums
    }

    #[inline(always)]
    fn add(&mut self, left: A::Units, right: A::Units) -> A::Units {
        self.cpu.add_saturating(left, right)
    }

    #[inline(always)]
    fn clip(&mut self, units: A::Units) -> A::Units {
        self.cpu.clamp(units, ONE - 1)
    }

    #[inline(always)]
    fn gated(&mut self, gates: A::Units, units: A::Units) -> A::Units {
        let fractions = self.fractions(gates);
        self.cpu.times_fraction(units, fractions)
    }

    #[inline(always)]
    fn layer(&mut self, start: usize, inputs: A::Units, first: usize) -> A::Units {
        let (cpu, fractions) = (self.cpu, self.fractions(inputs));
        // The compiler would pick each unit out of its register, which is slower than from memory.
        let fractions = std::hint::black_box(cpu.store(fractions));
        let rows = self.weights.rows[first..][..UNITS].as_chunks::<4>().0;
        // Four sums side by side, so that no addition waits for the one before.
        let mut sums = [self.row(start), cpu.splat(0), cpu.splat(0), cpu.splat(0)];
        for (rows, fractions) in rows.iter().zip(fractions.0.as_chunks::<4>().0) {
            for ((sum, row), &fraction) in sums.iter_mut().zip(rows).zip(fractions) {
                *sum = self.add(*sum, cpu.times_fraction(cpu.load(row), cpu.splat(fraction)));
            }
        }
        let [a, b, c, d] = sums;
        cpu.add_saturating(cpu.add_saturating(a, b), cpu.add_saturating(c, d))
    }

    #[inline(always)]
    fn dot(&mut self, inputs: A::Units, weights: A::Units) -> i32 {
        let inputs = self.clip(inputs);
        self.cpu.dot(inputs, weights) / (i32::from(ONE).pow(2) / LOGIT)
    }
}
