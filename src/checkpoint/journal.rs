//! A file to which chunks are added as they finish: a count's checkpoint, or a record of recounts.

use std::fs::File;
use std::io::{self, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};

use super::format::Header;
use super::reader::Reader;
use super::{disk, messages};
use crate::count::{ChunkCount, Ledger};
use crate::{Error, Message, Result};

#[derive(Debug)]
pub struct Journal {
    path: PathBuf,
    file: File,
    /// The length of the file after the last write that succeeded.
    sound_bytes: u64,
    pub header: Header,
    pub ledger: Ledger,
}

impl Journal {
    /// Opens the file with this header, or starts it. A file goes on in its own version.
    pub fn open(path: &Path, mut header: Header) -> Result<Self> {
        let file = disk::open_to_write(path)?;
        let mut reader = Reader::new(path, &file);
        let found = reader.header(Some(header))?;
        let mut ledger = Ledger::new(header.n, header.scheme);
        let start = match found {
            None => header.line(),
            Some(found) => {
                header.version = found.version;
                if found != header {
                    return Err(Error::in_file(path, mismatch(found, header)));
                }
                while let Some(counted) = reader.chunk(header)? {
                    ledger
                        .record(counted)
                        .map_err(|error| Error::in_file(path, error.on_line(reader.line)))?;
                }
                if reader.lacks_line_break { "\n" } else { "" }.into()
            }
        };
        let sound_bytes = reader.sound_bytes;
        let mut journal = Self {
            path: path.into(),
            file,
            sound_bytes,
            header,
            ledger,
        };
        journal.append(&start)?;
        disk::flush_folder_of(path);
        Ok(journal)
    }

    pub fn record(&mut self, counted: &[ChunkCount]) -> Result<()> {
        let mut added = Vec::new();
        let outcome = self.add_and_write(counted, &mut added);
        if outcome.is_err() {
            for chunk in added {
                self.ledger.forget(chunk);
            }
        }
        outcome
    }

    /// `added` gets the chunks that went into the ledger, so that a failure can be undone.
    fn add_and_write(&mut self, counted: &[ChunkCount], added: &mut Vec<u32>) -> Result<()> {
        let shard = self.header.shard;
        let mut lines = String::new();
        for &counted in counted {
            if !shard.holds(counted.chunk) {
                let stray = messages::stray_chunk(counted.chunk, shard.to_string());
                return Err(Error::in_file(&self.path, stray));
            }
            let is_new = self.ledger.record(counted);
            if is_new.map_err(|refusal| Error::in_file(&self.path, refusal))? {
                added.push(counted.chunk);
                lines += &self.header.chunk_line(counted);
            }
        }
        self.append(&lines)
    }

    /// Writes after the last sound line, in place of any torn one.
    fn append(&mut self, text: &str) -> Result<()> {
        let write = |mut file: &File| -> io::Result<()> {
            if file.metadata()?.len() > self.sound_bytes {
                file.set_len(self.sound_bytes)?;
            }
            file.seek(SeekFrom::Start(self.sound_bytes))?;
            file.write_all(text.as_bytes())?;
            disk::flush(file)
        };
        write(&self.file).map_err(|error| {
            Error::in_file(&self.path, messages::cannot_write(error.to_string()))
        })?;
        self.sound_bytes += text.len() as u64;
        Ok(())
    }
}

fn mismatch(found: Header, wanted: Header) -> Message {
    if found.n != wanted.n {
        messages::other_n(found.n, wanted.n)
    } else if found.recount != wanted.recount {
        let holds = |header: Header| {
            header
                .recount
                .map_or("a count".into(), |way| format!("{way} recounts"))
        };
        messages::other_contents(holds(found), holds(wanted))
    } else if found.scheme != wanted.scheme {
        messages::other_scheme(found.scheme.name(), wanted.scheme.name())
    } else if found.shard != wanted.shard {
        messages::other_shard(found.shard.to_string(), wanted.shard.to_string())
    } else {
        messages::other_chunks(found.chunks, wanted.chunks)
    }
}
