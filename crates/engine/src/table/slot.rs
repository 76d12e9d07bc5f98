//! From a position to its place in the table.

use crate::board::{Geometry, Word};

/// A position as the table sees it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Slot<W> {
    /// Well mixed. Its low bits choose the bucket.
    pub hash: u64,
    pub mine: W,
    pub occupied: W,
}

impl<W: Word> Slot<W> {
    /// Positions share a bucket, and so can share proofs, if they have the same column heights and
    /// the same `telling` discs. Those are all of the mover's discs, which gives each position a
    /// bucket of its own, or none of them.
    #[inline(always)]
    pub fn new(mine: W, occupied: W, telling: W) -> Self {
        const MIX: u64 = 0x9e37_79b9_7f4a_7c15;
        let family = occupied.plus(telling);
        let low = family.bits() as u64;
        let high = (family.bits() >> 64) as u64;
        let folded = low ^ high.wrapping_mul(MIX);
        // Multiplying mixes best into the high bytes, which the swap brings down.
        Self { hash: (folded ^ folded >> 32).wrapping_mul(MIX).swap_bytes(), mine, occupied }
    }

    /// The same position in a bucket of `thread`'s own. The usual ones are thread 0's.
    #[inline(always)]
    pub fn for_thread(self, thread: usize) -> Self {
        Self { hash: self.hash ^ thread as u64, ..self }
    }

    /// The bit above each column's discs.
    #[inline(always)]
    pub fn tops(&self, geometry: &impl Geometry<Word = W>) -> W {
        self.occupied.plus(geometry.shape().bottom)
    }

    /// Whether a disc is in the word's last bit, so that its column has no [top](Self::tops).
    #[inline(always)]
    pub fn is_brimful(&self) -> bool {
        self.occupied.bits() >> (64 * W::PARTS - 1) == 1
    }

    /// The discs of whoever proves a bound: the mover's if it is a lower one.
    #[inline(always)]
    pub fn provers_discs(&self, is_lower: bool) -> W {
        if is_lower { self.mine } else { self.mine ^ self.occupied }
    }

    /// The slot that a position shares with its mirror image, and with no other.
    #[inline(never)]
    pub fn with_mirror(geometry: &impl Geometry<Word = W>, mine: W, occupied: W) -> Self {
        let my_image = geometry.mirrored(mine);
        let image = geometry.mirrored(occupied);
        if my_image.plus(image).bits() < mine.plus(occupied).bits() {
            return Self::new(my_image, image, my_image);
        }
        Self::new(mine, occupied, mine)
    }
}
