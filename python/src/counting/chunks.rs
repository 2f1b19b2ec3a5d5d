//! A chunk's result, as Python holds it.

use std::time::Duration;

use pyo3::prelude::*;
use queens::count::{ChunkCount, Kernel, Origin, Scheme};
use queens::request::{Choice, limits};

use crate::arguments::{Any, whole};
use crate::errors::OrRaise;

/// A chunk's n, number, count, kernel, scheme, build, CPU and seconds.
pub type Counted = (
    usize,
    u32,
    u128,
    Name,
    &'static str,
    Name,
    Name,
    Option<f64>,
);
type Name = Option<&'static str>;

pub fn from_chunk_count(counted: ChunkCount) -> Counted {
    let (build, cpu) = counted
        .origin
        .map(|origin| (origin.build, origin.cpu))
        .unzip();
    let (kernel, seconds) = (
        counted.kernel.map(Kernel::name),
        counted.origin.map(|origin| origin.time.as_secs_f64()),
    );
    (
        counted.n,
        counted.chunk,
        counted.count,
        kernel,
        counted.scheme.name(),
        build,
        cpu,
        seconds,
    )
}

pub fn to_chunk_count(counted: &Any<'_>) -> PyResult<ChunkCount> {
    let (n, chunk) = (
        whole(&counted.getattr("n")?, limits::COUNT_N)?,
        whole(&counted.getattr("chunk")?, limits::CHUNK)?,
    );
    let mut chunk = ChunkCount::new(n, chunk, whole(&counted.getattr("count")?, limits::TOTAL)?);
    chunk.scheme = Scheme::named(&counted.getattr("scheme")?.extract::<String>()?).or_raise()?;
    // Another machine's newer release may have a kernel that this one has not heard of.
    chunk.kernel = counted
        .getattr("kernel")?
        .extract::<Option<String>>()?
        .and_then(|name| name.parse().ok());
    let name = |field: &str| {
        counted
            .getattr(field)
            .and_then(|name| name.extract::<String>())
            .ok()
    };
    let seconds = counted
        .getattr("seconds")
        .and_then(|seconds| seconds.extract())
        .ok();
    let time = seconds.and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    chunk.origin = name("build")
        .zip(name("cpu"))
        .zip(time)
        .map(|((build, cpu), time)| Origin::new(&build, &cpu, time));
    Ok(chunk)
}
