//! What can go wrong in an engine.

use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};

use crate::Message;
use crate::message::messages;

/// The result of a call that can fail with an [`Error`].
pub type Result<T, E = Error> = std::result::Result<T, E>;

/// Why an engine gave no answer.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The board's size is outside what the call supports.
    #[error("{}", size(*n, *least, *most))]
    #[non_exhaustive]
    Size {
        /// The size asked for.
        n: usize,
        /// The smallest size supported.
        least: usize,
        /// The largest size supported.
        most: usize,
    },
    /// An argument or an input cannot be used.
    #[error("{0}")]
    Refused(Message),
    /// The same as a sentence alone, which names the cause and what is allowed. The calls of release 0.1 give this.
    #[error("{0}")]
    Invalid(String),
    /// A checkpoint cannot be read, written or used.
    #[error("{message}")]
    #[non_exhaustive]
    File {
        /// The file.
        path: PathBuf,
        /// What is wrong, and where.
        cause: String,
        /// The same as data.
        message: Message,
    },
    /// The [`Control`](crate::Control) was stopped, or its time ran out, before the answer was known.
    #[error("{}", stopped())]
    Stopped,
}

messages! {
    size(n, least, most) = "N must be from {least} to {most}, not {n}";
    no_such_row(last, row) = "the black rows must be from 0 to {last}, not {row}";
    repeated_row(row) = "row {row} is among the black rows twice";
    stopped() = "stopped before the answer was known";
    sentence(text) = "{text}";
    no_such_choice(what, names, name) = "the {what} must be one of {names}, not {name}";
}

impl Error {
    /// The error's kind, place and values.
    pub fn message(&self) -> Message {
        match self {
            Self::Size { n, least, most } => size(*n, *least, *most),
            Self::Refused(message) | Self::File { message, .. } => message.clone(),
            Self::Invalid(text) => sentence(text.clone()),
            Self::Stopped => stopped(),
        }
    }

    /// For the calls of release 0.1, whose callers match on [`Error::Invalid`].
    pub(crate) fn into_sentence(self) -> Self {
        if let Self::Refused(message) = self { Self::Invalid(message.to_string()) } else { self }
    }

    pub(crate) fn in_file(path: &Path, message: Message) -> Self {
        let cause = message.to_string();
        Self::File { path: path.into(), cause, message: message.in_source(Some(&path.display().to_string())) }
    }
}

impl Message {
    pub(crate) fn refuse<T>(self) -> Result<T> {
        Err(Error::Refused(self))
    }
}

pub(crate) fn check_size(n: usize, allowed: RangeInclusive<usize>) -> Result<()> {
    match allowed.contains(&n) {
        true => Ok(()),
        false => Err(Error::Size { n, least: *allowed.start(), most: *allowed.end() }),
    }
}

/// Refuses black rows that are off the board or come twice.
pub(crate) fn check_rows(n: usize, rows: &[usize]) -> Result<()> {
    for (index, &row) in rows.iter().enumerate() {
        if row >= n {
            return no_such_row(n - 1, row).refuse();
        } else if rows[..index].contains(&row) {
            return repeated_row(row).refuse();
        }
    }
    Ok(())
}
