use std::io::Read;

use super::habits::Habits;
use super::judge::Judge;
use super::listing::Numbering;
use super::messages as say;
use super::output::{Options, Output};
use super::reply;
use super::verdict::{Expect, Verdict};
use crate::notation::text::records::decoded;
use crate::notation::{Encoding, Reader, messages as reading};
use crate::{Control, Puzzle, Result, memory};

/// A solution of the largest n takes 1 GB as a list.
const MOST_BYTES: usize = 2 << 30;

/// Grades answers to one task, in time and memory linear in the answer.
#[derive(Clone, Debug)]
#[must_use]
pub struct Grader<'a> {
    task: &'a Puzzle,
    expect: Option<Expect>,
    reader: Reader,
    control: Control,
}

impl<'a> Grader<'a> {
    /// A grader that expects all solutions, or their count where the answer has only a number.
    pub fn new(task: &'a Puzzle) -> Self {
        Self {
            task,
            expect: None,
            reader: Reader::new(),
            control: Control::new(),
        }
    }

    /// Says what was asked for.
    pub fn expect(self, expect: impl Into<Option<Expect>>) -> Self {
        Self {
            expect: expect.into(),
            ..self
        }
    }

    /// Takes a reader's base, index and encoding, and its notation if it has one.
    pub fn reader(self, reader: Reader) -> Self {
        Self { reader, ..self }
    }

    /// Lets `control` stop the grading.
    pub fn control(self, control: &Control) -> Self {
        Self {
            control: control.clone(),
            ..self
        }
    }

    /// Grades a text. One that cannot be understood is unclear, and no error.
    pub fn grade(&self, answer: impl Read) -> Result<Verdict> {
        self.grade_text(&Self::text_of(
            answer,
            self.reader.options().encoding,
            &self.control,
        )?)
    }

    pub(crate) fn grade_text(&self, text: &str) -> Result<Verdict> {
        let options = Options::of(self.reader);
        if self.expect == Some(Expect::One) {
            return reply::judge(text, self.task, options, &self.control);
        }
        let output = Output::read(text, self.task, options, &self.control)?;
        let judge = Judge {
            output: &output,
            habits: &Habits::default(),
            control: &self.control,
        };
        judge.verdict(
            self.expect.unwrap_or_else(|| output.usual_expectation()),
            None,
        )
    }

    /// All of an input, as text.
    pub(crate) fn text_of(
        input: impl Read,
        encoding: Option<Encoding>,
        control: &Control,
    ) -> Result<String> {
        const STEP: usize = 1 << 20;
        let mut input = decoded(input, encoding);
        let mut bytes = Vec::new();
        loop {
            control.check()?;
            memory::reserve("reading the answer", &mut bytes, STEP)?;
            let read = input.by_ref().take(STEP as u64).read_to_end(&mut bytes);
            if read.map_err(|error| reading::unreadable(error.to_string()))? < STEP {
                break;
            }
            if bytes.len() > MOST_BYTES || bytes.contains(&0) && bytes.len() == STEP {
                break;
            }
        }
        if let Some(at) = bytes.iter().position(|&byte| byte == 0) {
            let line = bytes[..at].iter().filter(|&&byte| byte == b'\n').count() + 1;
            return reading::nul().on_line(line as u64).refuse();
        }
        if bytes.len() > MOST_BYTES {
            return say::answer_too_long(memory::format_bytes(MOST_BYTES as u64)).refuse();
        }
        // Finding the boards takes a few times the text's size.
        memory::require("grading", 4 * bytes.len() as u64)?;
        Ok(String::from_utf8(bytes).expect("the decoder gives whole characters"))
    }
}

impl Options {
    pub(crate) fn of(reader: Reader) -> Self {
        let options = reader.options();
        Self {
            numbering: Numbering {
                base: options.base,
                by: options.by,
            },
            reader: options.from.map(|_| reader),
        }
    }
}

impl Output<'_> {
    /// All solutions, unless the text is short and has a figure but no board.
    fn usual_expectation(&self) -> Expect {
        let may_be_count =
            |figure: &super::figures::Figure| figure.meaning != super::phrases::Meaning::Other;
        let has_boards = !self.boards.answer().boards.is_empty() || !self.found.misfits.is_empty();
        let is_board_of_one =
            self.task.n() == 1 && !self.figures.iter().any(|figure| figure.value > 1);
        let is_short = self.text.lines().count() <= self.task.n().max(4);
        if !is_board_of_one
            && (!has_boards || self.task.n() == 1)
            && is_short
            && self.figures.iter().any(may_be_count)
        {
            return Expect::Count;
        }
        Expect::All
    }
}
