//! A queen in each column, and how many stand on each line, so that the effect of a move takes
//! constant time.

use crate::Square;
use crate::random::Random;

/// A row and two diagonals.
const LINES_PER_SQUARE: usize = 3;

#[derive(Clone, Debug)]
pub(super) struct Position {
    /// The row of each column's queen.
    pub rows: Vec<u32>,
    /// The queens on each of n rows, then on 2n rising and 2n falling diagonals.
    on_line: Vec<u32>,
    /// The pairs of queens that attack each other.
    pub attacks: u64,
}

impl Position {
    /// With no queen on the board yet.
    pub fn empty(n: usize) -> Self {
        Self {
            rows: vec![0; n],
            on_line: vec![0; 5 * n],
            attacks: 0,
        }
    }

    /// With each column's queen in its row.
    pub fn of(rows: &[u32]) -> Self {
        let mut position = Self::empty(rows.len());
        for (column, &row) in (0..).zip(rows) {
            position.put(Square::new(column, row));
        }
        position
    }

    /// The given queens, and a random one in each other column.
    pub fn random(given: &[Option<u32>], random: &mut Random) -> Self {
        let mut position = Self::empty(given.len());
        for (column, row) in (0..).zip(given) {
            let row = row.unwrap_or_else(|| random.below(given.len()) as u32);
            position.put(Square::new(column, row));
        }
        position
    }

    pub fn n(&self) -> usize {
        self.rows.len()
    }

    #[inline]
    pub fn queen_in(&self, column: usize) -> Square {
        Square::new(column as u32, self.rows[column])
    }

    #[inline]
    pub fn squares_of(&self, column: usize) -> impl Iterator<Item = Square> + use<> {
        (0..self.n() as u32).map(move |row| Square::new(column as u32, row))
    }

    /// Where a square's row and diagonals are in `on_line`.
    #[inline]
    fn lines(&self, square: Square) -> [usize; LINES_PER_SQUARE] {
        let n = self.n();
        let column = square.column as usize;
        let row = square.row as usize;
        [row, n + column + row, 4 * n + column - row]
    }

    /// The queens on a square's row and diagonals. One on the square itself counts for each line.
    #[inline]
    pub fn on_lines(&self, square: Square) -> u32 {
        let [row, rising, falling] = self.lines(square);
        self.on_line[row] + self.on_line[rising] + self.on_line[falling]
    }

    /// How many queens of other columns attack a square of a full board.
    #[inline]
    pub fn attackers(&self, square: Square) -> u32 {
        let has_queen = self.rows[square.column as usize] == square.row;
        self.on_lines(square) - u32::from(has_queen) * LINES_PER_SQUARE as u32
    }

    /// The attacks that moving its column's queen to this square adds. Below 0, the move helps.
    #[inline]
    pub fn harm(&self, to: Square) -> i32 {
        let from = self.queen_in(to.column as usize);
        self.attackers(to) as i32 - self.attackers(from) as i32
    }

    /// Puts a queen into a column that has none.
    pub fn put(&mut self, square: Square) {
        self.attacks += u64::from(self.on_lines(square));
        for line in self.lines(square) {
            self.on_line[line] += 1;
        }
        self.rows[square.column as usize] = square.row;
    }

    /// Moves its column's queen to this square, and returns the square that she left.
    pub fn move_to(&mut self, to: Square) -> Square {
        let from = self.queen_in(to.column as usize);
        for line in self.lines(from) {
            self.on_line[line] -= 1;
        }
        self.attacks -= u64::from(self.on_lines(from));
        self.put(to);
        from
    }
}
