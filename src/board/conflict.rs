//! The words for what can be wrong with a queen: whom she attacks and how, or where she stands.

use std::fmt;

use super::Square;
use crate::message::{Message, Value, messages};

messages! {
    Remark {
        column(column) = "column {column}", "第 {column} 列";
        row(row) = "row {row}", "第 {row} 行";
        rising(sum) = "the diagonal column + row = {sum}", "斜线“列 + 行 = {sum}”";
        falling(difference) =
            "the diagonal column - row = {difference}",
            "斜线“列 − 行 = {difference}”";

        along(line) = "along {line}", "沿{line}";
        along_wrapped(line) = "along {line}, which wraps round", "沿绕过边界的{line}";
        by_knights_move() = "by a knight's move", "以马步";
        by_touching() = "by touching at a corner", "因斜角相邻而";
        within_region(name) = "within region {name}", "在区域 {name} 内";
        attack_each_other(first, second, cause) =
            "{first} and {second} attack each other {cause}",
            "{first} 和 {second} {cause}互相攻击";

        is_attacked(queen, line) =
            "is attacked by the queen on {queen} along {line}",
            "受到 {queen} 上的皇后沿{line}的攻击";
        is_blocked() = "is a blocked square", "是禁用格";
        is_excluded(line) = "lies on {line}, which is excluded", "在被排除的{line}上";
    }
}

/// A line along which queens attack.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Line {
    /// A column.
    Column(u32),
    /// A row.
    Row(u32),
    /// The diagonal, shaped like `/`, on which column + row is this.
    Rising(i64),
    /// The diagonal, shaped like `\`, on which column - row is this.
    Falling(i64),
}

/// How two queens attack each other. It prints as the end of a sentence, such as `along row 3`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Cause {
    /// They share this line. A queen between them does not shield.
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

/// Why a queen may not stand on a square.
///
/// It prints as the end of a sentence, such as `is a blocked square`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Obstacle {
    /// The queen on this square attacks it along this line.
    Queen(Square, Line),
    /// The square is blocked.
    Blocked,
    /// The square lies on this excluded diagonal.
    Excluded(Line),
}

impl Line {
    pub(crate) fn message(self) -> Message {
        match self {
            Self::Column(number) => column(number),
            Self::Row(number) => row(number),
            Self::Rising(sum) => rising(sum),
            Self::Falling(difference) => falling(difference),
        }
    }
}

impl Cause {
    pub(crate) fn message(self) -> Message {
        match self {
            Self::Line(line) => along(line),
            Self::Wrapped(line) => along_wrapped(line),
            Self::Knight => by_knights_move(),
            Self::Touch => by_touching(),
            Self::Region(name) => within_region(name),
        }
    }
}

impl Conflict {
    pub(crate) fn message(self) -> Message {
        attack_each_other(self.first, self.second, self.cause)
    }
}

impl Obstacle {
    pub(crate) fn message(self) -> Message {
        match self {
            Self::Queen(queen, line) => is_attacked(queen, line),
            Self::Blocked => is_blocked(),
            Self::Excluded(line) => is_excluded(line),
        }
    }
}

/// Each of these prints as its message, and can stand in a slot of another message.
macro_rules! worded_by_their_messages {
    ($($type:ty),*) => {$(
        impl fmt::Display for $type {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                self.message().fmt(f)
            }
        }

        impl From<$type> for Value {
            fn from(value: $type) -> Self {
                value.message().into()
            }
        }
    )*};
}
worded_by_their_messages!(Line, Cause, Conflict, Obstacle);
