//! Fits a count into the memory that it may use.
//!
//! A thread needs some memory whatever happens. Beyond that, memory buys a second matrix, longer
//! slices of the listed quarter and larger batches of compiled probes; with less, a unit is split
//! more finely, and more of its work is done again.

use super::join::BAND;
use super::messages;
use super::sets::{self, Parity};
use super::tuning::{self, Tuning};
use crate::memory::{self, MEGABYTE, format_bytes};
use crate::{Result, threads};

/// The program itself and the scheme's tables, for the largest n.
const PROCESS_BYTES: u64 = 8 * MEGABYTE;
/// A listed placement is 8 bytes. What is left of it at each depth of peeling, and its lane, add up
/// to twice as many.
const BYTES_PER_LISTED: u64 = 24;
/// Both halves of a count of the matrix, with their share of a row's padding.
const BYTES_PER_COUNT: u64 = 5;

#[derive(Clone, Copy, Debug)]
pub(super) struct Budget {
    pub threads: usize,
    pub tuning: Tuning,
    /// The most that all threads take together.
    pub bytes: u64,
}

/// Bounds on one thread's memory.
struct Needs {
    fixed: u64,
    /// The part of that which the matrix takes.
    matrix: u64,
    /// The placements of the largest quarter.
    quarter: u64,
}

impl Needs {
    fn new(n: usize) -> Self {
        let wide = sets::lines(n, Parity::Even) as u64;
        let narrow = sets::lines(n, Parity::Odd) as u64;
        let most_sets = |lines: u64| (0..lines / 2).fold(1, |sets, i| sets * (lines - i) / (i + 1));
        let matrix = BYTES_PER_COUNT * most_sets(wide) * (most_sets(narrow) + 2 * BAND as u64);
        // Diagonals rule out well over half of the ways to give the tabled rows distinct columns.
        let table = |columns: u64| {
            8 * (0..tuning::TABLED_ROWS as u64)
                .map(|i| columns.saturating_sub(i))
                .product::<u64>()
                / 2
        };
        // A quarter's placements, and those of one group, grow about sixfold with each further
        // column. No group outgrows the solutions of a whole quarter.
        let sixfold = |offset: f64| 6f64.powf(n as f64 / 2.0 - offset) as u64;
        let quarter = sixfold(4.3);
        let group = sixfold(6.5);
        // Each chunk's result is kept until the end.
        let results = 64 << n.saturating_sub(11);
        Self {
            fixed: 2 * MEGABYTE
                + matrix
                + table(wide)
                + table(narrow)
                + BYTES_PER_LISTED * group
                + results,
            matrix,
            quarter,
        }
    }

    fn shortest_slice(&self) -> u64 {
        (self.quarter / tuning::MOST_SLICES).max(1 << 14)
    }

    /// For both colours together.
    fn fewest_compiled_bytes(&self) -> u64 {
        tuning::BYTES_PER_PROBE * (self.quarter / tuning::MOST_BATCHES).max(1 << 14)
    }

    fn least(&self) -> u64 {
        self.fixed + BYTES_PER_LISTED * self.shortest_slice() + self.fewest_compiled_bytes()
    }
}

impl Budget {
    pub fn new(
        n: usize,
        has_rings: bool,
        threads: Option<usize>,
        allowed: Option<u64>,
    ) -> Result<Self> {
        let needs = Needs::new(n);
        let wanted = threads::resolve(threads)?;
        let limit = allowed.or_else(memory::free).unwrap_or(u64::MAX);
        let room = limit.saturating_sub(PROCESS_BYTES);
        // Threads that the user did not ask for give way first. Nor do threads past the number of
        // units ever start.
        let threads = threads.unwrap_or((room / needs.least()).clamp(1, wanted as u64) as usize);
        let busy = (threads as u64).min(1 << n);
        let Some(spare) = (room / busy).checked_sub(needs.least()) else {
            let least =
                format_bytes((PROCESS_BYTES + busy * needs.least()).next_multiple_of(MEGABYTE));
            let limit = format_bytes(limit);
            let source = if allowed.is_some() { "allowed" } else { "free" };
            let unit = if threads == 1 { "thread" } else { "threads" };
            return messages::count_needs_memory(n, threads, unit, least, limit, source).refuse();
        };
        let spare = spare.min(tuning::MOST_BYTES_PER_THREAD.saturating_sub(needs.least()));
        // A ring's second matrix saves about a tenth, which is less than slices and probes would
        // lose if it left them nothing.
        let has_room_to_carry = has_rings && 2 * spare >= 3 * needs.matrix;
        let for_carrying = if has_room_to_carry { needs.matrix } else { 0 };
        let spare = spare - for_carrying;
        let longest_slice = needs.quarter.min(tuning::MOST_SLICE_PLACEMENTS);
        let for_slices = (spare / 2)
            .min(BYTES_PER_LISTED * longest_slice.saturating_sub(needs.shortest_slice()));
        let for_probes =
            (spare - for_slices).min(2 * tuning::BYTES_PER_PROBE * needs.quarter + MEGABYTE);
        let slice_placements = needs.shortest_slice() + for_slices / BYTES_PER_LISTED;
        let compiled_bytes = (needs.fewest_compiled_bytes() + for_probes) / 2;
        let tuning = Tuning {
            has_room_to_carry,
            ..Tuning::new(slice_placements as usize, compiled_bytes as usize)
        };
        let for_a_thread = needs.least() + for_carrying + for_slices + for_probes;
        Ok(Self {
            threads,
            tuning,
            bytes: PROCESS_BYTES + busy * for_a_thread,
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_budget_stays_within_what_is_allowed() {
        for n in 1..=30 {
            for allowed in [16, 64, 256, 1024, 65_536].map(|megabytes| megabytes * MEGABYTE) {
                if let Ok(budget) = Budget::new(n, true, None, Some(allowed)) {
                    assert!(budget.bytes <= allowed, "n = {n}: {budget:?}");
                }
            }
            assert!(Budget::new(n, true, Some(1), Some(u64::MAX)).unwrap().bytes <= 1_000_000_000);
        }
    }
}
