//! A puzzle as the exact search sees it: the open squares, each on four numbered lines.

use crate::bits::{ranks, set_of};
use crate::complete::lines::{Families, Lines, families};
use crate::complete::outcome::{Halt, Reason};
use crate::complete::reduced::Reduced;
use crate::complete::tuning::{MOST_EMPTY_COLUMNS, MOST_OPEN_SQUARES, MOST_STACK_BYTES};
use crate::random::Random;
use crate::{Control, Result};

/// Each column and row needs exactly one queen, and each diagonal allows at most one.
pub struct Model {
    /// The board's empty rows, from the top.
    rows: Vec<u32>,
    pub squares: Vec<Lines>,
    pub families: Families,
}

impl Model {
    /// `None` if the board is too open to search exactly. `random` orders the squares, and so breaks the search's ties.
    pub fn new(reduced: &Reduced<'_>, random: &mut Random, control: &Control) -> Result<Option<Self>, Halt> {
        let size = reduced.missing();
        if size > MOST_EMPTY_COLUMNS {
            return Ok(None);
        }
        let (columns, rows) = (reduced.empty_columns(control)?, reduced.empty_rows(control)?);
        let mut squares: Vec<Lines> = Vec::new();
        let mut row_is_open = vec![false; size];
        let mut blocked = reduced.puzzle.blocked().iter().peekable();
        for (x, &column) in columns.iter().enumerate() {
            if x % 64 == 63 {
                control.check()?;
            }
            let before = squares.len();
            for (y, &row) in rows.iter().enumerate().filter(|&(_, &row)| reduced.diagonals.are_free(column, row)) {
                let square = crate::Square::new(column, row);
                while blocked.next_if(|&&other| other < square).is_some() {}
                if blocked.peek() != Some(&&square) {
                    let (sum, difference) = reduced.diagonals.through(column, row);
                    squares.push([x, size + y, sum, difference].map(|line| line as u32));
                    row_is_open[y] = true;
                }
            }
            if squares.len() == before {
                return Err(Reason::Column(column).into());
            }
            if squares.len() > MOST_OPEN_SQUARES {
                return Ok(None);
            }
        }
        if let Some(y) = row_is_open.iter().position(|&is_open| !is_open) {
            return Err(Reason::Row(rows[y]).into());
        }
        let sums = renumber(&mut squares, 2, 2 * size, reduced.puzzle.n());
        let differences = renumber(&mut squares, 3, 2 * size + sums, reduced.puzzle.n());
        random.shuffle(&mut squares);
        let model = Self { rows, squares, families: families([size, size, sums, differences]) };
        Ok((model.stack_bytes() <= MOST_STACK_BYTES).then_some(model))
    }

    /// The number of columns, and of rows.
    pub fn size(&self) -> usize {
        self.rows.len()
    }

    pub fn lines(&self) -> usize {
        self.families[3].end
    }

    /// The most memory that one depth-first search can need: a position for each column, and a node for each square.
    pub fn stack_bytes(&self) -> u64 {
        let (size, squares) = (self.size() as u64, self.squares.len() as u64);
        size * (squares / 8 + 8 * self.lines() as u64 + 4 * size) + 24 * squares
    }

    /// The board's rows for the empty columns, left to right, from a solution's squares.
    pub fn rows_of(&self, solution: impl Iterator<Item = u32>) -> Vec<u32> {
        let mut rows = vec![0; self.size()];
        for square in solution {
            let [column, row, ..] = self.squares[square as usize];
            rows[column as usize] = self.rows[row as usize - self.size()];
        }
        rows
    }
}

/// Numbers the diagonals of one family that hold an open square, from `first`, and returns how many there are.
fn renumber(squares: &mut [Lines], family: usize, first: usize, n: usize) -> usize {
    let used = set_of(2 * n, squares.iter().map(|lines| lines[family] as usize));
    let rank = ranks(&used);
    for lines in squares {
        lines[family] = (first + rank(lines[family] as usize)) as u32;
    }
    used.count_ones(..)
}
