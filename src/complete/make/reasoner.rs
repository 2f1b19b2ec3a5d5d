//! Tells quickly whether reasoning alone solves a map that is being drawn.
//!
//! It makes the deductions of [`logic`](crate::complete::logic), but all at once and without their
//! reasons. Drawing one map asks this some thousands of times.

use crate::complete::logic::Difficulty;
use crate::{Puzzle, Square};

/// Enough for the 400 squares of the largest map that is drawn.
const WORDS: usize = 7;

/// Bit `row * n + column` stands for a square.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
struct Squares([u64; WORDS]);

impl Squares {
    fn insert(&mut self, at: usize) {
        self.0[at / 64] |= 1 << (at % 64);
    }

    fn combined(self, other: Self, combine: impl Fn(u64, u64) -> u64) -> Self {
        Self(std::array::from_fn(|word| {
            combine(self.0[word], other.0[word])
        }))
    }

    fn and(self, other: Self) -> Self {
        self.combined(other, |a, b| a & b)
    }

    fn without(self, other: Self) -> Self {
        self.combined(other, |a, b| a & !b)
    }

    fn len(self) -> usize {
        self.0.iter().map(|word| word.count_ones() as usize).sum()
    }

    fn pop(&mut self) -> Option<usize> {
        let index = self.0.iter().position(|&word| word != 0)?;
        let bit = self.0[index].trailing_zeros() as usize;
        self.0[index] &= self.0[index] - 1;
        Some(64 * index + bit)
    }
}

pub struct Reasoner {
    n: usize,
    /// For each square, those that it attacks on every map.
    attacks: Vec<Squares>,
    /// The rows and the columns.
    lines: Vec<Squares>,
}

impl Reasoner {
    /// `stripes` is the map that has a region for each row, and so adds no attacks of its own.
    pub fn new(stripes: &Puzzle) -> Self {
        let n = stripes.n();
        let place = |square: Square| square.row as usize * n + square.column as usize;
        let mut attacks = vec![Squares::default(); n * n];
        let mut lines = vec![Squares::default(); 2 * n];
        for queen in stripes.squares() {
            lines[queen.row as usize].insert(place(queen));
            lines[n + queen.column as usize].insert(place(queen));
            for square in stripes.squares() {
                if square != queen && stripes.cause(queen, square).is_some() {
                    attacks[place(queen)].insert(place(square));
                }
            }
        }
        Self { n, attacks, lines }
    }

    /// `map` has each square's region, row by row, and must have a solution. A square without one
    /// is blocked.
    pub fn solves(&self, map: &[Option<usize>], most: Difficulty) -> bool {
        let mut regions = vec![Squares::default(); self.n];
        let mut open = Squares::default();
        for (at, region) in map.iter().enumerate() {
            if let Some(region) = *region {
                regions[region].insert(at);
                open.insert(at);
            }
        }
        let mut units = [&regions[..], &self.lines].concat();
        loop {
            let before = open;
            units.retain(|unit| {
                let mut left = unit.and(open);
                let is_forced = left.len() == 1;
                if !is_forced && most == Difficulty::Easy {
                    return true;
                }
                // These squares are attacked wherever the unit's queen stands.
                let mut doomed = open.without(left);
                while doomed != Squares::default()
                    && let Some(at) = left.pop()
                {
                    let region = regions[map[at].unwrap_or_default()];
                    doomed = doomed.and(self.attacks[at].combined(region, |a, b| a | b));
                }
                open = open.without(doomed);
                !is_forced
            });
            if open == before {
                return open.len() == self.n;
            }
        }
    }
}
