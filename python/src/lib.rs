//! `queens_rs._native`: the engines, as the Python package calls them.
//!
//! This side turns arguments into requests, and returns plain values, which `_native.pyi` lists. The package gives
//! them their classes.

mod arguments;
mod boards;
mod checkpoint;
mod classic;
mod complete;
mod convert;
mod count;
mod errors;
mod grade;
mod local;
mod puzzle;
mod read;
mod values;
mod wait;

use pyo3::prelude::*;

#[pymodule]
mod _native {
    use std::ffi::OsString;

    use pyo3::prelude::*;

    #[pymodule_export]
    use crate::{
        arguments::{Resources, limit, seconds},
        boards::Boards,
        checkpoint::{Checkpoint, merge, report, verify},
        classic::{Steps, cost, costs, empty_board, estimate_tree, solutions, tree},
        complete::{Formula, complete, completions, count_completions, explain, generate, sample},
        count::{Count, Plan, container_memory, kernels, schemes},
        grade::grade,
        local::{Moves, Walk, local_methods},
        puzzle::Puzzle,
        read::Reader,
    };

    #[pymodule_export]
    const VERSION: &str = env!("CARGO_PKG_VERSION");
    #[pymodule_export]
    const SCHEME: &str = queens::count::Plan::SCHEME;
    #[pymodule_export]
    const MAX_COUNT_N: usize = queens::count::Counter::MAX_N;

    /// The whole command line. It takes over the process's signals for good.
    #[pyfunction]
    fn run_command(py: Python<'_>, arguments: Vec<OsString>) -> u8 {
        py.detach(|| queens::cli::run(arguments))
    }
}
