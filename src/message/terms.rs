//! Words that stand in the slots of several modules' messages.

super::messages! {
    Remark {
        row() = "row", "行";
        rows() = "rows", "行";
        column() = "column", "列";
        queen() = "queen", "皇后";
        blocked_square() = "blocked square", "禁用格";
        blocked_squares() = "blocked squares", "禁用格";
        excluded_diagonals() = "excluded diagonals", "被排除的斜线";
        sum() = "sum", "“列 + 行”";
        difference() = "difference", "“列 − 行”";
    }
}
