//! What counting can refuse.

crate::message::messages! {
    kernel_missing(kernel, present) = "this CPU lacks the {kernel} kernel; it has {present}";
    bad_shard(most, text) = "a shard must be I/K with 1 <= I <= K <= {most}, such as 3/16, not {text}";
    no_such_chunk(n, last, chunk) = "n = {n} has chunks 0 to {last}, and no chunk {chunk}";
    foreign_chunk(chunk, found, n) = "chunk {chunk} is of n = {found}, not of n = {n}";
    chunk_of_other_scheme(chunk, found, scheme) = "chunk {chunk} is of the scheme {found}, not of {scheme}";
    conflict(chunk, known, count) = "chunk {chunk} has conflicting counts, {known} and {count}";
    count_too_large(chunk) = "the count of chunk {chunk} is too large";
    chunks_missing(missing, chunks, n, names) = "{missing} of the {chunks} chunks of n = {n} are missing: {names}";
    not_a_total(all, n) = "{all} cannot be the count for n = {n}: Burnside's sum is no multiple of 8";
    count_needs_memory(n, threads, unit, least, limit, source) =
        "n = {n} on {threads} {unit} needs at least {least} of memory, and only {limit} is {source}";
}
