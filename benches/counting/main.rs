//! Counting under other rules, and counting completions: `cargo bench --bench counting
//! [rules|families|MAPS.jsonl]`.
//!
//! Everything runs on one thread, and is timed by the clock, so it needs an idle machine.

mod families;
mod maps;
mod rules;

use std::time::Instant;

fn timed<T>(work: impl FnOnce() -> T) -> (T, f64) {
    let started = Instant::now();
    (work(), started.elapsed().as_secs_f64())
}

fn main() {
    // `cargo test --all-targets` starts this too, but without the flag.
    let (flags, parts): (Vec<String>, Vec<String>) =
        std::env::args().skip(1).partition(|word| word == "--bench");
    for (name, run) in [("rules", rules::run as fn()), ("families", families::run)] {
        if !flags.is_empty() && (parts.is_empty() || parts.iter().any(|part| part == name)) {
            run();
        }
    }
    parts
        .iter()
        .filter(|part| part.ends_with(".jsonl"))
        .for_each(|path| maps::run(path));
}
