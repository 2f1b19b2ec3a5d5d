//! The lines of a checkpoint, which docs/checkpoints.md describes. Released files must open for
//! good.

use std::str::FromStr;
use std::time::Duration;

use strum::{Display, IntoStaticStr, VariantArray};

use super::messages;
use crate::Message;
use crate::choice::{Choice, choice};
use crate::count::{ChunkCount, Counter, Origin, Scheme, Shard};
use crate::message::excerpt;

pub const MAGIC: &str = "queens-checkpoint";
/// Version 1 has no origins and no recounts.
pub const VERSION: u32 = 2;

/// A way to count a recorded chunk again.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Display, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
#[non_exhaustive]
pub enum Recounter {
    /// By the join, on the board's mirror image and, where this CPU has two, on another kernel than
    /// before.
    Mirrored,
    /// By [`tables`](crate::tables), which shares nothing with the join and is many times slower.
    Independent,
}

choice!(Recounter, "way to recount");

/// The first line: what is being counted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Header {
    pub version: u32,
    pub scheme: Scheme,
    pub n: usize,
    pub chunks: u32,
    pub shard: Shard,
    /// The file is a record of recounts that were made in this way, and no part of the total.
    pub recount: Option<Recounter>,
}

impl Header {
    pub fn line(self) -> String {
        let Self {
            version,
            scheme,
            n,
            chunks,
            shard,
            recount,
        } = self;
        let recount = recount
            .map(|way| format!(" recount={way}"))
            .unwrap_or_default();
        seal(
            "",
            &format!(
                "{MAGIC} {version} scheme={scheme} n={n} chunks={chunks} shard={shard}{recount}"
            ),
        )
    }

    pub fn parse(line: &str) -> Result<Self, Message> {
        let mut words = line.split(' ');
        if words.next() != Some(MAGIC) {
            return Err(messages::not_a_checkpoint(MAGIC));
        }
        // A later format may change all that follows, the checksum included.
        let version = words
            .next()
            .and_then(|word| word.parse::<u32>().ok())
            .unwrap_or(0)
            .max(1);
        if version > VERSION {
            return Err(messages::newer_format(version, VERSION));
        }
        let damaged = messages::damaged_header;
        let text = unseal("", line).ok_or_else(damaged)?;
        let scheme: String = field(text, "scheme=").ok_or_else(damaged)?;
        let unknown = |_| messages::unknown_scheme(excerpt(&scheme), Scheme::names().join(" and "));
        let scheme = Scheme::named(&scheme).map_err(unknown)?;
        let read = || {
            let n = field(text, "n=")?;
            let chunks = field(text, "chunks=")?;
            let shard = field(text, "shard=")?;
            Some(Self {
                version,
                scheme,
                n,
                chunks,
                shard,
                recount: field(text, "recount="),
            })
        };
        let is_sound = |header: &Self| {
            (1..=Counter::MAX_N).contains(&header.n) && header.line().trim_end() == line
        };
        read().filter(is_sound).ok_or_else(damaged)
    }

    pub fn chunk_line(self, counted: ChunkCount) -> String {
        let kernel = counted.kernel.map_or("unknown", |kernel| kernel.name());
        let origin = |Origin { build, cpu, time }| {
            format!(
                " seconds={:.6} build={build} cpu={cpu}",
                Duration::as_secs_f64(&time)
            )
        };
        let origin = counted
            .origin
            .filter(|_| self.version > 1)
            .map(origin)
            .unwrap_or_default();
        seal(
            &self.salt(),
            &format!(
                "chunk={} count={} kernel={kernel}{origin}",
                counted.chunk, counted.count
            ),
        )
    }

    /// `None` if the line is damaged, or belongs to another count.
    pub fn parse_chunk(self, line: &str) -> Option<ChunkCount> {
        let text = unseal(&self.salt(), line)?;
        let chunk = field(text, "chunk=")?;
        let mut counted = ChunkCount::new(self.n, self.scheme, chunk, field(text, "count=")?);
        counted.kernel = field(text, "kernel=");
        let time =
            field(text, "seconds=").and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
        let names = field::<String>(text, "build=").zip(field::<String>(text, "cpu="));
        counted.origin = names
            .zip(time)
            .map(|((build, cpu), time)| Origin::new(&build, &cpu, time));
        Some(counted)
    }

    /// Goes into each chunk's checksum, so that a line from another count does not pass, nor a
    /// count for a recount.
    fn salt(self) -> String {
        format!(
            "{} {} {}",
            self.scheme,
            self.n,
            self.recount
                .map(|way| format!("{way} "))
                .unwrap_or_default()
        )
    }
}

fn field<T: FromStr>(text: &str, name: &str) -> Option<T> {
    text.split(' ')
        .find_map(|word| word.strip_prefix(name))?
        .parse()
        .ok()
}

fn seal(salt: &str, text: &str) -> String {
    format!(
        "{text} crc={:08x}\n",
        crc32fast::hash(format!("{salt}{text}").as_bytes())
    )
}

fn unseal<'a>(salt: &str, line: &'a str) -> Option<&'a str> {
    let (text, _) = line.rsplit_once(" crc=")?;
    (seal(salt, text).trim_end() == line).then_some(text)
}
