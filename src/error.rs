//! What can go wrong in an engine.

use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};

use crate::message::{Message, Topic, messages};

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
    /// A checkpoint cannot be read, written or used.
    #[error("{message}")]
    #[non_exhaustive]
    File {
        /// The file.
        path: PathBuf,
        /// What is wrong, and where.
        message: Message,
    },
    /// The [`Control`](crate::Control) was stopped, or its time ran out, before the answer was
    /// known.
    #[error("{}", stopped())]
    Stopped,
}

messages! {
    Argument {
        size(n, least, most) =
            "N must be from {least} to {most}, not {n}",
            "N 必须在 {least} 到 {most} 之间，不能是 {n}";
        no_such_row(last, row) =
            "the black rows must be from 0 to {last}, not {row}",
            "黑格行号须在 0 到 {last} 之间，而不是 {row}";
        repeated_row(row) =
            "row {row} is among the black rows twice",
            "第 {row} 行在黑格行中出现了两次";
    }
    Stopped {
        stopped() = "stopped before the answer was known", "还没有得到答案就停止了";
    }
}

impl Error {
    /// What kind of trouble this is.
    pub fn topic(&self) -> Topic {
        self.message().topic()
    }

    /// The error's place and values, and its words in each language.
    pub fn message(&self) -> Message {
        match self {
            Self::Size { n, least, most } => size(*n, *least, *most),
            Self::Refused(message) | Self::File { message, .. } => message.clone(),
            Self::Stopped => stopped(),
        }
    }

    pub(crate) fn in_file(path: &Path, message: Message) -> Self {
        let name = path.display().to_string();
        Self::File {
            path: path.into(),
            message: message.in_source(Some(&name)),
        }
    }
}

impl From<Message> for Error {
    fn from(message: Message) -> Self {
        Self::Refused(message)
    }
}

impl Message {
    /// This message as a call's failure.
    pub(crate) fn refuse<T>(self) -> Result<T> {
        Err(Error::Refused(self))
    }
}

pub(crate) fn check_size(n: usize, allowed: RangeInclusive<usize>) -> Result<()> {
    if allowed.contains(&n) {
        return Ok(());
    }
    Err(Error::Size {
        n,
        least: *allowed.start(),
        most: *allowed.end(),
    })
}

/// Refuses black rows that are off the board or come twice.
pub(crate) fn check_rows(n: usize, rows: &[usize]) -> Result<()> {
    for (index, &row) in rows.iter().enumerate() {
        if row >= n {
            return no_such_row(n - 1, row).refuse();
        }
        if rows[..index].contains(&row) {
            return repeated_row(row).refuse();
        }
    }
    Ok(())
}
