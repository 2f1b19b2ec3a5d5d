//! The join: counts one unit's solutions without visiting them.
//!
//! A queen on a black square never shares a diagonal with one on a white square. So once it is settled which rows and
//! which columns have their queen on black, the two colours are independent, and their counts multiply. A unit settles
//! the rows; the join finds each colour's count for every choice of columns at once.
//!
//! A colour has two quarters, one in the even rows and one in the odd, which share no row or column. The first is
//! listed ([`groups`]), and the second probes that list ([`peeling`], [`probes`], [`tally`]) for pairs that share no
//! diagonal. The colours' counts meet in the [`matrix`]. Lines that leave a colour too few diagonals are skipped
//! ([`crowding`]).

mod crowding;
mod groups;
mod lanes;
mod matrix;
mod peeling;
mod probes;
mod quarter;
mod tally;
mod transpose;

use std::time::Duration;

use self::crowding::Crowding;
use self::groups::Lister;
use self::matrix::{Matrix, Tile};
use self::peeling::{Peeling, Scratch};
use self::probes::NO_SLOT;
use super::kernel::{Job, Simd};
use super::scheme::{EVEN, ODD, Unit};
use super::sets::{self, Set};
use super::tuning::{MOST_GROUPS, Tuning};
use crate::clock::Instant;
use crate::{Control, Result};

/// One thread's join, on whichever kernel.
pub(super) trait Join: Send {
    /// The weighted count of the unit's solutions whose even and odd black columns are among `share`'s.
    fn count_share(&mut self, unit: &Unit, share: Share, control: &Control) -> Result<Counted>;

    fn count(&mut self, unit: &Unit, control: &Control) -> Result<u128> {
        Ok(self.count_share(unit, Share { every: 1, offsets: [0, 0] }, control)?.count)
    }
}

/// Every `every`-th set of columns of each parity, from its offset on. It takes `1 / every` of a unit's time, and on
/// average has `1 / every^2` of its solutions.
#[derive(Clone, Copy)]
pub(super) struct Share {
    pub every: usize,
    pub offsets: [usize; 2],
}

pub(super) struct Counted {
    pub count: u128,
    /// The part of the time that does not shrink with the share.
    pub set_up: Duration,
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
            listers: [EVEN, ODD].map(|parity| Lister::new(sets::lines(self.open.len(), parity))),
            tile: Tile::default(),
            matrix: Matrix::default(),
            scratch: Scratch::default(),
        })
    }
}

struct Joiner<S> {
    simd: S,
    open: Vec<u32>,
    tuning: Tuning,
    listers: [Lister; 2],
    tile: Tile,
    matrix: Matrix,
    scratch: Scratch,
}

/// Black is 0 and white is 1, which is also the parity of the columns that the colour has in even rows.
type Shade = usize;

/// One colour of a unit.
struct Colour {
    shade: Shade,
    listed: Vec<Columns>,
    peeling: Peeling,
}

/// A set of black columns, among those of a listed quarter.
struct Columns {
    black: Set,
    weight: u8,
    slack_needed: i32,
}

impl<S: Simd> Join for Joiner<S> {
    fn count_share(&mut self, unit: &Unit, share: Share, control: &Control) -> Result<Counted> {
        let started = Instant::now();
        let n = self.open.len();
        // Adding to the matrix costs more than reading it, so the colour with fewer queens goes first.
        let (fuller, _) = fuller_colour(n, unit);
        let crowding = Crowding::new(n, fuller, unit);
        let Some(unit) = &crowding.trim(unit) else { return Ok(Counted { count: 0, set_up: started.elapsed() }) };
        let mut spare_bytes = self.tuning.compiled_bytes;
        let first = self.colour(unit, 1 - fuller, share, &crowding, &mut spare_bytes, control)?;
        let second = self.colour(unit, fuller, share, &crowding, &mut spare_bytes, control)?;
        let mut counted = Counted { count: 0, set_up: started.elapsed() };
        for &(even_rows, weight) in &unit.even_rows {
            let started = Instant::now();
            for (shade, lister) in self.listers.iter_mut().enumerate() {
                let rows = quarter::rows(&self.open, EVEN, shade, in_shade(n, shade, EVEN, even_rows));
                lister.prepare(self.simd, rows, self.tuning.tabled_rows);
            }
            counted.set_up += started.elapsed();
            let slack = crowding.slack(even_rows);
            self.fill_matrix(unit, &first, &second, slack, control)?;
            counted.count += self.multiply(&second, slack, control)? * u128::from(weight);
        }
        Ok(counted)
    }
}

impl<S: Simd> Joiner<S> {
    fn colour(
        &mut self,
        unit: &Unit,
        shade: Shade,
        share: Share,
        crowding: &Crowding,
        spare: &mut usize,
        control: &Control,
    ) -> Result<Colour> {
        let (n, probing) = (self.open.len(), 1 - shade);
        let in_share = |parity: usize| unit.columns[parity].iter().skip(share.offsets[parity]).step_by(share.every);
        // Sets outside the share are still probed, so that the time stays in proportion, but come last and weigh nothing.
        let mut slots = vec![NO_SLOT; 1 << sets::lines(n, probing)];
        let mut next = 0;
        for &(set, _) in in_share(probing).chain(&unit.columns[probing]) {
            let slot = &mut slots[in_shade(n, shade, probing, set) as usize];
            if *slot == NO_SLOT {
                (*slot, next) = (next, next + 1);
            }
        }
        let rows = quarter::central_rows_first(&self.open, ODD, probing, in_shade(n, shade, ODD, unit.odd_rows));
        let mut peeling = Peeling::new(rows, slots, &self.tuning);
        peeling.compile(spare, &mut self.scratch, control)?;
        let columns = |&(black, weight)| Columns { black, weight, slack_needed: crowding.slack_needed(shade, black) };
        Ok(Colour { shade, listed: in_share(shade).map(columns).collect(), peeling })
    }

    fn fill_matrix(
        &mut self,
        unit: &Unit,
        first: &Colour,
        second: &Colour,
        slack: i32,
        control: &Control,
    ) -> Result<()> {
        let slots = unit.columns[second.shade].len();
        self.matrix.reshape(unit.columns[first.shade].len(), first.listed.len(), second.listed.len());
        let weights =
            [1, 2].map(|own| second.listed.iter().map(|other| unit.combine(own, other.weight)).collect::<Vec<_>>());
        let mut done = 0;
        while done < first.listed.len() {
            let slice = self.list_slice(first.shade, &first.listed[done..], slack, control)?;
            self.tile.reset(slots, slice.len());
            first.peeling.count(self.simd, &mut self.scratch, control, &mut self.tile)?;
            self.matrix.store(
                done,
                &self.tile,
                slice.iter().map(|own| weights[usize::from(own.weight) - 1].as_slice()),
            );
            done += slice.len();
        }
        Ok(())
    }

    fn multiply(&mut self, second: &Colour, slack: i32, control: &Control) -> Result<u128> {
        let (mut done, mut sum) = (0, 0);
        while done < second.listed.len() {
            let slice = self.list_slice(second.shade, &second.listed[done..], slack, control)?;
            let mut product = self.matrix.product(done);
            second.peeling.count(self.simd, &mut self.scratch, control, &mut product)?;
            (done, sum) = (done + slice.len(), sum + product.sum);
        }
        Ok(sum)
    }

    /// Lists the groups of as many of `columns` as suit the caches and the memory, and returns those columns.
    fn list_slice<'a>(
        &mut self,
        shade: Shade,
        columns: &'a [Columns],
        slack: i32,
        control: &Control,
    ) -> Result<&'a [Columns]> {
        let groups = self.scratch.listed();
        let columns = &columns[..columns.len().min(self.tuning.slice_groups.min(MOST_GROUPS))];
        for (listed, set) in (1..).zip(columns) {
            if set.slack_needed > slack {
                groups.add_empty();
                continue;
            }
            self.listers[shade].list(self.simd, in_shade(self.open.len(), shade, shade, set.black), groups, control)?;
            if groups.placements.len() >= self.tuning.slice_placements {
                return Ok(&columns[..listed]);
            }
        }
        Ok(columns)
    }
}

/// The colour with more queens, or white if neither has, and its number of queens.
fn fuller_colour(n: usize, unit: &Unit) -> (Shade, usize) {
    let black = 2 * unit.odd_rows.count_ones() as usize + n % 2;
    if 2 * black > n { (0, black) } else { (1, n - black) }
}

/// The lines of one parity whose queens are on `shade`, given those whose queens are on black.
fn in_shade(n: usize, shade: Shade, parity: usize, black: Set) -> Set {
    if shade == 0 { black } else { black ^ sets::all(sets::lines(n, parity)) }
}
