//! The classic methods: their costs, their solutions and their steps.

use std::time::Duration;

use proptest::prelude::*;
use queens::classic::{Data, Method, Search, Step};
use queens::{Control, Error, Puzzle, Square};

use crate::properties::{attack, puzzles, seeded};

/// Solutions (OEIS A000170), boards and placements of plain backtracking, from n = 1.
const BACKTRACKING: [(u64, u64, u64); 10] = [
    (1, 1, 1),
    (0, 4, 6),
    (0, 6, 18),
    (2, 16, 60),
    (10, 60, 220),
    (4, 240, 894),
    (40, 658, 3584),
    (92, 2496, 15720),
    (352, 9594, 72378),
    (724, 40400, 348150),
];

fn cost(method: Method, n: usize) -> (u64, u64, u64) {
    let cost = Search::new(method, n).unwrap().cost().unwrap();
    (cost.solutions, cost.boards, cost.placements)
}

#[test]
fn each_method_costs_what_the_textbook_says() {
    for (n, (solutions, boards, placements)) in (1..).zip(BACKTRACKING) {
        assert_eq!(cost(Method::Backtrack, n), (solutions, boards, placements));
        assert_eq!(cost(Method::Matrix, n), (solutions, boards, placements));
        // Backtracking tries n rows at each node that is not a solution; the masks visit every node
        // but the root.
        assert_eq!(
            cost(Method::Bitmask, n),
            (solutions, solutions, placements / n as u64 + solutions - 1)
        );
        if n <= 8 {
            let all = (n as u64).pow(n as u32);
            assert_eq!(
                cost(Method::Exhaustive, n),
                (solutions, all, all * n as u64)
            );
        }
    }
}

/// Every way to fill the columns from `queens.len()` on.
pub fn completions(puzzle: &Puzzle, queens: &[Square]) -> Vec<Vec<u32>> {
    if queens.len() == puzzle.n() {
        let keeps_given = puzzle.queens().iter().all(|given| queens.contains(given));
        return keeps_given
            .then(|| queens.iter().map(|queen| queen.row).collect())
            .into_iter()
            .collect();
    }
    let squares = (0..puzzle.n() as u32).map(|row| Square::new(queens.len() as u32, row));
    let safe = squares.filter(|&square| {
        puzzle.allows(square) && !queens.iter().any(|&queen| attack(queen, square))
    });
    safe.flat_map(|square| completions(puzzle, &[queens, &[square]].concat()))
        .collect()
}

proptest! {
    #![proptest_config(seeded(600))]

    #[test]
    fn each_method_lists_the_completions_in_order(puzzle in puzzles(6)) {
        for &method in Method::ALL {
            let boards = Search::from_puzzle(method, &puzzle).unwrap().solutions();
            let rows: Vec<_> = boards.map(|board| board.unwrap().rows().to_vec()).collect();
            prop_assert_eq!(rows, completions(&puzzle, &[]), "{}", method);
        }
    }
}

#[test]
fn replaying_the_steps_gives_the_boards_that_they_show() {
    let puzzle: Puzzle = "[-1,4,-1,-1,-1,-1,-1,0]".parse().unwrap();
    for method in [Method::Matrix, Method::Backtrack, Method::Bitmask] {
        let mut steps = Search::from_puzzle(method, &puzzle).unwrap().steps();
        let mut rows = steps.rows();
        while let Some(step) = steps.next() {
            match step {
                Step::Place(queen) => {
                    assert_eq!(rows[queen.column as usize].replace(queen.row), None)
                }
                Step::BackUp(queen) => {
                    assert_eq!(rows[queen.column as usize].take(), Some(queen.row))
                }
                Step::Reject(square, queens::board::Obstacle::Queen(queen, _)) => {
                    assert!(
                        attack(queen, square) && rows[queen.column as usize] == Some(queen.row)
                    );
                }
                _ => assert_eq!(
                    (step, &rows[..]),
                    (Step::Solution, &[2, 4, 1, 7, 5, 3, 6, 0].map(Some)[..])
                ),
            }
            assert_eq!(steps.rows(), rows);
        }
        assert_eq!((steps.next(), steps.cost().solutions), (None, 1));
    }
}

#[test]
fn the_masks_show_what_bears_on_the_next_column() {
    let mut steps = Search::new(Method::Bitmask, 4).unwrap().steps();
    steps.find(|&step| step == Step::Place(Square::new(0, 1)));
    assert!(matches!(
        steps.data(),
        Data::Masks {
            rows: 0b0010,
            rising: 0b0001,
            falling: 0b0100,
            untried: 0b1000,
            ..
        }
    ));
}

#[test]
fn a_stop_is_not_an_end() {
    for &method in Method::ALL {
        let search = Search::new(method, 32)
            .unwrap()
            .control(&Control::with_timeout(Duration::from_millis(5)));
        assert_eq!(
            search.clone().solutions().collect::<Vec<_>>(),
            [Err(Error::Stopped)]
        );
        assert_eq!(search.count(), Err(Error::Stopped));
        assert!(Search::new(method, 33).is_err() && Search::new(method, 0).is_err());
    }
}
