//! The library's errors and notes in Python's words, where an option is a keyword argument.

use pyo3::exceptions::PyTimeoutError;
use pyo3::prelude::*;
use pyo3::types::IntoPyDict;
use queens::{Error, Language, Message, Piece, Topic};

/// The options that only `read` has, though any function that takes a board may ask for them.
const READ_OPTIONS: [&str; 7] = ["from", "size", "base", "by", "first", "encoding", "header"];

pub trait OrRaise<T> {
    /// What the command line refuses with exit status 2 is a `ValueError`, which has the message's
    /// parts.
    fn or_raise(self) -> PyResult<T>;
}

impl<T> OrRaise<T> for queens::Result<T> {
    fn or_raise(self) -> PyResult<T> {
        self.map_err(|error| match error {
            Error::Stopped => PyTimeoutError::new_err(error.to_string()),
            _ => Python::attach(|py| {
                value_error(py, &error.message()).unwrap_or_else(|failure| failure)
            }),
        })
    }
}

/// The class in `queens_rs/_errors.py` for a topic.
fn class_name(topic: Topic) -> &'static str {
    match topic {
        Topic::Argument => "ArgumentError",
        Topic::Board => "BoardError",
        Topic::Limit => "LimitError",
        Topic::Memory => "MemoryLimitError",
        Topic::File => "FileError",
        Topic::Checkpoint => "CheckpointError",
        _ => "QueensError",
    }
}

fn value_error(py: Python<'_>, message: &Message) -> PyResult<PyErr> {
    let class = py
        .import("queens_rs._errors")?
        .getattr(class_name(message.topic()))?;
    let exception = class.call1((sentence(message),))?;
    let place = message.place();
    exception.setattr("kind", message.name())?;
    exception.setattr("values", message.values().into_py_dict(py)?)?;
    exception.setattr("line", place.line)?;
    exception.setattr("character", place.character)?;
    exception.setattr("indices", place.indices.clone())?;
    Ok(PyErr::from_value(exception))
}

/// Issues each note as a `QueensWarning`.
pub fn warn(py: Python<'_>, notes: &[Message]) -> PyResult<()> {
    for note in notes {
        py.import("queens_rs._arguments")?
            .call_method1("note", (sentence(note),))?;
    }
    Ok(())
}

/// The message in English, with its place, and with options as keyword arguments.
pub fn sentence(message: &Message) -> String {
    sentence_in(message, Language::English)
}

/// The same in any language.
pub fn sentence_in(message: &Message, language: Language) -> String {
    let mut text = String::new();
    let mut names_an_option_of_read = false;
    for piece in message.pieces(language) {
        match piece {
            Piece::Text(words) => text += &words,
            Piece::Option { name, value } => {
                names_an_option_of_read |= READ_OPTIONS.contains(&name);
                text += &keyword_argument(name, value);
            }
        }
    }
    if names_an_option_of_read {
        text += " (options of queens_rs.read)";
    }
    text
}

fn keyword_argument(flag: &str, value: Option<String>) -> String {
    // `from` is reserved in Python.
    let keyword = if flag == "from" {
        "notation".into()
    } else {
        flag.replace('-', "_")
    };
    match value {
        Some(word) if word.starts_with(char::is_lowercase) => format!("{keyword}={word:?}"),
        Some(number) => format!("{keyword}={number}"),
        None => keyword,
    }
}
