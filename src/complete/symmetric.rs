//! The solutions that a turn leaves unchanged, under any rules: queens go on together with their images.

use std::iter::FusedIterator;

use strum::{Display, IntoStaticStr, VariantArray};

use crate::bits::ones;
use crate::board::Symmetry;
use crate::choice::choice;
use crate::error::check_size;
use crate::threads::{self, Tickets};
use crate::{Board, Control, Puzzle, Result, Rules, Square};

const MAX_N: usize = 32;
const STEPS_PER_CHECK: u32 = 1 << 12;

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

/// For each column, the rows that are left. One that has its queen keeps her row alone.
#[derive(Clone, Copy, Debug)]
struct Position {
    open: [u32; MAX_N],
    filled: u32,
}

/// The solutions that a turn leaves unchanged, in lexicographic order. After a stop, the last item is an error.
#[derive(Clone, Debug)]
pub struct Symmetric {
    n: usize,
    /// By column and row: what a queen there and her images leave of the board.
    orbits: Vec<Vec<Position>>,
    stack: Vec<Position>,
    control: Control,
}

impl Symmetric {
    /// For the empty n by n board, where n is at most 32.
    pub fn new(n: usize, rules: Rules, turn: Turn, control: &Control) -> Result<Self> {
        check_size(n, 1..=MAX_N)?;
        let empty = Puzzle::new(n)?.with_rules(rules)?;
        let symmetry = if turn == Turn::Half {
            Symmetry::HalfTurn
        } else {
            Symmetry::QuarterTurn
        };
        let orbit = |start: Square| {
            let images = Vec::from_iter(
                std::iter::successors(Some(start), |&at| Some(symmetry.apply(n, at))).take(4),
            );
            let mut position = Position {
                open: [0; MAX_N],
                filled: 0,
            };
            images
                .iter()
                .for_each(|image| position.filled |= 1 << image.column);
            let is_spared = |&square: &Square| {
                images
                    .iter()
                    .all(|&image| image == square || empty.cause(image, square).is_none())
            };
            empty
                .squares()
                .filter(is_spared)
                .for_each(|square| position.open[square.column as usize] |= 1 << square.row);
            position
        };
        let orbits = (0..n as u32)
            .map(|column| {
                (0..n as u32)
                    .map(|row| orbit(Square::new(column, row)))
                    .collect()
            })
            .collect();
        let start = Position {
            open: [u32::MAX >> (MAX_N - n); MAX_N],
            filled: 0,
        };
        Ok(Self {
            n,
            orbits,
            stack: vec![start],
            control: control.clone(),
        })
    }

    /// Their number, found on so many threads or on every core.
    pub fn total(mut self, threads: Option<usize>) -> Result<u128> {
        let mut tasks = std::mem::take(&mut self.stack);
        // Each step fills up to four columns, and a small board must not fill up here.
        for _ in 0..(self.n / 8).min(2) {
            tasks = tasks
                .into_iter()
                .flat_map(|position| self.children(position))
                .collect();
        }
        self.control.begin(Some(tasks.len() as u64));
        let (tickets, whole) = (Tickets::new(tasks.len()), &self);
        let work = || {
            let count = |task| {
                Self {
                    stack: vec![tasks[task]],
                    ..whole.clone()
                }
                .map(|board| board.map(|_| 1))
                .sum::<Result<u128>>()
            };
            tickets
                .draw()
                .map(count)
                .inspect(|_| whole.control.advance(1))
                .sum::<Result<u128>>()
        };
        threads::run(threads::resolve(threads)?, work)
            .into_iter()
            .sum()
    }

    /// Each way to fill the leftmost empty column that leaves every column a row.
    fn children(&self, position: Position) -> impl Iterator<Item = Position> {
        let column = position.filled.trailing_ones() as usize;
        let child = move |row: usize| {
            let orbit = &self.orbits[column][row];
            Position {
                open: std::array::from_fn(|at| position.open[at] & orbit.open[at]),
                filled: position.filled | orbit.filled,
            }
        };
        ones(position.open[column].into())
            .map(child)
            .filter(|child| !child.open[..self.n].contains(&0))
    }
}

impl Iterator for Symmetric {
    type Item = Result<Board>;

    fn next(&mut self) -> Option<Result<Board>> {
        let (mut stack, mut steps) = (std::mem::take(&mut self.stack), 0u32);
        loop {
            let (position, before) = (stack.pop()?, stack.len());
            if steps.is_multiple_of(STEPS_PER_CHECK)
                && let Err(stopped) = self.control.check()
            {
                return Some(Err(stopped));
            } else if position.filled.count_ones() as usize == self.n {
                self.stack = stack;
                return Some(Ok(Board::from_rows(
                    position.open[..self.n]
                        .iter()
                        .map(|rows| rows.trailing_zeros())
                        .collect(),
                )));
            }
            stack.extend(self.children(position));
            stack[before..].reverse();
            steps = steps.wrapping_add(1);
        }
    }
}

impl FusedIterator for Symmetric {}
