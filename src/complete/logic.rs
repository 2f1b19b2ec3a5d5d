//! Solving as a person does, one deduction at a time. That gives hints their reasons, and puzzles
//! their difficulty.
//!
//! A unit is a column, a row or a region: something that must have one queen.

use serde::Serialize;

use std::collections::BTreeSet;

use strum::{Display, IntoStaticStr, VariantArray};

use super::reduced::Reduced;
use crate::bits::{BitSet, set_of};
use crate::choice::choice;
use crate::{Control, Puzzle, Square};

/// No person reasons about more open squares than this.
const MOST_SQUARES: usize = 4096;

/// What a person must do to finish a puzzle, or to see that it cannot be done.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Display, IntoStaticStr, VariantArray,
)]
#[strum(serialize_all = "kebab-case")]
pub enum Difficulty {
    /// Only place forced queens: where a column, a row or a region has one square left.
    Easy,
    /// Also reason about lines: rule out a square from which a queen would attack all that one of
    /// those has left.
    Medium,
    /// Use trial and error.
    Hard,
}

choice!(Difficulty, "difficulty");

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
    /// A queen on any of the squares would attack all that the unit has left, which may lie
    /// `within` another unit.
    Cleared {
        unit: Unit,
        within: Option<Unit>,
        left: Vec<Square>,
        squares: Vec<Square>,
    },
}

/// A [`Deduction::Cleared`] that could be made, with its squares as indices.
struct Clearing<'a> {
    unit: Unit,
    within: Option<Unit>,
    left: &'a [usize],
    cleared: Vec<usize>,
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
        let [columns, rows] = [&reduced.columns, &reduced.rows]
            .map(|taken| Vec::from_iter(taken.zeroes().map(|line| line as u32)));
        let all = columns
            .iter()
            .flat_map(|&column| rows.iter().map(move |&row| Square::new(column, row)));
        let squares = Vec::from_iter(
            all.filter(|&square| reduced.is_open(square))
                .take(MOST_SQUARES + 1),
        );
        let attacks = (squares.len() <= MOST_SQUARES).then(|| attacks_among(puzzle, &squares))?;
        let mut names = BTreeSet::from_iter(puzzle.regions().concat().chars());
        names.retain(|&name| {
            puzzle
                .queens()
                .iter()
                .all(|&queen| puzzle.region(queen) != Some(name))
        });
        let lines = columns
            .into_iter()
            .map(Unit::Column)
            .chain(rows.into_iter().map(Unit::Row));
        let mut units = Vec::from_iter(
            names
                .into_iter()
                .map(Unit::Region)
                .chain(lines)
                .map(|unit| (unit, vec![])),
        );
        for (index, &at) in squares.iter().enumerate() {
            for unit in [Unit::Column(at.column), Unit::Row(at.row)]
                .into_iter()
                .chain(puzzle.region(at).map(Unit::Region))
            {
                let place = units.partition_point(|other| other.0 < unit);
                units[place].1.push(index);
            }
        }
        Some(Self {
            open: set_of(squares.len(), 0..squares.len()),
            squares,
            attacks,
            units,
        })
    }

    /// Makes the simplest deduction, unless it is harder than `most`, or the board is full or has a
    /// unit without squares.
    pub fn deduce(&mut self, most: Difficulty) -> Option<Deduction> {
        let (unit, shortest) = self.units.iter().min_by_key(|(_, squares)| squares.len())?;
        let deduction = match shortest[..] {
            [] => return None,
            [only] => {
                let deduction = Deduction::Forced {
                    unit: *unit,
                    square: self.squares[only],
                };
                self.open.difference_with(&self.attacks[only]);
                self.open.remove(only);
                self.units.retain(|(_, squares)| !squares.contains(&only));
                deduction
            }
            _ if most == Difficulty::Easy => return None,
            _ => self.clear()?,
        };
        self.units
            .iter_mut()
            .for_each(|(_, squares)| squares.retain(|&square| self.open.contains(square)));
        Some(deduction)
    }

    /// Rules out squares from which a queen would attack all that some unit has left.
    fn clear(&mut self) -> Option<Deduction> {
        let mut doomed = BitSet::new();
        let useful = self.units.iter().filter_map(|(unit, squares)| {
            doomed.clone_from(&self.open);
            squares
                .iter()
                .for_each(|&square| doomed.intersect_with(&self.attacks[square]));
            if doomed.is_clear() {
                return None;
            }
            // That a unit lies wholly in another is the easiest to see.
            let contains_it = |other: &&(Unit, Vec<usize>)| {
                other.1.len() > squares.len()
                    && squares.iter().all(|square| other.1.contains(square))
            };
            let within = self.units.iter().find(contains_it);
            let cleared = Vec::from_iter(
                doomed
                    .ones()
                    .filter(|square| within.is_none_or(|other| other.1.contains(square))),
            );
            Some(Clearing {
                unit: *unit,
                within: within.map(|(other, _)| *other),
                left: squares,
                cleared,
            })
        });
        let effort = |clearing: &Clearing<'_>| (clearing.within.is_none(), clearing.left.len());
        let Clearing {
            unit,
            within,
            left,
            cleared,
        } = useful.min_by_key(effort)?;
        let [left, squares] = [left, &cleared]
            .map(|indices| indices.iter().map(|&index| self.squares[index]).collect());
        cleared
            .into_iter()
            .for_each(|square| self.open.remove(square));
        Some(Deduction::Cleared {
            unit,
            within,
            left,
            squares,
        })
    }

    /// Whether deductions of at most this difficulty fill the board, or leave a unit without
    /// squares.
    pub fn settles(&mut self, most: Difficulty) -> bool {
        while self.deduce(most).is_some() {}
        self.units.is_empty() || self.units.iter().any(|(_, squares)| squares.is_empty())
    }
}

/// For each of the squares, which are in order, the indices of those that it attacks.
fn attacks_among(puzzle: &Puzzle, squares: &[Square]) -> Vec<BitSet> {
    let leaps = |&square: &Square| {
        puzzle
            .leaps_from(square)
            .filter_map(|other| squares.binary_search(&other).ok())
    };
    let mut attacks = Vec::from_iter(
        squares
            .iter()
            .map(|square| set_of(squares.len(), leaps(square))),
    );
    for family in 0..4 {
        let line = |at: Square| {
            let [first, second] = puzzle.lines_through(at);
            [at.column as usize, at.row as usize, first, second][family]
        };
        let mut by_line = Vec::from_iter(squares.iter().copied().map(line).zip(0..));
        by_line.sort_unstable();
        for members in by_line.chunk_by(|a, b| a.0 == b.0) {
            let set = set_of(squares.len(), members.iter().map(|member| member.1));
            set.ones().for_each(|index| attacks[index].union_with(&set));
        }
    }
    attacks
        .iter_mut()
        .enumerate()
        .for_each(|(index, attacked)| attacked.remove(index));
    attacks
}

impl Difficulty {
    /// That of a puzzle which has one completion or none. With several it is hard, since a person
    /// must choose.
    pub fn of(puzzle: &Puzzle) -> Self {
        let Some(mut logic) = Logic::new(puzzle) else {
            return if puzzle.check().is_valid() {
                Self::Hard
            } else {
                Self::Easy
            };
        };
        [Self::Easy, Self::Medium]
            .into_iter()
            .find(|&most| logic.settles(most))
            .unwrap_or(Self::Hard)
    }
}
