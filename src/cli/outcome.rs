//! How a command ends. Only `cli::run` turns that into an exit status.

use std::io;

use crate::Error;
use crate::grade::Standing;

pub type Outcome<T = Answer> = Result<T, Failure>;

/// The end of a command that said all that it had to say. With several boards, the highest stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Answer {
    Yes,
    /// No solution exists, or a check found a fault.
    No,
    /// One of several inputs was bad, or a verdict is unclear.
    Refused,
    /// The answer is not known, and stderr has said why.
    Unknown,
}

#[derive(Debug)]
pub enum Failure {
    /// Bad input, or a file that cannot be read or written. The text names the cause and the place.
    Usage(String),
    /// By `--timeout` or a signal.
    Stopped,
    ClosedPipe,
}

impl From<Standing> for Answer {
    fn from(standing: Standing) -> Self {
        match standing {
            Standing::Correct => Self::Yes,
            Standing::Wrong => Self::No,
            Standing::Unclear => Self::Refused,
        }
    }
}

impl From<Error> for Failure {
    fn from(error: Error) -> Self {
        match error {
            Error::Stopped => Self::Stopped,
            error => Self::Usage(error.to_string()),
        }
    }
}

/// For stdout alone: errors of other files need the file's name.
impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            io::ErrorKind::BrokenPipe => Self::ClosedPipe,
            io::ErrorKind::TimedOut => Self::Stopped,
            _ => Self::Usage(format!("cannot write to standard output: {error}")),
        }
    }
}
