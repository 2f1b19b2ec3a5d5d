//! A Python program, which the package in `queens_runner` looks into and runs.
//!
//! That package answers one request of JSON with one reply. It runs in a process of its own, or in
//! the page's Pyodide.
#![allow(missing_docs, reason = "only the hosts see this")]

use std::time::Duration;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::messages as say;
use super::run::{Ending, Limits, Run, Runner, input_for};
use crate::{Control, Error, Puzzle, Result};

/// It installs the package from the sources that it is given.
pub const BOOTSTRAP: &str = include_str!("bootstrap.py");

macro_rules! modules {
    ($($name:literal),*) => {
        [$(($name, include_str!(concat!("queens_runner/", $name, ".py")))),*]
    };
}

/// The package's modules as a JSON object, from name to source.
pub fn sources() -> String {
    let modules = modules!(
        "__init__",
        "boards",
        "callable",
        "calls",
        "edits",
        "expressions",
        "limits",
        "queens_edits",
        "run",
        "sandbox",
        "server",
        "source",
        "statements",
        "survey",
        "trace"
    );
    serde_json::to_string(&std::collections::BTreeMap::from(modules)).expect("strings are JSON")
}

/// The time for what is no run of the learner's own code.
pub const OWN_WORK: Duration = Duration::from_secs(20);

pub trait Interpreter {
    /// The reply to a request, or how the interpreter ended instead.
    fn ask(
        &mut self,
        request: &str,
        patience: Duration,
        control: &Control,
    ) -> Result<Result<String, Ending>>;
}

/// How a task gets into a program.
#[derive(Clone, Debug, Deserialize, Serialize, PartialEq, Eq)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Way {
    Prompt,
    Argument {
        flag: Option<String>,
    },
    /// A number in the source. It `is_free` if nothing else there depends on its value.
    Constant {
        line: u64,
        column: u64,
        n: usize,
        is_free: bool,
    },
    /// A list in the source, with -1 for an empty column.
    Givens {
        line: u64,
        column: u64,
        rows: Vec<i64>,
    },
    Function {
        name: String,
        takes_board: bool,
        returns: Option<String>,
    },
    /// It prints something, and takes nothing.
    Fixed,
    /// It has nothing to run.
    Nothing,
    /// It is not Python.
    Broken {
        line: u64,
        error: String,
    },
}

#[derive(Serialize)]
struct SurveyRequest<'a> {
    ask: &'static str,
    source: &'a str,
    call: Option<&'a str>,
}

#[derive(Serialize)]
struct RunRequest<'a> {
    ask: &'static str,
    source: &'a str,
    file: &'a str,
    way: &'a Way,
    n: usize,
    /// The task as a list, where it is one, and as text.
    rows: Option<Vec<i64>>,
    text: String,
    seconds: f64,
    steps: Option<u64>,
    printed_bytes: u64,
    is_confined: bool,
}

#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
enum Reply<T> {
    Answer(T),
    Failure(String),
}

pub struct Script<'a> {
    pub interpreter: &'a mut dyn Interpreter,
    pub source: String,
    /// What the program is called, in its own eyes and in messages.
    pub file: String,
    pub way: Way,
    /// Whether it may not write files, start processes or open sockets.
    pub is_confined: bool,
}

impl<'a> Script<'a> {
    /// Looks into the source. `call` names the function that is to be graded.
    pub fn new(
        interpreter: &'a mut dyn Interpreter,
        source: String,
        file: String,
        call: Option<&str>,
        control: &Control,
    ) -> Result<Self> {
        let mut script = Self {
            interpreter,
            source,
            file,
            way: Way::Nothing,
            is_confined: false,
        };
        script.survey(call, control)?;
        match (call, &script.way) {
            (Some(name), Way::Nothing) => say::no_such_function(name.to_owned()).refuse(),
            _ => Ok(script),
        }
    }

    /// Finds the way in again, since an edit may have moved it.
    pub fn survey(&mut self, call: Option<&str>, control: &Control) -> Result<()> {
        let request = as_json(&SurveyRequest {
            ask: "survey",
            source: &self.source,
            call,
        });
        self.way = self.must_answer(&request, control)?;
        Ok(())
    }

    /// For a request that runs none of the learner's code.
    pub fn must_answer<T: DeserializeOwned>(
        &mut self,
        request: &str,
        control: &Control,
    ) -> Result<T> {
        let reply = self.ask(request, OWN_WORK, control)?;
        reply.map_err(|ending| say::python_failed(format!("{ending:?}")).into())
    }

    fn ask<T: DeserializeOwned>(
        &mut self,
        request: &str,
        patience: Duration,
        control: &Control,
    ) -> Result<Result<T, Ending>> {
        let reply = match self.interpreter.ask(request, patience, control)? {
            Ok(reply) => reply,
            Err(ending) => return Ok(Err(ending)),
        };
        match serde_json::from_str(&reply) {
            Ok(Reply::Answer(answer)) => Ok(Ok(answer)),
            Ok(Reply::Failure(cause)) => say::python_failed(cause).refuse(),
            Err(error) => Err(Error::from(say::python_failed(error.to_string()))),
        }
    }

    /// Runs the program, as `ask` says: plainly, or with a trace.
    pub fn run_as<T: DeserializeOwned>(
        &mut self,
        ask: &'static str,
        task: &Puzzle,
        limits: Limits,
        control: &Control,
    ) -> Result<Result<T, Ending>> {
        /// The package stops the program itself, unless that is stuck within one call.
        const GRACE: Duration = Duration::from_secs(2);
        let request = as_json(&RunRequest {
            ask,
            source: &self.source,
            file: &self.file,
            way: &self.way,
            n: task.n(),
            rows: rows_of(task),
            text: input_for(task),
            seconds: limits.time.as_secs_f64().min(1e9),
            steps: limits.steps,
            printed_bytes: limits.printed_bytes,
            is_confined: self.is_confined,
        });
        self.ask(&request, limits.time.saturating_add(GRACE), control)
    }
}

impl Runner for Script<'_> {
    fn run(&mut self, task: &Puzzle, limits: Limits, control: &Control) -> Result<Run> {
        let outcome = self.run_as("run", task, limits, control)?;
        Ok(outcome.unwrap_or_else(|ending| Run {
            ending,
            seconds: limits.time.as_secs_f64(),
            ..Run::default()
        }))
    }
}

/// The task's queens as a list by column, unless that would take much room.
pub fn rows_of(task: &Puzzle) -> Option<Vec<i64>> {
    const LARGEST: usize = 100_000;
    let mut rows = (task.n() <= LARGEST).then(|| vec![-1; task.n()])?;
    for queen in task.queens() {
        rows[queen.column as usize] = queen.row.into();
    }
    Some(rows)
}

pub fn as_json(request: &impl Serialize) -> String {
    serde_json::to_string(request).expect("a request is JSON")
}
