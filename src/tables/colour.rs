//! Visits each colour's placements, and multiplies the two tallies.

use crate::{Control, Result};

/// The even lines and the odd ones. Bit i of a set stands for line 2i or 2i + 1.
pub type Sets = [u32; 2];

/// With more rows to go, a search takes long enough to be worth a look at the clock.
const ROWS_WORTH_A_CHECK: usize = 9;

pub struct Tables {
    n: usize,
    /// Every line of each parity.
    all: Sets,
    /// For each set, how many smaller ones have as many members.
    ranks: Vec<usize>,
    /// For black and for white, the placements on each two sets of columns.
    tallies: [Vec<u32>; 2],
}

/// The search for one colour's placements. It holds only the columns of a row that are of that
/// colour.
struct Visit<'a> {
    ranks: &'a [usize],
    all: Sets,
    tally: &'a mut [u32],
    width: usize,
    control: &'a Control,
}

struct Row {
    /// The parity of its columns.
    parity: usize,
    /// The numbers of its first square's diagonals, among those of the colour.
    falling: usize,
    rising: usize,
}

impl Tables {
    pub fn new(n: usize) -> Self {
        let mut seen = [0; 32];
        let rank = |set: u32| {
            seen[set.count_ones() as usize] += 1;
            seen[set.count_ones() as usize] - 1
        };
        let all = [n.div_ceil(2), n / 2].map(|lines| (1 << lines) - 1);
        Self {
            n,
            all,
            ranks: (0..=all[0]).map(rank).collect(),
            tallies: [vec![], vec![]],
        }
    }

    pub fn most_bytes(n: usize) -> u64 {
        let most_sets = |lines: usize| {
            (0..1u32 << lines)
                .filter(|set| set.count_ones() as usize == lines / 2)
                .count()
        };
        (2 * size_of::<u32>() * most_sets(n.div_ceil(2)) * most_sets(n / 2)) as u64
    }

    /// The sum of `weight`, given their black columns, over the solutions with these black rows.
    pub fn multiply(
        &mut self,
        rows: Sets,
        weight: impl Fn(Sets) -> u32,
        control: &Control,
    ) -> Result<u128> {
        let product = |(columns, [black, white]): (Sets, [u128; 2])| {
            u128::from(weight(columns)) * black * white
        };
        Ok(self.tally(rows, control)?.map(product).sum())
    }

    /// Each choice of black columns that goes with these black rows, and each colour's number of
    /// placements on it.
    pub fn tally(
        &mut self,
        rows: Sets,
        control: &Control,
    ) -> Result<impl Iterator<Item = (Sets, [u128; 2])>> {
        let [even_sets, odd_sets] = self.black_column_sets(rows);
        // A table has a row for each set of even columns, and an entry in it for each odd set.
        let width = odd_sets.len();
        let entries = even_sets.len() * width;
        if entries > 0 {
            for (colour, own_rows) in [rows, self.others(rows)].into_iter().enumerate() {
                let own_rows = self.rows(own_rows, colour);
                let tally = &mut self.tallies[colour];
                tally.clear();
                tally.resize(entries, 0);
                let mut visit = Visit {
                    ranks: &self.ranks,
                    all: self.all,
                    tally,
                    width,
                    control,
                };
                visit.go_on(&own_rows, [0, 0], 0, 0)?;
            }
        }
        let tables = &*self;
        let tallied = move |colour: usize, [even, odd]: Sets| {
            let entry = tables.ranks[even as usize] * width + tables.ranks[odd as usize];
            u128::from(tables.tallies[colour][entry])
        };
        Ok((0..entries).map(move |entry| {
            let black = [even_sets[entry / width], odd_sets[entry % width]];
            let white = tables.others(black);
            (black, [tallied(0, black), tallied(1, white)])
        }))
    }

    /// The sets of even and of odd black columns that go with these black rows, if any do.
    fn black_column_sets(&self, rows: Sets) -> [Vec<u32>; 2] {
        // A black queen's column has her row's parity, and a white one's the other. So the even
        // rows that are not black must be as many as the odd columns that are not.
        let sizes = rows.map(u32::count_ones);
        if sizes[0] != sizes[1] + self.n as u32 % 2 {
            return [vec![], vec![]];
        }
        [0, 1].map(|parity| {
            let sets = 0..=self.all[parity];
            sets.filter(|set| set.count_ones() == sizes[parity])
                .collect()
        })
    }

    /// The lines whose queens are on white, given those whose queens are on black.
    pub fn others(&self, black: Sets) -> Sets {
        [black[0] ^ self.all[0], black[1] ^ self.all[1]]
    }

    /// First those that take even columns, so that the rest count within one row of the table.
    fn rows(&self, sets: Sets, colour: usize) -> Vec<Row> {
        let mut rows =
            Vec::from_iter((0..self.n).filter(|row| sets[row % 2] >> (row / 2) & 1 == 1));
        rows.sort_by_key(|row| ((row + colour) % 2, (2 * row).abs_diff(self.n - 1)));
        let describe = |row: usize| {
            let parity = (row + colour) % 2;
            Row {
                parity,
                falling: (parity + self.n - 1 - row) / 2,
                rising: (parity + row) / 2,
            }
        };
        rows.into_iter().map(describe).collect()
    }
}

impl Visit<'_> {
    fn go_on(&mut self, rows: &[Row], columns: Sets, falling: u32, rising: u32) -> Result<()> {
        let Some((row, later)) = rows.split_first() else {
            let count = &mut self.tally
                [self.ranks[columns[0] as usize] * self.width + self.ranks[columns[1] as usize]];
            *count = count
                .checked_add(1)
                .expect("no two sets of columns have billions of placements");
            return Ok(());
        };
        if rows.len() > ROWS_WORTH_A_CHECK {
            self.control.check()?;
        }
        let mut free = self.all[row.parity]
            & !(columns[row.parity] | falling >> row.falling | rising >> row.rising);
        while free != 0 {
            let queen = free & free.wrapping_neg();
            let columns = if row.parity == 0 {
                [columns[0] | queen, columns[1]]
            } else {
                [columns[0], columns[1] | queen]
            };
            self.go_on(
                later,
                columns,
                falling | queen << row.falling,
                rising | queen << row.rising,
            )?;
            free ^= queen;
        }
        Ok(())
    }
}
