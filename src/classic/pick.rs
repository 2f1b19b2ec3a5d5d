//! Why a method that chooses its own order turned to one column or row.

use crate::board::Line;
use crate::message::{Message, messages};

messages! {
    Remark {
        fewest(line, squares) =
            "{line} has the fewest free squares ({squares})",
            "{line}的可用格最少（{squares} 个）";
        fewest_among_equals(line, squares, equals, tie_break) =
            "{line} has the fewest free squares ({squares}), and of the {equals} with so few it \
             is {tie_break}",
            "{line}的可用格最少（{squares} 个）；同样少的有 {equals} 条，它是{tie_break}";
        leftmost() = "the leftmost", "最左边的";
        most_central() = "the first from the middle", "从中间数起的第一条";
    }
}

/// The column or row that a method chose to fill, because it had the fewest free squares.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Pick {
    /// The column or the row.
    pub line: Line,
    /// The free squares that it had when it was chosen.
    pub squares: u32,
    /// The other columns and rows that had as few.
    pub ties: Vec<Line>,
    /// Why it went before those.
    pub tie_break: TieBreak,
}

/// How a method chooses among columns or rows that have equally few free squares.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum TieBreak {
    /// The one furthest to the left.
    Leftmost,
    /// The one nearest the middle of the board. Where that is a tie too, a column goes before a
    /// row, and the lower number before the higher.
    MostCentral,
}

impl Pick {
    /// The reason as a sentence.
    pub fn message(&self) -> Message {
        if self.ties.is_empty() {
            return fewest(self.line, self.squares);
        }
        let tie_break = match self.tie_break {
            TieBreak::Leftmost => leftmost(),
            TieBreak::MostCentral => most_central(),
        };
        fewest_among_equals(self.line, self.squares, self.ties.len() + 1, tie_break)
    }
}
