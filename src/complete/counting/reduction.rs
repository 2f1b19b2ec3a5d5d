//! An empty board's count as a weighted sum over a few puzzles, each of which stands for its
//! symmetric images.

use crate::board::{Parts, Symmetry};
use crate::{Puzzle, Result, Square};

/// Up to this n, the sum is worth its puzzles. Any larger board is past counting.
pub const MAX_N: usize = 64;

pub fn parts(empty: &Puzzle) -> Result<Vec<(u128, Puzzle)>> {
    if empty.rules().wrap() {
        Ok(by_slope(empty))
    } else {
        by_central_queen(empty)
    }
}

/// A shift puts the first queen in the corner. Scaling, turning and reflecting then take the slope
/// from her to the second to up to seven others, since on a torus of odd size even an eighth of a
/// turn is a symmetry.
fn by_slope(empty: &Puzzle) -> Vec<(u128, Puzzle)> {
    let n = empty.n();
    let mut parts = Vec::new();
    for slope in 2..n - 1 {
        let images = images_of_slope(n, slope);
        // The least slope stands for its images, and the corner for each row of the first column.
        if images.iter().all(|&image| image >= slope) {
            let weight = (n * images.len()) as u128;
            let queens = [Square::new(0, 0), Square::new(1, slope as u32)];
            parts.push((weight, empty.holding(queens)));
        }
    }
    parts
}

/// The slopes that the torus's symmetries make of this one, itself among them.
fn images_of_slope(n: usize, slope: usize) -> Vec<usize> {
    // Division modulo n, which fails if the divisor shares a factor with n.
    let divide = |dividend: usize, divisor: usize| {
        let inverse = (1..n).find(|inverse| inverse * divisor % n == 1)?;
        Some(dividend * inverse % n)
    };
    let mut images = vec![slope];
    let mut next = 0;
    while let Some(&known) = images.get(next) {
        let flipped = Some(n - known);
        let transposed = divide(1, known);
        // An eighth of a turn and a reflection take the slope s to (1 - s) / (1 + s).
        let turned = divide(n + 1 - known, 1 + known);
        for image in [flipped, transposed, turned].into_iter().flatten() {
            if !images.contains(&image) {
                images.push(image);
            }
        }
        next += 1;
    }
    images
}

/// The central column's squares fall into rings of up to eight images. Some ring is the first to
/// hold queens, and of the symmetric ways to hold them one is enough.
fn by_central_queen(empty: &Puzzle) -> Result<Vec<(u128, Puzzle)>> {
    let n = empty.n();
    let mut parts = Vec::new();
    // The squares of the rings so far, on which a part has no queens but its chosen ones.
    let mut passed: Vec<Square> = Vec::new();
    let sorted = |mut squares: Vec<Square>| {
        squares.sort_unstable();
        squares.dedup();
        squares
    };
    for row in (0..=(n as u32 - 1) / 2).rev() {
        let ring = sorted(
            Symmetry::ALL
                .map(|symmetry| symmetry.apply(n, Square::new(n as u32 / 2, row)))
                .into(),
        );
        passed.extend(&ring);
        for chosen in 1..1 << ring.len() {
            let queens = Vec::from_iter(
                (0..ring.len())
                    .filter(|index| chosen >> index & 1 == 1)
                    .map(|index| ring[index]),
            );
            let images = Symmetry::ALL.map(|symmetry| {
                let moved = queens.iter().map(|&queen| symmetry.apply(n, queen));
                sorted(moved.collect())
            });
            let is_least_image = images.iter().all(|image| *image >= queens);
            if !is_least_image || !empty.holding(queens.clone()).check().is_valid() {
                continue;
            }
            // Each different image comes up once for each symmetry that leaves the queens in place.
            let unmoved = images.iter().filter(|image| **image == queens).count();
            let weight = (images.len() / unmoved) as u128;
            let mut blocked = passed.clone();
            blocked.retain(|square| !queens.contains(square));
            let puzzle = Parts {
                queens,
                blocked,
                ..empty.clone().into()
            }
            .build()?;
            parts.push((weight, puzzle));
        }
    }
    Ok(parts)
}
