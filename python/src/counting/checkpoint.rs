//! Checkpoints: counting into one, recording what was counted elsewhere, merging and verifying.

use std::path::PathBuf;
use std::sync::{Mutex, PoisonError};

use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use queens::checkpoint::{self, Records, Recounter, Verification};
use queens::count::Shard;
use queens::request::checkpoints::{recounting, report_json, report_text, total};
use queens::request::count::open_checkpoint;
use queens::request::limits;

use super::chunks::{Counted, from_chunk_count, to_chunk_count};
use crate::arguments::{self, Any, Resources, whole};
use crate::counting::count::Plan;
use crate::errors::OrRaise;
use crate::wait::{Watch, sized, watched};

#[pyfunction]
pub fn merge(py: Python<'_>, paths: Vec<PathBuf>) -> PyResult<u128> {
    sized(py, false, move |control| {
        total(&Records::read(paths)?, false, Default::default(), control)
    })
}

/// The report as JSON, and as text.
#[pyfunction]
pub fn report(py: Python<'_>, paths: Vec<PathBuf>) -> PyResult<(String, String)> {
    let report = sized(py, false, move |_| Ok(Records::read(paths)?.report()))?;
    Ok((report_json(&report).to_string(), report_text(&report)))
}

/// For each chunk, its file, what that says, and what was found.
#[pyfunction]
pub fn verify(
    paths: Vec<PathBuf>,
    chosen: (Any<'_>, Any<'_>, Option<String>),
    independent: bool,
    record: Option<PathBuf>,
    resources: &Resources,
    watch: &Watch<'_>,
) -> PyResult<Vec<(PathBuf, Counted, Counted)>> {
    let (sample, seed, shard) = chosen;
    let mut verification = Verification::new(
        whole(&sample, limits::SAMPLE)? as usize,
        whole(&seed, limits::SEED)?,
    );
    verification.way = if independent {
        Recounter::Independent
    } else {
        Recounter::Mirrored
    };
    (verification.shard, verification.record) = (
        arguments::shard(shard.as_deref())?.unwrap_or(Shard::WHOLE),
        record,
    );
    let resources = resources.0;
    watched(watch, move |control| {
        let plain = |recount: checkpoint::Recount| {
            (
                recount.file,
                from_chunk_count(recount.recorded),
                from_chunk_count(recount.found),
            )
        };
        Records::read(paths)?
            .verify_with(verification, &recounting(resources, control))?
            .map(|one| one.map(plain))
            .collect()
    })
}

/// An open checkpoint, which stays locked until it is closed.
#[pyclass(frozen, module = "queens_rs._native")]
pub struct Checkpoint {
    open: Mutex<Option<checkpoint::Checkpoint>>,
    /// How many chunks its shard has.
    #[pyo3(get)]
    chunks: usize,
    #[pyo3(get)]
    scheme: &'static str,
}

impl Checkpoint {
    fn with<T: Send>(
        &self,
        py: Python<'_>,
        work: impl FnOnce(&mut checkpoint::Checkpoint) -> queens::Result<T> + Send,
    ) -> PyResult<T> {
        let done = py.detach(|| {
            self.open
                .lock()
                .unwrap_or_else(PoisonError::into_inner)
                .as_mut()
                .map(work)
        });
        done.ok_or_else(|| PyValueError::new_err("the checkpoint is closed"))?
            .or_raise()
    }
}

#[pymethods]
impl Checkpoint {
    #[new]
    fn new(py: Python<'_>, path: PathBuf, plan: &Plan, shard: Option<&str>) -> PyResult<Self> {
        let (engine, shard) = (
            plan.0.clone(),
            arguments::shard(shard)?.unwrap_or(Shard::WHOLE),
        );
        let open = sized(py, false, move |control| {
            open_checkpoint(&path, &engine, shard, control)
        })?;
        Ok(Self {
            chunks: open.chunks(),
            scheme: open.plan().scheme().name(),
            open: Mutex::new(Some(open)),
        })
    }

    fn pending(&self, py: Python<'_>) -> PyResult<Vec<u32>> {
        self.with(py, |open| Ok(open.pending()))
    }

    fn record(&self, py: Python<'_>, counted: Vec<Any<'_>>) -> PyResult<()> {
        let counted = counted
            .iter()
            .map(to_chunk_count)
            .collect::<PyResult<Vec<_>>>()?;
        self.with(py, |open| open.record(&counted))
    }

    /// The shard's part of the total, or `None` while chunks are pending.
    fn total(&self, py: Python<'_>) -> PyResult<Option<u128>> {
        self.with(py, |open| {
            open.pending().is_empty().then(|| open.finish()).transpose()
        })
    }

    fn close(&self, py: Python<'_>) {
        py.detach(|| *self.open.lock().unwrap_or_else(PoisonError::into_inner) = None);
    }
}
