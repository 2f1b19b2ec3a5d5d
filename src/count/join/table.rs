//! Probing: counts the pairs of placements that share no diagonal.
//!
//! Each of a block's 64 bytes is a lane, which holds eight listed placements of one group. One AND
//! tests a probing placement against all 512, and a population count of each byte keeps the groups'
//! sums apart.

use super::list::{Aligned, List};
use super::probes::{Entry, FIRST_SQUARE, LONGEST_RUN, PRESENT, Probes, Slot};
use super::transpose::{LANES, transpose};
use crate::count::kernel::{Block, Simd};

/// The most that a lane counts in one run.
pub const MOST_IN_A_RUN: usize = 8 * LONGEST_RUN;

/// Any [`Entry`] lies within this many words, so no lookup needs a check.
const WORDS: usize = Entry::MAX as usize + 8;

/// A block of counts, in the first [`Simd::PARTS`] of these.
pub type Counts<S> = [<S as Simd>::Vector; 4];

/// A bit for each of 512 listed placements, in entries that [`Probes`] describes.
///
/// ```text
/// entry (a block each)   a bit is 1 if that listed placement ...
/// 0 to 63                holds this diagonal
/// PRESENT                is there at all
/// FIRST_SQUARE ...       leaves this square free
/// the rest               leaves every square of this half of a probe free
/// ```
pub struct Table {
    words: Aligned,
    /// The bytes that one direction's diagonals take.
    bytes: usize,
}

#[inline(always)]
fn entry(words: &[u64; WORDS], entry: Entry) -> &Block {
    words[entry.into()..]
        .first_chunk()
        .expect("every entry is there")
}

#[inline(always)]
fn entry_mut(words: &mut [u64; WORDS], entry: Entry) -> &mut Block {
    words[entry.into()..]
        .first_chunk_mut()
        .expect("every entry is there")
}

impl Table {
    pub fn new(n: usize) -> Self {
        Self {
            words: Aligned::new(WORDS),
            bytes: n.div_ceil(8),
        }
    }

    /// Fills the table for the placements at each lane's start, of which `present` has a bit for
    /// each that counts.
    pub fn fill<S: Simd>(
        &mut self,
        simd: S,
        list: &List,
        starts: &[u32; LANES],
        present: &[u8; LANES],
        probes: &Probes<'_>,
    ) {
        let placements = list.words();
        let bytes = self.bytes;
        let words: &mut [u64; WORDS] = self
            .words
            .words_mut()
            .first_chunk_mut()
            .expect("it is that long");
        simd.vectorize(
            #[inline(always)]
            move || {
                let planes = words
                    .as_chunks_mut()
                    .0
                    .first_chunk_mut()
                    .expect("it is longer");
                transpose(simd, placements, starts, bytes, planes);
                let present = block_of(present);
                let mut next = FIRST_SQUARE;
                *entry_mut(words, PRESENT) = present;
                for &[falling, rising] in probes.squares {
                    for part in 0..S::PARTS {
                        let attacks = simd.or(
                            simd.load(entry(words, falling), part),
                            simd.load(entry(words, rising), part),
                        );
                        simd.store(
                            simd.and_not(simd.load(&present, part), attacks),
                            entry_mut(words, next),
                            part,
                        );
                    }
                    next += 8;
                }
                for &pair in probes.halves {
                    debug_assert!(pair[0] < next && pair[1] < next, "both are filled");
                    for part in 0..S::PARTS {
                        simd.store(both(simd, words, pair, part), entry_mut(words, next), part);
                    }
                    next += 8;
                }
            },
        );
    }

    /// Hands `take` each run's slot and counts. It must be called within [`Simd::vectorize`].
    #[inline(always)]
    pub fn probe<S: Simd>(
        &self,
        simd: S,
        probes: &Probes<'_>,
        mut take: impl FnMut(Slot, Counts<S>),
    ) {
        let words = self.words.words().first_chunk().expect("it is that long");
        // A loop for each length has no branch that the CPU could mistake but its last.
        macro_rules! runs_of {
            ($($len:literal)*) => {$(
                for run in probes.runs[$len - 1].as_chunks::<{ 1 + 2 * $len }>().0 {
                    let counts = simd.ones_in_common::<$len>(
                        #[inline(always)]
                        |probe| [entry(words, run[1 + 2 * probe]), entry(words, run[2 + 2 * probe])],
                    );
                    take(run[0], counts);
                }
            )*};
        }
        const { assert!(LONGEST_RUN == 8) };
        runs_of!(1 2 3 4 5 6 7 8);
    }
}

#[inline(always)]
fn both<S: Simd>(
    simd: S,
    words: &[u64; WORDS],
    [first, second]: [Entry; 2],
    part: usize,
) -> S::Vector {
    simd.and(
        simd.load(entry(words, first), part),
        simd.load(entry(words, second), part),
    )
}

#[inline(always)]
pub fn block_of(bytes: &[u8; LANES]) -> Block {
    let mut block = [0; 8];
    for (word, &eight) in block.iter_mut().zip(bytes.as_chunks().0) {
        *word = u64::from_le_bytes(eight);
    }
    block
}

/// Calls `visit` with each lane whose count is not zero, and that count.
#[inline(always)]
pub fn for_nonzero<S: Simd>(simd: S, counts: Counts<S>, mut visit: impl FnMut(usize, u8)) {
    let low_seven = simd.splat(0x7f7f_7f7f_7f7f_7f7f);
    let mut high_bits = simd.splat(0);
    let mut block = [0; 8];
    let mut marks = [0; 8];
    for part in 0..S::PARTS {
        let nonzero = simd.and_not(
            simd.or(
                simd.add(simd.and(counts[part], low_seven), low_seven),
                counts[part],
            ),
            low_seven,
        );
        high_bits = simd.or(
            high_bits,
            simd.shift_right(nonzero, (7 - part * 8 / S::PARTS) as u32),
        );
        simd.store(counts[part], &mut block, part);
    }
    simd.store(high_bits, &mut marks, 0);
    // Bit `w` of byte `b` stands for byte `b` of word `w`.
    let mut nonzero = (0..8 / S::PARTS).fold(0, |all, word| all | marks[word] << word);
    while nonzero != 0 {
        let byte = nonzero.trailing_zeros() as usize / 8;
        let word = nonzero.trailing_zeros() as usize % 8;
        visit(8 * word + byte, (block[word] >> (8 * byte)) as u8);
        nonzero &= nonzero - 1;
    }
}
