use std::collections::BTreeSet;
use std::fs::OpenOptions;
use std::path::{Path, PathBuf};

use itertools::Itertools;

use super::format::{Header, Recounter};
use super::messages;
use super::reader::{self, Reader};
use crate::count::{ChunkCount, Ledger, Scheme, Shard, name_some};
use crate::{Error, Message, Result};

/// What some checkpoints of one count hold together, with any records of its recounts.
///
/// Reading takes no lock, so they may still be running.
#[derive(Clone, Debug)]
pub struct Records {
    pub(super) files: Vec<(PathBuf, Header)>,
    pub(super) ledger: Ledger,
    /// For each chunk, the first of the files that has it.
    sources: Vec<usize>,
    pub(super) recounts: Vec<StoredRecount>,
}

/// A line of a record of recounts.
#[derive(Clone, Copy, Debug)]
pub(super) struct StoredRecount {
    pub way: Recounter,
    pub found: ChunkCount,
    /// Its place among the files.
    file: usize,
}

impl Records {
    /// Reads the files. Damage, a conflict between them, or a file of another n or scheme is an
    /// error.
    pub fn read(paths: impl IntoIterator<Item = impl AsRef<Path>>) -> Result<Self> {
        let mut records = None;
        for path in paths {
            let path = path.as_ref();
            let file = reader::open(path, OpenOptions::new().read(true))?;
            let mut reader = Reader::new(path, &file);
            let header = reader
                .header(None)?
                .ok_or_else(|| Error::in_file(path, messages::not_started()))?;
            records
                .get_or_insert_with(|| Self::new(header))
                .add(path, header, reader)?;
        }
        records.ok_or_else(|| messages::none_given().into())
    }

    fn new(Header { scheme, n, .. }: Header) -> Self {
        let chunks = scheme.chunks(n);
        Self {
            files: vec![],
            ledger: Ledger::new(n, scheme),
            sources: vec![0; chunks as usize],
            recounts: vec![],
        }
    }

    fn add(&mut self, path: &Path, header: Header, mut reader: Reader<'_>) -> Result<()> {
        self.files.push((path.into(), header));
        let first = self.files[0].0.display().to_string();
        if header.n != self.n() {
            return Err(Error::in_file(
                path,
                messages::other_n_than(header.n, first, self.n()),
            ));
        }
        if header.scheme != self.scheme() {
            return Err(Error::in_file(
                path,
                messages::mixed_schemes(header.scheme.name(), first, self.scheme().name()),
            ));
        }
        if header.chunks as usize != self.sources.len() {
            return Err(Error::in_file(
                path,
                messages::other_chunks(header.chunks, self.sources.len()),
            ));
        }
        while let Some(counted @ ChunkCount { chunk, count, .. }) = reader.chunk(header)? {
            if let Some(way) = header.recount {
                let exists = Ledger::check_chunk(header.n, header.chunks, chunk);
                exists.map_err(|refusal| Error::in_file(path, refusal.on_line(reader.line)))?;
                self.recounts.push(StoredRecount {
                    way,
                    found: counted,
                    file: self.files.len() - 1,
                });
                continue;
            }
            let is_new = self.ledger.record(counted).map_err(|refusal| {
                let first = || self.source(chunk).display().to_string();
                let conflict =
                    |known: ChunkCount| messages::conflict_with(chunk, known.count, count, first());
                Error::in_file(
                    path,
                    self.ledger
                        .get(chunk)
                        .map_or(refusal, conflict)
                        .on_line(reader.line),
                )
            })?;
            if is_new {
                self.sources[chunk as usize] = self.files.len() - 1;
            }
        }
        Ok(())
    }

    pub(super) fn chunks(&self) -> u32 {
        self.sources.len() as u32
    }

    pub(super) fn source(&self, chunk: u32) -> &Path {
        &self.files[self.sources[chunk as usize]].0
    }

    /// The board's size.
    pub fn n(&self) -> usize {
        self.files[0].1.n
    }

    /// The rule that defines their chunks.
    pub fn scheme(&self) -> Scheme {
        self.files[0].1.scheme
    }

    /// Each stored recount that differs from its chunk, with the chunk as it was recorded.
    pub(super) fn disputes(&self) -> impl Iterator<Item = (StoredRecount, ChunkCount)> {
        self.recounts.iter().filter_map(|&recount| {
            let recorded = self.ledger.get(recount.found.chunk)?;
            (recorded.count != recount.found.count).then_some((recount, recorded))
        })
    }

    /// The files that hold a part of the count, and not recounts.
    pub(super) fn checkpoints(&self) -> impl Iterator<Item = (&Path, Shard)> {
        let counts = self
            .files
            .iter()
            .filter(|(_, header)| header.recount.is_none());
        counts.map(|(path, header)| (path.as_path(), header.shard))
    }

    /// The shards that hold a missing chunk, of as many shards as most of the files were cut into.
    pub(super) fn unfinished_shards(&self) -> BTreeSet<Shard> {
        let files_by_parts = self.checkpoints().counts_by(|(_, shard)| shard.parts());
        let shards = self.checkpoints().map(|(_, shard)| shard);
        let usual = shards.max_by_key(|shard| (files_by_parts[&shard.parts()], shard.parts()));
        let usual = usual.unwrap_or(Shard::WHOLE);
        let missing = self.ledger.missing();
        missing
            .into_iter()
            .map(|chunk| usual.holder(chunk))
            .collect()
    }

    /// The number of solutions, or an error that names the shards and chunks that are missing, or a
    /// chunk whose recount differs.
    pub fn total(&self) -> Result<u128> {
        if let Some((recount, recorded)) = self.disputes().next() {
            let disputed = messages::disputed(
                recorded.chunk,
                recorded.count,
                self.source(recorded.chunk).display().to_string(),
                recount.found.count,
                recount.way.name(),
            );
            return Err(Error::in_file(&self.files[recount.file].0, disputed));
        }
        self.ledger
            .total()
            .map_err(|_| self.what_is_missing().into())
    }

    fn what_is_missing(&self) -> Message {
        let describe = |shard| match self.checkpoints().find(|&(_, own)| own == shard) {
            Some((path, _)) => format!("shard {shard} ({} is unfinished)", path.display()),
            None => format!("shard {shard} (no file)"),
        };
        let shards = Vec::from_iter(self.unfinished_shards().into_iter().map(describe));
        let shards = name_some(&shards);
        let missing = self.ledger.missing();
        let names = name_some(&missing);
        let n = self.n();
        if self.scheme() == Scheme::fastest(n) {
            return messages::unfinished(missing.len(), self.chunks(), n, names, shards);
        }
        let scheme = self.scheme().name();
        messages::unfinished_in(missing.len(), self.chunks(), n, names, shards, scheme)
    }
}
