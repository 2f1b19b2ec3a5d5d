//! Counting recorded work again: our own chunks, or pnqueens' sets of rows.

use std::fmt;
use std::path::{Path, PathBuf};

use serde::Serialize;

use super::wire::Decimal;
use super::{Engine, Listener, Resources, forecast};
use crate::checkpoint::{
    Records, Recount, Recounter, RowSetRecount, RowSets, Verification, second_kernel,
};
use crate::clock::Instant;
use crate::count::{ChunkCount, Counter};
use crate::message::printable;
use crate::{Control, Result};

/// How many times as long the second counter takes as the join. It is 45 at n = 22, and 80 at 26.
const SLOWNESS_OF_TABLES: f64 = 60.0;

pub struct Verify {
    pub files: Vec<PathBuf>,
    pub verification: Verification,
    pub resources: Resources,
}

/// One answer to a [`Verify`].
pub enum Recounted {
    Chunk(Recount),
    RowSet(RowSetRecount),
}

/// A [`Recounted`] as it is printed.
#[derive(Serialize)]
pub struct Comparison {
    n: usize,
    file: String,
    #[serde(flatten)]
    part: Part,
    recorded: Decimal,
    found: Decimal,
    kernel: &'static str,
    method: &'static str,
    pub agrees: bool,
}

#[derive(Serialize)]
#[serde(untagged)]
enum Part {
    Chunk { chunk: u32 },
    RowSet { line: u64, black_rows: String },
}

impl Verify {
    /// Hands each recount to `each` as it ends.
    pub fn run(
        &self,
        control: &Control,
        listener: &mut Listener<'_>,
        mut each: impl FnMut(Recounted) -> Result<()>,
    ) -> Result<()> {
        let mut counter = Counter::new(1).control(control);
        counter.resources = self.resources;
        if self.are_row_sets() {
            return self.verify_row_sets(&counter, listener, each);
        }
        let records = Records::read(&self.files)?;
        let sample = records.sample(&self.verification)?;
        if let Some(&first) = sample.to_count.first() {
            listener.forecast(|| self.forecast(first, sample.to_count.len(), control))?;
        }
        records
            .recount(sample, &counter)
            .try_for_each(|recount| each(Recounted::Chunk(recount?)))
    }

    pub fn are_row_sets(&self) -> bool {
        self.files.first().is_some_and(|file| RowSets::are_in(file))
    }

    fn forecast(
        &self,
        first: ChunkCount,
        chunks: usize,
        control: &Control,
    ) -> Result<Option<crate::Message>> {
        let (kernel, slowness) = match self.verification.way {
            Recounter::Mirrored => (Some(second_kernel(first)), 1.0),
            Recounter::Independent => (None, SLOWNESS_OF_TABLES),
        };
        let resources = Resources {
            kernel,
            ..self.resources
        };
        let engine = Engine::in_scheme(first.n, Some(first.scheme), resources)?;
        if engine.is_quick() && (slowness == 1.0 || first.n < 18) {
            return Ok(None);
        }
        let share = chunks as f64 / f64::from(engine.chunks());
        let core_seconds = slowness * share * engine.rough_core_seconds(&control.child(None))?;
        forecast::recounts(chunks, core_seconds, engine.threads())
    }

    /// A set takes seconds at most, so the first few give the pace of the rest.
    fn verify_row_sets(
        &self,
        counter: &Counter,
        listener: &mut Listener<'_>,
        mut each: impl FnMut(Recounted) -> Result<()>,
    ) -> Result<()> {
        const SETS_TIMED: usize = 4;
        let sample = self.verification.sample;
        let mut first_ended = None;
        let mut ended = 0;
        RowSets::new(&self.files).verify(&self.verification, counter, |recount| {
            let first_ended = *first_ended.get_or_insert_with(Instant::now);
            if ended == SETS_TIMED && sample != usize::MAX {
                let each = first_ended.elapsed().as_secs_f64() / SETS_TIMED as f64;
                listener.forecast(|| forecast::recounts(sample, each * sample as f64, 1))?;
            }
            ended += 1;
            each(Recounted::RowSet(recount))
        })
    }
}

impl Recounted {
    pub fn comparison(&self, way: Recounter) -> Comparison {
        let name = |file: &Path| file.display().to_string();
        match self {
            Self::Chunk(recount) => Comparison {
                n: recount.recorded.n,
                file: name(&recount.file),
                part: Part::Chunk {
                    chunk: recount.recorded.chunk,
                },
                recorded: Decimal(recount.recorded.count),
                found: Decimal(recount.found.count),
                kernel: recount
                    .found
                    .kernel
                    .map_or("tables", |kernel| kernel.name()),
                method: way.name(),
                agrees: recount.agrees(),
            },
            Self::RowSet(recount) => Comparison {
                n: recount.n,
                file: name(&recount.file),
                part: Part::RowSet {
                    line: recount.line,
                    black_rows: format!("{:#x}", recount.mask),
                },
                recorded: Decimal(recount.recorded),
                found: Decimal(recount.found),
                kernel: match way {
                    Recounter::Mirrored => crate::count::Kernel::best().name(),
                    Recounter::Independent => "tables",
                },
                method: way.name(),
                agrees: recount.agrees(),
            },
        }
    }
}

impl fmt::Display for Comparison {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}: ", printable(&self.file))?;
        match &self.part {
            Part::Chunk { chunk } => write!(f, "chunk {chunk}")?,
            Part::RowSet { line, black_rows } => write!(f, "line {line}, rows {black_rows}")?,
        }
        if self.agrees {
            write!(f, " agrees:")?;
        } else {
            write!(f, " MISMATCH: {} recorded,", self.recorded.0)?;
        }
        write!(f, " {} on {}", self.found.0, self.kernel)
    }
}
