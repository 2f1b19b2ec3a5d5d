//! What can be wrong with a puzzle's parts.

crate::message::messages! {
    off_board(what, square, n) = "the {what} at {square} is off the {n} by {n} board";
    no_such_diagonal(what, least, most, value) = "an excluded {what} must be from {least} to {most}, not {value}";
    map_missing() = "the regions rules need a map, with a letter for each square: put it above the board, or under \"regions\" in JSON";
    map_unwanted(rules) = "a map of regions cannot go with the {rules} rules";
    map_too_large(most, n) = "a board with regions is at most {most} squares wide, not {n}";
    map_height(rows, n) = "the map has {rows} rows, but the board has {n}";
    map_width(row, width, n) = "row {row} of the map has {width} squares, but the board is {n} wide";
    region_unnamed(name) = "{name} cannot be a region's name; write each row of the map without blanks";
    regions_miscounted(found, n) = "the map has {found} regions, but its {n} queens need {n}, one each";
    rules_unserved(what, rules) = "{what} cannot serve the {rules} rules";
}
