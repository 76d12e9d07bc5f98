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
    /// The lowest 128 bits, which are all that a board of the solver's has.
    fn bits(self) -> u128;
    fn count(self) -> i32;
    /// The bit of the lowest cell. If there is none, the first bit past the word.
    fn lowest_bit(self) -> usize;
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
            fn lowest_bit(self) -> usize {
                self.trailing_zeros() as usize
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
