//! A puzzle: its parts, its check, and its text.

use std::io::{self, Write};
use std::sync::Arc;

use pyo3::prelude::*;
use pyo3::types::PyList;
use queens::board::Parts;
use queens::notation::{Axis, Base, Format, Sheet, Writer};
use queens::request::Choice;
use queens::request::limits::{self, Bounds};
use queens::{Control, Error, Rules, Square};

use crate::arguments::{Any, whole};
use crate::boards::values;
use crate::convert::{Pair, long_list};
use crate::errors::OrRaise;
use crate::wait::sized;

/// Up to this n, checking or writing a board takes a few milliseconds at most.
const QUICK_N: usize = 100;
const MOST_ATTACKS: Bounds<usize> = Bounds::new("the limit", 0, 100_000_000);

/// The fields of Python's `Check`. It crosses as a dict.
#[derive(IntoPyObject)]
struct Check {
    valid: bool,
    complete: bool,
    attack_count: u64,
    attacks: Vec<(Pair, Pair)>,
    misplaced: Vec<Pair>,
}

#[derive(PartialEq)]
#[pyclass(frozen, eq, module = "queens_rs._native")]
pub struct Puzzle(pub Arc<queens::Puzzle>);

impl From<queens::Puzzle> for Puzzle {
    fn from(puzzle: queens::Puzzle) -> Self {
        Self(Arc::new(puzzle))
    }
}

/// Boards as one SVG document. Each comes with the puzzle whose queens get a ring, if any.
#[pyfunction]
pub fn sheet(boards: Vec<(PyRef<'_, Puzzle>, Option<PyRef<'_, Puzzle>>)>) -> PyResult<String> {
    let mut sheet = Sheet::new();
    for (board, task) in &boards {
        let givens = task.as_ref().map_or(&[][..], |task| task.0.queens());
        sheet.add(&board.0, givens).or_raise()?;
    }
    let mut text = Vec::new();
    sheet.write(&mut text)?;
    Ok(String::from_utf8_lossy(&text).into_owned())
}

#[pymethods]
impl Puzzle {
    #[new]
    fn new(
        n: &Any<'_>,
        queens: &Any<'_>,
        blocked: &Any<'_>,
        sums: &Any<'_>,
        differences: &Any<'_>,
        rules: &str,
        regions: Vec<String>,
    ) -> PyResult<Self> {
        let parts = Parts {
            n: whole(n, limits::PUZZLE_N)?,
            queens: values::squares(queens)?,
            blocked: values::squares(blocked)?,
            sums: values::diagonals(sums)?,
            differences: values::diagonals(differences)?,
            rules: Rules::named(rules).or_raise()?,
            regions,
        };
        parts.build().map(Self::from).or_raise()
    }

    #[getter]
    fn n(&self) -> usize {
        self.0.n()
    }

    #[getter]
    fn queens<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyList>> {
        long_list(py, self.0.queens().iter().copied().map(Pair::from))
    }

    #[getter]
    fn blocked<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyList>> {
        long_list(py, self.0.blocked().iter().copied().map(Pair::from))
    }

    #[getter]
    fn excluded_sums(&self) -> &[i64] {
        self.0.excluded_sums()
    }

    #[getter]
    fn excluded_differences(&self) -> &[i64] {
        self.0.excluded_differences()
    }

    #[getter]
    fn rules(&self) -> &'static str {
        self.0.rules().name()
    }

    #[getter]
    fn regions(&self) -> Vec<String> {
        self.0.regions()
    }

    /// The row of each column's queen or -1, unless such a list would lose something.
    fn rows<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyList>> {
        Writer::new(Format::List).check(&self.0).or_raise()?;
        let mut queens = self.0.queens().iter().peekable();
        let row = |column| {
            queens
                .next_if(|queen: &&Square| queen.column == column)
                .map_or(-1, |at| i64::from(at.row))
        };
        long_list(py, (0..self.0.n() as u32).map(row))
    }

    fn check(&self, py: Python<'_>, most_attacks: &Any<'_>) -> PyResult<Check> {
        let most_attacks = whole(most_attacks, MOST_ATTACKS)?;
        let puzzle = Arc::clone(&self.0);
        sized(py, puzzle.n() <= QUICK_N, move |control| {
            let check = puzzle.check();
            let attacks = check
                .conflicts()
                .take(most_attacks)
                .take_while(|_| !control.is_stopped());
            Ok(Check {
                valid: check.is_valid(),
                complete: check.is_complete(),
                attack_count: check.attack_count(),
                attacks: attacks
                    .map(|attack| (attack.first.into(), attack.second.into()))
                    .collect(),
                misplaced: check.misplaced().map(|(queen, _)| queen.into()).collect(),
            })
        })
    }

    fn write(&self, py: Python<'_>, format: &str, base: &str, by: &str) -> PyResult<String> {
        let writer = Writer::new(Format::named(format).or_raise()?)
            .base(Base::named(base).or_raise()?)
            .by(Axis::named(by).or_raise()?);
        writer.check(&self.0).or_raise()?;
        let puzzle = Arc::clone(&self.0);
        sized(py, puzzle.n() <= QUICK_N, move |control| {
            let mut text = Text {
                bytes: Vec::new(),
                control,
            };
            // The format holds the puzzle, so only a stop can end the writing.
            writer
                .write(&puzzle, &mut text)
                .map_err(|_| Error::Stopped)?;
            Ok(String::from_utf8_lossy(&text.bytes).into_owned())
        })
    }
}

/// Text in memory, which stops growing on Ctrl-C.
struct Text<'a> {
    bytes: Vec<u8>,
    control: &'a Control,
}

impl Write for Text<'_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        if self.control.is_stopped() {
            Err(io::Error::other(Error::Stopped))
        } else {
            self.bytes.write(bytes)
        }
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
