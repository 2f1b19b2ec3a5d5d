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
        correct(result) = "correct: {result}", "正确：{result}";
        wrong(result) = "wrong: {result}", "错误：{result}";
        unclear(result) = "unclear: {result}", "无法判断：{result}";
        but_invalid(count, bad) =
            "it has every solution ({count}), but also boards that are not solutions ({bad})",
            "除了 {count} 个解，还输出了 {bad} 个不是解的棋盘";
        but_repeated(count, boards) =
            "it repeats solutions: {boards} boards are printed, and only {count} differ",
            "有重复的解：输出了 {boards} 个棋盘，其中只有 {count} 个不同";
        none_to_print() =
            "there is no solution, so no board should be printed",
            "本题无解，因此不应输出任何棋盘";
        no_answer(board) =
            "the answer holds no board, though {board} is a solution",
            "答案里没有棋盘，但 {board} 就是一个解";
        same_as_none(n, board) =
            "it prints the same words as for n = {n}, which has no solution, but here {board} is one",
            "它的输出与无解的 n = {n} 相同，但 {board} 就是一个解";
        no_board_read(n, example) =
            "no board of {n} queens could be read; print each as a list such as {example}, or as \
             rows of Q and .",
            "没有读到 {n} 个皇后的棋盘；请把每个解输出成 {example} 这样的列表，或用 Q 和 . 逐行画出";
        no_commitment() =
            "the answer gives no board, and does not say that there is none; end it with a board, \
             or with \"impossible\"",
            "答案既没有给出棋盘，也没有说无解；请以一个棋盘或“无解”结尾";
        gives_up(at, text) =
            "the answer gives up or takes its board back: line {at} says {text}; end it with a \
             board, or with \"impossible\"",
            "答案放弃了或收回了棋盘：第 {at} 行是 {text}；请以一个棋盘或“无解”结尾";
        no_number() =
            "no count could be read; print it on a line such as \"Solutions: 92\"",
            "没有读到解的个数；请输出成“解的个数：92”这样的一行";
        several_numbers(numbers) =
            "any of {numbers} may be the count; print it on a line such as \"Solutions: 92\"",
            "{numbers} 都可能是解的个数；请输出成“解的个数：92”这样的一行";
        only_counts(count) =
            "it prints the right count, {count}, but no board; if it is meant only to count, give \
             {--expect count}",
            "它输出了正确的个数 {count}，但没有棋盘；若只要求计数，请选{--expect count}";
        only_one() =
            "it prints one solution and no more; if that is all that it should, give {--expect one}",
            "它只输出一个解；若本来就只要求一个，请选{--expect one}";
        other_size(at, found, n) =
            "the board on line {at} is {found} by {found}, not {n} by {n}",
            "第 {at} 行的棋盘是 {found}×{found}，不是 {n}×{n}";
        other_length(at, found, n) =
            "the board on line {at} has {found} queens, not {n}",
            "第 {at} 行的棋盘有 {found} 个皇后，不是 {n} 个";
        unchecked(at, number) =
            "line {at} has the number {number}, which was not checked; if it is the total, it is \
             wrong",
            "第 {at} 行的数 {number} 没有核对；若它是解的总数，那就错了";
        count_from(at) = "the count is taken from line {at}", "个数取自第 {at} 行";
        set_aside(boards, at) =
            "{boards} other boards, from line {at} on, are taken for debugging output",
            "从第 {at} 行起的另外 {boards} 个棋盘被当作调试输出";
        read_from_one() = "the rows are read as counting from 1", "行号按从 1 数起读入";
        read_turned() =
            "the boards are read with rows and columns swapped",
            "棋盘按行列互换后读入";
        took_marked(at) =
            "the answer that is marked on line {at} is taken",
            "以第 {at} 行标明的答案为准";
        board_number(board) = "board {board}:", "第 {board} 个棋盘：";
        count_right(count) = "the count is {count}", "解的个数是 {count}";
        count_wrong(stated, count) =
            "the count is {count}, not {stated}",
            "解的个数是 {count}，不是 {stated}";
        total_wrong(stated, at, count) =
            "line {at} gives the total {stated}, but there are {count} solutions",
            "第 {at} 行说共有 {stated} 个，但实际有 {count} 个解";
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
        board_outside(board, at, value, n) =
            "board {board} (line {at}) holds {value}, which is off the {n} by {n} board",
            "第 {board} 个棋盘（第 {at} 行）中的 {value} 不在 {n}×{n} 棋盘内";
        a_fraction() = "a fraction", "小数";
        board_queens(board, at, queens, n) =
            "board {board} (line {at}) has {queens} queens, not {n}",
            "第 {board} 个棋盘（第 {at} 行）有 {queens} 个皇后，不是 {n} 个";
        board_attack(board, at, conflict) =
            "board {board} (line {at}): the queens on {conflict}",
            "第 {board} 个棋盘（第 {at} 行）：{conflict}";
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
        each_repeated(times) =
            "every solution comes exactly {times} times",
            "每个解都恰好出现 {times} 次";
        one_short() =
            "likely cause: the search stops one step early; every board is one queen short",
            "可能的原因：搜索早停了一步；每个棋盘都少一个皇后";
        up_to_symmetry() =
            "likely cause: rotations and reflections are left out; the task counts each of them",
            "可能的原因：去掉了旋转和翻转；题目把它们各算一个解";
    }
    Limit {
        answer_too_long(most) = "an answer may be at most {most} long", "答案最长 {most}";
        too_many_to_grade(n, most) =
            "all solutions of n = {n} are too many to grade, and {most} is the most; {--expect \
             one} takes any size",
            "n = {n} 的解太多，无法全部评判，最大是 {most}；{--expect one}不限大小";
    }
}
