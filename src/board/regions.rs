//! A map that gives each square a region.

use itertools::Itertools;

use super::Square;
use super::messages as say;
use crate::{Message, Result};

/// The names of regions that have none of one character.
const NAMES: &str = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";
pub const MAX_N: usize = NAMES.len();

/// Under other rules it is empty.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Regions {
    /// Row by row, each square's index in `names`.
    numbers: Vec<u8>,
    names: Vec<char>,
}

impl Regions {
    pub fn new(rows: &[String], n: usize) -> Result<Self> {
        if n > MAX_N {
            return say::map_too_large(MAX_N, n).refuse();
        } else if rows.len() != n {
            return say::map_height(rows.len(), n).refuse();
        } else if let Some((row, text)) = rows
            .iter()
            .enumerate()
            .find(|(_, text)| text.chars().count() != n)
        {
            return say::map_width(row, text.chars().count(), n).refuse();
        }
        let mut names = Vec::new();
        let numbers = rows
            .iter()
            .flat_map(|row| row.chars())
            .map(|name| index_in(&mut names, name) as u8)
            .collect();
        match names
            .iter()
            .find(|name| name.is_whitespace() || name.is_control())
        {
            Some(name) => say::region_unnamed(format!("{name:?}")).refuse(),
            None if names.len() != n => say::regions_miscounted(names.len(), n).refuse(),
            None => Ok(Self { numbers, names }),
        }
    }

    #[inline]
    pub fn number(&self, Square { column, row }: Square) -> usize {
        self.numbers[row as usize * self.names.len() + column as usize].into()
    }

    pub fn name(&self, square: Square) -> Option<char> {
        ((square.column.max(square.row) as usize) < self.names.len())
            .then(|| self.names[self.number(square)])
    }

    pub fn rows(&self) -> Vec<String> {
        let row = |numbers: &[u8]| {
            numbers
                .iter()
                .map(|&number| self.names[usize::from(number)])
                .collect()
        };
        self.numbers
            .chunks(self.names.len().max(1))
            .map(row)
            .collect()
    }
}

/// The name of the region with this number, from 0.
pub fn letter(number: usize) -> char {
    NAMES.as_bytes()[number].into()
}

/// A map's rows from its cells, whose names stay if each is one character, and otherwise become
/// letters.
pub fn rows_of(cells: &[Vec<impl ToString>]) -> Result<Vec<String>, Message> {
    let side = cells.iter().map(Vec::len).fold(cells.len(), usize::max);
    if side > MAX_N {
        return Err(say::map_too_large(MAX_N, side));
    }
    let name_row = |row: &Vec<_>| Vec::from_iter(row.iter().map(ToString::to_string));
    let cells = Vec::from_iter(cells.iter().map(name_row));
    if cells.iter().flatten().all(|cell| cell.chars().count() == 1) {
        return Ok(cells.iter().map(|row| row.concat()).collect());
    }
    let names = Vec::from_iter(cells.iter().flatten().unique());
    if names.len() > MAX_N {
        return Err(say::regions_miscounted(names.len(), cells.len()));
    }
    let lettered = |cell| names.iter().position(|name| *name == cell).map(letter);
    Ok(cells
        .iter()
        .map(|row| row.iter().filter_map(lettered).collect())
        .collect())
}

/// Whether each region of a square map, given row by row, is all of a piece.
pub fn are_connected<T: PartialEq>(map: &[T], n: usize) -> bool {
    let mut is_seen = vec![false; map.len()];
    let mut names = Vec::new();
    for start in 0..map.len() {
        if !is_seen[start] && names.len() != index_in(&mut names, &map[start]) {
            return false;
        }
        let mut front = vec![start];
        while let Some(at) = front.pop() {
            if !std::mem::replace(&mut is_seen[at], true) {
                front.extend(beside(at, n).filter(|&next| map[next] == map[at]));
            }
        }
    }
    true
}

/// The places of the squares that share a side with the one at `at`, in a map that is given row by
/// row.
pub fn beside(at: usize, n: usize) -> impl Iterator<Item = usize> {
    let sides = [
        (!at.is_multiple_of(n), at.wrapping_sub(1)),
        (at % n < n - 1, at + 1),
        (at >= n, at.wrapping_sub(n)),
        (at + n < n * n, at + n),
    ];
    sides
        .into_iter()
        .filter_map(|(is_there, next)| is_there.then_some(next))
}

fn index_in<T: PartialEq>(known: &mut Vec<T>, item: T) -> usize {
    known
        .iter()
        .position(|other| *other == item)
        .unwrap_or_else(|| {
            known.push(item);
            known.len() - 1
        })
}
