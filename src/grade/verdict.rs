use std::fmt;

use strum::{Display, IntoStaticStr, VariantArray};

use crate::choice::choice;
use crate::{Board, Message, Puzzle};

/// So many boards of each kind are kept.
pub(super) const MOST_KEPT: usize = 100;

/// What grading found. It prints as a few lines, however long the answer is.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Verdict {
    /// Whether the answer is right.
    pub correct: bool,
    /// What it was taken to be asked for.
    pub expect: Expect,
    /// The number of solutions. Where one was asked for, it is 1, or 0 if there is none.
    pub expected: u128,
    /// The different solutions in the answer, or the count that it gives.
    pub found: u128,
    /// The first hundred solutions that it lacks.
    pub missing: Vec<Board>,
    /// Its first hundred boards that came before.
    pub repeated: Vec<Flawed>,
    /// Its first hundred boards that are no solutions.
    pub invalid: Vec<Flawed>,
    /// The result first, and then the faults, their likely cause, and what was assumed in reading.
    pub findings: Vec<Message>,
}

/// A board of the answer that should not be there.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Flawed {
    /// Its number among the boards, from 1.
    pub number: usize,
    /// Its line, from 1.
    pub line: u64,
    /// The board under the task's rules, unless it could not be read.
    pub board: Option<Puzzle>,
    /// What is wrong with it.
    pub fault: Message,
}

impl Verdict {
    /// The board to draw.
    pub fn first_wrong(&self) -> Option<&Puzzle> {
        self.invalid.first()?.board.as_ref()
    }
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let lines = Vec::from_iter(self.findings.iter().map(Message::to_string));
        write!(
            f,
            "{}: {}",
            if self.correct { "correct" } else { "wrong" },
            lines.join("\n")
        )
    }
}

/// The start of a board's list, where all of it would fill the screen.
pub(super) fn in_brief(rows: &[u32]) -> String {
    const MOST: usize = 32;
    if rows.len() <= MOST {
        format!("{rows:?}")
    } else {
        format!("{:?}", &rows[..MOST]).replace(']', ", ...]")
    }
}

/// What a program was asked for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Display, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Expect {
    /// Every solution, each once, in any order.
    All,
    /// One solution. The last board of the text is the answer.
    One,
    /// Their number.
    Count,
}

choice!(Expect, "expectation");
