//! Reading boards from text, files and values.

use std::io::{self, Read};
use std::path::PathBuf;

use pyo3::prelude::*;
use pyo3::pybacked::PyBackedBytes;
use queens::request::boards::{Input, Purpose, Reading};
use queens::request::limits;
use queens::{Control, Error, Result};

use crate::arguments::{Any, choice, optional};
use crate::boards::puzzle::Puzzle;
use crate::boards::values::as_text;
use crate::errors::{OrRaise, sentence};
use crate::wait::sized;

/// Up to this length, reading takes about a millisecond.
const QUICK_BYTES: usize = 1 << 16;

/// Bytes, a path object, or a collection.
pub enum Source {
    Text(PyBackedBytes),
    File(PathBuf),
    Values(String),
}

impl Source {
    pub fn of(source: &Any<'_>) -> PyResult<Self> {
        Ok(match source.extract() {
            Ok(text) => Self::Text(text),
            Err(_) if source.hasattr("__fspath__")? => Self::File(source.extract()?),
            Err(_) => Self::Values(as_text(source)?),
        })
    }

    pub fn is_quick(&self) -> bool {
        match self {
            Self::Text(text) => text.len() <= QUICK_BYTES,
            Self::Values(text) => text.len() <= QUICK_BYTES,
            Self::File(_) => false,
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
    #[pyo3(signature = (*, notation, size, base, by, first, rules, encoding, header, purpose))]
    #[allow(
        clippy::too_many_arguments,
        reason = "they are Python's keyword arguments"
    )]
    fn new(
        notation: Option<&str>,
        size: &Any<'_>,
        base: Option<&str>,
        by: Option<&str>,
        first: &Any<'_>,
        rules: Option<&str>,
        encoding: Option<&str>,
        header: bool,
        purpose: &str,
    ) -> PyResult<Self> {
        Ok(Self(Reading {
            from: choice(notation)?,
            size: optional(size, limits::PUZZLE_N)?,
            base: choice(base)?,
            by: choice(by)?,
            first: optional(first, limits::FIRST_PAIRS)?,
            rules: choice(rules)?,
            encoding: encoding.map(str::parse).transpose().or_raise()?,
            has_header: header,
            purpose: match purpose {
                "complete" => Purpose::Complete,
                "check" => Purpose::Check,
                _ => Purpose::Show,
            },
        }))
    }

    /// The first `most` boards.
    fn read(&self, source: &Any<'_>, most: usize) -> PyResult<Start> {
        let reading = self.0;
        let py = source.py();
        let source = Source::of(source)?;
        let start = sized(py, source.is_quick(), move |control| {
            reading.first(most, source.open(control)?)
        })?;
        Ok(Start {
            puzzles: start.puzzles.into_iter().map(Puzzle::from).collect(),
            notes: start.notes.iter().map(sentence).collect(),
        })
    }
}

/// It crosses as a dict.
#[derive(IntoPyObject)]
pub struct Start {
    puzzles: Vec<Puzzle>,
    notes: Vec<String>,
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
