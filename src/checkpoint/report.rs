//! What a referee wants to know of a count.

use std::collections::{BTreeMap, BTreeSet};

use super::format::Recounter;
use super::records::Records;
use crate::count::{ChunkCount, Kernel, Scheme};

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
}

/// The chunks that one build counted on one kind of CPU. A checkpoint of version 1 tells only the kernel.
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
        let recounted = |way: Option<Recounter>, agrees: bool| -> BTreeSet<u32> {
            let recounts = self
                .recounts
                .iter()
                .filter(|recount| way.is_none_or(|way| way == recount.0));
            let has_verdict = |found: &ChunkCount| {
                self.ledger
                    .get(found.chunk)
                    .is_some_and(|known| (known.count == found.count) == agrees)
            };
            recounts
                .map(|recount| recount.1)
                .filter(has_verdict)
                .map(|found| found.chunk)
                .collect()
        };
        Report {
            n: self.n(),
            scheme: self.scheme(),
            count: self.total().ok(),
            chunks: self.chunks() as usize,
            recorded: self.ledger.recorded().count(),
            builds: builds.into_values().collect(),
            verified: Recounter::ALL
                .iter()
                .map(|&way| (way, recounted(Some(way), true).len()))
                .collect(),
            disputed: recounted(None, false).into_iter().collect(),
        }
    }
}
