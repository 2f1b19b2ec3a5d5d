//! What the rules mean for a puzzle's squares, in the form that the searches and the exports use.
//!
//! All rules have one form. Beside its row and its column, each square lies on two *further lines*
//! that hold at most one queen, and a queen also attacks the squares that are a leap away.

use super::rules::Diagonals;
use super::{Cause, Line, Obstacle, Puzzle, Square};

impl Line {
    /// The line that two different squares share, if there is one.
    #[inline]
    pub fn through(a: Square, b: Square) -> Option<Self> {
        if a.row == b.row {
            Some(Self::Row(a.row))
        } else if a.sum() == b.sum() {
            Some(Self::Rising(a.sum()))
        } else if a.difference() == b.difference() {
            Some(Self::Falling(a.difference()))
        } else if a.column == b.column {
            Some(Self::Column(a.column))
        } else {
            None
        }
    }
}

impl Puzzle {
    /// The numbers of a square's two further lines: its rising and its falling diagonal, or what
    /// takes their place. Both are below [`further_lines`](Self::further_lines).
    #[inline]
    pub(crate) fn lines_through(&self, square: Square) -> [usize; 2] {
        let n = self.n;
        let column = square.column as usize;
        let row = square.row as usize;
        match self.rules.diagonals() {
            Diagonals::Straight => [column + row, column + n - 1 - row],
            Diagonals::Wrapped => [(column + row) % n, (column + n - row) % n],
            Diagonals::ReplacedByMap => {
                // A map has only one family of its own. All squares of a block of two by two touch,
                // so such blocks can be the second.
                let block = column / 2 * n.div_ceil(2) + row / 2;
                [self.regions.number(square), block]
            }
        }
    }

    /// A bound on the numbers that [`lines_through`](Self::lines_through) gives.
    pub(crate) fn further_lines(&self) -> usize {
        if self.rules.need_a_map() {
            self.n * self.n
        } else {
            2 * self.n
        }
    }

    /// Pólya showed that a torus has solutions just where n shares no factor with 6.
    pub(crate) fn is_a_torus_without_solutions(&self) -> bool {
        self.rules.wrap() && (self.n.is_multiple_of(2) || self.n.is_multiple_of(3))
    }

    /// The squares that are a leap away, in any direction.
    pub(crate) fn leaps_from(&self, square: Square) -> impl Iterator<Item = Square> + use<> {
        let n = self.n as u32;
        let leaps = self.rules.leaps().iter();
        let both_ways = leaps.flat_map(|leap| [(leap.right, leap.down), (-leap.right, -leap.down)]);
        both_ways.filter_map(move |(right, down)| {
            let column = square.column.checked_add_signed(right)?;
            let row = square.row.checked_add_signed(down)?;
            (column < n && row < n).then_some(Square::new(column, row))
        })
    }

    /// Whether one of the given queens is a leap away.
    pub(crate) fn is_a_leap_from_a_queen(&self, square: Square) -> bool {
        self.leaps_from(square).any(|other| self.has_queen(other))
    }

    /// How queens on two different squares would attack each other under this puzzle's rules, if
    /// they would.
    #[inline]
    pub fn cause(&self, a: Square, b: Square) -> Option<Cause> {
        let line = Line::through(a, b);
        let on_a_line = match self.rules.diagonals() {
            Diagonals::Straight => line.map(Cause::Line),
            Diagonals::Wrapped => line
                .map(Cause::Line)
                .or_else(|| self.wrapped_diagonal(a, b)),
            Diagonals::ReplacedByMap => match line {
                Some(line @ (Line::Row(_) | Line::Column(_))) => Some(Cause::Line(line)),
                _ => self.shared_region(a, b),
            },
        };
        on_a_line.or_else(|| self.leap_between(a, b))
    }

    fn wrapped_diagonal(&self, a: Square, b: Square) -> Option<Cause> {
        let [rising, falling] = self.lines_through(a);
        let [other_rising, other_falling] = self.lines_through(b);
        if rising == other_rising {
            Some(Cause::Wrapped(Line::Rising(a.sum())))
        } else if falling == other_falling {
            Some(Cause::Wrapped(Line::Falling(a.difference())))
        } else {
            None
        }
    }

    fn shared_region(&self, a: Square, b: Square) -> Option<Cause> {
        let region = self.region(a)?;
        (self.region(b) == Some(region)).then_some(Cause::Region(region))
    }

    #[inline]
    fn leap_between(&self, a: Square, b: Square) -> Option<Cause> {
        let left = a.min(b);
        let other = a.max(b);
        let right = other.column as i32 - left.column as i32;
        let down = other.row as i32 - left.row as i32;
        let mut leaps = self.rules.leaps().iter();
        leaps
            .find(|leap| leap.right == right && leap.down == down)
            .map(|leap| leap.cause)
    }

    /// What keeps queens off a square, if anything. Other queens are not considered.
    pub fn forbids(&self, square: Square) -> Option<Obstacle> {
        if self.blocked.binary_search(&square).is_ok() {
            return Some(Obstacle::Blocked);
        }
        self.excluded_line(square).map(Obstacle::Excluded)
    }

    /// Whether the square is neither blocked nor on an excluded diagonal. Queens are not
    /// considered.
    pub fn allows(&self, square: Square) -> bool {
        self.forbids(square).is_none()
    }

    pub(crate) fn excluded_line(&self, square: Square) -> Option<Line> {
        if self.excluded_sums.binary_search(&square.sum()).is_ok() {
            Some(Line::Rising(square.sum()))
        } else if self
            .excluded_differences
            .binary_search(&square.difference())
            .is_ok()
        {
            Some(Line::Falling(square.difference()))
        } else {
            None
        }
    }
}
