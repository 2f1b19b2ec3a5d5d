//! The scheme: how a count falls into units, in what order, and what each weighs.
//!
//! Checkpoints rely on all of this, so it is fixed for good. docs/checkpoints.md states it in words.

use std::cmp::Ordering;

use super::sets::Parity::{self, Even, Odd};
use super::sets::{self, Colour, Set};

/// The solutions whose black queens stand in certain rows. "Black rows" and "black columns" are those queens' lines.
#[derive(Clone, Debug)]
pub(super) struct Unit {
    pub odd_rows: Set,
    /// The sets of even black rows that go with them, each with its weight.
    pub even_rows: Vec<(Set, u8)>,
    /// The sets of even and of odd black columns that count, each with a weight of 1 or 2.
    pub columns: [Vec<(Set, u8)>; 2],
    n: usize,
    symmetry: Symmetry,
}

/// A unit and its mirror image have the same count, by way of other placements.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum View {
    Plain,
    Mirrored,
}

impl Unit {
    /// Only for the empty board, which is its own mirror image.
    pub fn seen(mut self, view: View) -> Self {
        if view == View::Plain {
            return self;
        }
        // On an even board, the mirror also turns black into white and even columns into odd ones.
        let other_colour = if self.n.is_multiple_of(2) { sets::all(self.n / 2) } else { 0 };
        self.odd_rows ^= other_colour;
        self.even_rows.iter_mut().for_each(|(set, _)| *set ^= other_colour);
        for (parity, columns) in Parity::BOTH.into_iter().zip(&mut self.columns) {
            let lines = sets::lines(self.n, parity);
            columns.iter_mut().for_each(|(set, _)| *set = sets::reversed(*set, lines) ^ other_colour);
        }
        if self.n.is_multiple_of(2) {
            self.columns.reverse();
        }
        self
    }

    /// The weight of a solution's columns, from those of its even and its odd black columns.
    pub fn combine(&self, one: u8, other: u8) -> u8 {
        if self.symmetry == Symmetry::EvenBoard { one.min(other) } else { one * other }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Symmetry {
    None,
    EvenBoard,
    OddBoard,
}

#[derive(Clone, Debug)]
pub(super) struct Scheme {
    /// A mask of the open squares of each row.
    pub open: Vec<u32>,
    symmetry: Symmetry,
    /// By parity and by size, the sets of lines that can be the black ones, in increasing order.
    rows: [Vec<Vec<Set>>; 2],
    columns: [Vec<Vec<Set>>; 2],
    /// Each set of odd black rows that has units, after the number of its first.
    strips: Vec<(u64, Set)>,
    pub units: u64,
}

/// 2, 1 or 0: of two images under a symmetry, the one whose `key` is above its `rival` counts for both.
fn weight(key: Set, rival: Set) -> u8 {
    match key.cmp(&rival) {
        Ordering::Greater => 2,
        Ordering::Equal => 1,
        Ordering::Less => 0,
    }
}

impl Scheme {
    pub const NAME: &str = "colours-1";

    /// For the empty board, with all eight symmetries.
    pub fn new(n: usize) -> Self {
        Self::build(vec![sets::all(n); n], if n.is_multiple_of(2) { Symmetry::EvenBoard } else { Symmetry::OddBoard })
    }

    /// For a board with closed squares, and so with no symmetry.
    pub fn with_open_squares(open: &[u32]) -> Self {
        Self::build(open.to_vec(), Symmetry::None)
    }

    pub fn row_sets(open: &[u32]) -> u64 {
        let n = open.len();
        let [even, odd] =
            Parity::BOTH.map(|parity| possible_sets(n, parity, |row, column| open[row] >> column & 1 == 1));
        odd.iter().zip(&even[n % 2..]).map(|(odd, even)| (odd.len() * even.len()) as u64).sum()
    }

    fn build(open: Vec<u32>, symmetry: Symmetry) -> Self {
        let n = open.len();
        let rows = Parity::BOTH.map(|parity| possible_sets(n, parity, |row, column| open[row] >> column & 1 == 1));
        let columns = Parity::BOTH.map(|parity| possible_sets(n, parity, |column, row| open[row] >> column & 1 == 1));
        let mut scheme = Self { open, symmetry, rows, columns, strips: vec![], units: 0 };
        for odd_rows in scheme.rows[Odd].concat() {
            let units = scheme.even_rows(odd_rows).count().div_ceil(scheme.sets_per_unit());
            if units > 0 {
                scheme.strips.push((scheme.units, odd_rows));
                scheme.units += units as u64;
            }
        }
        scheme
    }

    pub fn n(&self) -> usize {
        self.open.len()
    }

    /// Enough that a chunk is minutes of work at n = 28, and an odd number, so that a power of two of shards does not
    /// fall into step with the units.
    pub fn chunks(&self) -> u32 {
        self.units.min((1 << (self.n().max(15) - 11)) - 1) as u32
    }

    /// A chunk's units are spread evenly over all, so chunks cost about the same.
    pub fn chunk(&self, chunk: u32) -> impl Iterator<Item = u64> + use<> {
        (chunk.into()..self.units).step_by(self.chunks() as usize)
    }

    pub fn chunk_len(&self, chunk: u32) -> u64 {
        (self.units - u64::from(chunk)).div_ceil(self.chunks().into())
    }

    pub fn unit(&self, index: u64) -> Unit {
        let (first, odd_rows) = self.strips[self.strips.partition_point(|&(first, _)| first <= index) - 1];
        let each = self.sets_per_unit();
        let even_rows = self.even_rows(odd_rows).skip((index - first) as usize * each).take(each).collect();
        let columns = Parity::BOTH.map(|parity| {
            let sets = self.columns[parity][self.size(parity, odd_rows)].iter();
            let weighted = sets.map(|&set| (set, self.column_weight(parity, set, odd_rows)));
            weighted.filter(|&(_, weight)| weight > 0).collect()
        });
        Unit { odd_rows, even_rows, columns, n: self.n(), symmetry: self.symmetry }
    }

    /// The sets of even rows in a unit share the work on the odd rows, which on small boards is much of the whole.
    fn sets_per_unit(&self) -> usize {
        match self.n() {
            ..=21 => 32,
            22..=25 => 8,
            26.. => 1,
        }
    }

    /// How many lines of one parity are black. The white queens of even rows stand in odd columns, which ties the
    /// four numbers together.
    fn size(&self, parity: Parity, odd_rows: Set) -> usize {
        odd_rows.count_ones() as usize + usize::from(parity == Even) * (self.n() % 2)
    }

    fn even_rows(&self, odd_rows: Set) -> impl Iterator<Item = (Set, u8)> {
        let half = self.n() / 2;
        let strip_weight = match self.symmetry {
            Symmetry::None => 1,
            // The mirror swaps the colours.
            Symmetry::EvenBoard => {
                let white = odd_rows ^ sets::all(half);
                2 * u8::from((odd_rows.count_ones(), white) > (white.count_ones(), odd_rows))
            }
            // The flip reverses the rows.
            Symmetry::OddBoard => weight(sets::reversed(odd_rows, half), odd_rows),
        };
        let sets = if strip_weight == 0 { &[] } else { self.rows[Even][self.size(Even, odd_rows)].as_slice() };
        let rival = self.key(Odd, odd_rows);
        let weighted = sets.iter().map(move |&set| match self.symmetry {
            // The half turn swaps the even rows with the odd.
            Symmetry::EvenBoard => (set, strip_weight * weight(self.key(Even, set), rival)),
            _ => (set, strip_weight),
        });
        weighted.filter(|&(_, weight)| weight > 0)
    }

    fn column_weight(&self, parity: Parity, set: Set, odd_rows: Set) -> u8 {
        match (self.symmetry, parity) {
            (Symmetry::None, _) => 1,
            // The mirror reverses the columns.
            (Symmetry::OddBoard, Even) => weight(sets::reversed(set, self.n().div_ceil(2)), set),
            // Transposing swaps the columns with the rows.
            _ => weight(self.key(parity, set), self.key(Odd, odd_rows)),
        }
    }

    /// A number that a set of lines shares with its images under the mirror and the flip.
    fn key(&self, parity: Parity, set: Set) -> Set {
        let half = self.n() / 2;
        if self.symmetry == Symmetry::OddBoard {
            return set.min(sets::reversed(set, half));
        }
        let set = if parity == Odd { sets::reversed(set, half) } else { set };
        set.min(set ^ sets::all(half))
    }
}

/// By size, the sets of lines of one parity that have an open black square each, and leave the rest an open white one.
fn possible_sets(n: usize, parity: Parity, is_open: impl Fn(usize, usize) -> bool) -> Vec<Vec<Set>> {
    let lines = sets::lines(n, parity);
    let [has_black, has_white] = [Colour::Black, Colour::White].map(|colour| {
        let has = |line: usize| colour.across(parity).lines(n).any(|across| is_open(line, across));
        parity.lines(n).map(|line| Set::from(has(line)) << (line / 2)).sum::<Set>()
    });
    let mut sets = sets::by_size(lines);
    for sets in &mut sets {
        sets.retain(|&black| black & !has_black == 0 && black | has_white == sets::all(lines));
    }
    sets
}

pub(crate) fn chunks_of(n: usize) -> u32 {
    Scheme::new(n).chunks()
}

#[cfg(test)]
impl Scheme {
    pub fn with_faults(&self) -> [Self; 2] {
        let mut too_strict = self.clone();
        too_strict.columns[Even].iter_mut().for_each(|sets| sets.retain(|set| set % 3 > 0));
        [too_strict, Self { symmetry: Symmetry::None, ..self.clone() }]
    }
}
