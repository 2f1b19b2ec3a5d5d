//! The published counts, on every kernel that this CPU has.

use queens::count::Kernel;

use crate::common::queens;

/// OEIS A000170 and A002562, from n = 1.
const ALL: [u64; 20] = [
    1,
    0,
    0,
    2,
    10,
    4,
    40,
    92,
    352,
    724,
    2680,
    14200,
    73712,
    365596,
    2279184,
    14772512,
    95815104,
    666090624,
    4968057848,
    39029188884,
];
const FUNDAMENTAL: [u64; 20] = [
    1, 0, 0, 1, 2, 1, 6, 12, 46, 92, 341, 1787, 9233, 45752, 285053, 1846955, 11977939, 83263591,
    621012754, 4878666808,
];

pub fn count(n: usize) -> String {
    ALL[n - 1].to_string()
}

pub fn fundamental(n: usize) -> String {
    FUNDAMENTAL[n - 1].to_string()
}

fn check(first: usize, last: usize) {
    let range = format!("{first}..{last}");
    let lines = |count: fn(usize) -> String| {
        (first..=last)
            .map(|n| format!("{n} {}", count(n)))
            .collect::<Vec<_>>()
            .join("\n")
    };
    for kernel in Kernel::available() {
        assert_eq!(
            queens(&["count", &range, "--kernel", kernel.name()]).ok(),
            lines(count),
            "{kernel}"
        );
        assert_eq!(
            queens(&["count", &range, "--kernel", kernel.name(), "--fundamental"]).ok(),
            lines(fundamental),
            "{kernel}"
        );
    }
}

#[test]
fn to_16() {
    check(1, 16);
}

#[test]
#[ignore = "slow: several minutes"]
fn slow_to_20() {
    check(17, 20);
}
