//! Grading programs on this machine, as the library's users ask for it.

use std::ffi::OsString;
use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};
use std::time::Duration;

use super::examine::{Settings, examine};
use super::messages as say;
use super::plan;
use super::process::{CommandLine, Python};
use super::python::Script;
use super::report::Report;
use crate::grade::output::Options;
use crate::grade::{Expect, Grader};
use crate::notation::{Encoding, Reader};
use crate::{Control, Puzzle, Result, memory};

/// No learner's program is longer.
const LONGEST_SOURCE: u64 = 1 << 20;

/// A learner's program.
#[derive(Clone, Debug)]
pub struct Program(pub(crate) Kind);

#[derive(Clone, Debug)]
pub(crate) enum Kind {
    Python { source: String, file: PathBuf },
    Command(Vec<OsString>),
}

impl Program {
    /// A Python program in a file, which is read at once.
    pub fn python_file(path: impl AsRef<Path>) -> Result<Self> {
        Self::python_file_in(path.as_ref(), None)
    }

    #[doc(hidden)]
    pub fn python_file_in(path: &Path, encoding: Option<Encoding>) -> Result<Self> {
        let name = || path.display().to_string();
        let file = File::open(path).map_err(|error| say::cannot_read(name(), error.to_string()))?;
        let source = Grader::text_of(file.take(LONGEST_SOURCE + 1), encoding, &Control::new());
        let source = source.map_err(|error| error.message().in_source(Some(&name())))?;
        if source.len() as u64 > LONGEST_SOURCE {
            return say::too_long(memory::format_bytes(LONGEST_SOURCE))
                .in_source(Some(&name()))
                .refuse();
        }
        Ok(Self(Kind::Python {
            source,
            file: path.into(),
        }))
    }

    /// A Python program as text.
    pub fn python(source: impl Into<String>) -> Self {
        Self(Kind::Python {
            source: source.into(),
            file: "mine.py".into(),
        })
    }

    /// A command and its arguments. It gets each task on its standard input, or in place of `{n}`.
    pub fn command(
        name: impl Into<OsString>,
        arguments: impl IntoIterator<Item = impl Into<OsString>>,
    ) -> Self {
        let arguments = arguments.into_iter().map(Into::into);
        Self(Kind::Command(
            [name.into()].into_iter().chain(arguments).collect(),
        ))
    }
}

/// Grades programs. It is no sandbox: a program can do whatever its user can.
#[derive(Clone, Debug, Default)]
#[must_use]
pub struct Examiner {
    pub(crate) tasks: Option<Vec<Puzzle>>,
    pub(crate) settings: Settings,
    pub(crate) call: Option<String>,
    pub(crate) python: Option<OsString>,
    pub(crate) control: Control,
}

impl Examiner {
    /// An examiner that finds out how a program gets its n and what it sets out to do.
    pub fn new() -> Self {
        Self::default()
    }

    /// Gives the program these tasks, in place of those that suit it.
    pub fn tasks(mut self, tasks: impl IntoIterator<Item = Puzzle>) -> Self {
        self.tasks = Some(Vec::from_iter(tasks)).filter(|tasks| !tasks.is_empty());
        self
    }

    /// Says what the program is asked for.
    pub fn expect(mut self, expect: impl Into<Option<Expect>>) -> Self {
        self.settings.expect = expect.into();
        self
    }

    /// Grades this function of a Python program, such as `solve` or `Solution.solveNQueens`.
    pub fn call(mut self, name: impl Into<Option<String>>) -> Self {
        self.call = name.into();
        self
    }

    /// How long each run may take. The default is 10 seconds.
    pub fn patience(mut self, patience: Duration) -> Self {
        self.settings.patience = patience;
        self
    }

    /// Takes a reader's base and index, and its notation if it has one.
    pub fn reader(mut self, reader: Reader) -> Self {
        self.settings.reading = Options::of(reader);
        self
    }

    /// Runs Python programs with this interpreter.
    pub fn python(mut self, executable: impl Into<OsString>) -> Self {
        self.python = Some(executable.into());
        self
    }

    /// Lets `control` stop the grading, and with it the program.
    pub fn control(mut self, control: &Control) -> Self {
        self.control = control.clone();
        self
    }

    /// Runs the program on each task.
    pub fn examine(&self, program: &Program) -> Result<Report> {
        match &program.0 {
            Kind::Command(words) => {
                let usual = || plan::usual_tasks(false, &self.control);
                let tasks = self.tasks.clone().map_or_else(usual, Ok)?;
                examine(
                    &mut CommandLine { words },
                    tasks,
                    &self.settings,
                    &self.control,
                )
            }
            Kind::Python { .. } => self.with_script(program, |script| {
                plan::grade(script, self.tasks.clone(), self.settings, &self.control)
            }),
        }
    }

    /// Lends a Python program to `work`. It runs in an empty folder, so that it overwrites nothing
    /// by accident.
    pub(crate) fn with_script<T>(
        &self,
        program: &Program,
        work: impl FnOnce(&mut Script<'_>) -> Result<T>,
    ) -> Result<T> {
        let Kind::Python { source, file } = &program.0 else {
            return say::python_failed("it is a command, and no Python program").refuse();
        };
        let folder = tempfile::tempdir().map_err(|error| say::python_failed(error.to_string()))?;
        let mut python = Python::new(self.python.as_deref(), folder.path());
        let file = std::path::absolute(file)
            .unwrap_or_else(|_| file.clone())
            .display()
            .to_string();
        work(&mut Script::new(
            &mut python,
            source.clone(),
            file,
            self.call.as_deref(),
            &self.control,
        )?)
    }
}
