use std::fmt;
use std::str::FromStr;

use super::messages;
use crate::message::excerpt;
use crate::{Error, Result};

/// Part I of a count that is cut into K parts of equal cost. It reads and prints as `I/K`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Shard {
    parts: u32,
    part: u32,
}

impl Shard {
    /// The whole count.
    pub const WHOLE: Self = Self { part: 1, parts: 1 };
    /// More parts than any count has chunks.
    const MOST_PARTS: u32 = 1_000_000;

    /// `part` runs from 1 to `parts`.
    pub fn new(part: u32, parts: u32) -> Result<Self> {
        format!("{part}/{parts}").parse()
    }

    /// Whether the chunk belongs to this shard. Chunks are dealt out in turn.
    pub fn holds(self, chunk: u32) -> bool {
        self.holder(chunk) == self
    }

    /// Its number, from 1.
    pub fn part(self) -> u32 {
        self.part
    }

    /// The number of shards of the count.
    pub fn parts(self) -> u32 {
        self.parts
    }

    /// The shard, of as many as this one's count has, that the chunk belongs to.
    pub(crate) fn holder(self, chunk: u32) -> Self {
        Self {
            part: chunk % self.parts + 1,
            ..self
        }
    }

    /// Its own chunks, of a count that has so many.
    pub(crate) fn chunks(self, all: u32) -> impl Iterator<Item = u32> {
        (self.part - 1..all).step_by(self.parts as usize)
    }

    /// Reads `I/K`.
    pub(crate) fn parse(text: &str) -> Result<Self> {
        let read = || {
            let (part, parts) = text.split_once('/')?;
            Self::checked(part.trim().parse().ok()?, parts.trim().parse().ok()?)
        };
        Ok(read().ok_or_else(|| messages::bad_shard(Self::MOST_PARTS, excerpt(text)))?)
    }

    fn checked(part: u32, parts: u32) -> Option<Self> {
        let is_sound = (1..=parts).contains(&part) && parts <= Self::MOST_PARTS;
        is_sound.then_some(Self { parts, part })
    }
}

impl fmt::Display for Shard {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}/{}", self.part, self.parts)
    }
}

impl FromStr for Shard {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        Self::parse(text)
    }
}
