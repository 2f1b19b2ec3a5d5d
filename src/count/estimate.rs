//! Estimates of a count and its cost, from a simple random sample of the units.

use std::time::Duration;

use super::join::{BAND, Join, Share, Stride};
use super::{Engine, sets};
use crate::clock::Instant;
use crate::random::{Random, mix};
use crate::threads::Tickets;
use crate::{Control, Error, Result, threads};

/// With fewer, the standard error is itself too uncertain to report.
const FEWEST_SAMPLES: usize = 16;
/// From this n on, a unit takes so long that a sample is a random share of one.
const SHARES_FROM_N: usize = 24;

/// On the largest boards even one slice takes seconds, so a sample also takes only every so many of a queen's squares.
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
    /// The time that the count would take on one core of this machine.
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
        let samples = self.sample(Some(time), usize::MAX, seed, control)?;
        let enough = samples.len() >= FEWEST_SAMPLES || samples.len() as u64 == self.units.count;
        if enough {
            Ok(self.summarize(&samples))
        } else {
            Err(Error::Stopped)
        }
    }

    /// The count's time on one core, within a factor of two or so, after a few seconds at most on a fast kernel.
    pub(crate) fn rough_core_seconds(&self, control: &Control) -> Result<f64> {
        let mut samples = self.sample(Some(Duration::from_secs(2)), 16, 0, control)?;
        if samples.is_empty() {
            samples = self.sample(None, 1, 0, control)?;
        }
        Ok(self.summarize(&samples).core_seconds)
    }

    /// Whether each sample is a whole unit, and none comes twice.
    fn samples_whole_units(&self) -> bool {
        self.n() < SHARES_FROM_N
    }

    fn sample(
        &self,
        time: Option<Duration>,
        most: usize,
        seed: u64,
        control: &Control,
    ) -> Result<Vec<Sample>> {
        let timed = control.child(time);
        control.begin(None);
        let order = self.samples_whole_units().then(|| {
            let mut order = Vec::from_iter(0..self.units.count);
            Random::new(seed).shuffle(&mut order);
            order
        });
        let places = Tickets::new(most.min(order.as_ref().map_or(usize::MAX, Vec::len)));
        // Threads that share a core would each seem slow.
        let threads = self.threads().min(threads::resolve(None)?);
        let taken = threads::run(threads, || {
            let (mut join, mut samples) = (self.new_join()?, Vec::new());
            for place in places.draw() {
                let mut random = Random::new(mix(seed) ^ place as u64);
                let unit = order.as_ref().map_or_else(
                    || random.below(self.units.count as usize) as u64,
                    |order| order[place],
                );
                match self.measure(&mut *join, unit, &mut random, &timed) {
                    Ok(sample) => samples.push((place, sample)),
                    Err(Error::Stopped) => break,
                    Err(error) => return Err(error),
                }
                control.advance(1);
            }
            Ok(samples)
        });
        control.check()?;
        let mut samples: Vec<_> = taken
            .into_iter()
            .collect::<Result<Vec<_>>>()?
            .into_iter()
            .flatten()
            .collect();
        samples.sort_by_key(|&(place, _)| place);
        // What finished after the first gap did so by being quick, and would bias the result.
        Ok((0..)
            .zip(samples)
            .map_while(|(expected, (place, sample))| (place == expected).then_some(sample))
            .collect())
    }

    fn measure(
        &self,
        join: &mut dyn Join,
        unit: u64,
        random: &mut Random,
        control: &Control,
    ) -> Result<Sample> {
        control.check()?;
        let started = Instant::now();
        let mut unit = self.units.unit(unit);
        let (mut families, mut share) = (
            1,
            Share {
                is_timed: true,
                ..Share::WHOLE
            },
        );
        if !self.samples_whole_units() {
            // One family, and one slice of each colour.
            families = unit.families.len();
            unit.families = vec![unit.families.swap_remove(random.below(families))];
            let every = unit.columns[0]
                .len()
                .min(unit.columns[1].len())
                .div_ceil(BAND)
                .max(1);
            share.sets = Stride::random(every, random);
        }
        // A colour without queens has no first one to share out.
        if unit.odd_rows != 0 && unit.odd_rows != sets::all(self.n() / 2) {
            share.squares = Stride::random(square_stride(self.n()), random);
        }
        let (count, seconds) =
            join.count_share(&unit, share, control)?
                .scaled_up(share, families, started.elapsed());
        Ok(Sample { count, seconds })
    }

    fn summarize(&self, samples: &[Sample]) -> Estimate {
        let (size, units) = (samples.len() as f64, self.units.count as f64);
        let unsampled = if self.samples_whole_units() {
            1.0 - size / units
        } else {
            1.0
        };
        let total_and_error = |value: fn(&Sample) -> f64| {
            let sum: f64 = samples.iter().map(value).sum();
            let squares: f64 = samples
                .iter()
                .map(|sample| (value(sample) - sum / size).powi(2))
                .sum();
            (
                sum * (units / size),
                units * (squares / (size - 1.0).max(1.0) / size * unsampled).sqrt(),
            )
        };
        let (count, count_error) = total_and_error(|sample| sample.count);
        let (core_seconds, core_seconds_error) = total_and_error(|sample| sample.seconds);
        let memory_bytes = self.budget.bytes;
        Estimate {
            count,
            count_error,
            core_seconds,
            core_seconds_error,
            memory_bytes,
            samples: samples.len(),
        }
    }
}
