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

/// The rows, and the rising and falling diagonals, that are taken in the next column.
type Taken = [u32; 3];

fn steps_on_a_torus(n: u32, [rows, rising, falling]: Taken) -> impl Iterator<Item = Taken> {
    let all = (1 << n) - 1;
    lowest_bits(all & !(rows | rising | falling)).map(move |queen| {
        let rising = rising | queen;
        let falling = falling | queen;
        [
            rows | queen,
            (rising >> 1 | rising << (n - 1)) & all,
            (falling << 1 | falling >> (n - 1)) & all,
        ]
    })
}

fn on_a_torus(n: u32, taken: Taken) -> u64 {
    u64::from(taken[0] == (1 << n) - 1)
        + steps_on_a_torus(n, taken)
            .map(|next| on_a_torus(n, next))
            .sum::<u64>()
}

fn superqueens(all: u32, rows: u32, rising: u32, falling: u32, last: u32, before: u32) -> u64 {
    let leaps = last << 2 | last >> 2 | before << 1 | before >> 1;
    let place = |queen| {
        superqueens(
            all,
            rows | queen,
            (rising | queen) >> 1,
            (falling | queen) << 1,
            queen,
            last,
        )
    };
    u64::from(rows == all)
        + lowest_bits(all & !(rows | rising | falling | leaps))
            .map(place)
            .sum::<u64>()
}

fn race(rules: Rules, n: usize, published: u64, peer_seconds: f64) {
    let puzzle = Puzzle::new(n).unwrap().with_rules(rules).unwrap();
    let (ours, seconds) = timed(|| Completer::new(&puzzle).threads(1).count().unwrap());
    assert_eq!(ours, published.into());
    println!(
        "{rules}, n = {n}: {seconds:.2} s; plain {peer_seconds:.1} s ({:.1}x)",
        peer_seconds / seconds
    );
}

pub fn run() {
    // OEIS A051906 and A051223.
    let torus = 128_850_048;
    let superqueen_count = 8_924_976;
    assert_eq!(on_a_torus(17, [0; 3]), 140_692);

    // The whole plain search would take most of a day, so it goes on from only some of the first
    // five columns' placements.
    const EVERY: usize = 1009;
    let n = black_box(23);
    let starts = (0..5).fold(vec![[0; 3]], |level, _| {
        level
            .into_iter()
            .flat_map(|up| steps_on_a_torus(n, up))
            .collect()
    });
    let (count, seconds) = timed(|| {
        starts
            .iter()
            .step_by(EVERY)
            .map(|&start| on_a_torus(n, start))
            .sum::<u64>()
    });
    assert!(
        (count * EVERY as u64).abs_diff(torus) < torus / 10,
        "the sample is not a fair one"
    );
    race(Rules::Torus, 23, torus, EVERY as f64 * seconds);

    let (count, seconds) = timed(|| superqueens(black_box((1 << 18) - 1), 0, 0, 0, 0, 0));
    assert_eq!(count, superqueen_count);
    race(Rules::Superqueens, 18, superqueen_count, seconds);
}
