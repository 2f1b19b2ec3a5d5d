//! The torus and superqueens, beside plain bitmask backtrackers.

use std::hint::black_box;

use queens::complete::Completer;
use queens::{Puzzle, Rules};

use crate::timed;

fn lowest_bits(mut bits: u32) -> impl Iterator<Item = u32> {
    std::iter::from_fn(move || {
        let lowest = bits & bits.wrapping_neg();
        bits ^= lowest;
        (lowest != 0).then_some(lowest)
    })
}

fn on_a_torus(n: u32, rows: u32, rising: u32, falling: u32) -> u64 {
    let all = (1 << n) - 1;
    let place = |queen| {
        let (rising, falling) = (rising | queen, falling | queen);
        on_a_torus(n, rows | queen, (rising >> 1 | rising << (n - 1)) & all, (falling << 1 | falling >> (n - 1)) & all)
    };
    u64::from(rows == all) + lowest_bits(all & !(rows | rising | falling)).map(place).sum::<u64>()
}

fn superqueens(all: u32, rows: u32, rising: u32, falling: u32, last: u32, before: u32) -> u64 {
    let leaps = last << 2 | last >> 2 | before << 1 | before >> 1;
    let place = |queen| superqueens(all, rows | queen, (rising | queen) >> 1, (falling | queen) << 1, queen, last);
    u64::from(rows == all) + lowest_bits(all & !(rows | rising | falling | leaps)).map(place).sum::<u64>()
}

fn race(rules: Rules, n: usize, published: u64, peer: impl FnOnce() -> (u64, f64)) {
    let puzzle = Puzzle::new(n).unwrap().with_rules(rules).unwrap();
    let (ours, seconds) = timed(|| Completer::new(&puzzle).threads(1).count().unwrap());
    let (peers, peer_seconds) = peer();
    assert_eq!([ours, peers.into()], [published.into(); 2]);
    println!("{rules}, n = {n}: {seconds:.2} s; plain {peer_seconds:.1} s ({:.1}x)", peer_seconds / seconds);
}

pub fn run() {
    // OEIS A051906 and A051223. The plain torus takes an hour, but each square of the first column has the same tree.
    race(Rules::Torus, 23, 128_850_048, || {
        let (count, seconds) = timed(|| on_a_torus(black_box(23), 1, 1 << 22, 2));
        (23 * count, 23.0 * seconds)
    });
    race(Rules::Superqueens, 18, 8_924_976, || timed(|| superqueens(black_box((1 << 18) - 1), 0, 0, 0, 0, 0)));
}
