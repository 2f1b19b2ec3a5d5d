//! Which queens attack each other under a puzzle's rules, and how.

use std::fmt;

use super::{Attack, Line, Puzzle, Rules, Square};

/// How two queens attack each other. It prints as the end of a sentence, such as `along row 3`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Cause {
    /// They share this line.
    Line(Line),
    /// They share a diagonal that wraps round. This is the first queen's part of it.
    Wrapped(Line),
    /// They are a knight's move apart.
    Knight,
    /// They touch at a corner.
    Touch,
    /// They are both in this region.
    Region(char),
}

/// Two queens that attack each other, under any rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Conflict {
    /// The queen that comes first by column, and then by row.
    pub first: Square,
    /// The other queen.
    pub second: Square,
    /// How they attack.
    pub cause: Cause,
}

impl Puzzle {
    /// The numbers of a square's two further lines, which are below [`further_lines`](Self::further_lines).
    #[inline]
    pub(crate) fn lines_through(&self, square: Square) -> [usize; 2] {
        let (n, column, row) = (self.n, square.column as usize, square.row as usize);
        match self.rules {
            Rules::Standard | Rules::Superqueens => [column + row, column + n - 1 - row],
            Rules::Torus => [(column + row) % n, (column + n - row) % n],
            // All squares of a block of two by two touch.
            Rules::Regions => [self.regions.number(square), column / 2 * n.div_ceil(2) + row / 2],
        }
    }

    /// Pólya showed that a torus has solutions just where n shares no factor with 6.
    pub(crate) fn is_a_torus_without_solutions(&self) -> bool {
        self.rules == Rules::Torus && (self.n.is_multiple_of(2) || self.n.is_multiple_of(3))
    }

    pub(crate) fn further_lines(&self) -> usize {
        if self.rules == Rules::Regions { self.n * self.n } else { 2 * self.n }
    }

    /// The squares that are a leap away, in any direction.
    pub(crate) fn leaps_from(&self, square: Square) -> impl Iterator<Item = Square> + use<> {
        let n = self.n as u32;
        let leap = move |(right, down): (i32, i32)| {
            let to = Square::new(square.column.checked_add_signed(right)?, square.row.checked_add_signed(down)?);
            (to.column < n && to.row < n).then_some(to)
        };
        self.rules.leaps().iter().flat_map(|&(right, down)| [(right, down), (-right, -down)]).filter_map(leap)
    }

    /// How queens on two different squares would attack each other under this puzzle's rules, if they would.
    #[inline]
    pub fn cause(&self, a: Square, b: Square) -> Option<Cause> {
        let (line, apart) = (Line::through(a, b), [a.column.abs_diff(b.column), a.row.abs_diff(b.row)]);
        match (self.rules, line) {
            (Rules::Regions, None | Some(Line::Rising(_) | Line::Falling(_))) => match self.region(a) == self.region(b)
            {
                true => self.region(a).map(Cause::Region),
                false => (apart == [1, 1]).then_some(Cause::Touch),
            },
            (_, Some(line)) => Some(Cause::Line(line)),
            (Rules::Standard, None) => None,
            (Rules::Superqueens, None) => matches!(apart, [1, 2] | [2, 1]).then_some(Cause::Knight),
            (Rules::Torus, None) => {
                let is_rising = a.sum().abs_diff(b.sum()) == self.n as u64;
                let line = if is_rising { Line::Rising(a.sum()) } else { Line::Falling(a.difference()) };
                (apart[0] + apart[1] == self.n as u32).then_some(Cause::Wrapped(line))
            }
        }
    }
}

impl Conflict {
    /// The same as an attack, if it is along a line.
    pub fn attack(self) -> Option<Attack> {
        let (Cause::Line(line) | Cause::Wrapped(line)) = self.cause else { return None };
        Some(Attack { first: self.first, second: self.second, line })
    }
}

impl fmt::Display for Cause {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Line(line) => write!(f, "along {line}"),
            Self::Wrapped(line) => write!(f, "along {line}, which wraps round"),
            Self::Knight => f.write_str("by a knight's move"),
            Self::Touch => f.write_str("by touching at a corner"),
            Self::Region(name) => write!(f, "within region {name}"),
        }
    }
}

impl fmt::Display for Conflict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} and {} attack each other {}", self.first, self.second, self.cause)
    }
}
