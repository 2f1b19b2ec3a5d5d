//! Completing boards.

use std::sync::Arc;

use pyo3::prelude::*;
use pyo3::types::PyList;
use pythonize::pythonize;
use queens::complete::Completion;
use queens::request::boards::Purpose;
use queens::request::complete::Complete;
use queens::request::limits;
use queens::{Control, Error};

use crate::arguments::{Any, choice, optional, whole};
use crate::boards::puzzle::Puzzle;
use crate::boards::subject::size_or_board;
use crate::convert::long_list;
use crate::errors::OrRaise;
use crate::solving::stream::{Ahead, Boards};
use crate::wait::{Watch, watched};

/// A completion, or else the reason that there is none. It crosses as a dict.
#[derive(IntoPyObject)]
pub struct Completed<'py> {
    board: Option<Bound<'py, PyList>>,
    reason: Option<String>,
    stats: Any<'py>,
}

fn completing<T: Send + 'static>(
    puzzle: &Puzzle,
    threads: &Any<'_>,
    watch: &Watch<'_>,
    work: impl FnOnce(Complete, &queens::Puzzle, &Control) -> queens::Result<T> + Send + 'static,
) -> PyResult<T> {
    let puzzle = Arc::clone(&puzzle.0);
    let request = Complete {
        threads: optional(threads, limits::THREADS)?,
        seed: 0,
    };
    watched(watch, move |control| work(request, &puzzle, control))
}

#[pyfunction]
pub fn complete<'py>(
    puzzle: &Puzzle,
    threads: &Any<'_>,
    seed: &Any<'_>,
    watch: &Watch<'py>,
) -> PyResult<Completed<'py>> {
    let seed = whole(seed, limits::SEED)?;
    let (completion, stats) =
        completing(puzzle, threads, watch, move |request, puzzle, control| {
            Complete { seed, ..request }.measured(puzzle, control)
        })?;
    let mut answer = Completed {
        board: None,
        reason: None,
        stats: pythonize(watch.py(), &stats)?,
    };
    match completion {
        Completion::Solved(board) => answer.board = Some(long_list(watch.py(), board.rows())?),
        Completion::Impossible(reason) => answer.reason = Some(reason.to_string()),
        Completion::Unknown => return Err(Error::Stopped).or_raise(),
    }
    Ok(answer)
}

#[pyfunction]
pub fn completions(puzzle: &Puzzle, threads: &Any<'_>, watch: &Watch<'_>) -> PyResult<Boards> {
    completing(puzzle, threads, watch, |request, puzzle, control| {
        Ok(Boards::new(
            request.all(puzzle, control)?,
            Ahead::IfReady,
            control.clone(),
        ))
    })
}

#[pyfunction]
pub fn count_completions(puzzle: &Puzzle, threads: &Any<'_>, watch: &Watch<'_>) -> PyResult<u128> {
    completing(puzzle, threads, watch, Complete::count)
}

#[pyfunction]
pub fn sample(
    board: &Any<'_>,
    rules: Option<&str>,
    samples: &Any<'_>,
    seed: &Any<'_>,
    threads: &Any<'_>,
    watch: &Watch<'_>,
) -> PyResult<Boards> {
    let puzzle = size_or_board(board, limits::PUZZLE_N, choice(rules)?, Purpose::Complete)?.into();
    let samples = whole(samples, limits::SAMPLES)?;
    let seed = whole(seed, limits::SEED)?;
    completing(&puzzle, threads, watch, move |request, puzzle, control| {
        let boards = Complete { seed, ..request }.uniform(puzzle, samples, control)?;
        Ok(Boards::new(
            boards.into_iter().map(Ok),
            Ahead::Always,
            control.clone(),
        ))
    })
}

#[pyfunction]
pub fn explain(puzzle: &Puzzle, threads: &Any<'_>, watch: &Watch<'_>) -> PyResult<Option<Puzzle>> {
    Ok(completing(puzzle, threads, watch, Complete::core)?.map(Puzzle::from))
}
