//! Boards that stand within one line.
//!
//! They are told by what stands between their numbers. In a list it is always the same, and in
//! pairs it alternates:
//!
//! ```text
//! [1, 3, 0, 2]           ","   ","   ","
//! (0, 1), (1, 3)         ","   "), ("   ","
//! {0: 1, 1: 3}           ":"   ","   ":"
//! ```

use super::tokens::Number;
use super::{Found, Kind, Line, Misfit};
use crate::notation::text::cells::is_permutation;

/// So few numbers may be anything, unless n is as small.
const SHORTEST_MISFIT: usize = 3;

struct Scan<'a> {
    line: &'a Line<'a>,
    numbers: &'a [Number],
    n: usize,
}

/// Adds the line's boards, and says whether it surely has one.
pub fn find(line: &Line<'_>, numbers: &[Number], n: usize, found: &mut Found) -> bool {
    let scan = Scan { line, numbers, n };
    let before = found.sightings.len();
    let mut at = 0;
    while at < numbers.len() {
        at += scan.take(at, found);
    }
    n > 1
        && found.sightings[before..]
            .iter()
            .any(|sighting| !sighting.kind.is_doubtful())
}

fn separates(gap: &str) -> bool {
    gap.len() <= 6 && gap.bytes().all(|byte| b",;|'\"\\&. \t->".contains(&byte))
}

impl Scan<'_> {
    /// What stands between a number and the next, without blanks at its ends.
    fn gap(&self, index: usize) -> Option<&str> {
        let next = self.numbers.get(index + 1)?;
        Some(self.line.text[self.numbers[index].end..next.start].trim_ascii())
    }

    /// Takes what starts at a number, and returns how many numbers that used.
    fn take(&self, at: usize, found: &mut Found) -> usize {
        let listed = self.listed(at);
        if listed == self.n && self.n > 2 {
            self.add_list(Kind::List, at, found);
            return listed;
        }
        let pairs = self.paired(at);
        if pairs == self.n && (self.n > 1 || self.is_bracketed(at, 2)) {
            let values = self.numbers[at..][..2 * pairs]
                .iter()
                .map(|number| number.value);
            self.add(Kind::Pairs, at, 2 * pairs, values, found);
            return 2 * pairs;
        }
        if pairs >= SHORTEST_MISFIT && self.is_bracketed(at, 2 * pairs) {
            self.add_misfit(at, pairs, found);
            return 2 * pairs;
        }
        if let Some(values) = self.named_squares(at) {
            self.add(Kind::Pairs, at, self.n, values, found);
            return self.n;
        }
        self.take_other_list(at, listed, found)
    }

    fn take_other_list(&self, at: usize, listed: usize, found: &mut Found) -> usize {
        let n = self.n;
        let values = Vec::from_iter(
            self.numbers[at..][..listed]
                .iter()
                .map(|number| number.value),
        );
        let is_bracketed = self.is_bracketed(at, listed);
        if n == 1 {
            self.add_list(Kind::List, at, found);
            return 1;
        }
        if listed == n {
            self.add_list(Kind::List, at, found);
        } else if listed == 1 {
            self.add_digits(at, found);
        } else if listed == n + 1 && n > 3 && (!is_bracketed || values[0] <= 0) {
            self.add_list(Kind::Padded, at + 1, found);
        } else if n > 3
            && listed.is_multiple_of(n)
            && !is_bracketed
            && values.chunks(n).all(is_permutation)
        {
            (at..at + listed)
                .step_by(n)
                .for_each(|start| self.add_list(Kind::List, start, found));
        } else if !is_bracketed && self.digits_of(at).is_some() {
            return self.take_digit_strings(at, listed, found);
        } else if !is_bracketed && self.listed(at + listed - 1) == n {
            // The last number starts a list that has another separator, as in `3. 2 4 1 3`.
            return listed - 1;
        }
        if listed != n && is_bracketed && listed >= SHORTEST_MISFIT {
            if self.digits_of(at).is_some() {
                return self.take_digit_strings(at, listed, found);
            }
            self.add_misfit(at, listed, found);
        }
        listed
    }

    fn take_digit_strings(&self, at: usize, count: usize, found: &mut Found) -> usize {
        (at..at + count).for_each(|index| self.add_digits(index, found));
        count
    }

    /// How many numbers from here on have the same separator between them.
    fn listed(&self, at: usize) -> usize {
        let Some(separator) = self.gap(at).filter(|gap| separates(gap)) else {
            return 1;
        };
        1 + (at..)
            .take_while(|&index| self.gap(index) == Some(separator))
            .count()
    }

    /// How many pairs from here on have the same within them, and the same between them.
    fn paired(&self, at: usize) -> usize {
        /// Enough for `, "column": `.
        const LONGEST_GAP: usize = 16;
        let Some(within) = self.gap(at).filter(|gap| gap.len() <= LONGEST_GAP) else {
            return 0;
        };
        let Some(between) = self
            .gap(at + 1)
            .filter(|&gap| gap != within && gap.len() <= LONGEST_GAP && self.n > 1)
        else {
            return 1;
        };
        let goes_on = |&pair: &usize| {
            self.gap(at + 2 * pair - 1) == Some(between) && self.gap(at + 2 * pair) == Some(within)
        };
        // One pair too many is enough to tell a misfit, and keeps a long line linear.
        1 + (1..4 * self.n).take_while(goes_on).count()
    }

    /// `a3 b1 c4 d2`, as a column and a row for each.
    fn named_squares(&self, at: usize) -> Option<Vec<i32>> {
        let bytes = self.line.text.as_bytes();
        let mut values = Vec::new();
        for number in self.numbers.get(at..at + self.n).filter(|_| self.n > 3)? {
            let letter = match bytes[..number.start] {
                [letter] => letter,
                [.., before, letter] if !before.is_ascii_alphabetic() => letter,
                _ => return None,
            };
            let column = letter
                .to_ascii_lowercase()
                .checked_sub(b'a')
                .filter(|&column| usize::from(column) < self.n)?;
            // Chess counts its ranks from the bottom, and a spreadsheet its rows from the top.
            let row = if letter.is_ascii_lowercase() {
                self.n as i32 - number.value
            } else {
                number.value - 1
            };
            values.extend([column.into(), row]);
        }
        Some(values)
    }

    fn is_bracketed(&self, at: usize, count: usize) -> bool {
        let text = self.line.text;
        let before = text[..self.numbers[at].start].trim_end_matches([' ', '\'', '"']);
        let after =
            text[self.numbers[at + count - 1].end..].trim_start_matches([' ', '\'', '"', ',', '.']);
        before.ends_with(['[', '(', '{']) && after.starts_with([']', ')', '}'])
    }

    fn digits_of(&self, at: usize) -> Option<impl Iterator<Item = i32>> {
        let Number { start, end, .. } = self.numbers[at];
        let digits = self.line.text[start..end]
            .bytes()
            .map(|digit| i32::from(digit) - i32::from(b'0'));
        let is_board = self.n > 3
            && end - start == self.n
            && digits
                .clone()
                .all(|digit| (0..=self.n as i32).contains(&digit));
        is_board.then_some(digits)
    }

    fn add_digits(&self, at: usize, found: &mut Found) {
        if let Some(digits) = self.digits_of(at) {
            self.add(Kind::Digits, at, 1, digits, found);
        }
    }

    fn add_list(&self, kind: Kind, at: usize, found: &mut Found) {
        let values = self.numbers[at..][..self.n]
            .iter()
            .map(|number| number.value);
        // Without brackets, a few numbers are a board only if they could be one.
        let is_on_board = |value: i32| (0..=self.n as i32).contains(&value);
        if self.n > 3 || self.is_bracketed(at, self.n) || values.clone().all(is_on_board) {
            self.add(kind, at, self.n, values, found);
        }
    }

    fn add(
        &self,
        kind: Kind,
        at: usize,
        count: usize,
        values: impl IntoIterator<Item = i32>,
        found: &mut Found,
    ) {
        let start = self.numbers[at].start;
        let label = self.line.label(start..self.numbers[at + count - 1].end);
        found.add(kind, label, self.line.spot_at(start), values);
    }

    fn add_misfit(&self, at: usize, queens: usize, found: &mut Found) {
        found.misfits.push(Misfit {
            spot: self.line.spot_at(self.numbers[at].start),
            queens,
        });
    }
}
