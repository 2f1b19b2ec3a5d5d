use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use super::format::{Header, VERSION};
use super::journal::Journal;
use super::records::Records;
use super::{messages, neighbours};
use crate::count::{ChunkCount, Plan, Shard};
use crate::{Error, Result};

/// A checkpoint that is open for writing. It stays locked against other processes until it is
/// dropped.
#[derive(Debug)]
pub struct Checkpoint {
    journal: Journal,
    plan: Plan,
    /// The counts of the shard's chunks that other files hold, and this one does not.
    skipped: BTreeMap<u32, u128>,
    /// The file whose scheme this one was started in.
    pub(crate) model: Option<PathBuf>,
}

impl Checkpoint {
    /// Opens the checkpoint of one shard of `plan`, or starts it. Any other file is refused, and
    /// left as it is.
    ///
    /// Unless the plan's scheme was [chosen](crate::count::Counter::scheme), a checkpoint goes on
    /// in its own, and a new shard takes that of the same count's shards in its folder.
    pub fn open(path: impl AsRef<Path>, plan: &Plan, shard: Shard) -> Result<Self> {
        Self::open_skipping(path, plan, shard, &[])
    }

    /// Like [`open`](Self::open), but the chunks that the `others` hold are not counted again.
    pub fn open_skipping(
        path: impl AsRef<Path>,
        plan: &Plan,
        shard: Shard,
        others: &[PathBuf],
    ) -> Result<Self> {
        let path = path.as_ref();
        let held = (!others.is_empty())
            .then(|| Records::read(others))
            .transpose()?;
        let mut scheme = plan.scheme();
        let mut model = None;
        if !plan.engine.scheme_is_chosen {
            if let Some(own) = neighbours::header_of(path) {
                scheme = own.scheme;
            } else if let Some(held) = &held {
                scheme = held.scheme();
                model = Some(others[0].clone());
            } else if shard != Shard::WHOLE
                && let Some((neighbour, header)) = neighbours::nearest(path, plan.n(), shard)
            {
                scheme = header.scheme;
                model = Some(neighbour);
            }
        }
        if let Some(held) = &held {
            if held.n() != plan.n() {
                return Err(Error::in_file(
                    &others[0],
                    messages::other_n(held.n(), plan.n()),
                ));
            }
            if held.scheme() != scheme {
                let mismatch = messages::other_scheme(held.scheme().name(), scheme.name());
                return Err(Error::in_file(&others[0], mismatch));
            }
        }

        let header = Header {
            version: VERSION,
            scheme,
            n: plan.n(),
            chunks: scheme.chunks(plan.n()),
            shard,
            recount: None,
        };
        let journal = Journal::open(path, header)?;
        let skipped = held
            .iter()
            .flat_map(|held| held.ledger.recorded())
            .filter(|other| shard.holds(other.chunk) && journal.ledger.get(other.chunk).is_none())
            .map(|other| (other.chunk, other.count))
            .collect();
        Ok(Self {
            plan: Plan {
                engine: plan.engine.recut(scheme),
                ..plan.clone()
            },
            journal,
            skipped,
            model,
        })
    }

    /// The plan, in this checkpoint's scheme.
    pub fn plan(&self) -> &Plan {
        &self.plan
    }

    /// The number of the shard's chunks, recorded or not.
    pub fn chunks(&self) -> usize {
        self.journal.header.shard.chunks(self.plan.chunks()).count()
    }

    pub(crate) fn recorded(&self) -> usize {
        self.journal.ledger.recorded().count()
    }

    /// The shard's chunks that are neither recorded nor skipped.
    pub fn pending(&self) -> Vec<u32> {
        let own = self.journal.header.shard.chunks(self.plan.chunks());
        own.filter(|&chunk| self.journal.ledger.get(chunk).is_none())
            .filter(|chunk| !self.skipped.contains_key(chunk))
            .collect()
    }

    /// Adds chunks that were counted elsewhere, and returns once they are on the disk. Repeats are
    /// passed over.
    ///
    /// After an error, nothing of `counted` is recorded.
    pub fn record(&mut self, counted: &[ChunkCount]) -> Result<()> {
        self.journal.record(counted)?;
        for counted in counted {
            self.skipped.remove(&counted.chunk);
        }
        Ok(())
    }

    /// Counts and records what is pending, and returns the shard's part of the total: for
    /// [`Shard::WHOLE`], all of it.
    pub fn finish(&mut self) -> Result<u128> {
        let Plan { engine, control } = self.plan.clone();
        engine.count_chunks(&self.pending(), &control, |counted| self.record(counted))?;
        Ok(self.journal.ledger.sum() + self.skipped.values().sum::<u128>())
    }
}
