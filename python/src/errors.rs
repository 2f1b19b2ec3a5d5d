//! The library's errors and notes in Python's words, where an option is a keyword argument.

use pyo3::exceptions::{PyTimeoutError, PyValueError};
use pyo3::prelude::*;
use pyo3::types::IntoPyDict;
use queens::{Error, Message};

/// The options that only `read` has, though any function that takes a board may ask for them.
const READ_OPTIONS: [&str; 5] = ["from", "size", "base", "by", "first"];

pub trait OrRaise<T> {
    /// What the command line refuses with exit status 2 is a `ValueError`, which has the message's parts.
    fn or_raise(self) -> PyResult<T>;
}

impl<T> OrRaise<T> for queens::Result<T> {
    fn or_raise(self) -> PyResult<T> {
        self.map_err(|error| match error {
            Error::Stopped => PyTimeoutError::new_err(error.to_string()),
            _ => Python::attach(|py| value_error(py, &error.message()).unwrap_or_else(|failure| failure)),
        })
    }
}

fn value_error(py: Python<'_>, message: &Message) -> PyResult<PyErr> {
    let (error, place) = (PyValueError::new_err(sentence(message)), message.place());
    let exception = error.value(py);
    exception.setattr("kind", message.kind())?;
    exception.setattr("values", message.values().into_py_dict(py)?)?;
    exception.setattr("line", place.line)?;
    exception.setattr("character", place.character)?;
    exception.setattr("indices", place.indices.clone())?;
    Ok(error)
}

pub fn sentence(message: &Message) -> String {
    let mut names_read = false;
    let text = message.worded(|flag, value| {
        names_read |= READ_OPTIONS.contains(&flag);
        let keyword = if flag == "from" { "notation".into() } else { flag.replace('-', "_") };
        match value {
            Some(word) if word.starts_with(char::is_lowercase) => format!("{keyword}={word:?}"),
            Some(number) => format!("{keyword}={number}"),
            None => keyword,
        }
    });
    format!("{}{text}{}", message.place(), if names_read { " (options of queens_rs.read)" } else { "" })
}
