//! Whatever happens to a checkpoint, the result is the right count or a refusal that leaves the
//! file alone.

use std::fs;

use queens::checkpoint::{Checkpoint, Records};
use queens::count::{Counter, Shard};

use crate::checkpoints::Folder;

fn finished(n: usize) -> (Folder, String) {
    let folder = Folder::new();
    folder.run(&format!("count {n} --checkpoint good")).ok();
    let text = folder.read("good");
    (folder, text)
}

/// Resumes a checkpoint of n = 7 with these bytes, and returns whether it was accepted.
fn resumes(folder: &Folder, bytes: &[u8]) -> bool {
    let file = folder.path("file");
    let plan = Counter::new(7).threads(1).plan().unwrap();
    fs::write(&file, bytes).unwrap();
    assert!(
        Records::read([&file])
            .and_then(|records| records.total())
            .map_or(true, |total| total == 40)
    );
    // A process that another test is just starting may hold the last round's lock for a moment.
    let opened =
        std::iter::repeat_with(|| Checkpoint::open(&file, &plan, Shard::WHOLE)).find(|opened| {
            !opened
                .as_ref()
                .is_err_and(|error| error.to_string().contains("in use"))
        });
    match opened.unwrap() {
        Ok(mut checkpoint) => {
            assert_eq!(checkpoint.finish(), Ok(40));
            assert_eq!(Records::read([&file]).unwrap().total(), Ok(40));
            true
        }
        Err(_) => {
            assert_eq!(fs::read(&file).unwrap(), bytes);
            false
        }
    }
}

#[test]
fn a_file_cut_at_any_byte_resumes() {
    let (folder, text) = finished(7);
    for end in 0..=text.len() {
        assert!(resumes(&folder, &text.as_bytes()[..end]), "cut at {end}");
        // As a power cut may leave it.
        assert!(
            resumes(&folder, &[&text.as_bytes()[..end], &[0; 4096]].concat()),
            "zeros from {end}"
        );
    }
}

#[test]
fn a_change_to_any_byte_is_refused_or_harmless() {
    let (folder, text) = finished(7);
    for (at, byte) in text.bytes().enumerate() {
        for changed in [byte ^ 1, byte ^ 0x20, byte ^ 0x80, b'\n', b' ', b'7', 0]
            .into_iter()
            .filter(|&changed| changed != byte)
        {
            let mut bytes = text.clone().into_bytes();
            bytes[at] = changed;
            // Without its line break, the last line looks torn.
            assert!(
                !resumes(&folder, &bytes) || at == text.len() - 1,
                "byte {at} as {changed}"
            );
        }
    }
}

#[test]
fn a_file_that_an_editor_saved_still_opens() {
    let (folder, text) = finished(7);
    let twice = format!("{text}{}\n", text.lines().last().unwrap());
    for saved in [
        text.replace('\n', "\r\n"),
        format!("\u{feff}{text}\n\n"),
        text.replace('\n', " \n\n"),
        text.trim_end().into(),
        twice,
    ] {
        assert!(resumes(&folder, saved.as_bytes()), "{saved:?}");
    }
}

#[test]
fn other_files_are_named_and_left_alone() {
    let (folder, text) = finished(9);
    folder.run("count 8 --checkpoint eight").ok();
    let reseal = |from: &str, to: &str| {
        let header = text.split(" crc=").next().unwrap().replace(from, to);
        format!("{header} crc={:08x}\n", crc32fast::hash(header.as_bytes()))
    };
    let cases = [
        ("my thesis\n".into(), "not a checkpoint"),
        ("no line break".into(), "not a checkpoint"),
        ("\n\n".to_owned() + "after blank lines", "not a checkpoint"),
        ("\0".repeat(100_000), "not a checkpoint"),
        (folder.read("eight"), "n = 8, not of n = 9"),
        (reseal("checkpoint 2", "checkpoint 3"), "newer"),
        (reseal("colours-1", "rings-3"), "rings-3"),
        (
            reseal("shard=1/1", "shard=1/2"),
            "shard 1/2, not of shard 1/1",
        ),
        (text.replacen("count=", "count=1", 1), "line 2 is damaged"),
        (
            format!("{text}{}\n", folder.read("eight").lines().last().unwrap()),
            "line 12 is damaged",
        ),
        (format!("{text}my notes"), "line 12 is damaged"),
        (format!("{text}{text}"), "second checkpoint"),
    ];
    for (contents, cause) in cases {
        folder.write("other", &contents);
        folder
            .run("count 9 --checkpoint other")
            .refused(&["other: ", cause]);
        assert_eq!(folder.read("other"), contents);
    }
    folder
        .run("count 9 --checkpoint .")
        .refused(&["not a regular file"]);
    folder
        .run("count 9 --checkpoint no/such/folder")
        .refused(&["no/such/folder", "cannot open"]);
}
