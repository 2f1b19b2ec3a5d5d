//! The choices that reading and writing offer, with the names that users type.

use crate::choice::choices;

choices! {
    /// A way to write a board.
    #[non_exhaustive]
    Format, "format" {
        /// `[1, 3, 0, 2]`
        List = "list",
        /// `1 3 0 2`
        Plain = "plain",
        /// A line such as `[0, 0, 1, 0]` for each row.
        Matrix = "matrix",
        /// A line such as `..Q*` for each row, where `*` is a blocked square.
        Grid = "grid",
        /// `a3 b1 c4 d2`, where row 0 is the top rank.
        Squares = "squares",
        /// `2Q1/Q3/3Q/1Q2`
        Fen = "fen",
        /// A drawing for a terminal, with attacks marked.
        Board = "board",
        /// The matrix, for a spreadsheet.
        Csv = "csv",
        /// The whole puzzle as one JSON object.
        Json = "json",
        /// A picture.
        Svg = "svg",
        /// The puzzle for a SAT solver.
        Dimacs = "dimacs",
        /// The puzzle as a MiniZinc model.
        Minizinc = "minizinc",
    }
}

choices! {
    /// A way to read a board, for text that does not settle it.
    #[non_exhaustive]
    Notation, "notation" {
        /// A row for each column, with or without brackets.
        List = "list",
        /// The same as `List`.
        Plain = "plain",
        /// Rows of 0 and 1, or all n by n of them on one line.
        Matrix = "matrix",
        /// Rows of marks, where `*` is a blocked square.
        Grid = "grid",
        /// Chess squares such as `a3`, with rank 1 at the bottom.
        Squares = "squares",
        /// The first field of a chess position in FEN.
        Fen = "fen",
        /// The same as `Grid`.
        Board = "board",
        /// The same as `Matrix`.
        Csv = "csv",
        /// A puzzle as a JSON object.
        Json = "json",
        /// Rows of marks, where `*` is a queen.
        Stars = "stars",
        /// Spreadsheet cells such as `A2`, with row 1 at the top.
        Cells = "cells",
        /// Two numbers for each queen.
        Pairs = "pairs",
        /// A list with one digit for each queen, such as `3142`.
        Digits = "digits",
        /// A CSPLib parameter file.
        Param = "param",
        /// Facts for answer set programming.
        Asp = "asp",
    }
}

choices! {
    /// What lists count from.
    Base, "base" {
        /// From 0, with -1 for empty.
        Zero = "0",
        /// From 1, with 0 for empty.
        One = "1",
    }
}

choices! {
    /// What a list's index is, and what a pair of numbers starts with.
    Axis, "index" {
        /// The column.
        Column = "column",
        /// The row.
        Row = "row",
    }
}

impl Axis {
    pub(crate) fn other(self) -> Self {
        if self == Self::Row { Self::Column } else { Self::Row }
    }
}
