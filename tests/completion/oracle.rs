//! The rules as a book states them, a search too plain to be wrong, and seeded puzzles for both.

use proptest::prelude::Rng;
use proptest::test_runner::{RngAlgorithm, TestRng};
use queens::{Board, Puzzle, Rules, Square};

pub fn clash(puzzle: &Puzzle, a: Square, b: Square) -> bool {
    let across = a.column.abs_diff(b.column);
    let down = a.row.abs_diff(b.row);
    let n = puzzle.n() as u32;
    let by_rules = match puzzle.rules() {
        Rules::Torus => across == down || across + down == n,
        Rules::Superqueens => across == down || across * down == 2,
        Rules::Regions => across * down == 1 || puzzle.region(a) == puzzle.region(b),
        _ => across == down,
    };
    across == 0 || down == 0 || by_rules
}

/// Every completion, in lexicographic order.
pub fn completions(puzzle: &Puzzle) -> Vec<Vec<u32>> {
    fn extend(puzzle: &Puzzle, queens: &mut Vec<Square>, found: &mut Vec<Vec<u32>>) {
        if queens.len() == puzzle.n() {
            return found.push(queens.iter().map(|queen| queen.row).collect());
        }
        for row in 0..puzzle.n() as u32 {
            let square = Square::new(queens.len() as u32, row);
            let mut others = queens
                .iter()
                .chain(puzzle.queens())
                .filter(|&&queen| queen != square);
            if puzzle.allows(square) && !others.any(|&queen| clash(puzzle, queen, square)) {
                queens.push(square);
                extend(puzzle, queens, found);
                queens.pop();
            }
        }
    }
    let mut found = Vec::new();
    extend(puzzle, &mut Vec::new(), &mut found);
    found
}

pub fn rows(boards: impl IntoIterator<Item = Board>) -> Vec<Vec<u32>> {
    boards
        .into_iter()
        .map(|board| board.rows().to_vec())
        .collect()
}

pub fn empty(n: usize, rules: Rules) -> Puzzle {
    Puzzle::new(n).unwrap().with_rules(rules).unwrap()
}

pub struct Dice(TestRng);

impl Dice {
    pub fn new(seed: u8) -> Self {
        Self(TestRng::from_seed(RngAlgorithm::ChaCha, &[seed; 32]))
    }

    pub fn below(&mut self, bound: usize) -> usize {
        self.0.next_u32() as usize % bound
    }

    pub fn squares(&mut self, n: usize, count: usize) -> Vec<Square> {
        (0..count)
            .map(|_| Square::new(self.below(n) as u32, self.below(n) as u32))
            .collect()
    }

    /// A few queens, blocked squares and excluded diagonals. Its regions need not be connected.
    pub fn puzzle(&mut self, rules: Rules) -> Puzzle {
        let n = match rules {
            Rules::Torus => [1, 5, 6, 7, 7, 11][self.below(6)],
            Rules::Superqueens => 9 + self.below(3),
            _ => 1 + self.below(8),
        };
        let name = |number: usize| char::from(b'A' + number as u8);
        let bare = if rules == Rules::Regions {
            let mut row = |row| {
                String::from_iter(
                    (0..n).map(|column| name(if column == row { row } else { self.below(n) })),
                )
            };
            Puzzle::new(n)
                .unwrap()
                .with_regions(Vec::from_iter((0..n).map(&mut row)))
                .unwrap()
        } else {
            empty(n, rules)
        };
        let [queens, blocked, sums, differences] = [3, n + 1, 2, 2].map(|most| {
            let count = self.below(most);
            self.squares(n, count)
        });
        let puzzle = bare
            .with_queens(queens)
            .unwrap()
            .with_blocked(blocked)
            .unwrap();
        let puzzle = puzzle
            .with_excluded_sums(sums.into_iter().map(Square::sum))
            .unwrap();
        puzzle
            .with_excluded_differences(differences.into_iter().map(Square::difference))
            .unwrap()
    }
}

pub const ALL_RULES: [Rules; 4] = [
    Rules::Standard,
    Rules::Torus,
    Rules::Superqueens,
    Rules::Regions,
];
