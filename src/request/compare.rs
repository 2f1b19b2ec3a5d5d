//! The ways to count, and what each costs.

use std::time::Duration;

use super::{Engine, Resources};
use crate::choice::Choice;
use crate::classic::{Cost, Method, Reach, Search};
use crate::clock::Instant;
use crate::count::Kernel;
use crate::{Control, Error, Result};

const JOIN_REACH: Reach = Reach {
    quick: 16,
    patient: 19,
};
/// On a slow machine, a run within a method's patient reach is given up after this long, and counts as skipped.
const PATIENCE: Duration = Duration::from_secs(8);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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
        if let Self::Classic(method) = self {
            method.name()
        } else {
            "join"
        }
    }

    fn auto() -> Option<Self> {
        Some(Self::Join)
    }
}

#[derive(Clone, Copy)]
pub struct Measure {
    pub solutions: u128,
    /// The join places no queens and sees no boards.
    pub cost: Option<Cost>,
    pub kernel: Option<Kernel>,
    pub seconds: f64,
}

/// How long a method may take before it is skipped.
#[derive(Clone, Copy)]
pub enum Allowance {
    /// Under a second, judged by n.
    Quick,
    /// A few seconds, judged by n and then by the clock.
    Patient,
    Time(Duration),
}

impl Contender {
    /// Those that a comparison has unasked.
    pub fn usual() -> Vec<Self> {
        let is_usual = |contender: &Self| !matches!(contender, Self::Classic(method) if !method.description().is_usual);
        Self::all().filter(is_usual).collect()
    }

    /// Those of these names, each once, where `all` stands for all. With no names, the usual ones.
    pub fn chosen(names: &[String]) -> Result<Vec<Self>> {
        let mut chosen = if names.is_empty() {
            Self::usual()
        } else {
            vec![]
        };
        for name in names {
            let named = if name.eq_ignore_ascii_case("all") {
                Self::all().collect()
            } else {
                vec![Self::named(name)?]
            };
            chosen.extend(Vec::from_iter(
                named
                    .into_iter()
                    .filter(|contender| !chosen.contains(contender)),
            ));
        }
        Ok(chosen)
    }

    fn reach(self) -> Reach {
        if let Self::Classic(method) = self {
            method.description().reach
        } else {
            JOIN_REACH
        }
    }

    pub fn is_quick(self, n: usize) -> bool {
        n <= self.reach().quick
    }

    /// Runs on one thread.
    pub fn measure(self, n: usize, control: &Control) -> Result<Measure> {
        let started = Instant::now();
        let (solutions, cost) = match self {
            Self::Classic(method) => {
                let cost = Search::new(method, n)?.control(control).cost()?;
                (cost.solutions.into(), Some(cost))
            }
            Self::Join => (
                Engine::new(
                    n,
                    Resources {
                        threads: Some(1),
                        ..Resources::default()
                    },
                )?
                .count(control)?,
                None,
            ),
        };
        Ok(Measure {
            solutions,
            cost,
            kernel: cost.is_none().then(Kernel::best),
            seconds: started.elapsed().as_secs_f64(),
        })
    }

    /// `None` if it is skipped.
    pub fn measure_within(
        self,
        n: usize,
        allowance: Allowance,
        control: &Control,
    ) -> Result<Option<Measure>> {
        let (is_in_reach, time) = match allowance {
            Allowance::Quick => (self.is_quick(n), None),
            Allowance::Patient => (n <= self.reach().patient, Some(PATIENCE)),
            Allowance::Time(time) => (true, Some(time)),
        };
        match is_in_reach.then(|| self.measure(n, &control.child(time))) {
            Some(Err(Error::Stopped)) if !control.is_stopped() => Ok(None),
            attempt => attempt.transpose(),
        }
    }
}

/// Measures each contender, the fastest first. Once one takes over `patience`, the slower ones are skipped too.
pub fn compare(
    contenders: &[Contender],
    n: usize,
    patience: Duration,
    control: &Control,
) -> Result<Vec<Option<Measure>>> {
    let mut order = Vec::from_iter((0..contenders.len()).rev());
    order.sort_by_key(|&index| std::cmp::Reverse(contenders[index].reach().patient));
    let mut measures = vec![None; contenders.len()];
    for index in order {
        measures[index] =
            contenders[index].measure_within(n, Allowance::Time(patience), control)?;
        if measures[index].is_none() {
            break;
        }
    }
    Ok(measures)
}
