//! A count, cut into chunks and fitted to the machine.
//!
//! It holds no [`Control`], so many calls can share one engine.
#![allow(
    missing_docs,
    reason = "only the hosts see this; `Plan` is its public face"
)]

use std::sync::{Arc, OnceLock};

use super::join::{Join, NewJoin};
use super::ledger::{ChunkCount, Ledger};
use super::memory::Budget;
use super::scheme::{Scheme, Units, View};
use super::sets::{self, Parity};
use super::{Kernel, symmetric};
use crate::error::{check_rows, check_size};
use crate::{Control, Error, Result};

/// The largest n that can be counted.
pub(super) const MAX_N: usize = 2 * sets::MOST_LINES;

/// How much of the machine a count may use. None of it changes a result.
#[derive(Clone, Copy, Debug, Default)]
pub struct Resources {
    /// By default one for each core, or fewer where memory is short.
    pub threads: Option<usize>,
    /// Bytes for all threads together. By default what the machine or container has free.
    pub memory: Option<u64>,
    /// By default the best that the CPU has.
    pub kernel: Option<Kernel>,
}

#[derive(Clone, Debug)]
pub struct Engine {
    n: usize,
    scheme: Scheme,
    chunks: u32,
    /// Finding those of a large empty board takes seconds. So that waits for the first call that
    /// needs them, whose control can stop it.
    units: Arc<OnceLock<Units>>,
    kernel: Kernel,
    pub(super) budget: Budget,
    /// Whether the scheme was asked for. If not, it gives way to that of a checkpoint.
    pub(crate) scheme_is_chosen: bool,
}

impl Engine {
    /// For the empty n by n board, in the fastest scheme.
    pub fn new(n: usize, resources: Resources) -> Result<Self> {
        Self::in_scheme(n, None, resources)
    }

    /// For the empty n by n board, in the chosen scheme or else in the fastest.
    pub fn in_scheme(n: usize, chosen: Option<Scheme>, resources: Resources) -> Result<Self> {
        check_size(n, 1..=MAX_N)?;
        let kernel = match resources.kernel {
            Some(kernel) => kernel.check()?,
            None => Kernel::best(),
        };
        let scheme = chosen.map_or(Scheme::fastest(n), |chosen| chosen.as_named_for(n));
        Ok(Self {
            n,
            scheme,
            chunks: scheme.chunks(n),
            units: Arc::default(),
            kernel,
            budget: Budget::new(n, scheme.has_rings(n), resources.threads, resources.memory)?,
            scheme_is_chosen: chosen.is_some(),
        })
    }

    /// The same count of an empty board, in this scheme.
    pub(crate) fn recut(&self, scheme: Scheme) -> Self {
        if scheme == self.scheme {
            return self.clone();
        }
        Self {
            scheme,
            chunks: scheme.chunks(self.n),
            units: Arc::default(),
            ..*self
        }
    }

    /// For the open squares, given as a mask for each row, or equally for each column.
    pub(crate) fn with_open_squares(open: &[u32], resources: Resources) -> Result<Self> {
        Ok(Self::new(open.len(), resources)?.with_units(Units::with_open_squares(open)))
    }

    /// How many sets of black rows the open squares allow. Each is joined on its own.
    pub(crate) fn row_sets(open: &[u32]) -> u64 {
        Units::row_sets(open)
    }

    /// For the solutions whose queens on black squares stand in exactly these rows.
    pub(crate) fn with_black_rows(n: usize, rows: &[usize], resources: Resources) -> Result<Self> {
        // They are one unit, which is one thread's work.
        let resources = Resources {
            threads: Some(1),
            ..resources
        };
        Self::new(n, resources)?.only_black_rows(rows)
    }

    /// The same, with the kernel and the memory for a thread that this engine has.
    pub(crate) fn only_black_rows(&self, rows: &[usize]) -> Result<Self> {
        check_rows(self.n, rows)?;
        let [even_columns, odd_columns] =
            Parity::BOTH.map(|parity| parity.lines(self.n).map(|column| 1 << column).sum::<u32>());
        let open_in = |row: usize| {
            // Black squares are in the even columns of even rows, and white ones of odd rows.
            if rows.contains(&row) == row.is_multiple_of(2) {
                even_columns
            } else {
                odd_columns
            }
        };
        let open = Vec::from_iter((0..self.n).map(open_in));
        Ok(self.with_units(Units::with_open_squares(&open)))
    }

    fn with_units(&self, units: Units) -> Self {
        Self {
            chunks: units.chunks(),
            units: Arc::new(units.into()),
            ..*self
        }
    }

    pub fn n(&self) -> usize {
        self.n
    }

    pub fn scheme(&self) -> Scheme {
        self.scheme
    }

    pub fn chunks(&self) -> u32 {
        self.chunks
    }

    pub fn kernel(&self) -> Kernel {
        self.kernel
    }

    pub fn threads(&self) -> usize {
        self.budget.threads
    }

    /// Whether the whole count is sure to take under a minute, so that it needs no forecast.
    pub(crate) fn is_quick(&self) -> bool {
        match self.kernel {
            Kernel::Portable => self.n < 20,
            _ => self.n < 21,
        }
    }

    pub fn count_chunk(&self, chunk: u32, control: &Control) -> Result<ChunkCount> {
        self.count_view(chunk, View::Plain, control)
    }

    pub fn merge(&self, counted: impl IntoIterator<Item = ChunkCount>) -> Result<u128> {
        let mut ledger = Ledger::new(self.n, self.scheme);
        for counted in counted {
            ledger.record(counted)?;
        }
        Ok(ledger.total()?)
    }

    pub fn count(&self, control: &Control) -> Result<u128> {
        let all = Vec::from_iter(0..self.chunks);
        let mut finished = 0;
        let mut total = 0;
        self.count_chunks(&all, control, |batch| {
            finished += batch.len();
            total += batch.iter().map(|counted| counted.count).sum::<u128>();
            Ok(())
        })?;
        assert_eq!(finished, all.len(), "every chunk is counted once");
        Ok(total)
    }

    /// The number of solutions up to rotation and reflection, given the number of `all` solutions.
    pub fn fundamental(&self, all: u128, control: &Control) -> Result<u128> {
        symmetric::fundamental(self.n, all, Some(self.threads()), control)
    }

    /// Counts a chunk again in a way that shares few bits with the first: on the mirror image.
    pub(crate) fn count_mirrored(&self, chunk: u32, control: &Control) -> Result<ChunkCount> {
        self.count_view(chunk, View::Mirrored, control)
    }

    fn count_view(&self, chunk: u32, view: View, control: &Control) -> Result<ChunkCount> {
        Ledger::check_chunk(self.n, self.chunks, chunk)?;
        let mut result = None;
        self.count_chunks_seen(&[chunk], view, control, |counted| {
            result = counted.first().copied();
            Ok(())
        })?;
        result.ok_or(Error::Stopped)
    }

    pub(super) fn units(&self, control: &Control) -> Result<&Units> {
        if let Some(units) = self.units.get() {
            return Ok(units);
        }
        let units = Units::new(self.n, self.scheme, control)?;
        assert_eq!(units.chunks(), self.chunks, "the chunks were foreseen");
        Ok(self.units.get_or_init(|| units))
    }

    pub(super) fn new_join(&self, units: &Units) -> Result<Box<dyn Join>> {
        self.kernel.run(NewJoin {
            open: &units.open,
            tuning: self.budget.tuning,
        })
    }
}

#[cfg(test)]
impl Engine {
    /// The same count with a fault planted in it: once a bound that is too strict, and once wrong
    /// weights.
    pub(crate) fn with_faults(&self) -> [Self; 2] {
        let units = self.units(&Control::new()).unwrap();
        units.with_faults().map(|units| self.with_units(units))
    }
}
