//! A chunk's result, as Python holds it.

use std::time::Duration;

use pyo3::prelude::*;
use queens::count::{ChunkCount, Kernel, Origin, Scheme};
use queens::request::{Choice, limits};

use crate::arguments::{Any, whole};
use crate::errors::OrRaise;

/// The fields of Python's `ChunkCount`. It crosses as a dict.
#[derive(IntoPyObject)]
pub struct Counted {
    n: usize,
    chunk: u32,
    count: u128,
    kernel: Option<&'static str>,
    scheme: &'static str,
    build: Option<&'static str>,
    cpu: Option<&'static str>,
    seconds: Option<f64>,
}

impl From<ChunkCount> for Counted {
    fn from(counted: ChunkCount) -> Self {
        Self {
            n: counted.n,
            chunk: counted.chunk,
            count: counted.count,
            kernel: counted.kernel.map(Kernel::name),
            scheme: counted.scheme.name(),
            build: counted.origin.map(|origin| origin.build),
            cpu: counted.origin.map(|origin| origin.cpu),
            seconds: counted.origin.map(|origin| origin.time.as_secs_f64()),
        }
    }
}

pub fn chunk_counts(counted: &[Any<'_>]) -> PyResult<Vec<ChunkCount>> {
    counted.iter().map(chunk_count).collect()
}

fn chunk_count(counted: &Any<'_>) -> PyResult<ChunkCount> {
    let text = |field: &str| counted.getattr(field)?.extract::<Option<String>>();
    let mut chunk = ChunkCount::new(
        whole(&counted.getattr("n")?, limits::COUNT_N)?,
        Scheme::named(&text("scheme")?.unwrap_or_default()).or_raise()?,
        whole(&counted.getattr("chunk")?, limits::CHUNK)?,
        whole(&counted.getattr("count")?, limits::TOTAL)?,
    );
    // Another machine's newer release may have a kernel that this one has not heard of.
    chunk.kernel = text("kernel")?.and_then(|name| name.parse().ok());
    let seconds: Option<f64> = counted.getattr("seconds")?.extract()?;
    let time = seconds.and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    if let (Some(build), Some(cpu), Some(time)) = (text("build")?, text("cpu")?, time) {
        chunk.origin = Some(Origin::new(&build, &cpu, time));
    }
    Ok(chunk)
}
