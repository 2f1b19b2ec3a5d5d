//! Grading an output, a function or a program.

use std::ffi::OsString;
use std::path::PathBuf;

use pyo3::prelude::*;
use pythonize::{depythonize, pythonize};
use queens::program::run::{Limits, Run, Runner, input_for};
use queens::program::{Examiner, Program, Report};
use queens::request::boards::Purpose;
use queens::request::grade::{Examined, Grade, Graded, report_text, verdict_text};
use queens::request::limits;
use queens::{Control, Error, Language, Message};

use crate::arguments::{Any, choice};
use crate::boards::puzzle::Puzzle;
use crate::boards::read::{Reader, Source};
use crate::boards::subject::size_or_board;
use crate::errors::{OrRaise, sentence_in};
use crate::wait::{Watch, watched};

/// What to grade on, and how. Each answer is a dict with the keys of the command line's JSON.
#[pyclass(frozen, module = "queens_rs._native")]
pub struct Grading {
    tasks: Vec<queens::Puzzle>,
    request: Grade,
    language: Language,
}

#[pymethods]
impl Grading {
    #[new]
    fn new(
        tasks: Vec<Any<'_>>,
        rules: Option<&str>,
        expect: Option<&str>,
        reader: &Reader,
        language: &str,
    ) -> PyResult<Self> {
        let rules = choice(rules)?;
        let task = |task| size_or_board(task, limits::PUZZLE_N, rules, Purpose::Complete);
        Ok(Self {
            tasks: tasks.iter().map(task).collect::<PyResult<_>>()?,
            request: Grade {
                expect: choice(expect)?,
                reading: reader.0,
            },
            language: language.parse().or_raise()?,
        })
    }

    /// For the only task.
    fn output<'py>(&self, answer: &Any<'_>, watch: &Watch<'py>) -> PyResult<Any<'py>> {
        let task = self.tasks[0].clone();
        let n = task.n();
        let answer = Source::of(answer)?;
        let request = self.request;
        let verdict = watched(watch, move |control| {
            request.run(&task, answer.open(control)?, control)
        })?;
        let word = self.wording();
        let answer = pythonize(watch.py(), &Graded::new(n, &verdict, &word))?;
        answer.set_item("text", verdict_text(&verdict, &word, false))?;
        answer.set_item(
            "first_wrong",
            verdict.first_wrong().cloned().map(Puzzle::from),
        )?;
        Ok(answer)
    }

    fn program<'py>(
        &self,
        file: PathBuf,
        call: Option<String>,
        python: OsString,
        watch: &Watch<'py>,
    ) -> PyResult<Any<'py>> {
        let examiner = self.examiner(call, python);
        let report = watched(watch, move |control| {
            examiner
                .control(control)
                .examine(&Program::python_file(file)?)
        })?;
        self.answer(watch.py(), &report)
    }

    /// `call(text, n, most_bytes, seconds)` gives the fields of a run. It is called on this thread.
    fn function<'py>(&self, call: &Any<'py>, takes_board: bool) -> PyResult<Any<'py>> {
        let mut function = Function {
            call,
            failure: None,
        };
        let tasks = Some(self.tasks.clone()).filter(|tasks| !tasks.is_empty());
        let report = self
            .request
            .function(&mut function, tasks, takes_board, &Control::new());
        match function.failure {
            Some(failure) => Err(failure),
            None => self.answer(call.py(), &report.or_raise()?),
        }
    }
}

impl Grading {
    pub fn wording(&self) -> impl Fn(&Message) -> String + use<> {
        let language = self.language;
        move |message| sentence_in(message, language)
    }

    pub fn examiner(&self, call: Option<String>, python: OsString) -> Examiner {
        let examiner = Examiner::new()
            .tasks(self.tasks.clone())
            .expect(self.request.expect);
        examiner
            .reader(self.request.reading.reader())
            .call(call)
            .python(python)
    }

    fn answer<'py>(&self, py: Python<'py>, report: &Report) -> PyResult<Any<'py>> {
        let word = self.wording();
        let answer = pythonize(py, &Examined::new(report, &word))?;
        answer.set_item("text", report_text(report, &word, false))?;
        answer.set_item(
            "first_wrong",
            report
                .telling()
                .verdict
                .first_wrong()
                .cloned()
                .map(Puzzle::from),
        )?;
        Ok(answer)
    }
}

struct Function<'a, 'py> {
    call: &'a Any<'py>,
    /// Such as a `KeyboardInterrupt`, which ends the grading.
    failure: Option<PyErr>,
}

impl Runner for Function<'_, '_> {
    fn run(&mut self, task: &queens::Puzzle, limits: Limits, _: &Control) -> queens::Result<Run> {
        let arguments = (
            input_for(task),
            task.n(),
            limits.printed_bytes,
            limits.time.as_secs_f64(),
        );
        let run = self
            .call
            .call1(arguments)
            .and_then(|run| Ok(depythonize(&run)?));
        run.map_err(|failure| {
            self.failure = Some(failure);
            Error::Stopped
        })
    }
}
