//! Grading a program's output.

use std::sync::Arc;

use pyo3::prelude::*;
use queens::request::grade::{Grade, as_json};

use crate::arguments::{Any, choice};
use crate::boards::puzzle::Puzzle;
use crate::boards::read::{Reader, Source};
use crate::errors::sentence;
use crate::wait::{Watch, watched};

/// The verdict as JSON, its findings in Python's words, and the first wrong board.
#[pyfunction]
pub fn grade(
    task: &Puzzle,
    answer: &Any<'_>,
    expect: Option<&str>,
    reader: &Reader,
    watch: &Watch<'_>,
) -> PyResult<(String, Vec<String>, Option<Puzzle>)> {
    let (task, answer, request) = (
        Arc::clone(&task.0),
        Source::of(answer)?,
        Grade {
            expect: choice(expect)?,
            reading: reader.0,
        },
    );
    let verdict = watched(watch, move |control| {
        request.run(&task, answer.open(control)?, control)
    })?;
    Ok((
        as_json(&verdict).to_string(),
        verdict.findings.iter().map(sentence).collect(),
        verdict.first_wrong().cloned().map(Puzzle::from),
    ))
}
