//! Grading an answer or a program, and the verdict as JSON and as text.

pub mod batch;
#[cfg(feature = "cli")]
pub mod class;

use serde::Serialize;

use super::boards::{Input, Reading};
use super::wire::Decimal;
use crate::grade::{Expect, Flawed, Grader, Verdict, messages as say};
use crate::notation::{Format, Writer};
use crate::program::examine::{Settings, examine};
use crate::program::run::Runner;
use crate::program::{Report, plan};
use crate::{Control, Language, Message, Puzzle, Result};

/// A larger board is named, but not drawn.
const LARGEST_DRAWN: usize = 32;

#[derive(Clone, Copy, Default)]
pub struct Grade {
    pub expect: Option<Expect>,
    /// For the answer's boards.
    pub reading: Reading,
}

impl Grade {
    fn grader<'a>(self, task: &'a Puzzle, control: &Control) -> Grader<'a> {
        Grader::new(task)
            .expect(self.expect)
            .reader(self.reading.reader())
            .control(control)
    }

    pub fn run(self, task: &Puzzle, answer: Input<'_>, control: &Control) -> Result<Verdict> {
        self.grader(task, control)
            .grade_text(&self.text_of(answer, control)?)
    }

    pub fn text_of(self, answer: Input<'_>, control: &Control) -> Result<String> {
        match answer {
            Input::Values(text) => Ok(text),
            Input::Text(text, name) => Grader::text_of(text, self.reading.encoding, control)
                .map_err(|error| match error {
                    crate::Error::Refused(message) => message.in_source(name.as_deref()).into(),
                    other => other,
                }),
        }
    }

    /// For a function that the host calls itself. Without tasks, it gets sizes or partial boards.
    pub fn function(
        self,
        function: &mut dyn Runner,
        tasks: Option<Vec<Puzzle>>,
        takes_board: bool,
        control: &Control,
    ) -> Result<Report> {
        let settings = Settings {
            expect: self.expect,
            reading: crate::grade::output::Options::of(self.reading.reader()),
            trusts_purpose: true,
            may_leave_out: tasks.is_none(),
            ..Settings::default()
        };
        let tasks = tasks.map_or_else(|| plan::usual_tasks(takes_board, control), Ok)?;
        examine(function, tasks, &settings, control)
    }
}

/// How a host words a message.
pub type Wording<'a> = &'a dyn Fn(&Message) -> String;

pub fn in_language(language: Language) -> impl Fn(&Message) -> String {
    move |message| message.in_language(language)
}

/// The lines of a verdict, and below them its first wrong board.
pub fn text(lines: &[Message], verdict: &Verdict, word: Wording<'_>, colour: bool) -> String {
    let mut text = Vec::from_iter(lines.iter().map(word)).join("\n");
    let board = verdict
        .first_wrong()
        .filter(|board| board.n() <= LARGEST_DRAWN);
    if let Some(Ok(drawing)) =
        board.map(|board| Writer::new(Format::Board).colour(colour).to_string(board))
    {
        // The drawing's own comments are in English, and the findings have said the same.
        let drawing = drawing.split("\n#").next().unwrap_or_default();
        text += &format!(
            "\n\n{}\n{drawing}",
            word(&say::board_number(verdict.invalid[0].number))
        );
    }
    text
}

pub fn verdict_text(verdict: &Verdict, word: Wording<'_>, colour: bool) -> String {
    text(&verdict.lines(), verdict, word, colour)
}

pub fn report_text(report: &Report, word: Wording<'_>, colour: bool) -> String {
    text(&report.lines(), &report.telling().verdict, word, colour)
}

/// A verdict as `--json` prints it.
#[derive(Serialize)]
pub struct Graded {
    n: usize,
    /// Null where it is unclear.
    correct: Option<bool>,
    verdict: &'static str,
    outcome: &'static str,
    expect: &'static str,
    expected: Decimal,
    found: Decimal,
    /// The board that was taken as the answer, and its place.
    board: Option<Vec<i64>>,
    line: Option<u64>,
    character: Option<usize>,
    missing: Vec<Vec<u32>>,
    repeated: Vec<Faulty>,
    invalid: Vec<Faulty>,
    findings: Vec<String>,
    /// `crash`, `hang` or `flood`.
    #[serde(skip_serializing_if = "Option::is_none")]
    failure: Option<&'static str>,
}

#[derive(Serialize)]
struct Faulty {
    number: usize,
    line: u64,
    board: Option<Vec<i64>>,
    fault: String,
}

/// The verdict on a program: that of its most telling test, and those of all.
#[derive(Serialize)]
pub struct Examined {
    #[serde(flatten)]
    telling: Graded,
    points: usize,
    tests: Vec<Graded>,
}

/// The board as a list, unless two queens share a column.
fn as_list(board: &Puzzle) -> Option<Vec<i64>> {
    let mut rows = vec![-1; board.n()];
    for queen in board.queens() {
        if std::mem::replace(&mut rows[queen.column as usize], queen.row.into()) != -1 {
            return None;
        }
    }
    Some(rows)
}

impl Graded {
    pub fn new(n: usize, verdict: &Verdict, word: Wording<'_>) -> Self {
        use crate::grade::Outcome::{Crash, Flood, Hang};
        let faulty = |flawed: &Flawed| Faulty {
            number: flawed.number,
            line: flawed.line,
            board: flawed.board.as_ref().and_then(as_list),
            fault: word(&flawed.fault),
        };
        let taken = verdict.taken.as_ref();
        Self {
            n,
            correct: verdict.standing().is_correct(),
            verdict: verdict.standing().into(),
            outcome: verdict.outcome.into(),
            expect: verdict.expect.name(),
            expected: Decimal(verdict.expected),
            found: Decimal(verdict.found),
            board: taken.and_then(|taken| as_list(taken.board.as_ref()?)),
            line: taken.map(|taken| taken.line),
            character: taken.map(|taken| taken.character),
            missing: verdict
                .missing
                .iter()
                .map(|board| board.rows().to_vec())
                .collect(),
            repeated: verdict.repeated.iter().map(faulty).collect(),
            invalid: verdict.invalid.iter().map(faulty).collect(),
            findings: verdict.findings.iter().map(word).collect(),
            failure: matches!(verdict.outcome, Crash | Hang | Flood)
                .then(|| verdict.outcome.into()),
        }
    }
}

impl Examined {
    pub fn new(report: &Report, word: Wording<'_>) -> Self {
        let graded = |test: &crate::program::Test| Graded::new(test.task.n(), &test.verdict, word);
        Self {
            telling: Graded {
                findings: report.findings().iter().map(word).collect(),
                ..graded(report.telling())
            },
            points: report.points(),
            tests: report.tests.iter().map(graded).collect(),
        }
    }
}
