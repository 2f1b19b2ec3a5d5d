//! The weights by which one solution stands for its images under the board's symmetries.
//!
//! docs/checkpoints.md has each scheme's weights as a table, which is the easier way into this file.

use std::cmp::Ordering;

use super::Scheme;
use super::rings::Rings;
use super::shapes::Shapes;
use super::unit::{Family, Symmetry};
use crate::count::sets::Parity::{self, Even, Odd};
use crate::count::sets::{self, Colour, Rows, Set};

/// Up to this n, the lists of columns in `colours-1` are too short to be worth halving.
const LARGEST_WITHOUT_TWINS: usize = 20;

#[derive(Clone, Debug)]
pub struct Weighing {
    n: usize,
    pub symmetry: Symmetry,
    sharing: Sharing,
}

/// Which sets of rows are counted together.
#[derive(Clone, Debug)]
enum Sharing {
    None,
    Shapes(Shapes),
    Rings(Rings),
}

/// 2, 1 or 0: of two images under a symmetry, the one whose `key` is above its `rival` counts for
/// both.
fn weight(key: Set, rival: Set) -> u8 {
    match key.cmp(&rival) {
        Ordering::Greater => 2,
        Ordering::Equal => 1,
        Ordering::Less => 0,
    }
}

impl Weighing {
    /// For the empty board, with all eight symmetries.
    pub fn new(n: usize, scheme: Scheme) -> Self {
        let symmetry = if n.is_multiple_of(2) {
            Symmetry::EvenBoard
        } else {
            Symmetry::OddBoard
        };
        let sharing = match scheme {
            Scheme::Colours1 => Sharing::None,
            _ if scheme.has_rings(n) => Sharing::Rings(Rings::new(n)),
            _ => Sharing::Shapes(Shapes::new(n)),
        };
        Self {
            n,
            symmetry,
            sharing,
        }
    }

    pub fn without_symmetry(n: usize) -> Self {
        Self {
            n,
            symmetry: Symmetry::None,
            sharing: Sharing::None,
        }
    }

    /// The weight of the rows that have these odd ones, by their even ones; or nothing if it is
    /// always 0, or if they are never the first of a ring.
    pub fn rows(&self, odd_rows: Set) -> Option<impl Fn(Set) -> u8> {
        let by_odd_rows = self.by_odd_rows(odd_rows);
        let rival = self.key(Odd, odd_rows, odd_rows);
        (by_odd_rows > 0).then_some(move |even_rows| match (self.symmetry, &self.sharing) {
            (_, Sharing::Shapes(shapes)) => self.images_if_first(shapes, [even_rows, odd_rows]),
            // The half turn swaps the even rows with the odd.
            (Symmetry::EvenBoard, _) => {
                by_odd_rows * weight(self.key(Even, even_rows, odd_rows), rival)
            }
            _ => by_odd_rows,
        })
    }

    /// The part of the rows' weight that the odd ones decide. The mirror swaps the colours of an
    /// even board, and the flip reverses the rows.
    fn by_odd_rows(&self, odd_rows: Set) -> u8 {
        let half = self.n / 2;
        let white = odd_rows ^ sets::all(half);
        let reversed = sets::reversed(odd_rows, half);
        // The set with more members counts for both.
        let by_members = |if_tied: u8| match odd_rows.count_ones().cmp(&white.count_ones()) {
            Ordering::Greater => 2,
            Ordering::Equal => if_tied,
            Ordering::Less => 0,
        };
        match (self.symmetry, &self.sharing) {
            (Symmetry::None, _) => 1,
            (Symmetry::OddBoard, Sharing::None) => weight(reversed, odd_rows),
            (Symmetry::OddBoard, _) => u8::from(reversed >= odd_rows),
            (Symmetry::EvenBoard, Sharing::None) => by_members(weight(white, odd_rows)),
            (Symmetry::EvenBoard, Sharing::Shapes(_)) => u8::from(by_members(1) > 0),
            (Symmetry::EvenBoard, Sharing::Rings(rings)) => {
                // A ring's first member has the least odd set, which is its own bracelet.
                let can_be_first = rings.bracelet(odd_rows) == odd_rows;
                u8::from(can_be_first) * by_members(weight(rings.bracelet(white), odd_rows))
            }
        }
    }

    /// The number of the rows' images under the mirror and the flip if they are the first of them,
    /// and otherwise 0.
    fn images_if_first(&self, shapes: &Shapes, rows: Rows) -> u8 {
        let half = self.n / 2;
        let [even, odd] = rows;
        if self.symmetry == Symmetry::OddBoard {
            // One number orders the rows by their odd set, and then by their even set.
            let as_one = |odd: Set, even: Set| odd << u16::BITS | even;
            let flipped_odd = sets::reversed(odd, half);
            let flipped_even = sets::reversed(even, half + 1);
            return weight(as_one(flipped_odd, flipped_even), as_one(odd, even));
        }
        let others = |rows: Rows| rows.map(|set| set ^ sets::all(half));
        if shapes.of(even) < shapes.of(odd) {
            return 0;
        }
        let turned = [odd, even].map(|set| sets::reversed(set, half));
        let rank = |[even, odd]: Rows| (shapes.of(odd), odd, even);
        let other_images = [turned, others(rows), others(turned)];
        // Swapping the colours leaves black fewer queens unless the split is even, and such an
        // image comes later.
        let rivals = if self.is_even_split(odd) {
            &other_images[..]
        } else {
            &other_images[..1]
        };
        if rivals.iter().any(|&rival| rank(rival) < rank(rows)) {
            return 0;
        }
        // Rows that are their own image have two different images, and others have four.
        if other_images.contains(&rows) { 2 } else { 4 }
    }

    pub fn has_rings(&self) -> bool {
        matches!(self.sharing, Sharing::Rings(_))
    }

    /// The rows that are counted together with these, these among them.
    pub fn families(&self, rows: Rows, weight: u8) -> Vec<Family> {
        let mut members = vec![rows];
        match &self.sharing {
            Sharing::None => {}
            Sharing::Shapes(shapes) => {
                let moves = self.moves(shapes, rows);
                members.extend(moves.filter(|&moved| moved != rows && self.weighs(moved, weight)));
            }
            Sharing::Rings(rings) => return rings.families(rows, weight),
        }
        vec![Family {
            members,
            weight,
            follows: None,
        }]
    }

    /// Whether they come first among the rows that are counted together with them.
    pub fn is_first(&self, rows @ [even, odd]: Rows, weight: u8) -> bool {
        match &self.sharing {
            Sharing::None => true,
            Sharing::Shapes(shapes) => !self
                .moves(shapes, rows)
                .any(|moved| (moved[Odd], moved[Even]) < (odd, even) && self.weighs(moved, weight)),
            Sharing::Rings(rings) => rings.is_first(rows),
        }
    }

    fn weighs(&self, [even, odd]: Rows, weight: u8) -> bool {
        self.rows(odd).is_some_and(|weigh| weigh(even) == weight)
    }

    /// The black rows that leave the fuller colour's rows the same shape.
    fn moves(&self, shapes: &Shapes, rows: Rows) -> impl Iterator<Item = Rows> {
        let fuller = self.fuller(rows[Odd]);
        let held =
            move |rows: Rows| Parity::BOTH.map(|parity| fuller.holds(self.n, parity, rows[parity]));
        shapes.moves(held(rows)).map(held)
    }

    fn has_shapes(&self) -> bool {
        matches!(self.sharing, Sharing::Shapes(_))
    }

    /// Whether the columns' weights depend on the even rows, and not only on the odd.
    ///
    /// Leaving out sets of columns saves the most where the fuller colour lists them, and black
    /// lists the even ones.
    pub fn compares_even_lines(&self, odd_rows: Set) -> bool {
        self.has_shapes()
            && self.symmetry == Symmetry::OddBoard
            && self.fuller(odd_rows) == Colour::Black
    }

    /// Whether a set of columns of either parity stands for its mirror image too, which then weighs
    /// 0. Otherwise only the even columns have the mirror's weight. The counts are the same, and
    /// small boards' lists are too short to halve.
    pub fn has_twins(&self) -> bool {
        self.symmetry == Symmetry::OddBoard && (self.has_shapes() || self.n > LARGEST_WITHOUT_TWINS)
    }

    /// The weight of a set of black columns of one parity, given the black rows.
    pub fn columns(&self, parity: Parity, set: Set, rows: Rows) -> u8 {
        let compared = if self.compares_even_lines(rows[Odd]) {
            Even
        } else {
            Odd
        };
        let by_mirror = || weight(sets::reversed(set, sets::lines(self.n, parity)), set);
        match self.symmetry {
            Symmetry::None => 1,
            _ if self.has_twins() && by_mirror() == 0 => 0,
            _ if self.has_twins() && parity != compared => 1,
            Symmetry::OddBoard if parity != compared => by_mirror(),
            // Transposing swaps the columns with the rows.
            _ => weight(
                self.key(parity, set, rows[Odd]),
                self.key(compared, rows[compared], rows[Odd]),
            ),
        }
    }

    /// A number that a set of black lines shares with its images under the mirror and the flip.
    fn key(&self, parity: Parity, set: Set, odd_rows: Set) -> Set {
        let half = self.n / 2;
        let others = set ^ sets::all(half);
        let is_even_split = self.is_even_split(odd_rows);
        match &self.sharing {
            Sharing::Shapes(shapes) if is_even_split => shapes.of(set).min(shapes.of(others)),
            Sharing::Shapes(shapes) => shapes.of(self.fuller(odd_rows).holds(self.n, parity, set)),
            Sharing::Rings(rings) if is_even_split => {
                rings.bracelet(set).min(rings.bracelet(others))
            }
            Sharing::Rings(rings) => rings.bracelet(set),
            Sharing::None if self.symmetry == Symmetry::OddBoard => {
                set.min(sets::reversed(set, half))
            }
            Sharing::None => {
                let set = if parity == Odd {
                    sets::reversed(set, half)
                } else {
                    set
                };
                set.min(set ^ sets::all(half))
            }
        }
    }

    /// The colour with more queens, or black if neither has.
    pub fn fuller(&self, odd_rows: Set) -> Colour {
        if 2 * sets::black_queens(self.n, odd_rows) >= self.n {
            Colour::Black
        } else {
            Colour::White
        }
    }

    fn is_even_split(&self, odd_rows: Set) -> bool {
        2 * sets::black_queens(self.n, odd_rows) == self.n
    }
}
