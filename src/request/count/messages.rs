//! What a count refuses, and what it says on the way.

crate::message::messages! {
    Argument {
        cannot_go_with(option, other) =
            "{option} cannot go with {other}",
            "{option} 不能与 {other} 同用";
        not_for_method(option, method) =
            "{option} cannot go with {--method $method}; it needs {--method} join or auto",
            "{option} 不能与 {--method $method} 同用；它要求 {--method} 是 join 或 auto";
        not_for_rules(option, rules) =
            "{option} cannot serve the {rules} rules",
            "{option} 不适用于 {rules} 规则";
        shard_needs_checkpoint() =
            "{--shard} needs a {--checkpoint}, from which its part is merged",
            "{--shard} 需要 {--checkpoint}，它的那一部分要从检查点合并";
        skip_needs_checkpoint() =
            "{--skip} needs a {--checkpoint}, which takes the chunks that are left",
            "{--skip} 需要 {--checkpoint}，用来记录其余的分块";
        shard_is_partial() =
            "{--shard} is only part of the count, so it cannot go with {--fundamental}",
            "{--shard} 只是计数的一部分，不能与 {--fundamental} 同用";
        one_n_in_a_file() =
            "a checkpoint holds one n, so {--checkpoint} cannot go with a range",
            "一个检查点只对应一个 n，所以 {--checkpoint} 不能与范围同用";
    }
    Stopped {
        too_little(n, time) =
            "too little of n = {n} finished in {time} to make an estimate",
            "n = {n} 在 {time} 内完成得太少，无法估计";
    }
    Remark {
        there_is_none(reason) = "no solution exists: {reason}", "无解：{reason}";
        resuming(path, done, chunks) =
            "resuming: {path} holds {done} of {chunks} chunks",
            "继续计数：{path} 已有 {chunks} 个分块中的 {done} 个";
        skipping(skipped, chunks) =
            "skipping {skipped} of {chunks} chunks, which other files hold",
            "跳过 {chunks} 个分块中的 {skipped} 个，它们已在其他文件中";
        own_scheme(path, scheme) =
            "{path} goes on in its own scheme, {scheme}; a shard in another folder must start \
             with {--scheme $scheme}",
            "{path} 按它自己的方案 {scheme} 继续；在其他文件夹中开始新的分片时，请加上 \
             {--scheme $scheme}";
        scheme_of_neighbour(path, scheme, neighbour) =
            "{path} starts in the scheme {scheme}, so that it can be merged with {neighbour}",
            "{path} 按 {scheme} 方案开始，以便与 {neighbour} 合并";
        resumable(path, done, chunks) =
            "{path} holds {done} of {chunks} chunks; the same command resumes",
            "{path} 已有 {chunks} 个分块中的 {done} 个；再次运行同一命令即可继续";

        // The options, which each host spells in its own way.
        method(method) = "{--method $method}", "{--method $method}";
        black_rows() = "{--black-rows}", "{--black-rows}";
        symmetry() = "{--symmetry}", "{--symmetry}";
        fundamental() = "{--fundamental}", "{--fundamental}";
        estimate() = "{--estimate}", "{--estimate}";
        memory() = "{--memory}", "{--memory}";
        kernel() = "{--kernel}", "{--kernel}";
        checkpoint() = "{--checkpoint}", "{--checkpoint}";
        shard() = "{--shard}", "{--shard}";
        skip() = "{--skip}", "{--skip}";
        scheme() = "{--scheme}", "{--scheme}";
    }
}
