//! Counting recorded chunks again.

use std::path::PathBuf;

use super::format::{Header, Recounter, VERSION};
use super::journal::Journal;
use super::records::Records;
use crate::count::{ChunkCount, Counter, Engine, Kernel, Origin, Resources, Shard};
use crate::random::Random;
use crate::tables::TableCounter;
use crate::{Error, Result};

/// Which chunks to count again, and how.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Verification {
    /// How many chunks, or all if they are fewer.
    pub sample: usize,
    /// Chooses them.
    pub seed: u64,
    /// By default, mirrored.
    pub way: Recounter,
    /// The chunks to choose from. It need not be a shard of the count.
    pub shard: Shard,
    /// A file that keeps each recount. Those that it already holds come first, and are part of the sample.
    pub record: Option<PathBuf>,
}

impl Verification {
    /// A mirrored recount of `sample` chunks, of which no record is kept.
    pub fn new(sample: usize, seed: u64) -> Self {
        Self { sample, seed, way: Recounter::Mirrored, shard: Shard::WHOLE, record: None }
    }
}

/// A recorded chunk that was counted again.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Recount {
    /// The file that holds it.
    pub file: PathBuf,
    /// What the file says.
    pub recorded: ChunkCount,
    /// What was found this time.
    pub found: ChunkCount,
}

impl Recount {
    /// Whether the two counts are the same.
    pub fn agrees(&self) -> bool {
        self.recorded.count == self.found.count
    }
}

impl Records {
    /// Recounts `sample` of the recorded chunks, or all if they are fewer, each when the iterator comes to it.
    ///
    /// Each is counted on the board's mirror image and, where this CPU has two, on another kernel than before.
    /// `counter` gives the threads, memory and control; its n and kernel are not used.
    pub fn verify<'a>(
        &'a self,
        sample: usize,
        seed: u64,
        counter: &'a Counter,
    ) -> impl ExactSizeIterator<Item = Result<Recount>> {
        self.recount(Verification::new(sample, seed), None, counter)
    }

    /// Like [`verify`](Self::verify), with more choices.
    pub fn verify_with<'a>(
        &'a self,
        verification: Verification,
        counter: &'a Counter,
    ) -> Result<impl ExactSizeIterator<Item = Result<Recount>>> {
        let (shard, recount) = (verification.shard, Some(verification.way));
        let header = Header { version: VERSION, n: self.n(), chunks: self.chunks(), shard, recount };
        let journal = verification.record.as_ref().map(|path| Journal::open(path, header)).transpose()?;
        Ok(self.recount(verification, journal, counter))
    }

    fn recount<'a>(
        &'a self,
        Verification { sample, seed, way, shard, .. }: Verification,
        mut journal: Option<Journal>,
        counter: &'a Counter,
    ) -> impl ExactSizeIterator<Item = Result<Recount>> {
        let earlier =
            |recorded: ChunkCount| (recorded, journal.as_ref().and_then(|journal| journal.ledger.get(recorded.chunk)));
        let mut chosen: Vec<_> =
            self.ledger.recorded().filter(|recorded| shard.holds(recorded.chunk)).map(earlier).collect();
        Random::new(seed).shuffle(&mut chosen);
        chosen.sort_by_key(|(_, earlier)| earlier.is_none());
        chosen.truncate(sample.max(chosen.partition_point(|(_, earlier)| earlier.is_some())));
        chosen.into_iter().map(move |(recorded, earlier)| {
            let found =
                earlier.map_or_else(|| count_again(recorded, way, counter).map_err(Error::into_sentence), Ok)?;
            journal.iter_mut().filter(|_| earlier.is_none()).try_for_each(|journal| journal.record(&[found]))?;
            Ok(Recount { file: self.source(recorded.chunk).into(), recorded, found })
        })
    }
}

fn count_again(
    ChunkCount { n, chunk, kernel, .. }: ChunkCount,
    way: Recounter,
    counter: &Counter,
) -> Result<ChunkCount> {
    let Counter { resources, control, .. } = counter;
    if way == Recounter::Independent {
        let (count, time) = TableCounter::new(n, resources.threads, resources.memory)?.chunk(chunk, control)?;
        return Ok(ChunkCount { origin: Some(Origin::here(time)), ..ChunkCount::new(n, chunk, count) });
    }
    // Where the first kernel is unknown, it was most likely the best.
    let first = kernel.unwrap_or_else(Kernel::best);
    let kernel = Kernel::available().into_iter().find(|&kernel| kernel != first).unwrap_or(first);
    Engine::new(n, Resources { kernel: Some(kernel), ..*resources })?.count_mirrored(chunk, control)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Control;
    use crate::checkpoint::Checkpoint;
    use crate::count::Plan;

    #[test]
    fn a_fault_in_the_bound_or_the_weights_passes_the_mirror_but_not_the_tables() {
        let (counter, control) = (Counter::new(12), Control::new());
        for engine in counter.plan().unwrap().engine.with_faults() {
            let file = tempfile::NamedTempFile::new().unwrap();
            let plan = Plan { engine: engine.clone(), control: control.clone() };
            assert_ne!(Checkpoint::open(&file, &plan, Shard::WHOLE).unwrap().finish(), Ok(14_200));
            let records = Records::read([&file]).unwrap();
            for recorded in records.ledger.recorded() {
                assert_eq!(engine.count_mirrored(recorded.chunk, &control).unwrap().count, recorded.count);
            }
            let independently = Verification { way: Recounter::Independent, ..Verification::new(usize::MAX, 0) };
            assert!(records.verify_with(independently, &counter).unwrap().any(|recount| !recount.unwrap().agrees()));
        }
    }
}
