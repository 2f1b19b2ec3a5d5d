//! The lines of a checkpoint, which docs/checkpoints.md describes. Released files must open for good.

use std::str::FromStr;

use super::messages;
use crate::Message;
use crate::count::{ChunkCount, Counter, Plan, Shard};
use crate::message::excerpt;

pub const MAGIC: &str = "queens-checkpoint";
const VERSION: u32 = 1;

/// The first line: what is being counted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Header {
    pub n: usize,
    pub chunks: u32,
    pub shard: Shard,
}

impl Header {
    pub fn line(self) -> String {
        let Self { n, chunks, shard } = self;
        seal("", &format!("{MAGIC} {VERSION} scheme={} n={n} chunks={chunks} shard={shard}", Plan::SCHEME))
    }

    pub fn parse(line: &str) -> Result<Self, Message> {
        let mut words = line.split(' ');
        if words.next() != Some(MAGIC) {
            return Err(messages::not_a_checkpoint(MAGIC));
        }
        // A later format may change all that follows, the checksum included.
        if let Some(version) =
            words.next().and_then(|word| word.parse::<u32>().ok()).filter(|&version| version > VERSION)
        {
            return Err(messages::newer_format(version, VERSION));
        }
        let damaged = messages::damaged_header;
        let text = unseal("", line).ok_or_else(damaged)?;
        let scheme: String = field(text, "scheme=").ok_or_else(damaged)?;
        if scheme != Plan::SCHEME {
            return Err(messages::other_scheme(excerpt(&scheme), excerpt(Plan::SCHEME)));
        }
        let read =
            || Some(Self { n: field(text, "n=")?, chunks: field(text, "chunks=")?, shard: field(text, "shard=")? });
        let is_sound = |header: &Self| (1..=Counter::MAX_N).contains(&header.n) && header.line().trim_end() == line;
        read().filter(is_sound).ok_or_else(damaged)
    }

    pub fn chunk_line(self, counted: ChunkCount) -> String {
        let kernel = counted.kernel.map_or("unknown", |kernel| kernel.name());
        seal(&self.salt(), &format!("chunk={} count={} kernel={kernel}", counted.chunk, counted.count))
    }

    /// `None` if the line is damaged, or belongs to another count.
    pub fn parse_chunk(self, line: &str) -> Option<ChunkCount> {
        let text = unseal(&self.salt(), line)?;
        let mut counted = ChunkCount::new(self.n, field(text, "chunk=")?, field(text, "count=")?);
        counted.kernel = field(text, "kernel=");
        Some(counted)
    }

    /// Goes into each chunk's checksum, so that a line from another count does not pass.
    fn salt(self) -> String {
        format!("{} {} ", Plan::SCHEME, self.n)
    }
}

fn field<T: FromStr>(text: &str, name: &str) -> Option<T> {
    text.split(' ').find_map(|word| word.strip_prefix(name))?.parse().ok()
}

fn seal(salt: &str, text: &str) -> String {
    format!("{text} crc={:08x}\n", crc32fast::hash(format!("{salt}{text}").as_bytes()))
}

fn unseal<'a>(salt: &str, line: &'a str) -> Option<&'a str> {
    let (text, _) = line.rsplit_once(" crc=")?;
    (seal(salt, text).trim_end() == line).then_some(text)
}
