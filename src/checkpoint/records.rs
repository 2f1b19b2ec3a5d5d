use std::collections::BTreeSet;
use std::fs::OpenOptions;
use std::path::{Path, PathBuf};

use super::format::{Header, Recounter};
use super::messages;
use super::reader::{self, Reader};
use crate::count::{ChunkCount, Ledger, Scheme, Shard, name_some};
use crate::{Error, Result};

/// What some checkpoints of one count hold together, with any records of its recounts.
///
/// Reading takes no lock, so they may still be running.
#[derive(Clone, Debug)]
pub struct Records {
    files: Vec<(PathBuf, Header)>,
    pub(super) ledger: Ledger,
    /// For each chunk, the first of the files that has it.
    sources: Vec<usize>,
    /// Each with its way and its file.
    pub(super) recounts: Vec<(Recounter, ChunkCount, usize)>,
}

impl Records {
    /// Reads the files. Damage, a conflict between them, or a file of another n or scheme is an error.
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
            ledger: Ledger::new(n, scheme, chunks),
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
                self.recounts.push((way, counted, self.files.len() - 1));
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

    /// The number of solutions, or an error that names the shards and chunks that are missing, or a chunk whose recount
    /// differs.
    pub fn total(&self) -> Result<u128> {
        for &(way, found, file) in &self.recounts {
            if let Some(ChunkCount { chunk, count, .. }) = self
                .ledger
                .get(found.chunk)
                .filter(|known| known.count != found.count)
            {
                let first = self.source(chunk).display().to_string();
                return Err(Error::in_file(
                    &self.files[file].0,
                    messages::disputed(chunk, count, first, found.count, way.name()),
                ));
            }
        }
        let checkpoints = || {
            self.files
                .iter()
                .filter(|(_, header)| header.recount.is_none())
        };
        self.ledger.total().map_err(|_| {
            let missing = self.ledger.missing();
            let finest = checkpoints()
                .map(|(_, header)| header.shard)
                .max()
                .unwrap_or(Shard::WHOLE);
            let describe = |shard| match checkpoints().find(|(_, header)| header.shard == shard) {
                Some((path, _)) => format!("shard {shard} ({} is unfinished)", path.display()),
                None => format!("shard {shard} (no file)"),
            };
            let shards: BTreeSet<_> = missing.iter().map(|&chunk| finest.holder(chunk)).collect();
            let shards: Vec<_> = shards.into_iter().map(describe).collect();
            let (n, chunks, names, shards) = (
                self.n(),
                self.sources.len(),
                name_some(&missing),
                name_some(&shards),
            );
            Error::Refused(match self.scheme() == Scheme::fastest(n) {
                true => messages::unfinished(missing.len(), chunks, n, names, shards),
                false => messages::unfinished_in(
                    missing.len(),
                    chunks,
                    n,
                    names,
                    shards,
                    self.scheme().name(),
                ),
            })
        })
    }
}
