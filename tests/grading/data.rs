//! The model-written programs, outputs and replies of `tests/data`.

use std::path::PathBuf;

use serde_json::Value;

pub fn path(name: &str) -> String {
    let root = PathBuf::from(env!("CARGO_MANIFEST_DIR"));
    root.join("tests/data").join(name).display().to_string()
}

pub fn cases(name: &str) -> Vec<Value> {
    let text = std::fs::read_to_string(path(name)).unwrap();
    text.lines()
        .map(|line| serde_json::from_str(line).unwrap())
        .collect()
}

/// Reports every case that fails, and not only the first.
#[track_caller]
pub fn assert_each(cases: Vec<Value>, failure: impl Fn(&Value) -> Option<String> + Sync) {
    let failures = std::thread::scope(|scope| {
        let check = |half: &[Value]| Vec::from_iter(half.iter().filter_map(&failure));
        let (first, second) = cases.split_at(cases.len() / 2);
        let other = scope.spawn(move || check(second));
        [check(first), other.join().unwrap()].concat()
    });
    assert!(failures.is_empty(), "{}", failures.join("\n\n"));
}
