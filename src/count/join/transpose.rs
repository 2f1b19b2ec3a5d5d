//! Turns 512 placements into a plane of 512 bits for each diagonal.
//!
//! ```text
//! before: a word for each placement        after: a block for each diagonal
//!
//!               diagonal 0 1 2 ...                      lane 0     lane 1    ...  lane 63
//! lane 0, placement 0    1 0 0             diagonal 0   10......   0.......
//! lane 0, placement 1    0 0 1             diagonal 1   00......   1.......
//! ...                                      diagonal 2   01......   0.......
//! lane 1, placement 0    0 1 0             ...          one byte: eight placements
//! ```

use crate::count::kernel::{Block, PIECE, Simd, unrolled};

/// A block has a byte for each lane, and a lane has a bit for each of eight placements of one
/// group.
pub const LANES: usize = 64;

/// Plane `d` gets, in each lane's byte, a bit for each of the eight placements at its start that
/// holds diagonal `d`. Only the first `bytes` bytes of each half of a placement hold diagonals.
#[inline(always)]
pub fn transpose<S: Simd>(
    simd: S,
    placements: &[u64],
    starts: &[u32; LANES],
    bytes: usize,
    planes: &mut [Block; 64],
) {
    if !S::SHUFFLES {
        return transpose_words(placements, starts, bytes, planes);
    }
    let last = placements.len().checked_sub(8).expect("there are eight");
    // Byte `b` of placement `p` of every lane goes to plane `8b + p`. Each step writes where it has
    // read.
    let place = |pair: usize, row: usize| 8 * (row % 8) + 2 * pair + row / 8;
    for part in 0..S::PARTS {
        let starts = &starts[part * LANES / S::PARTS..];
        unrolled!(row in [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15] => {
            let pairs = simd.load_across(#[inline(always)] |piece| {
                let start = starts[PIECE * piece + row] as usize;
                assert!(start <= last);
                placements[start..].first_chunk().expect("there are eight")
            });
            for pair in 0..4 {
                simd.store(pairs[pair], &mut planes[place(pair, row)], part);
            }
        });
        for pair in 0..4 {
            let mut rows = [simd.splat(0); PIECE];
            for row in 0..PIECE {
                rows[row] = simd.load(&planes[place(pair, row)], part);
            }
            rows = simd.transpose_bytes(rows);
            for row in 0..PIECE {
                simd.store(rows[row], &mut planes[place(pair, row)], part);
            }
        }
        for (_, eight) in (0..)
            .zip(planes.as_chunks_mut::<8>().0)
            .filter(|(byte, _)| byte % 4 < bytes)
        {
            let mut vectors = [simd.splat(0); 8];
            for i in 0..8 {
                vectors[i] = simd.load(&eight[i], part);
            }
            vectors = simd.transpose_cells::<1>(vectors);
            for i in 0..8 {
                simd.store(vectors[i], &mut eight[i], part);
            }
        }
    }
}

/// Without shuffles, each of the planes' eight words is a square of 64 by 64 bits that is turned
/// over by shifts.
#[inline(always)]
fn transpose_words(
    placements: &[u64],
    starts: &[u32; LANES],
    bytes: usize,
    planes: &mut [Block; 64],
) {
    for (lane, &start) in starts.iter().enumerate() {
        for (plane, &placement) in planes[lane % 8 * 8..]
            .iter_mut()
            .zip(&placements[start as usize..][..8])
        {
            plane[lane / 8] = placement;
        }
    }
    (0..8).for_each(|first| turn_cells::<8>(planes, first));
    (0..8)
        .filter(|byte| byte % 4 < bytes)
        .for_each(|byte| turn_cells::<1>(planes, 8 * byte));
}

/// As [`Simd::transpose_cells`], on the eight planes from `first` that are `BITS` apart.
#[inline(always)]
fn turn_cells<const BITS: usize>(planes: &mut [Block; 64], first: usize) {
    let planes = &mut planes[first..=first + 7 * BITS];
    for word in 0..8 {
        let mut rows: [u64; 8] = std::array::from_fn(|row| planes[row * BITS][word]);
        unrolled!(side in [1, 2, 4] => unrolled!(pair in [0, 1, 2, 3] => {
            let upper = pair / side * 2 * side + pair % side;
            let shift = side * BITS;
            let differences = (rows[upper] >> shift ^ rows[upper + side]) & (u64::MAX / ((1 << shift) + 1));
            rows[upper] ^= differences << shift;
            rows[upper + side] ^= differences;
        }));
        unrolled!(row in [0, 1, 2, 3, 4, 5, 6, 7] => planes[row * BITS][word] = rows[row]);
    }
}
