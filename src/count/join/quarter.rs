//! A quarter of the board: the squares whose row has one given parity and whose column has another.

use crate::count::sets::{self, MOST_LINES, Parity, Set};

/// The diagonals that some queens of one colour hold, with a bit for each.
///
/// ```text
/// bit   63 ............ 32   31 ............. 0
///       rising diagonals     falling diagonals
///       (column + row) / 2   (column - row + n - 1) / 2
/// ```
pub type Diagonals = u64;

const _: () = assert!(
    2 * MOST_LINES <= 32,
    "a colour has this many diagonals of each direction"
);

/// The squares of one row that lie in a quarter.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Row {
    pub open: Set,
    /// The bits of the first square's diagonals. Each square to the right has the next two.
    falling: u32,
    rising: u32,
}

impl Row {
    /// The same row with only these of its squares open.
    pub fn within(self, squares: Set) -> Self {
        Self {
            open: self.open & squares,
            ..self
        }
    }

    /// A queen of one row attacks the squares of the other that are this far to either side of her.
    pub fn distance(self, other: Self) -> u32 {
        self.falling.abs_diff(other.falling)
    }

    #[inline(always)]
    pub fn diagonal_bits(self, column: u32) -> [u32; 2] {
        [self.falling + column, self.rising + column]
    }

    #[inline(always)]
    pub fn diagonals(self, column: u32) -> Diagonals {
        (1 << self.falling | 1 << self.rising) << column
    }

    /// The open squares that the queens of `placement` do not attack.
    #[inline(always)]
    pub fn free(self, placement: Placement) -> Set {
        let attacked = placement.diagonals >> self.falling | placement.diagonals >> self.rising;
        self.open & !placement.columns & !(attacked as Set)
    }
}

/// Some queens within a quarter.
#[derive(Clone, Copy, Debug, Default)]
pub struct Placement {
    pub columns: Set,
    pub diagonals: Diagonals,
}

impl Placement {
    #[inline(always)]
    pub fn with(self, row: Row, column: u32) -> Self {
        Self {
            columns: self.columns | 1 << column,
            diagonals: self.diagonals | row.diagonals(column),
        }
    }
}

/// The rows of a quarter that are in `chosen`, from the bottom up: neighbouring sets then start
/// with the same rows.
///
/// `open` has a mask of open squares for each row of the board.
pub fn rows(open: &[u32], row_parity: Parity, column_parity: Parity, chosen: Set) -> Vec<Row> {
    let n = open.len();
    let in_quarter = |row: usize| Row {
        open: sets::even_bits((open[row] & sets::all(n)) >> column_parity as u32),
        // Squares of one colour lie on every other diagonal, so halving loses nothing.
        falling: ((column_parity as usize + n - 1 - row) / 2) as u32,
        rising: ((column_parity as usize + row) / 2 + 32) as u32,
    };
    row_parity
        .lines(n)
        .rev()
        .filter(|&row| chosen >> (row / 2) & 1 == 1)
        .map(in_quarter)
        .collect()
}

/// Likewise, but from the middle outwards: queens near the middle attack the most squares.
pub fn central_rows_first(
    open: &[u32],
    row_parity: Parity,
    column_parity: Parity,
    chosen: Set,
) -> Vec<Row> {
    let mut rows = rows(open, row_parity, column_parity, chosen);
    // In the middle row, the first square is as far along the falling diagonals as along the rising
    // ones.
    rows.sort_by_key(|row| row.falling.abs_diff(row.rising - 32));
    rows
}
