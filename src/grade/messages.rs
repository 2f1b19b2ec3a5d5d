//! What grading finds, and what it refuses.

crate::message::messages! {
    all_right(count) = "all {count} solutions, each once";
    only_one_right() = "the one solution that there is";
    some_of(found, count) = "{found} of {count} solutions";
    one_right(board) = "{board} is a solution";
    one_wrong() = "the answer is not a solution";
    none_right() = "there is indeed no solution";
    none_wrong(board) = "it says that there is no solution, but {board} is one";
    none_unsaid() = "there is no solution, but the answer does not say so";
    none_to_print() = "there is no solution, so no board should be printed";
    no_answer() = "the answer holds no board; a board looks like [1, 3, 0, 2]";
    no_number() = "the answer holds no count";
    count_right(count) = "the count is {count}";
    count_wrong(stated, count) = "the count is {count}, not {stated}";
    total_wrong(stated, at, boards) = "line {at} gives the total {stated}, but {boards} boards are printed";
    took_last(boards, at) = "of {boards} boards, the last (line {at}) is taken as the answer";
    crashed(at, text) = "the program failed: line {at} says {text}";
    missing(board) = "missing {board}";
    missing_more(board, more) = "missing {board} and {more} more";
    more_repeated(more) = "and {more} more repeats";
    more_invalid(more) = "and {more} more that are wrong";

    repeats(board, at, first) = "board {board} (line {at}) repeats board {first}";
    board_size(board, at, found, n) = "board {board} (line {at}) is {found} by {found}, not {n} by {n}";
    board_queens(board, at, queens, n) = "board {board} (line {at}) has {queens} queens, not {n}";
    board_attack(board, at, first, second) = "board {board} (line {at}): the queens on {first} and {second} attack each other";
    board_moved(board, at, square) = "board {board} (line {at}) moves the given queen on {square}";
    board_forbidden(board, at, square) = "board {board} (line {at}) has a queen on {square}, where none may stand";

    one_diagonal(diagonal) = "likely cause: one diagonal is untested; every attack is along one on which {diagonal} is the same";
    no_diagonal() = "likely cause: the diagonals are untested; every attack is along one";
    no_row() = "likely cause: the rows are untested; every attack is along one";
    only_neighbours() = "likely cause: only neighbours are compared; every attack is between queens that are two or more columns apart";
    from_one() = "likely cause: the rows are counted from 1, where the task counts from 0 ({--base 1} accepts that)";
    swapped() = "likely cause: rows and columns are swapped; a list's index is the column ({--by row} accepts the other way)";
    aliased() = "likely cause: all boards are aliases of one list; keep a copy of each, such as board[:] or list(board)";
    up_to_symmetry() = "likely cause: rotations and reflections are left out; the task counts each of them";

    too_many_to_grade(n, most) = "all solutions of n = {n} are too many to grade, and {most} is the most; {--expect one} takes any size";
}
