//! From a position's key to its place in the tables.

/// Keys of up to this many bits are narrow: an entry for one fits in a word.
pub(super) const NARROW_KEY_BITS: u32 = 56;

/// Whether keys of this width go in narrow buckets, and not in wide ones.
#[inline(always)]
pub(super) fn is_narrow(key_bits: u32) -> bool {
    key_bits <= NARROW_KEY_BITS
}

/// A position's place in the tables. It stands for the key, one to one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Slot {
    /// Well mixed. Its low bits choose the bucket.
    pub hash: u64,
    /// The rest of a key that is wider than the hash.
    pub(super) rest: u64,
}

impl Slot {
    /// Multiplying by an odd number loses nothing, and mixes best into the high
    /// bytes, which the swap then brings down.
    #[inline(always)]
    pub fn new(key: u128, key_bits: u32) -> Self {
        const MIX: u64 = 0x9e37_79b9_7f4a_7c15;
        let low = key as u64;
        let rest = (key >> 64) as u64;
        let whole = if is_narrow(key_bits) {
            low << (64 - NARROW_KEY_BITS)
        } else {
            low ^ rest.wrapping_mul(MIX)
        };
        Self { hash: whole.wrapping_mul(MIX).swap_bytes(), rest }
    }
}
