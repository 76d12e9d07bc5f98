//! The network's operations in floating point. Each is noted on a tape, which is then read backwards
//! to find how the loss changes with each weight.

use super::units::Units;
use crate::cpu::arithmetic::UNITS;
use crate::evaluation::layers::{CELLS, Operations, PARTS, line_rows};
use crate::evaluation::windows::WINDOWS;

/// A place on the tape.
type Place = usize;

/// How the units at a place came about. The names are those of [`Operations`].
#[derive(Clone, Copy)]
enum Origin {
    Zero,
    Row(usize),
    /// The first of a cell's parts, which stands for them all.
    Cell {
        owner: usize,
        classes: [usize; 3],
    },
    Add(Place, Place),
    Clip(Place),
    Gated {
        gates: Place,
        units: Place,
    },
    Layer {
        start: usize,
        inputs: Place,
        first: usize,
    },
}

/// The result of a dot product, and what it was made of.
#[derive(Clone, Copy)]
pub(super) struct Number {
    pub value: f32,
    inputs: Place,
    weights: Place,
}

pub(super) struct Tape<'a> {
    weights: &'a [Units],
    origins: Vec<Origin>,
    values: Vec<Units>,
    /// How the loss changes with each value.
    slopes: Vec<Units>,
}

/// Gives the first of each group of rows that a cell is the sum of.
#[inline(always)]
fn rows_of_cell(owner: usize, classes: [usize; 3], mut give: impl FnMut(usize)) {
    give(CELLS + owner * PARTS);
    for class in classes {
        for &input in &WINDOWS.line_inputs[class] {
            give(line_rows(owner, input));
        }
    }
}

impl<'a> Tape<'a> {
    pub fn new(weights: &'a [Units]) -> Self {
        Self { weights, origins: Vec::new(), values: Vec::new(), slopes: Vec::new() }
    }

    pub fn clear(&mut self) {
        self.origins.clear();
        self.values.clear();
        self.slopes.clear();
    }

    #[inline(always)]
    fn note(&mut self, origin: Origin, value: Units) -> Place {
        self.origins.push(origin);
        self.values.push(value);
        self.slopes.push(Units::ZERO);
        self.values.len() - 1
    }

    pub fn zero(&mut self) -> Place {
        self.note(Origin::Zero, Units::ZERO)
    }

    /// Notes that the loss changes by `slope` with `number`.
    pub fn set_slope(&mut self, Number { inputs, weights, .. }: Number, slope: f32) {
        let (values, slope) = (&self.values, Units::splat(slope));
        self.slopes[weights] += values[inputs].clipped() * slope;
        self.slopes[inputs] += values[inputs].unclipped(values[weights] * slope);
    }

    /// Adds to `gradient` how the loss changes with each weight.
    pub fn read_backwards(&mut self, gradient: &mut [Units]) {
        let Self { weights, origins, values, slopes } = self;
        for (place, origin) in origins.iter().enumerate().rev() {
            let slope = slopes[place];
            match *origin {
                Origin::Zero => {}
                Origin::Row(row) => gradient[row] += slope,
                Origin::Cell { owner, classes } => rows_of_cell(owner, classes, |row| {
                    for part in 0..PARTS {
                        gradient[row + part] += slopes[place + part];
                    }
                }),
                Origin::Add(left, right) => {
                    slopes[left] += slope;
                    slopes[right] += slope;
                }
                Origin::Clip(units) => slopes[units] += values[units].unclipped(slope),
                Origin::Gated { gates, units } => {
                    slopes[units] += slope * values[gates].clipped();
                    slopes[gates] += values[gates].unclipped(slope * values[units]);
                }
                Origin::Layer { start, inputs, first } => {
                    gradient[start] += slope;
                    let mut passed = [0.0; UNITS];
                    for (unit, input) in values[inputs].clipped().above_zero() {
                        gradient[first + unit] += slope * Units::splat(input);
                        passed[unit] = (slope * weights[first + unit]).sum();
                    }
                    slopes[inputs] += values[inputs].unclipped(passed.into());
                }
            }
        }
    }
}

impl Operations for Tape<'_> {
    type Units = Place;
    type Number = Number;

    fn row(&mut self, row: usize) -> Place {
        self.note(Origin::Row(row), self.weights[row])
    }

    #[inline(always)]
    fn cell(&mut self, owner: usize, classes: [usize; 3]) -> [Place; PARTS] {
        let mut parts = [Units::ZERO; PARTS];
        rows_of_cell(owner, classes, |row| {
            for (sums, &row) in parts.iter_mut().zip(&self.weights[row..][..PARTS]) {
                *sums += row;
            }
        });
        let [first, second, third] = parts;
        let first = self.note(Origin::Cell { owner, classes }, first);
        [first, self.note(Origin::Zero, second), self.note(Origin::Zero, third)]
    }

    #[inline(always)]
    fn add(&mut self, left: Place, right: Place) -> Place {
        let mut sums = self.values[left];
        sums += self.values[right];
        self.note(Origin::Add(left, right), sums)
    }

    #[inline(always)]
    fn clip(&mut self, units: Place) -> Place {
        self.note(Origin::Clip(units), self.values[units].clipped())
    }

    #[inline(always)]
    fn gated(&mut self, gates: Place, units: Place) -> Place {
        self.note(Origin::Gated { gates, units }, self.values[gates].clipped() * self.values[units])
    }

    fn layer(&mut self, start: usize, inputs: Place, first: usize) -> Place {
        let mut sums = self.weights[start];
        for (unit, input) in self.values[inputs].clipped().above_zero() {
            sums += self.weights[first + unit] * Units::splat(input);
        }
        self.note(Origin::Layer { start, inputs, first }, sums)
    }

    fn dot(&mut self, inputs: Place, weights: Place) -> Number {
        let value = (self.values[inputs].clipped() * self.values[weights]).sum();
        Number { value, inputs, weights }
    }
}
