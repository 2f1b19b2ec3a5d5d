//! What local search can refuse, and how it ends without an answer.

crate::message::messages! {
    Argument {
        only_queens(method) =
            "{method} moves every queen freely, so it cannot keep to blocked squares or excluded \
             diagonals",
            "{method} 会自由移动每个皇后，因此无法避开禁用格或被排除的斜线";
        shared_column(method, column) =
            "{method} has one queen in each column, but column {column} has several",
            "{method} 要求每列一个皇后，但第 {column} 列有多个";
        only_for_climbing() =
            "{--sideways} and {--restarts} are for {--method hill-climbing}",
            "{--sideways}和{--restarts}只用于{--method hill-climbing}";
    }
    Remark {
        stuck(method, steps, attacks) =
            "{method} is stuck (steps: {steps}, attacking pairs: {attacks}); that does not show \
             that there is no solution, and another {--seed} may find one",
            "{method} 卡住了（步数：{steps}，冲突对数：{attacks}）；这并不说明无解，换一个{--seed}\
             也许就能找到";
    }
}
