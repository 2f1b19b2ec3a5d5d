//! Answers that make do with what was found when the time runs out.

use serde::Serialize;

use crate::{Error, Result};

/// An answer that the page can do without.
pub fn in_time<T>(result: Result<T>) -> Result<Option<T>> {
    match result {
        Err(Error::Stopped) => Ok(None),
        result => result.map(Some),
    }
}

/// A part of a long list.
#[derive(Serialize)]
pub struct Batch<T> {
    items: Vec<T>,
    /// Whether others may follow.
    more: bool,
}

impl<T> Batch<T> {
    /// Up to `length` items after the first `skipped`. An error ends the batch, and is reported
    /// only if that leaves it empty.
    pub fn take(
        all: impl Iterator<Item = Result<T>>,
        skipped: usize,
        length: usize,
    ) -> Result<Self> {
        let mut items = Vec::new();
        for (index, item) in all.enumerate() {
            match item {
                Err(error) if items.is_empty() => return Err(error),
                Ok(_) if index < skipped => {}
                Ok(item) if items.len() < length => items.push(item),
                _ => return Ok(Self { items, more: true }),
            }
        }
        Ok(Self { items, more: false })
    }

    pub fn map<U>(self, change: impl FnMut(T) -> U) -> Batch<U> {
        Batch {
            items: self.items.into_iter().map(change).collect(),
            more: self.more,
        }
    }
}
