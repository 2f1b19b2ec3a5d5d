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
        // Most images differ from the board in column 0, which saves building them. The queen that
        // lands in column 0 comes from the edge.
        let n = self.n();
        let first_row = self.rows()[0];
        let is_outermost = |index: u32| index == 0 || index as usize == n - 1;
        let on_edge = self
            .queens()
            .filter(|queen| is_outermost(queen.column) || is_outermost(queen.row));
        for queen in on_edge {
            for &symmetry in &Symmetry::ALL[1..] {
                let image = symmetry.apply(n, queen);
                if image.column != 0 || image.row > first_row {
                    continue;
                }
                if image.row < first_row || self.transformed(symmetry) < *self {
                    return false;
                }
            }
        }
        true
    }
}
