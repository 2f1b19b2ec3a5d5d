//! The torus, superqueens, regions and symmetric solutions.

use queens::complete::{Completer, Completion};
use queens::{Puzzle, Rules};
use serde_json::json;

use crate::common::{queens, queens_with_input};
use crate::oracle::{ALL_RULES, Dice, clash, completions, empty, rows};

/// Its one solution is [1, 3, 0, 2].
const MAP: [&str; 4] = ["AABB", "ACCB", "ACDD", "CCDD"];

fn counts(sizes: &str, flags: &[&str]) -> Vec<u64> {
    let run = queens(&[&["count", sizes], flags].concat());
    run.ok()
        .lines()
        .map(|line| line.rsplit(' ').next().unwrap().parse().unwrap())
        .collect()
}

fn listed(n: usize, flags: &[&str]) -> Vec<Vec<u32>> {
    let run = queens(&[&["list", &n.to_string()], flags].concat());
    run.stdout
        .lines()
        .map(|line| serde_json::from_str(line).unwrap())
        .collect()
}

#[test]
fn the_search_and_the_checker_agree_with_the_oracle_under_every_rule() {
    for rules in ALL_RULES {
        let mut dice = Dice::new(1);
        let mut solvable = 0;
        for _ in 0..300 {
            let puzzle = dice.puzzle(rules);
            let completer = Completer::new(&puzzle).threads(1);
            let expected = completions(&puzzle);
            assert_eq!(
                rows(completer.all().unwrap().map(Result::unwrap)),
                expected,
                "{puzzle:?}"
            );
            assert_eq!(
                completer.count().unwrap(),
                expected.len() as u128,
                "{puzzle:?}"
            );
            match completer.complete().unwrap() {
                Completion::Solved(board) => {
                    assert!(expected.contains(&board.rows().to_vec()), "{puzzle:?}")
                }
                _ => assert!(expected.is_empty(), "{puzzle:?}"),
            }
            solvable += usize::from(!expected.is_empty());

            let board = puzzle
                .clone()
                .with_queens(dice.squares(puzzle.n(), 5))
                .unwrap();
            let pairs = board
                .queens()
                .iter()
                .flat_map(|&a| board.queens().iter().map(move |&b| (a, b)));
            let attacks = pairs.filter(|&(a, b)| a < b && clash(&board, a, b)).count();
            assert_eq!(board.check().attack_count(), attacks as u64, "{board:?}");
            assert_eq!(board.check().conflicts().count(), attacks, "{board:?}");
        }
        assert!(solvable > 30, "{rules}");
    }
}

#[test]
fn the_counts_are_those_of_the_oeis() {
    // A051906, A051223, A051224, A032522 and A033148.
    let torus = [
        1, 0, 0, 0, 10, 0, 28, 0, 0, 0, 88, 0, 4524, 0, 0, 0, 140_692, 0, 820_496, 0, 0, 0,
    ];
    assert_eq!(counts("1..22", &["--rules", "torus"]), torus);
    let superqueens = [
        1, 0, 0, 0, 0, 0, 0, 0, 0, 4, 44, 156, 1876, 5180, 32_516, 202_900,
    ];
    assert_eq!(counts("1..16", &["--rules", "superqueens"]), superqueens);
    let fundamental = [1, 0, 0, 0, 0, 0, 0, 0, 0, 1, 6, 22, 239, 653, 4089];
    assert_eq!(
        counts("1..15", &["--rules", "superqueens", "--fundamental"]),
        fundamental
    );
    let half = [1, 0, 0, 2, 2, 4, 8, 4, 16, 12, 48, 80, 136, 420, 1240, 3000];
    assert_eq!(counts("1..16", &["--symmetry", "half-turn"]), half);
    let quarter = [
        1, 0, 0, 2, 2, 0, 0, 0, 0, 0, 0, 8, 8, 0, 0, 64, 128, 0, 0, 480, 704,
    ];
    assert_eq!(counts("1..21", &["--symmetry", "quarter-turn"]), quarter);
}

#[test]
fn lists_hold_the_solutions_of_their_rules_and_symmetry() {
    let quarter_turn = |rows: &Vec<u32>| {
        let n = rows.len() as u32;
        Vec::from_iter(
            (0..n).map(|column| rows.iter().position(|&row| row == n - 1 - column).unwrap() as u32),
        )
    };
    for (n, rules) in [
        (5, Rules::Standard),
        (9, Rules::Standard),
        (5, Rules::Torus),
        (11, Rules::Superqueens),
    ] {
        let all = completions(&empty(n, rules));
        let name = rules.to_string();
        assert_eq!(listed(n, &["--rules", &name]), all);
        for (symmetry, turns) in [("quarter-turn", 1), ("half-turn", 2)] {
            let unchanged = all.iter().filter(|&rows| {
                (0..turns).fold(rows.clone(), |rows, _| quarter_turn(&rows)) == *rows
            });
            let expected = Vec::from_iter(unchanged.cloned());
            let flags = ["--rules", &name, "--symmetry", symmetry];
            assert_eq!(listed(n, &flags), expected, "{n} {flags:?}");
            assert_eq!(
                counts(&n.to_string(), &flags),
                [expected.len() as u64],
                "{n} {flags:?}"
            );
        }
    }
    assert_eq!(
        listed(12, &["--rules", "superqueens", "--fundamental"]).len(),
        22
    );
}

#[test]
fn a_torus_that_shares_a_factor_with_six_is_refused_at_once_with_the_reason() {
    for command in ["solve", "count"] {
        let run = queens(&[command, "1000002", "--rules", "torus"]);
        assert!(
            run.status == i32::from(command == "solve") && run.stderr.contains("factor with 6"),
            "{run:?}"
        );
    }
    for (n, rules) in [("1001", "torus"), ("1000", "superqueens")] {
        let solved = queens(&["solve", n, "--rules", rules]);
        assert!(
            queens_with_input(&["check", "-", "--complete", "--rules", rules], solved.ok())
                .ok()
                .contains(rules)
        );
    }
}

#[test]
fn what_cannot_serve_a_rule_says_so() {
    let torus = r#"{"n": 5, "rules": "torus"}"#;
    for arguments in [
        &["count", "7", "--rules", "torus", "--method", "bitmask"][..],
        &["count", "7", "--rules", "torus", "--estimate"],
        &["list", "7", "--rules", "torus", "--method", "mrv"],
        &["solve", "7", "--rules", "torus", "--method", "annealing"],
        &["trace", torus],
        &["trials", torus],
    ] {
        queens(arguments).refused(&["cannot serve the torus rules"]);
    }
    queens(&["count", "7", "--rules", "regions"]).refused(&["need a map"]);
}

#[test]
fn a_map_reads_however_it_is_saved() {
    let spelled = |names: [&str; 4], between: &str, around: [&str; 2]| {
        let row = |row: &str| {
            Vec::from_iter(row.bytes().map(|name| names[usize::from(name - b'A')])).join(between)
        };
        MAP.map(|cells| format!("{}{}{}", around[0], row(cells), around[1]))
            .join("\n")
    };
    let letters = ["A", "B", "C", "D"];
    let digits = ["0", "1", "2", "3"];
    let expected = completions(&Puzzle::new(4).unwrap().with_regions(MAP).unwrap());
    let expected = Vec::from_iter(expected.iter().map(|rows| format!("{rows:?}"))).join("\n");
    for text in [
        MAP.join("\n"),
        MAP.join("\r\n").to_lowercase(),
        spelled(letters, " ", ["", ""]),
        spelled(digits, "", ["", ""]),
        spelled(["1", "2", "3", "4"], ",", ["", ""]),
        spelled(["red", "green", "blue", "grey"], ",", ["", ""]),
        format!(
            "[{}]",
            spelled(digits, ", ", ["[", "],"]).trim_end_matches(',')
        ),
        format!(
            "[{}]",
            spelled(["'r'", "'g'", "'b'", "'y'"], ", ", ["[", "],"])
        ),
        json!({"regions": MAP}).to_string(),
    ] {
        let run = queens_with_input(&["complete", "-", "--all", "--rules", "regions"], &text);
        assert_eq!(run.ok(), expected, "{text}");
        let unflagged = queens_with_input(&["complete", "-", "--all"], &text);
        let is_told = text.starts_with('{') || unflagged.stderr.contains("regions");
        assert!(
            is_told && (unflagged.status == 2 || unflagged.ok() == expected),
            "{text}\n{unflagged:?}"
        );
    }
}

#[test]
fn an_answer_under_its_map_is_checked_by_the_regions() {
    let check = |map: &str, answer: &str| {
        queens_with_input(
            &["check", "-", "--rules", "regions"],
            format!("{map}\n\n{answer}"),
        )
    };
    let map = MAP.join("\n");
    assert!(
        check(&map, "[1, 3, 0, 2]")
            .ok()
            .contains("a solution for n = 4 under the regions rules")
    );
    assert_eq!(check(&map, "..Q.\nQ...\n...Q\n.Q..").status, 0);
    let broken = check(&map, "[2, 0, 3, 1]");
    assert!(
        broken.status == 1 && broken.stdout.contains("region"),
        "{broken:?}"
    );
    check(&map.replace('D', "C"), "[1, 3, 0, 2]").refused(&["3 regions", "need 4"]);
}
