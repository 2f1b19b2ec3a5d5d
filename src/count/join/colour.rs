//! Counts one colour for one set of rows, and meets the matrix with its counts.

use std::ops::Range;

use super::list::List;
use super::lister::Lister;
use super::matrix::{self, BAND, Matrix};
use super::peelings::{Key, Peelings};
use super::probes::Compiler;
use super::product::Product;
use super::search::Search;
use super::share::{Counted, Stopwatch};
use super::side::{Columns, Pass, Side};
use super::table::Table;
use super::tile::Tile;
use crate::count::kernel::Simd;
use crate::count::scheme::Unit;
use crate::count::sets::{self, Parity, Rows};
use crate::count::tuning::{FULLER, LIGHTER, Tuning};
use crate::{Control, Result};

/// What stays the same through one family.
pub struct Task<'a> {
    pub unit: &'a Unit,
    pub lighter: &'a Side,
    pub fuller: &'a Side,
    /// Sets of columns that need more are skipped.
    pub slack: i32,
    /// Whether later families may use the lighter colour's probes again.
    pub keeps_probes: bool,
    pub control: &'a Control,
}

impl Task<'_> {
    /// Makes it a matrix of zeros, with a cell for each choice of the family's columns.
    pub fn clear(&self, matrix: &mut Matrix) {
        matrix.reset(self.fuller.slots_in_use, self.fuller.listed.len());
    }

    /// Makes the matrix that the lighter colour's passes have filled ready for the fuller colour's,
    /// where they use [`moves`](super::moves).
    pub fn hand_over(&self, matrix: &mut Matrix) -> Result<()> {
        let (Some(lighter), Some(fuller)) = (self.lighter.moves, self.fuller.moves) else {
            return Ok(());
        };
        let [rows, columns] = [self.lighter, self.fuller]
            .map(|side| Vec::from_iter(side.listed.iter().map(|set| set.black)));
        // The matrix has a row for each of the lighter colour's groups. The cells of its copies are
        // still 0, so adding sets them.
        lighter.for_each_copy(&rows, &columns, self.control, |copy, original| {
            let count = matrix.count(original.group, original.slot);
            matrix.add_one(copy.group, copy.slot, count);
        })?;
        // Those rows are the fuller colour's slots. Its passes never read the cells of its copies,
        // so they need not be cleared.
        fuller.for_each_copy(&columns, &rows, self.control, |copy, original| {
            let count = matrix.count(copy.slot, copy.group);
            matrix.add_one(original.slot, original.group, count);
        })
    }
}

pub struct ColourCounter<S> {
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
    product: Product,
    search: Search,
    /// The unit's counts and times so far.
    pub counted: Counted,
}

impl<S: Simd> ColourCounter<S> {
    pub fn new(simd: S, open: &[u32], tuning: Tuning) -> Self {
        let n = open.len();
        Self {
            simd,
            open: open.to_vec(),
            tuning,
            listers: Parity::BOTH.map(|parity| Lister::new(sets::lines(n, parity))),
            peelings: Default::default(),
            levels: vec![List::default()],
            compiler: Compiler::default(),
            table: Table::new(n),
            tile: Tile::default(),
            product: Product::default(),
            search: Search::default(),
            counted: Counted::default(),
        }
    }

    pub fn start_unit(&mut self) {
        self.peelings.iter_mut().for_each(Peelings::forget);
        self.counted = Counted::default();
    }

    /// Adds the lighter colour's counts for these black rows to the matrix, a slice at a time.
    pub fn fill(&mut self, task: &Task<'_>, black: Rows, matrix: &mut Matrix) -> Result<()> {
        let lighter = task.lighter;
        let kept_bytes = if task.keeps_probes {
            self.tuning.compiled_bytes / 2
        } else {
            0
        };
        let weights_by_own = [1, 2].map(|own| weights_along_a_row(task.unit, own, task.fuller));
        self.prepare_lister(lighter, black);
        for (number, Pass { groups, .. }) in lighter.passes.iter().enumerate() {
            self.prepare_peeling(lighter, black, number, kept_bytes);
            let mut done = groups.start;
            while done < groups.end {
                let end = groups.end.min(done + self.tuning.slice_groups[LIGHTER]);
                let slice = self.list_slice(task, lighter, done..end)?;
                self.tile.reset(lighter.slots_in_use, slice.len());
                self.for_each_batch(lighter, task.control, |counter| counter.fill_tile(task))?;
                let started = Stopwatch::new(lighter.share.is_timed);
                self.add_tile(task, done..done + slice.len(), &weights_by_own, matrix);
                self.counted.on_cells += started.elapsed();
                done += slice.len();
            }
        }
        Ok(())
    }

    /// Probes the listed slice with the batch that is compiled.
    fn fill_tile(&mut self, task: &Task<'_>) -> Result<()> {
        let started = Stopwatch::new(task.lighter.share.is_timed);
        let peeling = self.peelings[task.lighter.parity].in_use();
        peeling.sift(self.simd, &mut self.levels, task.control, |list, probes| {
            self.tile.add(self.simd, &mut self.table, list, probes);
        })?;
        self.counted.probing += started.elapsed();
        Ok(())
    }

    /// Adds the tile of these groups to the matrix. `weights_by_own` has the weights along a row,
    /// for a group that weighs 1 and for one that weighs 2.
    fn add_tile(
        &self,
        task: &Task<'_>,
        groups: Range<usize>,
        weights_by_own: &[Vec<u8>; 2],
        matrix: &mut Matrix,
    ) {
        let first = groups.start;
        let slice = &task.lighter.listed[groups];
        let weights_of = |own: &Columns| weights_by_own[usize::from(own.weight) - 1].as_slice();
        let weights = Vec::from_iter(slice.iter().map(weights_of));
        let own_row = |group: usize| Some(first + group);
        let twin_row = |group: usize| {
            let has_twin = slice[group].has_twin;
            has_twin.then(|| task.fuller.twin_slots[first + group].into())
        };
        self.simd.vectorize(
            #[inline(always)]
            || {
                matrix.add(&self.tile, &weights, own_row, None);
                if slice.iter().any(|own| own.has_twin) {
                    let mirrored = Some(&task.lighter.twin_slots[..]);
                    matrix.add(&self.tile, &weights, twin_row, mirrored);
                }
            },
        );
    }

    /// The sum of the fuller colour's counts for these black rows times the matrix, by probing.
    pub fn multiply(&mut self, task: &Task<'_>, black: Rows, matrix: &Matrix) -> Result<u128> {
        let fuller = task.fuller;
        let mut sum = 0;
        self.prepare_lister(fuller, black);
        for (number, pass) in fuller.passes.iter().enumerate() {
            self.prepare_peeling(fuller, black, number, 0);
            self.for_each_batch(fuller, task.control, |counter| {
                sum += counter.multiply_batch(task, &pass.groups, matrix)?;
                Ok(())
            })?;
        }
        Ok(sum)
    }

    /// The part of that sum that these groups make with the batch that is compiled.
    fn multiply_batch(
        &mut self,
        task: &Task<'_>,
        groups: &Range<usize>,
        matrix: &Matrix,
    ) -> Result<u128> {
        let fuller = task.fuller;
        let mut done = groups.start;
        let mut sum = 0;
        while done < groups.end {
            let end_of_band = groups.end.min((done + 1).next_multiple_of(BAND));
            let end = end_of_band.min(done + self.tuning.slice_groups[FULLER]);
            let slice = self.list_slice(task, fuller, done..end)?;
            let started = Stopwatch::new(fuller.share.is_timed);
            let weights = Vec::from_iter(matrix.weights(done));
            if !weights.is_empty() {
                let peeling = self.peelings[fuller.parity].in_use();
                peeling.sift(self.simd, &mut self.levels, task.control, |list, probes| {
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

    /// The same sum as [`Self::multiply`] gives, by visiting the fuller colour's placements.
    pub fn search(&mut self, task: &Task<'_>, black: Rows, matrix: &Matrix) -> Result<u128> {
        let fuller = task.fuller;
        let mut sum = 0;
        self.prepare_lister(fuller, black);
        for pass in &fuller.passes {
            let started = Stopwatch::new(fuller.share.is_timed);
            let rows = fuller.probing_quarter(&self.open, black);
            self.search.reset(rows, &pass.slots);
            self.counted.set_up += started.elapsed();

            for group in pass.groups.clone() {
                self.list_slice(task, fuller, group..group + 1)?;
                let listed = fuller
                    .share
                    .part_of(fuller.colour, self.levels[0].placements());
                if listed.is_empty() {
                    continue;
                }
                self.search.weigh(|slot| matrix.count(slot.into(), group));
                let started = Stopwatch::new(fuller.share.is_timed);
                sum += self.search.sum(self.simd, listed, task.control)?;
                self.counted.probing += started.elapsed();
            }
        }
        Ok(sum)
    }

    fn prepare_lister(&mut self, side: &Side, black: Rows) {
        let started = Stopwatch::new(side.share.is_timed);
        let rows = side.listed_quarter(&self.open, black);
        self.listers[side.parity].prepare(self.simd, rows, self.tuning.tabled_rows);
        self.counted.set_up += started.elapsed();
    }

    /// Turns to the side's probing quarter for one pass. The probes of earlier ones may keep
    /// `kept_bytes`.
    fn prepare_peeling(&mut self, side: &Side, black: Rows, pass: usize, kept_bytes: usize) {
        let started = Stopwatch::new(side.share.is_timed);
        let key = Key {
            colour: side.colour,
            black_rows: black[side.listed_rows.other()],
            pass,
        };
        if let Some(peeling) = self.peelings[side.parity].turn_to(key, kept_bytes) {
            let mut rows = side.probing_quarter(&self.open, black);
            if let Some(first) = rows.first_mut() {
                *first = first.within(side.share.squares_of(side.colour));
            }
            peeling.reset(
                rows,
                side.passes[pass].slots.clone(),
                side.most_probes,
                self.tuning.most_kept,
            );
        }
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
        // A batch is known by the number of its first leaf.
        let mut batch = Some(0);
        while let Some(leaf) = batch {
            let started = Stopwatch::new(side.share.is_timed);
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

    /// Lists as many of these groups as suit the memory, and returns their columns.
    fn list_slice<'a>(
        &mut self,
        task: &Task<'_>,
        side: &'a Side,
        groups: Range<usize>,
    ) -> Result<&'a [Columns]> {
        let list = &mut self.levels[0];
        let columns = &side.listed[groups];
        list.clear();
        for (listed, set) in (1..).zip(columns) {
            if set.slack_needed > task.slack {
                list.end_group();
                continue;
            }
            let held = side.colour.holds(self.open.len(), side.parity, set.black);
            self.listers[side.parity].list(self.simd, held, list, task.control)?;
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
