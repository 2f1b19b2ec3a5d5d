//! Many puzzles, and one text with an answer for each.
//!
//! An answer belongs to the puzzle with its `id`, or else to that of its place. Where that cannot
//! be told, the batch is refused, since one shifted answer would spoil all after it.

use std::collections::HashMap;

use serde::Deserialize;
use serde_json::Value;

use super::Grade;
use crate::grade::{Expect, Verdict};
use crate::message::messages;
use crate::{Control, Puzzle, Result};

messages! {
    Argument {
        repeated_task(id) = "two puzzles have the id {id}", "有两个谜题的 id 都是 {id}";
        repeated_answer(id) = "a second answer has the id {id}", "又有一个答案的 id 是 {id}";
        unknown_id(id) = "no puzzle has the id {id}", "没有哪个谜题的 id 是 {id}";
        miscounted(answers, tasks) =
            "there are {answers} answers for {tasks} puzzles, so which belongs to which cannot be \
             told; give one to a line, or give each its puzzle's id in JSON",
            "有 {answers} 个答案，却有 {tasks} 个谜题，无法对应；请每行一个答案，或在 JSON 中给出各\
             自谜题的 id";
    }
}

/// One of a batch's puzzles.
pub struct Task {
    pub puzzle: Puzzle,
    /// As JSON.
    pub id: Option<Box<str>>,
}

/// What tells whose a line of JSON is.
#[derive(Deserialize)]
struct Address {
    id: Option<Value>,
    index: Option<usize>,
}

/// The members that may hold an answer: those of our own results, and of a model's.
#[derive(Default, Deserialize)]
struct Record {
    status: Option<String>,
    count: Option<Value>,
    board: Option<Value>,
    queens: Option<Value>,
    solution: Option<Value>,
    #[serde(
        alias = "response",
        alias = "completion",
        alias = "output",
        alias = "text",
        alias = "content"
    )]
    reply: Option<Value>,
    answer: Option<Value>,
}

/// Each task's answers, as pieces of the text.
pub fn assign<'a>(
    tasks: &[Task],
    text: &'a str,
    expect: Option<Expect>,
) -> Result<Vec<Vec<&'a str>>> {
    let mut places = HashMap::new();
    for (place, task) in tasks.iter().enumerate() {
        if let Some(id) = &task.id
            && places.insert(&**id, place).is_some()
        {
            return repeated_task(id.to_string()).refuse();
        }
    }
    if !text.trim_start().starts_with('{') {
        let answers = plain_answers(text, tasks.len())?;
        return Ok(answers.into_iter().map(|answer| vec![answer]).collect());
    }
    let mut answers = vec![Vec::new(); tasks.len()];
    let lines = || {
        (1..)
            .zip(text.lines())
            .filter(|(_, line)| !line.trim().is_empty())
    };
    for (position, (number, line)) in lines().enumerate() {
        let address = serde_json::from_str(line).unwrap_or(Address {
            id: None,
            index: None,
        });
        let id = address.id.map(|id| id.to_string());
        let place = match (&id, address.index) {
            (Some(id), _) if !places.is_empty() => places.get(id.as_str()).copied(),
            (_, Some(index)) => Some(index).filter(|&index| index < tasks.len()),
            _ if position == 0 && lines().count() != tasks.len() || position >= tasks.len() => {
                return miscounted(lines().count(), tasks.len()).refuse();
            }
            _ => Some(position),
        };
        let name = || {
            id.clone()
                .unwrap_or(format!("#{}", address.index.unwrap_or(position)))
        };
        let place = place.ok_or_else(|| unknown_id(name()).on_line(number))?;
        if !answers[place].is_empty() && expect != Some(Expect::All) {
            return repeated_answer(name()).on_line(number).refuse();
        }
        answers[place].reserve_exact(1);
        answers[place].push(line);
    }
    Ok(answers)
}

/// An answer to a line, or else one to a paragraph.
fn plain_answers(text: &str, tasks: usize) -> Result<Vec<&str>> {
    let filled = Vec::from_iter(text.lines().filter(|line| !line.trim().is_empty()));
    if filled.len() == tasks {
        return Ok(filled);
    }
    let paragraphs = paragraphs(text);
    if paragraphs.len() == tasks {
        return Ok(paragraphs);
    }
    // An empty line may stand for an answer that is missing.
    if text.lines().count() == tasks {
        return Ok(text.lines().collect());
    }
    miscounted(filled.len(), tasks).refuse()
}

/// `impossible` and `unknown` are paragraphs of their own, as `complete` prints them.
fn paragraphs(text: &str) -> Vec<&str> {
    let mut paragraphs = Vec::new();
    let mut start = 0;
    let mut end = 0;
    for line in text.split_inclusive('\n') {
        let is_status = ["impossible", "unknown"].contains(&line.trim());
        if is_status || line.trim().is_empty() {
            paragraphs.extend([&text[start..end], line]);
            start = end + line.len();
        }
        end += line.len();
    }
    paragraphs.push(&text[start..]);
    paragraphs.retain(|paragraph| !paragraph.trim().is_empty());
    paragraphs
}

impl Record {
    /// The answer as text. A null board, an error and `unknown` say nothing.
    fn text(self, expect: Option<Expect>) -> String {
        let as_text = |value: Value| {
            value
                .as_str()
                .map_or_else(|| value.to_string(), String::from)
        };
        if let Some(count) = self
            .count
            .filter(|_| expect.is_none_or(|expect| expect == Expect::Count))
        {
            return as_text(count);
        }
        match self.status.as_deref() {
            Some("impossible") => return "impossible".into(),
            Some("unknown" | "error") => return String::new(),
            _ => {}
        }
        // A puzzle that was made has its own solution beside its board.
        let members = [
            self.reply,
            self.answer,
            self.solution,
            self.board,
            self.queens,
        ];
        members
            .into_iter()
            .flatten()
            .next()
            .map(as_text)
            .unwrap_or_default()
    }
}

impl Grade {
    /// The verdict on the pieces that `assign` gave a task.
    pub fn one_of_batch(
        self,
        task: &Puzzle,
        pieces: &[&str],
        control: &Control,
    ) -> Result<Verdict> {
        let text_of = |piece: &&str| match piece.trim_start().starts_with('{') {
            true => serde_json::from_str::<Record>(piece)
                .unwrap_or_default()
                .text(self.expect),
            false => (*piece).to_owned(),
        };
        let text = Vec::from_iter(pieces.iter().map(text_of)).join("\n");
        // A string of n digits may be a board.
        let is_count =
            text.trim().parse::<u128>().is_ok() && (text.trim().len() != task.n() || task.n() < 4);
        let usual = if is_count && task.n() > 1 {
            Expect::Count
        } else {
            Expect::One
        };
        let is_silent = ["", "unknown"].contains(&text.trim());
        let expect = if is_silent {
            Expect::One
        } else {
            self.expect.unwrap_or(usual)
        };
        Self {
            expect: Some(expect),
            ..self
        }
        .grader(task, control)
        .grade_text(&text)
    }
}
