//! The methods of a course.

mod classic;
pub mod local;
mod trace;

use pyo3::prelude::*;

pub fn register(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.add_function(wrap_pyfunction!(classic::compare, module)?)?;
    module.add_function(wrap_pyfunction!(classic::cost, module)?)?;
    module.add_function(wrap_pyfunction!(classic::count_tree, module)?)?;
    module.add_function(wrap_pyfunction!(classic::estimate_tree, module)?)?;
    module.add_class::<local::Climbing>()?;
    module.add_function(wrap_pyfunction!(local::trials, module)?)?;
    module.add_class::<trace::Steps>()?;
    Ok(())
}
