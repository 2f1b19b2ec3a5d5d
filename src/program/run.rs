//! One run of a program on one task.
#![allow(missing_docs, reason = "only the hosts see this")]

use std::time::Duration;

use serde::Deserialize;

use crate::grade::Expect;
use crate::notation::{Format, Writer};
use crate::{Control, Puzzle, Result};

/// Something that can be given a task.
pub trait Runner {
    fn run(&mut self, task: &Puzzle, limits: Limits, control: &Control) -> Result<Run>;
}

#[derive(Clone, Copy, Debug)]
pub struct Limits {
    pub time: Duration,
    pub printed_bytes: u64,
    /// Rounds of loops and calls of functions, in Python.
    pub steps: Option<u64>,
}

#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default)]
pub struct Run {
    /// What it printed, or for a function what it returned, as text.
    pub answer: String,
    /// What a function returned when it was called again.
    pub second_answer: Option<String>,
    /// What the type of a function's result shows that it is for.
    pub returns: Option<Expect>,
    pub ending: Ending,
    /// The line at which a Python program failed or was stopped.
    pub line: Option<u64>,
    pub seconds: f64,
    pub steps: u64,
}

#[derive(Clone, Debug, Default, Deserialize, PartialEq, Eq)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Ending {
    #[default]
    Normal,
    /// It chose an exit status other than 0, or raised an error of its own, and said this.
    Status {
        status: String,
        said: String,
    },
    /// With the line that names its error.
    Crash {
        error: String,
    },
    /// It needs a package that is not installed.
    Lacks {
        module: String,
    },
    /// It wanted more input than the task.
    Question {
        prompt: String,
    },
    Hang,
    Flood,
}

/// The task as a program gets it: n, or a list, or where that would lose something, JSON.
pub fn input_for(task: &Puzzle) -> String {
    if task.is_bare() && !task.rules().need_a_map() {
        return task.n().to_string();
    }
    let as_list = Writer::new(Format::List).to_string(task);
    as_list
        .or_else(|_| Writer::new(Format::Json).to_string(task))
        .expect("JSON holds any puzzle")
}
