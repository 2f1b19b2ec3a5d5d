//! `grade`, on a folder of submissions.

use std::fs;

use crate::common::queens;
use crate::programs::BOARDS;

#[test]
fn every_file_gets_its_points_and_its_feedback() {
    let folder = tempfile::tempdir().unwrap();
    let at = |name: &str| folder.path().join(name).display().to_string();
    fs::create_dir(at("class")).unwrap();
    for (name, ending) in [
        ("=SUM(1).py", "print(boards(int(input())))"),
        (
            "crash.py",
            "n = int(input())\nprint(boards(n), 1 / (n - 5))",
        ),
        ("notes.txt", ""),
    ] {
        fs::write(at(&format!("class/{name}")), format!("{BOARDS}{ending}")).unwrap();
    }
    let run = queens(&[
        "grade",
        "4..6",
        &at("class"),
        "--report",
        &at("grades.csv"),
        "--feedback",
        &at("out"),
    ]);
    assert!(
        run.stderr.contains("1 of 3 submissions are correct"),
        "{run:?}"
    );
    let sheet = fs::read_to_string(at("grades.csv")).unwrap();
    let starts = [
        "\u{feff}file,verdict,points,out_of,n=4,n=5,n=6,",
        "'=SUM(1).py,correct,3,3,1,1,1,",
        "crash.py,wrong,2,3,1,0,1,",
        "notes.txt,unclear,0,3,0,0,0,",
    ];
    assert!(
        sheet
            .lines()
            .zip(starts)
            .all(|(line, start)| line.starts_with(start))
            && sheet.lines().count() == 4,
        "{sheet}"
    );
    assert!(
        fs::read_to_string(at("out/crash.py.txt"))
            .unwrap()
            .contains("line 6: ZeroDivisionError")
    );

    queens(&[
        "grade",
        "4..6",
        &at("class/crash.py"),
        "--gradescope",
        &at("results.json"),
    ]);
    let results: serde_json::Value =
        serde_json::from_slice(&fs::read(at("results.json")).unwrap()).unwrap();
    assert!(results["score"] == 2 && results["tests"][1]["status"] == "failed");
    queens(&[
        "grade",
        "4..6",
        &at("class"),
        "--gradescope",
        &at("results.json"),
    ])
    .refused(&["one submission"]);
    if cfg!(unix) {
        let by_command = queens(&["grade", "4..6", &at("class"), "--", "python3", "{file}"]);
        assert!(
            by_command.stderr.contains("1 of 3 submissions are correct"),
            "{by_command:?}"
        );
    }
}
