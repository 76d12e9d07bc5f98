//! A layer's units in floating point, as vectors. Left to itself, the compiler adds them one by one.

use std::ops::{AddAssign, Mul};

use wide::bytemuck::cast;
use wide::f32x16;

use crate::board::Word;
use crate::cpu::arithmetic::UNITS;

#[derive(Clone, Copy)]
pub(super) struct Units([f32x16; UNITS / 16]);

impl Units {
    pub const ZERO: Self = Self([f32x16::ZERO; UNITS / 16]);

    pub fn rows_of(numbers: &[f32]) -> Vec<Self> {
        numbers.as_chunks().0.iter().copied().map(Self::from).collect()
    }

    pub fn numbers_of(rows: &[Self]) -> Vec<f32> {
        Vec::from_iter(rows.iter().map(|row| cast::<_, [f32; UNITS]>(row.0))).into_flattened()
    }

    #[inline(always)]
    pub fn splat(value: f32) -> Self {
        Self([f32x16::splat(value); UNITS / 16])
    }

    #[inline(always)]
    fn with(mut self, other: Self, combine: impl Fn(f32x16, f32x16) -> f32x16) -> Self {
        for (own, other) in self.0.iter_mut().zip(other.0) {
            *own = combine(*own, other);
        }
        self
    }

    #[inline(always)]
    pub fn clipped(self) -> Self {
        self.with(Self::ZERO, f32x16::fast_max).with(Self::splat(1.0), f32x16::fast_min)
    }

    /// Those of `slopes` whose units were not clipped. The others pass no slope back.
    #[inline(always)]
    pub fn unclipped(self, slopes: Self) -> Self {
        self.with(slopes, |units, slopes| {
            units.simd_gt(f32x16::ZERO) & units.simd_lt(f32x16::ONE) & slopes
        })
    }

    /// The index and the value of each unit that is above zero.
    #[inline(always)]
    pub fn above_zero(self) -> impl Iterator<Item = (usize, f32)> {
        let mut bits = 0;
        for part in self.0.iter().rev() {
            bits = bits << 16 | u64::from(part.simd_gt(f32x16::ZERO).to_bitmask());
        }
        let units: [f32; UNITS] = cast(self.0);
        bits.each().map(move |bit| (bit.lowest_bit(), units[bit.lowest_bit()]))
    }

    #[inline(always)]
    pub fn sum(self) -> f32 {
        self.0[1..].iter().fold(self.0[0], |sum, &part| sum + part).reduce_add()
    }
}

impl From<[f32; UNITS]> for Units {
    #[inline(always)]
    fn from(numbers: [f32; UNITS]) -> Self {
        Self(cast(numbers))
    }
}

impl AddAssign for Units {
    #[inline(always)]
    fn add_assign(&mut self, other: Self) {
        *self = self.with(other, |own, other| own + other);
    }
}

impl Mul for Units {
    type Output = Self;
    #[inline(always)]
    fn mul(self, other: Self) -> Self {
        self.with(other, |own, other| own * other)
    }
}
