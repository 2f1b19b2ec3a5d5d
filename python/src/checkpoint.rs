//! Checkpoints: counting into one, recording what was counted elsewhere, merging and verifying.

use std::path::PathBuf;
use std::sync::{Mutex, PoisonError};

use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use queens::checkpoint::{self, Records};
use queens::count::{Counter, Shard};
use queens::request::checkpoints::Merge;
use queens::request::count::open_checkpoint;
use queens::request::limits;

use crate::arguments::{self, Any, Resources, whole};
use crate::convert::{Counted, from_chunk_count, to_chunk_count};
use crate::count::Plan;
use crate::errors::OrRaise;
use crate::wait::{Watch, sized, watched};

#[pyfunction]
pub fn merge(py: Python<'_>, paths: Vec<PathBuf>) -> PyResult<u128> {
    let merge = Merge { files: paths, fundamental: false, resources: Default::default() };
    sized(py, false, move |control| Ok(merge.run(control)?.1))
}

/// For each chunk, its file, what that says, and what was found. The counter's n and kernel are not used.
#[pyfunction]
pub fn verify(
    paths: Vec<PathBuf>,
    sample: &Any<'_>,
    seed: &Any<'_>,
    resources: &Resources,
    watch: &Watch<'_>,
) -> PyResult<Vec<(PathBuf, Counted, Counted)>> {
    let (sample, seed) = (whole(sample, limits::SAMPLE)? as usize, whole(seed, limits::SEED)?);
    let counter = resources.0.threads.into_iter().fold(Counter::new(1), Counter::threads);
    let counter = resources.0.memory.into_iter().fold(counter, Counter::memory);
    watched(watch, move |control| {
        let plain = |recount: checkpoint::Recount| {
            (recount.file, from_chunk_count(recount.recorded), from_chunk_count(recount.found))
        };
        Records::read(paths)?.verify(sample, seed, &counter.control(control)).map(|one| one.map(plain)).collect()
    })
}

/// An open checkpoint, which stays locked until it is closed.
#[pyclass(frozen, module = "queens_rs._native")]
pub struct Checkpoint {
    open: Mutex<Option<checkpoint::Checkpoint>>,
    /// How many chunks its shard has.
    #[pyo3(get)]
    chunks: usize,
}

impl Checkpoint {
    fn with<T: Send>(
        &self,
        py: Python<'_>,
        work: impl FnOnce(&mut checkpoint::Checkpoint) -> queens::Result<T> + Send,
    ) -> PyResult<T> {
        let done = py.detach(|| self.open.lock().unwrap_or_else(PoisonError::into_inner).as_mut().map(work));
        done.ok_or_else(|| PyValueError::new_err("the checkpoint is closed"))?.or_raise()
    }
}

#[pymethods]
impl Checkpoint {
    #[new]
    fn new(py: Python<'_>, path: PathBuf, plan: &Plan, shard: Option<&str>) -> PyResult<Self> {
        let (engine, shard) = (plan.0.clone(), arguments::shard(shard)?.unwrap_or(Shard::WHOLE));
        let open = sized(py, false, move |control| open_checkpoint(&path, &engine, shard, control))?;
        Ok(Self { chunks: open.chunks(), open: Mutex::new(Some(open)) })
    }

    fn pending(&self, py: Python<'_>) -> PyResult<Vec<u32>> {
        self.with(py, |open| Ok(open.pending()))
    }

    fn record(&self, py: Python<'_>, counted: Vec<Any<'_>>) -> PyResult<()> {
        let counted = counted.iter().map(to_chunk_count).collect::<PyResult<Vec<_>>>()?;
        self.with(py, |open| open.record(&counted))
    }

    /// The shard's part of the total, or `None` while chunks are pending.
    fn total(&self, py: Python<'_>) -> PyResult<Option<u128>> {
        self.with(py, |open| open.pending().is_empty().then(|| open.finish()).transpose())
    }

    fn close(&self, py: Python<'_>) {
        py.detach(|| *self.open.lock().unwrap_or_else(PoisonError::into_inner) = None);
    }
}
