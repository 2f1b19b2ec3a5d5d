//! Counts the solutions that a quarter turn leaves unchanged, without visiting most of them.
//!
//! Such a solution is made of orbits of four queens, and on an odd board a queen in the centre.
//! Measured from the centre, the orbit of (a, b) takes the rows and the columns ±a and ±b, and in
//! both directions the diagonals ±(a + b) and ±(a − b).
//!
//! The orbit of (b, a), which is its mirror image, takes the very same lines. So each of the n / 4
//! orbits can be mirrored on its own, and the count is 2^(n / 4) times the number of ways to pair
//! the distances from the centre so that no two sums or differences are equal. At n = 44, one
//! pairing stands for 2,048 solutions.

use crate::bits::ones;
use crate::{Control, Result, threads};

/// The largest n, whose sums fit in a word.
pub(crate) const MAX_N: usize = 64;
/// Pairs that are chosen before the search is shared among threads: enough for many tasks.
const PAIRS_BEFORE_SHARING: usize = 3;
/// With more distances left than this, a search is long enough to be worth a look at the clock.
const DISTANCES_WORTH_A_CHECK: u32 = 14;

/// Some pairs of distances.
///
/// Number i stands for the distance i + 1 on an odd board, and i + 1/2 on an even one.
#[derive(Clone, Copy)]
struct Pairing {
    unpaired: u64,
    /// Bit d says that d is the sum or the difference of a pair.
    taken: u64,
    /// The same from the other end: bit 63 − d.
    taken_reversed: u64,
    /// What the sum of two distances exceeds the sum of their numbers by.
    sum_offset: usize,
}

impl Pairing {
    /// The longest distance that is left, and each partner that it can have.
    #[inline(always)]
    fn choices(self) -> (usize, u64) {
        let longest = self.unpaired.ilog2() as usize;
        let by_sum = self.taken >> (longest + self.sum_offset);
        let by_difference = self.taken_reversed >> (63 - longest);
        (
            longest,
            self.unpaired & !(1 << longest | by_sum | by_difference),
        )
    }

    #[inline(always)]
    fn with(self, longer: usize, shorter: usize) -> Self {
        let sum = longer + shorter + self.sum_offset;
        let difference = longer - shorter;
        Self {
            unpaired: self.unpaired & !(1 << longer | 1 << shorter),
            taken: self.taken | 1 << sum | 1 << difference,
            taken_reversed: self.taken_reversed | 1 << (63 - sum) | 1 << (63 - difference),
            ..self
        }
    }

    /// Each way to add one pair.
    fn children(self) -> impl Iterator<Item = Self> {
        let (longest, partners) = self.choices();
        ones(partners).map(move |partner| self.with(longest, partner))
    }

    /// The number of ways to pair all that is left.
    fn count(self, control: &Control) -> Result<u64> {
        match self.unpaired.count_ones() {
            0 => Ok(1),
            left if left <= DISTANCES_WORTH_A_CHECK => Ok(self.count_briefly()),
            _ => {
                control.check()?;
                self.children().map(|child| child.count(control)).sum()
            }
        }
    }

    fn count_briefly(self) -> u64 {
        let mut count = 0;
        for child in self.children() {
            count += match child.unpaired {
                0 => 1,
                _ => child.count_briefly(),
            };
        }
        count
    }
}

pub(crate) fn count(n: usize, threads: usize, control: &Control) -> Result<u128> {
    assert!(n <= MAX_N, "the caller checks the size");
    let orbits = n / 4;
    if n % 4 > 1 {
        return Ok(0);
    }
    let mut tasks = vec![Pairing {
        unpaired: (1 << (n / 2)) - 1,
        taken: 0,
        taken_reversed: 0,
        sum_offset: 1 + n % 2,
    }];
    for _ in 0..PAIRS_BEFORE_SHARING.min(orbits) {
        tasks = tasks.into_iter().flat_map(Pairing::children).collect();
    }
    control.begin(Some(tasks.len() as u64));
    let pairings = threads::map(threads, tasks.len(), |task| {
        tasks[task].count(control).inspect(|_| control.advance(1))
    })?;
    Ok(pairings.into_iter().map(u128::from).sum::<u128>() << orbits)
}
