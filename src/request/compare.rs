//! The ways to count, and what each costs.

use std::ops::RangeInclusive;
use std::time::Duration;

use itertools::Itertools;
use serde::Serialize;

use super::wire::Decimal;
use super::{Engine, Resources};
use crate::choice::Choice;
use crate::classic::{Cost, Method, Reach, Search};
use crate::clock::Instant;
use crate::count::Kernel;
use crate::{Control, Error, Result};

/// How long a run may take, unless the user says otherwise.
pub const PATIENCE: Duration = Duration::from_secs(8);

const JOIN_REACH: Reach = Reach {
    quick: 16,
    patient: 19,
};
/// About the seconds that a method takes at the end of its patient reach.
const SECONDS_AT_REACH: f64 = 3.0;
/// One more queen makes every method at least so many times slower.
const LEAST_GROWTH: f64 = 4.0;
/// A shorter run is repeated until this much time has passed, since a browser's clock moves in
/// steps of up to a millisecond.
const LONG_ENOUGH_TO_TIME: Duration = Duration::from_millis(10);
/// Ends the repeats where the clock stands still.
const MOST_REPEATS: u32 = 100_000;

/// A way to count.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Contender {
    Classic(Method),
    Join,
}

impl Choice for Contender {
    const WHAT: &'static str = "method";

    fn all() -> impl Iterator<Item = Self> {
        Method::all().map(Self::Classic).chain([Self::Join])
    }

    fn name(self) -> &'static str {
        match self {
            Self::Classic(method) => method.name(),
            Self::Join => "join",
        }
    }

    fn auto() -> Option<Self> {
        Some(Self::Join)
    }
}

/// What one run found and spent.
#[derive(Clone, Copy)]
pub struct Measure {
    pub solutions: u128,
    /// The join places no queens and sees no boards.
    pub cost: Option<Cost>,
    /// Only the join has a kernel.
    pub kernel: Option<Kernel>,
    pub seconds: f64,
}

impl Contender {
    /// Those that a comparison has unasked.
    pub fn usual() -> Vec<Self> {
        let is_usual = |contender: &Self| match contender {
            Self::Classic(method) => method.description().is_usual,
            Self::Join => true,
        };
        Self::all().filter(is_usual).collect()
    }

    /// Those of these names, each once, where `all` stands for all. With no names, the usual ones.
    pub fn chosen(names: &[String]) -> Result<Vec<Self>> {
        if names.is_empty() {
            return Ok(Self::usual());
        }
        let mut chosen = Vec::new();
        for name in names {
            if name.eq_ignore_ascii_case("all") {
                chosen.extend(Self::all());
            } else {
                chosen.push(Self::named(name)?);
            }
        }
        Ok(chosen.into_iter().unique().collect())
    }

    fn reach(self) -> Reach {
        match self {
            Self::Classic(method) => method.description().reach,
            Self::Join => JOIN_REACH,
        }
    }

    /// Whether a run takes under a second.
    pub fn is_quick(self, n: usize) -> bool {
        n <= self.reach().quick
    }

    /// Whether a run has any chance to end within `patience`.
    fn is_worth_trying(self, n: usize, patience: Duration) -> bool {
        let times_longer = (patience.as_secs_f64() / SECONDS_AT_REACH).max(1.0);
        let further_sizes = times_longer.log(LEAST_GROWTH) as usize;
        n <= self.reach().patient + further_sizes
    }

    /// Runs on one thread. The time of a short run is the mean of many.
    pub fn measure(self, n: usize, control: &Control) -> Result<Measure> {
        let started = Instant::now();
        let mut measure = self.run_once(n, control)?;
        let mut runs = 1;
        while started.elapsed() < LONG_ENOUGH_TO_TIME && runs < MOST_REPEATS {
            self.run_once(n, control)?;
            runs += 1;
        }
        measure.seconds = started.elapsed().as_secs_f64() / f64::from(runs);
        Ok(measure)
    }

    /// The same, or `None` if it takes longer than `patience`, or plainly would.
    pub fn measure_within(
        self,
        n: usize,
        patience: Duration,
        control: &Control,
    ) -> Result<Option<Measure>> {
        if !self.is_worth_trying(n, patience) {
            return Ok(None);
        }
        match self.measure(n, &control.child(Some(patience))) {
            Err(Error::Stopped) if !control.is_stopped() => Ok(None),
            attempt => attempt.map(Some),
        }
    }

    fn run_once(self, n: usize, control: &Control) -> Result<Measure> {
        match self {
            Self::Classic(method) => {
                let cost = Search::new(method, n)?.control(control).cost()?;
                Ok(Measure {
                    solutions: cost.solutions.into(),
                    cost: Some(cost),
                    kernel: None,
                    seconds: 0.0,
                })
            }
            Self::Join => {
                let one_thread = Resources {
                    threads: Some(1),
                    ..Resources::default()
                };
                Ok(Measure {
                    solutions: Engine::new(n, one_thread)?.count(control)?,
                    cost: None,
                    kernel: Some(Kernel::best()),
                    seconds: 0.0,
                })
            }
        }
    }
}

/// Each contender on each size.
pub struct Comparison {
    pub contenders: Vec<Contender>,
    pub sizes: RangeInclusive<usize>,
    /// How long one run may take.
    pub patience: Duration,
}

/// One contender on one size. What does not apply is `None`, as is all of a run that was skipped.
#[derive(Clone, Copy, Serialize)]
pub struct Run {
    pub method: &'static str,
    pub n: usize,
    pub count: Option<Decimal>,
    pub placements: Option<Decimal>,
    pub boards: Option<Decimal>,
    pub seconds: Option<f64>,
    pub skipped: bool,
}

impl Run {
    pub fn new(contender: Contender, n: usize, measure: Option<Measure>) -> Self {
        let cost = measure.and_then(|measure| measure.cost);
        Self {
            method: contender.name(),
            n,
            count: measure.map(|measure| Decimal(measure.solutions)),
            placements: cost.map(|cost| cost.placements.into()),
            boards: cost.map(|cost| cost.boards.into()),
            seconds: measure.map(|measure| measure.seconds),
            skipped: measure.is_none(),
        }
    }
}

impl Comparison {
    /// The runs, each made when it is asked for. Once a contender is skipped, so are its larger
    /// sizes.
    pub fn runs(self, control: &Control) -> impl Iterator<Item = Result<Run>> {
        let mut last_skipped = None;
        let pairs = self.contenders.into_iter().cartesian_product(self.sizes);
        pairs.map(move |(contender, n)| {
            if last_skipped == Some(contender) {
                return Ok(Run::new(contender, n, None));
            }
            let measure = contender.measure_within(n, self.patience, control)?;
            if measure.is_none() {
                last_skipped = Some(contender);
            }
            Ok(Run::new(contender, n, measure))
        })
    }
}
