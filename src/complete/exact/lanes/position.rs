//! A position in `V` vectors of lanes, each `P` planes deep, and the reasoning on it.

use fearless_simd::prelude::*;
use fearless_simd::u8x64;

use super::tables::{LANES, Tables};
use crate::bits::ones;
use crate::complete::tuning::{CANDIDATES, SHALLOW_COLUMNS};

/// For a line of each size, 16 log2((size - 0.6) / 0.4): a logarithm that falls faster as the line
/// nears a forced queen.
const LOGS: [u8; 16] = [0, 0, 29, 41, 49, 55, 60, 64, 67, 70, 73, 75, 77, 79, 81, 83];

/// The relative size of the tree below a queen, by how far she lowers the sum of `LOGS`. It halves
/// every 80.
static COSTS: [u32; 1024] = {
    let mut costs = [100_000_000; 1024];
    let mut fall = 1;
    while fall < costs.len() {
        costs[fall] = costs[fall - 1] - costs[fall - 1] / 116;
        fall += 1;
    }
    costs
};

#[derive(Clone, Copy)]
pub struct Position<S: Simd, const V: usize, const P: usize> {
    /// A queen's square stays, alone in its two lanes.
    planes: [[u8x64<S>; P]; V],
    /// The lanes without a queen.
    empty: u128,
}

impl<S: Simd, const V: usize, const P: usize> Position<S, V, P> {
    #[inline(always)]
    pub fn start(simd: S, tables: &Tables) -> Self {
        let mut planes = [[u8x64::splat(simd, 0); P]; V];
        for (plane, start) in planes.as_flattened_mut().iter_mut().zip(&tables.start) {
            *plane = u8x64::from_slice(simd, &start.0);
        }
        Self {
            planes,
            empty: u128::MAX >> (128 - tables.lanes),
        }
    }

    #[inline(always)]
    pub fn is_solved(&self) -> bool {
        self.empty == 0
    }

    pub fn open_squares(self, tables: &Tables) -> impl Iterator<Item = usize> {
        (0..tables.size).flat_map(move |lane| {
            ones(self.lane(lane).into()).map(move |bit| tables.square(lane, bit))
        })
    }

    /// Puts a queen on the square at this bit of this lane.
    #[inline(always)]
    pub fn place(&mut self, simd: S, tables: &Tables, lane: usize, bit: u32) {
        let square = tables.square(lane, bit as usize);
        for (plane, spared) in self
            .planes
            .as_flattened_mut()
            .iter_mut()
            .zip(&tables.spared[square * V * P..][..V * P])
        {
            *plane &= u8x64::from_slice(simd, &spared.0);
        }
        let [column, row, third] = &tables.homes[square];
        // The lanes of one vector fit one word, whose shifts are cheaper.
        self.empty &= if V == 1 {
            (!(1u64 << column.lane | 1 << row.lane | 1 << third.lane)).into()
        } else {
            !(1 << column.lane | 1 << row.lane | 1 << third.lane)
        };
    }

    /// Places every forced queen. Returns the lines' sizes, or `None` if a line is left without a
    /// square.
    #[inline(always)]
    pub fn propagate(
        &mut self,
        simd: S,
        tables: &Tables,
        passes: &mut u64,
    ) -> Option<[u8x64<S>; V]> {
        loop {
            *passes += 2;
            let sizes = self.sizes();
            if lanes_of_size(sizes, 0) != 0 {
                return None;
            }
            let mut forced = lanes_of_size(sizes, 1) & self.empty;
            if forced == 0 {
                return Some(sizes);
            }
            // Two forced queens that attack each other empty each other's lanes, which the next
            // pass sees.
            let before = *self;
            while forced != 0 {
                let lane = forced.trailing_zeros() as usize;
                self.place(simd, tables, lane, before.lane(lane).trailing_zeros());
                forced &= forced - 1;
            }
        }
    }

    /// Among the shortest lines, picks the one whose queens leave the least to search: its lane and
    /// its viable bits.
    #[inline(always)]
    pub fn choose(
        &self,
        simd: S,
        tables: &Tables,
        sizes: [u8x64<S>; V],
        passes: &mut u64,
    ) -> (usize, u32) {
        debug_assert!(!self.is_solved(), "there is a line to branch on");
        // Propagation has left no empty line with fewer than two squares.
        let mut shortest = 2;
        while lanes_of_size(sizes, shortest) == 0 {
            shortest += 1;
        }
        let mut candidates = lanes_of_size(sizes, shortest);
        let first = candidates.trailing_zeros() as usize;
        let mut least = u32::MAX;
        let mut best = (first, self.lane(first));
        if self.empty.count_ones() <= 2 * SHALLOW_COLUMNS {
            return best;
        }
        let before = freedom(simd, sizes);
        for _ in 0..CANDIDATES.min(candidates.count_ones() as usize) {
            let lane = candidates.trailing_zeros() as usize;
            candidates &= candidates - 1;
            let mut bits = self.lane(lane);
            let mut cost = 0;
            let mut viable = 0u32;
            for _ in 0..shortest {
                let bit = bits.trailing_zeros();
                let mut child = *self;
                bits &= bits - 1;
                child.place(simd, tables, lane, bit);
                let sizes = child.sizes();
                let is_viable = u32::from(lanes_of_size(sizes, 0) == 0);
                let fall = usize::from(before - freedom(simd, sizes));
                cost += is_viable * COSTS[fall.min(COSTS.len() - 1)];
                viable |= is_viable << bit;
            }
            *passes += u64::from(shortest);
            // A line with at most one viable square needs no branching, so none is better.
            if viable.count_ones() < 2 {
                return (lane, viable);
            }
            if cost < least {
                least = cost;
                best = (lane, viable);
            }
        }
        best
    }

    #[inline(always)]
    fn lane(&self, lane: usize) -> u32 {
        let mut bits = 0;
        for plane in 0..P {
            bits |= u32::from(self.planes[lane / LANES % V][plane][lane % LANES]) << (8 * plane);
        }
        bits
    }

    #[inline(always)]
    fn sizes(&self) -> [u8x64<S>; V] {
        let mut sizes = [self.planes[0][0]; V];
        for (size, planes) in sizes.iter_mut().zip(&self.planes) {
            *size = planes[0].count_ones();
            for plane in &planes[1..] {
                *size += plane.count_ones();
            }
        }
        sizes
    }
}

#[inline(always)]
fn lanes_of_size<S: Simd, const V: usize>(sizes: [u8x64<S>; V], size: u8) -> u128 {
    let mut lanes = 0;
    for (vector, sizes) in sizes.into_iter().enumerate() {
        lanes |= u128::from(sizes.simd_eq(size).to_bitmask()) << (vector * LANES);
    }
    lanes
}

/// Roughly the logarithm of the product of the lines' sizes.
#[inline(always)]
fn freedom<S: Simd, const V: usize>(simd: S, sizes: [u8x64<S>; V]) -> u16 {
    let logs = u8x64::from_slice(simd, [LOGS; 4].as_flattened());
    let mut sum = u8x64::splat(simd, 0);
    for sizes in sizes {
        sum += logs.swizzle_dyn_within_blocks(sizes.min(15));
    }
    sum.pairwise_widening_add().reduce_sum()
}
