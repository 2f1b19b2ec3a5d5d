//! The library's values as Python's.

use pyo3::prelude::*;
use pyo3::types::PyList;

/// A few milliseconds' worth.
pub const ITEMS_PER_PAUSE: usize = 1 << 16;

/// A square's column and row.
pub type Pair = (u32, u32);

/// After so many items of a long loop, gives other threads and Ctrl-C their turns.
pub fn pause(py: Python<'_>, items: usize) -> PyResult<()> {
    if !items.is_multiple_of(ITEMS_PER_PAUSE) {
        return Ok(());
    }
    py.detach(|| ());
    py.check_signals()
}

pub fn long_list<'py>(
    py: Python<'py>,
    items: impl IntoIterator<Item: IntoPyObject<'py>>,
) -> PyResult<Bound<'py, PyList>> {
    let list = PyList::empty(py);
    (1..)
        .zip(items)
        .try_for_each(|(count, item)| list.append(item).and_then(|()| pause(py, count)))?;
    Ok(list)
}
