//! Making solutions and puzzles.

use pyo3::prelude::*;
use pyo3::types::PyList;
use queens::complete::{Construction, Generated};
use queens::request::boards::{Purpose, Subject};
use queens::request::generate::{Generate, id};
use queens::request::list::{List, listing_method};
use queens::request::solve::{Options, Solved};
use queens::request::{Choice, fresh_seed, limits};
use queens::{Control, Rules};

use crate::arguments::{Any, choice, optional, whole};
use crate::boards::puzzle::Puzzle;
use crate::boards::subject::subject;
use crate::convert::{ITEMS_PER_PAUSE, long_list};
use crate::errors::{OrRaise, sentence};
use crate::methods::local::Climbing;
use crate::solving::stream::{Ahead, Boards};
use crate::wait::{Watch, watched};

/// A solution, or why a local search is stuck, or neither if there is none. It crosses as a dict.
#[derive(Default, IntoPyObject)]
pub struct Solution<'py> {
    board: Option<Bound<'py, PyList>>,
    stuck: Option<String>,
}

#[pyfunction]
pub fn solve<'py>(
    board: &Any<'_>,
    rules: Option<&str>,
    seed: &Any<'_>,
    method: Option<&str>,
    climbing: &Climbing,
    watch: &Watch<'py>,
) -> PyResult<Solution<'py>> {
    let rules = choice(rules)?;
    let options = Options {
        rules: rules.unwrap_or_default(),
        seed: optional(seed, limits::SEED)?,
        method: choice(method)?,
        climbing: climbing.0,
        ..Options::default()
    };
    let request = options.request(fresh_seed).or_raise()?;
    // The board is held in memory, whatever finds it.
    let mut sizes = request.sizes();
    sizes.most = sizes.most.min(limits::PUZZLE_N.most);
    let subject = subject(board, sizes, rules, request.purpose())?;
    let mut solution = Solution::default();
    match watched(watch, move |control| request.run(subject, control))? {
        Solved::Streamed { rows, .. } => {
            let board = PyList::empty(watch.py());
            let mut formula = Formula(Some(rows));
            while let batch = formula.next_batch()
                && !batch.is_empty()
            {
                board.call_method1("extend", (batch,))?;
                watch.py().check_signals()?;
                watch.call1((board.len(), None::<u64>))?;
            }
            solution.board = Some(board);
        }
        Solved::Boards { boards, .. } => {
            solution.board = Some(long_list(watch.py(), boards[0].rows())?)
        }
        Solved::Impossible { .. } => {}
        Solved::Stuck { why, .. } => solution.stuck = Some(sentence(&why)),
    }
    Ok(solution)
}

/// The formula's rows, a batch at a time.
#[pyclass(module = "queens_rs._native")]
pub struct Formula(Option<Construction>);

#[pymethods]
impl Formula {
    #[new]
    fn new(n: &Any<'_>) -> PyResult<Self> {
        Construction::new(whole(n, limits::FORMULA_N)?)
            .map(Self)
            .or_raise()
    }

    fn next_batch(&mut self) -> Vec<u32> {
        self.0.iter_mut().flatten().take(ITEMS_PER_PAUSE).collect()
    }
}

#[pyfunction]
pub fn solutions(
    board: &Any<'_>,
    rules: &str,
    method: &str,
    symmetry: Option<&str>,
    fundamental: bool,
) -> PyResult<Boards> {
    let rules = Rules::named(rules).or_raise()?;
    let method = listing_method(method).or_raise()?;
    let request = List::new(rules, method, choice(symmetry)?, fundamental).or_raise()?;
    let purpose = rules.need_a_map().then_some(Purpose::Complete);
    let subject: Subject = subject(board, limits::SEARCH_N, Some(rules), purpose)?;
    let control = Control::new();
    let boards = subject
        .into_board(rules)
        .and_then(|task| request.run(&task, &control))
        .or_raise()?;
    let ahead = if rules == Rules::default() && symmetry.is_none() {
        Ahead::Always
    } else {
        Ahead::IfReady
    };
    Ok(Boards::new(boards, ahead, control))
}

/// The fields of Python's `Generated`. It crosses as a dict.
#[derive(IntoPyObject)]
pub struct Made {
    puzzle: Puzzle,
    id: String,
    solution: Option<Vec<u32>>,
    difficulty: &'static str,
}

impl From<Generated> for Made {
    fn from(made: Generated) -> Self {
        Self {
            id: id(&made.puzzle),
            puzzle: made.puzzle.into(),
            solution: made.solution.map(|board| board.rows().to_vec()),
            difficulty: made.difficulty.name(),
        }
    }
}

/// The puzzles, and what to say if they are too few. It crosses as a dict.
#[derive(IntoPyObject)]
pub struct Batch {
    made: Vec<Made>,
    shortfall: Option<String>,
}

#[pyfunction]
#[pyo3(signature = (n, wanted, watch, *, seed, rules, difficulty, givens, impossible, random, threads))]
#[allow(
    clippy::too_many_arguments,
    reason = "they are Python's keyword arguments"
)]
pub fn generate(
    n: &Any<'_>,
    wanted: &Any<'_>,
    watch: &Watch<'_>,
    seed: &Any<'_>,
    rules: &str,
    difficulty: Option<&str>,
    givens: &Any<'_>,
    impossible: bool,
    random: bool,
    threads: &Any<'_>,
) -> PyResult<Batch> {
    let request = Generate {
        n: whole(n, limits::GENERATE_N)?,
        wanted: whole(wanted, limits::PUZZLES)?,
        seed: whole(seed, limits::SEED)?,
        rules: Rules::named(rules).or_raise()?,
        difficulty: choice(difficulty)?,
        givens: optional(givens, limits::GIVENS)?,
        is_impossible: impossible,
        is_random: random,
        threads: optional(threads, limits::THREADS)?,
    };
    watched(watch, move |control| {
        let (made, shortfall) = match request.run(control)? {
            Ok(puzzles) => {
                let made: Vec<Made> = puzzles
                    .map(|made| made.map(Made::from))
                    .collect::<queens::Result<_>>()?;
                let shortfall = request.shortfall(made.len());
                (made, shortfall)
            }
            Err(why) => (Vec::new(), Some(why)),
        };
        Ok(Batch {
            made,
            shortfall: shortfall.as_ref().map(sentence),
        })
    })
}
