//! Grading an answer, or a batch of them, and the verdict as JSON and as text.

use std::collections::HashMap;

use serde_json::{Value, json};

use super::boards::{Entry, Input, Reading};
use crate::grade::{Expect, Flawed, Grader, Verdict};
use crate::notation::{Format, Item, Writer};
use crate::{Control, Puzzle, Result};

/// A larger board is named, but not drawn.
const LARGEST_DRAWN: usize = 32;

#[derive(Clone, Copy)]
pub struct Grade {
    pub expect: Option<Expect>,
    /// For the answer's boards.
    pub reading: Reading,
}

impl Grade {
    fn grader<'a>(self, task: &'a Puzzle, control: &Control) -> Grader<'a> {
        Grader::new(task)
            .expect(self.expect)
            .reader(self.reading.reader())
            .control(control)
    }

    pub fn run(self, task: &Puzzle, answer: Input<'_>, control: &Control) -> Result<Verdict> {
        let grader = self.grader(task, control);
        match answer {
            Input::Text(text, _) => grader.grade(text),
            Input::Values(values) => grader.grade_items(grader.board_reader().items_of(values)),
        }
    }

    /// For several tasks. A board of the answer belongs to the task with its `id`, or else to that of its own number.
    pub fn each<'a>(
        self,
        tasks: &'a [(Puzzle, Entry)],
        answers: Input<'_>,
        control: &'a Control,
    ) -> impl Iterator<Item = Result<Verdict>> + use<'a> {
        let places: HashMap<String, usize> = tasks
            .iter()
            .filter_map(|(_, entry)| Some((entry.id.as_ref()?.to_string(), entry.index)))
            .collect();
        let mut items = Vec::from_iter(tasks.iter().map(|_| Vec::new()));
        let Input::Text(text, _) = answers else {
            unreachable!("only the command line has batches")
        };
        let results = self
            .reading
            .reader()
            .expect_queens(true)
            .items(text)
            .filter(|item| match item {
                Item::Text(span) => ["impossible", "unknown"].contains(&span.text().trim()),
                item => !matches!(item, Item::Note(_)),
            });
        for (index, item) in results.enumerate() {
            let place = match &item {
                Item::Board(_, Some(id), _) | Item::Fault(_, Some(id)) => {
                    places.get(&id.to_string()).copied()
                }
                _ => Some(index),
            };
            if let Some(own) = place.and_then(|place| items.get_mut(place)) {
                own.push(item);
            }
        }
        let request = Self {
            expect: self.expect.or(Some(Expect::One)),
            ..self
        };
        tasks.iter().zip(items).map(move |((task, _), items)| {
            request.grader(task, control).grade_items(items.into_iter())
        })
    }
}

/// The verdict, and the first wrong board drawn.
pub fn text(verdict: &Verdict, colour: bool) -> String {
    let board = verdict
        .first_wrong()
        .filter(|board| board.n() <= LARGEST_DRAWN);
    match board.and_then(|board| {
        Writer::new(Format::Board)
            .colour(colour)
            .to_string(board)
            .ok()
    }) {
        Some(drawing) => format!(
            "{verdict}\n\nboard {}:\n{drawing}",
            verdict.invalid[0].number
        ),
        None => verdict.to_string(),
    }
}

pub fn as_json(verdict: &Verdict) -> Value {
    let rows = |board: &Puzzle| {
        let mut rows = vec![-1; board.n()];
        let is_a_list = board.queens().iter().all(|queen| {
            std::mem::replace(&mut rows[queen.column as usize], queen.row.into()) == -1i64
        });
        is_a_list.then_some(rows)
    };
    let flawed = |all: &[Flawed]| -> Value {
        let one = |Flawed {
                       number,
                       line,
                       board,
                       fault,
                   }: &Flawed| json!({"number": number, "line": line, "board": board.as_ref().and_then(rows), "fault": fault.to_string()});
        all.iter().map(one).collect()
    };
    json!({
        "correct": verdict.correct,
        "expect": verdict.expect.name(),
        "expected": verdict.expected.to_string(),
        "found": verdict.found.to_string(),
        "missing": verdict.missing.iter().map(|board| json!(board.rows())).collect::<Value>(),
        "repeated": flawed(&verdict.repeated),
        "invalid": flawed(&verdict.invalid),
        "findings": verdict.findings.iter().map(|finding| finding.to_string()).collect::<Value>(),
    })
}
