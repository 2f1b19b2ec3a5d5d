//! Listing, solving, completing and generating.

pub mod complete;
mod make;
pub mod stream;

use pyo3::prelude::*;

pub fn register(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.add_class::<make::Formula>()?;
    module.add_function(wrap_pyfunction!(complete::complete, module)?)?;
    module.add_function(wrap_pyfunction!(complete::completions, module)?)?;
    module.add_function(wrap_pyfunction!(complete::count_completions, module)?)?;
    module.add_function(wrap_pyfunction!(complete::explain, module)?)?;
    module.add_function(wrap_pyfunction!(make::generate, module)?)?;
    module.add_function(wrap_pyfunction!(make::solutions, module)?)?;
    module.add_function(wrap_pyfunction!(make::solve, module)?)?;
    module.add_function(wrap_pyfunction!(complete::sample, module)?)?;
    module.add_class::<stream::Boards>()?;
    Ok(())
}
