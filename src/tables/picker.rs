//! Finds a solution by its number among those with certain black rows.

use super::colour::{Sets, Tables};
use super::weights::Weights;
use crate::{Control, Result};

pub struct Picker {
    n: usize,
    weights: Weights,
    tables: Tables,
}

impl Picker {
    pub fn new(n: usize) -> Self {
        Self {
            n,
            weights: Weights::new(n, false),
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
        for (columns, [black, white]) in self
            .tables
            .tally(rows, control)?
            .filter(|(_, [black, white])| black * white > 0)
        {
            let start = end;
            end += u128::from(row_weight * self.weights.of_columns(rows, columns)) * black * white;
            while let Some(number) = numbers.next_if(|&number| number < end) {
                chosen.push((
                    columns,
                    [(number - start) % black, (number - start) / black % white],
                ));
            }
        }
        assert!(
            numbers.next().is_none(),
            "a bug in queens: the two counters disagree; please report n"
        );
        let solution = |(columns, [mut black, mut white]): (Sets, [u128; 2])| {
            let mut queens = Vec::with_capacity(self.n);
            place(
                &self.lines(rows),
                &self.lines(columns),
                0,
                &mut queens,
                0,
                &mut black,
            );
            let first = queens.len();
            let [rows, columns] =
                [rows, columns].map(|black| self.lines(self.tables.others(black)));
            place(&rows, &columns, 1, &mut queens, first, &mut white);
            queens.sort_unstable();
            queens.into_iter().map(|(_, row)| row).collect()
        };
        Ok(chosen.into_iter().map(solution).collect())
    }

    fn lines(&self, sets: Sets) -> Vec<u32> {
        (0..self.n as u32)
            .filter(|line| sets[*line as usize % 2] >> (line / 2) & 1 == 1)
            .collect()
    }
}

/// Passes over `skipped` of a colour's placements, and leaves the next in `queens` from index
/// `first` on.
fn place(
    rows: &[u32],
    columns: &[u32],
    colour: u32,
    queens: &mut Vec<(u32, u32)>,
    first: usize,
    skipped: &mut u128,
) -> bool {
    let Some((&row, later)) = rows.split_first() else {
        return skipped
            .checked_sub(1)
            .map(|fewer| *skipped = fewer)
            .is_none();
    };
    for &column in columns
        .iter()
        .filter(|&column| (column + row) % 2 == colour)
    {
        if queens[first..]
            .iter()
            .all(|&(c, r)| c != column && c.abs_diff(column) != r.abs_diff(row))
        {
            queens.push((column, row));
            if place(later, columns, colour, queens, first, skipped) {
                return true;
            }
            queens.pop();
        }
    }
    false
}
