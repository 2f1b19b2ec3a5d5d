use super::{Board, Square};
use crate::Result;
use crate::error::check_size;

/// A board with given queens, blocked squares and excluded diagonals.
///
/// Everything lies on the board, and each list is sorted and free of repeats. The queens may attack each other or
/// stand where none may, so that such boards can be checked and shown.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    pub(super) n: usize,
    pub(super) queens: Vec<Square>,
    pub(super) blocked: Vec<Square>,
    pub(super) excluded_sums: Vec<i64>,
    pub(super) excluded_differences: Vec<i64>,
}

impl Puzzle {
    /// The largest n of a puzzle.
    pub const MAX_N: usize = 100_000_000;

    /// An empty n by n board.
    pub fn new(n: usize) -> Result<Self> {
        check_size(n, 1..=Self::MAX_N)?;
        Ok(Self { n, queens: vec![], blocked: vec![], excluded_sums: vec![], excluded_differences: vec![] })
    }

    /// The number of rows and of columns.
    pub fn n(&self) -> usize {
        self.n
    }

    /// The given queens.
    pub fn queens(&self) -> &[Square] {
        &self.queens
    }

    /// The squares on which no queen may stand.
    pub fn blocked(&self) -> &[Square] {
        &self.blocked
    }

    /// The values of column + row where no queen may stand.
    pub fn excluded_sums(&self) -> &[i64] {
        &self.excluded_sums
    }

    /// The values of column - row where no queen may stand.
    pub fn excluded_differences(&self) -> &[i64] {
        &self.excluded_differences
    }

    /// Whether the square is neither blocked nor on an excluded diagonal. Queens are not considered.
    pub fn allows(&self, square: Square) -> bool {
        self.blocked.binary_search(&square).is_err()
            && self.excluded_sums.binary_search(&square.sum()).is_err()
            && self.excluded_differences.binary_search(&square.difference()).is_err()
    }

    /// Whether nothing is blocked or excluded.
    pub(crate) fn has_only_queens(&self) -> bool {
        self.blocked.is_empty() && !self.has_excluded_diagonals()
    }

    pub(crate) fn has_excluded_diagonals(&self) -> bool {
        !self.excluded_sums.is_empty() || !self.excluded_differences.is_empty()
    }
}

impl From<&Board> for Puzzle {
    fn from(board: &Board) -> Self {
        let queens = board.queens().collect();
        Self { n: board.n(), queens, blocked: vec![], excluded_sums: vec![], excluded_differences: vec![] }
    }
}
