//! The verdict on one output of a program.

use itertools::Itertools;

use super::causes;
use super::figures::Figure;
use super::find::tokens::hash_of_words;
use super::habits::{Habits, LARGEST_TINY};
use super::listing::{Content, Flaw, Listing, Seen};
use super::messages as say;
use super::output::Output;
use super::phrases::{Meaning, error_line};
use super::verdict::{Expect, Flawed, MOST_KEPT, Outcome, Taken, Verdict, in_brief};
use crate::classic::{Method, Search};
use crate::complete::Completer;
use crate::message::excerpt;
use crate::notation::Axis;
use crate::{Board, Control, Message, Puzzle, Result};

/// Counting a larger empty board takes hours.
const LARGEST_COUNTED: usize = 23;

/// The number of a task's solutions, unless that is out of reach.
pub fn count_of(task: &Puzzle, control: &Control) -> Result<u128> {
    if task.is_bare() && task.n() > LARGEST_COUNTED && !task.rules().fills_a_third_family() {
        return say::too_many_to_grade(task.n(), LARGEST_COUNTED).refuse();
    }
    Completer::new(task).control(&control.child(None)).count()
}

pub fn a_solution(task: &Puzzle, control: &Control) -> Result<Option<Board>> {
    Completer::new(task).control(&control.child(None)).find()
}

/// The line of a text that names a program's error, cut short.
#[cfg(feature = "cli")]
pub fn error_in(text: &str) -> Option<&str> {
    error_line(text).map(|(_, line)| line)
}

pub struct Judge<'a> {
    pub output: &'a Output<'a>,
    pub habits: &'a Habits,
    pub control: &'a Control,
}

/// What an output gives as its total.
enum Total<'a> {
    /// The other sizes or its words say so.
    Sure(&'a Figure),
    /// Any of these might be.
    Among(Vec<&'a Figure>),
}

impl<'a> Judge<'a> {
    /// `count` is the number of solutions, which only `Expect::One` can do without.
    pub fn verdict(&self, expect: Expect, count: Option<u128>) -> Result<Verdict> {
        let known = || count.map_or_else(|| count_of(self.output.task, self.control), Ok);
        let mut verdict = match expect {
            Expect::All => self.all(known()?)?,
            Expect::Count => self.count(known()?)?,
            Expect::One => self.one(count)?,
        };
        if let Some((line, text)) = error_line(&self.output.text) {
            verdict.overrule(Outcome::Crash, say::crashed(line, excerpt(text)));
        }
        Ok(verdict)
    }

    fn n(&self) -> usize {
        self.output.task.n()
    }

    /// The boards that are the answer. On a tiny board, only those count that look like the
    /// program's larger ones.
    fn listing(&self) -> Listing<'a> {
        let mut listing = self.output.boards.answer();
        let kinds = &self.habits.kinds;
        if self.n() == 1 {
            return self.the_board_of_one();
        }
        if self.n() <= LARGEST_TINY {
            // A program that prints its board whatever came of the search gives that as its answer.
            let has_one_board = listing.boards.len() == 1 && !self.output.says_none();
            listing.boards.retain(|seen| {
                let is_usual = kinds.contains(&seen.kind);
                let is_left_unfinished = has_one_board && is_usual && !seen.is_echo();
                is_left_unfinished || seen.is_full() && (kinds.is_empty() || is_usual)
            });
            // A program may show the boards that it tries, under another label.
            let is_tried = |seen: &&Seen| {
                seen.label != 0 && !kinds.is_empty() && !self.habits.labels.contains(&seen.label)
            };
            if listing.boards.iter().all(is_tried)
                && (listing.boards.len() > 1
                    || listing.boards.iter().all(|seen| seen.spot.line > 1))
            {
                listing.boards.clear();
            }
        }
        listing
    }

    /// At n = 1 a board is one number or one mark, so the first is taken that fits the habits.
    fn the_board_of_one(&self) -> Listing<'a> {
        let all = &self.output.boards.all;
        let is_the_total = |seen: &Seen| {
            let figures = self.output.figures.iter();
            let mut on_its_line = figures
                .filter(|figure| figure.line == seen.spot.line)
                .peekable();
            let is_named_a_number = on_its_line.peek().is_some()
                && on_its_line.all(|figure| figure.meaning != Meaning::Unknown);
            let has_label_of_board = self.habits.labels.contains(&seen.label);
            let is_in_brackets = self.output.text[..seen.spot.offset].ends_with(['[', '(', '{']);
            is_named_a_number && !(has_label_of_board || is_in_brackets || seen.kind.has_pairs())
        };
        let is_a_board = |seen: &&Seen| {
            // 0 and 1 are both the first row.
            let is_first_row = self.output.text[seen.spot.offset..].starts_with(['0', '1']);
            let is_right = seen.solution().is_some() || is_first_row && !seen.kind.has_pairs();
            is_right && !is_the_total(seen)
        };
        static ONLY: [u32; 1] = [0];
        let board = all.iter().find(is_a_board);
        Listing {
            solutions: board.iter().map(|_| (&ONLY[..], 1)).collect(),
            boards: Vec::new(),
        }
    }

    fn total(&self, count: u128) -> Total<'a> {
        let output = self.output;
        let habits = self.habits;
        if let Some((_, figure)) = output
            .keyed_figures()
            .find(|(key, _)| Some(key) == habits.total.as_ref() && (self.n() > 1 || key != "|"))
        {
            return Total::Sure(figure);
        }
        let is_candidate = |(key, figure): &(String, &Figure)| {
            figure.meaning != Meaning::Other && !habits.echoes.contains(key)
        };
        let mut figures = Vec::from_iter(
            output
                .keyed_figures()
                .filter(is_candidate)
                .map(|(_, figure)| figure),
        );
        let is_n = |figure: &&Figure| figure.value == self.n() as u128;
        if !figures.iter().all(is_n) {
            figures.retain(|figure| {
                !is_n(figure) || figure.value == count && figure.meaning == Meaning::Total
            });
        }
        let named = Vec::from_iter(
            figures
                .iter()
                .copied()
                .filter(|figure| figure.meaning == Meaning::Total),
        );
        match named.iter().map(|figure| figure.value).all_equal_value() {
            Ok(_) => Total::Sure(named[0]),
            Err(_) if named.is_empty() => Total::Among(figures),
            Err(_) => Total::Among(named),
        }
    }

    fn count(&self, count: u128) -> Result<Verdict> {
        let verdict = |outcome, result| Verdict::new(outcome, Expect::Count, count, result);
        let figure = match self.total(count) {
            Total::Sure(figure) => figure,
            Total::Among(figures) if figures.is_empty() => return self.count_without_number(count),
            Total::Among(figures) if figures.iter().map(|figure| figure.value).all_equal() => {
                figures[0]
            }
            Total::Among(figures) => {
                let numbers = figures.iter().take(5).map(|figure| figure.value).join(", ");
                return Ok(verdict(Outcome::Unreadable, say::several_numbers(numbers)));
            }
        };
        let mut verdict = match figure.value == count {
            true => verdict(
                if count == 0 {
                    Outcome::Impossible
                } else {
                    Outcome::Solved
                },
                say::count_right(count),
            ),
            false => verdict(Outcome::WrongCount, say::count_wrong(figure.value, count)),
        };
        verdict.found = figure.value;
        if self.output.figures.len() > 1 && !(self.habits.is_program && verdict.correct) {
            verdict.findings.push(say::count_from(figure.line));
        }
        Ok(verdict)
    }

    fn count_without_number(&self, count: u128) -> Result<Verdict> {
        let is_silent_at_zero = self.habits.total.is_some() && count == 0;
        let (outcome, result) = match self.output.says_none() || is_silent_at_zero {
            true if count == 0 => (Outcome::Impossible, say::none_right()),
            true => (Outcome::FalseImpossible, say::count_wrong(0, count)),
            false => (Outcome::Unreadable, say::no_number()),
        };
        Ok(Verdict::new(outcome, Expect::Count, count, result))
    }

    fn one(&self, count: Option<u128>) -> Result<Verdict> {
        let listing = self.listing();
        if self.n() == 1 && !listing.solutions.is_empty() {
            return Ok(Verdict {
                found: 1,
                ..Verdict::new(Outcome::Solved, Expect::One, 1, say::one_right("[0]"))
            });
        }
        let full = Vec::from_iter(
            self.output
                .boards
                .all
                .iter()
                .filter(|seen| seen.is_full() && !listing.boards.is_empty()),
        );
        // A last list whose numbers are no rows is something else, such as a tally of conflicts.
        let is_on_board = |seen: &&&Seen| !matches!(seen.content, Content::Outside(_));
        let Some(&last) = full
            .iter()
            .rfind(is_on_board)
            .or(full.last())
            .or(listing.boards.last())
        else {
            return self.without_boards(Expect::One, None);
        };
        let mut verdict = one_board(self.output, last, full.len().max(1), self.control)?;
        if full.len() > 1 && !(self.habits.is_program && verdict.correct) {
            verdict
                .findings
                .push(say::took_last(full.len(), last.spot.line));
        }
        // A program may show one solution and count them all.
        if let Some(count) = count.filter(|_| verdict.correct && self.habits.total.is_some()) {
            self.check_total(count, &mut verdict);
        }
        Ok(verdict)
    }

    fn all(&self, count: u128) -> Result<Verdict> {
        let listing = self.listing();
        if listing.boards.is_empty() && listing.solutions.is_empty() {
            return self.without_boards(Expect::All, Some(count));
        }
        let found = listing.solutions.len() as u128;
        let mut verdict = Verdict::new(
            Outcome::Solved,
            Expect::All,
            count,
            match count {
                1 => say::only_one_right(),
                _ => say::all_right(count),
            },
        );
        verdict.found = found;
        verdict.missing =
            self.missing(&listing, (count - found).min(MOST_KEPT as u128) as usize)?;
        let (repeats, wrong) = self.note_faults(&listing, &mut verdict);
        let first_wrong = listing.boards.iter().find(|seen| seen.solution().is_none());
        match first_wrong.map(|seen| outcome_of(seen)) {
            Some(outcome) if count == 0 => verdict.overrule(outcome, say::none_to_print()),
            outcome if found < count => verdict.overrule(
                outcome.unwrap_or(Outcome::Missing),
                say::some_of(found, count),
            ),
            Some(outcome) => verdict.overrule(outcome, say::but_invalid(count, wrong)),
            None if repeats > 0 => verdict.overrule(
                Outcome::Repeated,
                say::but_repeated(count, listing.boards.len()),
            ),
            None => {}
        }
        if let Some(board) = verdict.missing.first() {
            let board = in_brief(board.rows());
            verdict.findings.push(match count - found - 1 {
                0 => say::missing(board),
                more => say::missing_more(board, more),
            });
        }
        verdict
            .findings
            .extend(verdict.repeated.first().map(|first| first.fault.clone()));
        verdict
            .findings
            .extend((repeats > 1).then(|| say::more_repeated(repeats - 1)));
        verdict
            .findings
            .extend(verdict.invalid.first().map(|first| first.fault.clone()));
        verdict
            .findings
            .extend((wrong > 1).then(|| say::more_invalid(wrong - 1)));
        if verdict.correct {
            self.check_total(count, &mut verdict);
            verdict.findings.extend(self.set_aside(&listing));
        } else if listing.boards.len() == 1
            && found == 1
            && count > 2
            && self.habits.purpose != Some(Expect::All)
        {
            verdict.findings.push(say::only_one());
        } else {
            verdict
                .findings
                .extend(causes::of_listing(self.output, &listing, count));
        }
        verdict.findings.extend(
            listing
                .boards
                .first()
                .into_iter()
                .flat_map(|seen| readings(self.output, seen)),
        );
        Ok(verdict)
    }

    /// Keeps the first repeats and wrong boards, and returns how many there are of each.
    fn note_faults(&self, listing: &Listing<'_>, verdict: &mut Verdict) -> (usize, usize) {
        let mut repeats = 0;
        let mut wrong = 0;
        for (number, seen) in (1..).zip(&listing.boards).filter(|_| listing.faults() > 0) {
            let line = seen.spot.line;
            let flawed = |fault| Flawed {
                number,
                line,
                board: seen.board(self.output.task),
                fault,
            };
            match seen.solution().map(|rows| listing.solutions[&rows[..]]) {
                Some(first) if first == number => {}
                Some(first) => {
                    repeats += 1;
                    verdict.repeated.extend(
                        (repeats <= MOST_KEPT).then(|| flawed(say::repeats(number, line, first))),
                    );
                }
                None => {
                    wrong += 1;
                    verdict.invalid.extend(
                        (wrong <= MOST_KEPT)
                            .then(|| seen.fault(number, self.n()).map(flawed))
                            .flatten(),
                    );
                }
            }
        }
        (repeats, wrong)
    }

    /// For an output whose boards are right.
    fn check_total(&self, count: u128, verdict: &mut Verdict) {
        match self.total(count) {
            Total::Sure(figure)
                if figure.value != count && (self.n() > 1 || self.habits.total.is_some()) =>
            {
                verdict.overrule(
                    Outcome::WrongCount,
                    say::total_wrong(figure.value, figure.line, count),
                );
            }
            Total::Among(figures)
                if self.n() > 1 && figures.iter().all(|figure| figure.value != count) =>
            {
                let unchecked = figures
                    .iter()
                    .filter(|figure| figure.value != self.n() as u128)
                    .take(2);
                verdict
                    .findings
                    .extend(unchecked.map(|figure| say::unchecked(figure.line, figure.value)));
            }
            _ => {}
        }
    }

    fn set_aside(&self, listing: &Listing<'_>) -> Option<Message> {
        let is_wrong = |seen: &&Seen| {
            seen.is_full() && seen.solution().is_none() && self.n() > 1 && listing.faults() == 0
        };
        let mut others = self.output.boards.all.iter().filter(is_wrong).peekable();
        let line = others.peek()?.spot.line;
        Some(say::set_aside(others.count(), line))
    }

    fn without_boards(&self, expect: Expect, count: Option<u128>) -> Result<Verdict> {
        let output = self.output;
        let Some(solution) = a_solution(output.task, self.control)? else {
            let mut verdict = Verdict::new(Outcome::Impossible, expect, 0, say::none_right());
            if expect == Expect::All {
                self.check_total(0, &mut verdict);
            }
            if let Some((n, spot)) = output.other_size(self.control)? {
                verdict.overrule(Outcome::WrongSize, say::other_size(spot.line, n, self.n()));
            }
            return Ok(verdict);
        };
        let (outcome, result) = self.why_no_board(&solution, count)?;
        let mut verdict = Verdict::new(outcome, expect, count.unwrap_or(1), result);
        let is_one_short = |misfit: &super::find::Misfit| misfit.queens + 1 == self.n();
        if outcome == Outcome::WrongSize
            && output.found.misfits.len() > 1
            && output.found.misfits.iter().all(is_one_short)
            && output.other_size(self.control)?.is_none()
        {
            verdict.findings.push(say::one_short());
        }
        if let Some(count) = count {
            verdict.missing =
                self.missing(&self.listing(), count.min(MOST_KEPT as u128) as usize)?;
        }
        Ok(verdict)
    }

    /// Wrong needs evidence. A text in which nothing could be read may yet hold a board.
    fn why_no_board(&self, solution: &Board, count: Option<u128>) -> Result<(Outcome, Message)> {
        let output = self.output;
        let n = self.n();
        let board = in_brief(solution.rows());
        if let Some((size, spot)) = output.other_size(self.control)? {
            return Ok((Outcome::WrongSize, say::other_size(spot.line, size, n)));
        }
        if output.says_none() {
            return Ok((Outcome::FalseImpossible, say::none_wrong(board)));
        }
        let is_nearly_a_board = |misfit: &&super::find::Misfit| misfit.queens.abs_diff(n) == 1;
        if let Some(misfit) = output
            .found
            .misfits
            .iter()
            .find(is_nearly_a_board)
            .filter(|_| self.habits.kinds.is_empty())
        {
            return Ok((
                Outcome::WrongSize,
                say::other_length(misfit.spot.line, misfit.queens, n),
            ));
        }
        // Where it printed boards that we could read for other sizes, silence is an answer.
        if output.is_blank() || !self.habits.kinds.is_empty() {
            return Ok((Outcome::Missing, say::no_answer(board)));
        }
        let has_room_for_a_board = output.text.lines().count() > n;
        if let Total::Sure(figure) = self.total(count.unwrap_or(1)) {
            if Some(figure.value) == count && !has_room_for_a_board {
                return Ok((Outcome::NotRun, say::only_counts(figure.value)));
            }
            if figure.value == 0 {
                return Ok((Outcome::FalseImpossible, say::none_wrong(board)));
            }
        }
        match self.unsolvable_size_with_same_words() {
            Some(other) if !has_room_for_a_board => {
                Ok((Outcome::FalseImpossible, say::same_as_none(other, board)))
            }
            _ => Ok((Outcome::Unreadable, say::no_board_read(n, board))),
        }
    }

    /// An n without a solution for which the program said just what it says here.
    fn unsolvable_size_with_same_words(&self) -> Option<usize> {
        const NO_WORDS: u64 = 0;
        let (size, its_words) = self.habits.words_for_none?;
        let words = hash_of_words(self.output.text.as_bytes());
        let tells_nothing = |figure: &Figure| [0, self.n() as u128].contains(&figure.value);
        let has_no_total = self.output.figures.iter().all(tells_nothing);
        (words == its_words && words != NO_WORDS && has_no_total).then_some(size)
    }

    fn missing(&self, listing: &Listing<'_>, wanted: usize) -> Result<Vec<Board>> {
        let task = self.output.task;
        let control = &self.control.child(None);
        let is_missing = |board: &Result<Board>| {
            !board
                .as_ref()
                .is_ok_and(|board| listing.solutions.contains_key(board.rows()))
        };
        match Search::from_puzzle(Method::Bitmask, task) {
            _ if wanted == 0 => Ok(vec![]),
            Ok(search) if task.is_bare() => search
                .control(control)
                .solutions()
                .filter(is_missing)
                .take(wanted)
                .collect(),
            _ => Completer::new(task)
                .control(control)
                .all()?
                .filter(is_missing)
                .take(wanted)
                .collect(),
        }
    }
}

fn outcome_of(seen: &Seen) -> Outcome {
    match seen.content {
        Content::Solution(_) => Outcome::Solved,
        Content::Flawed(_, Flaw::Moved(_)) => Outcome::MovedGiven,
        Content::Echo(_) | Content::Flawed(_, Flaw::TooFew | Flaw::TooMany) => Outcome::WrongSize,
        _ => Outcome::Invalid,
    }
}

/// What was assumed in reading a board.
fn readings(output: &Output<'_>, seen: &Seen) -> Vec<Message> {
    let convention = output.boards.conventions[&seen.kind];
    let is_turned = seen.kind.is_drawn() && convention.by == Axis::Row;
    let notes = [
        (convention.firsts[1] == 1).then(say::read_from_one),
        is_turned.then(say::read_turned),
    ];
    notes.into_iter().flatten().collect()
}

/// The verdict on the board of this number, as the one solution that was asked for.
pub(super) fn one_board(
    output: &Output<'_>,
    seen: &Seen,
    number: usize,
    control: &Control,
) -> Result<Verdict> {
    let task = output.task;
    let line = seen.spot.line;
    let mut verdict = match seen.solution() {
        Some(rows) => Verdict {
            found: 1,
            ..Verdict::new(
                Outcome::Solved,
                Expect::One,
                1,
                say::one_right(in_brief(rows)),
            )
        },
        None => {
            let exists = a_solution(task, control)?.is_some();
            let result = if exists {
                say::one_wrong()
            } else {
                say::none_to_print()
            };
            Verdict::new(outcome_of(seen), Expect::One, exists.into(), result)
        }
    };
    if let Some(fault) = seen.fault(number, task.n()) {
        verdict.findings.push(fault.clone());
        verdict.findings.extend(causes::of_board(output, seen));
        verdict.invalid.push(Flawed {
            number,
            line,
            board: seen.board(task),
            fault,
        });
    }
    verdict.findings.extend(readings(output, seen));
    verdict.taken = Some(Taken {
        board: seen.board(task),
        line,
        character: output.character_of(seen.spot),
    });
    Ok(verdict)
}
