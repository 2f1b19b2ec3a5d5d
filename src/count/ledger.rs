//! Merging: the chunks' results, each taken once.

use super::{Kernel, Origin, Scheme, messages};
use crate::{Message, Result};

/// One chunk's part of the total. Two are equal whatever their origins.
#[derive(Clone, Copy, Debug, Eq)]
#[non_exhaustive]
pub struct ChunkCount {
    /// The board's size.
    pub n: usize,
    /// The scheme that defines the chunk.
    pub scheme: Scheme,
    /// The chunk's number, from 0.
    pub chunk: u32,
    /// Its solutions, each weighted for the symmetric ones that it stands for.
    pub count: u128,
    /// The kernel that counted it, where that is known. Verifying takes another.
    pub kernel: Option<Kernel>,
    /// Where it was counted, where that is known.
    pub origin: Option<Origin>,
}

impl PartialEq for ChunkCount {
    fn eq(&self, other: &Self) -> bool {
        self.n == other.n
            && self.scheme == other.scheme
            && self.chunk == other.chunk
            && self.count == other.count
            && self.kernel == other.kernel
    }
}

impl ChunkCount {
    /// Rebuilds a result that was stored or sent.
    pub fn new(n: usize, scheme: Scheme, chunk: u32, count: u128) -> Self {
        Self {
            n,
            scheme,
            chunk,
            count,
            kernel: None,
            origin: None,
        }
    }
}

/// The results of one count's chunks so far.
#[derive(Clone, Debug)]
pub(crate) struct Ledger {
    n: usize,
    scheme: Scheme,
    counts: Vec<Option<ChunkCount>>,
    sum: u128,
}

impl Ledger {
    pub fn new(n: usize, scheme: Scheme) -> Self {
        Self {
            n,
            scheme,
            counts: vec![None; scheme.chunks(n) as usize],
            sum: 0,
        }
    }

    pub fn check_chunk(n: usize, chunks: u32, chunk: u32) -> Result<(), Message> {
        if chunk < chunks {
            return Ok(());
        }
        Err(messages::no_such_chunk(n, chunks - 1, chunk))
    }

    /// Returns whether the chunk is new.
    pub fn record(&mut self, counted: ChunkCount) -> Result<bool, Message> {
        let ChunkCount {
            n, chunk, count, ..
        } = counted;
        if n != self.n {
            return Err(messages::foreign_chunk(chunk, n, self.n));
        }
        if counted.scheme != self.scheme {
            return Err(messages::chunk_of_other_scheme(
                chunk,
                counted.scheme.name(),
                self.scheme.name(),
            ));
        }
        Self::check_chunk(n, self.counts.len() as u32, chunk)?;
        match self.get(chunk).map(|known| known.count) {
            Some(known) if known == count => Ok(false),
            Some(known) => Err(messages::conflict(chunk, known, count)),
            None => {
                let sum = self.sum.checked_add(count);
                self.sum = sum.ok_or_else(|| messages::count_too_large(chunk))?;
                self.counts[chunk as usize] = Some(counted);
                Ok(true)
            }
        }
    }

    pub fn get(&self, chunk: u32) -> Option<ChunkCount> {
        self.counts.get(chunk as usize).copied().flatten()
    }

    pub fn forget(&mut self, chunk: u32) {
        if let Some(counted) = self.counts[chunk as usize].take() {
            self.sum -= counted.count;
        }
    }

    pub fn recorded(&self) -> impl Iterator<Item = ChunkCount> {
        self.counts.iter().flatten().copied()
    }

    pub fn missing(&self) -> Vec<u32> {
        let all = 0..self.counts.len() as u32;
        all.filter(|&chunk| self.get(chunk).is_none()).collect()
    }

    /// The sum of what is recorded, whether or not that is all.
    pub fn sum(&self) -> u128 {
        self.sum
    }

    pub fn total(&self) -> Result<u128, Message> {
        match self.missing().as_slice() {
            [] => Ok(self.sum),
            missing => Err(messages::chunks_missing(
                missing.len(),
                self.counts.len(),
                self.n,
                name_some(missing),
            )),
        }
    }
}

/// The first few items, and how many more there are.
pub(crate) fn name_some(items: &[impl ToString]) -> String {
    const MOST: usize = 20;
    let names: Vec<String> = items.iter().take(MOST).map(ToString::to_string).collect();
    match items.len() - names.len() {
        0 => names.join(", "),
        more => format!("{} and {more} more", names.join(", ")),
    }
}
