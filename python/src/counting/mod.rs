//! Counts, plans and checkpoints.

pub mod checkpoint;
mod chunks;
pub mod count;

use pyo3::prelude::*;

pub fn register(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.add_class::<count::CountOptions>()?;
    module.add_class::<count::Plan>()?;
    module.add_function(wrap_pyfunction!(count::container_memory, module)?)?;
    module.add_function(wrap_pyfunction!(count::kernels, module)?)?;
    module.add_function(wrap_pyfunction!(count::schemes, module)?)?;
    module.add_class::<checkpoint::Checkpoint>()?;
    module.add_function(wrap_pyfunction!(checkpoint::merge, module)?)?;
    module.add_function(wrap_pyfunction!(checkpoint::report, module)?)?;
    module.add_function(wrap_pyfunction!(checkpoint::verify, module)?)?;
    module.add("MAX_COUNT_N", queens::count::Counter::MAX_N)?;
    Ok(())
}
