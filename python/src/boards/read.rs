//! Reading boards from text, files and values.

use std::io::{self, Read};
use std::path::PathBuf;

use pyo3::prelude::*;
use pyo3::pybacked::PyBackedBytes;
use queens::notation::Values;
use queens::request::boards::{Input, Purpose, Reading};
use queens::request::limits;
use queens::{Control, Error, Result};

use crate::arguments::{Any, choice, optional};
use crate::boards::puzzle::Puzzle;
use crate::boards::values::values;
use crate::errors::sentence;
use crate::wait::sized;

/// Up to this length, reading takes about a millisecond.
const QUICK_BYTES: usize = 1 << 16;

/// Bytes, a path object, or a collection.
pub enum Source {
    Text(PyBackedBytes),
    File(PathBuf),
    Values(Values),
}

impl Source {
    pub fn of(source: &Any<'_>) -> PyResult<Self> {
        Ok(match source.extract() {
            Ok(text) => Self::Text(text),
            Err(_) if source.hasattr("__fspath__")? => Self::File(source.extract()?),
            Err(_) => Self::Values(values(source, 0)?),
        })
    }

    pub fn is_quick(&self) -> bool {
        match self {
            Self::Text(text) => text.len() <= QUICK_BYTES,
            Self::Values(Values::Numbers(numbers, _)) => numbers.len() <= QUICK_BYTES,
            Self::Values(Values::List(lists)) => lists.len() * lists.len() <= QUICK_BYTES,
            _ => false,
        }
    }

    /// The input, which ends on Ctrl-C.
    pub fn open(self, control: &Control) -> Result<Input<'_>> {
        let input = match self {
            Self::Text(text) => Input::Text(Box::new(io::Cursor::new(text)), None),
            Self::File(path) => Input::file(&path)?,
            Self::Values(values) => Input::Values(values),
        };
        let Input::Text(input, name) = input else {
            return Ok(input);
        };
        Ok(Input::Text(Box::new(Stoppable { input, control }), name))
    }
}

#[pyclass(frozen, module = "queens_rs._native")]
pub struct Reader(pub Reading);

#[pymethods]
impl Reader {
    #[new]
    fn new(
        notation: Option<&str>,
        size: &Any<'_>,
        base: Option<&str>,
        by: Option<&str>,
        first: &Any<'_>,
        rules: Option<&str>,
        purpose: &str,
    ) -> PyResult<Self> {
        let (size, first) = (
            optional(size, limits::PUZZLE_N)?,
            optional(first, limits::FIRST_PAIRS)?,
        );
        let purpose = match purpose {
            "complete" => Purpose::Complete,
            "check" => Purpose::Check,
            _ => Purpose::Show,
        };
        Ok(Self(Reading {
            from: choice(notation)?,
            size,
            base: choice(base)?,
            by: choice(by)?,
            first,
            rules: choice(rules)?,
            purpose,
        }))
    }

    /// The first `most` boards, the notes on them, and whether another follows.
    fn read(&self, source: &Any<'_>, most: usize) -> PyResult<(Vec<Puzzle>, Vec<String>, bool)> {
        let (reading, py, source) = (self.0, source.py(), Source::of(source)?);
        let (puzzles, notes, more) = sized(py, source.is_quick(), move |control| {
            reading.first(most, source.open(control)?)
        })?;
        Ok((
            puzzles.into_iter().map(Puzzle::from).collect(),
            notes.iter().map(sentence).collect(),
            more,
        ))
    }
}

struct Stoppable<'a, R> {
    input: R,
    control: &'a Control,
}

impl<R: Read> Read for Stoppable<'_, R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if self.control.is_stopped() {
            Err(io::Error::other(Error::Stopped))
        } else {
            self.input.read(buffer)
        }
    }
}
