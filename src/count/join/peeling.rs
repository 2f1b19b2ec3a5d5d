//! Peeling: spares most of the tests between a colour's two quarters.
//!
//! A queen is fixed in one row of the probing quarter, and the listed quarter is sifted down to the
//! third or so that she does not attack. That repeats until so few probes are left that laying out
//! the list again would cost more than it saves. The probes depend on the probing quarter alone, so
//! they serve many lists.
//!
//! Where the colour is crowded, many listed placements leave some later row no free square. Looking
//! ahead drops those.

use super::list::List;
use super::probes::{self, Compiler, NO_SLOT, Probes, Sections, Slot};
use super::quarter::{Placement, Row};
use crate::count::kernel::Simd;
use crate::count::sets::{MOST_LINES, members};
use crate::count::tuning;
use crate::{Control, Result};

const LEAVES_BETWEEN_CHECKS: usize = 32;

/// The columns of the fixed queens, four bits for each from the lowest.
#[derive(Clone, Copy, Default)]
struct Path {
    columns: u64,
    depth: usize,
}

const _: () = assert!(MOST_LINES <= 16, "a path has 16 columns of 4 bits");

impl Path {
    fn with(self, column: u32) -> Self {
        Self {
            columns: self.columns | u64::from(column) << (4 * self.depth),
            depth: self.depth + 1,
        }
    }

    fn column(self, depth: usize) -> u32 {
        (self.columns >> (4 * depth)) as u32 & 15
    }

    fn shared_depth(self, other: Self) -> usize {
        self.depth
            .min(other.depth)
            .min((self.columns ^ other.columns).trailing_zeros() as usize / 4)
    }
}

/// Where peeling ends, and every way to fill the other rows is tested.
struct Leaf {
    path: Path,
    sections: Sections,
}

/// What looking ahead has lately kept at one depth.
#[derive(Clone, Copy, Default)]
struct Yield {
    lists: u32,
    before: f64,
    after: f64,
}

impl Yield {
    /// Every so often it is tried whatever it gave.
    fn is_worth_a_try(&mut self, most_kept: f64) -> bool {
        self.lists += 1;
        self.after < most_kept * self.before || self.lists % 32 == 1
    }

    fn record(&mut self, before: usize, after: usize) {
        self.before = 0.875 * self.before + before as f64;
        self.after = 0.875 * self.after + after as f64;
    }
}

/// A probing quarter, and the probes of as many of its leaves as the memory holds.
#[derive(Default)]
pub struct Peeling {
    rows: Vec<Row>,
    /// The number of each set of the quarter's columns.
    slots: Vec<Slot>,
    /// Peeling ends where this many ways to fill the other rows are expected, with a slot or
    /// without.
    most_ways: f64,
    /// Looking ahead pays where it keeps at most this share of a list.
    most_kept: f64,
    leaves: Vec<Leaf>,
    code: Vec<u16>,
    /// The leaves of the whole tree that these were compiled from, if any were.
    batch: Option<Batch>,
}

#[derive(Clone, Copy)]
struct Batch {
    first: usize,
    next: Option<usize>,
}

impl Peeling {
    /// Turns to another quarter. Peeling ends at about `most_probes`.
    pub fn reset(&mut self, rows: Vec<Row>, slots: Vec<Slot>, most_probes: f64, most_kept: f64) {
        let sets = (0..)
            .zip(&slots)
            .filter(|(set, _): &(u32, _)| set.count_ones() as usize == rows.len());
        let (all, kept) = sets.fold((0, 0), |(all, kept), (_, &slot)| {
            (all + 1, kept + i32::from(slot != NO_SLOT))
        });
        self.most_ways = most_probes * f64::from(all) / f64::from(kept.max(1));
        self.rows = rows;
        self.slots = slots;
        self.most_kept = most_kept;
        self.batch = None;
    }

    /// The memory that it holds.
    pub fn bytes(&self) -> usize {
        size_of::<Leaf>() * self.leaves.capacity()
            + 2 * self.code.capacity()
            + size_of_val(&*self.slots)
    }

    /// Compiles the leaves from number `first` on until they take `bytes`, and returns the number
    /// of the next, if any.
    pub fn compile(
        &mut self,
        simd: impl Simd,
        first: usize,
        bytes: usize,
        compiler: &mut Compiler,
        control: &Control,
    ) -> Result<Option<usize>> {
        if let Some(batch) = self.batch.take().filter(|batch| batch.first == first) {
            return Ok(self.batch.insert(batch).next);
        }
        let mut leaves = std::mem::take(&mut self.leaves);
        let mut code = std::mem::take(&mut self.code);
        leaves.clear();
        code.clear();
        let mut number = 0;
        let is_whole = self.walk(
            Path::default(),
            Placement::default(),
            &mut |path, placed| {
                if number >= first {
                    if !leaves.is_empty() && size_of_val(&*leaves) + size_of_val(&*code) >= bytes {
                        return Ok(false);
                    }
                    if number.is_multiple_of(LEAVES_BETWEEN_CHECKS) {
                        control.check()?;
                    }
                    let sections = simd.vectorize(
                        #[inline(always)]
                        || {
                            compiler.compile(
                                &self.rows[path.depth..],
                                placed,
                                &self.slots,
                                &mut code,
                            )
                        },
                    );
                    leaves.extend(sections.has_runs().then_some(Leaf { path, sections }));
                }
                number += 1;
                Ok(true)
            },
        )?;
        self.leaves = leaves;
        self.code = code;
        Ok(self
            .batch
            .insert(Batch {
                first,
                next: (!is_whole).then_some(number),
            })
            .next)
    }

    /// Hands `test` each compiled leaf's probes, with what its queens leave of `levels[0]`.
    pub fn sift(
        &self,
        simd: impl Simd,
        levels: &mut Vec<List>,
        control: &Control,
        mut test: impl FnMut(&List, &Probes<'_>),
    ) -> Result<()> {
        let spare = self.rows.len() + 1;
        levels.resize_with(levels.len().max(spare + 1), List::default);
        let mut code = self.code.as_slice();
        let mut sifted = Path::default();
        let mut placed = [Placement::default(); MOST_LINES + 1];
        let mut yields = [[Yield::default(); 2]; MOST_LINES + 1];
        for (number, &Leaf { path, ref sections }) in self.leaves.iter().enumerate() {
            if number.is_multiple_of(LEAVES_BETWEEN_CHECKS) {
                control.check()?;
            }
            for depth in path.shared_depth(sifted) + 1..=path.depth {
                let row = self.rows[depth - 1];
                let column = path.column(depth - 1);
                let rows = &self.rows[depth..];
                let [above, list, spare] = levels
                    .get_disjoint_mut([depth - 1, depth, spare])
                    .expect("they differ");
                debug_assert!(row.free(placed[depth - 1]) >> column & 1 == 1);
                placed[depth] = placed[depth - 1].with(row, column);
                let is_leaf = usize::from(depth == path.depth);
                if rows.is_empty() || !yields[depth][is_leaf].is_worth_a_try(self.most_kept) {
                    list.keep_clear_of(simd, above, row.diagonals(column));
                    continue;
                }
                spare.keep_clear_of(simd, above, row.diagonals(column));
                list.keep_with_room(simd, spare, rows, placed[depth]);
                yields[depth][is_leaf].record(spare.len(), list.len());
            }
            let probes = sections.split_off(&mut code);
            if levels[path.depth].len() > 0 {
                test(&levels[path.depth], &probes);
            }
            sifted = path;
        }
        Ok(())
    }

    /// Visits the leaves for as long as `visit` returns true, and returns whether it always did.
    fn walk(
        &self,
        path: Path,
        placed: Placement,
        visit: &mut impl FnMut(Path, Placement) -> Result<bool>,
    ) -> Result<bool> {
        let rows = &self.rows[path.depth..];
        let width = self.slots.len().ilog2();
        if rows.is_empty()
            || expected_ways(rows, placed, width) <= self.most_ways && probes::fit(rows, placed)
        {
            return visit(path, placed);
        }
        for column in members(rows[0].free(placed)) {
            if !self.walk(path.with(column), placed.with(rows[0], column), visit)? {
                return Ok(false);
            }
        }
        Ok(true)
    }
}

/// Roughly how many ways there are to go on from `placed`, in a quarter of `width` columns.
fn expected_ways(rows: &[Row], placed: Placement, width: u32) -> f64 {
    let choices: f64 = rows
        .iter()
        .map(|row| f64::from(row.free(placed).count_ones()))
        .product();
    let at_peace = 1.0 - tuning::ATTACKED_SQUARES_PER_ROW / f64::from(width.max(3));
    choices * at_peace.powi((rows.len() * (rows.len() - 1) / 2) as i32)
}
