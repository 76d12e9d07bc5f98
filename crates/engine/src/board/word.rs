//! The integers that hold a set of cells.

use std::fmt::Debug;
use std::ops::{BitAnd, BitOr, BitXor, Not, Shl, Shr};

/// A set of cells.
pub(crate) trait Word:
    Copy
    + Debug
    + Eq
    + Send
    + Sync
    + BitAnd<Output = Self>
    + BitOr<Output = Self>
    + BitXor<Output = Self>
    + Not<Output = Self>
    + Shl<u32, Output = Self>
    + Shr<u32, Output = Self>
    + 'static
{
    const NONE: Self;
    const ONE: Self;
    /// How many times 64 bits it has.
    const PARTS: usize = size_of::<Self>() / 8;

    fn from_bits(bits: u128) -> Self;
    fn bits(self) -> u128;
    fn count(self) -> i32;
    fn plus(self, other: Self) -> Self;
    fn minus(self, other: Self) -> Self;

    #[inline(always)]
    fn any(self) -> bool {
        self != Self::NONE
    }

    #[inline(always)]
    fn without_lowest(self) -> Self {
        self & self.minus(Self::ONE)
    }

    #[inline(always)]
    fn lowest(self) -> Self {
        self ^ self.without_lowest()
    }

    #[inline(always)]
    fn several(self) -> bool {
        self.without_lowest().any()
    }

    /// Each cell alone, the lowest first.
    #[inline(always)]
    fn each(mut self) -> impl Iterator<Item = Self> {
        std::iter::from_fn(
            #[inline(always)]
            move || {
                let cell = self.lowest();
                self = self ^ cell;
                cell.any().then_some(cell)
            },
        )
    }

    /// The bit of the lowest cell, which there must be.
    #[inline(always)]
    fn lowest_bit(self) -> usize {
        (self.bits().trailing_zeros() as usize) % (64 * Self::PARTS)
    }

    /// These cells if `condition` holds, and otherwise none, without a branch.
    #[inline(always)]
    fn only_if(self, condition: bool) -> Self {
        self & Self::NONE.minus(Self::from_bits(condition.into()))
    }
}

macro_rules! native_word {
    ($word:ty) => {
        impl Word for $word {
            const NONE: Self = 0;
            const ONE: Self = 1;

            #[inline(always)]
            fn from_bits(bits: u128) -> Self {
                bits as _
            }
            #[inline(always)]
            fn bits(self) -> u128 {
                self as _
            }
            #[inline(always)]
            fn count(self) -> i32 {
                self.count_ones() as i32
            }
            #[inline(always)]
            fn plus(self, other: Self) -> Self {
                self.wrapping_add(other)
            }
            #[inline(always)]
            fn minus(self, other: Self) -> Self {
                self.wrapping_sub(other)
            }
        }
    };
}

native_word!(u64);
native_word!(u128);

/// 128 bits as two halves, which the compiler can put in vector lanes as it can't
/// a `u128`. It shifts only by 1 to 63.
#[derive(Clone, Copy, Debug, Eq)]
pub(crate) struct Wide {
    low: u64,
    high: u64,
}

impl PartialEq for Wide {
    #[inline(always)]
    fn eq(&self, other: &Self) -> bool {
        (self.low ^ other.low) | (self.high ^ other.high) == 0
    }
}

macro_rules! half_by_half {
    ($operator:ident, $method:ident) => {
        impl $operator for Wide {
            type Output = Self;
            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                Self { low: self.low.$method(other.low), high: self.high.$method(other.high) }
            }
        }
    };
}

half_by_half!(BitAnd, bitand);
half_by_half!(BitOr, bitor);
half_by_half!(BitXor, bitxor);

impl Not for Wide {
    type Output = Self;
    #[inline(always)]
    fn not(self) -> Self {
        Self { low: !self.low, high: !self.high }
    }
}

impl Shl<u32> for Wide {
    type Output = Self;
    #[inline(always)]
    fn shl(self, by: u32) -> Self {
        Self { low: self.low << by, high: self.high << by | self.low >> (64 - by) }
    }
}

impl Shr<u32> for Wide {
    type Output = Self;
    #[inline(always)]
    fn shr(self, by: u32) -> Self {
        Self { low: self.low >> by | self.high << (64 - by), high: self.high >> by }
    }
}

impl Word for Wide {
    const NONE: Self = Self { low: 0, high: 0 };
    const ONE: Self = Self { low: 1, high: 0 };

    #[inline(always)]
    fn from_bits(bits: u128) -> Self {
        Self { low: bits as u64, high: (bits >> 64) as u64 }
    }
    #[inline(always)]
    fn bits(self) -> u128 {
        u128::from(self.high) << 64 | u128::from(self.low)
    }
    #[inline(always)]
    fn count(self) -> i32 {
        self.low.count() + self.high.count()
    }
    #[inline(always)]
    fn plus(self, other: Self) -> Self {
        let low = self.low.plus(other.low);
        Self { low, high: self.high.plus(other.high).plus(u64::from(low < self.low)) }
    }
    #[inline(always)]
    fn minus(self, other: Self) -> Self {
        let borrow = u64::from(self.low < other.low);
        Self { low: self.low.minus(other.low), high: self.high.minus(other.high).minus(borrow) }
    }
}
