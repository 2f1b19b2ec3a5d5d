//! The verdict on a program, from those on its runs.

use std::fmt;

use super::messages as say;
use super::run::input_for;
use crate::grade::{Expect, Standing, Verdict};
use crate::{Language, Message, Puzzle};

/// What grading a program found. It prints as a few lines.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Report {
    /// One for each task, in the tasks' order. There is at least one.
    pub tests: Vec<Test>,
    /// How the task gets into the program, where that was found out.
    pub way: Option<Message>,
    /// What the program sets out to do, where that shows or was given.
    pub purpose: Option<Expect>,
    /// What was left out, and why.
    pub notes: Vec<Message>,
}

/// One task, and the verdict on the program's answer.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Test {
    /// The task.
    pub task: Puzzle,
    /// The verdict.
    pub verdict: Verdict,
    /// The line at which a Python program failed or was stopped.
    pub line: Option<u64>,
    /// The steps that a Python program took.
    pub(crate) steps: u64,
}

impl Test {
    /// A sentence with this test's task in front of it.
    pub(crate) fn named(&self, result: Message) -> Message {
        const LONGEST_NAME: usize = 60;
        let name = input_for(&self.task);
        match name.parse::<usize>() {
            Ok(n) => say::for_n(n, result),
            Err(_) if name.len() <= LONGEST_NAME => say::for_puzzle(name, result),
            Err(_) => say::for_n(self.task.n(), result),
        }
    }

    /// The verdict's lines, with the task in front of the first.
    #[cfg(feature = "cli")]
    pub(crate) fn lines(&self) -> Vec<Message> {
        let mut lines = self.verdict.lines();
        lines[0] = self.named(lines[0].clone());
        lines
    }
}

impl Report {
    /// The worst of the tests' verdicts.
    pub fn standing(&self) -> Standing {
        self.telling().verdict.standing()
    }

    /// How many tests it passes.
    pub fn points(&self) -> usize {
        self.tests
            .iter()
            .filter(|test| test.verdict.correct)
            .count()
    }

    /// The test that says the most: of the worst, the smallest that is large enough to have
    /// solutions. If all pass, it is the last.
    pub fn telling(&self) -> &Test {
        let rank = |(index, test): &(usize, &Test)| {
            let n = test.task.n();
            let order = if test.verdict.correct {
                *index as isize
            } else {
                -(*index as isize)
            };
            (test.verdict.standing(), n > 3, n > 2, order)
        };
        self.tests
            .iter()
            .enumerate()
            .max_by_key(rank)
            .expect("there is a test")
            .1
    }

    /// The verdict first, and then its evidence and what the program was taken to do.
    pub fn findings(&self) -> Vec<Message> {
        let telling = self.telling();
        let mut lines = telling.verdict.findings.clone();
        lines[0] = match (&self.tests[..], self.standing()) {
            (_, Standing::Unclear)
                if telling.verdict.outcome == crate::grade::Outcome::NotRun
                    && self.points() == 0 =>
            {
                lines[0].clone()
            }
            ([first, .., last], Standing::Correct) if self.are_sizes_in_a_row() => {
                say::passes_sizes(first.task.n(), last.task.n())
            }
            ([_, _, ..], Standing::Correct) => say::passes_all(self.tests.len()),
            _ => telling.named(lines[0].clone()),
        };
        let failed = self.tests.len() - self.points();
        if failed > 0 && self.tests.len() > 1 && self.standing() == Standing::Wrong {
            lines.push(say::also_fails(failed, self.tests.len()));
        }
        lines.extend(self.about());
        lines.extend(self.notes.iter().cloned());
        lines
    }

    /// The findings, with the verdict in front of the first.
    pub(crate) fn lines(&self) -> Vec<Message> {
        let mut lines = self.findings();
        lines[0] = self.standing().heading(lines[0].clone());
        lines
    }

    fn are_sizes_in_a_row(&self) -> bool {
        let follows = |pair: &[Test]| pair[0].task.n() + 1 == pair[1].task.n();
        self.tests.iter().all(|test| test.task.is_bare()) && self.tests.windows(2).all(follows)
    }

    fn about(&self) -> Option<Message> {
        let way = self.way.clone()?;
        Some(match self.purpose {
            Some(Expect::All) => say::about(way, say::finds_all()),
            Some(Expect::One) => say::about(way, say::finds_one()),
            Some(Expect::Count) => say::about(way, say::counts()),
            None => say::about_way(way),
        })
    }

    /// What it prints as, in any language.
    pub fn in_language(&self, language: Language) -> String {
        Vec::from_iter(self.lines().iter().map(|line| line.in_language(language))).join("\n")
    }
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.in_language(Language::English))
    }
}
