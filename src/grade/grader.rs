use std::io::{BufRead, BufReader, Cursor, Read};

use super::answer::Answer;
use super::claims::{self, Claims};
use super::messages as say;
use super::verdict::{Expect, MOST_KEPT, Verdict, in_brief};
use crate::classic::{Method, Search};
use crate::complete::Completer;
use crate::notation::{Item, Reader, decoded, reading_messages};
use crate::{Board, Control, Error, Message, Puzzle, Result, Rules};

/// Counting a larger empty board takes hours.
const LARGEST_COUNTED: usize = 23;
/// No number is longer, in any encoding.
const LONE_NUMBER_BYTES: u64 = 256;
/// A text in which a count is sought ends here at the latest.
const MOST_COUNT_BYTES: u64 = 1 << 30;
const ITEMS_PER_CHECK: usize = 1 << 10;

/// Grades answers to one task, in time and memory linear in the answer.
#[derive(Clone, Debug)]
#[must_use]
pub struct Grader<'a> {
    task: &'a Puzzle,
    expect: Option<Expect>,
    reader: Reader,
    control: Control,
}

impl<'a> Grader<'a> {
    /// A grader that expects all solutions, or their count where the answer is a lone number.
    pub fn new(task: &'a Puzzle) -> Self {
        Self {
            task,
            expect: None,
            reader: Reader::new(),
            control: Control::new(),
        }
    }

    /// Says what was asked for.
    pub fn expect(self, expect: impl Into<Option<Expect>>) -> Self {
        Self {
            expect: expect.into(),
            ..self
        }
    }

    /// Settles how the answer's boards are read.
    pub fn reader(self, reader: Reader) -> Self {
        Self { reader, ..self }
    }

    /// Lets `control` stop the grading.
    pub fn control(self, control: &Control) -> Self {
        Self {
            control: control.clone(),
            ..self
        }
    }

    /// Grades a text. A board that cannot be read is a wrong board, and no error.
    pub fn grade(&self, mut answer: impl Read) -> Result<Verdict> {
        let unreadable =
            |error: std::io::Error| Error::Refused(reading_messages::unreadable(error.to_string()));
        let (mut start, mut text) = (Vec::new(), String::new());
        answer
            .by_ref()
            .take(LONE_NUMBER_BYTES)
            .read_to_end(&mut start)
            .map_err(unreadable)?;
        decoded(start.as_slice())
            .read_to_string(&mut text)
            .map_err(unreadable)?;
        // The one board of n = 1 may be printed as a lone 0.
        let lone = claims::number(&text).filter(|&number| {
            (start.len() as u64) < LONE_NUMBER_BYTES && (number, self.task.n()) != (0, 1)
        });
        let answer = Cursor::new(start).chain(answer);
        if self.expect.or(lone.map(|_| Expect::Count)) != Some(Expect::Count) {
            return self.grade_items(self.board_reader().items(answer));
        }
        let mut claims = Claims::default();
        for (line, text) in
            (1..).zip(BufReader::new(decoded(answer).take(MOST_COUNT_BYTES)).lines())
        {
            self.control.check()?;
            claims.hear_line(&text.map_err(unreadable)?, line);
        }
        self.judge_count(claims)
    }

    /// Where the task is its own mirror image in the diagonal, pairs may have either order.
    pub(crate) fn board_reader(&self) -> Reader {
        let mut reader = self.reader.expect_queens(true);
        reader.takes_any_order = self.task.is_bare() && self.task.rules() != Rules::Regions;
        reader
    }

    pub(crate) fn grade_items(&self, items: impl Iterator<Item = Item>) -> Result<Verdict> {
        let (mut answer, mut last, mut boards) = (Answer::default(), None, 0usize);
        if self.expect != Some(Expect::One) {
            self.check_reach()?;
        }
        for (index, item) in items.enumerate() {
            if index.is_multiple_of(ITEMS_PER_CHECK) {
                self.control.check()?;
            }
            if self.expect == Some(Expect::One) && Answer::is_a_board(&item) {
                (last, boards) = (Some(item), boards + 1);
            } else {
                answer.take(self.task, item)?;
            }
        }
        self.control.check()?;
        match self.expect {
            Some(Expect::One) => self.judge_one(answer, last, boards),
            Some(Expect::Count) => self.judge_count(answer.claims),
            _ => self.judge_all(answer),
        }
    }

    fn completer(&self) -> Completer<'a> {
        Completer::new(self.task).control(&self.control)
    }

    fn check_reach(&self) -> Result<()> {
        let is_past = self.task.is_bare()
            && self.task.n() > LARGEST_COUNTED
            && matches!(self.task.rules(), Rules::Standard | Rules::Superqueens);
        if is_past {
            say::too_many_to_grade(self.task.n(), LARGEST_COUNTED).refuse()
        } else {
            Ok(())
        }
    }

    fn judge_count(&self, claims: Claims) -> Result<Verdict> {
        self.check_reach()?;
        let count = self.completer().count()?;
        let stated = claims
            .total
            .or(claims.lone)
            .map(|(total, _)| total)
            .or(claims.none.map(|_| 0))
            .or(claims.last_number);
        let mut findings = vec![match stated {
            None => say::no_number(),
            Some(stated) if stated == count => say::count_right(count),
            Some(stated) => say::count_wrong(stated, count),
        }];
        findings.extend(claims.crash);
        let (correct, found) = (
            stated == Some(count) && findings.len() == 1,
            stated.unwrap_or(0),
        );
        let (missing, repeated, invalid) = Default::default();
        Ok(Verdict {
            correct,
            expect: Expect::Count,
            expected: count,
            found,
            missing,
            repeated,
            invalid,
            findings,
        })
    }

    fn judge_one(&self, mut answer: Answer, last: Option<Item>, boards: usize) -> Result<Verdict> {
        let line = last.as_ref().map(|last| match last {
            Item::Board(.., span) => span.line(),
            Item::Fault(fault, _) => fault.place().line.unwrap_or(1),
            _ => 1,
        });
        answer.boards = boards.saturating_sub(1);
        last.map(|last| answer.take(self.task, last)).transpose()?;
        let given = answer
            .solutions
            .keys()
            .next()
            .map(|rows| Board::from_rows(rows.to_vec()));
        let solution = if given.is_some() {
            given.clone()
        } else {
            self.completer().find()?
        };
        // A text may restate the puzzle, or try a board, before it says that there is none.
        let says_none = answer.claims.none.is_some()
            && given.is_none()
            && (answer.claims.none > line || solution.is_none());
        let (correct, result) = match (&given, &solution) {
            (Some(board), _) => (true, say::one_right(in_brief(board.rows()))),
            (None, None) if says_none => (true, say::none_right()),
            (None, Some(board)) if says_none => (false, say::none_wrong(in_brief(board.rows()))),
            (None, None) => (false, say::none_unsaid()),
            (None, Some(_)) => (
                false,
                if line.is_some() {
                    say::one_wrong()
                } else {
                    say::no_answer()
                },
            ),
        };
        let (correct, mut findings) = (correct && answer.claims.crash.is_none(), vec![result]);
        if says_none {
            answer.invalid = Default::default();
        } else {
            findings.extend(
                line.filter(|_| boards > 1)
                    .map(|line| say::took_last(boards, line)),
            );
        }
        let expected = solution.is_some().into();
        Ok(verdict(
            answer,
            Expect::One,
            correct,
            expected,
            vec![],
            findings,
        ))
    }

    fn judge_all(&self, answer: Answer) -> Result<Verdict> {
        let (count, found, claims) = (
            self.completer().count()?,
            answer.solutions.len() as u128,
            &answer.claims,
        );
        let missing = self.missing(&answer, (count - found).min(MOST_KEPT as u128) as usize)?;
        let boards = answer.boards as u128;
        // A number on a line of its own may be n, or one of the boards' own numbers.
        let lone = claims
            .lone
            .filter(|&(number, _)| claims.lone_numbers <= 2 && number != self.task.n() as u128);
        let total = claims.total.or(lone).filter(|&(total, _)| total != boards);
        let is_sound =
            answer.boards == answer.solutions.len() && total.is_none() && claims.crash.is_none();
        let mut findings = vec![match (count, missing.first()) {
            (0, _) if is_sound => say::none_right(),
            (0, _) if boards > 0 => say::none_to_print(),
            (1, None) if is_sound => say::only_one_right(),
            (_, None) if is_sound => say::all_right(count),
            (_, Some(board)) if boards == 0 && claims.none.is_some() => {
                say::none_wrong(in_brief(board.rows()))
            }
            _ => say::some_of(found, count),
        }];
        findings.extend((boards == 0 && count > 0 && claims.none.is_none()).then(say::no_answer));
        findings.extend(missing.first().filter(|_| boards > 0).map(|board| {
            match count - found - 1 {
                0 => say::missing(in_brief(board.rows())),
                more => say::missing_more(in_brief(board.rows()), more),
            }
        }));
        findings.extend(total.map(|(total, line)| say::total_wrong(total, line, boards)));
        let is_one_of_each = || {
            let family = |rows: &[u32]| {
                crate::board::Symmetry::ALL
                    .map(|symmetry| Board::from_rows(rows.to_vec()).transformed(symmetry))
            };
            let sizes = answer
                .solutions
                .keys()
                .map(|rows| std::collections::BTreeSet::from(family(rows)).len() as u128);
            sizes.sum::<u128>() == count
        };
        findings.extend(
            (found > 1 && 8 * found >= count && 2 * found < count && is_one_of_each())
                .then(say::up_to_symmetry),
        );
        Ok(verdict(
            answer,
            Expect::All,
            is_sound && found == count,
            count,
            missing,
            findings,
        ))
    }

    fn missing(&self, answer: &Answer, wanted: usize) -> Result<Vec<Board>> {
        let is_missing = |board: &Result<Board>| {
            !board
                .as_ref()
                .is_ok_and(|board| answer.solutions.contains_key(board.rows()))
        };
        match Search::from_puzzle(Method::Bitmask, self.task) {
            _ if wanted == 0 => Ok(vec![]),
            Ok(search) if self.task.is_bare() => search
                .control(&self.control)
                .solutions()
                .filter(is_missing)
                .take(wanted)
                .collect(),
            _ => self
                .completer()
                .all()?
                .filter(is_missing)
                .take(wanted)
                .collect(),
        }
    }
}

/// Adds what any answer's findings end with.
fn verdict(
    answer: Answer,
    expect: Expect,
    correct: bool,
    expected: u128,
    missing: Vec<Board>,
    mut findings: Vec<Message>,
) -> Verdict {
    let mut name_first = |(kept, count): &(Vec<super::Flawed>, usize),
                          more: fn(usize) -> Message| {
        findings.extend(kept.first().map(|first| first.fault.clone()));
        findings.extend((*count > 1).then(|| more(count - 1)));
    };
    name_first(&answer.repeated, say::more_repeated);
    name_first(&answer.invalid, say::more_invalid);
    findings.extend(
        answer
            .claims
            .crash
            .clone()
            .into_iter()
            .chain(answer.likely_cause().filter(|_| !correct)),
    );
    findings.extend(
        answer
            .notes
            .into_iter()
            .filter(|note| {
                !note.is(crate::notation::reading_messages::MessageKind::FromSentence)
                    || expect == Expect::All
            })
            .take(3),
    );
    let (found, repeated, invalid) = (
        answer.solutions.len() as u128,
        answer.repeated.0,
        answer.invalid.0,
    );
    Verdict {
        correct,
        expect,
        expected,
        found,
        missing,
        repeated,
        invalid,
        findings,
    }
}
