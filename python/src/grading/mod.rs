//! Grading a program's answers.

pub mod grade;

use pyo3::prelude::*;

pub fn register(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.add_function(wrap_pyfunction!(grade::grade, module)?)?;
    Ok(())
}
