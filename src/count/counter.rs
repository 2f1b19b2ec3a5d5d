//! The options of a count, as the library's users give them.

use super::engine::{self, Engine, Resources};
use super::{Kernel, Plan, Scheme};
use crate::{Control, Result};

/// The options of a count. None of them changes its result.
#[derive(Clone, Debug)]
#[must_use]
pub struct Counter {
    n: usize,
    scheme: Option<Scheme>,
    pub(crate) resources: Resources,
    pub(crate) control: Control,
}

impl Counter {
    /// The largest n that can be counted.
    pub const MAX_N: usize = engine::MAX_N;

    /// A count of the n by n board, on every core and with the best kernel.
    pub fn new(n: usize) -> Self {
        Self {
            n,
            scheme: None,
            resources: Resources::default(),
            control: Control::new(),
        }
    }

    /// Counts on this many threads. The default is one for each core, or fewer where memory is
    /// short.
    pub fn threads(mut self, threads: usize) -> Self {
        self.resources.threads = Some(threads);
        self
    }

    /// Counts with this instruction set.
    pub fn kernel(mut self, kernel: Kernel) -> Self {
        self.resources.kernel = Some(kernel);
        self
    }

    /// Keeps all threads together within this many bytes. The default is what the machine or
    /// container has free.
    pub fn memory(mut self, bytes: u64) -> Self {
        self.resources.memory = Some(bytes);
        self
    }

    /// Counts in this scheme. The default is the [fastest](Scheme::fastest).
    pub fn scheme(mut self, scheme: Scheme) -> Self {
        self.scheme = Some(scheme);
        self
    }

    /// Lets `control` stop the count and watch its progress.
    pub fn control(mut self, control: &Control) -> Self {
        self.control = control.clone();
        self
    }

    /// The number of solutions.
    pub fn count(&self) -> Result<u128> {
        self.plan()?.count()
    }

    /// The number of solutions up to rotation and reflection.
    pub fn fundamental(&self) -> Result<u128> {
        let plan = self.plan()?;
        plan.fundamental(plan.count()?)
    }

    /// The number of solutions whose queens on black squares, where row + column is even, stand in
    /// exactly these rows.
    pub fn black_rows(&self, rows: &[usize]) -> Result<u128> {
        Engine::with_black_rows(self.n, rows, self.resources)?.count(&self.control)
    }

    /// Checks the options, and cuts the count into chunks.
    pub fn plan(&self) -> Result<Plan> {
        Ok(Plan {
            engine: Engine::in_scheme(self.n, self.scheme, self.resources)?,
            control: self.control.clone(),
        })
    }
}
