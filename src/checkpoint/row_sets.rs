//! Recounting the records that pnqueens publishes, which is evidence on another program's total.
//!
//! They are CSV, with a line `n,rowset_hex,weight,count` for each set of black rows, and perhaps
//! further fields. Bit r of the mask says that the queen of row r is on black. Comments after `#`
//! and headers may stand anywhere, since files are concatenated. The file for n = 29 has 38 million
//! lines, so it is streamed.
//!
//! Our record of the recounts has the same form, with a weight of 0.

use std::collections::{BinaryHeap, HashMap};
use std::fs::{File, OpenOptions};
use std::io::{BufRead, BufReader, Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};

use encoding_rs_io::DecodeReaderBytesBuilder;

use super::{Recounter, Verification, disk, messages as checkpoint_messages, reader};
use crate::count::{Counter, Engine, Shard};
use crate::message::{excerpt, messages};
use crate::random::mix;
use crate::tables::TableCounter;
use crate::{Control, Error, Result, bits};

/// Longer than any line of such a file.
const LONGEST_LINE: u64 = 4096;
/// A larger sample is not held in memory, and may as well be everything.
const LARGEST_SAMPLE: usize = 10_000_000;

messages! {
    Checkpoint {
        not_a_row_set(text) =
            "{text} is not of the form n,rowset_hex,weight,count, with n up to 30 and a mask of n \
             bits",
            "{text} 不是 n,rowset_hex,weight,count 的形式（n 不超过 30，掩码为 n 位）";
        foreign_record(first_line) =
            "this is not a record of these recounts, which would start with `{first_line}`",
            "这不是这种复核的记录；记录应以 `{first_line}` 开头";
    }
}

/// Files of pnqueens' records.
#[derive(Clone, Debug)]
pub struct RowSets {
    files: Vec<PathBuf>,
}

/// A set of black rows that was counted again.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct RowSetRecount {
    /// The file that holds it.
    pub file: PathBuf,
    /// Its line there.
    pub line: u64,
    /// The board's size.
    pub n: usize,
    /// Bit r says that the queen of row r is on black.
    pub mask: u32,
    /// What the file says.
    pub recorded: u128,
    /// What was found.
    pub found: u128,
}

impl RowSetRecount {
    /// Whether the two counts are the same.
    pub fn agrees(&self) -> bool {
        self.recorded == self.found
    }
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Line {
    /// Its place among the files.
    file: usize,
    number: u64,
    n: usize,
    mask: u32,
    count: u128,
}

impl RowSets {
    /// The files are read when they are verified.
    pub fn new(paths: impl IntoIterator<Item = impl Into<PathBuf>>) -> Self {
        Self {
            files: paths.into_iter().map(Into::into).collect(),
        }
    }

    /// Whether the file starts like such records, and not like a checkpoint.
    pub(crate) fn are_in(path: &Path) -> bool {
        let first = Self::new([path]).for_each(&Control::new(), |_| Err(Error::Stopped));
        first == Err(Error::Stopped)
    }

    /// Recounts some of the sets, and hands each to `each`. If there is none to choose, that is an
    /// error. `counter` gives the memory and the control. A set is the work of one thread.
    pub fn verify(
        &self,
        verification: &Verification,
        counter: &Counter,
        mut each: impl FnMut(RowSetRecount) -> Result<()>,
    ) -> Result<()> {
        let mut record = match &verification.record {
            Some(path) => Some(Record::open(path, verification.way)?),
            None => None,
        };
        let known = record
            .as_ref()
            .map(|record| record.known.clone())
            .unwrap_or_default();
        let mut compared = 0;
        let mut compare = |line: Line| {
            let found = match known.get(&(line.n, line.mask)) {
                Some(&found) => found,
                None => {
                    let found = count(line, verification.way, counter)?;
                    if let Some(record) = &mut record {
                        record.add(line, found)?;
                    }
                    found
                }
            };
            compared += 1;
            each(RowSetRecount {
                file: self.files[line.file].clone(),
                line: line.number,
                n: line.n,
                mask: line.mask,
                recorded: line.count,
                found,
            })
        };

        // The sample is the sets that a seeded hash puts first, so one pass finds it.
        let mut sample = BinaryHeap::new();
        let mut resumed = 0;
        self.for_each(&counter.control, |line| {
            // Neighbouring masks cost alike, so they are scattered before they are dealt out.
            if !verification.shard.holds(mix(line.mask.into()) as u32) {
                return Ok(());
            }
            if verification.sample > LARGEST_SAMPLE || known.contains_key(&(line.n, line.mask)) {
                resumed += 1;
                return compare(line);
            }
            sample.push((mix(mix(verification.seed) ^ u64::from(line.mask)), line));
            if sample.len() > verification.sample {
                sample.pop();
            }
            Ok(())
        })?;
        let wanted = verification.sample.saturating_sub(resumed);
        for (_, line) in sample.into_sorted_vec().into_iter().take(wanted) {
            compare(line)?;
        }
        match verification.shard {
            _ if compared > 0 => Ok(()),
            Shard::WHOLE => checkpoint_messages::nothing_recorded().refuse(),
            shard => checkpoint_messages::nothing_in_shard(shard.to_string()).refuse(),
        }
    }

    fn for_each(&self, control: &Control, mut each: impl FnMut(Line) -> Result<()>) -> Result<()> {
        for (file, path) in self.files.iter().enumerate() {
            let opened = reader::open(path, OpenOptions::new().read(true))?;
            let decoded = DecodeReaderBytesBuilder::new()
                .strip_bom(true)
                .build(opened);
            let mut input = BufReader::new(decoded);
            let mut bytes = Vec::new();
            for number in 1.. {
                control.check()?;
                bytes.clear();
                let length = input
                    .by_ref()
                    .take(LONGEST_LINE)
                    .read_until(b'\n', &mut bytes);
                if length.map_err(|error| cannot("read", path, error))? == 0 {
                    break;
                }
                let text = String::from_utf8_lossy(&bytes);
                let text = text.trim_start_matches('\u{feff}').trim();
                if text.is_empty() || text.starts_with('#') || text.starts_with("n,") {
                    continue;
                }
                let Some(line) = parse(text, file, number) else {
                    return Err(Error::in_file(
                        path,
                        not_a_row_set(excerpt(text)).on_line(number),
                    ));
                };
                each(line)?;
            }
        }
        Ok(())
    }
}

fn parse(text: &str, file: usize, number: u64) -> Option<Line> {
    let mut fields = text.split(',').map(str::trim);
    let n: usize = fields.next()?.parse().ok()?;
    let mask = u32::from_str_radix(fields.next()?.trim_start_matches("0x"), 16).ok()?;
    let _weight: u32 = fields.next()?.parse().ok()?;
    let count = fields.next()?.parse().ok()?;
    let is_sound = (1..=Counter::MAX_N).contains(&n) && mask >> n == 0;
    is_sound.then_some(Line {
        file,
        number,
        n,
        mask,
        count,
    })
}

fn count(line: Line, way: Recounter, counter: &Counter) -> Result<u128> {
    let rows = Vec::from_iter(bits::ones(line.mask.into()));
    let control = &counter.control;
    match way {
        Recounter::Mirrored => {
            Engine::with_black_rows(line.n, &rows, counter.resources)?.count(control)
        }
        Recounter::Independent => {
            TableCounter::new(line.n, Some(1), counter.resources.memory)?.black_rows(&rows, control)
        }
    }
}

/// The file that keeps each recount.
struct Record {
    path: PathBuf,
    file: File,
    /// The counts that it held when it was opened, by n and mask.
    known: HashMap<(usize, u32), u128>,
}

impl Record {
    fn open(path: &Path, way: Recounter) -> Result<Self> {
        let first_line = format!("# queens: {way} recounts of row sets\n");
        let mut file = disk::open_to_write(path)?;
        let mut text = String::new();
        let start = Read::by_ref(&mut file)
            .take(first_line.len() as u64)
            .read_to_string(&mut text);
        if start.is_err() || !first_line.starts_with(&text) {
            return Err(Error::in_file(
                path,
                foreign_record(first_line.trim_end().to_owned()),
            ));
        }
        file.read_to_string(&mut text)
            .map_err(|error| cannot("read", path, error))?;
        // A last line without its line break was torn, and may have lost digits.
        text.truncate(text.rfind('\n').map_or(0, |end| end + 1));

        let mut known = HashMap::new();
        for (number, text) in (1..).zip(text.lines()).skip(1) {
            let Some(line) = parse(text, 0, number) else {
                return Err(Error::in_file(
                    path,
                    not_a_row_set(excerpt(text)).on_line(number),
                ));
            };
            known.insert((line.n, line.mask), line.count);
        }
        file.set_len(text.len() as u64)
            .and_then(|()| file.seek(SeekFrom::End(0)))
            .map_err(|error| cannot("write", path, error))?;
        let mut record = Self {
            path: path.into(),
            file,
            known,
        };
        if text.is_empty() {
            record.append(&first_line)?;
        }
        Ok(record)
    }

    fn add(&mut self, line: Line, found: u128) -> Result<()> {
        self.append(&format!("{},{:08x},0,{found}\n", line.n, line.mask))
    }

    fn append(&mut self, text: &str) -> Result<()> {
        self.file
            .write_all(text.as_bytes())
            .and_then(|()| disk::flush(&self.file))
            .map_err(|error| cannot("write", &self.path, error))
    }
}

fn cannot(action: &'static str, path: &Path, error: std::io::Error) -> Error {
    Error::in_file(path, checkpoint_messages::cannot(action, error.to_string()))
}
