//! Grading.

pub mod grade;

use pyo3::prelude::*;
use queens::program::python;

pub fn register(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.add("RUNNER_BOOTSTRAP", python::BOOTSTRAP)?;
    module.add("RUNNER_SOURCES", python::sources())?;
    module.add_class::<grade::Grading>()
}
