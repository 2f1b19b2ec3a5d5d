//! The families of `shapes-1`, as docs/checkpoints.md defines them.

use super::colour::Sets;
use super::weights::Weights;

/// A family's moves are made on a strip of rows in which the board starts at this one. No board is
/// taller, so a row that moves off the board stays on the strip, where it can be seen.
const MARGIN: usize = 32;
/// Reversing takes row r to this row minus r. It is even, so that each row keeps its parity, and
/// past the last row of every board.
const REVERSED_FIRST_ROW: u32 = 30;

/// The family of some rows, from its first member.
pub fn family(n: usize, weights: &Weights, rows: Sets) -> Vec<Sets> {
    let weight = weights.of_rows(rows);
    // An exclusive or with this turns the black rows into the fuller colour's, and back.
    let is_white_fuller = weights.lead_of_black(rows[1]) < 0;
    let colour_swap = if is_white_fuller { (1 << n) - 1 } else { 0 };
    let fuller = interleaved(n, rows) ^ colour_swap;
    let reversed = fuller.reverse_bits() >> (u128::BITS - 1 - REVERSED_FIRST_ROW);

    let mut family = Vec::new();
    for shift in (0..=2 * MARGIN).step_by(2) {
        for moved in [fuller << shift, reversed << shift] {
            let is_above_board = moved & ((1 << MARGIN) - 1) != 0;
            let is_below_board = moved >> (MARGIN + n) != 0;
            if is_above_board || is_below_board {
                continue;
            }
            let black = by_parity(n, (moved >> MARGIN) ^ colour_swap);
            if weights.of_rows(black) == weight {
                family.push(black);
            }
        }
    }
    family.sort_by_key(|&[re, ro]| (ro, re));
    family.dedup();
    family
}

/// The even and the odd rows as one set, in which bit r stands for row r.
fn interleaved(n: usize, rows: Sets) -> u128 {
    let bit_of = |row: usize| u128::from((rows[row % 2] >> (row / 2)) & 1);
    (0..n).map(|row| bit_of(row) << row).sum()
}

/// The inverse of [`interleaved`].
fn by_parity(n: usize, rows: u128) -> Sets {
    let mut sets = [0, 0];
    for row in 0..n {
        let bit = (rows >> row) as u32 & 1;
        sets[row % 2] |= bit << (row / 2);
    }
    sets
}
