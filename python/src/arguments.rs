//! Python's values as the arguments of a request. The ranges and their messages are the request
//! layer's.

use std::time::Duration;

use pyo3::exceptions::PyTypeError;
use pyo3::prelude::*;
use pyo3::types::{PyBool, PyInt, PyString};
use queens::count::Shard;
use queens::request::limits::{self, Bounds};
use queens::request::{self, Choice};

use crate::errors::OrRaise;

pub type Any<'py> = Bound<'py, PyAny>;

/// A whole number in a range. It may be a NumPy number, or a float such as 1e6.
pub fn whole<T: Copy + PartialOrd + ToString + TryFrom<u128>>(
    value: &Any<'_>,
    limit: Bounds<T>,
) -> PyResult<T> {
    let py = value.py();
    if value.is_instance_of::<PyBool>()
        || !value.is_instance(&py.import("numbers")?.getattr("Real")?)?
    {
        return Err(PyTypeError::new_err(
            limit
                .refusal(format!("of type {}", value.get_type().name()?))
                .to_string(),
        ));
    }
    let number = if value.rem(1)?.eq(0)? {
        py.get_type::<PyInt>().call1((value,))?
    } else {
        value.clone()
    };
    limit.parse(&number.str()?.to_cow()?).or_raise()
}

pub fn optional<T: Copy + PartialOrd + ToString + TryFrom<u128>>(
    value: &Any<'_>,
    limit: Bounds<T>,
) -> PyResult<Option<T>> {
    (!value.is_none()).then(|| whole(value, limit)).transpose()
}

/// One of the library's named choices, if one was made.
pub fn choice<T: Choice>(name: Option<&str>) -> PyResult<Option<T>> {
    name.map(T::named).transpose().or_raise()
}

pub fn shard(text: Option<&str>) -> PyResult<Option<Shard>> {
    text.map(limits::shard).transpose().or_raise()
}

pub fn duration(seconds: f64) -> PyResult<Duration> {
    limits::seconds(&seconds.to_string()).or_raise()
}

#[pyfunction]
pub fn seconds(timeout: f64) -> PyResult<f64> {
    duration(timeout).map(|_| timeout)
}

#[pyfunction]
pub fn limit(value: &Any<'_>) -> PyResult<u64> {
    whole(value, limits::LIMIT)
}

/// How much of the machine a count may use.
#[pyclass(frozen, module = "queens_rs._native")]
pub struct Resources(pub request::Resources);

#[pymethods]
impl Resources {
    #[new]
    fn new(threads: &Any<'_>, memory: &Any<'_>, kernel: Option<&str>) -> PyResult<Self> {
        let memory = match memory.cast::<PyString>() {
            Ok(text) => Some(limits::bytes(&text.to_cow()?).or_raise()?),
            Err(_) => optional(memory, Bounds::new("the memory", 0, u64::MAX))?,
        };
        Ok(Self(request::Resources {
            threads: optional(threads, limits::THREADS)?,
            memory,
            kernel: choice(kernel)?,
        }))
    }

    #[getter]
    fn threads(&self) -> Option<usize> {
        self.0.threads
    }

    #[getter]
    fn memory(&self) -> Option<u64> {
        self.0.memory
    }
}

pub fn register(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.add_class::<Resources>()?;
    module.add_function(wrap_pyfunction!(limit, module)?)?;
    module.add_function(wrap_pyfunction!(seconds, module)?)
}
