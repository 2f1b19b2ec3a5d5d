//! Seeded puzzles of every family, and an oracle too plain to be wrong.

use crate::complete::Generator;
use crate::random::Random;
use crate::{Puzzle, Square};

/// Every completion in lexicographic order, by backtracking from left to right.
pub fn oracle(puzzle: &Puzzle) -> Vec<Vec<u32>> {
    fn extend(open: &[Vec<Square>], queens: &mut Vec<Square>, found: &mut Vec<Vec<u32>>) {
        let Some(column) = open.get(queens.len()) else {
            return found.push(queens.iter().map(|queen| queen.row).collect());
        };
        for &square in column {
            if queens.iter().all(|&queen| !attack(queen, square)) {
                queens.push(square);
                extend(open, queens, found);
                queens.pop();
            }
        }
    }
    let n = puzzle.n() as u32;
    let is_open = |&square: &Square| {
        puzzle.allows(square)
            && puzzle
                .queens()
                .iter()
                .all(|&queen| queen == square || !attack(queen, square))
    };
    let open: Vec<Vec<Square>> = (0..n)
        .map(|c| (0..n).map(|r| Square::new(c, r)).filter(is_open).collect())
        .collect();
    let mut found = Vec::new();
    extend(&open, &mut Vec::new(), &mut found);
    found
}

fn attack(a: Square, b: Square) -> bool {
    a.column == b.column || a.row == b.row || a.column.abs_diff(b.column) == a.row.abs_diff(b.row)
}

pub fn empty(n: usize) -> Puzzle {
    Puzzle::new(n).unwrap()
}

fn any_square(n: usize, random: &mut Random) -> Square {
    Square::new(random.below(n) as u32, random.below(n) as u32)
}

pub fn solution(n: usize, random: &mut Random) -> Vec<Square> {
    Generator::new(n)
        .seed(random.next())
        .solution()
        .unwrap()
        .map_or(Vec::new(), |board| board.queens().collect())
}

/// `given` queens of a random solution.
pub fn planted(n: usize, given: usize, random: &mut Random) -> Puzzle {
    let mut queens = solution(n, random);
    random.shuffle(&mut queens);
    empty(n)
        .with_queens(queens.into_iter().take(given))
        .unwrap()
}

/// Up to `given` random queens, none attacking another.
pub fn scattered(n: usize, given: usize, random: &mut Random) -> Puzzle {
    let mut queens = Vec::new();
    for square in (0..20 * n * n).map(|_| any_square(n, random)) {
        if queens.len() < given && queens.iter().all(|&queen| !attack(queen, square)) {
            queens.push(square);
        }
    }
    empty(n).with_queens(queens).unwrap()
}

/// A solution of the `given` by `given` board in the middle.
pub fn central(n: usize, given: usize, random: &mut Random) -> Puzzle {
    let edge = (n - given) as u32 / 2;
    let queens = solution(given, random)
        .into_iter()
        .map(|queen| Square::new(queen.column + edge, queen.row + edge));
    empty(n).with_queens(queens).unwrap()
}

/// About `open` random squares a line are left, and those in `spared`.
pub fn blocked(n: usize, open: usize, spared: &[Square], random: &mut Random) -> Puzzle {
    let squares = (0..(n * n) as u32).map(|index| Square::new(index / n as u32, index % n as u32));
    empty(n)
        .with_blocked(squares.filter(|square| random.below(n) >= open && !spared.contains(square)))
        .unwrap()
}

/// The diagonals through `pairs` random squares each way are excluded, unless they meet a square in
/// `spared`.
pub fn diagonals(n: usize, pairs: usize, spared: &[Square], random: &mut Random) -> Puzzle {
    let mut draw = |line: fn(Square) -> i64| {
        let lines = (0..pairs).map(|_| line(any_square(n, random)));
        lines
            .filter(|&drawn| spared.iter().all(|&square| line(square) != drawn))
            .collect::<Vec<_>>()
    };
    let sums = draw(Square::sum);
    let differences = draw(Square::difference);
    empty(n)
        .with_excluded_sums(sums)
        .unwrap()
        .with_excluded_differences(differences)
        .unwrap()
}

/// A puzzle that the oracle solves in a millisecond or so. The seed chooses the family.
pub fn small(seed: u64) -> Puzzle {
    let random = &mut Random::new(seed);
    let n = 1 + random.below(10);
    let some = 1 + random.below(n);
    match seed % 7 {
        0 => planted(n + 10, 7 + some, random),
        1 => scattered(n + 10, 6 + some, random),
        2 => central(n, some.div_ceil(2), random),
        3 => blocked(n + 4, 3 + some % 4, &[], random),
        4 => diagonals(n, some.div_ceil(2), &[], random),
        5 => empty(n)
            .with_queens((0..some % 4).map(|_| any_square(n, random)))
            .unwrap(),
        _ => {
            let blocked: Vec<Square> = (0..some).map(|_| any_square(n, random)).collect();
            let queens = scattered(n, some % 3, random).queens().to_vec();
            diagonals(n, some % 3, &[], random)
                .with_blocked(blocked)
                .unwrap()
                .with_queens(queens)
                .unwrap()
        }
    }
}
