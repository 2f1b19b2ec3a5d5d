//! The listed placements, and sifting them.

use std::ops::Range;

use super::quarter::{Diagonals, Placement, Row};
use crate::count::kernel::{Block, Simd, unrolled};

/// So many words past a list's end can be read, so that no loop needs a tail.
const SLACK: usize = 64;

/// How far ahead sifting asks for memory. A long list lies outside the caches.
const WORDS_READ_AHEAD: usize = 192;
const WORDS_WRITTEN_AHEAD: usize = 96;

/// Words that start on a cache line, since a vector that straddles two takes twice as long to load.
#[derive(Default)]
pub struct Aligned {
    words: Vec<u64>,
    skipped: usize,
}

impl Aligned {
    /// At least `len` zeros, which take no memory until they are touched.
    pub fn new(len: usize) -> Self {
        let words = vec![0; len + 7];
        Self {
            skipped: words.as_ptr().align_offset(64).min(7),
            words,
        }
    }

    #[inline(always)]
    pub fn words(&self) -> &[u64] {
        &self.words[self.skipped..]
    }

    #[inline(always)]
    pub fn words_mut(&mut self) -> &mut [u64] {
        &mut self.words[self.skipped..]
    }

    /// Makes room for `len` words, and keeps the first `kept`.
    #[inline(always)]
    pub fn grow(&mut self, len: usize, kept: usize) {
        if len > self.words().len() {
            self.move_to(Self::new(len.max(2 * kept)), kept);
        }
    }

    #[cold]
    fn move_to(&mut self, mut larger: Self, kept: usize) {
        larger.words_mut()[..kept].copy_from_slice(&self.words()[..kept]);
        *self = larger;
    }
}

/// Placements, in groups that use the same columns, end to end. A placement is known by its
/// diagonals alone.
///
/// ```text
/// placements   a a a b b d d d d ? ? ...      one word each, and then the slack
/// ends               3   5,5     9            group c is empty
/// ```
#[derive(Default)]
pub struct List {
    placements: Aligned,
    len: usize,
    ends: Vec<u32>,
    marks: Vec<Marks>,
}

/// While sifting: a bit for each of 64 placements that stays, and how many stay before them.
#[derive(Clone, Copy, Default)]
struct Marks {
    stay: [u8; 8],
    before: u32,
}

impl List {
    pub fn clear(&mut self) {
        self.placements.grow(SLACK, 0);
        self.len = 0;
        self.ends.clear();
    }

    pub fn len(&self) -> usize {
        self.len
    }

    pub fn placements(&self) -> &[Diagonals] {
        &self.words()[..self.len]
    }

    /// The placements, and [`SLACK`] words more.
    #[inline(always)]
    pub fn words(&self) -> &[Diagonals] {
        self.placements.words()
    }

    /// Where each group ends.
    #[inline(always)]
    pub fn ends(&self) -> &[u32] {
        &self.ends
    }

    pub fn end_group(&mut self) {
        self.ends.push(self.len as u32);
    }

    /// Adds the placement of no queens.
    pub fn push_empty(&mut self) {
        self.placements.grow(self.len + 1 + SLACK, self.len);
        self.placements.words_mut()[self.len] = 0;
        self.len += 1;
    }

    /// For each range of `from` and some queens, adds them together with each placement there that
    /// they do not attack. The ranges hold `most` placements at most.
    #[inline(always)]
    pub fn extend<S: Simd>(
        &mut self,
        simd: S,
        from: &Self,
        most: usize,
        parts: impl Iterator<Item = (Range<usize>, Diagonals)>,
    ) {
        self.placements.grow(self.len + most + SLACK, self.len);
        let from = from.words();
        let out = self.placements.words_mut();
        let mut len = self.len;
        for (Range { mut start, end }, queens) in parts {
            if !S::SHUFFLES {
                // One word at a time, the padding of a short range would cost more than the range.
                for &placement in &from[start..end] {
                    out[len] = placement | queens;
                    len += usize::from(placement & queens == 0);
                }
                continue;
            }
            // Sifting one block of an empty range costs less than a branch that the CPU mistakes.
            loop {
                let block = from[start..start + 8]
                    .first_chunk()
                    .expect("there are eight");
                let stay =
                    clear_of(simd, block, queens) & ((1u32 << (end - start).min(8)) - 1) as u8;
                simd.pack(
                    block,
                    stay,
                    queens,
                    out[len..len + 8]
                        .first_chunk_mut()
                        .expect("there are eight"),
                );
                len += stay.count_ones() as usize;
                start += 8;
                if start >= end {
                    break;
                }
            }
        }
        self.len = len;
    }

    /// Becomes what is left of `from` without the placements that attack a queen.
    pub fn keep_clear_of(&mut self, simd: impl Simd, from: &Self, queen: Diagonals) {
        simd.vectorize(
            #[inline(always)]
            move || {
                self.keep(
                    simd,
                    from,
                    #[inline(always)]
                    move |block| clear_of(simd, block, queen),
                )
            },
        );
    }

    /// Becomes what is left of `from` without the placements that, with `placed`, leave one of
    /// `rows` no free square.
    pub fn keep_with_room<S: Simd>(
        &mut self,
        simd: S,
        from: &Self,
        rows: &[Row],
        placed: Placement,
    ) {
        match rows.len() {
            ..=2 => self.keep_with_room_in::<S, 2>(simd, from, rows, placed),
            3 => self.keep_with_room_in::<S, 3>(simd, from, rows, placed),
            4 => self.keep_with_room_in::<S, 4>(simd, from, rows, placed),
            5 => self.keep_with_room_in::<S, 5>(simd, from, rows, placed),
            6.. => self.keep_with_room_in::<S, 6>(simd, from, rows, placed),
        }
    }

    fn keep_with_room_in<S: Simd, const ROWS: usize>(
        &mut self,
        simd: S,
        from: &Self,
        rows: &[Row],
        placed: Placement,
    ) {
        let rows: [_; ROWS] = std::array::from_fn(|index| rows[index.min(rows.len() - 1)]);
        // Shifted, a placement's rising diagonals in a row lie on its falling ones.
        let rows = rows.map(|row| {
            let [falling, rising] = row.diagonal_bits(0);
            (rising - falling, u64::from(row.free(placed)) << falling)
        });
        simd.vectorize(
            #[inline(always)]
            move || {
                self.keep(
                    simd,
                    from,
                    #[inline(always)]
                    move |block| {
                        let mut full = 0;
                        for part in 0..S::PARTS {
                            let diagonals = simd.load(block, part);
                            let mut in_part = 0;
                            for (shift, free) in rows {
                                let attacked =
                                    simd.or(diagonals, simd.shift_right(diagonals, shift));
                                in_part |=
                                    simd.zero_words(simd.and_not(simd.splat(free), attacked));
                            }
                            full |= in_part << (part * 8 / S::PARTS);
                        }
                        !full
                    },
                );
            },
        );
    }

    /// Sifts without regard to groups, which are too short for a loop each, and then finds where
    /// they end.
    #[inline(always)]
    fn keep(&mut self, simd: impl Simd, from: &Self, stay: impl Fn(&Block) -> u8) {
        self.placements.grow(from.len + 2 * SLACK, 0);
        self.marks
            .resize(self.marks.len().max(from.len / 64 + 1), Marks::default());
        let out = self.placements.words_mut();
        let marks = &mut self.marks[..=from.len / 64];
        let mut len = 0;
        let blocks = from.words()[..64 * marks.len()]
            .as_chunks::<8>()
            .0
            .as_chunks::<8>()
            .0;
        for (blocks, marks) in blocks.iter().zip(&mut *marks) {
            let (out, mut kept): (&mut [u64; 64], _) =
                (out[len..].first_chunk_mut().expect("there is room"), 0);
            // About three blocks in eight are kept, so three cache lines are written.
            for ahead in [0, 8, 16].map(|line| WORDS_WRITTEN_AHEAD + line) {
                simd.prefetch(&out[0], ahead);
            }
            unrolled!(index in [0, 1, 2, 3, 4, 5, 6, 7] => {
                simd.prefetch(&blocks[index][0], WORDS_READ_AHEAD);
                let block = blocks[index];
                let stay = stay(&blocks[index]);
                simd.pack(&block, stay, 0, out[kept..].first_chunk_mut().expect("there is room"));
                marks.stay[index] = stay;
                kept += stay.count_ones() as usize;
            });
            marks.before = len as u32;
            len += kept;
        }
        self.ends.resize(from.ends.len(), 0);
        for (end, &old) in self.ends.iter_mut().zip(&from.ends) {
            let Marks { stay, before } = marks[old as usize / 64];
            *end = before + (u64::from_le_bytes(stay) & ((1 << (old % 64)) - 1)).count_ones();
        }
        self.len = self.ends.last().map_or(0, |&end| end as usize);
        debug_assert!(self.ends.is_sorted() && self.len <= from.len);
    }
}

/// A bit for each of eight placements that holds none of the diagonals.
#[inline(always)]
fn clear_of<S: Simd>(simd: S, block: &Block, diagonals: Diagonals) -> u8 {
    let mut clear = 0;
    for part in 0..S::PARTS {
        clear |= simd.zero_words(simd.and(simd.load(block, part), simd.splat(diagonals)))
            << (part * 8 / S::PARTS);
    }
    clear
}
