use std::fmt;

use strum::{Display, IntoStaticStr, VariantArray};

use super::messages as say;
use crate::choice::choice;
use crate::{Board, Language, Message, Puzzle};

/// So many boards of each kind are kept.
pub(super) const MOST_KEPT: usize = 100;

/// What grading found. It prints as a few lines, however long the answer is.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Verdict {
    /// Whether the answer is known to be right. [`standing`](Self::standing) tells wrong from
    /// unclear.
    pub correct: bool,
    /// The kind of result, to group verdicts by.
    pub outcome: Outcome,
    /// What it was taken to be asked for.
    pub expect: Expect,
    /// The number of solutions. Where one was asked for, it is 1, or 0 if there is none.
    pub expected: u128,
    /// The different solutions in the answer, or the count that it gives.
    pub found: u128,
    /// Where one solution was asked for, the board that was taken as the answer.
    pub taken: Option<Taken>,
    /// The first hundred solutions that it lacks.
    pub missing: Vec<Board>,
    /// Its first hundred boards that came before.
    pub repeated: Vec<Flawed>,
    /// Its first hundred boards that are no solutions.
    pub invalid: Vec<Flawed>,
    /// The result first, and then the faults, their likely cause, and what was assumed in reading.
    pub findings: Vec<Message>,
}

/// The three verdicts, from best to worst.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Display, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Standing {
    /// The answer is right.
    Correct,
    /// It could not be read, or it commits to nothing.
    Unclear,
    /// It is wrong, and the findings show why.
    Wrong,
}

/// The kind of a verdict.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Display, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
#[non_exhaustive]
pub enum Outcome {
    /// Correct: it gives the solution, the solutions or their number.
    Solved,
    /// Correct: there is no solution, and it gives none.
    Impossible,
    /// Wrong: a board is no solution.
    Invalid,
    /// Wrong: a board lacks a given queen.
    MovedGiven,
    /// Wrong: a board has too few queens or too many.
    WrongSize,
    /// Wrong: solutions are missing.
    Missing,
    /// Wrong: a solution comes more than once.
    Repeated,
    /// Wrong: the count or the total.
    WrongCount,
    /// Wrong: it says that there is no solution, and there is one.
    FalseImpossible,
    /// Wrong: a function is right only the first time that it is called.
    LeftoverState,
    /// Wrong: the program failed.
    Crash,
    /// Wrong: the program did not end.
    Hang,
    /// Wrong: the program printed without end.
    Flood,
    /// Unclear: it gives up, or commits to nothing.
    NoAnswer,
    /// Unclear: no board or count could be read, or several might be meant.
    Unreadable,
    /// Unclear: the program has to be run in another way, or for longer.
    NotRun,
}

/// A board that was taken from a text.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Taken {
    /// The board under the task's rules, unless it does not fit the task's.
    pub board: Option<Puzzle>,
    /// Its line, from 1.
    pub line: u64,
    /// Its first character in that line, from 1.
    pub character: usize,
}

/// A board of the answer that should not be there.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Flawed {
    /// Its number among the boards, from 1.
    pub number: usize,
    /// Its line, from 1.
    pub line: u64,
    /// The board under the task's rules, unless it does not fit the task's.
    pub board: Option<Puzzle>,
    /// What is wrong with it.
    pub fault: Message,
}

impl Outcome {
    /// Which of the three verdicts it is.
    pub fn standing(self) -> Standing {
        match self {
            Self::Solved | Self::Impossible => Standing::Correct,
            Self::NoAnswer | Self::Unreadable | Self::NotRun => Standing::Unclear,
            _ => Standing::Wrong,
        }
    }
}

impl Standing {
    /// `None` where it is unclear.
    pub fn is_correct(self) -> Option<bool> {
        (self != Self::Unclear).then_some(self == Self::Correct)
    }

    /// A sentence with this verdict in front of it.
    pub(crate) fn heading(self, result: Message) -> Message {
        match self {
            Self::Correct => say::correct(result),
            Self::Unclear => say::unclear(result),
            Self::Wrong => say::wrong(result),
        }
    }
}

impl Verdict {
    pub(crate) fn new(outcome: Outcome, expect: Expect, expected: u128, result: Message) -> Self {
        Self {
            correct: outcome.standing() == Standing::Correct,
            outcome,
            expect,
            expected,
            found: 0,
            taken: None,
            missing: Vec::new(),
            repeated: Vec::new(),
            invalid: Vec::new(),
            findings: vec![result],
        }
    }

    /// Puts another result in the place of this one's.
    pub(crate) fn overrule(&mut self, outcome: Outcome, result: Message) {
        self.outcome = outcome;
        self.correct = outcome.standing() == Standing::Correct;
        self.findings[0] = result;
    }

    /// Correct, wrong or unclear.
    pub fn standing(&self) -> Standing {
        self.outcome.standing()
    }

    /// The board to draw.
    pub fn first_wrong(&self) -> Option<&Puzzle> {
        self.invalid.first()?.board.as_ref()
    }

    /// The findings, with the verdict in front of the first.
    pub(crate) fn lines(&self) -> Vec<Message> {
        let mut lines = self.findings.clone();
        lines[0] = self.standing().heading(lines[0].clone());
        lines
    }

    /// What it prints as, in any language.
    pub fn in_language(&self, language: Language) -> String {
        Vec::from_iter(self.lines().iter().map(|line| line.in_language(language))).join("\n")
    }
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.in_language(Language::English))
    }
}

/// The start of a board's list, where all of it would fill the screen.
pub(super) fn in_brief(rows: &[u32]) -> String {
    const MOST: usize = 32;
    if rows.len() <= MOST {
        return format!("{rows:?}");
    }
    format!("{:?}", &rows[..MOST]).replace(']', ", ...]")
}

/// What a program was asked for.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    Hash,
    Display,
    IntoStaticStr,
    VariantArray,
    serde::Deserialize,
)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Expect {
    /// Every solution, each once, in any order.
    All,
    /// One solution, or word that there is none.
    One,
    /// Their number.
    Count,
}

choice!(Expect, "expectation");
