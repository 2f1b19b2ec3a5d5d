use super::{Board, Square};

/// One of the eight ways to turn or reflect a square board. Each takes solutions to solutions.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Symmetry {
    /// Leaves the board as it is.
    Identity,
    /// A quarter turn clockwise.
    QuarterTurn,
    /// A half turn.
    HalfTurn,
    /// A quarter turn anticlockwise.
    ThreeQuarterTurn,
    /// Swaps left and right.
    Mirror,
    /// Swaps top and bottom.
    Flip,
    /// Swaps columns and rows.
    Transpose,
    /// Reflects in the diagonal from the bottom left to the top right.
    AntiTranspose,
}

impl Symmetry {
    /// All eight.
    pub const ALL: [Self; 8] = [
        Self::Identity,
        Self::QuarterTurn,
        Self::HalfTurn,
        Self::ThreeQuarterTurn,
        Self::Mirror,
        Self::Flip,
        Self::Transpose,
        Self::AntiTranspose,
    ];

    /// Where a square of an n by n board goes.
    pub(crate) fn apply(self, n: usize, Square { column, row }: Square) -> Square {
        let opposite = |index: u32| n as u32 - 1 - index;
        match self {
            Self::Identity => Square::new(column, row),
            Self::QuarterTurn => Square::new(opposite(row), column),
            Self::HalfTurn => Square::new(opposite(column), opposite(row)),
            Self::ThreeQuarterTurn => Square::new(row, opposite(column)),
            Self::Mirror => Square::new(opposite(column), row),
            Self::Flip => Square::new(column, opposite(row)),
            Self::Transpose => Square::new(row, column),
            Self::AntiTranspose => Square::new(opposite(row), opposite(column)),
        }
    }
}

impl Board {
    /// The solution turned or reflected.
    pub fn transformed(&self, symmetry: Symmetry) -> Self {
        let mut rows = vec![0; self.n()];
        for image in self.queens().map(|queen| symmetry.apply(self.n(), queen)) {
            rows[image.column as usize] = image.row;
        }
        Self::from_rows(rows)
    }

    /// Whether this is the first, in lexicographic order, of its rotations and reflections.
    pub fn is_fundamental(&self) -> bool {
        // An image's first row usually settles it, and comes from a queen on the edge.
        let (n, rows) = (self.n(), self.rows());
        let on_edge = |queen: &Square| [queen.column, queen.row].iter().any(|&at| at == 0 || at as usize == n - 1);
        self.queens().filter(on_edge).all(|queen| {
            Symmetry::ALL[1..].iter().all(|&symmetry| match symmetry.apply(n, queen) {
                Square { column: 0, row } if row <= rows[0] => row == rows[0] && *self <= self.transformed(symmetry),
                _ => true,
            })
        })
    }
}
