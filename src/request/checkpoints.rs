//! Adding checkpoints up, and the report on them.

use std::fmt::Write;

use serde_json::{Map, Value, json};

use super::{Engine, Resources};
use crate::checkpoint::{Contribution, Records, Report};
use crate::count::{Counter, Kernel, name_some};
use crate::{Control, Result};

/// The count of all solutions, or of the `fundamental` ones.
pub fn total(
    records: &Records,
    fundamental: bool,
    resources: Resources,
    control: &Control,
) -> Result<u128> {
    let all = records.total()?;
    if fundamental {
        Engine::new(records.n(), resources)?.fundamental(all, control)
    } else {
        Ok(all)
    }
}

/// What lends a recount its threads, memory and control.
pub fn recounting(resources: Resources, control: &Control) -> Counter {
    let mut counter = Counter::new(1).control(control);
    counter.resources = resources;
    counter
}

pub fn report_json(report: &Report) -> Value {
    let share = |chunks: usize| chunks as f64 / report.chunks as f64;
    let part = |&Contribution {
                    build,
                    cpu,
                    kernel,
                    chunks,
                    core_hours,
                }| json!({"build": build, "cpu": cpu, "kernel": kernel.map(Kernel::name), "chunks": chunks, "core_hours": core_hours});
    let verified = report.verified.iter().map(|&(way, chunks)| {
        (
            way.to_string(),
            json!({"chunks": chunks, "share": share(chunks)}),
        )
    });
    json!({
        "n": report.n,
        "count": report.count.map(|count| count.to_string()),
        "scheme": report.scheme.name(),
        "chunks": report.chunks,
        "recorded": report.recorded,
        "coverage": share(report.recorded),
        "core_hours": report.core_hours(),
        "builds": Vec::from_iter(report.builds.iter().map(part)),
        "verified": Map::from_iter(verified),
        "disputed": report.disputed,
    })
}

pub fn report_text(report: &Report) -> String {
    // Rounding down, so that 100% means all.
    let share = |chunks: usize| {
        format!(
            "{chunks} of {} chunks ({}%)",
            report.chunks,
            (1000 * chunks / report.chunks) as f64 / 10.0
        )
    };
    let hours = |hours: f64| format!("{hours:.*} core-hours", if hours < 0.1 { 6 } else { 1 });
    let untimed: usize = report
        .builds
        .iter()
        .filter(|part| part.build.is_none())
        .map(|part| part.chunks)
        .sum();
    let untimed = if untimed > 0 {
        format!(", and {untimed} chunks whose time was not recorded")
    } else {
        String::new()
    };
    let mut text = String::new();
    let mut line = |label: &str, value: String| {
        writeln!(text, "{label:10} {value}").expect("a string takes it")
    };
    line(
        "n",
        format!("{}, in the scheme {}", report.n, report.scheme),
    );
    line(
        "solutions",
        report
            .count
            .map_or("not known".into(), |count| count.to_string()),
    );
    line("counted", share(report.recorded));
    line("time", hours(report.core_hours()) + &untimed);
    for part in &report.builds {
        let [build, cpu, kernel] = [part.build, part.cpu, part.kernel.map(Kernel::name)]
            .map(|name| name.unwrap_or("unknown"));
        line(
            "build",
            format!(
                "{build} on {} with {kernel}: {} chunks, {}",
                cpu.replace('_', " "),
                part.chunks,
                hours(part.core_hours)
            ),
        );
    }
    for &(way, chunks) in &report.verified {
        line("verified", format!("{way}: {}", share(chunks)));
    }
    if !report.disputed.is_empty() {
        line(
            "DISPUTED",
            format!("chunks {}", name_some(&report.disputed)),
        );
    }
    text.trim_end().into()
}
