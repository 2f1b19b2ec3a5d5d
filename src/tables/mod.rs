//! A second counter, plain enough to check by reading. It shares no weights, bound, join or kernel
//! with the first.
//!
//! Given the rows whose queens stand on black, it visits every placement of each colour, tallies
//! the two colours in tables by their columns, and multiplies the tables.
//!
//! ```
//! let count = queens::tables::black_rows(16, &[0, 3, 4, 7, 8, 11, 13, 14], &queens::Control::new())?;
//! assert_eq!(count, 3616);
//! # Ok::<(), queens::Error>(())
//! ```

mod colour;
mod families;
mod picker;
mod rings;
mod scheme;
mod sets;
mod units;
mod weights;

use std::time::Duration;

use self::colour::{Sets, Tables};
pub(crate) use self::picker::Picker;
pub(crate) use self::scheme::Scheme;
pub(crate) use self::units::Units;
use self::weights::Weights;
use crate::clock::{self, CpuTimer};
use crate::error::{check_rows, check_size};
use crate::message::messages;
use crate::threads::{self, Tickets};
use crate::{Control, Result, memory};

const MAX_N: usize = 30;

messages! {
    Memory {
        tables_need_memory(n, least, limit) =
            "the tables of n = {n} need {least} of memory, and only {limit} may be taken",
            "n = {n} 的表需要 {least} 内存，但只能使用 {limit}";
    }
}

/// The number of solutions whose queens on black squares, where row + column is even, stand in
/// exactly these rows.
pub fn black_rows(n: usize, rows: &[usize], control: &Control) -> Result<u128> {
    TableCounter::new(n, Some(1), None)?.black_rows(rows, control)
}

/// Counts chunks by the schemes as docs/checkpoints.md defines them.
pub(crate) struct TableCounter {
    n: usize,
    pub threads: usize,
}

impl TableCounter {
    /// Threads give way where the memory is short.
    pub fn new(n: usize, threads: Option<usize>, memory: Option<u64>) -> Result<Self> {
        check_size(n, 1..=MAX_N)?;
        let each = Tables::most_bytes(n);
        let limit = memory.or_else(memory::free).unwrap_or(u64::MAX);
        if limit < each {
            return tables_need_memory(n, memory::format_bytes(each), memory::format_bytes(limit))
                .refuse();
        }
        Ok(Self {
            n,
            threads: (threads::resolve(threads)? as u64).min(limit / each) as usize,
        })
    }

    pub fn black_rows(&self, rows: &[usize], control: &Control) -> Result<u128> {
        check_rows(self.n, rows)?;
        let of_parity = |parity| {
            rows.iter()
                .filter(|&row| row % 2 == parity)
                .map(|row| 1 << (row / 2))
                .sum()
        };
        Tables::new(self.n).multiply([of_parity(0), of_parity(1)], |_| 1, control)
    }

    /// The whole count.
    pub fn count(&self, control: &Control) -> Result<u128> {
        let all = Units::new(self.n, Scheme::Colours1, control)?;
        // A board has too many sets of rows to list, and units enough to keep every thread busy.
        let (count, _) = self.share_out(&all.weights, all.count, |unit| all.unit(unit), control)?;
        Ok(count)
    }

    /// The chunk's count, and the CPU time of all threads together.
    pub fn chunk(&self, all: &Units, chunk: u32, control: &Control) -> Result<(u128, Duration)> {
        // A chunk may have fewer units than there are threads, so each set of rows is a task.
        let units = (chunk as usize..all.count).step_by(all.chunks());
        let list = || Vec::from_iter(units.flat_map(|unit| all.unit(unit)));
        let (row_sets, listing_time) = clock::time(list);
        let rows_of = |task: usize| [row_sets[task]];
        let (count, time) = self.share_out(&all.weights, row_sets.len(), rows_of, control)?;
        Ok((count, listing_time + time))
    }

    /// The weighted count of all the tasks' sets of rows, and the CPU time of all threads together.
    fn share_out<RowSets: IntoIterator<Item = Sets>>(
        &self,
        weights: &Weights,
        tasks: usize,
        rows_of: impl Fn(usize) -> RowSets + Sync,
        control: &Control,
    ) -> Result<(u128, Duration)> {
        let tickets = Tickets::new(tasks);
        control.begin(Some(tasks as u64));
        let work = || {
            let timer = CpuTimer::start();
            let mut tables = Tables::new(self.n);
            let mut sum = 0;
            for task in tickets.draw() {
                for rows in rows_of(task) {
                    let column_weight = |columns| weights.of_columns(rows, columns);
                    let count = tables.multiply(rows, column_weight, control)?;
                    sum += u128::from(weights.of_rows(rows)) * count;
                }
                control.advance(1);
            }
            Ok((sum, timer.elapsed()))
        };
        let parts = threads::run(self.threads.min(tasks), work)
            .into_iter()
            .collect::<Result<Vec<_>>>()?;
        Ok((
            parts.iter().map(|part| part.0).sum(),
            parts.iter().map(|part| part.1).sum(),
        ))
    }
}
