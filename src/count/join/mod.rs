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
//! placements sooner than probes. [`side`] explains which quarter is listed, and how an odd board
//! spares half of its lists.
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
#![allow(
    clippy::needless_range_loop,
    reason = "loops over a block's parts index several arrays, and are unrolled"
)]

pub(super) mod crowding;
mod list;
mod lister;
mod matrix;
mod peeling;
mod peelings;
mod probes;
mod product;
pub(super) mod quarter;
mod search;
mod share;
mod side;
mod table;
mod tile;
mod transpose;

use std::ops::Range;

use self::crowding::Crowding;
use self::list::List;
use self::lister::Lister;
pub(super) use self::matrix::BAND;
use self::matrix::Matrix;
use self::peelings::Peelings;
use self::probes::Compiler;
use self::product::Product;
use self::search::Search;
use self::share::Stopwatch;
pub(super) use self::share::{Counted, Share, Stride};
use self::side::{Columns, Side};
use self::table::Table;
use self::tile::Tile;
use super::kernel::{Job, Simd};
use super::scheme::{Family, Unit};
use super::sets::{self, Parity, Rows};
use super::tuning::{self, FULLER, LIGHTER, Tuning};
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
            open: self.open.to_vec(),
            tuning: self.tuning,
            listers: Parity::BOTH.map(|parity| Lister::new(sets::lines(self.open.len(), parity))),
            levels: vec![List::default()],
            peelings: Default::default(),
            compiler: Compiler::default(),
            table: Table::new(self.open.len()),
            tile: Tile::default(),
            matrix: Matrix::default(),
            product: Product::default(),
            search: Search::default(),
            counted: Counted::default(),
        })
    }
}

struct Joiner<S> {
    simd: S,
    open: Vec<u32>,
    tuning: Tuning,
    /// By the parity of the listed quarter's columns, as are the peelings.
    listers: [Lister; 2],
    peelings: [Peelings; 2],
    /// The listed quarter, then what is left of it after each fixed queen.
    levels: Vec<List>,
    compiler: Compiler,
    table: Table,
    tile: Tile,
    matrix: Matrix,
    product: Product,
    search: Search,
    counted: Counted,
}

/// A unit's two colours. Adding to the matrix costs more than reading it, so the lighter fills it.
struct Sides {
    lighter: Side,
    fuller: Side,
    /// Whether [`search`] finds the fuller colour's placements, in place of peeling and probing.
    is_searched: bool,
}

impl<S: Simd> Join for Joiner<S> {
    fn count_share(&mut self, unit: &Unit, share: Share, control: &Control) -> Result<Counted> {
        let started = Stopwatch::new(share.is_timed);
        let crowding = Crowding::new(self.open.len(), unit);
        self.counted = Counted::default();
        let Some(unit) = &crowding.trim(unit) else {
            return Ok(Counted::default());
        };
        let sides = self.sides(unit, share, &crowding);
        self.peelings.iter_mut().for_each(Peelings::forget);
        self.counted.set_up = started.elapsed();

        for family in &unit.families {
            let slack = crowding.slack(family.even_rows());
            let count = self.count_family(unit, family, &sides, slack, control)?;
            self.counted.counts.push((family.even_rows(), count));
        }
        Ok(std::mem::take(&mut self.counted))
    }
}

impl<S: Simd> Joiner<S> {
    fn sides(&self, unit: &Unit, share: Share, crowding: &Crowding) -> Sides {
        let factor = if S::SHUFFLES {
            1.0
        } else {
            tuning::MORE_PROBES_WITHOUT_SHUFFLES
        };
        let n = self.open.len();
        let lead = 2 * unit.fuller_queens() - n;
        let is_searched =
            self.tuning.always_searches || (S::PACKS_HALVES && lead >= tuning::searched_lead(n));
        let listed_rows = side::rows_to_list(n, unit, is_searched);
        let side = |colour, which: usize| {
            let most_probes = self.tuning.most_probes[which] * factor;
            Side::new(n, unit, colour, listed_rows, share, crowding, most_probes)
        };
        Sides {
            lighter: side(unit.fuller.other(), LIGHTER),
            fuller: side(unit.fuller, FULLER),
            is_searched,
        }
    }

    fn count_family(
        &mut self,
        unit: &Unit,
        family: &Family,
        sides: &Sides,
        slack: i32,
        control: &Control,
    ) -> Result<u128> {
        let Sides {
            lighter, fuller, ..
        } = sides;
        // Only another family can use a member's probes again.
        let kept_bytes = if unit.families.len() > 1 {
            self.tuning.compiled_bytes / 2
        } else {
            0
        };
        self.matrix.reset(fuller.slots_in_use, fuller.listed.len());
        for &rows in &family.members {
            self.turn_to(lighter, rows, kept_bytes);
            self.fill_matrix(unit, sides, slack, control)?;
        }

        let rows = family.members[0];
        let mut count = 0;
        if sides.is_searched {
            count = self.search(fuller, rows, slack, control)?;
        } else {
            self.turn_to(fuller, rows, 0);
            self.for_each_batch(fuller, control, |joiner| {
                count += joiner.multiply(fuller, slack, control)?;
                Ok(())
            })?;
        }
        Ok(count * u128::from(family.weight))
    }

    /// The sum of the fuller colour's counts times the matrix, found by visiting its placements.
    fn search(
        &mut self,
        fuller: &Side,
        black: Rows,
        slack: i32,
        control: &Control,
    ) -> Result<u128> {
        let started = Stopwatch::new(fuller.is_timed);
        self.prepare_lister(fuller, black);
        let rows = fuller.probing_quarter(&self.open, black);
        self.search.reset(rows, &fuller.slots);
        self.counted.set_up += started.elapsed();

        let mut sum = 0;
        for group in 0..fuller.listed.len() {
            self.list_slice(fuller, group..group + 1, slack, control)?;
            let listed = self.levels[0].placements();
            if listed.is_empty() {
                continue;
            }
            self.search.weigh(|slot| self.matrix.count(slot, group));
            let started = Stopwatch::new(fuller.is_timed);
            sum += self.search.sum(self.simd, listed, control)?;
            self.counted.probing += started.elapsed();
        }
        Ok(sum)
    }

    fn prepare_lister(&mut self, side: &Side, black: Rows) {
        let rows = side.listed_quarter(&self.open, black);
        self.listers[side.parity].prepare(self.simd, rows, self.tuning.tabled_rows);
    }

    /// Gives the side's quarters their part of these black rows. The probes of earlier rows may
    /// keep `kept_bytes`.
    fn turn_to(&mut self, side: &Side, black: Rows, kept_bytes: usize) {
        let started = Stopwatch::new(side.is_timed);
        let parity = side.parity;
        let probing_rows = black[side.listed_rows.other()];
        if let Some(peeling) = self.peelings[parity].turn_to(probing_rows, kept_bytes) {
            peeling.reset(
                side.probing_quarter(&self.open, black),
                side.slots.clone(),
                side.most_probes,
                self.tuning.most_kept,
            );
        }
        self.prepare_lister(side, black);
        self.counted.set_up += started.elapsed();
    }

    /// Calls `work` with each batch of the side's probes compiled. As a rule there is one batch,
    /// which is compiled once.
    fn for_each_batch(
        &mut self,
        side: &Side,
        control: &Control,
        mut work: impl FnMut(&mut Self) -> Result<()>,
    ) -> Result<()> {
        let mut batch = Some(0);
        while let Some(leaf) = batch {
            let started = Stopwatch::new(side.is_timed);
            let peelings = &mut self.peelings[side.parity];
            let bytes = self
                .tuning
                .compiled_bytes
                .saturating_sub(peelings.idle_bytes());
            let peeling = peelings.in_use();
            batch = peeling.compile(self.simd, leaf, bytes, &mut self.compiler, control)?;
            self.counted.compiling += started.elapsed();
            work(self)?;
        }
        Ok(())
    }

    /// Adds the lighter colour's counts for its current rows to the matrix, a slice at a time.
    fn fill_matrix(
        &mut self,
        unit: &Unit,
        sides: &Sides,
        slack: i32,
        control: &Control,
    ) -> Result<()> {
        let Sides {
            lighter, fuller, ..
        } = sides;
        let weights_by_own = [1, 2].map(|own| weights_along_a_row(unit, own, fuller));
        let mut done = 0;
        while done < lighter.listed.len() {
            let groups = done..done + self.tuning.slice_groups[LIGHTER];
            let slice = self.list_slice(lighter, groups, slack, control)?;
            self.tile.reset(lighter.slots_in_use, slice.len());
            self.for_each_batch(lighter, control, |joiner| {
                joiner.fill_tile(lighter, control)
            })?;

            let weights_of = |own: &Columns| weights_by_own[usize::from(own.weight) - 1].as_slice();
            let weights = Vec::from_iter(slice.iter().map(weights_of));
            let own_row = |group: usize| Some(done + group);
            let twin_row = |group: usize| {
                let has_twin = slice[group].has_twin;
                has_twin.then(|| fuller.twin_slots[done + group].into())
            };
            self.simd.vectorize(
                #[inline(always)]
                || {
                    self.matrix.add(&self.tile, &weights, own_row, None);
                    if slice.iter().any(|own| own.has_twin) {
                        let mirrored = Some(&lighter.twin_slots[..]);
                        self.matrix.add(&self.tile, &weights, twin_row, mirrored);
                    }
                },
            );
            done += slice.len();
        }
        Ok(())
    }

    /// Probes the listed slice with the batch that is compiled.
    fn fill_tile(&mut self, lighter: &Side, control: &Control) -> Result<()> {
        let started = Stopwatch::new(lighter.is_timed);
        let peeling = self.peelings[lighter.parity].in_use();
        peeling.sift(self.simd, &mut self.levels, control, |list, probes| {
            self.tile.add(self.simd, &mut self.table, list, probes);
        })?;
        self.counted.probing += started.elapsed();
        Ok(())
    }

    /// The sum of the fuller colour's counts times the matrix, for the batch that is compiled.
    fn multiply(&mut self, fuller: &Side, slack: i32, control: &Control) -> Result<u128> {
        let mut done = 0;
        let mut sum = 0;
        while done < fuller.listed.len() {
            let end_of_band = (done + 1).next_multiple_of(BAND);
            let end = end_of_band.min(done + self.tuning.slice_groups[FULLER]);
            let slice = self.list_slice(fuller, done..end, slack, control)?;
            let started = Stopwatch::new(fuller.is_timed);
            let weights = Vec::from_iter(self.matrix.weights(done));
            if !weights.is_empty() {
                let peeling = self.peelings[fuller.parity].in_use();
                peeling.sift(self.simd, &mut self.levels, control, |list, probes| {
                    sum += self
                        .product
                        .sum(self.simd, &mut self.table, list, probes, &weights);
                })?;
            }
            self.counted.probing += started.elapsed();
            done += slice.len();
        }
        Ok(sum)
    }

    /// Lists as many of these groups as there are and as suit the memory, and returns their
    /// columns.
    fn list_slice<'a>(
        &mut self,
        side: &'a Side,
        groups: Range<usize>,
        slack: i32,
        control: &Control,
    ) -> Result<&'a [Columns]> {
        let list = &mut self.levels[0];
        let columns = &side.listed[groups.start..groups.end.min(side.listed.len())];
        list.clear();
        for (listed, set) in (1..).zip(columns) {
            if set.slack_needed > slack {
                list.end_group();
                continue;
            }
            let held = side.colour.holds(self.open.len(), side.parity, set.black);
            self.listers[side.parity].list(self.simd, held, list, control)?;
            if list.len() >= self.tuning.slice_placements {
                return Ok(&columns[..listed]);
            }
        }
        Ok(columns)
    }
}

/// The weight of each of the fuller colour's listed sets, together with a set of the lighter
/// colour that weighs `own`. Zeros fill the last step.
fn weights_along_a_row(unit: &Unit, own: u8, fuller: &Side) -> Vec<u8> {
    let weight = |other: &Columns| {
        let copies = if other.has_twin { 2 } else { 1 };
        unit.combine(own, other.weight) * copies
    };
    let mut weights = Vec::from_iter(fuller.listed.iter().map(weight));
    weights.resize(weights.len().next_multiple_of(matrix::STEP), 0);
    weights
}
