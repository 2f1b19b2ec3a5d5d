//! All that the reader says: first its errors, then its notes.

crate::message::messages! {
    unreadable(cause) = "cannot read the input: {cause}";
    binary(byte) = "the byte {byte} is not text, so this is a binary file; unpack it, or save it as text or CSV";
    no_input() = "the input is empty, or only comments; a board looks like [1, 3, 0, 2], with -1 for an empty column";
    no_board(text) = "{text} is not a board, and none follows; a board looks like [1, 3, 0, 2], with -1 for an empty column";
    lone_number(text) = "{text} alone is not a board: a board looks like [1, 3, 0, 2], with -1 for an empty column; \
        an empty one is {\"n\": N}, and a digit for each queen needs {--from digits}";
    says_none() = "-1 alone is how judges say that there is no solution; an empty 1 by 1 board is [-1]";
    several() = "the input holds several boards, where one is wanted";
    endless_prose(lines) = "no board is in the {lines} lines from here";
    endless_blank(lines) = "over {lines} empty lines start here";
    runs_on(mebibytes) = "this runs on for over {mebibytes} MiB, and is no list of numbers";
    too_large(most) = "this board is too large: N is at most {most}, and its text at most 3 GB";
    too_wide(most) = "a grid is at most {most} squares wide; give a larger board as a list or as JSON";
    too_deep(most) = "brackets are nested more than {most} deep";
    unclosed() = "this bracket is never closed";
    unopened(bracket) = "this {bracket} closes no bracket";
    outside(text) = "{text} stands outside the list's brackets";
    cut_short() = "the list is cut short with \"...\"; print it in full (in numpy, print `array.tolist()`)";
    not_whole(text) = "{text} is not a whole number";
    mistyped(text) = "{text} stands among a board's lines, but is not like them; mend it, or put # before it";
    other_notation(wanted, found) = "{--from} says {wanted}, but this reads as {found}";
    other_rules(asked, own) = "{--rules} says {asked}, but this board has the {own} rules";
    other_size(n, size) = "this board is {n} by {n}, but {--size} says {size}";
    other_stated_size(n, line, size) = "this board is {n} by {n}, but line {line} says that n is {size}";
    no_size() = "nothing here fixes the board's size; give it with {--size N}";
    empty_list() = "the list is empty; for an empty board, give its size with {--size N}";
    value_missing(empty, index) = "a value is missing; write {empty} for an empty {index}";
    out_of_range(text, n, value, least, most, empty, index) =
        "{text} is out of range: in a list of {n}, a {value} is from {least} to {most}, and {empty} is an empty {index}";
    both_bases(n, mark, last) = "this list reads two ways, since it holds both {n} and {mark}: counted from 0, {n} is \
        out of range (0 to {last}); counted from 1, {mark} is empty. Mend the {n} ({--base 0}), or give {--base 1}";
    several_zeros() = "this list reads two ways, since it has several zeros and no -1: counted from 0, they are queens \
        that attack each other ({--base 0}); counted from 1, they are empty ({--base 1})";
    not_within(value, least, most) = "{value} is out of range: it must be from {least} to {most}";
    not_a_pair() = "the list is ragged: a pair must hold two numbers";
    pairs_unordered() = "these are pairs of numbers, one for each queen, but they read two ways: as column, row \
        ({--by column}), or as row, column ({--by row})";
    pairs_or_matrix() = "this reads two ways: as a 2 by 2 matrix ({--from matrix}), or as two squares ({--from pairs})";
    miscounted(stated, found) = "this announces {stated} queens, but {found} follow";
    queens_or_blocked() = "these may be blocked squares rather than queens; write them as JSON, such as \
        {\"n\": 5, \"blocked\": [[1, 0], [2, 2]]}, with the column first and both from 0";
    ragged(width, usual) = "the grid is ragged: this row has {width} squares, and others have {usual}";
    not_square(rows, unit, width) =
        "the grid that starts here is not square: it has {rows} {unit} of {width} squares; if each line is a list, give {--from list}";
    not_binary(text) = "{text} is out of range: a matrix holds only 0 and 1";
    strange_mark(text) = "{text} may be a queen, a blocked square or an empty one here; write Q for a queen, . for empty and * for blocked";
    stars_unclear() = "this grid reads two ways: * may be a blocked square ({--from grid}) or a queen ({--from stars})";
    stray_diagonals() = "excluded diagonals must follow a drawn board";
    off_the_board(text, n) = "{text} is off the {n} by {n} board";
    not_a_queen(text) = "{text} is not a queen, and no other piece may stand here";
    rank_width(text, width, n) = "the rank {text} has {width} squares, but there are {n} ranks";
    bad_json(cause) = "bad JSON: {cause}";
    unknown_key(key) = "unknown key {key}; a puzzle has n, queens, blocked, excluded_sums, excluded_differences, rules and regions";
    key_missing() = "the key \"n\" is missing; a puzzle has n, queens, blocked, excluded_sums, excluded_differences, rules and regions";
    no_result() = "this result holds no board";
    queens_and_board() = "give either queens or board, not both";
    other_length(length) = "n differs from the board's length, which is {length}";
    unknown_parameter(text, known) = "unknown parameter {text}; known are {known}";
    not_one_number(name) = "{name} must be one number";
    parameter_miscounted(name, stated, list, found) = "{name} is {stated}, but {list} holds {found}";
    first_too_large(most, first) = "{--first} must be from 0 to {most} for this file, not {first}";
    no_diagonals() = "{--first} is for CSPLib's diagonal files, and this board has no `diags` list";
    bad_fact(text) = "{text} starts no fact of the form num(N), block(I,J) or queen(I,J), with numbers from 1";

    skipped(text) = "{text} looks like a board, but is not read as one; put the board on lines of its own";
    from_sentence(text) = "{text} is taken out of its sentence, and read as a board";
    counts_from_one(n) = "the list holds {n} and no 0, so it counts from 1 ({--base 1})";
    counts_from_zero() = "the list is read as counting from 0; if it counts from 1, give {--base 1}";
    digits_from_one() = "the digits hold no 0, so they count from 1 ({--base 1})";
    digits(text, index, other) = "{text} is read as a digit for each {index} ({--by $index}); for one for each {other}, give {--by $other}";
    taken_for_count(text) = "{text} is taken for a count, and skipped";
    taken_for_size(size) = "{size} is taken for the board's size";
    taken_for_header() = "this line numbers the columns, so it is taken for a header; for a board, give {--from list}";
    numbered() = "the first number is taken for the line's number";
    wrapped() = "this list goes on in the next line";
    side_by_side(boards) = "this is read as {boards} boards side by side";
    flat(values, n) = "{values} zeros and ones are read as a {n} by {n} matrix; for a list, give {--from list}";
    missing_values() = "this is read as a matrix whose missing values are empty squares; for lists, give {--from list}";
    numbered_queens() = "this is read as a matrix with a queen wherever it is not 0; for lists, give {--from list}";
    trailing_separator() = "each row has one cell too many, which is taken for a trailing separator";
    rare_mark(text) = "{text} is read as a queen; * would be a blocked square";
    stars_are_queens() = "* is read as a queen ({--from stars}); for blocked squares, give {--from grid}";
    stars_are_blocked() = "* is read as a blocked square ({--from grid}); for queens, give {--from stars}";
    pair_order(first, second, base) = "the pairs are read as {first}, {second} from {base}; {--by} and {--base} say otherwise";
    holes() = "these are read as boards with holes: n and their number, then each one's row and column, from 0";
    cells() = "capitals are read as spreadsheet cells, with row 1 at the top ({--from cells}); for chess squares, with \
        rank 1 at the bottom, give {--from squares}";
    size_assumed(n) = "the board is taken to be {n} by {n}; {--size} says otherwise";
    all_diagonals(count) = "all {count} diagonals are excluded; {--first M} keeps the first M";
    taken_for_map() = "this is read as a map of regions, with their rules ({--rules regions}); for lists, give {--from list}";
    foreign_key(key) = "the board is taken from the key {key}";
}
