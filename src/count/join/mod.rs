//! The join: counts one unit's solutions without visiting them.
//!
//! A queen on a black square never shares a diagonal with one on a white square. So once it is settled which rows and
//! which columns have their queen on black, the two colours are independent, and their counts multiply. A unit settles
//! the rows; the join finds each colour's count for every choice of columns at once.
//!
//! A colour has two quarters, one in the even rows and one in the odd, which share no row or column. The first is
//! listed ([`lister`]), and the second probes that list ([`peeling`], [`probes`], [`table`]) for pairs that share no
//! diagonal. The counts of the colour with fewer queens go by way of a [`tile`] into the [`matrix`], and the other
//! colour's are multiplied by them as they arise ([`product`]). That colour's counts are the same for a whole family
//! of rows, so they are found once. Lines that leave it too few diagonals are skipped ([`crowding`]).
#![allow(
    clippy::needless_range_loop,
    reason = "loops over a block's parts index several arrays, and are unrolled"
)]

mod crowding;
mod list;
mod lister;
mod matrix;
mod peeling;
mod peelings;
mod probes;
mod product;
mod quarter;
mod share;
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
use self::probes::{Compiler, NO_SLOT, Slot};
use self::product::Product;
use self::share::Stopwatch;
pub(super) use self::share::{Counted, Share, Stride};
use self::table::Table;
use self::tile::Tile;
use super::kernel::{Job, Simd};
use super::scheme::Unit;
use super::sets::Parity::{self, Even, Odd};
use super::sets::{self, Colour, Rows, Set};
use super::tuning::{self, Tuning};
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
    counted: Counted,
}

/// One colour of a unit.
struct Side {
    colour: Colour,
    /// The parity and the sets of its listed quarter's columns.
    parity: Parity,
    listed: Vec<Columns>,
    /// The number of each set of its probing quarter's columns.
    slots: Vec<Slot>,
    slots_in_use: usize,
    /// For each set that the other colour lists, the slot of its twin, or else its own.
    twin_slots: Vec<Slot>,
    /// Those that the first queen to be peeled may take.
    first_squares: Set,
    most_probes: f64,
    is_timed: bool,
}

/// A set of black columns, among those of a listed quarter.
struct Columns {
    black: Set,
    weight: u8,
    has_twin: bool,
    slack_needed: i32,
}

impl<S: Simd> Join for Joiner<S> {
    fn count_share(&mut self, unit: &Unit, share: Share, control: &Control) -> Result<Counted> {
        let started = Stopwatch::new(share.is_timed);
        let crowding = Crowding::new(self.open.len(), unit);
        self.counted = Counted::default();
        let Some(unit) = &crowding.trim(unit) else {
            return Ok(Counted::default());
        };
        // Adding to the matrix costs more than reading it, so the colour with fewer queens goes first.
        let [first, second] = [0, 1].map(|turn| self.side(unit, turn, share, &crowding));
        self.peelings.iter_mut().for_each(Peelings::forget);
        let kept_bytes = if unit.families.len() > 1 {
            self.tuning.compiled_bytes / 2
        } else {
            0
        };
        self.counted.set_up = started.elapsed();
        for family in &unit.families {
            let slack = crowding.slack(family.even_rows());
            self.matrix.reset(second.slots_in_use, second.listed.len());
            for &rows in &family.members {
                self.turn_to(&first, rows, kept_bytes);
                self.fill_matrix(unit, &first, &second, slack, control)?;
            }
            self.turn_to(&second, family.members[0], 0);
            let mut count = 0;
            self.for_each_batch(&second, control, |joiner| {
                joiner
                    .multiply(&second, slack, control)
                    .map(|part| count += part)
            })?;
            self.counted
                .counts
                .push((family.even_rows(), count * u128::from(family.weight)));
        }
        Ok(std::mem::take(&mut self.counted))
    }
}

impl<S: Simd> Joiner<S> {
    fn side(&self, unit: &Unit, turn: usize, share: Share, crowding: &Crowding) -> Side {
        let colour = [unit.fuller.other(), unit.fuller][turn];
        let (n, parity, probing) = (self.open.len(), colour.across(Even), colour.across(Odd));
        let in_share = |parity: Parity| share.sets_of(parity, &unit.columns[parity]);
        // Sets outside the share are still probed, so that the time stays in proportion, but come last and weigh nothing.
        let mut slots = vec![NO_SLOT; 1 << sets::lines(n, probing)];
        let (mut next, held) = (0, |black: Set| colour.holds(n, probing, black) as usize);
        let twin = |&(set, _): &(Set, u8)| unit.twin(probing, set).unwrap_or(set);
        let all = &unit.columns[probing];
        for set in in_share(probing)
            .chain(all)
            .map(|&(set, _)| set)
            .chain(all.iter().map(twin))
        {
            if slots[held(set)] == NO_SLOT {
                (slots[held(set)], next) = (next, next + 1);
            }
        }
        let twin_slots = in_share(probing)
            .map(|set| slots[held(twin(set))])
            .collect();
        let most_probes = self.tuning.most_probes[turn]
            * if S::SHUFFLES {
                1.0
            } else {
                tuning::MORE_PROBES_WITHOUT_SHUFFLES
            };
        let columns = |&(black, weight)| Columns {
            black,
            weight,
            has_twin: unit.twin(parity, black).is_some(),
            slack_needed: crowding.slack_needed(parity, black),
        };
        let listed = in_share(parity).map(columns).collect();
        let (slots_in_use, first_squares) = (next.into(), share.squares_of(colour));
        Side {
            colour,
            parity,
            listed,
            slots,
            slots_in_use,
            twin_slots,
            first_squares,
            most_probes,
            is_timed: share.is_timed,
        }
    }

    /// Gives the side's quarters their part of these black rows. The probes of earlier rows may keep `kept_bytes`.
    fn turn_to(
        &mut self,
        side @ &Side { colour, parity, .. }: &Side,
        black: Rows,
        kept_bytes: usize,
    ) {
        let (started, held) = (Stopwatch::new(side.is_timed), |rows: Parity| {
            colour.holds(self.open.len(), rows, black[rows])
        });
        if let Some(peeling) = self.peelings[parity].turn_to(black[Odd], kept_bytes) {
            let mut rows = quarter::central_rows_first(&self.open, Odd, parity.other(), held(Odd));
            if let Some(first) = rows.first_mut() {
                *first = first.within(side.first_squares);
            }
            peeling.reset(
                rows,
                side.slots.clone(),
                side.most_probes,
                self.tuning.most_kept,
            );
        }
        let rows = quarter::rows(&self.open, Even, parity, held(Even));
        self.listers[parity].prepare(self.simd, rows, self.tuning.tabled_rows);
        self.counted.set_up += started.elapsed();
    }

    /// Calls `work` with each batch of the side's probes compiled. As a rule there is one, which is compiled once.
    fn for_each_batch(
        &mut self,
        side: &Side,
        control: &Control,
        mut work: impl FnMut(&mut Self) -> Result<()>,
    ) -> Result<()> {
        let mut batch = Some(0);
        while let Some(leaf) = batch {
            let (started, peelings) = (
                Stopwatch::new(side.is_timed),
                &mut self.peelings[side.parity],
            );
            let bytes = self
                .tuning
                .compiled_bytes
                .saturating_sub(peelings.idle_bytes());
            batch =
                peelings
                    .in_use()
                    .compile(self.simd, leaf, bytes, &mut self.compiler, control)?;
            self.counted.compiling += started.elapsed();
            work(self)?;
        }
        Ok(())
    }

    /// Neither colour lists a twin, which halves all of its work. The second counts twice for one. The first's counts
    /// for one are those that it found, in the mirror.
    fn fill_matrix(
        &mut self,
        unit: &Unit,
        first: &Side,
        second: &Side,
        slack: i32,
        control: &Control,
    ) -> Result<()> {
        let weight =
            |own, other: &Columns| unit.combine(own, other.weight) << u8::from(other.has_twin);
        let weights = [1, 2].map(|own| {
            let mut weights = vec![0; second.listed.len().next_multiple_of(matrix::STEP)];
            weights
                .iter_mut()
                .zip(&second.listed)
                .for_each(|(into, other)| *into = weight(own, other));
            weights
        });
        let mut done = 0;
        while done < first.listed.len() {
            let slice = self.list_slice(
                first,
                done..done + self.tuning.slice_groups[0],
                slack,
                control,
            )?;
            self.tile.reset(first.slots_in_use, slice.len());
            self.for_each_batch(
                first,
                control,
                |Self {
                     simd,
                     peelings,
                     levels,
                     table,
                     tile,
                     counted,
                     ..
                 }| {
                    let started = Stopwatch::new(first.is_timed);
                    peelings[first.parity].in_use().sift(
                        *simd,
                        levels,
                        control,
                        |list, probes| tile.add(*simd, table, list, probes),
                    )?;
                    counted.probing += started.elapsed();
                    Ok(())
                },
            )?;
            let weights = Vec::from_iter(
                slice
                    .iter()
                    .map(|own| weights[usize::from(own.weight) - 1].as_slice()),
            );
            let Self {
                simd, tile, matrix, ..
            } = self;
            simd.vectorize(
                #[inline(always)]
                || {
                    matrix.add(tile, &weights, |group| Some(done + group), None);
                    let twin = |group: usize| {
                        slice[group]
                            .has_twin
                            .then(|| second.twin_slots[done + group].into())
                    };
                    if slice.iter().any(|own| own.has_twin) {
                        matrix.add(tile, &weights, twin, Some(&first.twin_slots));
                    }
                },
            );
            done += slice.len();
        }
        Ok(())
    }

    fn multiply(&mut self, second: &Side, slack: i32, control: &Control) -> Result<u128> {
        let (mut done, mut sum) = (0, 0);
        while done < second.listed.len() {
            let end = (done + self.tuning.slice_groups[1]).min((done + 1).next_multiple_of(BAND));
            let slice = self.list_slice(second, done..end, slack, control)?;
            let (started, weights) = (
                Stopwatch::new(second.is_timed),
                Vec::from_iter(self.matrix.weights(done)),
            );
            if !weights.is_empty() {
                self.peelings[second.parity].in_use().sift(
                    self.simd,
                    &mut self.levels,
                    control,
                    |list, probes| {
                        sum += self
                            .product
                            .sum(self.simd, &mut self.table, list, probes, &weights);
                    },
                )?;
            }
            self.counted.probing += started.elapsed();
            done += slice.len();
        }
        Ok(sum)
    }

    /// Lists as many of these groups as there are and as suit the memory, and returns their columns.
    fn list_slice<'a>(
        &mut self,
        side: &'a Side,
        groups: Range<usize>,
        slack: i32,
        control: &Control,
    ) -> Result<&'a [Columns]> {
        let (list, columns) = (
            &mut self.levels[0],
            &side.listed[groups.start..groups.end.min(side.listed.len())],
        );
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
