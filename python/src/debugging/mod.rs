//! Debugging a learner's program.

use std::ffi::OsString;
use std::path::PathBuf;

use pyo3::prelude::*;
use pythonize::pythonize;
use queens::program::Program;
use queens::request::debug::{Debugged, text};

use crate::arguments::Any;
use crate::grading::grade::Grading;
use crate::wait::{Watch, watched};

/// A path, or the program's own text.
#[derive(FromPyObject)]
enum Subject {
    Source(String),
    File(PathBuf),
}

#[pyfunction]
fn debug<'py>(
    grading: &Grading,
    program: Subject,
    mend: bool,
    call: Option<String>,
    python: OsString,
    watch: &Watch<'py>,
) -> PyResult<Any<'py>> {
    let examiner = grading.examiner(call, python);
    let diagnosis = watched(watch, move |control| {
        let program = match program {
            Subject::Source(source) => Program::python(source),
            Subject::File(path) => Program::python_file(path)?,
        };
        examiner.control(control).debug(&program)
    })?;
    let word = grading.wording();
    let answer = pythonize(watch.py(), &Debugged::new(&diagnosis, mend, &word))?;
    answer.set_item("text", text(&diagnosis, mend, &word, false))?;
    Ok(answer)
}

pub fn register(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.add_function(wrap_pyfunction!(debug, module)?)
}
