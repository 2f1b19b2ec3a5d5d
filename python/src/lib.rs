//! `queens_rs._native`: the engines, as the Python package calls them.
//!
//! This side turns arguments into requests, and answers into named data. Each folder serves one
//! area, and the file of the same name in `queens_rs/_stubs` gives its types.

mod arguments;
mod boards;
mod convert;
mod counting;
mod debugging;
mod errors;
mod grading;
mod methods;
mod solving;
mod wait;

use std::ffi::OsString;

use pyo3::prelude::*;

#[pymodule]
fn _native(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.add("VERSION", env!("CARGO_PKG_VERSION"))?;
    module.add_function(wrap_pyfunction!(run_command, module)?)?;
    arguments::register(module)?;
    boards::register(module)?;
    counting::register(module)?;
    grading::register(module)?;
    debugging::register(module)?;
    methods::register(module)?;
    solving::register(module)?;
    // PyO3 lists every name in `__all__`, which the stubs would then have to repeat.
    module.delattr("__all__")
}

/// The whole command line. It takes over the process's signals for good.
#[pyfunction]
fn run_command(py: Python<'_>, arguments: Vec<OsString>) -> u8 {
    py.detach(|| queens::cli::run(arguments))
}
