//! What completing, drawing and generating can refuse.

crate::message::messages! {
    too_open(columns) = "the board is too open to list or count its completions, with {columns} empty columns; \
        about a thousand is the most, and the time grows exponentially long before that";
    torus_too_open(columns) = "a torus with {columns} empty columns is too open to search; only an empty one has a formula";
    too_many_to_draw(most, columns) = "a uniform draw needs the exact count, which is out of reach with {columns} empty \
        columns; {most} is the most on an open board. Without {--uniform}, {--seed} gives a random solution that is not fair";
    too_many_givens(givens, n) = "{--givens} must be from 0 to {n}, not {givens}";
    puzzle_size(rules, least, most, n) = "a puzzle under the {rules} rules is made for N from {least} to {most}, not {n}";
}
