//! Sums and products of a whole layer of the network, in each instruction set.
//!
//! They are spelled out because the compiler, left to itself, vectorises the wrong loop.

use wide::i16x8;

/// The instructions that every processor has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Portable;

/// How many units each layer has.
pub(crate) const UNITS: usize = 32;

/// A number for each unit, in memory.
#[derive(Clone, Copy)]
#[repr(C, align(64))]
pub(crate) struct Row(pub [i16; UNITS]);

impl Row {
    pub const ZERO: Self = Self([0; UNITS]);
}

/// All of it gives the same results in every instruction set. It wraps on overflow, unless it says
/// otherwise.
pub(crate) trait Arithmetic: Copy {
    /// A row, in registers.
    type Units: Copy;

    fn load(self, row: &Row) -> Self::Units;
    fn store(self, units: Self::Units) -> Row;
    fn add(self, left: Self::Units, right: Self::Units) -> Self::Units;
    fn scale(self, units: Self::Units, factor: i16) -> Self::Units;
    /// Raises each unit to at least zero, and drops its lowest `SHIFT` bits.
    fn clip<const SHIFT: i32>(self, units: Self::Units) -> Self::Units;
    fn dot(self, left: Self::Units, right: Self::Units) -> i32;
    fn splat(self, value: i16) -> Self::Units;
    /// A sum that stops at the ends of the range.
    fn add_saturating(self, left: Self::Units, right: Self::Units) -> Self::Units;
    /// Brings each unit within zero and `most`.
    fn clamp(self, units: Self::Units, most: i16) -> Self::Units;
    /// The products, rounded, where each of `fractions` is a number of 32,768ths that is not negative.
    fn times_fraction(self, units: Self::Units, fractions: Self::Units) -> Self::Units;
}

/// SSE2 on x86-64, Neon on Arm, and SIMD128 in WebAssembly.
impl Arithmetic for Portable {
    type Units = [i16x8; 4];

    #[inline(always)]
    fn load(self, row: &Row) -> Self::Units {
        wide::bytemuck::cast(row.0)
    }
    #[inline(always)]
    fn store(self, units: Self::Units) -> Row {
        Row(wide::bytemuck::cast(units))
    }
    #[inline(always)]
    fn add(self, [a, b, c, d]: Self::Units, right: Self::Units) -> Self::Units {
        [a + right[0], b + right[1], c + right[2], d + right[3]]
    }
    #[inline(always)]
    fn scale(self, [a, b, c, d]: Self::Units, factor: i16) -> Self::Units {
        let factor = i16x8::splat(factor);
        [a * factor, b * factor, c * factor, d * factor]
    }
    #[inline(always)]
    fn clip<const SHIFT: i32>(self, mut units: Self::Units) -> Self::Units {
        for part in &mut units {
            *part = part.max(i16x8::ZERO) >> SHIFT;
        }
        units
    }
    #[inline(always)]
    fn dot(self, [a, b, c, d]: Self::Units, right: Self::Units) -> i32 {
        (a.dot(right[0]) + b.dot(right[1]) + c.dot(right[2]) + d.dot(right[3])).reduce_add()
    }
    #[inline(always)]
    fn splat(self, value: i16) -> Self::Units {
        [i16x8::splat(value); 4]
    }
    #[inline(always)]
    fn add_saturating(self, mut left: Self::Units, right: Self::Units) -> Self::Units {
        for (left, right) in left.iter_mut().zip(right) {
            *left = left.saturating_add(right);
        }
        left
    }
    #[inline(always)]
    fn clamp(self, mut units: Self::Units, most: i16) -> Self::Units {
        for part in &mut units {
            *part = part.max(i16x8::ZERO).min(i16x8::splat(most));
        }
        units
    }
    #[inline(always)]
    fn times_fraction(self, mut units: Self::Units, fractions: Self::Units) -> Self::Units {
        for (part, fractions) in units.iter_mut().zip(fractions) {
            *part = part.mul_scale_round(fractions);
        }
        units
    }
}

#[cfg(target_arch = "x86_64")]
mod x86;
