//! Adding checkpoints up, and the report on them.

use std::collections::BTreeMap;
use std::fmt;
use std::time::{SystemTime, UNIX_EPOCH};

use itertools::Itertools;
use serde::Serialize;

use super::format_duration;
use super::wire::Decimal;
use crate::checkpoint::{Contribution, Records, Report, ShardProgress};
use crate::count::{self, Kernel, Shard, name_some};
use crate::message::printable;
use crate::{Control, Error, Result};

/// The number of solutions up to rotation and reflection.
pub fn fundamental(records: &Records, threads: Option<usize>, control: &Control) -> Result<u128> {
    count::fundamental(records.n(), records.total()?, threads, control)
}

/// The state of a count. It prints as a table.
#[derive(Serialize)]
pub struct Status {
    pub n: usize,
    pub count: Option<Decimal>,
    pub scheme: &'static str,
    pub chunks: usize,
    pub recorded: usize,
    pub coverage: f64,
    pub core_hours: f64,
    pub core_hours_left: Option<f64>,
    pub builds: Vec<Build>,
    /// By the way of recounting.
    pub verified: BTreeMap<&'static str, Verified>,
    pub disputed: Vec<u32>,
    pub shards: Vec<ShardStatus>,
    /// The numbers of the unfinished shards, as `sbatch --array` takes them.
    pub unfinished: String,
    /// How many shards those numbers are out of.
    pub unfinished_of: Option<u32>,
    /// It needs the total.
    pub burnside: Option<Burnside>,
}

#[derive(Serialize)]
pub struct Build {
    build: Option<&'static str>,
    cpu: Option<&'static str>,
    kernel: Option<&'static str>,
    chunks: usize,
    core_hours: f64,
}

#[derive(Serialize)]
pub struct Verified {
    chunks: usize,
    share: f64,
}

#[derive(Serialize)]
pub struct ShardStatus {
    file: String,
    shard: String,
    chunks: usize,
    recorded: usize,
    /// In seconds since 1970.
    last_write: Option<u64>,
}

/// Whether the total and the symmetric solutions add up to a multiple of 8, as they must.
#[derive(Serialize)]
pub struct Burnside {
    pub passes: bool,
    pub fundamental: Option<Decimal>,
}

impl Status {
    pub fn new(records: &Records, threads: Option<usize>, control: &Control) -> Result<Self> {
        let report = records.report();
        let burnside = match report.count.map(|_| fundamental(records, threads, control)) {
            None => None,
            Some(Err(Error::Stopped)) => return Err(Error::Stopped),
            Some(outcome) => Some(Burnside {
                passes: outcome.is_ok(),
                fundamental: outcome.ok().map(Decimal),
            }),
        };
        Ok(Self::of(&report, burnside))
    }

    fn of(report: &Report, burnside: Option<Burnside>) -> Self {
        let share = |chunks: usize| chunks as f64 / report.chunks as f64;
        let verified = report.verified.iter().map(|&(way, chunks)| {
            (
                way.name(),
                Verified {
                    chunks,
                    share: share(chunks),
                },
            )
        });
        Self {
            n: report.n,
            count: report.count.map(Decimal),
            scheme: report.scheme.name(),
            chunks: report.chunks,
            recorded: report.recorded,
            coverage: share(report.recorded),
            core_hours: report.core_hours(),
            core_hours_left: report.core_hours_left(),
            builds: report.builds.iter().map(Build::from).collect(),
            verified: verified.collect(),
            disputed: report.disputed.clone(),
            shards: report.shards.iter().map(ShardStatus::from).collect(),
            unfinished: as_ranges(&report.unfinished),
            unfinished_of: report.unfinished.first().map(|shard| shard.parts()),
            burnside,
        }
    }

    /// A label and a value for each line.
    fn rows(&self) -> Vec<(&'static str, String)> {
        let solutions = self
            .count
            .map_or("not known".into(), |count| count.0.to_string());
        let mut rows = vec![
            ("n", format!("{}, in the scheme {}", self.n, self.scheme)),
            ("solutions", solutions),
            ("counted", part_of(self.recorded, self.chunks)),
            ("time", self.time()),
        ];
        if let Some(parts) = self.unfinished_of {
            let left = self.core_hours_left.map(hours);
            rows.push(("time left", left.unwrap_or("not known".into())));
            rows.push((
                "unfinished",
                format!("--array={} (shards of {parts})", self.unfinished),
            ));
        }
        rows.extend(self.shards.iter().map(|shard| ("shard", shard.to_string())));
        rows.extend(self.builds.iter().map(|build| ("build", build.to_string())));
        for (way, verified) in self.verified.iter().rev() {
            rows.push((
                "verified",
                format!("{way}: {}", part_of(verified.chunks, self.chunks)),
            ));
        }
        match self.burnside.as_ref().map(|burnside| burnside.fundamental) {
            None => {}
            Some(Some(count)) => {
                rows.push((
                    "Burnside",
                    format!("passes, with {} fundamental solutions", count.0),
                ));
            }
            Some(None) => rows.push(("Burnside", "FAILS, so the total is wrong".into())),
        }
        if !self.disputed.is_empty() {
            rows.push(("DISPUTED", format!("chunks {}", name_some(&self.disputed))));
        }
        rows
    }

    fn time(&self) -> String {
        let untimed = self.builds.iter().filter(|build| build.build.is_none());
        match untimed.map(|build| build.chunks).sum() {
            0usize => hours(self.core_hours),
            chunks => {
                format!(
                    "{}, and {chunks} chunks whose time was not recorded",
                    hours(self.core_hours)
                )
            }
        }
    }
}

impl fmt::Display for Status {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut lines = self
            .rows()
            .into_iter()
            .map(|(label, value)| format!("{label:10} {value}"));
        f.write_str(&lines.join("\n"))
    }
}

impl From<&Contribution> for Build {
    fn from(part: &Contribution) -> Self {
        Self {
            build: part.build,
            cpu: part.cpu,
            kernel: part.kernel.map(Kernel::name),
            chunks: part.chunks,
            core_hours: part.core_hours,
        }
    }
}

impl fmt::Display for Build {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(
            f,
            "{} on {} with {}: {} chunks, {}",
            self.build.unwrap_or("unknown"),
            self.cpu.unwrap_or("unknown").replace('_', " "),
            self.kernel.unwrap_or("unknown"),
            self.chunks,
            hours(self.core_hours),
        )
    }
}

impl From<&ShardProgress> for ShardStatus {
    fn from(progress: &ShardProgress) -> Self {
        Self {
            file: progress.file.display().to_string(),
            shard: progress.shard.to_string(),
            chunks: progress.chunks,
            recorded: progress.recorded,
            last_write: progress.last_write.map(seconds_since_1970),
        }
    }
}

impl fmt::Display for ShardStatus {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let progress = part_of(self.recorded, self.chunks);
        write!(f, "{} in {}: {progress}", self.shard, printable(&self.file))?;
        let Some(last_write) = self.last_write else {
            return Ok(());
        };
        let age = seconds_since_1970(SystemTime::now()).saturating_sub(last_write);
        write!(f, ", last written {} ago", format_duration(age as f64))
    }
}

fn seconds_since_1970(time: SystemTime) -> u64 {
    time.duration_since(UNIX_EPOCH)
        .unwrap_or_default()
        .as_secs()
}

/// The share is rounded down, so that 100% means all.
fn part_of(chunks: usize, all: usize) -> String {
    let thousandths = (1000 * chunks).checked_div(all).unwrap_or(1000);
    format!("{chunks} of {all} chunks ({}%)", thousandths as f64 / 10.0)
}

fn hours(hours: f64) -> String {
    let decimals = if hours < 0.1 { 6 } else { 1 };
    format!("{hours:.decimals$} core-hours")
}

/// The shards' numbers, with runs shortened, as in `2,5-9`.
fn as_ranges(shards: &[Shard]) -> String {
    let runs = shards.chunk_by(|before, after| before.part() + 1 == after.part());
    let mut named = runs.map(|run| match run {
        [first, .., last] => format!("{}-{}", first.part(), last.part()),
        _ => run[0].part().to_string(),
    });
    named.join(",")
}
