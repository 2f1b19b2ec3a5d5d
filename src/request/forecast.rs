//! Tells the user, before a long count, how long it will be.

use std::time::Duration;

use super::{Engine, format_duration};
use crate::classic::{Method, Search};
use crate::clock::Instant;
use crate::count::{Kernel, Shard};
use crate::message::messages;
use crate::{Control, Message, Result, threads};

/// The expected seconds from which a count is announced: half of the minute that must never pass unannounced, since a
/// forecast is rough.
pub const WORTH_A_NOTE: f64 = 30.0;

messages! {
    Remark {
        count_forecast(n, time, cores, unit) =
            "n = {n} is expected to take about {time} on {cores} {unit}",
            "n = {n} 用 {cores} {unit} 预计需要约 {time}";
        shard_forecast(shard, n, time, cores, unit) =
            "shard {shard} of n = {n} is expected to take about {time} on {cores} {unit}; that is \
             this shard's time alone",
            "n = {n} 的分片 {shard} 用 {cores} {unit} 预计需要约 {time}；这只是这一个分片的时间";
        method_forecast(n, time, method) =
            "n = {n} is expected to take about {time} by {method}; the default method is far \
             faster",
            "n = {n} 用 {method} 预计需要约 {time}；默认方法要快得多";
    }
}

/// `share` is the part of the whole count that this run has yet to do.
pub(super) fn join(
    engine: &Engine,
    shard: Shard,
    share: f64,
    control: &Control,
) -> Result<Option<Message>> {
    let n = engine.n();
    if share == 0.0
        || n < if engine.kernel() == Kernel::Portable {
            20
        } else {
            21
        }
    {
        return Ok(None);
    }
    let cores = engine.threads().min(threads::resolve(None)?);
    let seconds = engine.rough_core_seconds(&control.child(None))? * share / cores as f64;
    let (time, unit) = (
        format_duration(seconds),
        if cores == 1 { "core" } else { "cores" },
    );
    Ok((seconds > WORTH_A_NOTE).then(|| match shard {
        Shard::WHOLE => count_forecast(n, time, cores, unit),
        _ => shard_forecast(shard.to_string(), n, time, cores, unit),
    }))
}

/// Times the method on growing boards. From one size to the next, its cost grows by a factor in proportion to n.
pub(super) fn classic(
    method: Method,
    n: usize,
    share: f64,
    control: &Control,
) -> Result<Option<Message>> {
    const LONG_ENOUGH_TO_TIME: Duration = Duration::from_millis(4);
    let mut before = 1;
    for size in 1..n {
        let started = Instant::now();
        let placements = Search::new(method, size)?
            .control(&control.child(None))
            .cost()?
            .placements;
        if size > 5 && started.elapsed() > LONG_ENOUGH_TO_TIME {
            let factor = placements as f64 / before as f64 / size as f64;
            let growth: f64 = (size + 1..=n).map(|size| factor * size as f64).product();
            let seconds = started.elapsed().as_secs_f64() * growth * share;
            return Ok((seconds > WORTH_A_NOTE)
                .then(|| method_forecast(n, format_duration(seconds), method.name())));
        }
        before = placements;
    }
    Ok(None)
}
