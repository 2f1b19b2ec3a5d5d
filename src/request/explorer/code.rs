//! The Code view: a learner's program, run by a Python that the page has.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::Explorer;
use super::wire::{Wording, checked};
use crate::board::Parts;
use crate::debug::diagnosis::diagnose;
use crate::program::examine::Settings;
use crate::program::python::{self, Interpreter, Script};
use crate::program::run::Ending;
use crate::request::debug::Replay;
use crate::{Control, Result};

/// Passes a request to `queens_runner`, and returns its reply.
pub type Python = fn(&str) -> String;

impl Interpreter for Python {
    /// The page ends the whole worker if this never returns.
    fn ask(&mut self, request: &str, _: Duration, _: &Control) -> Result<Result<String, Ending>> {
        Ok(Ok(self(request)))
    }
}

/// What the page needs to install `queens_runner`.
#[derive(Serialize)]
pub struct Runner {
    bootstrap: &'static str,
    sources: String,
}

pub fn runner() -> Runner {
    Runner {
        bootstrap: python::BOOTSTRAP,
        sources: python::sources(),
    }
}

#[derive(Deserialize)]
pub struct Program {
    source: String,
    task: Option<Parts>,
    /// The function to grade, if the learner names one.
    call: Option<String>,
}

impl Program {
    /// The server has no Python, and so never runs a learner's code.
    pub fn debug(self, python: Option<Python>, control: &Control) -> Result<Replay<Wording>> {
        let Some(mut python) = python else {
            return Err(Explorer::not_understood(
                "the server runs no programs".into(),
            ));
        };
        let tasks = self.task.map(checked).transpose()?.map(|task| vec![task]);
        let mut script = Script::new(
            &mut python,
            self.source,
            "mine.py".into(),
            self.call.as_deref(),
            control,
        )?;
        let diagnosis = diagnose(&mut script, tasks, Settings::default(), control)?;
        Ok(Replay::new(diagnosis, true, Wording::of))
    }
}
