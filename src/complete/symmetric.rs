//! The solutions that a turn leaves unchanged, under any rules.
//!
//! A queen goes on the board together with her images. The search keeps the rows that are left in
//! each column, and turns back as soon as a column has none.

use std::iter::FusedIterator;
use std::sync::Arc;

use strum::{Display, IntoStaticStr, VariantArray};

use crate::bits::ones;
use crate::board::Symmetry;
use crate::choice::choice;
use crate::count::symmetric::{half_turn, quarter_turn};
use crate::error::check_size;
use crate::{Board, Control, Puzzle, Result, Rules, Square, threads};

/// A step takes some tens of nanoseconds, and a look at the clock about as long.
const STEPS_PER_CHECK: u32 = 1 << 12;
/// Orbits that are placed before a count is shared among threads: enough for many tasks.
const ORBITS_BEFORE_SHARING: usize = 2;

/// A turn of the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Display, IntoStaticStr, VariantArray)]
pub enum Turn {
    /// By 180 degrees.
    #[strum(serialize = "half-turn")]
    Half,
    /// By 90 degrees.
    #[strum(serialize = "quarter-turn")]
    Quarter,
}

choice!(Turn, "symmetry");

/// Some queens with their images.
#[derive(Clone, Debug)]
struct Position {
    /// For each column of the left half and the centre, the rows that are left. One that has its
    /// queen keeps her row alone. Either turn implies a half turn, which gives the right half.
    open: [u64; Symmetric::MAX_N / 2],
    /// Those of these columns that have no queen yet.
    empty: u64,
}

/// What a queen on each square and her images leave of the board.
#[derive(Debug)]
struct Orbits {
    n: usize,
    /// By column and row.
    positions: Vec<Vec<Position>>,
}

impl Orbits {
    fn new(empty: &Puzzle, turn: Turn) -> Self {
        let n = empty.n();
        let in_column = |column: usize| {
            let squares = (0..n).map(|row| Square::new(column as u32, row as u32));
            squares.map(|square| orbit(empty, turn, square)).collect()
        };
        Self {
            n,
            positions: (0..n.div_ceil(2)).map(in_column).collect(),
        }
    }

    fn start(&self) -> Position {
        Position {
            open: [u64::MAX >> (64 - self.n); _],
            empty: (1 << self.n.div_ceil(2)) - 1,
        }
    }

    /// The position with a queen on this square, unless that leaves a column no row.
    fn place(&self, position: &Position, column: usize, row: usize) -> Option<Position> {
        let orbit = &self.positions[column][row];
        let mut child = position.clone();
        child.empty &= orbit.empty;
        let mut is_dead = false;
        for (open, spared) in child.open[..self.n.div_ceil(2)].iter_mut().zip(&orbit.open) {
            *open &= spared;
            is_dead |= *open == 0;
        }
        (!is_dead).then_some(child)
    }

    /// Each way to fill an empty column, from its top row down.
    fn children(&self, position: &Position, column: usize) -> impl Iterator<Item = Position> {
        ones(position.open[column]).filter_map(move |row| self.place(position, column, row))
    }

    /// Each way to fill the empty column that has the fewest rows left.
    fn fewest_children(&self, position: &Position) -> impl Iterator<Item = Position> {
        let columns = ones(position.empty);
        let column = columns.min_by_key(|&column| position.open[column].count_ones());
        self.children(position, column.expect("a column is empty"))
    }

    fn count(&self, position: &Position, steps: &mut u32, control: &Control) -> Result<u128> {
        if position.empty == 0 {
            return Ok(1);
        }
        *steps = steps.wrapping_add(1);
        if steps.is_multiple_of(STEPS_PER_CHECK) {
            control.check()?;
        }
        let children = self.fewest_children(position);
        children
            .map(|child| self.count(&child, steps, control))
            .sum()
    }

    fn board(&self, full: &Position) -> Board {
        let last = self.n - 1;
        let row_in = |column: usize| {
            if column <= last - column {
                full.open[column].trailing_zeros()
            } else {
                last as u32 - full.open[last - column].trailing_zeros()
            }
        };
        Board::from_rows((0..self.n).map(row_in).collect())
    }
}

/// What a queen and her images leave of an empty board. If they attack each other, they leave
/// some column nothing.
fn orbit(empty: &Puzzle, turn: Turn, queen: Square) -> Position {
    let n = empty.n();
    let symmetry = match turn {
        Turn::Half => Symmetry::HalfTurn,
        Turn::Quarter => Symmetry::QuarterTurn,
    };
    let turned = |&square: &Square| Some(symmetry.apply(n, square));
    let images = Vec::from_iter(std::iter::successors(Some(queen), turned).take(4));
    let mut position = Position {
        open: [0; _],
        empty: u64::MAX,
    };
    for image in &images {
        position.empty &= !(1 << image.column);
    }
    for square in empty.squares().take(n * n.div_ceil(2)) {
        let spares = |&image: &Square| image == square || empty.cause(image, square).is_none();
        if images.iter().all(spares) {
            position.open[square.column as usize] |= 1 << square.row;
        }
    }
    position
}

/// The solutions that a turn leaves unchanged, in lexicographic order. After a stop, the last item
/// is an error.
#[derive(Clone, Debug)]
pub struct Symmetric {
    rules: Rules,
    turn: Turn,
    orbits: Arc<Orbits>,
    /// What is still to be searched, with the next position last.
    stack: Vec<Position>,
    control: Control,
}

impl Symmetric {
    /// The largest n.
    pub const MAX_N: usize = quarter_turn::MAX_N;

    /// For the empty n by n board.
    pub fn new(n: usize, rules: Rules, turn: Turn, control: &Control) -> Result<Self> {
        check_size(n, 1..=Self::MAX_N)?;
        let orbits = Orbits::new(&Puzzle::new(n)?.with_rules(rules)?, turn);
        // A quarter turn groups all queens but a central one in fours.
        let can_be = turn == Turn::Half || n % 4 < 2;
        Ok(Self {
            rules,
            turn,
            stack: Vec::from_iter(can_be.then(|| orbits.start())),
            orbits: orbits.into(),
            control: control.clone(),
        })
    }

    /// The number of them all, found on so many threads or on every core.
    pub fn total(self, threads: Option<usize>) -> Result<u128> {
        let threads = threads::resolve(threads)?;
        let n = self.orbits.n;
        let is_standard = self.rules.are_standard();
        match self.turn {
            Turn::Quarter if n % 4 > 1 => Ok(0),
            Turn::Quarter if is_standard => quarter_turn::count(n, threads, &self.control),
            Turn::Half if is_standard && n <= half_turn::MAX_N => {
                half_turn::count(n, threads, &self.control)
            }
            _ if n == 1 => Ok(1),
            _ => self.count_by_search(threads),
        }
    }

    fn count_by_search(&self, threads: usize) -> Result<u128> {
        let orbits = &*self.orbits;
        // The flip pairs the solutions off, so the first column's queen keeps to the upper half.
        // She is never in a central row, which her image would share.
        let mut start = orbits.start();
        start.open[0] &= (1 << (orbits.n / 2)) - 1;
        let mut tasks = vec![start];
        for _ in 0..ORBITS_BEFORE_SHARING {
            let mut deeper = Vec::new();
            for task in tasks {
                match task.empty {
                    0 => deeper.push(task),
                    _ => deeper.extend(orbits.fewest_children(&task)),
                }
            }
            tasks = deeper;
        }
        self.control.begin(Some(tasks.len() as u64));
        let counts = threads::map(threads, tasks.len(), |task| {
            self.control.check()?;
            let count = orbits.count(&tasks[task], &mut 0, &self.control)?;
            self.control.advance(1);
            Ok(count)
        })?;
        Ok(2 * counts.into_iter().sum::<u128>())
    }
}

impl Iterator for Symmetric {
    type Item = Result<Board>;

    fn next(&mut self) -> Option<Result<Board>> {
        let mut steps: u32 = 0;
        loop {
            let position = self.stack.pop()?;
            if steps.is_multiple_of(STEPS_PER_CHECK)
                && let Err(stopped) = self.control.check()
            {
                self.stack.clear();
                return Some(Err(stopped));
            }
            if position.empty == 0 {
                return Some(Ok(self.orbits.board(&position)));
            }
            let leftmost = position.empty.trailing_zeros() as usize;
            let older = self.stack.len();
            self.stack.extend(self.orbits.children(&position, leftmost));
            self.stack[older..].reverse();
            steps = steps.wrapping_add(1);
        }
    }
}

impl FusedIterator for Symmetric {}
