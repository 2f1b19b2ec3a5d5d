use std::collections::BTreeSet;
use std::fs::OpenOptions;
use std::path::{Path, PathBuf};

use super::format::Header;
use super::messages;
use super::reader::{self, Reader};
use crate::count::{self, ChunkCount, Counter, Engine, Kernel, Ledger, Resources, name_some};
use crate::random::Random;
use crate::{Error, Result};

/// What some checkpoints of one count hold together. Reading takes no lock, so they may still be running.
#[derive(Clone, Debug)]
pub struct Records {
    files: Vec<(PathBuf, Header)>,
    ledger: Ledger,
    /// For each chunk, the first of the files that has it.
    sources: Vec<usize>,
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
    /// Reads the files. Damage, a conflict between them, or a file of another n or scheme is an error.
    pub fn read(paths: impl IntoIterator<Item = impl AsRef<Path>>) -> Result<Self> {
        let mut records = None;
        for path in paths {
            let path = path.as_ref();
            let file = reader::open(path, OpenOptions::new().read(true))?;
            let mut reader = Reader::new(path, &file);
            let header = reader.header(None)?.ok_or_else(|| Error::in_file(path, messages::not_started()))?;
            records.get_or_insert_with(|| Self::new(header.n)).add(path, header, reader)?;
        }
        records.ok_or_else(|| Error::Invalid(messages::none_given().to_string()))
    }

    fn new(n: usize) -> Self {
        let chunks = count::chunks_of(n);
        Self { files: vec![], ledger: Ledger::new(n, chunks), sources: vec![0; chunks as usize] }
    }

    fn add(&mut self, path: &Path, header: Header, mut reader: Reader<'_>) -> Result<()> {
        self.files.push((path.into(), header));
        if header.n != self.n() {
            let first = self.files[0].0.display().to_string();
            return Err(Error::in_file(path, messages::other_n_than(header.n, first, self.n())));
        }
        if header.chunks as usize != self.sources.len() {
            return Err(Error::in_file(path, messages::other_chunks(header.chunks, self.sources.len())));
        }
        while let Some(counted @ ChunkCount { chunk, count, .. }) = reader.chunk(header)? {
            let is_new = self.ledger.record(counted).map_err(|refusal| {
                let conflict =
                    |known| messages::conflict_with(chunk, known, count, self.source(chunk).display().to_string());
                Error::in_file(path, self.ledger.get(chunk).map_or(refusal, conflict).on_line(reader.line))
            })?;
            if is_new {
                self.sources[chunk as usize] = self.files.len() - 1;
            }
        }
        Ok(())
    }

    fn source(&self, chunk: u32) -> &Path {
        &self.files[self.sources[chunk as usize]].0
    }

    /// The board's size.
    pub fn n(&self) -> usize {
        self.files[0].1.n
    }

    /// The number of solutions, or an error that names the shards and chunks that are missing.
    pub fn total(&self) -> Result<u128> {
        self.try_total().map_err(Error::into_sentence)
    }

    pub(crate) fn try_total(&self) -> Result<u128> {
        self.ledger.total().map_err(|_| {
            let missing = self.ledger.missing();
            let finest = self.files.iter().map(|(_, header)| header.shard).max().expect("there is a file");
            let describe = |shard| match self.files.iter().find(|(_, header)| header.shard == shard) {
                Some((path, _)) => format!("shard {shard} ({} is unfinished)", path.display()),
                None => format!("shard {shard} (no file)"),
            };
            let shards: BTreeSet<_> = missing.iter().map(|&chunk| finest.holder(chunk)).collect();
            let shards: Vec<_> = shards.into_iter().map(describe).collect();
            Error::Refused(messages::unfinished(
                missing.len(),
                self.sources.len(),
                self.n(),
                name_some(&missing),
                name_some(&shards),
            ))
        })
    }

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
        let mut chosen: Vec<_> = self.ledger.recorded().collect();
        Random::new(seed).shuffle(&mut chosen);
        chosen.into_iter().take(sample).map(|recorded| {
            // Where the first kernel is unknown, it was most likely the best.
            let first = recorded.kernel.unwrap_or_else(Kernel::best);
            let kernel = Kernel::available().into_iter().find(|&kernel| kernel != first).unwrap_or(first);
            let found = Engine::new(self.n(), Resources { kernel: Some(kernel), ..counter.resources })
                .map_err(Error::into_sentence)?
                .count_mirrored(recorded.chunk, &counter.control)?;
            Ok(Recount { file: self.source(recorded.chunk).into(), recorded, found })
        })
    }
}
