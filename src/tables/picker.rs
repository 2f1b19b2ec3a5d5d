//! Finds a solution by its number among those with certain black rows.

use super::colour::{Sets, Tables};
use super::scheme::Scheme;
use super::weights::Weights;
use crate::{Control, Result};

/// The value of (row + column) % 2 on each colour's squares.
const BLACK: u32 = 0;
const WHITE: u32 = 1;

/// A solution among those with certain black rows.
struct Choice {
    black_columns: Sets,
    /// The number of each colour's placement, among those on its rows and columns.
    black_number: u128,
    white_number: u128,
}

pub struct Picker {
    n: usize,
    weights: Weights,
    tables: Tables,
}

impl Picker {
    pub fn new(n: usize) -> Self {
        Self {
            n,
            weights: Weights::new(n, Scheme::Colours1),
            tables: Tables::new(n),
        }
    }

    /// For increasing numbers, the row of each column's queen. A solution has as many numbers as
    /// `colours-1` weighs it.
    pub fn pick(
        &mut self,
        rows: Sets,
        numbers: impl Iterator<Item = u128>,
        control: &Control,
    ) -> Result<Vec<Vec<u32>>> {
        let mut numbers = numbers.peekable();
        let mut chosen = Vec::new();
        let mut end = 0;
        let row_weight = self.weights.of_rows(rows);
        for (black_columns, [black, white]) in self.tables.tally(rows, control)? {
            if black == 0 || white == 0 {
                continue;
            }
            let weight = row_weight * self.weights.of_columns(rows, black_columns);
            let start = end;
            end += u128::from(weight) * black * white;
            while let Some(number) = numbers.next_if(|&number| number < end) {
                // The numbers run through every pair of placements, once for each unit of weight.
                let offset = number - start;
                chosen.push(Choice {
                    black_columns,
                    black_number: offset % black,
                    white_number: offset / black % white,
                });
            }
        }
        assert!(
            numbers.next().is_none(),
            "a bug in queens: the two counters disagree; please report n"
        );
        let solutions = chosen.iter().map(|choice| self.solution(rows, choice));
        Ok(solutions.collect())
    }

    /// The row of each column's queen.
    fn solution(&self, black_rows: Sets, choice: &Choice) -> Vec<u32> {
        let black_columns = choice.black_columns;
        let white_rows = self.tables.others(black_rows);
        let white_columns = self.tables.others(black_columns);
        let mut queens = self.placement(BLACK, black_rows, black_columns, choice.black_number);
        queens.extend(self.placement(WHITE, white_rows, white_columns, choice.white_number));
        queens.sort_unstable();
        queens.into_iter().map(|(_, row)| row).collect()
    }

    /// The column and row of each queen, in the placement of one colour that has this number.
    fn placement(&self, colour: u32, rows: Sets, columns: Sets, number: u128) -> Vec<(u32, u32)> {
        let rows = self.lines(rows);
        let columns = self.lines(columns);
        let mut queens = Vec::with_capacity(self.n);
        let mut to_skip = number;
        let is_found = place(&rows, &columns, colour, &mut queens, &mut to_skip);
        debug_assert!(is_found, "the tally counted this placement");
        queens
    }

    fn lines(&self, sets: Sets) -> Vec<u32> {
        (0..self.n as u32)
            .filter(|line| sets[*line as usize % 2] >> (line / 2) & 1 == 1)
            .collect()
    }
}

/// Passes over `to_skip` of a colour's placements, and leaves the next in `queens`. Says whether
/// there was one.
fn place(
    rows: &[u32],
    columns: &[u32],
    colour: u32,
    queens: &mut Vec<(u32, u32)>,
    to_skip: &mut u128,
) -> bool {
    let Some((&row, later)) = rows.split_first() else {
        if *to_skip == 0 {
            return true;
        }
        *to_skip -= 1;
        return false;
    };
    for &column in columns {
        let attacks = |&(other_column, other_row): &(u32, u32)| {
            other_column == column || other_column.abs_diff(column) == other_row.abs_diff(row)
        };
        if (column + row) % 2 != colour || queens.iter().any(attacks) {
            continue;
        }
        queens.push((column, row));
        if place(later, columns, colour, queens, to_skip) {
            return true;
        }
        queens.pop();
    }
    false
}
