//! What can be wrong with a checkpoint.

crate::message::messages! {
    not_a_file() = "this is not a regular file, so it cannot be a checkpoint";
    cannot(action, cause) = "cannot {action} it: {cause}";
    cannot_write(cause) = "cannot write to it: {cause}; what it holds is kept";
    in_use() = "it is in use by another process";
    not_started() = "it is empty: its count has not started";
    none_given() = "no checkpoint was given";
    not_a_checkpoint(magic) = "this is not a checkpoint, which would start with `{magic}`";
    newer_format(found, known) = "its format is version {found}, from a newer queens; this one reads up to version {known}";
    unknown_scheme(found, known) = "it was counted in the scheme {found}, and this queens knows only {known}";
    damaged_header() = "line 1 is damaged: it is not a header with a matching checksum";
    damaged_line(line) =
        "line {line} is damaged: its checksum does not match. Delete that line to have its chunk counted again";
    second_header(line) = "line {line} starts a second checkpoint; keep each in its own file";
    stray_line(line, chunk, shard) = "line {line} holds chunk {chunk}, which is not of shard {shard}";
    stray_chunk(chunk, shard) = "chunk {chunk} is not of shard {shard}";
    other_n(found, n) = "it is a checkpoint of n = {found}, not of n = {n}";
    other_n_than(found, first, n) = "it is a checkpoint of n = {found}, but {first} is of n = {n}";
    other_scheme(found, scheme) = "it was counted in the scheme {found}, and cannot go on in {scheme}";
    mixed_schemes(found, first, scheme) =
        "it was counted in the scheme {found}, but {first} in {scheme}, and their chunks do not add up\nto finish, keep the files of one scheme, and count the other shards into new files, with {--scheme $scheme} or {--scheme $found}";
    other_shard(found, shard) = "it is a checkpoint of shard {found}, not of shard {shard}";
    other_contents(found, wanted) = "it holds {found}, not {wanted}";
    disputed(chunk, count, first, found, way) =
        "chunk {chunk} is {count} in {first}, but its {way} recount found {found}; delete the wrong one's line, and count it again";
    other_chunks(found, chunks) = "it has {found} chunks, where its scheme has {chunks}";
    conflict_with(chunk, known, count, first) =
        "chunk {chunk} has conflicting counts, {known} and {count} (the first is in {first})";
    unfinished(missing, chunks, n, names, shards) =
        "{missing} of the {chunks} chunks of n = {n} are missing: {names}\nstill to count: {shards}";
    unfinished_in(missing, chunks, n, names, shards, scheme) =
        "{missing} of the {chunks} chunks of n = {n} are missing: {names}\nstill to count, with {--scheme $scheme}: {shards}";
}
