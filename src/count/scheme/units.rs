//! The units of a count, in their order, and its chunks.

use super::Scheme;
use super::unit::Unit;
use super::weighing::Weighing;
use crate::count::sets::Parity::{self, Even, Odd};
use crate::count::sets::{self, Colour, Set};
use crate::{Control, Result};

#[derive(Clone, Debug)]
pub struct Units {
    /// A mask of the open squares of each row.
    pub open: Vec<u32>,
    weighing: Weighing,
    /// By parity and by size, the sets of lines that can be the black ones, in increasing order.
    rows: [Vec<Vec<Set>>; 2],
    columns: [Vec<Vec<Set>>; 2],
    /// For each set of odd black rows that has units: the number of its first unit, and the set.
    strips: Vec<(u64, Set)>,
    pub count: u64,
}

impl Units {
    /// For the empty board.
    pub fn new(n: usize, scheme: Scheme, control: &Control) -> Result<Self> {
        Self::build(vec![sets::all(n); n], Weighing::new(n, scheme), control)
    }

    /// For a board with closed squares, and so with no symmetry.
    pub fn with_open_squares(open: &[u32]) -> Self {
        let weighing = Weighing::without_symmetry(open.len());
        Self::build(open.to_vec(), weighing, &Control::new()).expect("nothing stops it")
    }

    pub fn row_sets(open: &[u32]) -> u64 {
        let n = open.len();
        let [even, odd] = Parity::BOTH
            .map(|parity| possible_sets(n, parity, |row, column| open[row] >> column & 1 == 1));
        odd.iter()
            .zip(&even[n % 2..])
            .map(|(odd, even)| (odd.len() * even.len()) as u64)
            .sum()
    }

    fn build(open: Vec<u32>, weighing: Weighing, control: &Control) -> Result<Self> {
        let n = open.len();
        let rows = Parity::BOTH
            .map(|parity| possible_sets(n, parity, |row, column| open[row] >> column & 1 == 1));
        let columns = Parity::BOTH
            .map(|parity| possible_sets(n, parity, |column, row| open[row] >> column & 1 == 1));
        let mut units = Self {
            open,
            weighing,
            rows,
            columns,
            strips: vec![],
            count: 0,
        };
        for odd_rows in units.rows[Odd].concat() {
            control.check()?;
            let in_strip = units
                .even_rows(odd_rows)
                .count()
                .div_ceil(units.firsts_in_a_unit(odd_rows));
            if in_strip > 0 {
                units.strips.push((units.count, odd_rows));
                units.count += in_strip as u64;
            }
        }
        Ok(units)
    }

    /// For a board that is planned at once.
    pub fn of_small_board(n: usize, scheme: Scheme) -> Self {
        Self::new(n, scheme, &Control::new()).expect("nothing stops it")
    }

    pub fn n(&self) -> usize {
        self.open.len()
    }

    pub fn chunks(&self) -> u32 {
        self.count.min(super::most_chunks(self.n()).into()) as u32
    }

    /// A chunk's units are spread evenly over all, so chunks cost about the same.
    pub fn chunk(&self, chunk: u32) -> impl Iterator<Item = u64> + use<> {
        (chunk.into()..self.count).step_by(self.chunks() as usize)
    }

    pub fn chunk_len(&self, chunk: u32) -> u64 {
        (self.count - u64::from(chunk)).div_ceil(self.chunks().into())
    }

    /// Into how many pieces a unit is worth cutting. A ring has at least this many families, unless
    /// it has a symmetry.
    pub fn most_pieces(&self) -> u64 {
        if self.weighing.has_rings() {
            self.n() as u64 / 2
        } else {
            1
        }
    }

    pub fn unit(&self, index: u64) -> Unit {
        let (first, odd_rows) =
            self.strips[self.strips.partition_point(|&(first, _)| first <= index) - 1];
        let each = self.firsts_in_a_unit(odd_rows);
        let weighing = &self.weighing;
        let firsts = self.even_rows(odd_rows);
        let firsts = firsts.skip((index - first) as usize * each).take(each);
        let firsts = Vec::from_iter(firsts.map(|(even, weight)| ([even, odd_rows], weight)));
        let families = firsts
            .iter()
            .flat_map(|&(rows, weight)| weighing.families(rows, weight))
            .collect();
        let (first_rows, _) = firsts[0];
        let columns = Parity::BOTH.map(|parity| {
            let sets = self.columns[parity][self.size(parity, odd_rows)].iter();
            let weighted = sets.map(|&set| (set, weighing.columns(parity, set, first_rows)));
            weighted.filter(|&(_, weight)| weight > 0).collect()
        });
        Unit {
            odd_rows,
            families,
            columns,
            fuller: weighing.fuller(odd_rows),
            n: self.n(),
            symmetry: weighing.symmetry,
            has_twins: weighing.has_twins(),
            is_ring: weighing.has_rings(),
        }
    }

    /// How many families or rings make a unit. Families share the work on the odd rows, which on
    /// small boards is much of the whole.
    fn firsts_in_a_unit(&self, odd_rows: Set) -> usize {
        match self.n() {
            _ if self.weighing.has_rings() => 1,
            _ if self.weighing.compares_even_lines(odd_rows) => 1,
            ..=21 => 32,
            22..=25 => 8,
            26.. => 1,
        }
    }

    /// How many lines of one parity are black. The white queens of even rows stand in odd columns,
    /// which ties the four numbers together.
    fn size(&self, parity: Parity, odd_rows: Set) -> usize {
        odd_rows.count_ones() as usize + usize::from(parity == Even) * (self.n() % 2)
    }

    /// The even rows that are the first of a family or a ring with these odd ones, each with its
    /// weight.
    fn even_rows(&self, odd_rows: Set) -> impl Iterator<Item = (Set, u8)> {
        let sets = &self.rows[Even][self.size(Even, odd_rows)];
        let weighted = self
            .weighing
            .rows(odd_rows)
            .map(|weigh| sets.iter().map(move |&set| (set, weigh(set))));
        let weighted = weighted.into_iter().flatten();
        weighted.filter(move |&(set, weight)| {
            weight > 0 && self.weighing.is_first([set, odd_rows], weight)
        })
    }
}

/// By size, the sets of lines of one parity that have an open black square each, and leave the rest
/// an open white one.
fn possible_sets(
    n: usize,
    parity: Parity,
    is_open: impl Fn(usize, usize) -> bool,
) -> Vec<Vec<Set>> {
    let lines = sets::lines(n, parity);
    let [has_black, has_white] = [Colour::Black, Colour::White].map(|colour| {
        let has = |line: usize| {
            colour
                .across(parity)
                .lines(n)
                .any(|across| is_open(line, across))
        };
        parity
            .lines(n)
            .map(|line| Set::from(has(line)) << (line / 2))
            .sum::<Set>()
    });
    let mut sets = sets::by_size(lines);
    for sets in &mut sets {
        sets.retain(|&black| black & !has_black == 0 && black | has_white == sets::all(lines));
    }
    sets
}

#[cfg(test)]
impl Units {
    pub fn with_faults(&self) -> [Self; 2] {
        let mut too_strict = self.clone();
        let mut misweighed = self.clone();
        too_strict.columns[Even]
            .iter_mut()
            .for_each(|sets| sets.retain(|set| set % 3 > 0));
        misweighed.weighing.symmetry = super::unit::Symmetry::None;
        [too_strict, misweighed]
    }
}
