//! The classic methods: their solutions, costs and steps.

use pyo3::prelude::*;
use queens::Control;
use queens::classic::{self, Method, Search};
use queens::request::compare::{self, Contender, Measure};
use queens::request::experiments::estimate_json;
use queens::request::list::{List, listing_method};
use queens::request::search::{Traced, attacker, list_of};
use queens::request::{Choice, limits};

use crate::arguments::{Any, choice, duration, optional, whole};
use crate::boards::puzzle::{Puzzle, empty};
use crate::convert::Pair;
use crate::errors::OrRaise;
use crate::solving::stream::{Ahead, Boards};
use crate::wait::{Watch, watched};

/// The method, and its solutions, placements, boards and seconds.
type Cost = (
    &'static str,
    Option<u128>,
    Option<u64>,
    Option<u64>,
    Option<f64>,
);
/// The action, its square, the attacker, the board after it, the solutions, placements and boards, and a sentence.
type Step = (
    &'static str,
    Option<Pair>,
    Option<Pair>,
    Vec<i64>,
    (u64, u64, u64),
    String,
);

fn plain(contender: Contender, measure: Option<Measure>) -> Cost {
    let (count, cost) = (
        measure.map(|measure| measure.solutions),
        measure.and_then(|measure| measure.cost),
    );
    let seconds = measure.map(|measure| measure.seconds);
    (
        contender.name(),
        count,
        cost.map(|cost| cost.placements),
        cost.map(|cost| cost.boards),
        seconds,
    )
}

#[pyfunction]
pub fn solutions(
    method: &str,
    n: &Any<'_>,
    fundamental: bool,
    rules: &str,
    symmetry: Option<&str>,
) -> PyResult<Boards> {
    let (method, symmetry, control) = (
        listing_method(method).or_raise()?,
        choice(symmetry)?,
        Control::new(),
    );
    let empty = empty(whole(n, limits::SEARCH_N)?, rules)?;
    Ok(Boards::new(
        List {
            empty,
            method,
            symmetry,
            fundamental,
        }
        .run(&control)
        .or_raise()?,
        Ahead::Always,
        control,
    ))
}

#[pyfunction]
pub fn cost(method: &str, n: &Any<'_>, watch: &Watch<'_>) -> PyResult<Cost> {
    let (contender, n) = (
        Contender::named(method).or_raise()?,
        whole(n, limits::SEARCH_N)?,
    );
    Ok(plain(
        contender,
        Some(watched(watch, move |control| {
            contender.measure(n, control)
        })?),
    ))
}

#[pyfunction]
pub fn costs(
    n: &Any<'_>,
    patience: f64,
    methods: Vec<String>,
    watch: &Watch<'_>,
) -> PyResult<Vec<Cost>> {
    let (n, patience, contenders) = (
        whole(n, limits::COUNT_N)?,
        duration(patience)?,
        Contender::chosen(&methods).or_raise()?,
    );
    watched(watch, move |control| {
        let measures = compare::compare(&contenders, n, patience, control)?;
        Ok(contenders
            .into_iter()
            .zip(measures)
            .map(|(contender, measure)| plain(contender, measure))
            .collect())
    })
}

/// The empty board of a size that a method takes, or with none of any size.
#[pyfunction]
pub fn empty_board(n: &Any<'_>, method: Option<&str>, rules: &str) -> PyResult<Puzzle> {
    let sizes = match choice(method)? {
        Some(Traced::Classic(_)) => limits::SEARCH_N,
        Some(Traced::Local(method)) => limits::Bounds("N", 1, method.max_n()),
        None => limits::PUZZLE_N,
    };
    empty(whole(n, sizes)?, rules).map(Puzzle::from)
}

#[pyfunction]
pub fn tree(n: &Any<'_>, threads: &Any<'_>, watch: &Watch<'_>) -> PyResult<Vec<u128>> {
    let (n, threads) = (
        whole(n, limits::SEARCH_N)?,
        optional(threads, limits::THREADS)?,
    );
    watched(watch, move |control| classic::profile(n, threads, control))
}

/// As JSON.
#[pyfunction]
pub fn estimate_tree(
    n: &Any<'_>,
    probes: &Any<'_>,
    seed: &Any<'_>,
    threads: &Any<'_>,
    watch: &Watch<'_>,
) -> PyResult<String> {
    let (n, probes, seed) = (
        whole(n, limits::PROBED_N)?,
        whole(probes, limits::PROBES)?,
        whole(seed, limits::SEED)?,
    );
    let threads = optional(threads, limits::THREADS)?;
    watched(watch, move |control| {
        Ok(estimate_json(
            &classic::estimate_tree(n, probes, seed, threads, control)?,
            probes,
        )
        .to_string())
    })
}

#[pyclass(module = "queens_rs._native")]
pub struct Steps(classic::Steps);

#[pymethods]
impl Steps {
    #[new]
    fn new(method: &str, puzzle: &Puzzle) -> PyResult<Self> {
        Ok(Self(
            Method::named(method)
                .and_then(|method| Search::from_puzzle(method, &puzzle.0))
                .or_raise()?
                .steps(),
        ))
    }

    fn __iter__(this: PyRef<'_, Self>) -> PyRef<'_, Self> {
        this
    }

    fn __next__(&mut self) -> Option<Step> {
        let step = self.0.next()?;
        let classic::Cost {
            solutions,
            placements,
            boards,
            ..
        } = self.0.cost();
        let [square, attacker] =
            [step.square(), attacker(step)].map(|square| square.map(Pair::from));
        Some((
            step.name(),
            square,
            attacker,
            list_of(&self.0),
            (solutions, placements, boards),
            step.to_string(),
        ))
    }
}
