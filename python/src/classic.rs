//! The classic methods: their solutions, costs and steps.

use pyo3::prelude::*;
use queens::Control;
use queens::classic::{self, Method, Search};
use queens::request::compare::{self, Contender, Measure};
use queens::request::search::{List, attacker, list_of, listing_method};
use queens::request::{Choice, limits};

use crate::arguments::{Any, duration, whole};
use crate::boards::{Ahead, Boards};
use crate::convert::Pair;
use crate::errors::OrRaise;
use crate::puzzle::Puzzle;
use crate::wait::{Watch, watched};

/// The method, and its solutions, placements, boards and seconds.
type Cost = (&'static str, Option<u128>, Option<u64>, Option<u64>, Option<f64>);
/// The action, its square, the attacker, the board after it, the solutions, placements and boards, and a sentence.
type Step = (&'static str, Option<Pair>, Option<Pair>, Vec<i64>, (u64, u64, u64), String);

fn plain(contender: Contender, measure: Option<Measure>) -> Cost {
    let (count, cost) = (measure.map(|measure| measure.solutions), measure.and_then(|measure| measure.cost));
    let seconds = measure.map(|measure| measure.seconds);
    (contender.name(), count, cost.map(|cost| cost.placements), cost.map(|cost| cost.boards), seconds)
}

#[pyfunction]
pub fn solutions(method: &str, n: &Any<'_>, fundamental: bool) -> PyResult<Boards> {
    let (list, control) = (
        List { method: listing_method(method).or_raise()?, n: whole(n, limits::SEARCH_N)?, fundamental },
        Control::new(),
    );
    Ok(Boards::new(list.run(&control).or_raise()?, Ahead::Always, control))
}

#[pyfunction]
pub fn cost(method: &str, n: &Any<'_>, watch: &Watch<'_>) -> PyResult<Cost> {
    let (contender, n) = (Contender::named(method).or_raise()?, whole(n, limits::SEARCH_N)?);
    Ok(plain(contender, Some(watched(watch, move |control| contender.measure(n, control))?)))
}

#[pyfunction]
pub fn costs(n: &Any<'_>, patience: f64, watch: &Watch<'_>) -> PyResult<Vec<Cost>> {
    let (n, patience, contenders) = (whole(n, limits::COUNT_N)?, duration(patience)?, Vec::from_iter(Contender::all()));
    watched(watch, move |control| {
        let measures = compare::compare(&contenders, n, patience, control)?;
        Ok(contenders.into_iter().zip(measures).map(|(contender, measure)| plain(contender, measure)).collect())
    })
}

/// The empty board of a size that the classic methods take.
#[pyfunction]
pub fn empty_board(n: &Any<'_>) -> PyResult<Puzzle> {
    queens::Puzzle::new(whole(n, limits::SEARCH_N)?).map(Puzzle::from).or_raise()
}

#[pyclass(module = "queens_rs._native")]
pub struct Steps(classic::Steps);

#[pymethods]
impl Steps {
    #[new]
    fn new(method: &str, puzzle: &Puzzle) -> PyResult<Self> {
        Ok(Self(Method::named(method).and_then(|method| Search::from_puzzle(method, &puzzle.0)).or_raise()?.steps()))
    }

    fn __iter__(this: PyRef<'_, Self>) -> PyRef<'_, Self> {
        this
    }

    fn __next__(&mut self) -> Option<Step> {
        let step = self.0.next()?;
        let classic::Cost { solutions, placements, boards, .. } = self.0.cost();
        let [square, attacker] = [step.square(), attacker(step)].map(|square| square.map(Pair::from));
        Some((step.name(), square, attacker, list_of(&self.0), (solutions, placements, boards), step.to_string()))
    }
}
