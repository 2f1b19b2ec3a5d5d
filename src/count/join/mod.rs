//! The join: counts one unit's solutions without visiting them.
//!
//! A queen on a black square never shares a diagonal with one on a white square. So once it is
//! settled which rows and which columns have their queen on black, the two colours are independent,
//! and their counts multiply. A unit settles the rows; the join finds each colour's count for every
//! choice of columns at once.
//!
//! A colour has two quarters, one in the even rows and one in the odd, which share no row or
//! column. One is listed ([`lister`]). The other probes that list ([`peeling`], [`probes`],
//! [`table`]) for pairs that share no diagonal.
//!
//! ```text
//! for each family of rows:
//!     matrix = zeros                           one entry for each choice of black columns
//!     for each member of the family:
//!         matrix += the lighter colour's counts                     (tile, matrix)
//!     total += sum of the fuller colour's counts times the matrix   (product)
//! ```
//!
//! The *fuller* colour has more queens than the *lighter*. Lines that leave it too few diagonals
//! are skipped ([`crowding`]), and where it has well over half of the queens a [`search`] finds its
//! placements sooner than probes. [`strategy`] makes such choices, and [`side`] explains how an
//! odd board spares half of its lists.
//!
//! # Families
//!
//! Moving all of one colour's queens down by two rows keeps their colour, their columns and their
//! peace. With n = 8:
//!
//! ```text
//! rows          0 1 2 3 4 5 6 7
//! one member    B B B B w w w w      black has rows 0 to 3
//! another       w w B B B B w w      black has rows 2 to 5
//! ```
//!
//! Black has the same count in both, for every choice of columns, and only white's differs. So
//! white's counts are added up over the family, and black's are found once.
//!
//! # Rings
//!
//! In the scheme `rings-1`, a unit's families form a ring, in which each starts with the lighter
//! colour's counts that the one before ended with. Those are carried over in a second matrix. The
//! scheme's weights also let each colour be counted once for each shape of its columns ([`moves`]).
//! Both take the place of [`crowding`], in the units where that would skip little.
#![allow(
    clippy::needless_range_loop,
    reason = "loops over a block's parts index several arrays, and are unrolled"
)]

mod colour;
mod crowding;
mod list;
mod lister;
mod matrix;
mod moves;
mod peeling;
mod peelings;
mod probes;
mod product;
mod quarter;
mod search;
mod share;
mod side;
mod strategy;
mod sweep;
mod table;
mod tile;
mod transpose;

use self::colour::{ColourCounter, Task};
use self::crowding::Crowding;
pub(super) use self::matrix::BAND;
use self::matrix::Matrix;
use self::share::Stopwatch;
pub(super) use self::share::{Counted, Share, Stride};
use self::strategy::{Sides, Strategy};
use super::kernel::{Job, Simd};
use super::scheme::{Family, Unit};
use super::sets::Rows;
use super::tuning::Tuning;
use crate::{Control, Result};

/// One thread's join, on whichever kernel.
pub(super) trait Join: Send {
    /// The weighted count of the unit's solutions that are in `share`.
    fn count_share(&mut self, unit: &Unit, share: Share, control: &Control) -> Result<Counted>;

    fn count(&mut self, unit: &Unit, control: &Control) -> Result<u128> {
        Ok(self.count_share(unit, Share::WHOLE, control)?.count())
    }
}

/// Makes a [`Join`] for a board, given a mask of open squares for each row.
pub(super) struct NewJoin<'a> {
    pub open: &'a [u32],
    pub tuning: Tuning,
}

impl Job for NewJoin<'_> {
    type Output = Box<dyn Join>;

    fn run<S: Simd + 'static>(self, simd: S) -> Box<dyn Join> {
        Box::new(Joiner {
            simd,
            n: self.open.len(),
            tuning: self.tuning,
            counter: ColourCounter::new(simd, self.open, self.tuning),
            matrix: Matrix::default(),
            carried: Matrix::default(),
        })
    }
}

struct Joiner<S> {
    simd: S,
    n: usize,
    tuning: Tuning,
    counter: ColourCounter<S>,
    matrix: Matrix,
    /// The lighter colour's counts for a family's last member, which the next family starts with.
    carried: Matrix,
}

impl<S: Simd> Join for Joiner<S> {
    fn count_share(&mut self, unit: &Unit, share: Share, control: &Control) -> Result<Counted> {
        let started = Stopwatch::new(share.is_timed);
        let strategy = Strategy::new::<S>(self.n, unit, self.tuning);
        // The bound could leave out a set of columns whose counts another is to copy.
        let crowding = (!strategy.has_moves).then(|| Crowding::new(self.n, unit));
        let trimmed = crowding.as_ref().map(|crowding| crowding.trim(unit));
        let unit = match &trimmed {
            None => unit,
            Some(Some(trimmed)) => trimmed,
            Some(None) => return Ok(Counted::default()),
        };
        self.counter.start_unit();
        self.counter.counted.set_up = started.elapsed();

        let mut sides_by_rows = [None, None];
        for (number, family) in unit.families.iter().enumerate() {
            let started = Stopwatch::new(share.is_timed);
            let listed_rows = strategy.rows_to_list(family.members[0]);
            let new_sides = || strategy.sides(unit, listed_rows, share, crowding.as_ref());
            let Sides { lighter, fuller } =
                sides_by_rows[listed_rows].get_or_insert_with(new_sides);
            self.counter.counted.set_up += started.elapsed();

            let task = Task {
                unit,
                lighter,
                fuller,
                slack: crowding.as_ref().map_or(0, |bound| bound.slack(family)),
                keeps_probes: strategy.shares_probes,
                control,
            };
            self.fill_matrix(&task, &strategy, family, number == 0)?;
            let started = Stopwatch::new(share.is_timed);
            task.hand_over(&mut self.matrix)?;
            self.counter.counted.on_cells += started.elapsed();

            let rows = family.members[0];
            let count = if strategy.is_searched {
                self.counter.search(&task, rows, &self.matrix)?
            } else {
                self.counter.multiply(&task, rows, &self.matrix)?
            };
            let weighted = count * u128::from(family.weight);
            self.counter.counted.counts.push((rows, weighted));
        }
        Ok(std::mem::take(&mut self.counter.counted))
    }
}

impl<S: Simd> Joiner<S> {
    /// Sets the matrix to the lighter colour's counts, added up over the family. `is_first` says
    /// whether this join has counted no family of the unit yet.
    fn fill_matrix(
        &mut self,
        task: &Task<'_>,
        strategy: &Strategy,
        family: &Family,
        is_first: bool,
    ) -> Result<()> {
        task.clear(&mut self.matrix);
        let mut members = family.members.as_slice();
        if strategy.takes_over(family) {
            if is_first {
                self.make_up_for_the_family_before(task, members[0])?;
            }
            self.add_carried();
            members = &members[1..];
        }
        for &rows in members {
            if strategy.carries {
                self.fill_carried(task, rows)?;
                self.add_carried();
            } else {
                self.counter.fill(task, rows, &mut self.matrix)?;
            }
        }
        Ok(())
    }

    fn fill_carried(&mut self, task: &Task<'_>, rows: Rows) -> Result<()> {
        task.clear(&mut self.carried);
        self.counter.fill(task, rows, &mut self.carried)
    }

    fn add_carried(&mut self) {
        self.simd.vectorize(
            #[inline(always)]
            || self.matrix.add_matrix(&self.carried),
        );
    }

    /// A piece or a sample of a ring must find the counts that it would have taken over. An
    /// estimate is of whole rings, so the time that this takes is kept apart.
    fn make_up_for_the_family_before(&mut self, task: &Task<'_>, rows: Rows) -> Result<()> {
        let started = Stopwatch::new(task.lighter.share.is_timed);
        let so_far = std::mem::take(&mut self.counter.counted);
        self.fill_carried(task, rows)?;
        self.counter.counted = Counted {
            spared: started.elapsed(),
            ..so_far
        };
        Ok(())
    }
}
