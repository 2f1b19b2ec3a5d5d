//! The true variables of a SAT model, or the ones of a matrix on one line: one variable for each square.

use super::sequence::square;
use crate::board::Parts;
use crate::notation::Axis;

/// Whether the values are the literals of variables `after + 1` and on, perhaps with the 0 that ends a model.
pub fn are_literals(values: &[i32], after: usize) -> bool {
    let literals = values.strip_suffix(&[0]).unwrap_or(values);
    literals
        .iter()
        .zip(after + 1..)
        .all(|(literal, variable)| literal.unsigned_abs() as usize == variable)
}

/// The board on which the squares with these numbers hold a queen. Numbers past n² are passed over.
pub fn board(n: usize, ones: impl Iterator<Item = usize>, by: Axis) -> Parts {
    Parts::of(
        n,
        ones.filter(|&one| one / n < n)
            .map(|one| square((one / n) as u32, (one % n) as u32, by))
            .collect(),
    )
}

/// The board of a model, if its size can be told. Our own export adds under 4n² variables after the squares'.
pub fn read(literals: &[i32], size: Option<usize>, by: Axis) -> Option<Parts> {
    let ones: Vec<usize> = literals
        .iter()
        .filter(|&&literal| literal > 0)
        .map(|&literal| literal as usize - 1)
        .collect();
    let variables = literals
        .iter()
        .map(|literal| literal.unsigned_abs() as usize)
        .max()?;
    let fills_each_line = |&n: &usize| {
        ones.get(..n)
            .is_some_and(|first| first.iter().enumerate().all(|(line, one)| one / n == line))
            && ones.get(n).is_none_or(|one| one / n >= n)
    };
    let side = variables.isqrt();
    let fitting = ((variables / 5).isqrt().max(1)..=side + 1)
        .rev()
        .find(fills_each_line);
    let is_plain = side * side == variables && ones.len() <= 2 * side;
    let n = size
        .or(is_plain
            .then_some(side)
            .filter(|_| fitting.is_none_or(|n| n <= 8)))
        .or(fitting)?;
    Some(board(n.max(1), ones.into_iter(), by))
}
