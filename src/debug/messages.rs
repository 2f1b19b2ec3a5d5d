//! What the debugger says.

crate::message::messages! {
    Remark {
        step_what() = "1. What is wrong", "1. 哪里不对";
        step_where() = "2. Where", "2. 错在何处";
        step_mend() = "3. The mend", "3. 如何修改";
        on_line(at, cause) = "line {at}: {cause}", "第 {at} 行：{cause}";
        no_cause() =
            "no cause was found in the run; the evidence above is all that is known",
            "没有在运行过程中找到原因；已知的只有上面的证据";
        change_mends(at) =
            "a small change at line {at} makes the program pass every test",
            "在第 {at} 行做一处小改动，程序就能通过全部测试";
        try_first() = "try it yourself first; {--mend} shows the change", "先自己试试；{--mend} 可以显示这处改动";
        no_mend() =
            "no small edit makes the program pass, so it may have several faults",
            "没有哪一处小改动能让程序通过，它可能有不止一个错误";
        mend_was_tested(why) =
            "{why}. With this change, the program passes every test",
            "{why}。这样修改后，程序通过了全部测试";

        calls_safe(call, result, queen, square, cause) =
            "{call} returned {result}, but the queen on {queen} attacks {square} {cause}",
            "{call} 返回了 {result}，但 {queen} 上的皇后{cause}攻击 {square}";
        calls_unsafe(call, result, square, solution) =
            "{call} returned {result}, but no queen attacks {square}, which is on the way to the \
             solution {solution}",
            "{call} 返回了 {result}，但没有皇后攻击 {square}，而解 {solution} 正需要这一格";
        calls_valid(call, result, conflict) =
            "{call} returned {result}, but the queens on {conflict}",
            "{call} 返回了 {result}，但{conflict}";
        calls_invalid(call, result) =
            "{call} returned {result}, but this board is a solution",
            "{call} 返回了 {result}，但这个棋盘是一个解";
        builds_on_attack(square, queen, cause) =
            "a queen goes on {square}, which the one on {queen} attacks {cause}, and the search \
             builds on her",
            "皇后被放在 {square}，而 {queen} 上的皇后{cause}攻击这一格，搜索却继续了下去";
        turns_down(square, solution) =
            "the search leaves this board without going on from {square}, which is safe, and on the \
             way to the solution {solution}",
            "搜索离开了这个棋盘，没有从 {square} 继续；这一格是安全的，而且解 {solution} 正需要它";
        overlooks(solution) =
            "the board is the solution {solution}, but the program goes on without giving it",
            "棋盘已经是解 {solution}，程序却没有给出它就继续了";
        leaves_behind(call, square) =
            "{call} returns, and leaves its queen on {square} behind",
            "{call} 返回了，却把 {square} 上的皇后留在了棋盘上";
        moves_given(square) = "the given queen on {square} is moved", "{square} 上给定的皇后被移走了";
        changes_many(squares, name, at) =
            "one assignment changes {squares} squares, since the rows of {name} from line {at} are \
             all one list",
            "一次赋值改变了 {squares} 个格子，因为第 {at} 行建立的 {name} 各行其实是同一个列表";
        stored_changes(name, at) =
            "{name} is stored without a full copy, so the stored solution changes when line {at} \
             changes the board",
            "存下来的不是 {name} 的完整副本，所以第 {at} 行改动棋盘时，存下的解也跟着变了";
        finds_again(solution) =
            "the search comes to the solution {solution} a second time",
            "搜索第二次得到了解 {solution}";
        fails_here(error) = "this line fails: {error}", "这一行出错了：{error}";
        goes_round() =
            "the program is back in a state that it was in before, so it goes round for ever",
            "程序回到了之前出现过的状态，所以会永远循环下去";
        still_running() = "the program was still running here when it was stopped", "程序被停止时仍在这里运行";

        why_copy() =
            "a list that is stored without a copy goes on changing with the search",
            "没有复制就存起来的列表，会随着搜索继续变化";
        why_shared_rows() =
            "multiplying a list of one row repeats that one row, and does not copy it",
            "用乘法得到的各行其实是同一行，并没有复制";
        why_division() = "/ gives a fraction, and // a whole number", "/ 得到的是小数，// 才是整数";
        why_bracket() = "the bracket of abs closed too late", "abs 的右括号放得太靠后了";
        why_off_by_one() = "this number was off by one", "这个数差了 1";
        why_abs() =
            "without abs, only one direction of diagonal is tested",
            "没有 abs 时，只检查了一个方向的对角线";
        why_needless_abs() =
            "with abs, two different diagonals get the same number",
            "用了 abs，两条不同的对角线就得到了同一个编号";
        why_text_for_number() =
            "input gives text, and int turns it into a number",
            "input 得到的是文本，要用 int 转成数";
        why_overwritten() =
            "each round of the loop replaced the result of the rounds before",
            "循环的每一轮都覆盖了前几轮的结果";
        why_operator() = "the arithmetic was not what is meant", "这里的运算不对";
        why_comparison() = "the comparison was not what is meant", "这里的比较不对";
        why_other_diagonal() = "one direction of diagonal was not tested", "漏查了一个方向的对角线";
        why_and_or() = "one condition is enough, where both were asked for, or the reverse", "“且”和“或”用反了";
        why_truth() = "true and false were the wrong way round", "真假弄反了";
        why_bound() =
            "the index ran off the board, and a negative one counts from the other end",
            "下标越出了棋盘，而负的下标会从另一端数起";
        why_other_name() = "the wrong value was used here", "这里用错了值";
        why_swapped() = "two things were in the wrong order", "两者的顺序弄反了";
        why_jump() = "the program went on in the wrong place", "程序从错误的位置继续执行了";
        why_assignment() = "== compares, and = assigns", "== 是比较，= 才是赋值";
        why_result_dropped() = "the result of this call was dropped", "这次调用的结果被丢掉了";
        why_returns_early() =
            "the first try's result was returned even if it failed, so no other was tried",
            "第一次尝试即使失败也直接返回了，其他选择没有机会尝试";
        why_never_undone() =
            "what is done for a queen must be undone when the search backs up",
            "放皇后时做的改动，回溯时必须撤销";
        why_needless() = "this statement did harm", "这条语句起了反作用";
        why_indented_too_far() = "this statement was indented too far", "这条语句缩进多了";
        why_indented_too_little() = "this statement was indented too little", "这条语句缩进少了";
        why_order() = "these statements were in the wrong order", "这两条语句的顺序反了";
        why_never_ends() = "the program ran on where it should stop", "程序在该停下的地方继续执行了";
        why_never_moves() = "the loop never moved on from here", "循环在这里没有前进或后退";
        why_scope() =
            "a variable that a function assigns is its own, unless it is declared otherwise",
            "函数中被赋值的变量是局部变量，除非另行声明";
        why_shared_default() =
            "a default value is made once, and shared by all calls",
            "参数的默认值只创建一次，所有调用共用它";
        why_never_reset() = "this kept its contents from one call to the next", "它把上一次调用的内容留到了下一次";
        why_given_column() =
            "a column with a given queen has one row, so the search must not try the others",
            "已有皇后的列只有一种放法，搜索不应再尝试其他行";
        why_only_neighbours() =
            "a queen must be tested against all earlier queens, and not only the last",
            "每个皇后都要和之前所有的皇后比较，而不只是前一个";
        why_missing_test() = "one way to attack was not tested", "漏查了一种攻击方式";
    }
}
