//! What a referee wants to know of a count.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use super::format::Recounter;
use super::records::Records;
use crate::count::{ChunkCount, Kernel, Scheme, Shard};

/// How much of a count is done, by what, and how much of it is verified.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Report {
    /// The board's size.
    pub n: usize,
    /// The rule that defines the chunks.
    pub scheme: Scheme,
    /// The number of solutions, unless a chunk is missing or disputed.
    pub count: Option<u128>,
    /// The chunks of the whole count.
    pub chunks: usize,
    /// Those that are recorded.
    pub recorded: usize,
    /// Who counted them.
    pub builds: Vec<Contribution>,
    /// For each way to recount, the number of recorded chunks that it has confirmed.
    pub verified: Vec<(Recounter, usize)>,
    /// The chunks whose recount differs.
    pub disputed: Vec<u32>,
    /// One for each checkpoint.
    pub shards: Vec<ShardProgress>,
    /// The shards that hold a missing chunk, whether or not they have a file.
    pub unfinished: Vec<Shard>,
}

/// How far the shard of one checkpoint is.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct ShardProgress {
    /// The checkpoint.
    pub file: PathBuf,
    /// Its shard.
    pub shard: Shard,
    /// The shard's chunks.
    pub chunks: usize,
    /// Those that any of the files holds.
    pub recorded: usize,
    /// When the file last changed, where the system tells.
    pub last_write: Option<SystemTime>,
}

/// The chunks that one build counted on one kind of CPU. A checkpoint of version 1 tells only the
/// kernel.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Contribution {
    /// As in an [`Origin`](crate::count::Origin).
    pub build: Option<&'static str>,
    /// Likewise.
    pub cpu: Option<&'static str>,
    /// The kernel that counted them.
    pub kernel: Option<Kernel>,
    /// How many there are.
    pub chunks: usize,
    /// Their time.
    pub core_hours: f64,
}

impl Report {
    /// The time of all chunks whose time is known.
    pub fn core_hours(&self) -> f64 {
        self.builds
            .iter()
            .fold(0.0, |sum, part| sum + part.core_hours)
    }

    /// The time that the missing chunks will take, at the pace of those whose time is known.
    pub fn core_hours_left(&self) -> Option<f64> {
        let missing = self.chunks - self.recorded;
        if missing == 0 {
            return Some(0.0);
        }
        let timed = self.builds.iter().filter(|part| part.build.is_some());
        let timed: usize = timed.map(|part| part.chunks).sum();
        (timed > 0).then(|| self.core_hours() / timed as f64 * missing as f64)
    }
}

impl Records {
    /// Sums up the evidence. The count need not be finished.
    pub fn report(&self) -> Report {
        let mut builds = BTreeMap::new();
        for ChunkCount { kernel, origin, .. } in self.ledger.recorded() {
            let (build, cpu) = origin.map(|origin| (origin.build, origin.cpu)).unzip();
            let none_yet = Contribution {
                build,
                cpu,
                kernel,
                chunks: 0,
                core_hours: 0.0,
            };
            let part = builds
                .entry((build, cpu, kernel.map(Kernel::name)))
                .or_insert(none_yet);
            part.chunks += 1;
            part.core_hours += origin.map_or(0.0, |origin| origin.time.as_secs_f64() / 3600.0);
        }
        let disputed = BTreeSet::from_iter(self.disputes().map(|(_, recorded)| recorded.chunk));
        Report {
            n: self.n(),
            scheme: self.scheme(),
            count: self.total().ok(),
            chunks: self.chunks() as usize,
            recorded: self.ledger.recorded().count(),
            builds: builds.into_values().collect(),
            verified: Recounter::ALL
                .iter()
                .map(|&way| (way, self.confirmed(way)))
                .collect(),
            disputed: disputed.into_iter().collect(),
            shards: self
                .checkpoints()
                .map(|(file, shard)| self.progress(file, shard))
                .collect(),
            unfinished: self.unfinished_shards().into_iter().collect(),
        }
    }

    /// The number of chunks whose recount in this way agrees.
    fn confirmed(&self, way: Recounter) -> usize {
        let mut chunks = BTreeSet::new();
        for recount in self.recounts.iter().filter(|recount| recount.way == way) {
            let recorded = self.ledger.get(recount.found.chunk);
            if recorded.is_some_and(|recorded| recorded.count == recount.found.count) {
                chunks.insert(recount.found.chunk);
            }
        }
        chunks.len()
    }

    fn progress(&self, file: &Path, shard: Shard) -> ShardProgress {
        let chunks = || shard.chunks(self.chunks());
        ShardProgress {
            file: file.into(),
            shard,
            chunks: chunks().count(),
            recorded: chunks().filter_map(|chunk| self.ledger.get(chunk)).count(),
            last_write: file.metadata().and_then(|about| about.modified()).ok(),
        }
    }
}
