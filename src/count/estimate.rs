//! Estimates of a count and its cost, from a simple random sample of the units.

use std::collections::BTreeMap;
use std::time::Duration;

use super::join::{BAND, Join, Share, Stride};
use super::scheme::Units;
use super::{Engine, sets};
use crate::clock::CpuTimer;
use crate::random::{Random, mix};
use crate::threads::Tickets;
use crate::{Control, Error, Result, threads};

/// With fewer, the standard error is itself too uncertain to report.
const FEWEST_SAMPLES: usize = 16;
/// From this n on, a unit takes so long that a sample is a random share of one.
const SHARES_FROM_N: usize = 24;

/// On the largest boards even one slice takes seconds, so a sample also takes only every so many
/// of a queen's squares.
fn square_stride(n: usize) -> usize {
    match n {
        ..=26 => 1,
        27 | 28 => 2,
        29 => 7,
        30.. => 15,
    }
}

/// What a count would find and cost.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Estimate {
    /// The expected number of solutions.
    pub count: f64,
    /// One standard error of `count`. It is 0 where the whole count fitted in the time.
    pub count_error: f64,
    /// The CPU time that the count would take on one core of this machine.
    pub core_seconds: f64,
    /// One standard error of `core_seconds`, from the sampling alone.
    pub core_seconds_error: f64,
    /// The most memory that the count would take, on all of the plan's threads together.
    pub memory_bytes: u64,
    /// How many samples finished.
    pub samples: usize,
}

/// One unit's count and time, or unbiased estimates of them.
struct Sample {
    count: f64,
    seconds: f64,
}

impl Engine {
    /// Estimates the count and its cost from the samples that finish within `time`.
    ///
    /// Where too few finish, the error is [`Error::Stopped`].
    pub fn estimate(&self, time: Duration, seed: u64, control: &Control) -> Result<Estimate> {
        let sampler = Sampler::new(self, seed, control)?;
        let samples = sampler.take(usize::MAX, Some(time), control)?;
        let has_every_unit = samples.len() as u64 == sampler.units.count;
        if samples.len() < FEWEST_SAMPLES && !has_every_unit {
            return Err(Error::Stopped);
        }
        Ok(sampler.summarize(&samples))
    }

    /// The count's time on one core, within a factor of two or so. On a fast kernel, finding that
    /// takes a few seconds at most.
    pub(crate) fn rough_core_seconds(&self, control: &Control) -> Result<f64> {
        const PATIENCE: Duration = Duration::from_secs(2);

        let sampler = Sampler::new(self, 0, control)?;
        let mut samples = sampler.take(FEWEST_SAMPLES, Some(PATIENCE), control)?;
        if samples.is_empty() {
            samples = sampler.take(1, None, control)?;
        }
        Ok(sampler.summarize(&samples).core_seconds)
    }
}

/// A sequence of samples, which the seed alone decides.
struct Sampler<'a> {
    engine: &'a Engine,
    units: &'a Units,
    seed: u64,
    /// Where each sample is a whole unit and none comes twice, the order of the units.
    order: Option<Vec<u64>>,
}

impl<'a> Sampler<'a> {
    fn new(engine: &'a Engine, seed: u64, control: &Control) -> Result<Self> {
        let units = engine.units(control)?;
        let order = (engine.n() < SHARES_FROM_N).then(|| {
            let mut order = Vec::from_iter(0..units.count);
            Random::new(seed).shuffle(&mut order);
            order
        });
        Ok(Self {
            engine,
            units,
            seed,
            order,
        })
    }

    /// The first samples of the sequence: at most `most`, and as many as finish within `time`.
    fn take(&self, most: usize, time: Option<Duration>, control: &Control) -> Result<Vec<Sample>> {
        let timed = control.child(time);
        control.begin(None);
        let places = Tickets::new(match &self.order {
            Some(order) => most.min(order.len()),
            None => most,
        });
        let work = || {
            let mut join = self.engine.new_join(self.units)?;
            let mut samples = Vec::new();
            for place in places.draw() {
                match self.measure(&mut *join, place, &timed) {
                    Ok(sample) => samples.push((place, sample)),
                    Err(Error::Stopped) => break,
                    Err(error) => return Err(error),
                }
                control.advance(1);
            }
            Ok(samples)
        };
        // Threads that share a core would empty each other's caches, and each seem slow.
        let threads = self.engine.threads().min(threads::resolve(None)?);
        let mut finished = BTreeMap::new();
        for share in threads::run(threads, work) {
            finished.extend(share?);
        }
        control.check()?;
        // What finished after the first gap did so by being quick, and would bias the result.
        Ok((0..).map_while(|place| finished.remove(&place)).collect())
    }

    /// Takes the sample at this place of the sequence.
    fn measure(&self, join: &mut dyn Join, place: usize, control: &Control) -> Result<Sample> {
        control.check()?;
        let timer = CpuTimer::start();
        if let Some(order) = &self.order {
            let count = join.count(&self.units.unit(order[place]), control)?;
            return Ok(Sample {
                count: count as f64,
                seconds: timer.elapsed().as_secs_f64(),
            });
        }
        let n = self.engine.n();
        let mut random = Random::new(mix(self.seed) ^ place as u64);
        let mut unit = self
            .units
            .unit(random.below(self.units.count as usize) as u64);

        // The share is one family, and one slice of each colour.
        let families = unit.families.len();
        unit.families = vec![unit.families.swap_remove(random.below(families))];
        let fewest_sets = unit.columns[0].len().min(unit.columns[1].len());
        // A ring's sets fall into passes, each of which should still fill most of a slice.
        let sets_wanted = if unit.is_ring { 2 * BAND } else { BAND };
        let mut share = Share {
            sets: Stride::random(fewest_sets.div_ceil(sets_wanted).max(1), &mut random),
            squares: Stride::ALL,
            is_timed: true,
        };
        // A colour without queens has no first one whose squares could be shared out.
        if unit.odd_rows != 0 && unit.odd_rows != sets::all(n / 2) {
            share.squares = Stride::random(square_stride(n), &mut random);
        }
        let counted = join.count_share(&unit, share, control)?;
        let (count, seconds) = counted.scaled_up(share, families, unit.is_ring, timer.elapsed());
        Ok(Sample { count, seconds })
    }

    fn summarize(&self, samples: &[Sample]) -> Estimate {
        let counts = Vec::from_iter(samples.iter().map(|sample| sample.count));
        let seconds = Vec::from_iter(samples.iter().map(|sample| sample.seconds));
        let (count, count_error) = self.total_and_error(&counts);
        let (core_seconds, core_seconds_error) = self.total_and_error(&seconds);
        Estimate {
            count,
            count_error,
            core_seconds,
            core_seconds_error,
            memory_bytes: self.engine.budget.bytes,
            samples: samples.len(),
        }
    }

    /// The sum of a value over all units, and its standard error, from its samples.
    fn total_and_error(&self, values: &[f64]) -> (f64, f64) {
        let units = self.units.count as f64;
        let size = values.len() as f64;
        let sum: f64 = values.iter().sum();
        let mean = sum / size;
        let squares: f64 = values.iter().map(|value| (value - mean).powi(2)).sum();
        let variance = squares / (size - 1.0).max(1.0);
        // Where no unit comes twice, only those that were not sampled are in doubt.
        let in_doubt = match self.order {
            Some(_) => 1.0 - size / units,
            None => 1.0,
        };
        let error_of_mean = (variance / size * in_doubt).sqrt();
        (sum * (units / size), units * error_of_mean)
    }
}
