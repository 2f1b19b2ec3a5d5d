//! What completing, drawing and generating can refuse.

crate::message::messages! {
    Limit {
        too_open(columns) =
            "the board is too open to list or count its completions, with {columns} empty \
             columns; about a thousand is the most, and the time grows exponentially long before \
             that",
            "棋盘有 {columns} 个空列，太多了，无法列出或统计补全；最多约一千列，而且远在那之前耗时\
             就呈指数增长";
        torus_too_open(columns) =
            "a torus with {columns} empty columns is too open to search; the formula serves \
             only queens that are evenly spaced",
            "有 {columns} 个空列的环面棋盘太空，无法搜索；公式只适用于等距排列的皇后";
        too_many_to_draw(most, columns) =
            "a uniform draw needs the exact count, which is out of reach with {columns} empty \
             columns; {most} is the most on an open board. Without {--uniform}, {--seed} gives a \
             random solution that is not fair",
            "均匀抽样需要精确计数，而 {columns} 个空列数不完；空棋盘最多 {most} 列。不用\
             {--uniform}时，{--seed}给出的随机解并不均匀";
    }
    Argument {
        too_many_givens(givens, n) =
            "{--givens} must be from 0 to {n}, not {givens}",
            "{--givens}必须在 0 到 {n} 之间，不能是 {givens}";
        random_needs_givens() =
            "{--random} needs {--givens}, the number of queens to place",
            "{--random} 需要 {--givens}，即要放的皇后个数";
        random_is_unfiltered() =
            "{--random} takes each board as it comes, so it cannot go with {--difficulty} or \
             {--impossible}",
            "{--random} 不做筛选，不能与 {--difficulty} 或 {--impossible} 同用";
        puzzle_size(rules, least, most, n) =
            "a puzzle under the {rules} rules is made for N from {least} to {most}, not {n}",
            "{rules} 规则的谜题只支持 N 从 {least} 到 {most}，不能是 {n}";
    }
}
