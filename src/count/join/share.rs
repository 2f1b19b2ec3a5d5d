//! A share of a unit, which stands for the whole in an estimate.

use std::time::Duration;

use crate::clock::CpuTimer;
use crate::count::scheme::Unit;
use crate::count::sets::{self, Colour, Parity, Rows, Set};
use crate::random::Random;

/// Every `every`-th item, from an offset for each parity or colour.
#[derive(Clone, Copy)]
pub struct Stride {
    pub every: usize,
    pub offsets: [usize; 2],
}

impl Stride {
    pub const ALL: Self = Self {
        every: 1,
        offsets: [0, 0],
    };

    pub fn random(every: usize, random: &mut Random) -> Self {
        Self {
            every,
            offsets: [random.below(every), random.below(every)],
        }
    }
}

#[derive(Clone, Copy)]
pub struct Share {
    /// Of the sets of black columns, by parity.
    pub sets: Stride,
    /// Of the squares that the first queen to be peeled may take, by colour. A colour that is
    /// searched takes as large a part of each group's listed placements.
    pub squares: Stride,
    /// Whether to say where the time went. On a small board, reading the clock takes a few percent
    /// of it.
    pub is_timed: bool,
}

impl Share {
    pub const WHOLE: Self = Self {
        sets: Stride::ALL,
        squares: Stride::ALL,
        is_timed: false,
    };

    /// Its part of the unit's sets of columns of one parity, each with its weight.
    pub fn sets_of(self, n: usize, unit: &Unit, parity: Parity) -> Vec<(Set, u8)> {
        let all = &unit.columns[parity];
        let Stride { every, offsets } = self.sets;
        if every == 1 || !unit.is_ring {
            return Vec::from_iter(all.iter().copied().skip(offsets[parity]).step_by(every));
        }
        // Sets that rotating makes of each other copy each other's counts, so they stay together.
        let bracelet = |&(set, _): &(Set, u8)| sets::bracelet(set, n / 2);
        let mut sorted = all.clone();
        sorted.sort_by_cached_key(bracelet);
        let classes = sorted.chunk_by(|one, other| bracelet(one) == bracelet(other));
        let chosen = classes.skip(offsets[parity]).step_by(every);
        chosen.flatten().copied().collect()
    }

    /// Its part of one group's listed placements, for a colour that is searched.
    pub(super) fn part_of<T>(self, colour: Colour, listed: &[T]) -> &[T] {
        let start_of = |part: usize| listed.len() * part / self.squares.every;
        let part = self.squares.offsets[colour as usize];
        &listed[start_of(part)..start_of(part + 1)]
    }

    pub(super) fn squares_of(self, colour: Colour) -> Set {
        (self.squares.offsets[colour as usize]..Set::BITS as usize)
            .step_by(self.squares.every)
            .map(|bit| 1 << bit)
            .sum()
    }
}

/// Reads 0 unless it runs.
pub(super) struct Stopwatch(Option<CpuTimer>);

impl Stopwatch {
    pub fn new(runs: bool) -> Self {
        Self(runs.then(CpuTimer::start))
    }

    pub fn elapsed(&self) -> Duration {
        self.0.as_ref().map_or(Duration::ZERO, CpuTimer::elapsed)
    }
}

/// A share's count, and where its time went. The time that no field has is in proportion to its
/// sets alone.
#[derive(Default)]
pub struct Counted {
    /// For each family, by its first member.
    pub counts: Vec<(Rows, u128)>,
    /// Work that the whole unit takes over from the family before. It is in no other time here.
    pub spared: Duration,
    /// The same for any share.
    pub set_up: Duration,
    /// In proportion to the share's squares.
    pub compiling: Duration,
    /// In proportion to its squares and to its sets.
    pub probing: Duration,
    /// In proportion to the cells of the matrix, and so to the square of its sets.
    pub on_cells: Duration,
}

impl Counted {
    pub fn count(&self) -> u128 {
        self.counts.iter().map(|&(_, count)| count).sum()
    }

    /// The count and the seconds of a whole unit, from a share of one of its `families` that took
    /// `elapsed`. A ring's families are each set up and compiled on their own, and others together.
    pub fn scaled_up(
        &self,
        share: Share,
        families: usize,
        is_ring: bool,
        elapsed: Duration,
    ) -> (f64, f64) {
        let [sets, squares, families] =
            [share.sets.every, share.squares.every, families].map(|factor| factor as f64);
        let named = self.spared + self.set_up + self.compiling + self.probing + self.on_cells;
        let rest = elapsed.saturating_sub(named);

        let preparing = self.set_up + self.compiling.mul_f64(squares);
        let counting = rest.mul_f64(sets)
            + self.probing.mul_f64(sets * squares)
            + self.on_cells.mul_f64(sets * sets);
        let preparations = if is_ring { families } else { 1.0 };
        let time = preparing.mul_f64(preparations) + counting.mul_f64(families);
        // The share has that part of the sets of each parity, and of each colour's placements.
        let count = self.count() as f64 * families * (sets * squares).powi(2);
        (count, time.as_secs_f64())
    }
}
