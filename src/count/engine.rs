//! A count, cut into chunks and fitted to the machine. It holds no [`Control`], so many calls can share one.
#![allow(
    missing_docs,
    reason = "only the hosts see this; `Plan` is its public face"
)]

use std::sync::Arc;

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
    pub(super) units: Arc<Units>,
    pub(super) kernel: Kernel,
    pub(super) budget: Budget,
    /// Whether the scheme was asked for. If not, it gives way to that of a checkpoint.
    pub(crate) scheme_is_chosen: bool,
}

impl Engine {
    /// For the empty n by n board, in the fastest scheme.
    pub fn new(n: usize, resources: Resources) -> Result<Self> {
        Self::in_scheme(n, None, Scheme::fastest(n), resources)
    }

    pub fn in_scheme(
        n: usize,
        chosen: Option<Scheme>,
        otherwise: Scheme,
        resources: Resources,
    ) -> Result<Self> {
        let engine = Self::of(n, resources, || Units::new(n, chosen.unwrap_or(otherwise)))?;
        Ok(Self {
            scheme_is_chosen: chosen.is_some(),
            ..engine
        })
    }

    /// The same count of an empty board, in this scheme.
    pub(crate) fn recut(&self, scheme: Scheme) -> Self {
        let units = if scheme == self.scheme() {
            self.units.clone()
        } else {
            Units::new(self.n(), scheme).into()
        };
        Self { units, ..*self }
    }

    /// For the open squares, given as a mask for each row, or equally for each column.
    pub(crate) fn with_open_squares(open: &[u32], resources: Resources) -> Result<Self> {
        Self::of(open.len(), resources, || Units::with_open_squares(open))
    }

    /// How many sets of black rows the open squares allow. Each is joined on its own.
    pub(crate) fn row_sets(open: &[u32]) -> u64 {
        Units::row_sets(open)
    }

    /// For the solutions whose queens on black squares stand in exactly these rows. They are one unit.
    pub(crate) fn with_black_rows(n: usize, rows: &[usize], resources: Resources) -> Result<Self> {
        check_size(n, 1..=MAX_N)?;
        check_rows(n, rows)?;
        let resources = Resources {
            threads: Some(1),
            ..resources
        };
        let even_columns: u32 = Parity::Even.lines(n).map(|column| 1 << column).sum();
        let open = |row: usize| {
            even_columns
                ^ if rows.contains(&row) == row.is_multiple_of(2) {
                    0
                } else {
                    sets::all(n)
                }
        };
        Self::with_open_squares(&Vec::from_iter((0..n).map(open)), resources)
    }

    fn of(n: usize, resources: Resources, units: impl FnOnce() -> Units) -> Result<Self> {
        check_size(n, 1..=MAX_N)?;
        let kernel = resources
            .kernel
            .map_or_else(|| Ok(Kernel::best()), Kernel::check)?;
        let budget = Budget::new(n, resources.threads, resources.memory)?;
        Ok(Self {
            units: units().into(),
            kernel,
            budget,
            scheme_is_chosen: false,
        })
    }

    pub fn n(&self) -> usize {
        self.units.n()
    }

    pub fn scheme(&self) -> Scheme {
        self.units.scheme()
    }

    pub fn chunks(&self) -> u32 {
        self.units.chunks()
    }

    pub fn kernel(&self) -> Kernel {
        self.kernel
    }

    pub fn threads(&self) -> usize {
        self.budget.threads
    }

    pub fn count_chunk(&self, chunk: u32, control: &Control) -> Result<ChunkCount> {
        self.count_view(chunk, View::Plain, control)
    }

    pub fn merge(&self, counted: impl IntoIterator<Item = ChunkCount>) -> Result<u128> {
        let mut ledger = Ledger::new(self.n(), self.scheme(), self.chunks());
        for counted in counted {
            ledger.record(counted).map_err(Error::Refused)?;
        }
        ledger.total().map_err(Error::Refused)
    }

    pub fn count(&self, control: &Control) -> Result<u128> {
        let mut all = Vec::new();
        self.count_chunks(&Vec::from_iter(0..self.chunks()), control, |counted| {
            all.extend_from_slice(counted);
            Ok(())
        })?;
        self.merge(all)
    }

    /// The number of solutions up to rotation and reflection, given the number of `all` solutions.
    pub fn fundamental(&self, all: u128, control: &Control) -> Result<u128> {
        symmetric::fundamental(self.n(), all, self.threads(), control)
    }

    /// The number of solutions that so many quarter turns leave unchanged.
    pub(crate) fn unchanged_by_turn(
        &self,
        quarter_turns: usize,
        control: &Control,
    ) -> Result<u128> {
        symmetric::unchanged_by_turn(self.n(), quarter_turns, self.threads(), control)
    }

    /// Counts a chunk again in a way that shares few bits with the first: on the board's mirror image.
    pub(crate) fn count_mirrored(&self, chunk: u32, control: &Control) -> Result<ChunkCount> {
        self.count_view(chunk, View::Mirrored, control)
    }

    fn count_view(&self, chunk: u32, view: View, control: &Control) -> Result<ChunkCount> {
        Ledger::check_chunk(self.n(), self.chunks(), chunk).map_err(Error::Refused)?;
        let mut result = None;
        self.count_chunks_seen(&[chunk], view, control, |counted| {
            result = counted.first().copied();
            Ok(())
        })?;
        result.ok_or(Error::Stopped)
    }

    pub(super) fn new_join(&self) -> Result<Box<dyn Join>> {
        self.kernel.run(NewJoin {
            open: &self.units.open,
            tuning: self.budget.tuning,
        })
    }
}

#[cfg(test)]
impl Engine {
    /// The same count with a fault planted in it: one for a bound that is too strict, and one for wrong weights.
    pub(crate) fn with_faults(&self) -> [Self; 2] {
        self.units.with_faults().map(|units| Self {
            units: units.into(),
            ..self.clone()
        })
    }
}
