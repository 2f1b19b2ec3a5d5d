//! Counting, whole or chunk by chunk.

use std::path::PathBuf;

use pyo3::exceptions::PyTimeoutError;
use pyo3::prelude::*;
use pythonize::pythonize;
use queens::Rules;
use queens::count::{Kernel, Scheme};
use queens::request::count::{CountMethod, Options};
use queens::request::limits::{self, Bounds};
use queens::request::{self, Choice, Engine, Listener};

use super::chunks::{Counted, chunk_counts};
use crate::arguments::{self, Any, Resources, duration, whole};
use crate::errors::{OrRaise, sentence, warn};
use crate::wait::{Watch, watched};

/// The options of a count, as the caller gave them.
#[pyclass(frozen, module = "queens_rs._native")]
pub struct CountOptions(Options);

#[pymethods]
impl CountOptions {
    #[new]
    #[pyo3(signature = (
        resources, *, scheme, method = "auto", rules = "standard", symmetry = None,
        black_rows = None, fundamental = false, checkpoint = None, shard = None, skip = None,
    ))]
    #[allow(
        clippy::too_many_arguments,
        reason = "they are Python's keyword arguments"
    )]
    fn new(
        resources: &Resources,
        scheme: &str,
        method: &str,
        rules: &str,
        symmetry: Option<&str>,
        black_rows: Option<Vec<Any<'_>>>,
        fundamental: bool,
        checkpoint: Option<PathBuf>,
        shard: Option<&str>,
        skip: Option<Vec<PathBuf>>,
    ) -> PyResult<Self> {
        let rows = |rows: Vec<Any<'_>>| rows.iter().map(|row| whole(row, limits::ROW)).collect();
        Ok(Self(Options {
            method: CountMethod::named(method).or_raise()?,
            rules: Rules::named(rules).or_raise()?,
            symmetry: arguments::choice(symmetry)?,
            black_rows: black_rows.map(rows).transpose()?,
            fundamental,
            resources: resources.0,
            scheme: chosen(scheme)?,
            checkpoint,
            shard: arguments::shard(shard)?,
            skip: skip.unwrap_or_default(),
        }))
    }

    /// Refuses options that do not go together.
    fn check(&self) -> PyResult<()> {
        self.0.clone().count().map(drop).or_raise()
    }

    fn count(&self, n: &Any<'_>, watch: &Watch<'_>) -> PyResult<u128> {
        let count = self.0.clone().count().or_raise()?;
        let n = whole(n, count.sizes())?;
        let (counted, notes) = watched(watch, move |control| {
            let mut notes = Vec::new();
            let counted = count.run(
                n,
                control,
                &mut Listener::Program(&mut |note| notes.push(note)),
            )?;
            Ok((counted, notes))
        })?;
        warn(watch.py(), &notes)?;
        Ok(counted.total.get())
    }

    fn estimate<'py>(
        &self,
        n: &Any<'_>,
        seconds: f64,
        seed: &Any<'_>,
        watch: &Watch<'py>,
    ) -> PyResult<Any<'py>> {
        let n = whole(n, limits::COUNT_N)?;
        let time = duration(seconds)?;
        let seed = whole(seed, limits::SEED)?;
        let estimation = self.0.clone().estimation(Some(time), seed).or_raise()?;
        match watched(watch, move |control| estimation.run(n, control))? {
            Ok(estimated) => Ok(pythonize(watch.py(), &estimated)?),
            Err(why) => Err(PyTimeoutError::new_err(sentence(&why))),
        }
    }
}

fn chosen(scheme: &str) -> PyResult<Option<Scheme>> {
    arguments::choice(Some(scheme).filter(|&name| name != "auto"))
}

#[pyfunction]
pub fn schemes() -> Vec<&'static str> {
    Scheme::names()
}

#[pyfunction]
pub fn kernels() -> Vec<&'static str> {
    Kernel::available().into_iter().map(Kernel::name).collect()
}

#[pyfunction]
pub fn container_memory() -> Option<u64> {
    request::container_memory()
}

#[pyclass(frozen, module = "queens_rs._native")]
pub struct Plan(pub Engine);

#[pymethods]
impl Plan {
    #[new]
    fn new(n: &Any<'_>, resources: &Resources, scheme: &str) -> PyResult<Self> {
        let n = whole(n, limits::COUNT_N)?;
        Engine::in_scheme(n, chosen(scheme)?, resources.0)
            .map(Self)
            .or_raise()
    }

    #[getter]
    fn scheme(&self) -> &'static str {
        self.0.scheme().name()
    }

    #[getter]
    fn n(&self) -> usize {
        self.0.n()
    }

    #[getter]
    fn chunks(&self) -> u32 {
        self.0.chunks()
    }

    #[getter]
    fn kernel(&self) -> &'static str {
        self.0.kernel().name()
    }

    #[getter]
    fn threads(&self) -> usize {
        self.0.threads()
    }

    fn count_chunk(&self, chunk: &Any<'_>, watch: &Watch<'_>) -> PyResult<Counted> {
        let engine = self.0.clone();
        let chunk = whole(
            chunk,
            Bounds {
                most: engine.chunks() - 1,
                ..limits::CHUNK
            },
        )?;
        watched(watch, move |control| engine.count_chunk(chunk, control)).map(Counted::from)
    }

    fn merge(&self, counted: Vec<Any<'_>>) -> PyResult<u128> {
        self.0.merge(chunk_counts(&counted)?).or_raise()
    }

    fn fundamental(&self, all: &Any<'_>, watch: &Watch<'_>) -> PyResult<u128> {
        let engine = self.0.clone();
        let all = whole(all, limits::TOTAL)?;
        watched(watch, move |control| engine.fundamental(all, control))
    }
}
