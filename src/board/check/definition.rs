//! The rules once more, written out by name and as plainly as they can be.
//!
//! This repeats `rules.rs` and `geometry.rs` on purpose. A mistake there would otherwise make a
//! search go wrong and its check agree.

use crate::board::{Cause, Line, Obstacle, Puzzle, Rules, Square};

/// How queens on two different squares attack each other, if they do.
pub fn cause(puzzle: &Puzzle, a: Square, b: Square) -> Option<Cause> {
    if a.row == b.row {
        return Some(Cause::Line(Line::Row(a.row)));
    }
    if a.column == b.column {
        return Some(Cause::Line(Line::Column(a.column)));
    }
    match puzzle.rules() {
        Rules::Standard => diagonal(a, b),
        Rules::Torus => diagonal(a, b).or(wrapped_diagonal(puzzle.n(), a, b)),
        Rules::Superqueens => diagonal(a, b).or(knights_move(a, b)),
        Rules::Regions => region(puzzle, a, b).or(touch(a, b)),
    }
}

/// How many columns and rows away a queen can attack another with whom she shares no group.
pub fn reach_off_groups(rules: Rules) -> u32 {
    match rules {
        Rules::Standard | Rules::Torus => 0,
        Rules::Regions => 1,
        Rules::Superqueens => 2,
    }
}

/// Why no queen may stand on the square, if that is so.
pub fn obstacle(puzzle: &Puzzle, square: Square) -> Option<Obstacle> {
    let sum = square.sum();
    let difference = square.difference();
    if puzzle.blocked().binary_search(&square).is_ok() {
        return Some(Obstacle::Blocked);
    }
    if puzzle.excluded_sums().binary_search(&sum).is_ok() {
        return Some(Obstacle::Excluded(Line::Rising(sum)));
    }
    if puzzle
        .excluded_differences()
        .binary_search(&difference)
        .is_ok()
    {
        return Some(Obstacle::Excluded(Line::Falling(difference)));
    }
    None
}

fn diagonal(a: Square, b: Square) -> Option<Cause> {
    if a.sum() == b.sum() {
        return Some(Cause::Line(Line::Rising(a.sum())));
    }
    (a.difference() == b.difference()).then_some(Cause::Line(Line::Falling(a.difference())))
}

fn wrapped_diagonal(n: usize, a: Square, b: Square) -> Option<Cause> {
    let n = n as u64;
    if a.sum().abs_diff(b.sum()) == n {
        return Some(Cause::Wrapped(Line::Rising(a.sum())));
    }
    let share_a_falling_one = a.difference().abs_diff(b.difference()) == n;
    share_a_falling_one.then_some(Cause::Wrapped(Line::Falling(a.difference())))
}

fn knights_move(a: Square, b: Square) -> Option<Cause> {
    let apart = (a.column.abs_diff(b.column), a.row.abs_diff(b.row));
    matches!(apart, (1, 2) | (2, 1)).then_some(Cause::Knight)
}

fn region(puzzle: &Puzzle, a: Square, b: Square) -> Option<Cause> {
    puzzle
        .region(a)
        .filter(|_| puzzle.region(a) == puzzle.region(b))
        .map(Cause::Region)
}

fn touch(a: Square, b: Square) -> Option<Cause> {
    let apart = (a.column.abs_diff(b.column), a.row.abs_diff(b.row));
    (apart == (1, 1)).then_some(Cause::Touch)
}

/// A way to divide the squares into groups, each of which may hold one queen.
#[derive(Clone, Copy, Debug)]
pub enum Grouping {
    Columns,
    Rows,
    RisingDiagonals,
    FallingDiagonals,
    WrappedRisingDiagonals,
    WrappedFallingDiagonals,
    Regions,
}

impl Grouping {
    /// Those that the rules have.
    pub fn all_of(rules: Rules) -> &'static [Self] {
        use Grouping::*;
        match rules {
            Rules::Standard | Rules::Superqueens => {
                &[Columns, Rows, RisingDiagonals, FallingDiagonals]
            }
            Rules::Torus => &[
                Columns,
                Rows,
                WrappedRisingDiagonals,
                WrappedFallingDiagonals,
            ],
            Rules::Regions => &[Columns, Rows, Regions],
        }
    }

    /// The number of the square's group, which is below 2n.
    #[inline]
    pub fn group(self, puzzle: &Puzzle, square: Square) -> usize {
        let n = puzzle.n();
        let column = square.column as usize;
        let row = square.row as usize;
        match self {
            Self::Columns => column,
            Self::Rows => row,
            Self::RisingDiagonals => column + row,
            Self::FallingDiagonals => n + column - row,
            Self::WrappedRisingDiagonals => (column + row) % n,
            Self::WrappedFallingDiagonals => (n + column - row) % n,
            Self::Regions => puzzle.regions.number(square),
        }
    }
}
