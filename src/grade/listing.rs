//! Checks each board that was found, and chooses those that are the answer.
//!
//! A program may show each solution twice, as a list and as a drawing, or print every board that it
//! tries. So the boards are grouped by how they are written and labelled, and the answer is the
//! group that has the most solutions.

use std::collections::{HashMap, HashSet};
use std::rc::Rc;

use itertools::Itertools;

use super::find::tokens::FRACTION;
use super::find::{Found, Kind, Sighting, Spot};
use super::messages as say;
use crate::board::Conflict;
use crate::notation::text::cells::is_permutation;
use crate::notation::{Axis, Base};
use crate::{Control, Message, Puzzle, Result, Square};

/// More different labels than this are no labels, but the words of a long text.
const MOST_LABELS: usize = 50;
/// So many boards of a kind settle how all are read.
const BOARDS_SAMPLED: usize = 200;
const BOARDS_PER_CHECK: usize = 1 << 12;

/// How lists and pairs are to be read, where the user said so.
#[derive(Clone, Copy, Debug, Default)]
pub struct Numbering {
    pub base: Option<Base>,
    pub by: Option<Axis>,
}

/// A board of the output.
#[derive(Clone, Debug)]
pub struct Seen {
    pub kind: Kind,
    pub label: u64,
    pub spot: Spot,
    pub content: Content,
}

#[derive(Clone, Debug)]
pub enum Content {
    /// Its rows.
    Solution(Rc<[u32]>),
    /// The task itself, or an empty board.
    Echo(Box<Puzzle>),
    Flawed(Box<Puzzle>, Flaw),
    /// A number that is no row or column.
    Outside(i32),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flaw {
    TooFew,
    TooMany,
    Moved(Square),
    Attack(Conflict),
    Forbidden(Square),
}

/// How the boards of one kind are read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Convention {
    /// What the first and the second number of a queen count from. A list's first is its index.
    pub firsts: [i32; 2],
    /// What the first number is.
    pub by: Axis,
}

impl Seen {
    pub fn solution(&self) -> Option<&Rc<[u32]>> {
        match &self.content {
            Content::Solution(rows) => Some(rows),
            _ => None,
        }
    }

    pub fn is_echo(&self) -> bool {
        matches!(self.content, Content::Echo(_))
    }

    /// Whether it has a queen for each column, be they right or wrong.
    pub fn is_full(&self) -> bool {
        !matches!(
            self.content,
            Content::Echo(_) | Content::Flawed(_, Flaw::TooFew)
        )
    }

    pub fn board(&self, task: &Puzzle) -> Option<Puzzle> {
        match &self.content {
            Content::Solution(rows) => {
                Some(task.holding((0..).zip(rows.iter().copied()).map(Square::from)))
            }
            Content::Echo(board) | Content::Flawed(board, _) => Some((**board).clone()),
            Content::Outside(_) => None,
        }
    }

    /// What is wrong with it, as the board of this number.
    pub fn fault(&self, number: usize, n: usize) -> Option<Message> {
        let line = self.spot.line;
        Some(match &self.content {
            Content::Solution(_) => return None,
            Content::Outside(FRACTION) => say::board_outside(number, line, say::a_fraction(), n),
            Content::Outside(value) => say::board_outside(number, line, *value, n),
            Content::Echo(board) | Content::Flawed(board, Flaw::TooFew | Flaw::TooMany) => {
                say::board_queens(number, line, board.queens().len(), n)
            }
            Content::Flawed(_, Flaw::Moved(queen)) => say::board_moved(number, line, *queen),
            Content::Flawed(_, Flaw::Attack(conflict)) => {
                say::board_attack(number, line, *conflict)
            }
            Content::Flawed(_, Flaw::Forbidden(queen)) => {
                say::board_forbidden(number, line, *queen)
            }
        })
    }
}

/// Checks queens against a task.
pub fn content_of(task: &Puzzle, queens: Vec<Square>) -> Content {
    let board = task.holding(queens);
    let flaw = match board.queens().len().cmp(&task.n()) {
        std::cmp::Ordering::Less
            if board.queens().is_empty() || board.queens() == task.queens() =>
        {
            return Content::Echo(board.into());
        }
        std::cmp::Ordering::Less => Some(Flaw::TooFew),
        std::cmp::Ordering::Greater => Some(Flaw::TooMany),
        std::cmp::Ordering::Equal => flaw_of(task, &board),
    };
    match flaw {
        Some(flaw) => Content::Flawed(board.into(), flaw),
        None => Content::Solution(board.queens().iter().map(|queen| queen.row).collect()),
    }
}

fn flaw_of(task: &Puzzle, board: &Puzzle) -> Option<Flaw> {
    if let Some(&moved) = task.queens().iter().find(|&&given| !board.has_queen(given)) {
        return Some(Flaw::Moved(moved));
    }
    let check = board.check();
    if check.is_valid() {
        return None;
    }
    let forbidden = || {
        check
            .misplaced()
            .next()
            .map(|(queen, _)| Flaw::Forbidden(queen))
    };
    check
        .conflicts()
        .next()
        .map(Flaw::Attack)
        .or_else(forbidden)
}

impl Convention {
    pub fn read(self, kind: Kind, numbers: &[i32], task: &Puzzle) -> Content {
        let mut queens = Vec::with_capacity(task.n());
        let mut add = |pair: [i32; 2]| {
            let [first, second] = [0, 1].map(|side| pair[side].saturating_sub(self.firsts[side]));
            for (index, written) in [(first, pair[0]), (second, pair[1])] {
                if index >= task.n() as i32 || index < -1 && written != -1 {
                    return Err(written);
                }
            }
            if first >= 0 && second >= 0 {
                queens.push(self.by.square(first as u32, second as u32));
            }
            Ok(())
        };
        let outcome = match kind.has_pairs() {
            true => numbers
                .chunks(2)
                .try_for_each(|pair| add([pair[0], pair[1]])),
            false => (0..)
                .zip(numbers)
                .try_for_each(|(index, &value)| add([index, value])),
        };
        match outcome {
            Ok(()) => content_of(task, queens),
            Err(value) => Content::Outside(value),
        }
    }

    /// The reading under which a sample of the boards makes the most sense.
    fn of(kind: Kind, sample: &[&[i32]], task: &Puzzle, numbering: Numbering) -> Self {
        let n = task.n() as i32;
        let first = |side: usize| {
            if kind.is_drawn() || kind == Kind::Exact || !kind.has_pairs() && side == 0 {
                return 0;
            }
            let (skipped, step) = if kind.has_pairs() { (side, 2) } else { (0, 1) };
            let having = |wanted: i32| {
                let has = |numbers: &&&[i32]| {
                    numbers
                        .iter()
                        .skip(skipped)
                        .step_by(step)
                        .any(|&value| value == wanted)
                };
                sample.iter().filter(has).count()
            };
            // A list from 1 has n, and has 0 only while it is unfinished.
            let ends_from_one = sample
                .last()
                .is_some_and(|last| is_permutation(last) && !last.contains(&0));
            let is_from_one = having(n) > having(0)
                || !kind.has_pairs()
                    && ends_from_one
                    && sample
                        .iter()
                        .filter(|numbers| is_permutation(numbers))
                        .all(|numbers| !numbers.contains(&0));
            numbering
                .base
                .map_or(is_from_one.into(), |base| base.first() as i32)
        };
        let firsts = [first(0), first(1)];
        let by_column = Self {
            firsts,
            by: Axis::Column,
        };
        let by_row = Self {
            firsts,
            by: Axis::Row,
        };
        match (kind, numbering.by) {
            (Kind::Exact, _) => return by_column,
            _ if kind.is_drawn() => {}
            (_, Some(by)) => return Self { firsts, by },
            _ if !kind.has_pairs() => return by_column,
            _ => {}
        }
        // Pairs do not say which number is the row, and a drawing may have a line for each column.
        let fit = |convention: Self| {
            let is_solution = |numbers: &&&[i32]| {
                matches!(convention.read(kind, numbers, task), Content::Solution(_))
            };
            sample.iter().filter(is_solution).count()
        };
        let may_turn = !kind.is_drawn() || task.has_only_queens() && !task.rules().need_a_map();
        if may_turn && fit(by_row) > fit(by_column) {
            by_row
        } else {
            by_column
        }
    }
}

/// Every board of an output, in its order.
pub struct Boards {
    pub all: Vec<Seen>,
    pub conventions: HashMap<Kind, Convention>,
}

impl Boards {
    pub fn read(
        found: &Found,
        task: &Puzzle,
        numbering: Numbering,
        control: &Control,
    ) -> Result<Self> {
        let mut conventions = HashMap::new();
        for kind in found
            .sightings
            .iter()
            .map(|sighting| sighting.kind)
            .dedup()
            .unique()
        {
            let own = Vec::from_iter(
                found
                    .sightings
                    .iter()
                    .filter(|sighting| sighting.kind == kind),
            );
            // The last ones are the likeliest to be finished.
            let last = &own[own.len().saturating_sub(BOARDS_SAMPLED)..];
            let sample = Vec::from_iter(last.iter().map(|sighting| found.numbers_of(sighting)));
            let convention = Convention::of(kind, &sample, task, numbering);
            let is_solution = |sighting: &&Sighting| {
                matches!(
                    convention.read(kind, found.numbers_of(sighting), task),
                    Content::Solution(_)
                )
            };
            let permutations = sample
                .iter()
                .filter(|numbers| is_permutation(numbers))
                .count();
            if !kind.is_doubtful()
                || permutations > 1 && 2 * permutations > sample.len()
                || own.iter().any(is_solution)
            {
                conventions.insert(kind, convention);
            }
        }
        let mut all = Vec::new();
        for (index, sighting) in found.sightings.iter().enumerate() {
            if index.is_multiple_of(BOARDS_PER_CHECK) {
                control.check()?;
                crate::memory::reserve(
                    "grading",
                    &mut all,
                    BOARDS_PER_CHECK.min(found.sightings.len()),
                )?;
            }
            let Sighting {
                kind, label, spot, ..
            } = *sighting;
            if let Some(convention) = conventions.get(&kind) {
                let content = convention.read(kind, found.numbers_of(sighting), task);
                all.push(Seen {
                    kind,
                    label,
                    spot,
                    content,
                });
            }
        }
        Ok(Self { all, conventions })
    }

    /// The boards that are most likely meant as the answer.
    pub fn answer(&self) -> Listing<'_> {
        let mut candidates = Vec::new();
        let mut wholes = Vec::new();
        for kind in self.conventions.keys().sorted_by_key(|&&kind| kind as u8) {
            let own = Vec::from_iter(self.all.iter().filter(|seen| seen.kind == *kind));
            let labels = Vec::from_iter(
                own.iter()
                    .map(|seen| seen.label)
                    .dedup()
                    .unique()
                    .take(MOST_LABELS + 1),
            );
            if (2..=MOST_LABELS).contains(&labels.len()) {
                candidates.extend(
                    labels
                        .iter()
                        .map(|&label| Listing::new(labelled(&own, label))),
                );
            }
            wholes.push(Listing::new(own));
        }
        // Of equals, the last is taken, so a whole kind wins.
        candidates.retain(|listing| !listing.solutions.is_empty());
        let parts = candidates.len();
        candidates.append(&mut wholes);
        let Some(best) = (0..candidates.len()).max_by_key(|&index| candidates[index].merit())
        else {
            return Listing::new(Vec::new());
        };
        // Where each solution is shown twice, both must be right.
        let length = candidates[best].boards.len();
        let is_faulty_twin = |index: &usize| {
            let twin = &candidates[*index];
            length > 1
                && twin.boards.len() == length
                && twin.faults() > candidates[best].faults()
                && twin.boards[0].kind != candidates[best].boards[0].kind
                && !twin.boards[0].kind.is_doubtful()
                && twin
                    .boards
                    .iter()
                    .any(|seen| seen.is_full() && !matches!(seen.content, Content::Outside(_)))
        };
        let chosen = (parts..candidates.len())
            .find(is_faulty_twin)
            .unwrap_or(best);
        candidates.swap_remove(chosen)
    }
}

/// The boards that have a label. The very first may have a prompt in its label, so if it is a wrong
/// one, it is never left out.
fn labelled<'a>(boards: &[&'a Seen], label: u64) -> Vec<&'a Seen> {
    let first = boards[0];
    let is_alone = boards
        .iter()
        .filter(|seen| seen.label == first.label)
        .count()
        == 1;
    let has_several_rows = matches!(&first.content, Content::Flawed(board, _) if !board.queens().iter().map(|queen| queen.row).all_equal());
    let must_stay =
        is_alone && first.is_full() && has_several_rows && (label == 0 || first.spot.line == 1);
    boards
        .iter()
        .copied()
        .filter(|seen| seen.label == label || must_stay && std::ptr::eq(*seen, first))
        .collect()
}

/// Boards that belong together.
pub struct Listing<'a> {
    pub boards: Vec<&'a Seen>,
    /// For each different solution, the number of the first board that has it, from 1.
    pub solutions: HashMap<&'a [u32], usize>,
}

impl<'a> Listing<'a> {
    fn new(mut boards: Vec<&'a Seen>) -> Self {
        // Unfinished boards count only where they are labelled as the finished ones are.
        let labels: HashSet<u64> = boards
            .iter()
            .filter(|seen| seen.is_full())
            .map(|seen| seen.label)
            .dedup()
            .collect();
        if !labels.is_empty() {
            boards.retain(|seen| seen.is_full() || !seen.is_echo() && labels.contains(&seen.label));
        } else if boards.len() == 1 && boards[0].is_echo() {
            boards.clear();
        }
        let mut solutions = HashMap::with_capacity(boards.len());
        for (number, seen) in (1..).zip(&boards) {
            if let Some(rows) = seen.solution() {
                solutions.entry(&rows[..]).or_insert(number);
            }
        }
        Self { boards, solutions }
    }

    /// The boards that are wrong, or came before.
    pub fn faults(&self) -> usize {
        self.boards.len() - self.solutions.len()
    }

    pub fn has_full_boards(&self) -> bool {
        self.boards.iter().any(|seen| seen.is_full())
    }

    fn merit(&self) -> (usize, bool, isize) {
        let faults = self.faults() as isize;
        // Without any solution, the answer is what the program printed most of.
        let rest = if self.solutions.is_empty() {
            faults
        } else {
            -faults
        };
        (self.solutions.len(), self.has_full_boards(), rest)
    }
}
