//! Completing boards, and making solutions and puzzles.

use std::sync::Arc;

use pyo3::prelude::*;
use pyo3::types::PyList;
use queens::complete::{Construction, Generated, Generator};
use queens::request::complete::Complete;
use queens::request::generate::{id, shortfall};
use queens::request::{Choice, limits};
use queens::{Board, Control, Rules};

use crate::arguments::{Any, choice, optional, whole};
use crate::boards::puzzle::Puzzle;
use crate::convert::{ITEMS_PER_PAUSE, long_list};
use crate::errors::{OrRaise, sentence};
use crate::solving::stream::{Ahead, Boards};
use crate::wait::{Watch, watched};

type Rows<'py> = Option<Bound<'py, PyList>>;

fn rows(py: Python<'_>, board: Option<Board>) -> PyResult<Rows<'_>> {
    board.map(|board| long_list(py, board.rows())).transpose()
}

fn completing<T: Send + 'static>(
    puzzle: &Puzzle,
    threads: &Any<'_>,
    watch: &Watch<'_>,
    work: impl FnOnce(Complete, &queens::Puzzle, &Control) -> queens::Result<T> + Send + 'static,
) -> PyResult<T> {
    let (puzzle, request) = (
        Arc::clone(&puzzle.0),
        Complete {
            threads: optional(threads, limits::THREADS)?,
            seed: 0,
        },
    );
    watched(watch, move |control| work(request, &puzzle, control))
}

/// A completion, or else the reason that there is none.
#[pyfunction]
pub fn complete<'py>(
    puzzle: &Puzzle,
    threads: &Any<'_>,
    seed: &Any<'_>,
    watch: &Watch<'py>,
) -> PyResult<(Rows<'py>, Option<String>)> {
    let seed = whole(seed, limits::SEED)?;
    match completing(puzzle, threads, watch, move |request, puzzle, control| {
        Complete { seed, ..request }.one(puzzle, control)
    })? {
        Ok(board) => Ok((rows(watch.py(), Some(board))?, None)),
        Err(reason) => Ok((None, Some(reason.to_string()))),
    }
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

/// The formula's rows, a batch at a time. Where they are to be held in memory, n has a lower limit.
#[pyclass(module = "queens_rs._native")]
pub struct Formula(Option<Construction>);

#[pymethods]
impl Formula {
    #[new]
    fn new(n: &Any<'_>, is_held: bool) -> PyResult<Self> {
        Construction::new(whole(
            n,
            if is_held {
                limits::PUZZLE_N
            } else {
                limits::FORMULA_N
            },
        )?)
        .map(Self)
        .or_raise()
    }

    fn next_batch(&mut self) -> Vec<u32> {
        self.0.iter_mut().flatten().take(ITEMS_PER_PAUSE).collect()
    }
}

#[pyfunction]
pub fn sample(
    puzzle: &Puzzle,
    samples: &Any<'_>,
    seed: &Any<'_>,
    threads: &Any<'_>,
    watch: &Watch<'_>,
) -> PyResult<Boards> {
    let (samples, seed) = (whole(samples, limits::SAMPLES)?, whole(seed, limits::SEED)?);
    completing(puzzle, threads, watch, move |request, puzzle, control| {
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

/// A puzzle, its id, its solution and its difficulty.
type Made = (Puzzle, String, Option<Vec<u32>>, &'static str);

/// The puzzles, and what to say if they are too few. `kind` is the rules, the difficulty, the givens and impossible.
#[pyfunction]
pub fn generate(
    n: &Any<'_>,
    wanted: &Any<'_>,
    seed: &Any<'_>,
    kind: (String, Option<String>, Any<'_>, bool),
    threads: &Any<'_>,
    watch: &Watch<'_>,
) -> PyResult<(Vec<Made>, Option<String>)> {
    let (wanted, seed, (rules, difficulty, givens, impossible)) = (
        whole(wanted, limits::PUZZLES)?,
        whole(seed, limits::SEED)?,
        kind,
    );
    let generator = Generator::new(whole(n, limits::GENERATE_N)?)
        .seed(seed)
        .rules(Rules::named(&rules).or_raise()?)
        .difficulty(choice(difficulty.as_deref())?)
        .givens(optional(&givens, limits::GIVENS)?)
        .impossible(impossible)
        .threads(optional(threads, limits::THREADS)?);
    let all: Vec<Generated> = watched(watch, move |control| {
        generator.control(control).puzzles(wanted)?.collect()
    })?;
    let note = shortfall(all.len(), wanted).map(|note| sentence(&note));
    let plain = |(index, made): (usize, Generated)| {
        let id = id(&made, seed, index);
        (
            made.puzzle.into(),
            id,
            made.solution.map(|board| board.rows().to_vec()),
            made.difficulty.name(),
        )
    };
    Ok((all.into_iter().enumerate().map(plain).collect(), note))
}
