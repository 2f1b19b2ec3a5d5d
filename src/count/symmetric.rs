//! Solutions up to symmetry, by Burnside's lemma: their number is the mean, over the eight symmetries, of the solutions
//! that each leaves unchanged. For n > 1 no reflection leaves any, and the few that a turn leaves are found by search.

use super::messages;
use super::sets::{self, members};
use crate::threads::{self, Tickets};
use crate::{Control, Result};

/// Rows filled before the search is shared among threads: enough for some hundred tasks.
const ROWS_BEFORE_SHARING: usize = 2;
/// With more rows empty than this, a search takes long enough to be worth a look at the clock.
const ROWS_WORTH_A_CHECK: u32 = 14;

pub(super) fn fundamental(n: usize, all: u128, threads: usize, control: &Control) -> Result<u128> {
    let reflections = if n == 1 { 4 } else { 0 };
    let by_turns =
        unchanged_by_turn(n, 2, threads, control)? + 2 * unchanged_by_turn(n, 1, threads, control)?;
    match all.checked_add(by_turns + reflections) {
        Some(sum) if sum.is_multiple_of(8) => Ok(sum / 8),
        _ => messages::not_a_total(all, n).refuse(),
    }
}

/// The lines that some queens hold.
#[derive(Clone, Copy, Default)]
struct Lines {
    rows: u32,
    columns: u32,
    falling: u64,
    rising: u64,
}

impl Lines {
    fn with(self, other: Self) -> Self {
        Self {
            rows: self.rows | other.rows,
            columns: self.columns | other.columns,
            falling: self.falling | other.falling,
            rising: self.rising | other.rising,
        }
    }

    /// The squares of a row that are not attacked along a column or a diagonal.
    fn free(self, n: usize, row: usize) -> u32 {
        !(self.columns | (self.falling >> (n - 1 - row) | self.rising >> row) as u32)
    }
}

/// For each row: which squares' images under the turn are at peace with each other, and the lines that they hold.
struct Orbits {
    open: Vec<u32>,
    lines: Vec<Vec<Lines>>,
}

impl Orbits {
    fn new(n: usize, quarter_turns: usize) -> Self {
        let orbit = |start: (usize, usize)| {
            let (mut lines, (mut row, mut column)) = (Lines::default(), start);
            loop {
                if lines.rows >> row & 1 == 1 || lines.free(n, row) >> column & 1 == 0 {
                    return None;
                }
                let (falling, rising) = (1 << (column + n - 1 - row), 1 << (column + row));
                lines = lines.with(Lines {
                    rows: 1 << row,
                    columns: 1 << column,
                    falling,
                    rising,
                });
                (0..quarter_turns).for_each(|_| (row, column) = (column, n - 1 - row));
                if (row, column) == start {
                    return Some(lines);
                }
            }
        };
        let rows = || (0..n).map(|row| (0..n).map(move |column| orbit((row, column))));
        Self {
            open: rows()
                .map(|row| {
                    row.enumerate()
                        .map(|(column, lines)| u32::from(lines.is_some()) << column)
                        .sum()
                })
                .collect(),
            lines: rows()
                .map(|row| row.map(Option::unwrap_or_default).collect())
                .collect(),
        }
    }

    /// Each way to fill the most central empty row, which prunes soonest. A full board has none.
    fn extend(&self, held: Lines) -> impl Iterator<Item = Lines> {
        let n = self.open.len();
        let empty = !held.rows & sets::all(n.div_ceil(2));
        let row = (empty | 1).ilog2() as usize;
        let free = if empty == 0 {
            0
        } else {
            self.open[row] & held.free(n, row)
        };
        members(free).map(move |column| held.with(self.lines[row][column as usize]))
    }

    fn count(&self, held: Lines, control: &Control) -> Result<u128> {
        match self.open.len() as u32 - held.rows.count_ones() {
            0 => return Ok(1),
            empty if empty > ROWS_WORTH_A_CHECK => control.check()?,
            _ => {}
        }
        self.extend(held)
            .map(|held| self.count(held, control))
            .sum()
    }
}

pub(super) fn unchanged_by_turn(
    n: usize,
    quarter_turns: usize,
    threads: usize,
    control: &Control,
) -> Result<u128> {
    let orbits = Orbits::new(n, quarter_turns);
    let mut tasks = vec![Lines::default()];
    // Each row fills up to three more, and a small board must not fill up here.
    for _ in 0..ROWS_BEFORE_SHARING.min(n / 8) {
        tasks = tasks
            .into_iter()
            .flat_map(|held| orbits.extend(held))
            .collect();
    }
    control.begin(Some(tasks.len() as u64));
    let tickets = Tickets::new(tasks.len());
    let work = || {
        tickets
            .draw()
            .map(|task| {
                orbits
                    .count(tasks[task], control)
                    .inspect(|_| control.advance(1))
            })
            .sum::<Result<u128>>()
    };
    threads::run(threads.min(tasks.len()), work)
        .into_iter()
        .sum()
}
