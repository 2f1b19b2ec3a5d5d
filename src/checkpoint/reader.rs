//! Reads a checkpoint line by line, telling a write that was cut short from damage.

use std::fs::{File, OpenOptions};
use std::io::{BufRead, BufReader, Read};
use std::path::Path;

use super::format::{Header, MAGIC, VERSION};
use super::messages;
use crate::count::{ChunkCount, Scheme};
use crate::{Error, Result};

/// Longer than any line that is ever written.
const LONGEST_LINE: u64 = 512;
const DISK_BLOCK: u64 = 4096;

/// Opens a regular file. Anything else, such as a pipe or a device, might never end.
pub fn open(path: &Path, options: &OpenOptions) -> Result<File> {
    if path.metadata().is_ok_and(|found| !found.is_file()) {
        return Err(Error::in_file(path, messages::not_a_file()));
    }
    const SHARING_VIOLATION: i32 = 32;
    let cause = |error: std::io::Error| match error.raw_os_error() {
        Some(SHARING_VIOLATION) if cfg!(windows) => messages::in_use(),
        _ => messages::cannot("open", error.to_string()),
    };
    options
        .open(path)
        .map_err(|error| Error::in_file(path, cause(error)))
}

pub struct Reader<'a> {
    path: &'a Path,
    file: BufReader<&'a File>,
    /// The number of the line last read.
    pub line: u64,
    /// The length of the file up to the end of the last sound line, and whether that line lacks its
    /// line break.
    pub sound_bytes: u64,
    pub lacks_line_break: bool,
}

struct Line {
    text: String,
    bytes: u64,
    /// Whether the file ends before its line break.
    is_cut: bool,
}

impl<'a> Reader<'a> {
    pub fn new(path: &'a Path, file: &'a File) -> Self {
        Self {
            path,
            file: BufReader::new(file),
            line: 0,
            sound_bytes: 0,
            lacks_line_break: false,
        }
    }

    /// `None` if the file is empty, or holds only the start of a header: of `expected`, where there
    /// is one.
    pub fn header(&mut self, expected: Option<Header>) -> Result<Option<Header>> {
        let Some(line) = self.next_line()? else {
            return Ok(None);
        };
        let text = line.text.trim_end_matches('\0');
        let is_start = match expected {
            Some(header) => (1..=VERSION).any(|version| {
                Scheme::ALL.iter().any(|&scheme| {
                    Header {
                        version,
                        scheme,
                        ..header
                    }
                    .line()
                    .starts_with(text)
                })
            }),
            None => MAGIC.starts_with(text),
        };
        match Header::parse(&line.text) {
            Ok(header) => {
                self.accept(&line);
                Ok(Some(header))
            }
            Err(_) if line.is_cut && is_start => Ok(None),
            Err(cause) => Err(Error::in_file(self.path, cause)),
        }
    }

    /// `None` at the end of the file, or at a last line that was cut short.
    pub fn chunk(&mut self, header: Header) -> Result<Option<ChunkCount>> {
        let Some(line) = self.next_line()? else {
            return Ok(None);
        };
        let cause = match header.parse_chunk(&line.text) {
            Some(counted) if header.shard.holds(counted.chunk) => {
                self.accept(&line);
                return Ok(Some(counted));
            }
            Some(counted) => {
                messages::stray_line(self.line, counted.chunk, header.shard.to_string())
            }
            None if line.is_cut && could_be_torn(&line.text) => return Ok(None),
            None if line.text.starts_with(MAGIC) => messages::second_header(self.line),
            None => messages::damaged_line(self.line),
        };
        Err(Error::in_file(self.path, cause))
    }

    /// A long file that starts with a zero was never a checkpoint.
    fn is_another_file(&self, raw: &[u8]) -> bool {
        let is_long = || {
            self.file
                .get_ref()
                .metadata()
                .is_ok_and(|file| file.len() > DISK_BLOCK)
        };
        self.line == 1 && raw.starts_with(b"\0") && is_long()
    }

    fn accept(&mut self, line: &Line) {
        self.sound_bytes += line.bytes;
        self.lacks_line_break = line.is_cut;
    }

    /// The next line that is not blank, without what an editor may have added round it.
    fn next_line(&mut self) -> Result<Option<Line>> {
        let cannot_read = |error: std::io::Error| {
            Error::in_file(self.path, messages::cannot("read", error.to_string()))
        };
        let mut bytes = 0;
        loop {
            let mut raw = Vec::new();
            bytes += self
                .file
                .by_ref()
                .take(LONGEST_LINE)
                .read_until(b'\n', &mut raw)
                .map_err(cannot_read)? as u64;
            self.line += 1;
            let ended = raw.ends_with(b"\n");
            // After a power cut, a file may end in a run of zeros where its last writes were to go.
            let is_cut = !ended
                && !self.is_another_file(&raw)
                && only_zeros_follow(&mut self.file).map_err(cannot_read)?;
            let text = String::from_utf8_lossy(&raw)
                .trim_start_matches('\u{feff}')
                .trim()
                .to_owned();
            if !text.is_empty() || !ended && !is_cut {
                return Ok(Some(Line {
                    text,
                    bytes,
                    is_cut,
                }));
            }
            if is_cut {
                return Ok(None);
            }
        }
    }
}

fn only_zeros_follow(file: &mut impl BufRead) -> std::io::Result<bool> {
    Ok(file
        .bytes()
        .find(|byte| !matches!(byte, Ok(0)))
        .transpose()?
        .is_none())
}

/// Whether the text is how a chunk's line starts.
fn could_be_torn(text: &str) -> bool {
    let text = text.trim_end_matches('\0');
    "chunk=".starts_with(text) || text.starts_with("chunk=")
}
