//! What can be wrong with a checkpoint.

crate::message::messages! {
    File {
        not_a_file() =
            "this is not a regular file, so it cannot be a checkpoint",
            "这不是普通文件，不能作为检查点";
        cannot(action, cause) = "cannot {action} it: {cause}", "无法对它执行 {action}：{cause}";
        cannot_write(cause) =
            "cannot write to it: {cause}; what it holds is kept",
            "无法写入：{cause}；已有的内容仍然保留";
        in_use() = "it is in use by another process", "另一个进程正在使用它";
    }
    Checkpoint {
        not_started() = "it is empty: its count has not started", "它是空的：计数还没有开始";
        not_a_checkpoint(magic) =
            "this is not a checkpoint, which would start with `{magic}`",
            "这不是检查点；检查点以 `{magic}` 开头";
        newer_format(found, known) =
            "its format is version {found}, from a newer queens; this one reads up to version \
             {known}",
            "它的格式版本是 {found}，来自更新的 queens；本程序最高只能读版本 {known}";
        unknown_scheme(found, known) =
            "it was counted in the scheme {found}, and this queens knows only {known}",
            "它按 {found} 方案计数，而本程序只认识 {known}";
        damaged_header() =
            "line 1 is damaged: it is not a header with a matching checksum",
            "第 1 行已损坏：它不是校验和相符的文件头";
        damaged_line(line) =
            "line {line} is damaged: its checksum does not match. Delete that line to have its \
             chunk counted again",
            "第 {line} 行已损坏：校验和不符。删除这一行，即可重新统计它的分块";
        second_header(line) =
            "line {line} starts a second checkpoint; keep each in its own file",
            "第 {line} 行开始了第二个检查点；请每个检查点单独存一个文件";
        stray_line(line, chunk, shard) =
            "line {line} holds chunk {chunk}, which is not of shard {shard}",
            "第 {line} 行是分块 {chunk}，它不属于分片 {shard}";
        stray_chunk(chunk, shard) =
            "chunk {chunk} is not of shard {shard}",
            "分块 {chunk} 不属于分片 {shard}";
        other_n(found, n) =
            "it is a checkpoint of n = {found}, not of n = {n}",
            "它是 n = {found} 的检查点，不是 n = {n} 的";
        other_n_than(found, first, n) =
            "it is a checkpoint of n = {found}, but {first} is of n = {n}",
            "它是 n = {found} 的检查点，但 {first} 是 n = {n} 的";
        other_scheme(found, scheme) =
            "it was counted in the scheme {found}, and cannot go on in {scheme}",
            "它按 {found} 方案计数，不能改用 {scheme} 继续";
        mixed_schemes(found, first, scheme) =
            "it was counted in the scheme {found}, but {first} in {scheme}, and their chunks do \
             not add up\nto finish, keep the files of one scheme, and count the other shards into \
             new files, with {--scheme $scheme} or {--scheme $found}",
            "它按 {found} 方案计数，而 {first} 按 {scheme}，两者的分块不能相加\n要完成计数，请只保\
             留一种方案的文件，并用 {--scheme $scheme} 或 {--scheme $found} 把其余分片统计到新文件\
             中";
        other_shard(found, shard) =
            "it is a checkpoint of shard {found}, not of shard {shard}",
            "它是分片 {found} 的检查点，不是分片 {shard} 的";
        other_contents(found, wanted) =
            "it holds {found}, not {wanted}",
            "它保存的是 {found}，不是 {wanted}";
        disputed(chunk, count, first, found, way) =
            "chunk {chunk} is {count} in {first}, but its {way} recount found {found}; delete the \
             wrong one's line, and count it again",
            "分块 {chunk} 在 {first} 中是 {count}，但 {way} 复核得到 {found}；请删除错误的那一行，\
             再重新统计";
        other_chunks(found, chunks) =
            "it has {found} chunks, where its scheme has {chunks}",
            "它有 {found} 个分块，而它的方案应有 {chunks} 个";
        conflict_with(chunk, known, count, first) =
            "chunk {chunk} has conflicting counts, {known} and {count} (the first is in {first})",
            "分块 {chunk} 有两个互相矛盾的计数：{known} 和 {count}（前者在 {first} 中）";
        unfinished(missing, chunks, n, names, shards) =
            "{missing} of the {chunks} chunks of n = {n} are missing: {names}\nstill to count: \
             {shards}",
            "n = {n} 的 {chunks} 个分块中还缺 {missing} 个：{names}\n尚待统计：{shards}";
        unfinished_in(missing, chunks, n, names, shards, scheme) =
            "{missing} of the {chunks} chunks of n = {n} are missing: {names}\nstill to count, \
             with {--scheme $scheme}: {shards}",
            "n = {n} 的 {chunks} 个分块中还缺 {missing} 个：{names}\n尚待用 {--scheme $scheme} 统\
             计：{shards}";
    }
    Argument {
        nothing_recorded() =
            "nothing is recorded yet, so nothing was verified",
            "还没有任何记录，所以没有复核任何内容";
        nothing_in_shard(shard) =
            "nothing that these files hold is of shard {shard}, so nothing was verified",
            "这些文件中没有属于分片 {shard} 的内容，所以没有复核任何内容";
        none_given() = "no checkpoint was given", "没有给出检查点";
    }
}
