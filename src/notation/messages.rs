//! All that reading and writing say: first the errors, then the notes.

crate::message::messages! {
    File {
        unreadable(cause) = "cannot read the input: {cause}", "无法读取输入：{cause}";
    }
    Board {
        binary(byte) =
            "the byte {byte} is not text, so this is a binary file; unpack it, or save it as text \
             or CSV",
            "字节 {byte} 不是文本，这是二进制文件；请先解压，或另存为文本或 CSV";
        nul() =
            "a NUL byte is not text. If the file is UTF-16 without a byte-order mark, give \
             {--encoding utf-16le}; if it is binary, save it as text or CSV",
            "NUL 字节不是文本。若文件是没有字节序标记的 UTF-16，请选{--encoding utf-16le}；若是二进\
             制文件，请另存为文本或 CSV";
        undecoded() =
            "a byte here is not UTF-8, so its mark is unknown. Save the file as UTF-8, or name its \
             encoding, as in {--encoding gbk} for a Chinese Windows",
            "这里有字节不是 UTF-8，无法辨认这个符号。请另存为 UTF-8，或指明编码，例如中文 Windows \
             用{--encoding gbk}";
        not_in_notation(text, from) =
            "{--from} says {from}, but {text} is not in that notation",
            "{--from}选的是 {from}，但 {text} 不是这种写法";
        two_notations(first, second) =
            "this reads two ways: give {--from $first} or {--from $second}",
            "有两种读法：请选{--from $first}或{--from $second}";
        header_or_board() =
            "this line reads two ways: it may number the columns ({--header}), or be a board \
             whose queens all attack each other ({--from list})",
            "这一行有两种读法：可能是列号（{--header}），也可能是皇后都互相攻击的棋盘（\
             {--from list}）";
        wide_gap() =
            "a wide gap divides this list, so it may be several boards side by side; put each on \
             its own line, or give {--from list} if it is one",
            "列表中间有很宽的空隙，可能是并排的几个棋盘；请每个棋盘单独成行，若确是一个列表，请选\
             {--from list}";
        repeated_index(index) = "the index {index} comes twice", "下标 {index} 出现了两次";
        bad_model() =
            "a model must list each variable once and in order, or only the true ones",
            "模型须按顺序列出每个变量一次，或只列出为真的变量";
        too_large_for(format, reason, most, n) =
            "the {format} format {reason}, so N must be from 1 to {most}, not {n}; the json \
             format holds any size",
            "{format} 格式{reason}，所以 N 必须在 1 到 {most} 之间，不能是 {n}；json 格式不限大小";
        cannot_hold(format, what) =
            "the {format} format cannot hold {what}; the json and board formats can",
            "{format} 格式无法表示{what}；json 和 board 格式可以";
        sheet_too_long(most) =
            "a sheet holds at most {most} boards",
            "一页最多放 {most} 个棋盘";
        no_input() =
            "the input is empty, or only comments; a board looks like [1, 3, 0, 2], with -1 for \
             an empty column",
            "输入是空的，或者只有注释；棋盘形如 [1, 3, 0, 2]，空列写 -1";
        no_board(text) =
            "{text} is not a board, and none follows; a board looks like [1, 3, 0, 2], with -1 \
             for an empty column",
            "{text} 不是棋盘，后面也没有棋盘；棋盘形如 [1, 3, 0, 2]，空列写 -1";
        lone_number(text) =
            "{text} alone is not a board: a board looks like [1, 3, 0, 2], with -1 for an empty \
             column; an empty one is {\"n\": N}, and a digit for each queen needs {--from digits}",
            "单独的 {text} 不是棋盘：棋盘形如 [1, 3, 0, 2]，空列写 -1；若每位数字代表一个皇后，请\
             选{--from digits}";
        says_none() =
            "-1 alone is how judges say that there is no solution; an empty 1 by 1 board is [-1]",
            "单独的 -1 是评测系统表示无解的写法；空的 1×1 棋盘写作 [-1]";
        several() =
            "the input holds several boards, where one is wanted",
            "输入中有多个棋盘，但这里只要一个";
        endless_prose(lines) =
            "no board is in the {lines} lines from here",
            "从这里起的 {lines} 行中没有棋盘";
        endless_blank(lines) =
            "over {lines} empty lines start here",
            "从这里起有超过 {lines} 个空行";
        runs_on(mebibytes) =
            "this runs on for over {mebibytes} MiB, and is no list of numbers",
            "这段内容超过 {mebibytes} MiB，而且不是数字列表";
        too_large(most) =
            "this board is too large: N is at most {most}, and its text at most 3 GB",
            "棋盘太大：N 最大为 {most}，文本最多 3 GB";
        too_wide(most) =
            "a grid is at most {most} squares wide; give a larger board as a list or as JSON",
            "网格最宽 {most} 格；更大的棋盘请写成列表或 JSON";
        too_deep(most) = "brackets are nested more than {most} deep", "括号嵌套超过了 {most} 层";
        unclosed() = "this bracket is never closed", "这个括号没有闭合";
        unopened(bracket) = "this {bracket} closes no bracket", "这个 {bracket} 没有对应的左括号";
        outside(text) = "{text} stands outside the list's brackets", "{text} 在列表的括号之外";
        cut_short() =
            "the list is cut short with \"...\"; print it in full (in numpy, print \
             `array.tolist()`)",
            "列表被“...”截断了；请完整输出（在 numpy 中输出 array.tolist()）";
        not_whole(text) = "{text} is not a whole number", "{text} 不是整数";
        mistyped(text) =
            "{text} stands among a board's lines, but is not like them; mend it, or put # before \
             it",
            "{text} 夹在棋盘的各行之间，写法却不一样；请改正，或在它前面加 #";
        other_rules(asked, own) =
            "{--rules} says {asked}, but this board has the {own} rules",
            "{--rules}是 {asked}，但这个棋盘用的是 {own} 规则";
        other_size(n, size) =
            "this board is {n} by {n}, but {--size} says {size}",
            "这个棋盘是 {n}×{n}，但{--size}填的是 {size}";
        other_stated_size(n, line, size) =
            "this board is {n} by {n}, but line {line} says that n is {size}",
            "这个棋盘是 {n}×{n}，但第 {line} 行说 n 是 {size}";
        no_size() =
            "nothing here fixes the board's size; give it with {--size N}",
            "无法确定棋盘的大小；请填写{--size N}";
        empty_list() =
            "the list is empty; for an empty board, give its size with {--size N}",
            "列表是空的；若要空棋盘，请填写{--size N}";
        value_missing(empty, index) =
            "a value is missing; write {empty} for an empty {index}",
            "缺少一个值；空{index}请写 {empty}";
        out_of_range(text, n, value, least, most, empty, index) =
            "{text} is out of range: in a list of {n}, a {value} is from {least} to {most}, and \
             {empty} is an empty {index}",
            "{text} 超出范围：在长度为 {n} 的列表中，{value}号从 {least} 到 {most}，{empty} 表示空\
             {index}";
        both_bases(n, mark, last) =
            "this list reads two ways, since it holds both {n} and {mark}: counted from 0, {n} is \
             out of range (0 to {last}); counted from 1, {mark} is empty. Mend the {n} ({--base \
             0}), or give {--base 1}",
            "列表中既有 {n} 又有 {mark}，有两种读法：从 0 数起，{n} 超出范围（0 到 {last}）；从 1 \
             数起，{mark} 表示空。请改正 {n}（{--base 0}），或选{--base 1}";
        several_zeros() =
            "this list reads two ways, since it has several zeros and no -1: counted from 0, they \
             are queens that attack each other ({--base 0}); counted from 1, they are empty \
             ({--base 1})",
            "列表中有多个 0 而没有 -1，有两种读法：从 0 数起，它们是互相攻击的皇后（{--base 0}）；\
             从 1 数起，它们表示空（{--base 1}）";
        not_within(value, least, most) =
            "{value} is out of range: it must be from {least} to {most}",
            "{value} 超出范围：必须在 {least} 到 {most} 之间";
        not_a_pair() =
            "the list is ragged: a pair must hold two numbers",
            "列表长短不一：每一对必须正好有两个数";
        pairs_unordered() =
            "these are pairs of numbers, one for each queen, but they read two ways: as column, \
             row ({--by column}), or as row, column ({--by row})",
            "这些数对各代表一个皇后，但有两种读法：先列后行（{--by column}），或先行后列（\
             {--by row}）";
        miscounted(stated, found) =
            "this announces {stated} queens, but {found} follow",
            "这里说有 {stated} 个皇后，但后面有 {found} 个";
        queens_or_blocked() =
            "these may be blocked squares rather than queens; write them as JSON, such as {\"n\": \
             5, \"blocked\": [[1, 0], [2, 2]]}, with the column first and both from 0",
            "这些可能是禁用格而不是皇后；请写成 JSON，例如 \
             {\"n\": 5, \"blocked\": [[1, 0], [2, 2]]}，先列后行，都从 0 数起";
        ragged(width, usual) =
            "the grid is ragged: this row has {width} squares, and others have {usual}",
            "网格长短不一：这一行有 {width} 格，其他行有 {usual} 格";
        not_square(rows, unit, width) =
            "the grid that starts here is not square: it has {rows} {unit} of {width} squares; if \
             each line is a list, give {--from list}",
            "从这里开始的网格不是正方形：有 {rows} {unit}，每行 {width} 格；若每行是一个列表，请选\
             {--from list}";
        not_binary(text) =
            "{text} is out of range: a matrix holds only 0 and 1",
            "{text} 超出范围：矩阵中只能有 0 和 1";
        strange_mark(text) =
            "{text} may be a queen, a blocked square or an empty one here; write Q for a queen, . \
             for empty and * for blocked",
            "无法判断 {text} 是皇后、禁用格还是空格；皇后请写 Q，空格写 .，禁用格写 *";
        stars_unclear() =
            "this grid reads two ways: * may be a blocked square ({--from grid}) or a queen \
             ({--from stars})",
            "这个网格有两种读法：* 可能是禁用格（{--from grid}），也可能是皇后（{--from stars}）";
        stray_diagonals() =
            "excluded diagonals must follow a drawn board",
            "被排除的斜线必须紧跟在画出的棋盘之后";
        off_the_board(text, n) = "{text} is off the {n} by {n} board", "{text} 不在 {n}×{n} 棋盘内";
        not_a_queen(text) =
            "{text} is not a queen, and no other piece may stand here",
            "{text} 不是皇后，这里不能有别的棋子";
        rank_width(text, width, n) =
            "the rank {text} has {width} squares, but there are {n} ranks",
            "{text} 这一行有 {width} 格，但一共有 {n} 行";
        json_cut_short() =
            "bad JSON: it ends before its brackets are closed",
            "JSON 有误：括号还没闭合就结束了";
        json_syntax() =
            "bad JSON: a value is misspelt here, or a quote, a comma, a colon or a bracket is \
             missing or misplaced",
            "JSON 有误：这里的值写错了，或者引号、逗号、冒号或括号缺失或放错了位置";
        json_repeated_key(key) = "bad JSON: the key {key} comes twice", "JSON 有误：键 {key} 出现了两次";
        json_value(key, example) =
            "bad JSON: the value of {key} must look like {example}",
            "JSON 有误：{key} 的值应形如 {example}";
        two_arrays() =
            "two arrays, as NumPy's `where` gives them, are not read as a board; print the matrix",
            "NumPy 的 where 给出的两个数组不能当作棋盘读入；请直接输出矩阵";
        unknown_key(key) =
            "unknown key {key}; a puzzle has n, queens, blocked, excluded_sums, \
             excluded_differences, rules and regions",
            "未知的键 {key}；谜题的键有 n、queens、blocked、excluded_sums、excluded_differences、\
             rules 和 regions";
        key_missing() =
            "the key \"n\" is missing; a puzzle has n, queens, blocked, excluded_sums, \
             excluded_differences, rules and regions",
            "缺少键 n；谜题的键有 n、queens、blocked、excluded_sums、excluded_differences、rules \
             和 regions";
        no_result() = "this result holds no board", "这条结果中没有棋盘";
        queens_and_board() =
            "give either queens or board, not both",
            "queens 和 board 只能给出其中一个";
        other_length(length) =
            "n differs from the board's length, which is {length}",
            "n 与 board 的长度 {length} 不一致";
        unknown_parameter(text, known) =
            "unknown parameter {text}; known are {known}",
            "未知的参数 {text}；已知的有 {known}";
        not_one_number(name) = "{name} must be one number", "{name} 必须是一个数";
        parameter_miscounted(name, stated, list, found) =
            "{name} is {stated}, but {list} holds {found}",
            "{name} 是 {stated}，但 {list} 中有 {found} 项";
        bad_fact(text) =
            "{text} starts no fact of the form num(N), block(I,J) or queen(I,J), with numbers \
             from 1",
            "{text} 不是 num(N)、block(I,J) 或 queen(I,J) 形式的事实（编号从 1 开始）";
    }
    Argument {
        unknown_encoding(name) =
            "{name} is not a known encoding; some are utf-8, utf-16le, gbk, big5 and windows-1252",
            "{name} 不是已知的编码；可用的有 utf-8、utf-16le、gbk、big5、windows-1252 等";
        first_too_large(most, first) =
            "{--first} must be from 0 to {most} for this file, not {first}",
            "对这个文件，{--first}必须在 0 到 {most} 之间，不能是 {first}";
        no_diagonals() =
            "{--first} is for CSPLib's diagonal files, and this board has no `diags` list",
            "{--first}只用于 CSPLib 的斜线文件，而这个棋盘没有 diags 列表";
    }
    Remark {
        no_queens() = "a board without queens", "没有皇后的棋盘";
        empty_square() = "an empty 1 by 1 board", "空的 1×1 棋盘";
        queen_on_blocked(square) = "the queen on blocked square {square}", "禁用格 {square} 上的皇后";
        two_queens(index, at) = "two queens in {index} {at}", "第 {at} {index}中的两个皇后";
        the_rules(rules) = "the {rules} rules", " {rules} 规则";
        by_letter() = "names columns by letter", "用字母表示列";
        spells_out() = "spells out every square", "逐格写出棋盘";
        held() = "must be held in memory", "须整个放在内存中";
        undecoded_background() =
            "the bytes between the queens are not UTF-8, and are read as empty squares; \
             {--encoding} names the file's encoding",
            "皇后之间的字节不是 UTF-8，被当作空格；可用{--encoding}指明文件的编码";
        skipped(text) =
            "{text} looks like a board, but is not read as one; put the board on lines of its own",
            "{text} 看起来像棋盘，但没有当作棋盘读入；请把棋盘单独成行";
        counts_from_one(n) =
            "the list holds {n} and no 0, so it counts from 1 ({--base 1})",
            "列表中有 {n} 而没有 0，所以从 1 数起（{--base 1}）";
        counts_from_zero() =
            "the list is read as counting from 0; if it counts from 1, give {--base 1}",
            "列表按从 0 数起读入；若从 1 数起，请选{--base 1}";
        digits_from_one() =
            "the digits hold no 0, so they count from 1 ({--base 1})",
            "这些数字中没有 0，所以从 1 数起（{--base 1}）";
        digits(text, index, other) =
            "{text} is read as a digit for each {index} ({--by $index}); for one for each \
             {other}, give {--by $other}",
            "{text} 按每{index}一位数字读入（{--by $index}）；若是每{other}一位，请选{--by $other}";
        taken_for_count(text) =
            "{text} is taken for a count, and skipped",
            "{text} 被当作解的个数，已跳过";
        taken_for_size(size) = "{size} is taken for the board's size", "{size} 被当作棋盘的大小";
        wrapped() = "this list goes on in the next line", "这个列表在下一行继续";
        flat(values, n) =
            "{values} zeros and ones are read as a {n} by {n} matrix; for a list, give {--from \
             list}",
            "{values} 个 0 和 1 按 {n}×{n} 矩阵读入；若是列表，请选{--from list}";
        missing_values() =
            "this is read as a matrix whose missing values are empty squares; for lists, give \
             {--from list}",
            "按矩阵读入，缺失值当作空格；若是列表，请选{--from list}";
        rare_mark(text) =
            "{text} is read as a queen; * would be a blocked square",
            "{text} 被当作皇后；禁用格请写 *";
        stars_are_queens() =
            "* is read as a queen ({--from stars}); for blocked squares, give {--from grid}",
            "* 被当作皇后（{--from stars}）；若是禁用格，请选{--from grid}";
        stars_are_blocked() =
            "* is read as a blocked square ({--from grid}); for queens, give {--from stars}",
            "* 被当作禁用格（{--from grid}）；若是皇后，请选{--from stars}";
        pair_order(first, second, base) =
            "the pairs are read as {first}, {second} from {base}; {--by} and {--base} say \
             otherwise",
            "数对按先{first}后{second}、从 {base} 数起读入；可用{--by}和{--base}更改";
        cells() =
            "capitals are read as spreadsheet cells, with row 1 at the top ({--from cells}); for \
             chess squares, with rank 1 at the bottom, give {--from squares}",
            "大写字母按电子表格的单元格读入，第 1 行在最上面（{--from cells}）；若是国际象棋坐标，\
             请选{--from squares}";
        all_diagonals(count) =
            "all {count} diagonals are excluded; {--first M} keeps the first M",
            "全部 {count} 条斜线都被排除；{--first M}只保留前 M 条";
        taken_for_map() =
            "this is read as a map of regions, with their rules ({--rules regions}); for lists, \
             give {--from list}",
            "按区域图读入，采用区域规则（{--rules regions}）；若是列表，请选{--from list}";
        own_base(base) =
            "this object says that it counts from {base}, so it is read that way whatever \
             {--base} says",
            "这个对象写明从 {base} 数起，所以不论{--base}是什么，都这样读入";
        foreign_key(key) = "the board is taken from the key {key}", "棋盘取自键 {key}";
    }
}
