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
        memory::require(
            "drawing so many samples",
            samples as u64 * (4 * n as u64 + 128),
        )
        .map_err(Error::Refused)?;
        let missing = match self.reduce() {
            Ok(reduced) => reduced.missing(),
            Err(Halt::Impossible(_)) => return Ok(vec![]),
            Err(Halt::Failed(error)) => return Err(error),
        };
        let closed = self.puzzle.blocked().len()
            + n * (3 * (n - missing)
                + self.puzzle.excluded_sums().len()
                + self.puzzle.excluded_differences().len())
                / 2;
        let most = MOST_EMPTY_COLUMNS + if self.puzzle.rules().wrap() { 5 } else { 0 };
        if missing > most
            && !self.puzzle.rules().need_a_map()
            && closed as f64 <= (1.0 - OPEN_SHARE) * (n as f64).powi(2)
        {
            return messages::too_many_to_draw(most, missing).refuse();
        }
        let mut draw = |count: u128| {
            let mut drawn = Vec::from_iter(
                (0..if count > 0 { samples } else { 0 })
                    .map(|place| (random.exactly_below(count), place)),
            );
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
                board.transformed(Symmetry::ALL[random.below(8)])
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
            for (rows, _, drawn) in tickets.draw().map(|part| &parts[part]) {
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
        share_out(children, drawn)
            .try_for_each(|(child, count, drawn)| self.descend(&child, count, &drawn, found))
    }
}

/// The parts in which numbers lie, each with its count and with those numbers from its own start.
fn share_out<T>(
    parts: Vec<(T, u128)>,
    mut drawn: &Drawn,
) -> impl Iterator<Item = (T, u128, Vec<(u128, usize)>)> {
    let mut end = 0;
    parts.into_iter().filter_map(move |(part, count)| {
        end += count;
        let own = drawn
            .split_off(..drawn.partition_point(|drawn| drawn.0 < end))
            .filter(|own| !own.is_empty())?;
        Some((
            part,
            count,
            own.iter()
                .map(|&(number, place)| (number - (end - count), place))
                .collect(),
        ))
    })
}
