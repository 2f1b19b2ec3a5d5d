//! Solving as a person does, one deduction at a time. That gives hints their reasons, and puzzles their difficulty.
//!
//! A unit is a column, a row or a region: something that must have one queen.

use serde::Serialize;

use super::reduced::Reduced;
use crate::bits::{BitSet, set_of};
use crate::choice::choices;
use crate::{Control, Puzzle, Square};

/// No person reasons about more open squares than this.
const MOST_SQUARES: usize = 4096;

choices! {
    /// What a person must do to finish a puzzle, or to see that it cannot be done.
    #[derive(PartialOrd, Ord)]
    Difficulty, "difficulty" {
        /// Only place forced queens: where a column, a row or a region has one square left.
        Easy = "easy",
        /// Also reason about lines: rule out a square from which a queen would attack all that one of those has left.
        Medium = "medium",
        /// Use trial and error.
        Hard = "hard",
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Unit {
    Region(char),
    Column(u32),
    Row(u32),
}

#[derive(Debug, Serialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub(crate) enum Deduction {
    /// The unit has one square left.
    Forced { unit: Unit, square: Square },
    /// A queen on any of the squares would attack all that the unit has left, which may lie `within` another unit.
    Cleared { unit: Unit, within: Option<Unit>, left: Vec<Square>, squares: Vec<Square> },
}

pub(crate) struct Logic {
    squares: Vec<Square>,
    /// For each square, those that it attacks.
    attacks: Vec<BitSet>,
    /// The units without a queen, each with its squares.
    units: Vec<(Unit, Vec<usize>)>,
    open: BitSet,
}

impl Logic {
    /// `None` if the board is too open, or its queens are at fault.
    pub fn new(puzzle: &Puzzle) -> Option<Self> {
        let reduced = Reduced::new(puzzle, &Control::new()).ok()?;
        let [columns, rows] =
            [&reduced.columns, &reduced.rows].map(|taken| Vec::from_iter(taken.zeroes().map(|line| line as u32)));
        let all = columns.iter().flat_map(|&column| rows.iter().map(move |&row| Square::new(column, row)));
        let squares = Vec::from_iter(all.filter(|&square| reduced.is_open(square)).take(MOST_SQUARES + 1));
        let mut attacks =
            vec![BitSet::with_capacity(squares.len()); Some(squares.len()).filter(|&len| len <= MOST_SQUARES)?];
        for (a, b) in (0..squares.len()).flat_map(|a| (0..a).map(move |b| (a, b))) {
            if puzzle.cause(squares[a], squares[b]).is_some() {
                attacks[a].insert(b);
                attacks[b].insert(a);
            }
        }
        let mut names = Vec::from_iter(puzzle.regions().concat().chars());
        names.retain(|&name| puzzle.queens().iter().all(|&queen| puzzle.region(queen) != Some(name)));
        names.sort_unstable();
        names.dedup();
        let units = names
            .into_iter()
            .map(Unit::Region)
            .chain(columns.into_iter().map(Unit::Column))
            .chain(rows.into_iter().map(Unit::Row));
        let holds = |unit: Unit, at: Square| match unit {
            Unit::Region(name) => puzzle.region(at) == Some(name),
            Unit::Column(column) => at.column == column,
            Unit::Row(row) => at.row == row,
        };
        let units = units
            .map(|unit| (unit, (0..squares.len()).filter(|&index| holds(unit, squares[index])).collect()))
            .collect();
        Some(Self { open: set_of(squares.len(), 0..squares.len()), squares, attacks, units })
    }

    /// Makes the simplest deduction, unless it is harder than `most`, or the board is full or has a unit without squares.
    pub fn deduce(&mut self, most: Difficulty) -> Option<Deduction> {
        let (unit, shortest) = self.units.iter().min_by_key(|(_, squares)| squares.len())?;
        let deduction = match shortest[..] {
            [] => return None,
            [only] => {
                let deduction = Deduction::Forced { unit: *unit, square: self.squares[only] };
                self.open.difference_with(&self.attacks[only]);
                self.open.remove(only);
                self.units.retain(|(_, squares)| !squares.contains(&only));
                deduction
            }
            _ if most == Difficulty::Easy => return None,
            _ => self.clear()?,
        };
        self.units.iter_mut().for_each(|(_, squares)| squares.retain(|&square| self.open.contains(square)));
        Some(deduction)
    }

    fn clear(&mut self) -> Option<Deduction> {
        let mut doomed = BitSet::new();
        let useful = self.units.iter().filter_map(|(unit, squares)| {
            doomed.clone_from(&self.open);
            squares.iter().for_each(|&square| doomed.intersect_with(&self.attacks[square]));
            if doomed.is_clear() {
                return None;
            }
            // That a unit lies wholly in another is the easiest to see.
            let is_round_it = |other: &&(Unit, Vec<usize>)| {
                other.1.len() > squares.len() && squares.iter().all(|square| other.1.contains(square))
            };
            let within = self.units.iter().find(is_round_it);
            let cleared =
                Vec::from_iter(doomed.ones().filter(|square| within.is_none_or(|other| other.1.contains(square))));
            Some((*unit, within.map(|other| other.0), squares, cleared))
        });
        let (unit, within, left, cleared) = useful.min_by_key(|(_, within, left, _)| (within.is_none(), left.len()))?;
        let [left, squares] =
            [left, &cleared].map(|indices| indices.iter().map(|&index| self.squares[index]).collect());
        cleared.into_iter().for_each(|square| self.open.remove(square));
        Some(Deduction::Cleared { unit, within, left, squares })
    }

    /// Whether deductions of at most this difficulty fill the board, or leave a unit without squares.
    pub fn settles(&mut self, most: Difficulty) -> bool {
        while self.deduce(most).is_some() {}
        self.units.is_empty() || self.units.iter().any(|(_, squares)| squares.is_empty())
    }
}

impl Difficulty {
    /// That of a puzzle which has one completion or none. With several it is hard, since a person must choose.
    pub fn of(puzzle: &Puzzle) -> Self {
        let Some(mut logic) = Logic::new(puzzle) else {
            return if puzzle.check().is_valid() { Self::Hard } else { Self::Easy };
        };
        [Self::Easy, Self::Medium].into_iter().find(|&most| logic.settles(most)).unwrap_or(Self::Hard)
    }
}
