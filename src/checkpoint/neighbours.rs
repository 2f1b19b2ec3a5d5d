//! Finds the scheme in which a count was begun.
//!
//! Shards add up only if all have one scheme, and the default changes when a faster one comes. So a
//! new shard looks at the checkpoints beside it.

use std::fs::OpenOptions;
use std::path::{Path, PathBuf};

use super::format::Header;
use super::reader::{self, Reader};
use crate::count::Shard;

/// The file's first line, if it is a checkpoint that has started.
pub fn header_of(path: &Path) -> Option<Header> {
    let file = reader::open(path, OpenOptions::new().read(true)).ok()?;
    Reader::new(path, &file).header(None).ok()?
}

/// A checkpoint of the same n in the folder of `path`. One that is cut into as many shards comes
/// first, and then the one whose name starts most like `path`.
pub fn nearest(path: &Path, n: usize, shard: Shard) -> Option<(PathBuf, Header)> {
    let folder = path.parent()?;
    let entries = Path::new(".").join(folder).read_dir().ok()?;
    let mut neighbours = Vec::new();
    for entry in entries.flatten() {
        let other = folder.join(entry.file_name());
        if let Some(header) = header_of(&other)
            && header.n == n
            && header.recount.is_none()
            // A whole count is no part of another.
            && header.shard != Shard::WHOLE
        {
            neighbours.push((other, header));
        }
    }
    neighbours.into_iter().max_by_key(|(other, header)| {
        let has_as_many_parts = header.shard.parts() == shard.parts();
        (has_as_many_parts, shared_start(path, other), other.clone())
    })
}

fn shared_start(first: &Path, second: &Path) -> usize {
    let first = first.as_os_str().as_encoded_bytes();
    let second = second.as_os_str().as_encoded_bytes();
    first.iter().zip(second).take_while(|(a, b)| a == b).count()
}
