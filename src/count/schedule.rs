//! Spreads chunks over threads.
//!
//! Threads draw single units, in the order of the chunks. So they stay busy to the end, and few chunks are ever
//! half done.

use std::collections::HashMap;
use std::sync::{Mutex, PoisonError};
use std::time::Duration;

use super::join::Share;
use super::scheme::View;
use super::{ChunkCount, Engine, Origin};
use crate::clock::Instant;
use crate::random::Random;
use crate::threads::{self, Tickets};
use crate::{Control, Result};

impl Engine {
    /// Counts `chunks`, and hands their results to `receive` on this thread as they come. An error from it ends the
    /// count.
    pub(crate) fn count_chunks(
        &self,
        chunks: &[u32],
        control: &Control,
        receive: impl FnMut(&[ChunkCount]) -> Result<()>,
    ) -> Result<()> {
        self.count_chunks_seen(chunks, View::Plain, control, receive)
    }

    /// The weighted count of each set of even and of odd black rows that has any, in an order that is always the same.
    /// The scheme must be [`Colours1`](super::Scheme::Colours1), which keeps them apart.
    pub(crate) fn count_by_rows(&self, control: &Control) -> Result<Vec<([u32; 2], u128)>> {
        let tickets = Tickets::new(self.units.count as usize);
        control.begin(Some(self.units.count));
        let work = || {
            let (mut join, mut counts) = (self.new_join()?, Vec::new());
            for unit in tickets.draw().map(|unit| self.units.unit(unit as u64)) {
                control.check()?;
                let counted = join
                    .count_share(&unit, Share::WHOLE, control)?
                    .counts
                    .into_iter()
                    .filter(|&(_, count)| count > 0);
                counts
                    .extend(counted.map(|(even_rows, count)| ([even_rows, unit.odd_rows], count)));
                control.advance(1);
            }
            Ok(counts)
        };
        let mut counts = threads::run(self.threads(), work)
            .into_iter()
            .collect::<Result<Vec<_>>>()?
            .concat();
        counts.sort_unstable();
        Ok(counts)
    }

    pub(super) fn count_chunks_seen(
        &self,
        chunks: &[u32],
        view: View,
        control: &Control,
        mut receive: impl FnMut(&[ChunkCount]) -> Result<()>,
    ) -> Result<()> {
        let (all, scheme) = (&*self.units, self.scheme());
        let units: u64 = chunks.iter().map(|&chunk| all.chunk_len(chunk)).sum();
        control.begin(Some(units));
        let supply = Mutex::new(chunks.iter().flat_map(|&chunk| {
            // Neighbouring units cost alike, so in their own order the time left would swing.
            let mut units: Vec<_> = all.chunk(chunk).map(|unit| (chunk, unit)).collect();
            Random::new(chunk.into()).shuffle(&mut units);
            units
        }));
        let next = || supply.lock().unwrap_or_else(PoisonError::into_inner).next();
        let workers = control.child(None);
        let work = |send: &mut dyn FnMut((u32, u128, Duration)) -> Result<()>| {
            let mut join = self.new_join()?;
            while let Some((chunk, unit)) = next() {
                workers.check()?;
                let started = Instant::now();
                send((
                    chunk,
                    join.count(&all.unit(unit).seen(view), &workers)?,
                    started.elapsed(),
                ))?;
            }
            Ok(())
        };
        let mut unfinished = HashMap::<u32, (u64, u128, Duration)>::new();
        threads::stream(
            self.threads()
                .min(usize::try_from(units).unwrap_or(usize::MAX)),
            work,
            |counted| {
                let mut finished = Vec::new();
                for (chunk, count, time) in counted {
                    control.advance(1);
                    let (units, sum, spent) = unfinished.remove(&chunk).unwrap_or_default();
                    let (count, time) = (sum + count, spent + time);
                    if units + 1 == all.chunk_len(chunk) {
                        let (kernel, origin) = (Some(self.kernel), Some(Origin::here(time)));
                        finished.push(ChunkCount {
                            n: self.n(),
                            scheme,
                            chunk,
                            count,
                            kernel,
                            origin,
                        });
                    } else {
                        unfinished.insert(chunk, (units + 1, count, time));
                    }
                }
                if finished.is_empty() {
                    Ok(())
                } else {
                    receive(&finished).inspect_err(|_| workers.stop())
                }
            },
        )
    }
}
