//! What grading finds, and what it refuses.

crate::message::messages! {
    Remark {
        all_right(count) = "all {count} solutions, each once", "全部 {count} 个解，各出现一次";
        only_one_right() = "the one solution that there is", "正是唯一的那个解";
        some_of(found, count) = "{found} of {count} solutions", "{count} 个解中找到了 {found} 个";
        one_right(board) = "{board} is a solution", "{board} 是一个解";
        one_wrong() = "the answer is not a solution", "答案不是一个解";
        none_right() = "there is indeed no solution", "确实无解";
        none_wrong(board) =
            "it says that there is no solution, but {board} is one",
            "答案说无解，但 {board} 就是一个解";
        none_unsaid() =
            "there is no solution, but the answer does not say so",
            "此题无解，但答案没有这样说";
        none_to_print() =
            "there is no solution, so no board should be printed",
            "本题无解，因此不应输出任何棋盘";
        no_answer() =
            "the answer holds no board; a board looks like [1, 3, 0, 2]",
            "答案里没有棋盘；棋盘的写法如 [1, 3, 0, 2]";
        no_number() = "the answer holds no count", "答案里没有个数";
        count_right(count) = "the count is {count}", "解的个数是 {count}";
        count_wrong(stated, count) =
            "the count is {count}, not {stated}",
            "解的个数是 {count}，不是 {stated}";
        total_wrong(stated, at, boards) =
            "line {at} gives the total {stated}, but {boards} boards are printed",
            "第 {at} 行说共有 {stated} 个，但输出了 {boards} 个棋盘";
        took_last(boards, at) =
            "of {boards} boards, the last (line {at}) is taken as the answer",
            "共有 {boards} 个棋盘，以最后一个（第 {at} 行）为答案";
        crashed(at, text) =
            "the program failed: line {at} says {text}",
            "程序出错了：第 {at} 行是 {text}";
        missing(board) = "missing {board}", "缺少 {board}";
        missing_more(board, more) =
            "missing {board} and {more} more",
            "缺少 {board} 和另外 {more} 个";
        more_repeated(more) = "and {more} more repeats", "另有 {more} 个重复";
        more_invalid(more) = "and {more} more that are wrong", "另有 {more} 个错误";
        repeats(board, at, first) =
            "board {board} (line {at}) repeats board {first}",
            "第 {board} 个棋盘（第 {at} 行）与第 {first} 个重复";
        board_size(board, at, found, n) =
            "board {board} (line {at}) is {found} by {found}, not {n} by {n}",
            "第 {board} 个棋盘（第 {at} 行）是 {found}×{found}，不是 {n}×{n}";
        board_queens(board, at, queens, n) =
            "board {board} (line {at}) has {queens} queens, not {n}",
            "第 {board} 个棋盘（第 {at} 行）有 {queens} 个皇后，不是 {n} 个";
        board_attack(board, at, first, second) =
            "board {board} (line {at}): the queens on {first} and {second} attack each other",
            "第 {board} 个棋盘（第 {at} 行）：{first} 和 {second} 上的皇后互相攻击";
        board_moved(board, at, square) =
            "board {board} (line {at}) moves the given queen on {square}",
            "第 {board} 个棋盘（第 {at} 行）移动了 {square} 上给定的皇后";
        board_forbidden(board, at, square) =
            "board {board} (line {at}) has a queen on {square}, where none may stand",
            "第 {board} 个棋盘（第 {at} 行）在不能放皇后的 {square} 上放了皇后";
        one_diagonal(diagonal) =
            "likely cause: one diagonal is untested; every attack is along one on which \
             {diagonal} is the same",
            "可能的原因：漏查了一个方向的对角线；所有攻击都发生在{diagonal}相同的斜线上";
        no_diagonal() =
            "likely cause: the diagonals are untested; every attack is along one",
            "可能的原因：没有检查对角线；所有攻击都发生在对角线上";
        no_row() =
            "likely cause: the rows are untested; every attack is along one",
            "可能的原因：没有检查行；所有攻击都发生在同一行上";
        only_neighbours() =
            "likely cause: only neighbours are compared; every attack is between queens that are \
             two or more columns apart",
            "可能的原因：只比较了相邻的列；互相攻击的皇后都至少相隔两列";
        from_one() =
            "likely cause: the rows are counted from 1, where the task counts from 0 ({--base 1} \
             accepts that)",
            "可能的原因：行号从 1 数起，而题目从 0 数起（选{--base 1}即可接受）";
        swapped() =
            "likely cause: rows and columns are swapped; a list's index is the column ({--by row} \
             accepts the other way)",
            "可能的原因：行和列弄反了；列表的下标是列（选{--by row}即可接受另一种写法）";
        aliased() =
            "likely cause: all boards are aliases of one list; keep a copy of each, such as \
             board[:] or list(board)",
            "可能的原因：所有棋盘都是同一个列表；请保存副本，例如 board[:] 或 list(board)";
        up_to_symmetry() =
            "likely cause: rotations and reflections are left out; the task counts each of them",
            "可能的原因：去掉了旋转和翻转；题目把它们各算一个解";
    }
    Limit {
        too_many_to_grade(n, most) =
            "all solutions of n = {n} are too many to grade, and {most} is the most; {--expect \
             one} takes any size",
            "n = {n} 的解太多，无法全部评判，最大是 {most}；{--expect one}不限大小";
    }
}
