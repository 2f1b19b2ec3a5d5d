//! What is said of a program's runs.

crate::message::messages! {
    Remark {
        for_n(n, result) = "n = {n}: {result}", "n = {n}：{result}";
        for_puzzle(name, result) = "puzzle {name}: {result}", "谜题 {name}：{result}";
        about(way, purpose) = "the program {way}, and {purpose}", "程序{way}，{purpose}";
        about_way(way) = "the program {way}", "程序{way}";
        by_prompt() = "reads n from its input", "从输入读取 n";
        by_argument() = "takes n as an argument", "通过命令行参数得到 n";
        by_constant(at) = "sets n on line {at}", "在第 {at} 行设定 n";
        by_nothing(n) = "is written for n = {n} alone", "只针对 n = {n}";
        by_givens(at) = "has its given queens on line {at}", "在第 {at} 行给出已有的皇后";
        by_function(name) = "is the function {name}, which gets n", "是函数 {name}，参数是 n";
        by_completer(name) =
            "is the function {name}, which gets a partial board",
            "是函数 {name}，参数是未完成的棋盘";
        finds_all() = "sets out to find all solutions", "目的是找出所有解";
        finds_one() = "seems to look for one solution", "看起来只找一个解";
        counts() = "sets out to count the solutions", "目的是统计解的个数";
        passes_sizes(first, last) = "right for n = {first} to {last}", "n = {first} 到 {last} 都正确";
        passes_all(tests) = "right on all {tests} tests", "全部 {tests} 项测试都正确";
        also_fails(failed, tests) =
            "{failed} of the {tests} tests fail",
            "{tests} 项测试中有 {failed} 项未通过";
        crashed(error) = "the program crashed: {error}", "程序崩溃了：{error}";
        crashed_at(at, error) =
            "the program crashed on line {at}: {error}",
            "程序在第 {at} 行崩溃了：{error}";
        hangs(time) =
            "the program hangs, or is too slow: it was stopped after {time}; {--timeout-each} \
             allows more",
            "程序卡住了，或者太慢：运行 {time} 后被停止；{--timeout-each} 可以放宽";
        never_ends(steps, at) =
            "the program does not end: it was stopped on line {at} after {steps} steps",
            "程序停不下来：执行 {steps} 步后在第 {at} 行被停止";
        too_slow(time) =
            "the program is right on smaller boards, and was stopped here after {time}; \
             {--timeout-each} allows more",
            "程序在较小的棋盘上是正确的，在这里运行 {time} 后被停止；{--timeout-each} 可以放宽";
        searches_for_ever() =
            "this board has no solution, and the program never stops looking; have it give up, or \
             grade from n = 4",
            "这个棋盘无解，程序却一直找下去；请让它能够放弃，或从 n = 4 开始评判";
        not_tried() =
            "not run, since the program did not end on a smaller board",
            "没有运行，因为程序在更小的棋盘上就没有结束";
        floods(most) =
            "the program floods its output: it printed over {most}, and was stopped",
            "程序输出太多：超过 {most} 后被停止";
        stray_status(status) =
            "the output is right, but the program ends with {status}",
            "输出正确，但程序以 {status} 结束";
        it_said(text) = "it said: {text}", "它说：{text}";
        wants_argument(said, placeholder) =
            "the program stops, and says {said}. If it wants n as an argument, put {placeholder} after its \
             name in the command",
            "程序停止了，并说 {said}。若它要用命令行参数得到 n，请在命令中程序名之后加上 {placeholder}";
        asks_more(prompt) =
            "the program asks a second question, {prompt}, but gets only n on its standard input; \
             take that question out while you grade it",
            "程序还问了第二个问题 {prompt}，但标准输入里只有 n；评判时请去掉这个问题";
        lacks_module(module) =
            "the program needs the package {module}, which this Python lacks",
            "程序需要 {module} 包，但这个 Python 没有安装";
        prints_nothing() =
            "the program printed nothing. If it is a function or a class, grade its file, as in: \
             queens grade mine.py",
            "程序没有任何输出。若它是函数或类，请直接评判它的文件，例如：queens grade mine.py";
        no_way_in() =
            "the program prints nothing, and no function in it takes only n; call your function and \
             print its result, or name it with {--call NAME}",
            "程序没有输出，其中也没有只接受 n 的函数；请调用你的函数并输出结果，或用{--call NAME}指定";
        no_size() =
            "the program's n could not be found; give it, as in: queens grade 8 mine.py",
            "没有找到程序的 n；请直接给出，例如：queens grade 8 mine.py";
        fixed_size(n) =
            "the program ignores n, and always solves n = {n}; grade that size alone, as in: queens \
             grade {n}",
            "程序不理会 n，总是求解 n = {n}；请只评判这个大小，例如：queens grade {n}";
        declines(n) =
            "the program turns down n = {n}, which is left out",
            "程序拒绝 n = {n}，这一项不计";
        only_own_size(n) =
            "with another n than {n} it does not work, but it was not written for another",
            "把 n 改成 {n} 以外的值后它不能正常工作，不过它本来也只针对这个 n";
        stopped_growing(n) =
            "boards above n = {n} would take long, and were not tried",
            "比 n = {n} 更大的棋盘耗时太长，没有尝试";
        leftover_state(result) =
            "the first call is right, but a second call in the same process is not, so something is \
             left over from the first: {result}",
            "第一次调用正确，但同一进程中的第二次调用不对，说明第一次留下了状态：{result}";
        undecoded() =
            "the file is not UTF-8; if its own words matter, name its encoding, as in \
             {--encoding gbk}",
            "文件不是 UTF-8；若其中的文字有影响，请指明编码，例如{--encoding gbk}";
    }
    File {
        cannot_run(name, cause) = "cannot run {name}: {cause}", "无法运行 {name}：{cause}";
        cannot_read(name, cause) = "cannot read {name}: {cause}", "无法读取 {name}：{cause}";
        no_python() =
            "a Python program needs Python 3.9 or later, and none was found; install it, or name \
             it in the variable QUEENS_PYTHON",
            "运行 Python 程序需要 Python 3.9 或更高版本，但没有找到；请安装，或用环境变量 \
             QUEENS_PYTHON 指定";
        python_failed(cause) = "Python could not do this: {cause}", "Python 无法完成：{cause}";
    }
    Argument {
        no_such_function(name) = "the program has no function {name}", "程序中没有函数 {name}";
    }
    Limit {
        too_long(most) = "a program may be at most {most} long", "程序最长 {most}";
    }
}
