//! What a referee can check: sets of black rows, the second counter, records of recounts and the
//! report.

use queens::checkpoint::Checkpoint;
use queens::count::{Counter, Shard};

use crate::checkpoints::Folder;
use crate::common::queens;
use crate::published;

/// From a plain enumeration that shares no code with either counter.
const BLACK_ROWS: [(usize, &str, &str); 9] = [
    (16, "0,3,4,7,8,11,13,14", "3616"),
    (21, "0,2,3,4,6,8,13,15,17,18,19", "2492952"),
    (22, "0,1,2,7,9,10,12,16,17,18,19,21", "9572356"),
    (24, "1,3,4,6,8,10,13,15,16,18,19,21", "275191743"),
    (25, "1,2,3,4,6,7,8,12,13,14,15,17,18,20,21", "62045920"),
    (26, "0,1,2,3,5,8,10,11,12,13,14,15,16,18,19,21", "45554734"),
    (27, "0,1,2,4,7,10,11,12,16,17,19,20,21", "18717329860"),
    (
        28,
        "0,1,3,4,8,10,11,14,15,16,17,18,19,23,24,27",
        "62763679623",
    ),
    (
        28,
        "0,1,5,6,9,12,14,15,17,18,19,20,21,22,23,24,26,27",
        "491695839",
    ),
];

fn check_black_rows(method: &str, sizes: std::ops::RangeInclusive<usize>) {
    for (n, rows, count) in BLACK_ROWS
        .into_iter()
        .filter(|case| sizes.contains(&case.0))
    {
        assert_eq!(
            queens(&[
                "count",
                &n.to_string(),
                "--black-rows",
                rows,
                "--method",
                method
            ])
            .ok(),
            count
        );
    }
}

#[test]
fn sets_of_black_rows_have_their_known_counts() {
    check_black_rows("join", 1..=26);
    check_black_rows("tables", 1..=22);
}

#[test]
#[ignore = "slow: several minutes"]
fn slow_sets_of_black_rows_have_their_known_counts() {
    check_black_rows("join", 27..=28);
    check_black_rows("tables", 23..=28);
}

#[test]
fn all_sets_of_black_rows_add_up_to_the_count() {
    for n in 1..=8 {
        let mut sum = 0;
        for set in 0..1 << n {
            let rows = Vec::from_iter((0..n).filter(|row| set >> row & 1 == 1));
            let count = Counter::new(n).black_rows(&rows).unwrap();
            assert_eq!(
                queens::tables::black_rows(n, &rows, &queens::Control::new()),
                Ok(count)
            );
            sum += count;
        }
        assert_eq!(sum.to_string(), published::count(n));
    }
    queens(&["count", "8", "--black-rows", "0,8"]).refused(&["0 to 7, not 8"]);
    queens(&["count", "8", "--black-rows", "3,3", "--method", "tables"]).refused(&["twice"]);
    queens(&["count", "8", "--black-rows", "0,x"]).refused(&["a row must be"]);
    queens(&["count", "8", "--black-rows", "0,1", "--fundamental"]).refused(&["--black-rows"]);
}

#[test]
fn the_tables_give_the_published_counts() {
    for n in 1..=15 {
        assert_eq!(
            queens(&["count", &n.to_string(), "--method", "tables"]).ok(),
            published::count(n)
        );
    }
}

#[test]
fn recounts_are_recorded_resumed_shared_out_and_reported() {
    let folder = Folder::new();
    folder.run("count 14 --checkpoint q").ok();
    folder
        .run("verify q --independent --shard 1/2 --sample 3 --record a")
        .ok();
    let first = folder.read("a");
    assert_eq!(
        folder
            .run("verify q --independent --shard 1/2 --sample 3 --record a")
            .ok()
            .lines()
            .count(),
        3
    );
    assert_eq!(folder.read("a"), first);
    folder
        .run("verify q --independent --shard 1/2 --all --record a")
        .ok();
    assert!(folder.read("a").starts_with(&first));
    folder.run("verify q --sample 5 --record b").ok();
    let report = &folder.run("merge a q b --json").json()[0];
    assert!(
        report["count"] == "365596"
            && report["coverage"] == 1.0
            && report["core_hours"].as_f64() > Some(0.0)
    );
    assert!(
        report["verified"]["independent"]["chunks"] == 8
            && report["verified"]["mirrored"]["chunks"] == 5
    );
    assert!(
        report["builds"][0]["build"]
            .as_str()
            .unwrap()
            .starts_with(env!("CARGO_PKG_VERSION"))
    );
    folder.run("merge a").refused(&["15 of the 15 chunks"]);
    folder
        .run("verify q --record q")
        .refused(&["holds a count, not mirrored recounts"]);
    folder
        .run("count 14 --checkpoint b")
        .refused(&["holds mirrored recounts, not a count"]);
}

#[test]
fn a_disputed_or_unfinished_count_has_a_report_but_no_total() {
    let folder = Folder::new();
    folder.write_miscounted("wrong");
    for _resumed in [false, true] {
        assert_eq!(
            folder
                .run("verify wrong --all --independent --record checked")
                .status,
            1
        );
    }
    folder
        .run("merge wrong checked")
        .refused(&["chunk 4", "independent recount"]);
    assert!(
        folder
            .run("merge wrong checked --report")
            .stdout
            .contains("DISPUTED   chunks 4")
    );
    Checkpoint::open(
        folder.path("third"),
        &Counter::new(14).plan().unwrap(),
        Shard::new(1, 3).unwrap(),
    )
    .unwrap()
    .finish()
    .unwrap();
    let run = folder.run("merge third --json");
    assert!(run.status == 2 && run.json()[0]["count"].is_null() && run.json()[0]["recorded"] == 5);
}

#[test]
fn a_released_checkpoint_goes_on_in_its_own_version() {
    let folder = Folder::new();
    folder.write(
        "old",
        include_str!("fixtures/v1-n17-shard-2-of-3-unfinished.ckpt"),
    );
    folder.run("count 17 --checkpoint old --shard 2/3").ok();
    assert!(
        folder.read("old").starts_with("queens-checkpoint 1 ")
            && !folder.read("old").contains("build=")
    );
    assert!(
        folder
            .run("merge old --report")
            .stdout
            .contains("21 chunks whose time was not recorded")
    );
}
