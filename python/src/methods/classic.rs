//! The classic methods: their costs, and the tree that they search.

use pyo3::prelude::*;
use pythonize::pythonize;
use queens::request::compare::{Comparison, Contender, PATIENCE, Run};
use queens::request::tree::{self, Probing};
use queens::request::{Choice, limits};

use crate::arguments::{Any, duration, optional, whole};
use crate::errors::OrRaise;
use crate::wait::{Watch, watched};

#[pyfunction]
pub fn cost<'py>(method: &str, n: &Any<'_>, watch: &Watch<'py>) -> PyResult<Any<'py>> {
    let contender = Contender::named(method).or_raise()?;
    let n = whole(n, limits::SEARCH_N)?;
    let measure = watched(watch, move |control| contender.measure(n, control))?;
    let run = Run::new(contender, n, Some(measure));
    Ok(pythonize(watch.py(), &run)?)
}

#[pyfunction]
pub fn compare<'py>(
    n: &Any<'_>,
    patience: Option<f64>,
    methods: Vec<String>,
    watch: &Watch<'py>,
) -> PyResult<Any<'py>> {
    let n = whole(n, limits::SEARCH_N)?;
    let comparison = Comparison {
        contenders: Contender::chosen(&methods).or_raise()?,
        sizes: n..=n,
        patience: patience.map_or(Ok(PATIENCE), duration)?,
    };
    let runs: Vec<Run> = watched(watch, move |control| comparison.runs(control).collect())?;
    Ok(pythonize(watch.py(), &runs)?)
}

#[pyfunction]
pub fn count_tree(n: &Any<'_>, threads: &Any<'_>, watch: &Watch<'_>) -> PyResult<Vec<u128>> {
    let n = whole(n, limits::SEARCH_N)?;
    let threads = optional(threads, limits::THREADS)?;
    let counted = watched(watch, move |control| tree::count(n, threads, control))?;
    Ok(counted.profile.iter().map(|nodes| nodes.0).collect())
}

#[pyfunction]
pub fn estimate_tree<'py>(
    n: &Any<'_>,
    probes: &Any<'_>,
    seed: &Any<'_>,
    threads: &Any<'_>,
    watch: &Watch<'py>,
) -> PyResult<Any<'py>> {
    let probing = Probing {
        n: whole(n, limits::PROBED_N)?,
        probes: whole(probes, limits::PROBES)?,
        seed: whole(seed, limits::SEED)?,
        threads: optional(threads, limits::THREADS)?,
    };
    let estimated = watched(watch, move |control| probing.run(control))?;
    Ok(pythonize(watch.py(), &estimated)?)
}
