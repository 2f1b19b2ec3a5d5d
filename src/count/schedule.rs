//! Spreads chunks over threads.
//!
//! Threads draw single units, in the order of the chunks. So they stay busy to the end, and few
//! chunks are ever half done. A ring is a long unit, and where there are too few to go round, each
//! is cut into pieces.

use std::collections::HashMap;
use std::sync::{Mutex, PoisonError};
use std::time::Duration;

use super::join::Share;
use super::scheme::{Units, View};
use super::sets::Rows;
use super::{ChunkCount, Engine, Origin};
use crate::random::Random;
use crate::threads::{self, Tickets};
use crate::{Control, Result, clock};

/// Rings are cut until each thread has about this many pieces, so that all end at about one time.
const PIECES_FOR_A_THREAD: u64 = 4;

/// Waking the thread that adds up costs a twentieth of a tiny board's unit. So on those boards a
/// thread reports only after this much work.
const WORK_WORTH_A_REPORT: Duration = Duration::from_millis(2);

/// What a thread takes on at a time: one piece of a unit.
#[derive(Clone, Copy)]
struct UnitPiece {
    chunk: u32,
    unit: u64,
    piece: u64,
}

/// Some of the tasks of one chunk, counted.
#[derive(Clone, Copy, Default)]
struct Part {
    chunk: u32,
    tasks: u64,
    count: u128,
    time: Duration,
}

impl Engine {
    /// Counts `chunks`, and hands their results to `receive` on this thread as they come. An error
    /// from it ends the count.
    pub(crate) fn count_chunks(
        &self,
        chunks: &[u32],
        control: &Control,
        receive: impl FnMut(&[ChunkCount]) -> Result<()>,
    ) -> Result<()> {
        self.count_chunks_seen(chunks, View::Plain, control, receive)
    }

    pub(super) fn count_chunks_seen(
        &self,
        chunks: &[u32],
        view: View,
        control: &Control,
        mut receive: impl FnMut(&[ChunkCount]) -> Result<()>,
    ) -> Result<()> {
        if chunks.is_empty() {
            return Ok(());
        }
        let units = self.units(control)?;
        let unit_count: u64 = chunks.iter().map(|&chunk| units.chunk_len(chunk)).sum();
        let pieces = match self.threads() as u64 {
            1 => 1,
            threads => (PIECES_FOR_A_THREAD * threads).div_ceil(unit_count),
        };
        let pieces = pieces.min(units.most_pieces());
        let to_do = unit_count * pieces;
        control.begin(Some(to_do));

        let tasks_of = |&chunk: &u32| shuffled_tasks(units, chunk, pieces);
        let supply = Mutex::new(chunks.iter().flat_map(tasks_of));
        let next = || supply.lock().unwrap_or_else(PoisonError::into_inner).next();
        let workers = control.child(None);
        let work = |send: &mut dyn FnMut(Part) -> Result<()>| {
            let mut join = self.new_join(units)?;
            let mut unreported = Vec::new();
            let mut work_done = Duration::ZERO;
            while let Some(task) = next() {
                workers.check()?;
                let (count, time) = clock::time(|| {
                    let piece = units.unit(task.unit).piece(task.piece, pieces);
                    join.count(&piece.seen(view), &workers)
                });
                unreported.push(Part {
                    chunk: task.chunk,
                    tasks: 1,
                    count: count?,
                    time,
                });
                work_done += time;
                if work_done >= WORK_WORTH_A_REPORT || !self.is_quick() {
                    work_done = Duration::ZERO;
                    unreported.drain(..).try_for_each(&mut *send)?;
                }
            }
            unreported.into_iter().try_for_each(send)
        };

        let mut unfinished = HashMap::<u32, Part>::new();
        let add_up = |parts: Vec<Part>| {
            let mut finished = Vec::new();
            for mut part in parts {
                control.advance(1);
                let earlier = unfinished.remove(&part.chunk).unwrap_or_default();
                part.tasks += earlier.tasks;
                part.count += earlier.count;
                part.time += earlier.time;
                if part.tasks == units.chunk_len(part.chunk) * pieces {
                    finished.push(self.result_of(part));
                } else {
                    unfinished.insert(part.chunk, part);
                }
            }
            if finished.is_empty() {
                return Ok(());
            }
            receive(&finished).inspect_err(|_| workers.stop())
        };
        let threads = to_do.min(self.threads() as u64) as usize;
        threads::stream(threads, work, add_up)
    }

    fn result_of(&self, whole_chunk: Part) -> ChunkCount {
        ChunkCount {
            n: self.n(),
            scheme: self.scheme(),
            chunk: whole_chunk.chunk,
            count: whole_chunk.count,
            kernel: Some(self.kernel()),
            origin: Some(Origin::here(whole_chunk.time)),
        }
    }

    /// The weighted count of each set of black rows that has any, in an order that is always the
    /// same. The scheme must be [`Colours1`](super::Scheme::Colours1), which keeps the sets apart.
    pub(crate) fn count_by_rows(&self, control: &Control) -> Result<Vec<(Rows, u128)>> {
        let units = self.units(control)?;
        let tickets = Tickets::new(units.count as usize);
        control.begin(Some(units.count));
        let work = || -> Result<Vec<(Rows, u128)>> {
            let mut join = self.new_join(units)?;
            let mut counts = Vec::new();
            for ticket in tickets.draw() {
                control.check()?;
                let unit = units.unit(ticket as u64);
                let counted = join.count_share(&unit, Share::WHOLE, control)?;
                counts.extend(counted.counts.into_iter().filter(|&(_, count)| count > 0));
                control.advance(1);
            }
            Ok(counts)
        };
        let mut counts = Vec::new();
        for share in threads::run(self.threads(), work) {
            counts.extend(share?);
        }
        counts.sort_unstable();
        Ok(counts)
    }
}

/// Neighbouring units cost alike, so in their own order the time left would swing.
fn shuffled_tasks(units: &Units, chunk: u32, pieces: u64) -> Vec<UnitPiece> {
    let mut tasks = Vec::new();
    for unit in units.chunk(chunk) {
        tasks.extend((0..pieces).map(|piece| UnitPiece { chunk, unit, piece }));
    }
    Random::new(chunk.into()).shuffle(&mut tasks);
    tasks
}
