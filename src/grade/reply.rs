//! The verdict on prose, such as a language model's reply, that should hold one solution.
//!
//! A reply may try boards, take them back, echo the puzzle and check its work. Its answer is the
//! last one that it marks as such. Without a mark, it is the last thing that the reply commits to.

use std::borrow::Cow;
use std::ops::Range;

use itertools::Itertools;

use super::find::Misfit;
use super::judge::{a_solution, one_board};
use super::listing::{Content, Seen};
use super::messages as say;
use super::output::{Options, Output, tidied};
use super::phrases::{Claim, claim_of, dismisses, error_line};
use super::verdict::{Expect, Outcome, Taken, Verdict, in_brief};
use crate::message::excerpt;
use crate::{Control, Puzzle, Result};

/// An answer is near the end, and reading all of a long reply would take long.
const MOST_SENTENCES: usize = 60;

/// The ways to mark an answer, from the strongest to the weakest.
const MARKS: [&[&str]; 3] = [
    &["<answer>"],
    &[
        "\\boxed",
        "final answer",
        "最终答案",
        "\"answer\"",
        "\"final_answer\"",
        "\"solution\"",
        "\"board\"",
        "\"status\"",
        "\"solvable\"",
    ],
    &["answer:", "answer is", "answer**", "答案"],
];

/// What a reply commits to.
enum Answer<'a> {
    Board(&'a Seen),
    Misfit(Misfit),
    Impossible,
    /// With the sentence in which it does.
    GivesUp(Range<usize>),
}

/// What a reply that has a mark comes to.
struct Marked<'a> {
    answer: Answer<'a>,
    /// Where the mark stands, unless later words replaced its answer.
    mark: Option<usize>,
}

struct Reply<'a> {
    output: &'a Output<'a>,
    /// The text in lower case, with each character in its place.
    lower: String,
}

pub fn judge(text: &str, task: &Puzzle, options: Options, control: &Control) -> Result<Verdict> {
    let text = without_thoughts(tidied(text));
    let output = Output::boards_of(text, task, options, control)?;
    let reply = Reply {
        output: &output,
        lower: output.text.to_ascii_lowercase(),
    };
    let verdict =
        |outcome, expected, result| Ok(Verdict::new(outcome, Expect::One, expected, result));
    let marked = reply.marked();
    let mark = marked.as_ref().and_then(|marked| marked.mark);
    let mark_line = mark.map(|at| reply.line_of(at));
    let answer = marked
        .map(|marked| marked.answer)
        .or_else(|| reply.last_commitment(0));
    if let Some((line, text)) =
        error_line(&output.text).filter(|_| output.text.contains("Traceback (most recent"))
    {
        return verdict(Outcome::Crash, 1, say::crashed(line, excerpt(text)));
    }
    if let Some(Answer::Board(seen)) = answer {
        let boards = Vec::from_iter(output.boards.all.iter().filter(|seen| seen.is_full()));
        let number = boards
            .iter()
            .take_while(|other| other.spot < seen.spot)
            .count()
            + 1;
        let mut verdict = one_board(&output, seen, number, control)?;
        if boards.len() > 1 && task.n() > 1 {
            verdict.findings.push(mark_line.map_or(
                say::took_last(boards.len(), seen.spot.line),
                say::took_marked,
            ));
        }
        return Ok(verdict);
    }
    let solution = a_solution(task, control)?;
    let expected = solution.is_some().into();
    match (answer, solution) {
        (Some(Answer::Misfit(Misfit { spot, queens })), _) => Ok(Verdict {
            taken: Some(Taken {
                board: None,
                line: spot.line,
                character: output.character_of(spot),
            }),
            ..Verdict::new(
                Outcome::WrongSize,
                Expect::One,
                expected,
                say::other_length(spot.line, queens, task.n()),
            )
        }),
        (Some(Answer::Impossible), None) => verdict(Outcome::Impossible, 0, say::none_right()),
        (Some(Answer::Impossible), Some(board)) => verdict(
            Outcome::FalseImpossible,
            1,
            say::none_wrong(in_brief(board.rows())),
        ),
        (Some(Answer::GivesUp(sentence)), _) => {
            let result = say::gives_up(
                reply.line_of(sentence.start),
                excerpt(&output.text[sentence]),
            );
            verdict(Outcome::NoAnswer, expected, result)
        }
        _ => match output
            .other_size(control)?
            .filter(|_| output.text.len() < 1000)
        {
            Some((n, spot)) => verdict(
                Outcome::WrongSize,
                expected,
                say::other_size(spot.line, n, task.n()),
            ),
            None => verdict(Outcome::NoAnswer, expected, say::no_commitment()),
        },
    }
}

/// Takes out `<think>` to `</think>`, and leaves its line breaks. Either tag may be missing.
fn without_thoughts(text: Cow<'_, str>) -> Cow<'_, str> {
    let mut text = text;
    for (opening, closing) in [("<think>", "</think>"), ("<thinking>", "</thinking>")] {
        let mut from = 0;
        loop {
            let start = text[from..].find(opening).map(|at| from + at);
            let end = text[from..]
                .find(closing)
                .map(|at| from + at + closing.len());
            let thought = match (start, end) {
                (None, None) => break,
                (Some(start), Some(end)) if start < end => start..end,
                (_, Some(end)) => from..end,
                (Some(start), None) => start..text.len(),
            };
            let breaks = "\n".repeat(text[thought.clone()].matches('\n').count());
            from = thought.start + breaks.len();
            text.to_mut().replace_range(thought, &breaks);
        }
    }
    text
}

impl<'a> Reply<'a> {
    fn line_of(&self, offset: usize) -> u64 {
        self.lower[..offset].matches('\n').count() as u64 + 1
    }

    /// The last of the strongest marks that has an answer, and that answer.
    fn marked(&self) -> Option<Marked<'a>> {
        for (strength, marks) in MARKS.iter().enumerate() {
            let mut places = Vec::from_iter(
                marks
                    .iter()
                    .flat_map(|mark| self.lower.rmatch_indices(mark).take(8)),
            );
            places.sort_unstable();
            for (at, mark) in places.into_iter().rev() {
                let mut scope = self.scope_of(at + mark.len(), mark);
                if strength > 0 {
                    scope.end = self.end_before_second_thoughts(scope.clone());
                }
                let Some(answer) = self.marked_by(mark, at, scope.clone()) else {
                    continue;
                };
                // Only a tag is final whatever follows. A later word may take a weaker mark back.
                let later = self.last_commitment(scope.end).filter(|_| strength > 0);
                let correction = later.filter(|later| {
                    matches!(later, Answer::GivesUp(_)) || self.takes_back(scope.end)
                });
                return Some(Marked {
                    mark: correction.is_none().then_some(at),
                    answer: correction.unwrap_or(answer),
                });
            }
        }
        None
    }

    /// A paragraph may go on to take its own answer back.
    fn end_before_second_thoughts(&self, scope: Range<usize>) -> usize {
        let sentences = self.sentences(scope.clone());
        let retractions = sentences.filter(|sentence| {
            sentence.start > scope.start && is_retraction(&self.lower[sentence.clone()])
        });
        retractions.last().map_or(scope.end, |first| first.start)
    }

    /// The text that a mark stands for: what it encloses, or else up to the end of its paragraph.
    fn scope_of(&self, start: usize, mark: &str) -> Range<usize> {
        let rest = &self.lower[start..];
        let body = rest.trim_start_matches(|c: char| c.is_whitespace() || ":*=".contains(c));
        let skipped = rest.len() - body.len();
        let is_json_key = mark.starts_with('"');
        let length = match mark {
            "<answer>" => rest.find("</answer>"),
            _ if is_json_key => length_of_json_value(body).map(|length| skipped + length),
            _ => body.find("\n\n").map(|end| skipped + end),
        };
        start..start + length.unwrap_or(rest.len())
    }

    /// The answer in the scope of the mark that stands at `at`, if there is one.
    fn marked_by(&self, mark: &str, at: usize, scope: Range<usize>) -> Option<Answer<'a>> {
        let text = self.lower[scope.clone()]
            .trim_matches(|c: char| c.is_whitespace() || ":*\"".contains(c));
        if mark == "\"solvable\"" {
            return (text == "false").then_some(Answer::Impossible);
        }
        if mark.starts_with('"') && ["null", "none", "[]"].contains(&text) {
            return None;
        }
        // "My previous answer: ..." marks nothing.
        let qualifiers = ["wrong ", "previous ", "earlier ", "first "];
        if qualifiers
            .iter()
            .any(|word| self.lower[..at].ends_with(word))
        {
            return None;
        }
        let is_within = |offset: usize| scope.contains(&offset);
        let boards = Vec::from_iter(
            self.output
                .boards
                .all
                .iter()
                .filter(|seen| is_within(seen.spot.offset) && !seen.is_echo()),
        );
        let misfit = self
            .output
            .found
            .misfits
            .iter()
            .find(|misfit| is_within(misfit.spot.offset));
        let first_sentence = self
            .sentences(scope.clone())
            .filter(|sentence| self.lower[sentence.clone()].contains(char::is_alphanumeric))
            .last()?;
        let claim = claim_of(self.lower[first_sentence.clone()].trim_start_matches([':', ' ']));
        let starts_with_a_board = boards
            .first()
            .is_some_and(|seen| seen.spot.offset < first_sentence.end);
        // Several different boards in a tag are no commitment.
        let differ =
            |seen: &&Seen| seen.board(self.output.task) != boards[0].board(self.output.task);
        match (boards.first(), claim) {
            (Some(_), _)
                if mark == "<answer>" && boards.iter().any(differ) && self.output.task.n() > 1 =>
            {
                Some(Answer::GivesUp(scope))
            }
            (_, Some(Claim::Impossible)) if !starts_with_a_board => Some(Answer::Impossible),
            (Some(seen), _) => Some(Answer::Board(seen)),
            (None, _) if misfit.is_some() => misfit.copied().map(Answer::Misfit),
            (None, Some(_)) => Some(Answer::GivesUp(first_sentence)),
            (None, None) => {
                (mark == "<answer>" || text == "unknown").then_some(Answer::GivesUp(scope))
            }
        }
    }

    /// Whether a sentence after this offset takes something back.
    fn takes_back(&self, offset: usize) -> bool {
        let mut later = self
            .sentences(offset..self.lower.len())
            .take(MOST_SENTENCES)
            .map(|sentence| &self.lower[sentence]);
        later.any(is_retraction)
    }

    /// The last board, claim or withdrawal after an offset.
    fn last_commitment(&self, from: usize) -> Option<Answer<'a>> {
        let all = &self.output.boards.all;
        let mut sentences = self.sentences(from..self.lower.len());
        for sentence in sentences.by_ref().take(MOST_SENTENCES) {
            let text = &self.lower[sentence.clone()];
            let first = all.partition_point(|seen| seen.spot.offset < sentence.start);
            let within = all[first..]
                .iter()
                .take_while(|seen| seen.spot.offset < sentence.end);
            let boards = Vec::from_iter(within.filter(|seen| self.may_be_meant(seen)));
            let offers_a_choice = text.contains(" or ") || text.contains('或');
            let are_alike = boards
                .iter()
                .map(|seen| seen.solution().is_some())
                .all_equal();
            if offers_a_choice && !are_alike {
                return Some(Answer::GivesUp(sentence));
            }
            let board = boards.last().copied();
            match (board, claim_of(text.trim())) {
                (Some(seen), None) if !dismisses(text) => return Some(Answer::Board(seen)),
                (Some(seen), Some(Claim::Impossible))
                    if seen.solution().is_some() && !dismisses(text) =>
                {
                    return Some(Answer::GivesUp(sentence));
                }
                (_, Some(Claim::Impossible)) => return Some(Answer::Impossible),
                (_, Some(Claim::Withdrawal)) => return Some(Answer::GivesUp(sentence)),
                _ => {}
            }
        }
        if sentences.next().is_some() {
            return all
                .iter()
                .rfind(|seen| seen.spot.offset >= from && self.may_be_meant(seen))
                .map(Answer::Board);
        }
        // A text that is nothing but one list means it, whatever it holds.
        let is_bare = from == 0 && !self.lower.contains(char::is_alphabetic);
        let board = all
            .last()
            .filter(|seen| is_bare && !seen.is_echo())
            .map(Answer::Board);
        let says_none =
            (is_bare && ["[]", "-1"].contains(&self.lower.trim())).then_some(Answer::Impossible);
        board
            .or(self
                .output
                .found
                .misfits
                .last()
                .filter(|_| is_bare)
                .copied()
                .map(Answer::Misfit))
            .or(says_none)
    }

    /// A check lists the rows in order, or the numbers of the diagonals.
    fn may_be_meant(&self, seen: &Seen) -> bool {
        let is_in_order = |board: &Puzzle| {
            board.n() > 1 && board.queens().iter().all(|queen| queen.row == queen.column)
        };
        match &seen.content {
            Content::Solution(_) => true,
            Content::Flawed(board, _) => {
                seen.is_full() && !(is_in_order(board) && self.is_a_check(seen))
            }
            Content::Echo(_) | Content::Outside(_) => false,
        }
    }

    fn is_a_check(&self, seen: &Seen) -> bool {
        let line = self.lower[..seen.spot.offset]
            .rsplit('\n')
            .next()
            .unwrap_or_default();
        ["row", "col", "行", "列"]
            .iter()
            .any(|word| line.contains(word))
    }

    /// The sentences of a stretch, from the last to the first.
    fn sentences(&self, range: Range<usize>) -> impl Iterator<Item = Range<usize>> {
        let bytes = self.lower.as_bytes();
        let ends_a_sentence = move |at: usize| match bytes[at] {
            b'\n' | b'!' | b'?' => true,
            // A full stop follows a word, where the dots of a grid do not.
            b'.' => {
                at > 0
                    && (bytes[at - 1].is_ascii_alphabetic() && bytes[at - 1] != b'q'
                        || b"])*".contains(&bytes[at - 1])
                        || !bytes[at - 1].is_ascii())
            }
            _ => false,
        };
        let mut end = range.end;
        std::iter::from_fn(move || {
            while end > range.start {
                let start = (range.start..end - 1)
                    .rfind(|&at| ends_a_sentence(at))
                    .map_or(range.start, |at| at + 1);
                let sentence = start..std::mem::replace(&mut end, start);
                if !bytes[sentence.clone()].trim_ascii().is_empty() {
                    return Some(sentence);
                }
            }
            None
        })
    }
}

/// The JSON may be broken, so this looks only for where the value ends.
fn length_of_json_value(text: &str) -> Option<usize> {
    if let Some(string) = text.strip_prefix('"') {
        return string.find('"').map(|end| end + 2);
    }
    if !text.starts_with('[') {
        return text.find([',', '}', '\n']);
    }
    // A `]]` after a colon belongs to a later key.
    let end_of_rows = text.find("]]").filter(|&end| !text[..end].contains(':'));
    end_of_rows.or(text.find(']')).map(|end| end + 1)
}

fn is_retraction(sentence: &str) -> bool {
    const OPENINGS: [&str; 6] = [
        "wait",
        "actually",
        "correction",
        "on second",
        "等等",
        "不对",
    ];
    let opens_with = |word: &&str| sentence.trim_start().starts_with(word);
    claim_of(sentence) == Some(Claim::Withdrawal) || OPENINGS.iter().any(opens_with)
}
