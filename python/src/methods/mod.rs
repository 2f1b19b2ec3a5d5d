//! The methods of a course.

pub mod classic;
pub mod local;

use pyo3::prelude::*;

pub fn register(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.add_class::<classic::Steps>()?;
    module.add_function(wrap_pyfunction!(classic::cost, module)?)?;
    module.add_function(wrap_pyfunction!(classic::costs, module)?)?;
    module.add_function(wrap_pyfunction!(classic::empty_board, module)?)?;
    module.add_function(wrap_pyfunction!(classic::estimate_tree, module)?)?;
    module.add_function(wrap_pyfunction!(classic::solutions, module)?)?;
    module.add_function(wrap_pyfunction!(classic::tree, module)?)?;
    module.add_class::<local::Moves>()?;
    module.add_class::<local::Walk>()?;
    module.add_function(wrap_pyfunction!(local::local_methods, module)?)?;
    Ok(())
}
