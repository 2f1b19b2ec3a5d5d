//! What can be wrong with a puzzle's parts.

crate::message::messages! {
    Board {
        off_board(what, square, n) =
            "the {what} at {square} is off the {n} by {n} board",
            "{square} 处的{what}不在 {n}×{n} 棋盘内";
        no_such_diagonal(what, least, most, value) =
            "an excluded {what} must be from {least} to {most}, not {value}",
            "被排除的{what}必须在 {least} 到 {most} 之间，不能是 {value}";
        map_missing() =
            "the regions rules need a map, with a letter for each square: put it above the board, \
             or under \"regions\" in JSON",
            "区域规则需要一张区域图，每格一个字母：把它放在棋盘上方，或写在 JSON 的 regions 键下";
        map_unwanted(rules) =
            "a map of regions cannot go with the {rules} rules",
            "区域图不能与 {rules} 规则同用";
        map_too_large(most, n) =
            "a map has at most {most} regions, so it is at most {most} squares wide, not {n}",
            "区域图最多有 {most} 个区域，所以最宽 {most} 格，不能是 {n}";
        map_height(rows, n) =
            "the map has {rows} rows, but the board has {n}",
            "区域图有 {rows} 行，但棋盘有 {n} 行";
        map_width(row, width, n) =
            "row {row} of the map has {width} squares, but the board is {n} wide",
            "区域图的第 {row} 行有 {width} 格，但棋盘宽 {n} 格";
        region_unnamed(name) =
            "{name} cannot be a region's name; write each row of the map without blanks",
            "{name} 不能作为区域的名字；区域图的每一行不要留空格";
        regions_miscounted(found, n) =
            "the map has {found} regions, but its {n} queens need {n}, one each",
            "区域图有 {found} 个区域，但 {n} 个皇后需要 {n} 个，每个皇后一个";
    }
    Argument {
        rules_unserved(what, rules) =
            "{what} cannot serve the {rules} rules",
            "{what} 不支持 {rules} 规则";
    }
}
