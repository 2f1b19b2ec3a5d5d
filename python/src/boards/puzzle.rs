//! A puzzle: its parts, its check, and its text.

use std::io::{self, Write};
use std::sync::Arc;

use pyo3::prelude::*;
use pyo3::types::PyList;
use queens::board::Parts;
use queens::notation::{Axis, Base, Format, Writer};
use queens::request::Choice;
use queens::request::boards::check_format;
use queens::request::limits::{self, Bounds};
use queens::{Control, Error, Rules, Square};

use crate::arguments::{Any, whole};
use crate::boards::values;
use crate::convert::{Pair, long_list};
use crate::errors::OrRaise;
use crate::wait::sized;

/// Up to this n, checking or writing a board takes a few milliseconds at most.
const QUICK_N: usize = 100;
const MOST_ATTACKS: Bounds<usize> = Bounds("the limit", 0, 100_000_000);

/// Whether it is valid and complete, the number of attacking pairs, the first of them, and the misplaced queens.
type Check<'py> = (bool, bool, u64, Bound<'py, PyList>, Bound<'py, PyList>);

#[derive(PartialEq)]
#[pyclass(frozen, eq, module = "queens_rs._native")]
pub struct Puzzle(pub Arc<queens::Puzzle>);

impl From<queens::Puzzle> for Puzzle {
    fn from(puzzle: queens::Puzzle) -> Self {
        Self(Arc::new(puzzle))
    }
}

pub fn empty(n: usize, rules: &str) -> PyResult<queens::Puzzle> {
    Rules::named(rules)
        .and_then(|rules| {
            Parts {
                n,
                rules,
                ..Parts::default()
            }
            .build()
        })
        .or_raise()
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
        let rules = Rules::named(rules).or_raise()?;
        let (n, queens, blocked) = (
            whole(n, limits::PUZZLE_N)?,
            values::squares(queens)?,
            values::squares(blocked)?,
        );
        let parts = Parts {
            n,
            queens,
            blocked,
            sums: values::diagonals(sums)?,
            differences: values::diagonals(differences)?,
            rules,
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
        check_format(&Writer::new(Format::List), &self.0).or_raise()?;
        let mut queens = self.0.queens().iter().peekable();
        let row = |column| {
            queens
                .next_if(|queen: &&Square| queen.column == column)
                .map_or(-1, |at| i64::from(at.row))
        };
        long_list(py, (0..self.0.n() as u32).map(row))
    }

    fn check<'py>(&self, py: Python<'py>, most_attacks: &Any<'_>) -> PyResult<Check<'py>> {
        let most_attacks = whole(most_attacks, MOST_ATTACKS)?;
        let puzzle = Arc::clone(&self.0);
        let (valid, complete, pairs, attacks, misplaced) =
            sized(py, puzzle.n() <= QUICK_N, move |control| {
                let check = puzzle.check();
                let attacks = check
                    .conflicts()
                    .take(most_attacks)
                    .take_while(|_| !control.is_stopped());
                let attacks: Vec<(Pair, Pair)> = attacks
                    .map(|attack| (attack.first.into(), attack.second.into()))
                    .collect();
                let misplaced: Vec<Pair> =
                    check.misplaced().map(|(queen, _)| queen.into()).collect();
                Ok((
                    check.is_valid(),
                    check.is_complete(),
                    check.attack_count(),
                    attacks,
                    misplaced,
                ))
            })?;
        Ok((
            valid,
            complete,
            pairs,
            long_list(py, attacks)?,
            long_list(py, misplaced)?,
        ))
    }

    fn write(&self, py: Python<'_>, format: &str, base: &str, by: &str) -> PyResult<String> {
        let writer = Writer::new(Format::named(format).or_raise()?)
            .base(Base::named(base).or_raise()?)
            .by(Axis::named(by).or_raise()?);
        check_format(&writer, &self.0).or_raise()?;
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
