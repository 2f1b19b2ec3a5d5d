//! Checkpoints, shards, `merge` and `verify`.

use std::fs;

use queens::checkpoint::Checkpoint;
use queens::count::{Counter, Kernel, Shard};
use tempfile::TempDir;

use crate::common::{Run, queens};
use crate::published;

/// A scratch folder, in which commands find their files by name.
pub struct Folder(TempDir);

impl Folder {
    pub fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    pub fn path(&self, name: &str) -> std::path::PathBuf {
        self.0.path().join(name)
    }

    pub fn run(&self, arguments: &str) -> Run {
        crate::common::command(&arguments.split(' ').collect::<Vec<_>>())
            .current_dir(self.0.path())
            .output()
            .unwrap()
            .into()
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    pub fn write(&self, name: &str, contents: impl AsRef<[u8]>) {
        fs::write(self.path(name), contents).unwrap();
    }

    /// A sound checkpoint of n = 12 whose chunk 4 is wrong, as a faulty machine would write it.
    pub fn write_miscounted(&self, name: &str) {
        let plan = Counter::new(12).plan().unwrap();
        let mut wrong = plan.count_chunk(4).unwrap();
        wrong.count += 4;
        let mut checkpoint = Checkpoint::open(self.path(name), &plan, Shard::WHOLE).unwrap();
        checkpoint.record(&[wrong]).unwrap();
        assert_eq!(checkpoint.finish(), Ok(14_204));
    }
}

#[test]
fn the_smallest_boards_keep_their_counts_on_every_kernel() {
    let folder = Folder::new();
    for kernel in Kernel::available() {
        for n in 1..=7 {
            for _resumed in [false, true] {
                assert_eq!(
                    folder
                        .run(&format!(
                            "count {n} --kernel {kernel} --checkpoint {kernel}{n}"
                        ))
                        .ok(),
                    published::count(n)
                );
            }
            assert_eq!(
                folder.run(&format!("merge {kernel}{n}")).ok(),
                published::count(n)
            );
            folder.run(&format!("verify {kernel}{n}")).ok();
        }
    }
}

#[test]
fn shards_merge_past_32_bits_and_no_chunk_counts_twice() {
    let folder = Folder::new();
    let mut sum = 0;
    for part in 1..=3 {
        let run = folder.run(&format!(
            "count 19 --checkpoint s{part} --shard {part}/3 --json"
        ));
        let line = &run.json()[0];
        assert!(
            run.stderr.contains("part")
                && line["shard"] == format!("{part}/3")
                && line.get("count").is_none()
        );
        sum += line["partial_count"]
            .as_str()
            .unwrap()
            .parse::<u64>()
            .unwrap();
    }
    assert_eq!(sum.to_string(), published::count(19));
    folder
        .run("count 19 --checkpoint overlap --shard 7/100")
        .ok();
    assert_eq!(
        folder.run("merge s3 s1 overlap s2 s1").ok(),
        published::count(19)
    );
    assert_eq!(
        folder.run("merge s1 s2 s3 --fundamental --json").json()[0]["count"],
        published::fundamental(19)
    );
}

#[test]
fn more_shards_than_chunks_still_add_up() {
    let folder = Folder::new();
    let files: Vec<_> = (1..=5).map(|part| format!("s{part}")).collect();
    for (part, file) in (1..).zip(&files) {
        folder
            .run(&format!("count 4 --checkpoint {file} --shard {part}/5"))
            .ok();
    }
    assert_eq!(folder.run(&format!("merge {}", files.join(" "))).ok(), "2");
}

#[test]
fn merge_names_what_is_missing_what_conflicts_and_what_is_foreign() {
    let folder = Folder::new();
    for command in [
        "12 --checkpoint a --shard 1/3",
        "12 --checkpoint b --shard 2/3",
        "11 --checkpoint eleven",
    ] {
        folder.run(&format!("count {command}")).ok();
    }
    folder.write(
        "cut",
        folder
            .read("b")
            .split_inclusive('\n')
            .take(2)
            .collect::<String>(),
    );
    folder.run("merge a cut").refused(&[
        "missing",
        "shard 2/3 (cut is unfinished)",
        "shard 3/3 (no file)",
    ]);
    folder
        .run("merge a eleven")
        .refused(&["eleven", "n = 11", "n = 12"]);
    folder
        .run("merge a nowhere")
        .refused(&["nowhere", "cannot open"]);
    folder.write_miscounted("wrong");
    folder.run("merge b wrong").refused(&[
        "wrong: line 2",
        "chunk 4 has conflicting counts",
        "the first is in b",
    ]);
    folder
        .run("merge wrong --fundamental")
        .refused(&["multiple of 8"]);
}

#[test]
fn verify_finds_a_wrong_chunk_on_another_kernel() {
    let folder = Folder::new();
    folder
        .run("count 12 --checkpoint right --kernel portable")
        .ok();
    let lines = folder.run("verify right --sample 3 --json").json();
    assert!(
        lines.len() == 3
            && lines
                .iter()
                .all(|line| line["agrees"] == true && line["kernel"] == Kernel::best().name())
    );
    folder.write_miscounted("wrong");
    let run = folder.run("verify wrong --sample 1000");
    assert_eq!((run.status, run.stdout.matches("MISMATCH").count()), (1, 1));
    assert!(run.stdout.contains("wrong: chunk 4 MISMATCH"));
    folder.run("verify right --sample 0").refused(&["sample"]);
}

#[test]
fn bad_shards_are_refused() {
    for shard in ["0/4", "5/4", "1/0", "3", "a/b", "-1/4", "1/99999999999"] {
        queens(&["count", "8", "--checkpoint", "unused", "--shard", shard])
            .refused(&["1 <= I <= K"]);
    }
    queens(&["count", "8", "--shard", "1/2"]).refused(&["--checkpoint"]);
    queens(&["count", "8..9", "--checkpoint", "unused"]).refused(&["range"]);
}

/// These files were written by the first release. They must never be changed, and must always open.
#[test]
fn released_checkpoints_open() {
    let folder = Folder::new();
    let finished = include_str!("fixtures/v1-n16-finished.ckpt");
    folder.write("finished", finished);
    assert_eq!(
        folder.run("count 16 --checkpoint finished").ok(),
        published::count(16)
    );
    assert_eq!(folder.read("finished"), finished);
    folder.write(
        "s2",
        include_str!("fixtures/v1-n17-shard-2-of-3-unfinished.ckpt"),
    );
    assert!(
        folder
            .run("count 17 --checkpoint s2 --shard 2/3")
            .stderr
            .contains("holds 8 of 21 chunks")
    );
    folder.run("count 17 --checkpoint s1 --shard 1/3").ok();
    folder.run("count 17 --checkpoint s3 --shard 3/3").ok();
    assert_eq!(folder.run("merge s1 s2 s3").ok(), published::count(17));
    folder.run("verify finished --sample 1000").ok();
    folder.run("verify s2 --sample 1000").ok();
}
