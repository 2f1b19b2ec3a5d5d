//! Our side of the race in `benches/regions.py`.

use queens::Puzzle;
use queens::complete::Completer;

use crate::timed;

const TURNS: u32 = 20;

/// Prints the count of each puzzle in a file, and the mean seconds of the call that finds it.
pub fn run(path: &str) {
    for line in std::fs::read_to_string(path).unwrap().lines() {
        let puzzle: Puzzle = line.parse().unwrap();
        let count = || Completer::new(&puzzle).threads(1).count().unwrap();
        let (last, seconds) = timed(|| (0..TURNS).fold(0, |_, _| count()));
        println!("{last} {}", seconds / f64::from(TURNS));
    }
}
