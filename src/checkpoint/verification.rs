//! Counting recorded chunks again.

use std::path::PathBuf;

use super::format::{Header, Recounter, VERSION};
use super::journal::Journal;
use super::messages;
use super::records::Records;
use crate::Result;
use crate::count::{ChunkCount, Counter, Engine, Kernel, Origin, Resources, Scheme, Shard};
use crate::random::Random;
use crate::tables::{self, TableCounter, Units};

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
    /// A file that keeps each recount. Those that it already holds come first, and are part of the
    /// sample.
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

/// The chunks that a verification takes.
pub(crate) struct Sample {
    /// Those that a record already holds.
    known: Vec<Recount>,
    pub to_count: Vec<ChunkCount>,
    way: Recounter,
    journal: Option<Journal>,
}

impl Records {
    /// Recounts some of the recorded chunks, each when the iterator comes to it.
    ///
    /// Recounts that these records hold, and that dispute their chunk, come first. If there is no
    /// chunk to choose, that is an error. `counter` gives the threads, memory and control; its n
    /// and kernel are not used.
    pub fn verify<'a>(
        &'a self,
        verification: &Verification,
        counter: &'a Counter,
    ) -> Result<impl Iterator<Item = Result<Recount>> + use<'a>> {
        Ok(self.recount(self.sample(verification)?, counter))
    }

    pub(crate) fn sample(&self, verification: &Verification) -> Result<Sample> {
        let shard = verification.shard;
        let mut candidates = Vec::from_iter(self.ledger.recorded());
        candidates.retain(|recorded| shard.holds(recorded.chunk));
        if candidates.is_empty() {
            return match shard {
                Shard::WHOLE => messages::nothing_recorded().refuse(),
                _ => messages::nothing_in_shard(shard.to_string()).refuse(),
            };
        }
        Random::new(verification.seed).shuffle(&mut candidates);

        let header = Header {
            version: VERSION,
            scheme: self.scheme(),
            n: self.n(),
            chunks: self.chunks(),
            shard,
            recount: Some(verification.way),
        };
        let journal = match &verification.record {
            Some(path) => Some(Journal::open(path, header)?),
            None => None,
        };
        let mut known = Vec::new();
        let mut to_count = Vec::new();
        for recorded in candidates {
            match journal
                .as_ref()
                .and_then(|journal| journal.ledger.get(recorded.chunk))
            {
                Some(found) => known.push(self.compared(recorded, found)),
                None => to_count.push(recorded),
            }
        }
        to_count.truncate(verification.sample.saturating_sub(known.len()));
        for (stored, recorded) in self.disputes() {
            let dispute = self.compared(recorded, stored.found);
            if !known.contains(&dispute) {
                known.insert(0, dispute);
            }
        }
        Ok(Sample {
            known,
            to_count,
            way: verification.way,
            journal,
        })
    }

    pub(crate) fn recount<'a>(
        &'a self,
        sample: Sample,
        counter: &'a Counter,
    ) -> impl Iterator<Item = Result<Recount>> + use<'a> {
        let Sample {
            known,
            to_count,
            way,
            mut journal,
        } = sample;
        let mut prepared = Prepared::default();
        let fresh = to_count.into_iter().map(move |recorded| {
            let found = match way {
                Recounter::Mirrored => prepared.mirrored(recorded, counter)?,
                Recounter::Independent => prepared.independently(recorded, counter)?,
            };
            if let Some(journal) = &mut journal {
                journal.record(&[found])?;
            }
            Ok(self.compared(recorded, found))
        });
        known.into_iter().map(Ok).chain(fresh)
    }

    fn compared(&self, recorded: ChunkCount, found: ChunkCount) -> Recount {
        Recount {
            file: self.source(recorded.chunk).into(),
            recorded,
            found,
        }
    }
}

/// The best kernel other than the one that counted. Where that is unknown, it was most likely the
/// best.
pub(crate) fn second_kernel(recorded: ChunkCount) -> Kernel {
    let first = recorded.kernel.unwrap_or_else(Kernel::best);
    let mut available = Kernel::available().into_iter();
    available.find(|&kernel| kernel != first).unwrap_or(first)
}

/// What the recounts of one count share, since cutting a large board into units takes seconds.
#[derive(Default)]
struct Prepared {
    engine: Option<Engine>,
    units: Option<Units>,
}

impl Prepared {
    fn mirrored(&mut self, recorded: ChunkCount, counter: &Counter) -> Result<ChunkCount> {
        let kernel = second_kernel(recorded);
        let engine = match self.engine.take() {
            Some(engine) if engine.kernel() == kernel => engine,
            _ => {
                let resources = Resources {
                    kernel: Some(kernel),
                    ..counter.resources
                };
                Engine::in_scheme(recorded.n, Some(recorded.scheme), resources)?
            }
        };
        let engine = self.engine.insert(engine);
        engine.count_mirrored(recorded.chunk, &counter.control)
    }

    fn independently(&mut self, recorded: ChunkCount, counter: &Counter) -> Result<ChunkCount> {
        let Counter {
            resources, control, ..
        } = counter;
        let tables = TableCounter::new(recorded.n, resources.threads, resources.memory)?;
        let units = match self.units.take() {
            Some(units) => units,
            None => Units::new(recorded.n, scheme_of_tables(recorded.scheme), control)?,
        };
        let (count, time) = tables.chunk(self.units.insert(units), recorded.chunk, control)?;
        Ok(ChunkCount {
            count,
            kernel: None,
            origin: Some(Origin::here(time)),
            ..recorded
        })
    }
}

/// The second counter shares nothing with the first, not even the list of schemes.
fn scheme_of_tables(scheme: Scheme) -> tables::Scheme {
    match scheme {
        Scheme::Colours1 => tables::Scheme::Colours1,
        Scheme::Shapes1 => tables::Scheme::Shapes1,
        Scheme::Rings1 => tables::Scheme::Rings1,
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
        let counter = Counter::new(12);
        let control = Control::new();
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
                    .verify(&independently, &counter)
                    .unwrap()
                    .any(|recount| !recount.unwrap().agrees())
            );
        }
    }
}
