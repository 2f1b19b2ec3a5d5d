//! Foretells the exact search's time from random paths down its tree, as Knuth's estimate does.

use std::time::Duration;

use crate::clock;
use crate::complete::tuning::{FIRST_PROBES, PROBING_SHARE, SEARCH_OVER_PROBE};
use crate::random::Random;

/// Probing ends after this long, however slow both ways look.
const MOST_PROBING_SECONDS: f64 = 0.01;
/// An estimate is cut off here, so that it fits a `Duration`.
const LONGEST_ESTIMATE_SECONDS: f64 = 1e15;

/// For each column its open rows, and for each row its open columns.
type Open = [[u32; 32]; 2];

/// The time on one thread, from the open rows of each column and the open columns of each row.
///
/// It spends little beside that time, or beside the `rival` way's.
pub fn search_time(open: &[Vec<u32>; 2], rival: Duration) -> Duration {
    let n = open[0].len();
    let start = open
        .each_ref()
        .map(|masks| std::array::from_fn(|line| masks.get(line).copied().unwrap_or(0)));
    let mut random = Random::new(0);
    let mut probes = 0;
    let mut nodes = 0.0;
    let mut walked = 0;
    let mut spent = Duration::ZERO;
    let mut pace = f64::INFINITY;
    loop {
        let more = probes.max(FIRST_PROBES);
        let before = walked;
        let ((), time) = clock::time(|| {
            (0..more).for_each(|_| nodes += probe(start, n, &mut walked, &mut random))
        });
        probes += more;
        spent += time;
        // The best pace is that of a round which nothing interrupted.
        pace = pace.min(time.as_secs_f64() / (walked - before) as f64);
        let seconds = SEARCH_OVER_PROBE * pace * nodes / probes as f64;
        let quicker = seconds.min(rival.as_secs_f64());
        let allowance = (PROBING_SHARE * quicker).min(MOST_PROBING_SECONDS);
        if spent.as_secs_f64() >= allowance || time.is_zero() {
            return Duration::from_secs_f64(seconds.min(LONGEST_ESTIMATE_SECONDS));
        }
    }
}

/// Fills the shortest line at random until that fails, and returns the nodes that this path stands
/// for.
fn probe(mut open: Open, n: usize, walked: &mut u64, random: &mut Random) -> f64 {
    let mut empty = [u32::MAX >> (32 - n); 2];
    let mut weight = 1.0;
    let mut nodes = 0.0;
    while empty[0] != 0 {
        *walked += 1;
        let mut shortest = (u32::MAX, 0, 0);
        for side in 0..2 {
            for line in crate::bits::ones(empty[side].into()) {
                shortest = shortest.min((open[side][line].count_ones(), side, line));
            }
        }
        let (size, side, line) = shortest;
        let Some(other) =
            crate::bits::ones(open[side][line].into()).nth(random.below(size.max(1) as usize))
        else {
            break;
        };
        weight *= f64::from(size);
        nodes += weight;
        for (side, own, across) in [(side, line, other), (1 - side, other, line)] {
            empty[side] &= !(1 << own);
            for (line, mask) in open[side][..n].iter_mut().enumerate() {
                let queen = 1u32 << across;
                let apart = line.abs_diff(own);
                *mask &= !(queen | queen << apart | queen >> apart);
            }
        }
    }
    nodes
}
