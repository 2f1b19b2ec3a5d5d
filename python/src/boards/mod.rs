//! Reading, writing and checking boards.

pub mod puzzle;
pub mod read;
pub mod subject;
pub mod values;

use pyo3::prelude::*;

pub fn register(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.add_class::<puzzle::Puzzle>()?;
    module.add_class::<read::Reader>()?;
    module.add_function(wrap_pyfunction!(puzzle::sheet, module)?)
}
