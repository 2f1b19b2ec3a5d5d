//! What an answer says beside its boards: a total, that there is none, or that the program failed.

use crate::Message;
use crate::notation::{Span, pattern};

#[derive(Default)]
pub struct Claims {
    /// The last total that has words round it, and its line.
    pub total: Option<(u128, u64)>,
    /// The last number that stands alone on its line, and how many do.
    pub lone: Option<(u128, u64)>,
    pub lone_numbers: usize,
    /// The last number of all.
    pub last_number: Option<u128>,
    /// The last line that says that there is no solution.
    pub none: Option<u64>,
    pub crash: Option<Message>,
}

/// Digits, which may be grouped in threes.
pub fn number(text: &str) -> Option<u128> {
    let is_number = pattern!(r"^\s*(\d+|\d{1,3}([,_]\d{3})+)(\.0)?\s*$").is_match(text);
    text.trim()
        .trim_end_matches(".0")
        .replace([',', '_'], "")
        .parse()
        .ok()
        .filter(|_| is_number)
}

impl Claims {
    pub fn hear(&mut self, span: &Span) {
        span.text()
            .lines()
            .zip(span.line()..)
            .for_each(|(text, line)| self.hear_line(text, line));
    }

    pub fn hear_line(&mut self, text: &str, line: u64) {
        // A heading over each of a million boards must cost little.
        let heading = text
            .trim()
            .trim_end_matches([':', '-', ' '])
            .trim_end_matches(char::is_numeric)
            .trim_end_matches([' ', '#']);
        if ["solution", "board"]
            .iter()
            .any(|word| heading.eq_ignore_ascii_case(word))
            || text.len() > 1000
        {
            return;
        } else if let Some(value) = number(text) {
            (self.lone, self.last_number, self.lone_numbers) =
                (Some((value, line)), Some(value), self.lone_numbers + 1);
            return;
        }
        let crash = r"^Traceback \(most|^\s*[\w.]*(Error|Exception)(:|$)|^Exception in thread|Segmentation fault|panicked at|core dumped";
        let none = r"(?i)\bno (valid |possible |such )?(solutions?|completions?|answer|way)\b|impossible|unsolvable|unsatisfiable|not (possible|exist|solvable)|n't exist|cannot be (solved|completed)|无解|没有解|^\W*(none|null|false|no|-1|\[\s*\])\W*$";
        let before = r"(?i)(?:total|count|number of|solutions|ways|found|共|总)[^\d=:]{0,40}(?:n ?= ?\d+[^\d=:]{0,20}|\d+[- ]queens[^\d=:]{0,20})?(?:[=:]|is|are|found|共有?)\s*(\d[\d,_]*\d|\d)\s*(?:[.!;,(]\D.*|[.!]|个.*|种.*)?$";
        let after = r"(?i)(?:^|[^\d.=-])(\d[\d,_]*\d|\d)\s*(?:(?:distinct|unique|different|valid|total|possible) )*(?:solution|completion|ways|个解|种)";
        if pattern!(crash).is_match(text) {
            self.crash = Some(super::messages::crashed(
                line,
                crate::message::excerpt(text),
            ));
        } else if pattern!(none).is_match(text) {
            self.none = Some(line);
        } else if let Some(found) = pattern!(after)
            .captures(text)
            .or_else(|| pattern!(before).captures(text))
        {
            self.total = number(&found[1]).map(|total| (total, line)).or(self.total);
        }
        let numbers = pattern!(r"\d[\d,.]*\d|\d")
            .find_iter(text)
            .filter_map(|found| number(found.as_str()));
        self.last_number = numbers.last().or(self.last_number);
    }
}
