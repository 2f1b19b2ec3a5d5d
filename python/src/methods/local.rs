//! Trials of a local search.

use pyo3::prelude::*;
use pythonize::pythonize;
use queens::local::Method;
use queens::request::boards::Purpose;
use queens::request::search::{LocalSearch, WalkOptions};
use queens::request::trials::Experiment;
use queens::request::{Choice, limits};

use crate::arguments::{Any, optional, whole};
use crate::boards::subject::size_or_board;
use crate::errors::OrRaise;
use crate::wait::{Watch, watched};

/// The options of hill climbing.
#[pyclass(frozen, module = "queens_rs._native")]
pub struct Climbing(pub WalkOptions);

#[pymethods]
impl Climbing {
    #[new]
    fn new(sideways: &Any<'_>, restarts: &Any<'_>) -> PyResult<Self> {
        Ok(Self(WalkOptions {
            sideways: whole(sideways, limits::SIDEWAYS)?,
            restarts: whole(restarts, limits::RESTARTS)?,
            ..WalkOptions::default()
        }))
    }
}

#[pyfunction]
pub fn trials<'py>(
    board: &Any<'_>,
    method: &str,
    runs: &Any<'_>,
    seed: &Any<'_>,
    climbing: &Climbing,
    threads: &Any<'_>,
    watch: &Watch<'py>,
) -> PyResult<Any<'py>> {
    let options = WalkOptions {
        seed: whole(seed, limits::SEED)?,
        ..climbing.0
    };
    let search = LocalSearch::new(Method::named(method).or_raise()?, options).or_raise()?;
    let start = size_or_board(board, search.sizes(), None, Purpose::Show)?;
    let experiment = Experiment {
        search,
        runs: whole(runs, limits::RUNS)?,
        threads: optional(threads, limits::THREADS)?,
    };
    let findings = watched(watch, move |control| experiment.run(&start, control))?;
    let answer = pythonize(watch.py(), &findings)?;
    answer.set_item("text", findings.text())?;
    answer.set_item("svg", findings.svg())?;
    Ok(answer)
}
