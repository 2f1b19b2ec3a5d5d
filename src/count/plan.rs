use std::time::Duration;

use super::{ChunkCount, Engine, Estimate, Kernel, Scheme};
use crate::{Control, Result};

/// A count, cut into chunks that can be counted apart. [`Counter::plan`](super::Counter::plan) makes
/// one.
///
/// The chunks depend on n and the [scheme](Self::scheme) alone: any machine finds the same count
/// for each.
#[derive(Clone, Debug)]
pub struct Plan {
    pub(crate) engine: Engine,
    pub(crate) control: Control,
}

impl Plan {
    /// The same plan under another control, which costs nothing. So a plan outlives a stop, and
    /// each call can have a control of its own.
    #[must_use]
    pub fn control(&self, control: &Control) -> Self {
        Self {
            engine: self.engine.clone(),
            control: control.clone(),
        }
    }

    /// The board's size.
    pub fn n(&self) -> usize {
        self.engine.n()
    }

    /// The rule that defines the chunks.
    pub fn scheme(&self) -> Scheme {
        self.engine.scheme()
    }

    /// The number of chunks, which are numbered from 0.
    pub fn chunks(&self) -> u32 {
        self.engine.chunks()
    }

    /// The instruction set that counts.
    pub fn kernel(&self) -> Kernel {
        self.engine.kernel()
    }

    /// The most threads that count at once.
    pub fn threads(&self) -> usize {
        self.engine.threads()
    }

    /// Counts one chunk.
    pub fn count_chunk(&self, chunk: u32) -> Result<ChunkCount> {
        self.engine.count_chunk(chunk, &self.control)
    }

    /// The total of all chunks. A chunk that comes twice counts once; a missing or conflicting one
    /// is an error.
    pub fn merge(&self, counted: impl IntoIterator<Item = ChunkCount>) -> Result<u128> {
        self.engine.merge(counted)
    }

    /// Counts every chunk, and merges them.
    pub fn count(&self) -> Result<u128> {
        self.engine.count(&self.control)
    }

    /// The number of solutions up to rotation and reflection, given the number of `all` solutions.
    ///
    /// This also tests the total: seven wrong ones in eight are refused.
    pub fn fundamental(&self, all: u128) -> Result<u128> {
        self.engine.fundamental(all, &self.control)
    }

    /// Estimates the count and its cost from the samples that finish within `time`.
    ///
    /// Where too few finish, the error is [`Error::Stopped`](crate::Error::Stopped).
    pub fn estimate(&self, time: Duration, seed: u64) -> Result<Estimate> {
        self.engine.estimate(time, seed, &self.control)
    }
}
