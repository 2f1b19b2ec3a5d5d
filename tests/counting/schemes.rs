//! Counts in either scheme, and files of both side by side.

use queens::checkpoint::Checkpoint;
use queens::count::{Counter, Scheme, Shard};

use crate::checkpoints::Folder;
use crate::common::queens;
use crate::published;

#[test]
fn a_checkpoint_goes_on_in_its_own_scheme() {
    let folder = Folder::new();
    folder
        .run("count 14 --scheme shapes-1 --checkpoint q --shard 1/2")
        .ok();
    let whole = folder.read("q");
    assert!(whole.contains(" scheme=shapes-1 "));
    folder.write("q", whole.split_inclusive('\n').take(3).collect::<String>());
    folder
        .run("count 14 --scheme colours-1 --checkpoint q --shard 1/2")
        .refused(&["shapes-1", "cannot go on"]);
    let resumed = folder.run("count 14 --checkpoint q --shard 1/2");
    assert!(resumed.status == 0 && resumed.stderr.contains("with --scheme shapes-1"));
    folder
        .run("merge q")
        .refused(&["with --scheme shapes-1: shard 2/2"]);
    let beside = folder.run("count 14 --checkpoint beside --shard 2/2");
    assert!(beside.stderr.contains("shapes-1"), "{beside:?}");
    assert_eq!(folder.run("merge q beside").ok(), "365596");
    folder.run("count 14 --scheme colours-1 --checkpoint other --shard 2/2");
    folder.run("merge q other").refused(&[
        "other",
        "do not add up",
        "--scheme shapes-1 or --scheme colours-1",
    ]);
    folder
        .run("count 14 --scheme shapes-1 --checkpoint same --shard 2/2")
        .ok();
    let report = &folder.run("merge q same --json").json()[0];
    assert!(report["count"] == "365596" && report["scheme"] == "shapes-1");
}

#[test]
fn a_large_count_starts_in_the_faster_scheme_and_a_released_one_stays_in_its_own() {
    let folder = Folder::new();
    folder.run("count 20 --checkpoint new --shard 1/511").ok();
    assert!(folder.read("new").contains(" scheme=shapes-1 "));
    folder.write(
        "old",
        include_str!("fixtures/v1-n20-shard-1-of-128-unfinished.ckpt"),
    );
    folder.run("count 20 --checkpoint old --shard 1/128").ok();
    let report = &folder.run("merge old --json").json()[0];
    assert!(report["scheme"] == "colours-1" && report["recorded"] == 4);
    folder.run("verify old --all --independent").ok();
}

#[test]
fn an_odd_board_that_asks_for_rings_merges_with_shapes() {
    let folder = Folder::new();
    for (scheme, part) in [("rings-1", 1), ("shapes-1", 2)] {
        let shard = folder.run(&format!(
            "count 13 --scheme {scheme} --shard {part}/2 --checkpoint part{part}"
        ));
        assert_eq!(shard.status, 0, "{shard:?}");
    }
    assert_eq!(folder.run("merge part1 part2").ok(), published::count(13));
}

#[test]
fn rings_are_the_default_only_for_the_largest_even_boards() {
    let names = [24, 26, 27, 28, 29, 30].map(|n| Scheme::fastest(n).name());
    let expected = [
        "shapes-1", "rings-1", "shapes-1", "rings-1", "shapes-1", "rings-1",
    ];
    assert_eq!(names, expected);
}

#[test]
fn a_plan_is_in_the_fastest_scheme_and_takes_no_chunk_of_another() {
    assert_eq!(
        Counter::new(22).plan().unwrap().scheme(),
        Scheme::fastest(22)
    );
    let folder = Folder::new();
    let usual = Counter::new(12).plan().unwrap();
    let shapes = Counter::new(12).scheme(Scheme::Shapes1).plan().unwrap();
    let foreign = usual.count_chunk(0).unwrap();
    assert!(
        shapes
            .merge([foreign])
            .unwrap_err()
            .to_string()
            .contains("colours-1, not of shapes-1")
    );
    drop(Checkpoint::open(folder.path("q"), &shapes, Shard::WHOLE).unwrap());
    let mut checkpoint = Checkpoint::open(folder.path("q"), &usual, Shard::WHOLE).unwrap();
    assert!(
        checkpoint.plan().scheme() == Scheme::Shapes1 && checkpoint.record(&[foreign]).is_err()
    );
    assert_eq!(checkpoint.finish(), Ok(14_200));
}

#[test]
fn the_tables_and_the_mirror_agree_with_every_chunk_of_the_join() {
    let folder = Folder::new();
    for (n, scheme) in (1..=16).flat_map(|n| Scheme::ALL.iter().map(move |scheme| (n, scheme))) {
        let total = folder.run(&format!(
            "count {n} --scheme {scheme} --checkpoint {scheme}-{n}"
        ));
        assert_eq!(total.ok(), published::count(n));
        folder.run(&format!("verify {scheme}-{n} --all")).ok();
        folder
            .run(&format!("verify {scheme}-{n} --all --independent"))
            .ok();
    }
}

fn chunk(n: usize, scheme: Scheme, chunk: u32) -> u128 {
    Counter::new(n)
        .scheme(scheme)
        .plan()
        .unwrap()
        .count_chunk(chunk)
        .unwrap()
        .count
}

/// The tables agree with these and the next.
#[test]
fn chunks_keep_their_counts() {
    assert_eq!(
        [0, 2046].map(|number| chunk(22, Scheme::Colours1, number)),
        [1_099_480_284, 1_056_177_536]
    );
    assert_eq!(chunk(21, Scheme::Colours1, 1000), 371_044_412);
    assert_eq!(
        [21, 22].map(|n| chunk(n, Scheme::Shapes1, 1000)),
        [280_451_172, 1_318_450_160]
    );
    assert_eq!(chunk(22, Scheme::Rings1, 1000), 1_506_941_656);
}

#[test]
#[ignore = "slow: a minute"]
fn slow_chunks_keep_their_counts() {
    assert_eq!(chunk(26, Scheme::Colours1, 12_345), 667_149_869_556);
    assert_eq!(chunk(26, Scheme::Shapes1, 12_345), 686_715_306_864);
    assert_eq!(chunk(26, Scheme::Rings1, 12_345), 561_373_409_708);
}

#[test]
fn only_the_join_has_a_scheme() {
    for other in [
        ["--method", "bitmask"],
        ["--black-rows", "0,1"],
        ["--rules", "torus"],
        ["--symmetry", "half-turn"],
    ] {
        queens(&["count", "7", "--scheme", "shapes-1", other[0], other[1]]).refused(&["scheme"]);
    }
    queens(&["count", "7", "--scheme", "rings-3"]).refused(&["colours-1", "shapes-1"]);
}
