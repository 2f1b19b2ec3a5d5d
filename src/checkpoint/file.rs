use std::path::Path;

use super::format::{Header, VERSION};
use super::journal::Journal;
use crate::Result;
use crate::count::{ChunkCount, Plan, Shard};

/// A checkpoint that is open for writing. It stays locked against other processes until it is dropped.
#[derive(Debug)]
pub struct Checkpoint {
    journal: Journal,
    plan: Plan,
}

impl Checkpoint {
    /// Opens the checkpoint of one shard of `plan`, or starts it. Any other file is refused, and left as it is.
    ///
    /// A checkpoint goes on in its own scheme, unless the plan's was [chosen](crate::count::Counter::scheme).
    pub fn open(path: impl AsRef<Path>, plan: &Plan, shard: Shard) -> Result<Self> {
        let (scheme, n, chunks) = (plan.scheme(), plan.n(), plan.chunks());
        let header = Header {
            version: VERSION,
            scheme,
            n,
            chunks,
            shard,
            recount: None,
        };
        let journal = Journal::open(path.as_ref(), header, plan.engine.scheme_is_chosen)?;
        Ok(Self {
            plan: Plan {
                engine: plan.engine.recut(journal.header.scheme),
                ..plan.clone()
            },
            journal,
        })
    }

    /// The plan, in this checkpoint's scheme.
    pub fn plan(&self) -> &Plan {
        &self.plan
    }

    /// The number of the shard's chunks, recorded or not.
    pub fn chunks(&self) -> usize {
        (0..self.plan.chunks())
            .filter(|&chunk| self.journal.header.shard.holds(chunk))
            .count()
    }

    /// The shard's chunks that are not yet recorded.
    pub fn pending(&self) -> Vec<u32> {
        self.journal
            .ledger
            .missing()
            .into_iter()
            .filter(|&chunk| self.journal.header.shard.holds(chunk))
            .collect()
    }

    /// Adds chunks that were counted elsewhere, and returns once they are on the disk. Repeats are passed over.
    ///
    /// After an error, nothing of `counted` is recorded.
    pub fn record(&mut self, counted: &[ChunkCount]) -> Result<()> {
        self.journal.record(counted)
    }

    /// Counts and records what is pending, and returns the shard's part of the total: for [`Shard::WHOLE`], all of it.
    pub fn finish(&mut self) -> Result<u128> {
        let Plan { engine, control } = self.plan.clone();
        engine.count_chunks(&self.pending(), &control, |counted| self.record(counted))?;
        Ok(self.journal.ledger.sum())
    }
}
