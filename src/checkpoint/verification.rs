//! Counting recorded chunks again.

use std::path::PathBuf;

use super::format::{Header, Recounter, VERSION};
use super::journal::Journal;
use super::records::Records;
use crate::Result;
use crate::count::{ChunkCount, Counter, Engine, Kernel, Origin, Resources, Scheme, Shard};
use crate::random::Random;
use crate::tables::{TableCounter, Units};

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
        Self {
            sample,
            seed,
            way: Recounter::Mirrored,
            shard: Shard::WHOLE,
            record: None,
        }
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
        let header = Header {
            version: VERSION,
            scheme: self.scheme(),
            n: self.n(),
            chunks: self.chunks(),
            shard,
            recount,
        };
        let journal = verification
            .record
            .as_ref()
            .map(|path| Journal::open(path, header, true))
            .transpose()?;
        Ok(self.recount(verification, journal, counter))
    }

    fn recount<'a>(
        &'a self,
        Verification {
            sample,
            seed,
            way,
            shard,
            ..
        }: Verification,
        mut journal: Option<Journal>,
        counter: &'a Counter,
    ) -> impl ExactSizeIterator<Item = Result<Recount>> {
        let earlier = |recorded: ChunkCount| {
            (
                recorded,
                journal
                    .as_ref()
                    .and_then(|journal| journal.ledger.get(recorded.chunk)),
            )
        };
        let mut chosen: Vec<_> = self
            .ledger
            .recorded()
            .filter(|recorded| shard.holds(recorded.chunk))
            .map(earlier)
            .collect();
        Random::new(seed).shuffle(&mut chosen);
        chosen.sort_by_key(|(_, earlier)| earlier.is_none());
        chosen.truncate(sample.max(chosen.partition_point(|(_, earlier)| earlier.is_some())));
        let mut prepared = Prepared::default();
        chosen.into_iter().map(move |(recorded, earlier)| {
            let count_again = || match way {
                Recounter::Mirrored => prepared.mirrored(recorded, counter),
                Recounter::Independent => prepared.independently(recorded, counter),
            };
            let found = earlier.map(Ok).unwrap_or_else(count_again)?;
            journal
                .iter_mut()
                .filter(|_| earlier.is_none())
                .try_for_each(|journal| journal.record(&[found]))?;
            Ok(Recount {
                file: self.source(recorded.chunk).into(),
                recorded,
                found,
            })
        })
    }
}

/// What the recounts of one count share, since cutting a large board into units takes seconds.
#[derive(Default)]
struct Prepared {
    engine: Option<Engine>,
    units: Option<Units>,
}

impl Prepared {
    fn mirrored(
        &mut self,
        recorded: ChunkCount,
        Counter {
            resources, control, ..
        }: &Counter,
    ) -> Result<ChunkCount> {
        // Where the first kernel is unknown, it was most likely the best.
        let first = recorded.kernel.unwrap_or_else(Kernel::best);
        let kernel = Kernel::available()
            .into_iter()
            .find(|&kernel| kernel != first)
            .unwrap_or(first);
        let new = || {
            Engine::in_scheme(
                recorded.n,
                None,
                recorded.scheme,
                Resources {
                    kernel: Some(kernel),
                    ..*resources
                },
            )
        };
        let engine = self
            .engine
            .take()
            .filter(|engine| engine.kernel() == kernel)
            .map_or_else(new, Ok)?;
        self.engine
            .insert(engine)
            .count_mirrored(recorded.chunk, control)
    }

    fn independently(
        &mut self,
        recorded: ChunkCount,
        Counter {
            resources, control, ..
        }: &Counter,
    ) -> Result<ChunkCount> {
        let tables = TableCounter::new(recorded.n, resources.threads, resources.memory)?;
        let new = || Units::new(recorded.n, recorded.scheme == Scheme::Shapes1, control);
        let units = self.units.take().map_or_else(new, Ok)?;
        let (count, time) = tables.chunk(self.units.insert(units), recorded.chunk, control)?;
        Ok(ChunkCount {
            count,
            kernel: None,
            origin: Some(Origin::here(time)),
            ..recorded
        })
    }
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
        let faulty = |&scheme| {
            counter
                .clone()
                .scheme(scheme)
                .plan()
                .unwrap()
                .engine
                .with_faults()
        };
        for engine in Scheme::ALL.iter().flat_map(faulty) {
            let file = tempfile::NamedTempFile::new().unwrap();
            let plan = Plan {
                engine: engine.clone(),
                control: control.clone(),
            };
            Checkpoint::open(&file, &plan, Shard::WHOLE)
                .unwrap()
                .finish()
                .unwrap();
            let records = Records::read([&file]).unwrap();
            for recorded in records.ledger.recorded() {
                assert_eq!(
                    engine
                        .count_mirrored(recorded.chunk, &control)
                        .unwrap()
                        .count,
                    recorded.count
                );
            }
            let independently = Verification {
                way: Recounter::Independent,
                ..Verification::new(usize::MAX, 0)
            };
            assert!(
                records
                    .verify_with(independently, &counter)
                    .unwrap()
                    .any(|recount| !recount.unwrap().agrees())
            );
        }
    }
}
