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
        stuck(method, steps, attacks, reason) =
            "{method} is stuck (steps: {steps}, attacking pairs: {attacks}): {reason}",
            "{method} 卡住了（步数：{steps}，冲突对数：{attacks}）：{reason}";
        every_move_harms() =
            "every move of one queen adds attacks",
            "无论移动哪个皇后，冲突都会增加";
        no_move_helps() =
            "no move of one queen removes an attack, and it may not move sideways",
            "移动任何一个皇后都不能减少冲突，而且不允许平移";
        out_of_sideways_moves(most) =
            "no move of one queen removes an attack, and it has used its sideways moves ({most} in \
             a row)",
            "移动任何一个皇后都不能减少冲突，而且连续 {most} 次平移已经用完";
        out_of_repairs(most) =
            "it has made the {most} repairs that it may",
            "允许的 {most} 次修复已经用完";
        frozen() =
            "it has cooled too far to make the worse moves that lead out of a trap",
            "温度已经太低，几乎不再接受更差的移动，无法跳出陷阱";
        out_of_generations(most) =
            "it has bred the {most} generations that it may",
            "允许的 {most} 代已经繁殖完";
    }
}
