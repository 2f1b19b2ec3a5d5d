//! Tasks that have a quick way, and batches that must keep what they have found.

use std::collections::HashSet;

use crate::common::{Run, queens, queens_with_input};

fn run(command: &str) -> Run {
    queens(&Vec::from_iter(command.split(' ')))
}

#[test]
fn a_large_torus_is_completed_by_a_linear_solution() {
    let solved = run(r#"complete {"n":71,"rules":"torus","queens":[[0,0],[3,12]]} --json"#);
    let check = queens_with_input(&["check", "-", "--complete"], solved.ok());
    assert!(
        check
            .ok()
            .contains("a solution for n = 71 under the torus rules")
    );
    assert_eq!(solved.json()[0]["board"][3], 12);
}

#[test]
fn symmetric_solutions_are_counted_as_they_are_listed() {
    for (symmetry, sizes) in [("half-turn", 1..=15), ("quarter-turn", 1..=29)] {
        for n in sizes {
            let listed = run(&format!("list {n} --symmetry {symmetry}"))
                .ok()
                .lines()
                .count();
            let counted = run(&format!("count {n} --symmetry {symmetry}"));
            assert_eq!(counted.ok(), listed.to_string(), "{symmetry}, n = {n}");
        }
    }
    let listed = run("list 32 --symmetry quarter-turn").ok().lines().count();
    assert_eq!(
        run("count 32 --symmetry quarter-turn").ok(),
        listed.to_string()
    );
}

#[test]
fn random_instances_are_unfiltered_and_have_their_statistics() {
    let puzzles = run("generate 12 --random --givens 5 --puzzles 60 --seed 1");
    assert!(
        puzzles
            .ok()
            .lines()
            .all(|line| line.matches("-1").count() == 7)
    );
    assert_eq!(queens_with_input(&["check", "-"], puzzles.ok()).status, 0);
    let results = queens_with_input(&["complete", "-", "--stats", "--json"], puzzles.ok()).json();
    let statuses: HashSet<_> = results
        .iter()
        .map(|result| result["status"].to_string())
        .collect();
    assert_eq!(statuses.len(), 2);
    for result in results {
        assert!(result["nodes"].is_u64() && result["seconds"].is_f64());
        assert!(result["decided_by"].is_string());
    }
}

#[test]
fn a_batch_that_runs_out_of_time_keeps_its_puzzles() {
    let batch = run("generate 10 --rules regions --difficulty easy --puzzles 1000000 --timeout 3");
    assert_eq!(batch.status, 3);
    let counts = queens_with_input(&["complete", "-", "--count"], &batch.stdout);
    assert!(counts.ok().lines().all(|count| count == "1"), "{counts:?}");
}

#[test]
fn an_impossible_puzzle_is_found_where_half_of_the_board_is_empty() {
    let puzzle = run("generate 40 --givens 20 --impossible --seed 1");
    assert_eq!(puzzle.ok().matches("-1").count(), 20);
    assert_eq!(queens(&["check", puzzle.ok()]).status, 0);
    assert_eq!(queens(&["complete", puzzle.ok()]).status, 1);
}

#[test]
fn the_puzzles_of_a_batch_have_different_answers() {
    let puzzles = run("generate 8 --puzzles 40 --seed 1 --json").json();
    let answers: HashSet<_> = puzzles
        .iter()
        .map(|made| made["solution"].to_string())
        .collect();
    assert_eq!(answers.len(), 40);
}

#[test]
fn an_impossible_map_has_an_empty_list() {
    assert_eq!(
        run(r#"list {"regions":["AB","AB"]} --rules regions"#).ok(),
        ""
    );
}
