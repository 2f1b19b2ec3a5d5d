//! Local search: one run, its steps, and trials of many.

use std::sync::Arc;

use pyo3::prelude::*;
use queens::local::{self, Method};
use queens::request::experiments::{trials_svg, trials_text};
use queens::request::search::WalkOptions;
use queens::request::{Choice, limits};
use queens::{Control, Result};

use crate::arguments::{Any, optional, whole};
use crate::boards::puzzle::Puzzle;
use crate::convert::Pair;
use crate::errors::{OrRaise, sentence};
use crate::wait::{Watch, sized, watched};

/// The action, where its queen comes from and goes to, the board after it, its attacks, and a sentence.
type Step = (
    &'static str,
    Option<Pair>,
    Option<Pair>,
    Vec<u32>,
    u64,
    String,
);
/// The runs and those solved, their share and its error, the two mean numbers of steps, the bins, the text and the SVG.
type Trials = (
    u64,
    u64,
    f64,
    f64,
    Option<f64>,
    Option<f64>,
    Vec<(u64, u64, u64, u64)>,
    String,
    String,
);

#[pyfunction]
pub fn local_methods() -> Vec<&'static str> {
    Method::names()
}

#[derive(Clone)]
#[pyclass(frozen, module = "queens_rs._native")]
pub struct Walk(Method, Arc<queens::Puzzle>, WalkOptions);

impl Walk {
    fn with(&self, control: &Control) -> Result<local::Walk> {
        self.2.walk(self.0, &self.1, control)
    }
}

#[pymethods]
impl Walk {
    #[new]
    fn new(
        method: &str,
        board: &Puzzle,
        seed: &Any<'_>,
        sideways: &Any<'_>,
        restarts: &Any<'_>,
    ) -> PyResult<Self> {
        let (sideways, restarts) = (
            whole(sideways, limits::SIDEWAYS)?,
            whole(restarts, limits::RESTARTS)?,
        );
        Ok(Self(
            Method::named(method).or_raise()?,
            Arc::clone(&board.0),
            WalkOptions {
                seed: whole(seed, limits::SEED)?,
                sideways,
                restarts,
            },
        ))
    }

    /// A solution, or else the words for being stuck.
    fn solve(&self, watch: &Watch<'_>) -> PyResult<(Option<Vec<u32>>, Option<String>)> {
        let Self(method, board, luck) = self.clone();
        Ok(
            match watched(watch, move |control| luck.solve(method, &board, control))? {
                Ok(board) => (Some(board.rows().to_vec()), None),
                Err(stuck) => (None, Some(sentence(&stuck))),
            },
        )
    }

    fn steps(&self, py: Python<'_>) -> PyResult<Moves> {
        let walk = self.clone();
        sized(py, false, move |control| walk.with(control)?.steps()).map(Moves)
    }

    fn trials(&self, runs: &Any<'_>, threads: &Any<'_>, watch: &Watch<'_>) -> PyResult<Trials> {
        let (walk, runs, threads) = (
            self.clone(),
            whole(runs, limits::RUNS)?,
            optional(threads, limits::THREADS)?,
        );
        let trials = watched(watch, move |control| {
            walk.with(control)?.trials(runs, threads)
        })?;
        let local::Trials {
            runs,
            solved,
            share,
            share_error,
            mean_steps_solved,
            mean_steps_stuck,
            ..
        } = trials;
        let bins = trials
            .histogram
            .iter()
            .map(|bin| (bin.first, bin.last, bin.solved, bin.stuck))
            .collect();
        Ok((
            runs,
            solved,
            share,
            share_error,
            mean_steps_solved,
            mean_steps_stuck,
            bins,
            trials_text(&trials),
            trials_svg(&trials),
        ))
    }
}

#[pyclass(module = "queens_rs._native")]
pub struct Moves(local::Steps);

#[pymethods]
impl Moves {
    fn __iter__(this: PyRef<'_, Self>) -> PyRef<'_, Self> {
        this
    }

    fn __next__(&mut self) -> Option<Step> {
        let step = self.0.next()?;
        let (from, to) = step
            .squares()
            .map(|(from, to)| (from.into(), to.into()))
            .unzip();
        Some((
            step.name(),
            from,
            to,
            self.0.rows().to_vec(),
            self.0.attacks(),
            step.to_string(),
        ))
    }
}
