//! A table's header, which says where the board stands among indices and remarks.

use std::ops::Range;

use super::entries::axis;
use crate::notation::read::Span;

pub struct Columns {
    /// The headings of the board's columns, where they are a row's and a column's.
    pub axes: Option<Span>,
    separator: char,
    wanted: Range<usize>,
    all: usize,
}

fn fields(text: &str, separator: char) -> Vec<&str> {
    text.split(separator)
        .filter(|field| separator != ' ' || !field.is_empty())
        .collect()
}

impl Columns {
    /// Finds `row,col`, `q1,q2,q3` or `A,B,C` among a line's fields.
    pub fn of(line: &Span) -> Option<Self> {
        let separator = [',', ';', '\t', '|', ' ']
            .into_iter()
            .find(|&c| line.text().trim().contains(c))?;
        let names = fields(line.text(), separator);
        let counted = |name: &str| {
            let name = name.trim_matches([' ', '"']);
            let stem = name.trim_end_matches(char::is_numeric);
            let letter = (name.len() == 1 && !" |".contains(separator))
                .then(|| (String::new(), name.as_bytes()[0].into()));
            name[stem.len()..]
                .parse::<u16>()
                .ok()
                .map(|number| (stem.to_owned(), u32::from(number)))
                .or(letter)
        };
        let follows = |pair: &[&str]| {
            counted(pair[0]).is_some_and(|(stem, at)| counted(pair[1]) == Some((stem, at + 1)))
        };
        let are_axes =
            |pair: &[&str]| axis(pair[0]).is_some_and(|first| axis(pair[1]) == Some(first.other()));
        let pair = names
            .windows(2)
            .position(are_axes)
            .filter(|_| !line.text().contains(char::is_numeric));
        let start = pair.or_else(|| names.windows(2).position(follows))?;
        let len = 1 + names[start..]
            .windows(2)
            .take_while(|pair| follows(pair))
            .count()
            .max(1);
        let is_header = (pair.is_some()
            || len > 2 && names[start].contains(char::is_alphabetic) | (start < 2))
            && (separator != ' ' || names.len() <= len + 1);
        let axes = pair.map(|_| line.part(names[start]).through(names[start + 1]));
        is_header.then_some(Self {
            axes,
            separator,
            wanted: start..start + len,
            all: names.len(),
        })
    }

    /// The board's part of a line, unless the table has ended. Data frames print an index that has no heading.
    pub fn pick(&self, line: &Span) -> Option<Span> {
        let fields = fields(line.text(), self.separator);
        let is_row = self.separator != ' '
            || line
                .text()
                .trim_start_matches([' ', '-'])
                .starts_with(char::is_numeric);
        let index = usize::from(self.separator == ' ' && fields.len() > self.all);
        let is_overfull = fields
            .iter()
            .skip(self.all + index)
            .any(|field| field.contains(char::is_numeric));
        let last = fields
            .get(self.wanted.end - 1 + index)
            .filter(|_| is_row && !is_overfull)?;
        Some(line.part(fields[self.wanted.start + index]).through(last))
    }
}
