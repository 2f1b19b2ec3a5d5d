//! Fair samples: every completion is exactly as likely as any other.
//!
//! Number the completions, draw numbers, and find the completions that have them. Counts of the
//! parts of the tree tell in which part each number lies, so only those parts are opened, and each
//! once for all of its numbers.

use super::completer::Completer;
use super::messages;
use super::outcome::Halt;
use crate::board::Symmetry;
use crate::count::{Engine, Resources, Scheme};
use crate::random::Random;
use crate::tables::Picker;
use crate::threads::{self, Tickets};
use crate::{Board, Error, Puzzle, Result, Square, memory};

/// The count of a larger open board takes months.
const MOST_EMPTY_COLUMNS: usize = 26;
/// A board with more than this share of its squares open is as good as empty.
const OPEN_SHARE: f64 = 0.75;
/// A part with at most this many completions for each number in it is listed.
const LISTED_PER_NUMBER: u128 = 32;

/// A torus has so few solutions that this many more empty columns can be counted.
const EXTRA_COLUMNS_ON_A_TORUS: usize = 5;
/// The memory allowed for a sample beside its rows: its number, its place and its vector.
const BYTES_PER_SAMPLE: u64 = 128;

/// Numbers in increasing order, each with its place among the samples.
type Drawn = [(u128, usize)];

impl Completer<'_> {
    /// So many completions, each drawn on its own with all equally likely, or none if there is no
    /// completion.
    ///
    /// It takes a few times as long as [`count`](Self::count). The [`seed`](Self::seed) decides
    /// them.
    pub fn uniform(&self, samples: usize) -> Result<Vec<Board>> {
        let n = self.puzzle.n();
        let mut random = Random::new(self.seed);
        let bytes_each = (size_of::<u32>() * n) as u64 + BYTES_PER_SAMPLE;
        memory::require("drawing so many samples", samples as u64 * bytes_each)
            .map_err(Error::Refused)?;
        let missing = match self.reduce() {
            Ok(reduced) => reduced.missing(),
            Err(Halt::Impossible(_)) => return Ok(vec![]),
            Err(Halt::Failed(error)) => return Err(error),
        };
        // Roughly, each queen closes three lines, and a line closes n / 2 squares not yet closed.
        let excluded = self.puzzle.excluded_sums().len() + self.puzzle.excluded_differences().len();
        let closed_lines = 3 * (n - missing) + excluded;
        let closed = self.puzzle.blocked().len() + n * closed_lines / 2;
        let is_nearly_empty = closed as f64 <= (1.0 - OPEN_SHARE) * (n as f64).powi(2);
        let mut most = MOST_EMPTY_COLUMNS;
        if self.puzzle.rules().wrap() {
            most += EXTRA_COLUMNS_ON_A_TORUS;
        }
        if missing > most && is_nearly_empty && !self.puzzle.rules().need_a_map() {
            return messages::too_many_to_draw(most, missing).refuse();
        }
        let mut draw = |count: u128| {
            if count == 0 {
                return Vec::new();
            }
            let numbers = (0..samples).map(|place| (random.exactly_below(count), place));
            let mut drawn = Vec::from_iter(numbers);
            drawn.sort_unstable();
            drawn
        };
        let is_empty = self.puzzle.is_bare() && self.puzzle.rules().are_standard();
        let mut found = Vec::new();
        if is_empty {
            found = self.by_colours(draw)?;
        } else {
            let count = self.count()?;
            self.control.begin(Some(samples as u64));
            self.descend(self.puzzle, count, &draw(count), &mut found)?;
        }
        found.sort_unstable_by_key(|&(place, _)| place);
        // The weights of a solution's eight images average 1, so a random image of a weighted draw
        // is a fair one.
        let image = |board: Board| {
            if is_empty {
                board.transformed(Symmetry::ALL[random.below(Symmetry::ALL.len())])
            } else {
                board
            }
        };
        Ok(found
            .into_iter()
            .map(|(_, board)| board)
            .map(image)
            .collect())
    }

    /// The join counts each set of black rows, and tables pick within those that were drawn.
    fn by_colours(
        &self,
        draw: impl FnOnce(u128) -> Vec<(u128, usize)>,
    ) -> Result<Vec<(usize, Board)>> {
        let resources = Resources {
            threads: self.threads,
            ..Resources::default()
        };
        let engine = Engine::in_scheme(self.puzzle.n(), Some(Scheme::Colours1), resources)?;
        let row_sets = engine.count_by_rows(&self.control)?;
        let drawn = draw(row_sets.iter().map(|&(_, count)| count).sum());
        let parts = Vec::from_iter(share_out(row_sets, &drawn));
        self.control.begin(Some(parts.len() as u64));
        let tickets = Tickets::new(parts.len());
        let work = || {
            let mut picker = Picker::new(self.puzzle.n());
            let mut found = Vec::new();
            for ticket in tickets.draw() {
                let Share {
                    part: rows, drawn, ..
                } = &parts[ticket];
                let boards = picker.pick(
                    *rows,
                    drawn.iter().map(|&(number, _)| number),
                    &self.control,
                )?;
                found.extend(
                    drawn
                        .iter()
                        .zip(boards)
                        .map(|(&(_, place), rows)| (place, Board::from_rows(rows))),
                );
                self.control.advance(1);
            }
            Ok(found)
        };
        Ok(threads::run(engine.threads(), work)
            .into_iter()
            .collect::<Result<Vec<_>>>()?
            .concat())
    }

    /// Finds the drawn ones among the `count` completions of a puzzle, which are numbered in
    /// lexicographic order.
    fn descend(
        &self,
        puzzle: &Puzzle,
        count: u128,
        drawn: &Drawn,
        found: &mut Vec<(usize, Board)>,
    ) -> Result<()> {
        if count <= LISTED_PER_NUMBER * drawn.len() as u128 {
            let mut drawn = drawn.iter().peekable();
            for (number, board) in (0..).zip(self.of(puzzle).all()?) {
                let board = board?;
                while let Some(&(_, place)) = drawn.next_if(|drawn| drawn.0 == number) {
                    found.push((place, board.clone()));
                    self.control.advance(1);
                }
            }
            return Ok(());
        }
        let Ok(reduced) = self.of(puzzle).reduce() else {
            return self.control.check();
        };
        let column = reduced
            .columns
            .zeroes()
            .next()
            .expect("there are several completions") as u32;
        let squares = reduced
            .rows
            .zeroes()
            .map(|row| Square::new(column, row as u32))
            .filter(|&square| reduced.is_open(square));
        let mut children = Vec::new();
        let mut counted = 0;
        let last = drawn.last().map_or(0, |last| last.0);
        for child in
            squares.map(|square| puzzle.holding(puzzle.queens().iter().copied().chain([square])))
        {
            if counted <= last && !drawn.is_empty() {
                let count = self.of(&child).count()?;
                children.push((child, count));
                counted += count;
            }
        }
        for share in share_out(children, drawn) {
            self.descend(&share.part, share.count, &share.drawn, found)?;
        }
        Ok(())
    }
}

/// A part of the tree in which some of the drawn numbers lie.
struct Share<T> {
    part: T,
    /// Its completions.
    count: u128,
    /// Those numbers, counted from the part's own start, each with its place among the samples.
    drawn: Vec<(u128, usize)>,
}

/// Deals the numbers to the parts, which come with their counts. Parts that get none are left out.
fn share_out<T>(parts: Vec<(T, u128)>, mut drawn: &Drawn) -> impl Iterator<Item = Share<T>> {
    let mut end = 0;
    parts.into_iter().filter_map(move |(part, count)| {
        let start = end;
        end += count;
        let (own, later) = drawn.split_at(drawn.partition_point(|&(number, _)| number < end));
        drawn = later;
        if own.is_empty() {
            return None;
        }
        let from_start = own.iter().map(|&(number, place)| (number - start, place));
        Some(Share {
            part,
            count,
            drawn: from_start.collect(),
        })
    })
}
