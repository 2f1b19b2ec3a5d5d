//! What local search can refuse, and how it ends without an answer.

crate::message::messages! {
    only_queens(method) = "{method} moves every queen freely, so it cannot keep to blocked squares or excluded diagonals";
    shared_column(method, column) = "{method} has one queen in each column, but column {column} has several";
    only_for_climbing() = "{--sideways} and {--restarts} are for {--method hill-climbing}";
    stuck(method, steps, attacks) =
        "{method} is stuck (steps: {steps}, attacking pairs: {attacks}); that does not show that there is no solution, and another {--seed} may find one";
}
