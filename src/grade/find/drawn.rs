//! Drawn boards: n rows of n marks, on lines of their own or in nested lists.

use std::ops::Range;

use itertools::Itertools;

use super::tokens::hash_of_words;
use super::{Found, Kind, Line, Spot};
use crate::notation::text::cells;
use crate::{Puzzle, Square};

/// Queens, and squares of two colours. On a map, each region has its own.
const MOST_MARKS_IN_A_ROW: usize = 3;
const QUEENS: [&str; 6] = ["Q", "q", "1", "True", "true", "后"];
/// A line of one of these alone is a rule, unless the rows above have it too.
const RULE_MARKS: &str = "-=+_*#~:";

struct Row<'a> {
    marks: Vec<&'a str>,
    spot: Spot,
    label: u64,
    kind: Kind,
}

struct Drawings<'a> {
    task: &'a Puzzle,
    rows: Vec<Row<'a>>,
    /// The lines of each drawing that was found.
    lines: Vec<Range<u64>>,
    /// Whether the text has lists of rows, some of which may hold only zeros and ones.
    has_lists: bool,
}

/// Adds the drawings, and returns the lines of each.
pub fn find<'a>(
    lines: impl Iterator<Item = Line<'a>> + Clone,
    task: &'a Puzzle,
    found: &mut Found,
) -> Vec<Range<u64>> {
    let mut drawings = Drawings {
        task,
        rows: Vec::new(),
        lines: Vec::new(),
        has_lists: lines.clone().any(|line| is_list(line.text, task.n())),
    };
    let mut heading = 0;
    for mut line in lines {
        line.heading = heading;
        if line.text.trim().is_empty() {
            drawings.pass_empty_line();
        } else if drawings.take(&line, found) {
            heading = 0;
        } else if line.text.contains(char::is_alphanumeric) {
            drawings.rows.clear();
            heading = hash_of_words(&line.text.as_bytes()[..line.text.len().min(200)]);
        }
    }
    drawings.lines
}

impl<'a> Drawings<'a> {
    /// An empty line ends a drawing, unless all its rows stand apart.
    fn pass_empty_line(&mut self) {
        if let [.., before, last] = &self.rows[..]
            && last.spot.line <= before.spot.line + 1
        {
            self.rows.clear();
        }
    }

    /// Takes the line's rows, and says whether it had any.
    fn take(&mut self, line: &Line<'a>, found: &mut Found) -> bool {
        if self.is_plainly_a_list(line.text) {
            return false;
        }
        let mut has_rows = false;
        // Such as `[ ][Q][ ][ ]`, where brackets enclose squares and not rows.
        let is_boxed = !line.text.contains(',') && line.text.matches('[').count() == self.task.n();
        let ends: &[char] = if is_boxed { &[] } else { &[']', ')', '}', '/'] };
        let kind = if line.text.contains('[') {
            Kind::Nested
        } else {
            Kind::Drawn
        };
        for piece in line.text.split(ends).flat_map(|piece| piece.split("\\n")) {
            for marks in self.rows_in(piece, is_boxed) {
                if self.is_row(&marks) {
                    let start = piece.as_ptr() as usize - line.text.as_ptr() as usize;
                    let prompt = &piece[..after_prompt(piece)];
                    let label = Some(hash_of_words(prompt.as_bytes())).filter(|&label| label != 0);
                    self.rows.push(Row {
                        marks,
                        spot: line.spot_at(start),
                        label: label.unwrap_or(line.heading),
                        kind,
                    });
                    has_rows = true;
                }
                if self.rows.len() == self.task.n() {
                    self.finish(found);
                }
            }
        }
        has_rows
    }

    /// Most lines of a long output are lists, so they are turned away quickly. A row has digits
    /// above 1 only in its labels, and in a list they are over a tenth of the text.
    fn is_plainly_a_list(&self, text: &str) -> bool {
        const MOST_IN_LABELS: usize = 4;
        /// On a smaller board, the labels of all rows may stand in one line.
        const SMALLEST: usize = 6;
        let is_large = |byte: &u8| (b'2'..=b'9').contains(byte);
        let large_digits = text.bytes().filter(is_large).count();
        let is_dense = large_digits > MOST_IN_LABELS && 5 * large_digits > text.len() / 2;
        let may_be_drawn = self.task.rules().need_a_map() || text.contains('Q');
        is_dense && !may_be_drawn && self.task.n() >= SMALLEST
    }

    /// A piece of a line is one row, or holds rows whose marks have nothing between them.
    fn rows_in(&self, piece: &'a str, is_boxed: bool) -> Vec<Vec<&'a str>> {
        let n = self.task.n();
        let text = piece[after_prompt(piece)..].trim();
        // The longest is a whole board of `False, `, with its brackets.
        let longest = 8 * n * n + 40;
        if text.len() > longest {
            return Vec::new();
        }
        if is_boxed {
            return vec![
                text.split('[')
                    .skip(1)
                    .map(|cell| cell.trim_matches([' ', ']', '\'']))
                    .collect(),
            ];
        }
        if text.matches('|').count() > 2 || n < 4 && text.contains('|') {
            return Vec::from_iter(self.between_bars(text));
        }
        let is_apart = |c: char| c.is_whitespace() || ",;'\"[({|&\\`".contains(c);
        let words = Vec::from_iter(text.split(is_apart).filter(|word| !word.is_empty()));
        let is_packed = |word: &&str| word.chars().count() == n && n > 1;
        let is_short = |word: &&str| word.chars().count() <= "False".len();
        let are_truths = words.iter().all(|word| ["True", "False"].contains(word));
        let are_marks = are_truths || words.iter().all(is_short) && !words.iter().all(is_packed);
        if are_marks {
            if let Some(marks) = self.without_labels(&words) {
                return vec![marks];
            }
            // Quotes may stand round each row, with blanks between its marks.
            if words.len() == n * n {
                return words.chunks(n).map(<[&str]>::to_vec).collect();
            }
        }
        let unpack = |word: &'a str| {
            word.char_indices()
                .map(|(at, c)| &word[at..at + c.len_utf8()])
                .collect()
        };
        let is_row_or_label = |word: &&str| is_packed(word) || word.parse::<u32>().is_ok();
        if !words.iter().all(is_row_or_label) {
            return Vec::new();
        }
        words.into_iter().filter(is_packed).map(unpack).collect()
    }

    fn between_bars(&self, text: &'a str) -> Option<Vec<&'a str>> {
        let inside = text.strip_prefix('|').unwrap_or(text);
        let inside = inside.strip_suffix('|').unwrap_or(inside);
        let cell = |text: &'a str| match text.trim() {
            bold if bold.len() > 4 => bold.trim_matches('*'),
            mark => mark,
        };
        self.without_labels(&Vec::from_iter(inside.split('|').map(cell)))
            .or_else(|| self.without_labels(&Vec::from_iter(text.split('|').map(cell))))
    }

    /// n marks, once the row's number is taken from either end.
    fn without_labels(&self, words: &[&'a str]) -> Option<Vec<&'a str>> {
        let n = self.task.n();
        let is_label = |word: &str| {
            word.trim_end_matches(['.', ')']).parse::<u32>().is_ok()
                || word.len() == 1 && word != "Q" && word.starts_with(char::is_alphabetic)
        };
        match words.len().checked_sub(n)? {
            0 => Some(words.to_vec()),
            1 if is_label(words[0]) && n > 1 => Some(words[1..].to_vec()),
            1 if is_label(words[n]) && n > 1 => Some(words[..n].to_vec()),
            2 if is_label(words[0]) && is_label(words[n + 1]) && n > 1 => {
                Some(words[1..=n].to_vec())
            }
            _ => None,
        }
    }

    fn is_row(&self, marks: &[&str]) -> bool {
        if marks.len() != self.task.n() {
            return false;
        }
        let is_short = |mark: &&str| {
            mark.chars().count() <= 3
                || mark.eq_ignore_ascii_case("true")
                || mark.eq_ignore_ascii_case("false")
                || *mark == "None"
        };
        if !marks.iter().all(is_short)
            || marks.iter().any(|mark| {
                mark.starts_with('-') && mark.len() > 1 && mark.contains(char::is_numeric)
            }) && !marks.contains(&"Q")
        {
            return false;
        }
        if self.differences_from_map(marks, self.rows.len()).is_some() {
            return true;
        }
        let is_rule =
            |mark: &&str| mark.chars().all(|c| RULE_MARKS.contains(c)) && !mark.is_empty();
        if marks.iter().all(is_rule) && marks.iter().all_equal() {
            return marks.len() == 1 && marks[0] == "*"
                || self.rows.iter().any(|row| row.marks.contains(&marks[0]));
        }
        // A program may write each queen's number on her square, but two such numbers are a list.
        let numbers = marks
            .iter()
            .filter(|mark| mark.parse::<u32>().is_ok_and(|value| value > 1))
            .count();
        let different = marks.iter().unique().count();
        different <= MOST_MARKS_IN_A_ROW
            && (numbers == 0 || numbers == 1 && different == 2 && marks.len() > 3)
    }

    /// The columns in which a row differs from that of the task's map, if they are few.
    fn differences_from_map(&self, marks: &[&str], row: usize) -> Option<Vec<usize>> {
        let mut columns = Vec::new();
        for (column, mark) in marks.iter().enumerate() {
            let region = self.task.region(Square::new(column as u32, row as u32))?;
            if !mark.chars().eq([region]) {
                columns.push(column);
            }
        }
        (2 * columns.len() < marks.len()).then_some(columns)
    }

    fn finish(&mut self, found: &mut Found) {
        let rows = std::mem::take(&mut self.rows);
        let Some(queens) = self.queens_on_map(&rows).or_else(|| queens_among(&rows)) else {
            return;
        };
        let first = &rows[0];
        let is_numeric = rows
            .iter()
            .flat_map(|row| &row.marks)
            .all(|mark| mark.parse::<u32>().is_ok());
        let has_one_in_each_row = queens.iter().map(|&(_, row)| row).eq(0..rows.len());
        if self.has_lists && first.kind == Kind::Nested && is_numeric && !has_one_in_each_row {
            return;
        }
        let numbers = queens
            .into_iter()
            .flat_map(|(column, row)| [column as i32, row as i32]);
        found.add(first.kind, first.label, first.spot, numbers);
        // The one mark of n = 1 may as well be a number.
        if rows.len() > 1 {
            self.lines
                .push(first.spot.line..rows[rows.len() - 1].spot.line + 1);
        }
    }

    fn queens_on_map(&self, rows: &[Row<'_>]) -> Option<Vec<(usize, usize)>> {
        let mut queens = Vec::new();
        for (y, row) in rows.iter().enumerate() {
            queens.extend(
                self.differences_from_map(&row.marks, y)?
                    .into_iter()
                    .map(|x| (x, y)),
            );
        }
        Some(queens)
    }
}

/// Whether a line is n numbers in brackets, which cannot be a row of a matrix.
fn is_list(text: &str, n: usize) -> bool {
    let inside = text
        .trim()
        .strip_prefix('[')
        .and_then(|rest| rest.strip_suffix(']'));
    let values = inside.and_then(cells::numbers).unwrap_or_default();
    values.len() == n && values.iter().filter(|&&value| value > 1).count() > 1
}

/// Where a prompt or a label ends.
fn after_prompt(text: &str) -> usize {
    let end = text.rfind([':', '?', '>', '=']).map_or(0, |at| at + 1);
    if text[..end].contains(char::is_alphanumeric) {
        end
    } else {
        0
    }
}

/// The squares of the queens, unless the rows have too many marks to be a drawing.
fn queens_among(rows: &[Row<'_>]) -> Option<Vec<(usize, usize)>> {
    let n = rows.len();
    let counts = rows.iter().flat_map(|row| &row.marks).copied().counts();
    let by_rarity = Vec::from_iter(counts.iter().map(|(&mark, &count)| (count, mark)).sorted());
    let (usual_count, usual) = by_rarity[by_rarity.len() - 1];
    let (rare_count, rare) = by_rarity[0];
    let is_known = |mark: &str| QUEENS.contains(&mark) || mark.contains('Q');
    let has_known = counts.keys().any(|mark| is_known(mark));
    let is_word = |mark: &str| mark.contains(char::is_alphabetic) && !is_known(mark);
    // Two letters may be the marks for a queen and for an empty square. More make a text.
    let is_text = counts.keys().filter(|mark| is_word(mark)).count() > 2;
    // Each queen may be shown by her own number, so that exactly n squares differ from the rest.
    let is_numbered = n > 3 && n * n - usual_count == n;
    let has_too_many_marks = by_rarity.len() > MOST_MARKS_IN_A_ROW + 1 && !is_numbered;
    // On a tiny board, a few numbers or letters are easily taken for rows.
    let may_be_chance =
        (2..=3).contains(&n) && !has_known && usual.starts_with(char::is_alphanumeric);
    if is_text || has_too_many_marks || may_be_chance {
        return None;
    }
    let rare_is_queen = rare != usual && (rare_count <= n || by_rarity.len() == 2);
    let is_queen = |mark: &str| {
        if n == 1 {
            is_known(mark) || mark.chars().count() == 1 && !"0._".contains(mark)
        } else if is_numbered {
            mark != usual
        } else if has_known {
            is_known(mark)
        } else {
            rare_is_queen && mark == rare
        }
    };
    let marks = rows.iter().enumerate().flat_map(|(y, row)| {
        row.marks
            .iter()
            .enumerate()
            .map(move |(x, mark)| (x, y, mark))
    });
    Some(
        marks
            .filter(|(_, _, mark)| is_queen(mark))
            .map(|(x, y, _)| (x, y))
            .collect(),
    )
}
