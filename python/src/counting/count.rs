//! Counting, whole or chunk by chunk.

use std::path::PathBuf;

use pyo3::exceptions::PyTimeoutError;
use pyo3::prelude::*;
use queens::Rules;
use queens::count::{self, Kernel, Scheme};
use queens::request::count::CountMethod;
use queens::request::limits::{self, Bounds};
use queens::request::{self, Choice, Engine};

use super::chunks::{Counted, from_chunk_count, to_chunk_count};
use crate::arguments::{self, Any, Resources, duration, whole};
use crate::errors::{OrRaise, sentence};
use crate::wait::{Watch, sized, watched};

/// The count and its error, the core seconds and their error, the bytes of memory, and the number of samples.
type Estimate = (f64, f64, f64, f64, u64, usize);

/// A count whose options are checked.
#[pyclass(frozen, module = "queens_rs._native")]
pub struct Count(request::count::Count);

#[pymethods]
impl Count {
    #[new]
    fn new(
        n: &Any<'_>,
        method: &str,
        fundamental: bool,
        resources: &Resources,
        chunks: (Option<PathBuf>, Option<String>, String),
        which: (Option<Vec<Any<'_>>>, String, Option<String>),
    ) -> PyResult<Self> {
        let ((checkpoint, shard, scheme), (black_rows, rules, symmetry)) = (chunks, which);
        let (rules, symmetry) = (
            Rules::named(&rules).or_raise()?,
            arguments::choice(symmetry.as_deref())?,
        );
        let black_rows = black_rows
            .map(|rows| rows.iter().map(|row| whole(row, limits::ROW)).collect())
            .transpose()?;
        let (n, method, shard) = (
            whole(n, request::count::Count::sizes(rules))?,
            CountMethod::named(method).or_raise()?,
            arguments::shard(shard.as_deref())?,
        );
        let count = request::count::Count {
            n,
            method,
            black_rows,
            rules,
            symmetry,
            fundamental,
            resources: resources.0,
            checkpoint,
            shard,
            scheme: chosen(&scheme)?,
        };
        count.check().or_raise().map(|()| Self(count))
    }

    fn run(&self, watch: &Watch<'_>) -> PyResult<u128> {
        let count = self.0.clone();
        watched(watch, move |control| Ok(count.run(control, None)?.count))
    }

    fn estimate(&self, seconds: f64, seed: &Any<'_>, watch: &Watch<'_>) -> PyResult<Estimate> {
        let (count, time, seed) = (
            self.0.clone(),
            duration(seconds)?,
            whole(seed, limits::SEED)?,
        );
        let estimate = watched(watch, move |control| count.estimate(time, seed, control))?;
        let (
            count::Estimate {
                count,
                count_error,
                core_seconds,
                core_seconds_error,
                memory_bytes,
                samples,
                ..
            },
            _,
        ) = estimate.map_err(|why| PyTimeoutError::new_err(sentence(&why)))?;
        Ok((
            count,
            count_error,
            core_seconds,
            core_seconds_error,
            memory_bytes,
            samples,
        ))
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
    fn new(n: &Any<'_>, resources: &Resources, scheme: Option<&str>) -> PyResult<Self> {
        let (py, n, resources) = (n.py(), whole(n, limits::COUNT_N)?, resources.0);
        let (chosen, otherwise) = match scheme {
            Some(name) => (chosen(name)?, Scheme::fastest(n)),
            None => (None, Scheme::Colours1),
        };
        sized(py, false, move |_| {
            Engine::in_scheme(n, chosen, otherwise, resources)
        })
        .map(Self)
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
        let (engine, chunk) = (
            self.0.clone(),
            whole(chunk, Bounds(limits::CHUNK.0, 0, self.0.chunks() - 1))?,
        );
        watched(watch, move |control| engine.count_chunk(chunk, control)).map(from_chunk_count)
    }

    fn merge(&self, counted: Vec<Any<'_>>) -> PyResult<u128> {
        self.0
            .merge(
                counted
                    .iter()
                    .map(to_chunk_count)
                    .collect::<PyResult<Vec<_>>>()?,
            )
            .or_raise()
    }

    fn fundamental(&self, all: &Any<'_>, watch: &Watch<'_>) -> PyResult<u128> {
        let (engine, all) = (self.0.clone(), whole(all, limits::TOTAL)?);
        watched(watch, move |control| engine.fundamental(all, control))
    }
}
