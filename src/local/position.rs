//! A queen in each column, and how many stand on each line, so that the effect of a move takes constant time.

use crate::random::Random;

#[derive(Clone, Debug)]
pub(super) struct Position {
    pub rows: Vec<u32>,
    /// The rows, then the rising and the falling diagonals.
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

    /// The given queens, and a random one in each other column.
    pub fn random(given: &[Option<u32>], random: &mut Random) -> Self {
        let mut position = Self::empty(given.len());
        for (column, row) in given.iter().enumerate() {
            position.put(
                column,
                row.unwrap_or_else(|| random.below(given.len()) as u32),
            );
        }
        position
    }

    pub fn n(&self) -> usize {
        self.rows.len()
    }

    #[inline]
    fn lines(&self, column: usize, row: u32) -> [usize; 3] {
        let (n, row) = (self.n(), row as usize);
        [row, n + column + row, 4 * n + column - row]
    }

    /// The queens on a square's row and diagonals. One on the square itself counts three times.
    #[inline]
    pub fn on_lines(&self, column: usize, row: u32) -> u32 {
        let [a, b, c] = self.lines(column, row);
        self.on_line[a] + self.on_line[b] + self.on_line[c]
    }

    /// How many queens of other columns attack a square of a full board.
    #[inline]
    pub fn attackers(&self, column: usize, row: u32) -> u32 {
        self.on_lines(column, row) - if self.rows[column] == row { 3 } else { 0 }
    }

    /// What moving a column's queen to this row would add to the attacks.
    #[inline]
    pub fn change(&self, column: usize, row: u32) -> i32 {
        self.attackers(column, row) as i32 - self.attackers(column, self.rows[column]) as i32
    }

    /// Into a column without a queen.
    pub fn put(&mut self, column: usize, row: u32) {
        self.attacks += u64::from(self.on_lines(column, row));
        self.lines(column, row)
            .into_iter()
            .for_each(|line| self.on_line[line] += 1);
        self.rows[column] = row;
    }

    /// Moves a column's queen, and returns the row that she left.
    pub fn shift(&mut self, column: usize, row: u32) -> u32 {
        let from = self.rows[column];
        self.lines(column, from)
            .into_iter()
            .for_each(|line| self.on_line[line] -= 1);
        self.attacks -= u64::from(self.on_lines(column, from));
        self.put(column, row);
        from
    }
}

/// Of the items with the lowest score, one at random, and that score. `ties` is working space.
#[inline]
pub(super) fn lowest<T: Copy>(
    items: impl Iterator<Item = (T, i32)>,
    ties: &mut Vec<T>,
    random: &mut Random,
) -> Option<(T, i32)> {
    let mut least = i32::MAX;
    ties.clear();
    items.for_each(|(item, score)| {
        if score < least {
            ties.clear();
            least = score;
        }
        if score == least {
            ties.push(item);
        }
    });
    (!ties.is_empty()).then(|| (random.choose(ties), least))
}
