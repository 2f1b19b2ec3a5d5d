use super::regions::Regions;
use super::{Board, Rules, Square, messages};
use crate::Result;
use crate::error::check_size;
use crate::message::Value;

/// A board with given queens, blocked squares and excluded diagonals, and the rules that it is
/// played by.
///
/// Everything lies on the board, and each list is sorted and free of repeats. The queens may attack
/// each other or stand where none may, so that such boards can be checked and shown.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    pub(super) n: usize,
    pub(super) queens: Vec<Square>,
    pub(super) blocked: Vec<Square>,
    pub(super) excluded_sums: Vec<i64>,
    pub(super) excluded_differences: Vec<i64>,
    pub(super) rules: Rules,
    pub(super) regions: Regions,
}

impl Puzzle {
    /// The largest n of a puzzle.
    pub const MAX_N: usize = 100_000_000;

    /// An empty n by n board.
    pub fn new(n: usize) -> Result<Self> {
        check_size(n, 1..=Self::MAX_N)?;
        Ok(Self::of(n, vec![]))
    }

    fn of(n: usize, queens: Vec<Square>) -> Self {
        Self {
            n,
            queens,
            blocked: vec![],
            excluded_sums: vec![],
            excluded_differences: vec![],
            rules: Rules::default(),
            regions: Regions::default(),
        }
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

    /// Which queens attack each other.
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// The name of a square's region, under the rules of regions.
    pub fn region(&self, square: Square) -> Option<char> {
        self.regions.name(square)
    }

    /// The map, with a text for each row. Under other rules than those of regions it has none.
    pub fn regions(&self) -> Vec<String> {
        self.regions.rows()
    }

    /// Refuses any rules but the standard ones. `what` names the feature that knows no others.
    pub(crate) fn require_standard(&self, what: impl Into<Value>) -> Result<()> {
        if self.rules.are_standard() {
            return Ok(());
        }
        messages::rules_unserved(what, self.rules.name()).refuse()
    }

    /// Whether it has no queens, and nothing blocked or excluded.
    pub(crate) fn is_bare(&self) -> bool {
        self.queens.is_empty() && self.has_only_queens()
    }

    /// Every square, column by column.
    pub(crate) fn squares(&self) -> impl Iterator<Item = Square> + use<> {
        let n = self.n as u32;
        (0..n).flat_map(move |column| (0..n).map(move |row| Square::new(column, row)))
    }

    pub(crate) fn has_queen(&self, square: Square) -> bool {
        self.queens.binary_search(&square).is_ok()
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
        Self::of(board.n(), board.queens().collect())
    }
}
