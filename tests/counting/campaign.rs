//! Running a long count: its shards, its report, and the evidence for it.

use crate::checkpoints::Folder;
use crate::common::queens;
use crate::published;

/// The rows are those of pnqueens' records. The last count is that of a plain enumeration.
const ROW_SETS: &str = "# a first file
n,rowset_hex,weight,count,even_leaves,odd_leaves
8,0000000f,4,0,16,4
n,rowset_hex,weight,count
16,00006999,4,3616
";

#[test]
fn the_report_names_the_shards_that_are_left_and_skip_splits_one() {
    let folder = Folder::new();
    folder.run("count 14 --checkpoint a --shard 1/3").ok();
    folder.run("count 14 --checkpoint b --shard 2/6").ok();
    let report = &folder.run("merge a b --json").json()[0];
    assert_eq!(report["unfinished"], "3,5-6");
    assert_eq!(report["shards"][1]["recorded"], 3);
    assert!(report["burnside"].is_null() && report["core_hours_left"].is_number());

    let rest = folder.run("count 14 --checkpoint c --shard 2/3 --skip b");
    assert!(rest.stderr.contains("skipping 3 of 5 chunks"), "{rest:?}");
    folder.run("count 14 --checkpoint d --shard 3/3").ok();
    assert_eq!(folder.run("merge a b c d").ok(), published::count(14));
    assert!(
        folder
            .run("merge a b c d --report")
            .ok()
            .contains("Burnside   passes")
    );
}

#[test]
fn verifying_nothing_is_no_success() {
    let folder = Folder::new();
    folder.run("count 12 --checkpoint a --shard 1/2").ok();
    folder
        .run("verify a --shard 2/2")
        .refused(&["nothing was verified"]);
}

#[test]
fn records_of_row_sets_are_recounted_resumed_and_disputed() {
    let folder = Folder::new();
    folder.write("sets.csv", ROW_SETS);
    let recounts = folder
        .run("verify sets.csv --all --record done --json")
        .json();
    assert!(recounts.len() == 2 && recounts.iter().all(|recount| recount["agrees"] == true));
    folder.run("verify sets.csv --all --record done").ok();

    folder.write("wrong.csv", ROW_SETS.replace("3616", "3620"));
    assert_eq!(
        folder.run("verify wrong.csv --all --record doubt").status,
        1
    );
    assert_eq!(
        folder.run("verify wrong.csv --all --record doubt").status,
        1
    );
    folder.write("torn.csv", ROW_SETS.replace("00006999", "69x9"));
    let torn = folder.run("verify torn.csv --all");
    assert!(
        torn.status == 2 && torn.stderr.contains("line 5"),
        "{torn:?}"
    );
    assert_eq!(
        queens(&["count", "16", "--black-rows", "0x6999"]).ok(),
        "3616"
    );
}

/// These files were written by a release. They must never be changed, and must always open.
#[test]
fn checkpoints_and_records_of_version_2_open() {
    let folder = Folder::new();
    folder.write(
        "whole",
        include_str!("fixtures/v2-n17-shapes-finished.ckpt"),
    );
    folder.write(
        "record",
        include_str!("fixtures/v2-n17-shapes-shard-1-of-8.verified"),
    );
    let report = &folder.run("merge whole record --json").json()[0];
    assert_eq!(report["count"], published::count(17));
    assert_eq!(report["verified"]["mirrored"]["chunks"], 8);
    folder.run("verify whole --all").ok();

    folder.write(
        "part",
        include_str!("fixtures/v2-n20-shard-1-of-128-unfinished.ckpt"),
    );
    folder.run("count 20 --checkpoint part --shard 1/128").ok();
    folder.run("verify part --all --independent").ok();

    folder.write("rings", include_str!("fixtures/v2-n16-rings-finished.ckpt"));
    assert_eq!(folder.run("merge rings").ok(), published::count(16));
    folder.run("verify rings --all").ok();
}
