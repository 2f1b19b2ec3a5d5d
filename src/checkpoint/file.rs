use std::fs::{File, OpenOptions, TryLockError};
use std::io::{self, ErrorKind, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};

use super::format::Header;
use super::messages;
use super::reader::{self, Reader};
use crate::count::{ChunkCount, Ledger, Plan, Shard};
use crate::{Error, Message, Result};

/// A checkpoint that is open for writing. It stays locked against other processes until it is dropped.
#[derive(Debug)]
pub struct Checkpoint {
    path: PathBuf,
    file: File,
    /// The length of the file after the last write that succeeded.
    sound_bytes: u64,
    header: Header,
    plan: Plan,
    ledger: Ledger,
}

impl Checkpoint {
    /// Opens the checkpoint of one shard of `plan`, or starts it. Any other file is refused, and left as it is.
    pub fn open(path: impl AsRef<Path>, plan: &Plan, shard: Shard) -> Result<Self> {
        let path = path.as_ref();
        let file = reader::open(path, OpenOptions::new().read(true).write(true).create(true).truncate(false))?;
        lock(&file).map_err(|cause| Error::in_file(path, cause))?;
        let header = Header { n: plan.n(), chunks: plan.chunks(), shard };
        let mut ledger = Ledger::new(plan.n(), plan.chunks());
        let mut reader = Reader::new(path, &file);
        let start = match reader.header(Some(header))? {
            None => header.line(),
            Some(found) if found != header => return Err(Error::in_file(path, mismatch(found, header))),
            Some(_) => {
                while let Some(counted) = reader.chunk(header)? {
                    ledger.record(counted).map_err(|error| Error::in_file(path, error.on_line(reader.line)))?;
                }
                if reader.lacks_line_break { "\n" } else { "" }.into()
            }
        };
        let sound_bytes = reader.sound_bytes;
        let mut checkpoint = Self { path: path.into(), file, sound_bytes, header, plan: plan.clone(), ledger };
        checkpoint.append(&start)?;
        sync_folder_of(path);
        Ok(checkpoint)
    }

    /// The number of the shard's chunks, recorded or not.
    pub fn chunks(&self) -> usize {
        (0..self.header.chunks).filter(|&chunk| self.header.shard.holds(chunk)).count()
    }

    /// The shard's chunks that are not yet recorded.
    pub fn pending(&self) -> Vec<u32> {
        self.ledger.missing().into_iter().filter(|&chunk| self.header.shard.holds(chunk)).collect()
    }

    /// Adds chunks that were counted elsewhere, and returns once they are on the disk. Repeats are passed over.
    ///
    /// After an error, nothing of `counted` is recorded.
    pub fn record(&mut self, counted: &[ChunkCount]) -> Result<()> {
        let mut new = Vec::new();
        let accepted = counted.iter().try_for_each(|&counted| {
            if !self.header.shard.holds(counted.chunk) {
                return Err(messages::stray_chunk(counted.chunk, self.header.shard.to_string()));
            }
            new.extend(self.ledger.record(counted)?.then_some(counted));
            Ok(())
        });
        let lines: String = new.iter().map(|&counted| self.header.chunk_line(counted)).collect();
        let written = accepted.map_err(|error| Error::in_file(&self.path, error)).and_then(|()| self.append(&lines));
        written.inspect_err(|_| new.iter().for_each(|counted| self.ledger.forget(counted.chunk)))
    }

    /// Counts and records what is pending, and returns the shard's part of the total: for [`Shard::WHOLE`], all of it.
    pub fn finish(&mut self) -> Result<u128> {
        let Plan { engine, control } = self.plan.clone();
        engine.count_chunks(&self.pending(), &control, |counted| self.record(counted))?;
        Ok(self.ledger.sum())
    }

    /// Writes after the last sound line, in place of any torn one.
    fn append(&mut self, text: &str) -> Result<()> {
        let write = |mut file: &File| -> io::Result<()> {
            if file.metadata()?.len() > self.sound_bytes {
                file.set_len(self.sound_bytes)?;
            }
            file.seek(SeekFrom::Start(self.sound_bytes))?;
            file.write_all(text.as_bytes())?;
            file.sync_data()
        };
        write(&self.file).map_err(|error| Error::in_file(&self.path, messages::cannot_write(error.to_string())))?;
        self.sound_bytes += text.len() as u64;
        Ok(())
    }
}

fn lock(file: &File) -> Result<(), Message> {
    match file.try_lock() {
        Ok(()) => Ok(()),
        Err(TryLockError::WouldBlock) => Err(messages::in_use()),
        // Some cluster file systems have no locks.
        Err(TryLockError::Error(error)) if error.kind() == ErrorKind::Unsupported => Ok(()),
        Err(TryLockError::Error(error)) => Err(messages::cannot("lock", error.to_string())),
    }
}

fn mismatch(found: Header, wanted: Header) -> Message {
    if found.n != wanted.n {
        messages::other_n(found.n, wanted.n)
    } else if found.shard != wanted.shard {
        messages::other_shard(found.shard.to_string(), wanted.shard.to_string())
    } else {
        messages::other_chunks(found.chunks, wanted.chunks)
    }
}

/// Makes a new file's name outlast a power cut, where the system allows.
fn sync_folder_of(path: &Path) {
    let folder = path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."));
    let _ = File::open(folder).and_then(|folder| folder.sync_all());
}
