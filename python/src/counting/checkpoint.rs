//! Checkpoints: counting into one, recording what was counted elsewhere, merging and verifying.

use std::path::PathBuf;
use std::sync::{Mutex, PoisonError};

use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use pythonize::pythonize;
use queens::checkpoint::{self, Records, Recounter, Verification};
use queens::count::Shard;
use queens::request::count::{Storage, open_checkpoint};
use queens::request::merge::Status;
use queens::request::verify::{Recounted, Verify};
use queens::request::{Listener, limits};

use super::chunks::{Counted, chunk_counts};
use crate::arguments::{self, Any, Resources, whole};
use crate::counting::count::Plan;
use crate::errors::{OrRaise, warn};
use crate::wait::{Watch, sized, watched};

#[pyfunction]
pub fn merge(py: Python<'_>, paths: Vec<PathBuf>) -> PyResult<u128> {
    sized(py, false, move |_| Records::read(paths)?.total())
}

#[pyfunction]
pub fn report(py: Python<'_>, paths: Vec<PathBuf>) -> PyResult<Any<'_>> {
    let status = sized(py, false, move |control| {
        Status::new(&Records::read(paths)?, None, control)
    })?;
    let answer = pythonize(py, &status)?;
    answer.set_item("text", status.to_string())?;
    Ok(answer)
}

/// The fields of Python's `Recount` or `RowSetRecount`. Each crosses as a dict.
#[derive(IntoPyObject)]
pub enum Recount {
    Chunk {
        file: PathBuf,
        recorded: Counted,
        found: Counted,
    },
    RowSet {
        file: PathBuf,
        line: u64,
        n: usize,
        mask: u32,
        recorded: u128,
        found: u128,
    },
}

impl From<Recounted> for Recount {
    fn from(recounted: Recounted) -> Self {
        match recounted {
            Recounted::Chunk(chunk) => Self::Chunk {
                file: chunk.file,
                recorded: chunk.recorded.into(),
                found: chunk.found.into(),
            },
            Recounted::RowSet(set) => Self::RowSet {
                file: set.file,
                line: set.line,
                n: set.n,
                mask: set.mask,
                recorded: set.recorded,
                found: set.found,
            },
        }
    }
}

#[pyfunction]
#[pyo3(signature = (paths, resources, watch, *, sample, seed, shard, independent, record))]
#[allow(
    clippy::too_many_arguments,
    reason = "they are Python's keyword arguments"
)]
pub fn verify(
    paths: Vec<PathBuf>,
    resources: &Resources,
    watch: &Watch<'_>,
    sample: &Any<'_>,
    seed: &Any<'_>,
    shard: Option<&str>,
    independent: bool,
    record: Option<PathBuf>,
) -> PyResult<Vec<Recount>> {
    let sample = whole(sample, limits::SAMPLE)? as usize;
    let mut verification = Verification::new(sample, whole(seed, limits::SEED)?);
    if independent {
        verification.way = Recounter::Independent;
    }
    verification.shard = arguments::shard(shard)?.unwrap_or(Shard::WHOLE);
    verification.record = record;
    let request = Verify {
        files: paths,
        verification,
        resources: resources.0,
    };
    watched(watch, move |control| {
        let mut recounts = Vec::new();
        request.run(control, &mut Listener::Program(&mut drop), |recounted| {
            recounts.push(recounted.into());
            Ok(())
        })?;
        Ok(recounts)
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
        let engine = plan.0.clone();
        let shard = arguments::shard(shard)?.unwrap_or(Shard::WHOLE);
        let storage = Storage {
            checkpoint: path,
            skip: Vec::new(),
        };
        let (open, notes) = sized(py, false, move |control| {
            let mut notes = Vec::new();
            let mut keep = |note| notes.push(note);
            let mut listener = Listener::Program(&mut keep);
            let open = open_checkpoint(&storage, &engine, shard, control, &mut listener)?;
            Ok((open, notes))
        })?;
        warn(py, &notes)?;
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
        let counted = chunk_counts(&counted)?;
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
