//! The usual mistakes. One is named only if it explains all of an output's errors.

use std::collections::BTreeSet;

use itertools::Itertools;

use super::listing::{Content, Convention, Flaw, Listing, Seen};
use super::messages as say;
use super::output::Output;
use crate::board::{Cause, Conflict, Line, Symmetry};
use crate::message::terms;
use crate::{Board, Message, Puzzle};

/// Up to this n, the boards that a faulty test lets through are counted.
const LARGEST_MODELLED: usize = 9;

/// A test for attacks that misses some.
struct FaultyTest {
    /// Whether it misses an attack between queens so many columns and rows apart.
    misses: fn(i64, i64) -> bool,
    message: fn() -> Message,
}

const FAULTY_TESTS: [FaultyTest; 5] = [
    FaultyTest {
        misses: |right, down| down == -right,
        message: || say::one_diagonal(terms::sum()),
    },
    FaultyTest {
        misses: |right, down| down == right,
        message: || say::one_diagonal(terms::difference()),
    },
    FaultyTest {
        misses: |_, down| down == 0,
        message: say::no_row,
    },
    FaultyTest {
        misses: |_, down| down != 0,
        message: say::no_diagonal,
    },
    FaultyTest {
        misses: |right, _| right > 1,
        message: say::only_neighbours,
    },
];

/// A variant of the last, where rows are tested against all queens.
const NEIGHBOURS_ON_DIAGONALS: FaultyTest = FaultyTest {
    misses: |right, down| right > 1 && down != 0,
    message: say::only_neighbours,
};

/// For an output that should list all `count` solutions.
pub fn of_listing(output: &Output<'_>, listing: &Listing<'_>, count: u128) -> Option<Message> {
    let boards = &listing.boards;
    let task = output.task;
    let queens_of = |seen: &&Seen| Some(seen.board(task)?.queens().to_vec());
    let are_the_same = || matches!(boards.iter().map(queens_of).all_equal_value(), Ok(Some(_)));
    if boards.len() > 1 && boards.len() as u128 == count && are_the_same() {
        return Some(say::aliased());
    }
    if boards.iter().all(|seen| seen.solution().is_some()) {
        return among_solutions(listing, count);
    }
    of_misreading(output, boards)
        .or_else(|| of_short_boards(task, boards))
        .or_else(|| {
            let is_modelled =
                task.is_bare() && task.rules().are_standard() && task.n() <= LARGEST_MODELLED;
            let explains = |test: &&FaultyTest| {
                is_modelled
                    && misses_all(test, boards)
                    && passing(test, task.n(), &mut Vec::new()) == boards.len()
            };
            FAULTY_TESTS
                .iter()
                .chain([&NEIGHBOURS_ON_DIAGONALS])
                .find(explains)
                .map(|test| (test.message)())
        })
}

/// For one board that should be a solution. A single attack tells too little.
pub fn of_board(output: &Output<'_>, seen: &Seen) -> Option<Message> {
    of_misreading(output, &[seen]).or_else(|| {
        let Content::Flawed(board, Flaw::Attack(_)) = &seen.content else {
            return None;
        };
        let test = FAULTY_TESTS[..3]
            .iter()
            .find(|test| board.check().attack_count() > 1 && misses_all(test, &[seen]))?;
        Some((test.message)())
    })
}

fn among_solutions(listing: &Listing<'_>, count: u128) -> Option<Message> {
    let found = listing.solutions.len();
    if found as u128 == count {
        let times = listing
            .boards
            .iter()
            .filter_map(|seen| seen.solution())
            .counts();
        return times
            .values()
            .all_equal_value()
            .ok()
            .filter(|&&times| times > 1)
            .map(|&times| say::each_repeated(times));
    }
    if found < 2 || listing.faults() > 0 || (8 * found as u128) < count {
        return None;
    }
    let mut images = BTreeSet::new();
    for rows in listing.solutions.keys() {
        let board = Board::from_rows(rows.to_vec());
        if images.contains(&board) {
            return None;
        }
        images.extend(Symmetry::ALL.map(|symmetry| board.transformed(symmetry)));
    }
    (images.len() as u128 == count).then(say::up_to_symmetry)
}

/// Whether all boards would be solutions if they were read in another way.
fn of_misreading(output: &Output<'_>, boards: &[&Seen]) -> Option<Message> {
    let kind = boards.first()?.kind;
    let own = *output
        .boards
        .conventions
        .get(&kind)
        .filter(|_| !kind.has_pairs())?;
    let mends = |other: Convention| {
        other != own
            && boards.iter().all(|seen| {
                let place = output
                    .found
                    .sightings
                    .partition_point(|sighting| sighting.spot < seen.spot);
                let numbers = output.found.numbers_of(&output.found.sightings[place]);
                matches!(other.read(kind, numbers, output.task), Content::Solution(_))
            })
    };
    if mends(Convention {
        firsts: [0, 1],
        ..own
    }) {
        return Some(say::from_one());
    }
    mends(Convention {
        by: own.by.other(),
        ..own
    })
    .then(say::swapped)
}

fn of_short_boards(task: &Puzzle, boards: &[&Seen]) -> Option<Message> {
    let is_one_short = |seen: &&Seen| matches!(&seen.content, Content::Flawed(board, _) if board.queens().len() + 1 == task.n() && board.check().is_valid());
    boards.iter().all(is_one_short).then(say::one_short)
}

fn misses_all(test: &FaultyTest, boards: &[&Seen]) -> bool {
    let is_missed = |Conflict {
                         first,
                         second,
                         cause,
                     }| {
        let right = i64::from(second.column) - i64::from(first.column);
        let down = i64::from(second.row) - i64::from(first.row);
        matches!(cause, Cause::Line(line) if !matches!(line, Line::Column(_)))
            && (test.misses)(right, down)
    };
    boards.iter().all(|seen| match &seen.content {
        Content::Solution(_) => true,
        Content::Flawed(board, Flaw::Attack(_)) => {
            board.check().conflicts().take(1000).all(is_missed)
        }
        _ => false,
    })
}

/// How many full boards that start with `rows` the faulty test lets through.
fn passing(test: &FaultyTest, n: usize, rows: &mut Vec<i64>) -> usize {
    if rows.len() == n {
        return 1;
    }
    let mut count = 0;
    for row in 0..n as i64 {
        let is_caught = |(column, &other): (usize, &i64)| {
            let right = (rows.len() - column) as i64;
            let down = row - other;
            (down == 0 || down.abs() == right) && !(test.misses)(right, down)
        };
        if !rows.iter().enumerate().any(is_caught) {
            rows.push(row);
            count += passing(test, n, rows);
            rows.pop();
        }
    }
    count
}
