//! A puzzle as the exact search sees it: the open squares, each on four numbered lines.

use crate::bits::{ranks, set_of};
use crate::complete::lines::{Families, Lines, families};
use crate::complete::outcome::{Halt, Reason};
use crate::complete::reduced::Reduced;
use crate::complete::tuning::{MOST_EMPTY_COLUMNS, MOST_OPEN_SQUARES, MOST_STACK_BYTES};
use crate::random::Random;
use crate::{Control, Puzzle, Result, Square};

/// Each column and row needs exactly one queen, and each further line allows at most one. Under the
/// standard rules those are the diagonals, which gives them their name here.
pub struct Model {
    /// The board's empty rows, from the top.
    rows: Vec<u32>,
    pub squares: Vec<Lines>,
    pub families: Families,
    /// For each square, those that are a leap away. It is empty where the rules have no leaps.
    pub leaps: Vec<Vec<u32>>,
    /// Whether each line of the third family needs a queen too.
    pub fills_third: bool,
}

impl Model {
    /// `None` if the board is too open to search exactly. `random` orders the squares, and so
    /// breaks the search's ties.
    pub fn new(
        reduced: &Reduced<'_>,
        random: &mut Random,
        control: &Control,
    ) -> Result<Option<Self>, Halt> {
        let size = reduced.missing();
        if size > MOST_EMPTY_COLUMNS {
            return Ok(None);
        }
        let columns = reduced.empty_columns(control)?;
        let rows = reduced.empty_rows(control)?;
        let mut squares: Vec<Lines> = Vec::new();
        let mut row_is_open = vec![false; size];
        let mut blocked = reduced.puzzle.blocked().iter().peekable();
        for (x, &column) in columns.iter().enumerate() {
            if x % 64 == 63 {
                control.check()?;
            }
            let before = squares.len();
            for (y, &row) in rows
                .iter()
                .enumerate()
                .filter(|&(_, &row)| reduced.diagonals.are_free(column, row))
            {
                let square = Square::new(column, row);
                while blocked.next_if(|&&other| other < square).is_some() {}
                if blocked.peek() != Some(&&square) && !reduced.is_ruled_out(square) {
                    let [sum, difference] = reduced.puzzle.lines_through(square);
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
        let sums = renumber(&mut squares, 2, 2 * size, reduced.puzzle.further_lines());
        let differences = renumber(
            &mut squares,
            3,
            2 * size + sums,
            reduced.puzzle.further_lines(),
        );
        random.shuffle(&mut squares);
        let place =
            |lines: &Lines| Square::new(columns[lines[0] as usize], rows[lines[1] as usize - size]);
        let leaps = leaps_among(reduced.puzzle, squares.iter().map(place));
        let families = families([size, size, sums, differences]);
        let fills_third = reduced.puzzle.rules().fills_a_third_family();
        let model = Self {
            rows,
            squares,
            families,
            leaps,
            fills_third,
        };
        Ok((model.stack_bytes() <= MOST_STACK_BYTES).then_some(model))
    }

    /// The number of columns, and of rows.
    pub fn size(&self) -> usize {
        self.rows.len()
    }

    pub fn lines(&self) -> usize {
        self.families[3].end
    }

    /// The most memory that one depth-first search can need: a position for each column, and a node
    /// for each square.
    pub fn stack_bytes(&self) -> u64 {
        let size = self.size() as u64;
        let squares = self.squares.len() as u64;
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

fn leaps_among(puzzle: &Puzzle, squares: impl Iterator<Item = Square> + Clone) -> Vec<Vec<u32>> {
    if puzzle.rules().leaps().is_empty() {
        return vec![];
    }
    let mut sorted = Vec::from_iter(squares.clone().zip(0..));
    sorted.sort_unstable();
    let index = |square| {
        sorted
            .binary_search_by_key(&square, |entry| entry.0)
            .ok()
            .map(|at| sorted[at].1)
    };
    squares
        .map(|square| puzzle.leaps_from(square).filter_map(index).collect())
        .collect()
}

/// Numbers the diagonals of one family that hold an open square, from `first`, and returns how many
/// there are.
fn renumber(squares: &mut [Lines], family: usize, first: usize, lines: usize) -> usize {
    let used = set_of(lines, squares.iter().map(|lines| lines[family] as usize));
    let rank = ranks(&used);
    for lines in squares {
        lines[family] = (first + rank(lines[family] as usize)) as u32;
    }
    used.count_ones(..)
}
