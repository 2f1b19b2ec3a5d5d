//! A method's steps, one at a time.

use std::sync::{Mutex, PoisonError};

use pyo3::prelude::*;
use pythonize::pythonize;
use queens::notation::Base;
use queens::request::search::Traced;
use queens::request::trace::{ClassicStep, LocalStep, Trace};
use queens::request::{Choice, fresh_seed, limits};
use queens::{Control, classic, local};

use super::local::Climbing;
use crate::arguments::{Any, optional};
use crate::boards::subject::size_or_board;
use crate::errors::OrRaise;

enum Source {
    Classic(Box<classic::Steps>),
    Local(Box<local::Steps>),
}

#[pyclass(module = "queens_rs._native")]
pub struct Steps {
    source: Mutex<Source>,
    taken: u64,
    #[pyo3(get)]
    are_local: bool,
}

#[pymethods]
impl Steps {
    #[new]
    fn new(board: &Any<'_>, method: &str, seed: &Any<'_>, climbing: &Climbing) -> PyResult<Self> {
        let method = Traced::named(method).or_raise()?;
        let request = Trace::new(
            method,
            climbing.0,
            optional(seed, limits::SEED)?,
            fresh_seed,
        )
        .or_raise()?;
        let start = size_or_board(board, request.sizes(), None, request.purpose())?;
        let source = match request {
            Trace::Classic(method) => Source::Classic(
                classic::Search::from_puzzle(method, &start)
                    .or_raise()?
                    .steps()
                    .into(),
            ),
            Trace::Local(search) => {
                let walk = search.walk(&start, &Control::new()).or_raise()?;
                Source::Local(walk.steps().or_raise()?.into())
            }
        };
        Ok(Self {
            are_local: matches!(source, Source::Local(_)),
            source: Mutex::new(source),
            taken: 0,
        })
    }

    fn __iter__(this: PyRef<'_, Self>) -> PyRef<'_, Self> {
        this
    }

    fn __next__<'py>(&mut self, py: Python<'py>) -> PyResult<Option<Any<'py>>> {
        self.taken += 1;
        let step = match self
            .source
            .get_mut()
            .unwrap_or_else(PoisonError::into_inner)
        {
            Source::Classic(steps) => steps
                .next()
                .map(|step| pythonize(py, &ClassicStep::new(self.taken, step, steps, Base::Zero))),
            Source::Local(steps) => steps
                .next()
                .map(|step| pythonize(py, &LocalStep::new(self.taken, step, steps, Base::Zero))),
        };
        Ok(step.transpose()?)
    }
}
