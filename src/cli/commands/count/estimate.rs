//! `queens count --estimate`

use std::time::Duration;

use serde_json::json;

use crate::Control;
use crate::cli::outcome::{Failure, Outcome};
use crate::cli::output::{Output, note};
use crate::cli::progress;
use crate::count::Estimate;
use crate::request::count::{Count, ESTIMATE_TIME};
use crate::request::format_bytes;
use crate::request::format_duration;

pub fn print(
    request: &Count,
    time: Option<Duration>,
    seed: u64,
    json: bool,
    control: &Control,
    out: &mut Output,
) -> Outcome<()> {
    let (n, time) = (request.n, time.unwrap_or(ESTIMATE_TIME));
    let estimate = progress::show(&format!("sampling n = {n}"), control, || {
        request.estimate(time, seed, control)
    })?;
    let (estimate, plan) = estimate
        .inspect_err(|why| note!("{why}"))
        .map_err(|_| Failure::Stopped)?;
    let Estimate {
        count,
        count_error,
        core_seconds,
        core_seconds_error,
        memory_bytes,
        samples,
    } = estimate;
    if json {
        return Ok(out.line(json!({
            "n": n,
            "count_estimate": count,
            "count_error": count_error,
            "core_seconds": core_seconds,
            "core_seconds_error": core_seconds_error,
            "memory_bytes": memory_bytes,
            "samples": samples,
            "kernel": plan.kernel().name(),
            "threads": plan.threads(),
        }))?);
    }
    let percent = |error: f64, of: f64| {
        if error == 0.0 {
            String::new()
        } else {
            format!(" ± {:.1}%", 100.0 * error / of)
        }
    };
    let solutions = if count_error == 0.0 {
        format!("{count:.0}")
    } else {
        format!("about {count:.3e}")
    };
    Ok(out.line(format_args!(
        "n = {n}: {solutions}{} solutions, {}{} on one core, up to {} of memory",
        percent(count_error, count),
        format_duration(core_seconds),
        percent(core_seconds_error, core_seconds),
        format_bytes(memory_bytes),
    ))?)
}
