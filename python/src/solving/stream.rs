//! Lazy listing. Boards cross in batches, since a thread for each would cost more than finding it.

use std::sync::{Mutex, PoisonError};
use std::time::{Duration, Instant};

use pyo3::prelude::*;
use queens::{Board, Control, Result};

use crate::wait::{Watch, watched_through};

/// A batch ends after this long, so that the search is never far ahead of its reader.
const BATCH_TIME: Duration = Duration::from_millis(5);
const LARGEST_BATCH: usize = 512;

/// When the next board is worth fetching before it is asked for.
#[derive(Clone, Copy, PartialEq)]
pub enum Ahead {
    /// Boards come at an even pace.
    Always,
    /// A search may take any time, so only what the size hint promises is fetched.
    IfReady,
}

struct Source {
    boards: Box<dyn Iterator<Item = Result<Board>> + Send>,
    ahead: Ahead,
    batch_size: usize,
}

impl Source {
    fn next_batch(&mut self) -> Result<Vec<Vec<u32>>> {
        let started = Instant::now();
        let mut batch = Vec::new();
        while let Some(board) = self.boards.next() {
            batch.push(board?.rows().to_vec());
            let needs_search = self.ahead == Ahead::IfReady && self.boards.size_hint().0 == 0;
            if needs_search || batch.len() == self.batch_size || started.elapsed() > BATCH_TIME {
                break;
            }
        }
        self.batch_size = LARGEST_BATCH.min(2 * self.batch_size);
        Ok(batch)
    }
}

#[pyclass(frozen, module = "queens_rs._native")]
pub struct Boards {
    /// Away while a batch is being found, and gone after an error.
    source: Mutex<Option<Source>>,
    control: Control,
}

impl Boards {
    /// `boards` must mind `control`, and stay ended once it has ended.
    pub fn new(
        boards: impl Iterator<Item = Result<Board>> + Send + 'static,
        ahead: Ahead,
        control: Control,
    ) -> Self {
        Self {
            source: Mutex::new(Some(Source {
                boards: Box::new(boards),
                ahead,
                batch_size: 1,
            })),
            control,
        }
    }
}

#[pymethods]
impl Boards {
    /// The next boards, or none at the end.
    fn next_batch(&self, watch: &Watch<'_>) -> PyResult<Vec<Vec<u32>>> {
        let slot = || self.source.lock().unwrap_or_else(PoisonError::into_inner);
        let Some(mut source) = slot().take() else {
            return Ok(Vec::new());
        };
        let (batch, source) = watched_through(watch, &self.control, move || {
            Ok((source.next_batch()?, source))
        })?;
        *slot() = Some(source);
        Ok(batch)
    }
}
