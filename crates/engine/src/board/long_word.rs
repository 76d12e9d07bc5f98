//! Sets of more than 64 cells.

use std::ops::{BitAnd, BitOr, BitXor, Not, Shl, Shr};

use super::word::Word;

/// 128 bits.
pub(crate) type Wide = Halves<u64>;
/// 256 bits.
pub(crate) type Huge = Halves<Wide>;

/// A word made of two shorter ones. The compiler can put those in vector lanes, as it can't a `u128`
/// or an array. It shifts only by 1 to 63.
#[derive(Clone, Copy, Debug, Eq)]
pub(crate) struct Halves<H: Half> {
    low: H,
    high: H,
}

/// A word that can be half of another.
pub(crate) trait Half: Word {
    /// What a shift to the left `by` so many bits carries into the half above.
    fn carried_up(self, by: u32) -> Self;
    /// What a shift to the right carries into the half below.
    fn carried_down(self, by: u32) -> Self;
    /// Whether it is less than `other`, as a number.
    fn is_below(self, other: Self) -> bool;
}

impl Half for u64 {
    #[inline(always)]
    fn carried_up(self, by: u32) -> Self {
        self >> (64 - by)
    }
    #[inline(always)]
    fn carried_down(self, by: u32) -> Self {
        self << (64 - by)
    }
    #[inline(always)]
    fn is_below(self, other: Self) -> bool {
        self < other
    }
}

impl Half for Wide {
    #[inline(always)]
    fn carried_up(self, by: u32) -> Self {
        Self { low: self.high.carried_up(by), high: 0 }
    }
    #[inline(always)]
    fn carried_down(self, by: u32) -> Self {
        Self { low: 0, high: self.low.carried_down(by) }
    }
    #[inline(always)]
    fn is_below(self, other: Self) -> bool {
        (self.high < other.high) | (self.high == other.high) & (self.low < other.low)
    }
}

impl<H: Half> PartialEq for Halves<H> {
    #[inline(always)]
    fn eq(&self, other: &Self) -> bool {
        (self.low ^ other.low) | (self.high ^ other.high) == H::NONE
    }
}

macro_rules! half_by_half {
    ($operator:ident, $method:ident) => {
        impl<H: Half> $operator for Halves<H> {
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

impl<H: Half> Not for Halves<H> {
    type Output = Self;
    #[inline(always)]
    fn not(self) -> Self {
        Self { low: !self.low, high: !self.high }
    }
}

impl<H: Half> Shl<u32> for Halves<H> {
    type Output = Self;
    #[inline(always)]
    fn shl(self, by: u32) -> Self {
        Self { low: self.low << by, high: self.high << by | self.low.carried_up(by) }
    }
}

impl<H: Half> Shr<u32> for Halves<H> {
    type Output = Self;
    #[inline(always)]
    fn shr(self, by: u32) -> Self {
        Self { low: self.low >> by | self.high.carried_down(by), high: self.high >> by }
    }
}

impl<H: Half> Halves<H> {
    const HALF_BITS: u32 = 64 * H::PARTS as u32;
}

impl<H: Half> Word for Halves<H> {
    const NONE: Self = Self { low: H::NONE, high: H::NONE };
    const ONE: Self = Self { low: H::ONE, high: H::NONE };

    #[inline(always)]
    fn from_bits(bits: u128) -> Self {
        Self { low: H::from_bits(bits), high: H::from_bits(bits.unbounded_shr(Self::HALF_BITS)) }
    }
    #[inline(always)]
    fn bits(self) -> u128 {
        self.high.bits().unbounded_shl(Self::HALF_BITS) | self.low.bits()
    }
    #[inline(always)]
    fn count(self) -> i32 {
        self.low.count() + self.high.count()
    }
    #[inline(always)]
    fn plus(self, other: Self) -> Self {
        let low = self.low.plus(other.low);
        let carry = H::from_bits(low.is_below(self.low).into());
        Self { low, high: self.high.plus(other.high).plus(carry) }
    }
    #[inline(always)]
    fn minus(self, other: Self) -> Self {
        let borrow = H::from_bits(self.low.is_below(other.low).into());
        Self { low: self.low.minus(other.low), high: self.high.minus(other.high).minus(borrow) }
    }
    #[inline(always)]
    fn lowest_bit(self) -> usize {
        let in_high = Self::HALF_BITS as usize + self.high.lowest_bit();
        if self.low.any() { self.low.lowest_bit() } else { in_high }
    }
}
