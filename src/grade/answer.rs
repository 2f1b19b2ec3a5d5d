//! Goes through an answer once, and keeps what a verdict needs.

use std::collections::HashMap;
use std::collections::hash_map::Entry;

use super::claims::Claims;
use super::messages as say;
use super::patterns::Patterns;
use super::verdict::{Flawed, MOST_KEPT};
use crate::notation::Item;
use crate::notation::reading_messages::MessageKind as Said;
use crate::{Error, Message, Puzzle, Result, memory};

/// The reader's faults which only say that there is no board.
const NO_BOARD: [Said; 5] = [
    Said::NoInput,
    Said::NoBoard,
    Said::LoneNumber,
    Said::SaysNone,
    Said::EmptyList,
];

#[derive(Default)]
pub struct Answer {
    /// All boards, right or wrong.
    pub boards: usize,
    /// The different solutions, each with its number.
    pub solutions: HashMap<Box<[u32]>, usize>,
    /// The first hundred of each, and their number.
    pub repeated: (Vec<Flawed>, usize),
    pub invalid: (Vec<Flawed>, usize),
    pub claims: Claims,
    pub patterns: Patterns,
    pub notes: Vec<Message>,
    /// The first board, for as long as all are like it.
    only: Option<Puzzle>,
    empty_lists: usize,
    counted_from_one: usize,
}

impl Answer {
    pub fn take(&mut self, task: &Puzzle, item: Item) -> Result<()> {
        match item {
            Item::Text(span) => self.claims.hear(&span),
            Item::Note(note) if note.is(Said::TakenForCount) => {}
            Item::Note(note) => self.notes.push(note),
            Item::Board(board, _, span) => self.take_board(task, board, span.line())?,
            Item::Fault(fault, _)
                if fault.is(Said::Binary)
                    || matches!(fault.topic(), crate::Topic::File | crate::Topic::Memory) =>
            {
                return fault.refuse();
            }
            Item::Fault(fault, _) => self.take_fault(fault),
        }
        Ok(())
    }

    pub fn is_a_board(item: &Item) -> bool {
        matches!(item, Item::Board(..))
            || matches!(item, Item::Fault(fault, _) if !NO_BOARD.iter().any(|&kind| fault.is(kind)))
    }

    fn take_fault(&mut self, fault: Message) {
        let line = fault.place().line.unwrap_or(1);
        match fault.kind() {
            Some(Said::SaysNone | Said::NoResult) => self.claims.none = Some(line),
            Some(Said::EmptyList) => {
                (self.claims.none, self.empty_lists) = (Some(line), self.empty_lists + 1)
            }
            Some(kind) if NO_BOARD.contains(&kind) => {}
            kind => {
                let value = |name| {
                    fault
                        .values()
                        .find(|value| value.0 == name)
                        .map(|value| value.1)
                };
                self.counted_from_one +=
                    usize::from(kind == Some(Said::OutOfRange) && value("text") == value("n"));
                (self.boards, self.only) = (self.boards + 1, None);
                keep(&mut self.invalid, || Flawed {
                    number: self.boards,
                    line,
                    board: None,
                    fault,
                });
            }
        }
    }

    fn take_board(&mut self, task: &Puzzle, board: Puzzle, line: u64) -> Result<()> {
        self.boards += 1;
        let number = self.boards;
        if number == 1 || self.only.as_ref().is_some_and(|only| *only != board) {
            self.only = (number == 1).then(|| board.clone());
        }
        let board = if board.n() == task.n() {
            task.holding(board.queens().iter().copied())
        } else {
            board
        };
        if let Some(fault) = fault(task, &board, number, line) {
            if board.n() == task.n() {
                self.patterns.add(task, &board);
            }
            keep(&mut self.invalid, || Flawed {
                number,
                line,
                board: Some(board),
                fault,
            });
            return Ok(());
        }
        if self.solutions.len() == self.solutions.capacity() {
            memory::require(
                "grading so many boards",
                (self.solutions.len() * (4 * task.n() + 80)) as u64,
            )
            .map_err(Error::Refused)?;
        }
        match self
            .solutions
            .entry(board.queens().iter().map(|queen| queen.row).collect())
        {
            Entry::Vacant(entry) => drop(entry.insert(number)),
            Entry::Occupied(first) => {
                keep(&mut self.repeated, || Flawed {
                    number,
                    line,
                    board: Some(board),
                    fault: say::repeats(number, line, *first.get()),
                });
            }
        }
        Ok(())
    }

    pub fn likely_cause(&self) -> Option<Message> {
        match self.boards {
            2.. if self.only.is_some() => Some(say::aliased()),
            0 if self.empty_lists > 1 => Some(say::aliased()),
            boards @ 1.. if self.counted_from_one == boards => Some(say::from_one()),
            _ => self.patterns.cause(),
        }
    }
}

fn keep((kept, count): &mut (Vec<Flawed>, usize), flawed: impl FnOnce() -> Flawed) {
    *count += 1;
    kept.extend((kept.len() < MOST_KEPT).then(flawed));
}

fn fault(task: &Puzzle, board: &Puzzle, number: usize, line: u64) -> Option<Message> {
    let (n, check) = (task.n(), board.check());
    if board.n() != n {
        Some(say::board_size(number, line, board.n(), n))
    } else if !check.is_complete() {
        Some(say::board_queens(number, line, board.queens().len(), n))
    } else if let Some(given) = task.queens().iter().find(|&&given| !board.has_queen(given)) {
        Some(say::board_moved(number, line, given.to_string()))
    } else if check.is_valid() {
        None
    } else if let Some(conflict) = check.conflicts().next() {
        Some(say::board_attack(
            number,
            line,
            conflict.first.to_string(),
            conflict.second.to_string(),
        ))
    } else {
        check
            .misplaced()
            .next()
            .map(|(queen, _)| say::board_forbidden(number, line, queen.to_string()))
    }
}
