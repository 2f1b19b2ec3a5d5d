//! What counting can refuse.

crate::message::messages! {
    Argument {
        kernel_missing(kernel, present) =
            "this CPU lacks the {kernel} kernel; it has {present}",
            "这个 CPU 不支持 {kernel} 内核；它支持 {present}";
        bad_shard(most, text) =
            "a shard must be I/K with 1 <= I <= K <= {most}, such as 3/16, not {text}",
            "分片须写成 I/K，且 1 <= I <= K <= {most}，例如 3/16，不能是 {text}";
        no_such_chunk(n, last, chunk) =
            "n = {n} has chunks 0 to {last}, and no chunk {chunk}",
            "n = {n} 的分块从 0 到 {last}，没有分块 {chunk}";
        not_a_total(all, n) =
            "{all} cannot be the count for n = {n}: Burnside's sum is no multiple of 8",
            "{all} 不可能是 n = {n} 的解数：Burnside 和不是 8 的倍数";
    }
    Checkpoint {
        foreign_chunk(chunk, found, n) =
            "chunk {chunk} is of n = {found}, not of n = {n}",
            "分块 {chunk} 属于 n = {found}，不属于 n = {n}";
        chunk_of_other_scheme(chunk, found, scheme) =
            "chunk {chunk} is of the scheme {found}, not of {scheme}",
            "分块 {chunk} 属于 {found} 方案，不属于 {scheme}";
        conflict(chunk, known, count) =
            "chunk {chunk} has conflicting counts, {known} and {count}",
            "分块 {chunk} 有两个互相矛盾的计数：{known} 和 {count}";
        count_too_large(chunk) =
            "the count of chunk {chunk} is too large",
            "分块 {chunk} 的计数太大";
        chunks_missing(missing, chunks, n, names) =
            "{missing} of the {chunks} chunks of n = {n} are missing: {names}",
            "n = {n} 的 {chunks} 个分块中还缺 {missing} 个：{names}";
    }
    Memory {
        count_needs_memory(n, threads, unit, least, limit, source) =
            "n = {n} on {threads} {unit} needs at least {least} of memory, and only {limit} is \
             {source}",
            "n = {n} 用 {threads} {unit} 至少需要 {least} 内存，但只有 {limit}（{source}）";
    }
}
