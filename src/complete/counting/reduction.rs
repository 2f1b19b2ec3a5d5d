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
    let over = |a: usize, b: usize| {
        (1..n)
            .find(|inverse| inverse * b % n == 1)
            .map(|inverse| a * inverse % n)
    };
    let mut parts = Vec::new();
    for slope in 2..n - 1 {
        let mut images = vec![slope];
        let mut next = 0;
        while let Some(&s) = images.get(next) {
            for image in [Some(n - s), over(1, s), over(n + 1 - s, 1 + s)]
                .into_iter()
                .flatten()
            {
                images.extend((!images.contains(&image)).then_some(image));
            }
            next += 1;
        }
        if images.iter().all(|&image| image >= slope) {
            parts.push((
                (n * images.len()) as u128,
                empty.holding([Square::new(0, 0), Square::new(1, slope as u32)]),
            ));
        }
    }
    parts
}

/// The central column's squares fall into rings of up to eight images. Some ring is the first to
/// hold queens, and of the symmetric ways to hold them one is enough.
fn by_central_queen(empty: &Puzzle) -> Result<Vec<(u128, Puzzle)>> {
    let n = empty.n();
    let mut parts = Vec::new();
    let mut passed = Vec::new();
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
                sorted(
                    queens
                        .iter()
                        .map(|&queen| symmetry.apply(n, queen))
                        .collect(),
                )
            });
            if images.iter().all(|image| *image >= queens)
                && empty.holding(queens.clone()).check().is_valid()
            {
                let weight = images.len() / images.iter().filter(|image| **image == queens).count();
                let blocked = passed
                    .iter()
                    .copied()
                    .filter(|square| !queens.contains(square))
                    .collect();
                parts.push((
                    weight as u128,
                    Parts {
                        queens,
                        blocked,
                        ..empty.clone().into()
                    }
                    .build()?,
                ));
            }
        }
    }
    Ok(parts)
}
