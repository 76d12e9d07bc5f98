//! The network's arithmetic in the wider vectors that an x86-64 processor may have.

#![expect(
    clippy::undocumented_unsafe_blocks,
    reason = "one reason serves all: `self` proves the instructions, and a row is 64 plain bytes"
)]

use std::arch::x86_64::*;
use std::mem::transmute;

use super::{Arithmetic, Row};
use crate::cpu::{Avx2, Avx512};

impl Arithmetic for Avx2 {
    type Units = [__m256i; 2];

    #[inline(always)]
    fn load(self, row: &Row) -> Self::Units {
        unsafe { transmute(*row) }
    }
    #[inline(always)]
    fn store(self, units: Self::Units) -> Row {
        unsafe { transmute(units) }
    }
    #[inline(always)]
    fn add(self, [low, high]: Self::Units, right: Self::Units) -> Self::Units {
        unsafe { [_mm256_add_epi16(low, right[0]), _mm256_add_epi16(high, right[1])] }
    }
    #[inline(always)]
    fn scale(self, [low, high]: Self::Units, factor: i16) -> Self::Units {
        unsafe {
            let factor = _mm256_set1_epi16(factor);
            [_mm256_mullo_epi16(low, factor), _mm256_mullo_epi16(high, factor)]
        }
    }
    #[inline(always)]
    fn clip<const SHIFT: i32>(self, mut units: Self::Units) -> Self::Units {
        for half in &mut units {
            *half = unsafe {
                _mm256_srai_epi16::<SHIFT>(_mm256_max_epi16(*half, _mm256_setzero_si256()))
            };
        }
        units
    }
    #[inline(always)]
    fn dot(self, [low, high]: Self::Units, right: Self::Units) -> i32 {
        unsafe {
            let eight = _mm256_add_epi32(
                _mm256_madd_epi16(low, right[0]),
                _mm256_madd_epi16(high, right[1]),
            );
            let four =
                _mm_add_epi32(_mm256_castsi256_si128(eight), _mm256_extracti128_si256::<1>(eight));
            let two = _mm_add_epi32(four, _mm_unpackhi_epi64(four, four));
            _mm_cvtsi128_si32(_mm_add_epi32(two, _mm_srli_epi64::<32>(two)))
        }
    }
    #[inline(always)]
    fn splat(self, value: i16) -> Self::Units {
        unsafe { [_mm256_set1_epi16(value); 2] }
    }
    #[inline(always)]
    fn add_saturating(self, [low, high]: Self::Units, right: Self::Units) -> Self::Units {
        unsafe { [_mm256_adds_epi16(low, right[0]), _mm256_adds_epi16(high, right[1])] }
    }
    #[inline(always)]
    fn clamp(self, units: Self::Units, most: i16) -> Self::Units {
        let ([low, high], [most, _]) = (self.clip::<0>(units), self.splat(most));
        unsafe { [_mm256_min_epi16(low, most), _mm256_min_epi16(high, most)] }
    }
    #[inline(always)]
    fn times_fraction(self, [low, high]: Self::Units, fractions: Self::Units) -> Self::Units {
        unsafe { [_mm256_mulhrs_epi16(low, fractions[0]), _mm256_mulhrs_epi16(high, fractions[1])] }
    }
}

impl Arithmetic for Avx512 {
    type Units = __m512i;

    #[inline(always)]
    fn load(self, row: &Row) -> Self::Units {
        unsafe { transmute(*row) }
    }
    #[inline(always)]
    fn store(self, units: Self::Units) -> Row {
        unsafe { transmute(units) }
    }
    #[inline(always)]
    fn add(self, left: Self::Units, right: Self::Units) -> Self::Units {
        unsafe { _mm512_add_epi16(left, right) }
    }
    #[inline(always)]
    fn scale(self, units: Self::Units, factor: i16) -> Self::Units {
        unsafe { _mm512_mullo_epi16(units, _mm512_set1_epi16(factor)) }
    }
    #[inline(always)]
    fn clip<const SHIFT: i32>(self, units: Self::Units) -> Self::Units {
        unsafe {
            _mm512_sra_epi16(
                _mm512_max_epi16(units, _mm512_setzero_si512()),
                _mm_cvtsi32_si128(SHIFT),
            )
        }
    }
    #[inline(always)]
    fn dot(self, left: Self::Units, right: Self::Units) -> i32 {
        unsafe { _mm512_reduce_add_epi32(_mm512_madd_epi16(left, right)) }
    }
    #[inline(always)]
    fn splat(self, value: i16) -> Self::Units {
        unsafe { _mm512_set1_epi16(value) }
    }
    #[inline(always)]
    fn add_saturating(self, left: Self::Units, right: Self::Units) -> Self::Units {
        unsafe { _mm512_adds_epi16(left, right) }
    }
    #[inline(always)]
    fn clamp(self, units: Self::Units, most: i16) -> Self::Units {
        unsafe { _mm512_min_epi16(self.clip::<0>(units), self.splat(most)) }
    }
    #[inline(always)]
    fn times_fraction(self, units: Self::Units, fractions: Self::Units) -> Self::Units {
        unsafe { _mm512_mulhrs_epi16(units, fractions) }
    }
}
