//! Listing, solving, completing and generating.

pub mod complete;
pub mod stream;

use pyo3::prelude::*;

pub fn register(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.add_class::<complete::Formula>()?;
    module.add_function(wrap_pyfunction!(complete::complete, module)?)?;
    module.add_function(wrap_pyfunction!(complete::completions, module)?)?;
    module.add_function(wrap_pyfunction!(complete::count_completions, module)?)?;
    module.add_function(wrap_pyfunction!(complete::explain, module)?)?;
    module.add_function(wrap_pyfunction!(complete::generate, module)?)?;
    module.add_function(wrap_pyfunction!(complete::sample, module)?)?;
    module.add_class::<stream::Boards>()?;
    Ok(())
}
