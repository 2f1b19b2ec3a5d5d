//! Tells the user, before a long count, how long it will be.

use std::time::Duration;

use super::{Engine, format_duration};
use crate::classic::{Method, Search};
use crate::count::Shard;
use crate::message::messages;
use crate::{Control, Message, Result, clock, threads};

/// The expected seconds from which a count is announced. A minute must never pass unannounced, and
/// a forecast can be out by a factor of two.
pub const WORTH_A_NOTE: f64 = 30.0;

messages! {
    Remark {
        count_forecast(n, time, cores) =
            "n = {n} is expected to take about {time} on {cores}",
            "n = {n} 用 {cores}预计需要约 {time}";
        shard_forecast(shard, n, time, cores) =
            "shard {shard} of n = {n} is expected to take about {time} on {cores}; that is this \
             shard's time alone",
            "n = {n} 的分片 {shard} 用 {cores}预计需要约 {time}；这只是这一个分片的时间";
        method_forecast(n, time, method) =
            "n = {n} is expected to take about {time} by {method}; the default method is far \
             faster",
            "n = {n} 用 {method} 预计需要约 {time}；默认方法要快得多";
        recount_forecast(recounts, time, cores) =
            "recounting {recounts} is expected to take about {time} on {cores}",
            "复核 {recounts} 项，用 {cores}预计需要约 {time}";
        one_core() = "1 core", "1 个核心";
        several_cores(cores) = "{cores} cores", "{cores} 个核心";
    }
}

/// A time by the clock that is worth a note, and the cores that share the work.
struct Wait {
    time: String,
    cores: Message,
}

impl Wait {
    fn new(core_seconds: f64, threads: usize) -> Result<Option<Self>> {
        let cores = threads.min(threads::resolve(None)?);
        let seconds = core_seconds / cores as f64;
        Ok((seconds > WORTH_A_NOTE).then(|| Self {
            time: format_duration(seconds),
            cores: match cores {
                1 => one_core(),
                _ => several_cores(cores),
            },
        }))
    }
}

/// For the join. `share` is the part of the whole count that this run has yet to do.
pub(super) fn count(
    engine: &Engine,
    shard: Shard,
    share: f64,
    control: &Control,
) -> Result<Option<Message>> {
    if share == 0.0 || engine.is_quick() {
        return Ok(None);
    }
    let core_seconds = share * engine.rough_core_seconds(&control.child(None))?;
    let Some(Wait { time, cores }) = Wait::new(core_seconds, engine.threads())? else {
        return Ok(None);
    };
    Ok(Some(match shard {
        Shard::WHOLE => count_forecast(engine.n(), time, cores),
        _ => shard_forecast(shard.to_string(), engine.n(), time, cores),
    }))
}

/// For so many recounts, which take `core_seconds` together.
pub(super) fn recounts(
    recounts: usize,
    core_seconds: f64,
    threads: usize,
) -> Result<Option<Message>> {
    let wait = Wait::new(core_seconds, threads)?;
    Ok(wait.map(|Wait { time, cores }| recount_forecast(recounts, time, cores)))
}

/// Times the method on growing boards. From one size to the next, its cost grows by a factor in
/// proportion to n.
pub(super) fn classic(
    method: Method,
    n: usize,
    share: f64,
    control: &Control,
) -> Result<Option<Message>> {
    const LONG_ENOUGH_TO_TIME: Duration = Duration::from_millis(4);
    /// On smaller boards the cost grows by fits and starts.
    const STEADY_FROM: usize = 6;

    let mut placements_before = 1;
    for size in 1..n {
        let search = Search::new(method, size)?.control(&control.child(None));
        let (cost, time) = clock::time(|| search.cost());
        let placements = cost?.placements;
        if size >= STEADY_FROM && time > LONG_ENOUGH_TO_TIME {
            let factor = placements as f64 / placements_before as f64 / size as f64;
            let growth: f64 = (size + 1..=n).map(|size| factor * size as f64).product();
            let seconds = time.as_secs_f64() * growth * share;
            let forecast = || method_forecast(n, format_duration(seconds), method.name());
            return Ok((seconds > WORTH_A_NOTE).then(forecast));
        }
        placements_before = placements;
    }
    Ok(None)
}
