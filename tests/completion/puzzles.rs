//! Puzzles in bulk, and why a puzzle is impossible.

use std::collections::HashSet;

use queens::complete::{Completer, Difficulty, Generated, Generator};
use queens::{Puzzle, Rules, Square};
use serde_json::json;

use crate::common::{queens, queens_with_input};
use crate::oracle::{ALL_RULES, Dice, clash, completions, rows};

fn made(generator: Generator, wanted: usize) -> Vec<Generated> {
    let made = Vec::from_iter(generator.puzzles(wanted).unwrap().map(Result::unwrap));
    assert_eq!(
        HashSet::<String>::from_iter(made.iter().map(|made| format!("{:?}", made.puzzle))).len(),
        wanted
    );
    made
}

fn without<T: Copy>(items: &[T], dropped: usize) -> Vec<T> {
    [&items[..dropped], &items[dropped + 1..]].concat()
}

/// Whether the board fills by placing, again and again, a queen where a column, row or region has
/// one square left.
fn is_forced(puzzle: &Puzzle) -> bool {
    let n = puzzle.n() as u32;
    let mut placed = puzzle.queens().to_vec();
    let units: [&dyn Fn(Square) -> Option<u32>; 3] =
        [&|at| Some(at.column), &|at| Some(at.row), &|at| {
            puzzle.region(at).map(u32::from)
        }];
    loop {
        let all = (0..n * n).map(|at| Square::new(at / n, at % n));
        let open =
            Vec::from_iter(all.filter(|&at| placed.iter().all(|&queen| !clash(puzzle, queen, at))));
        let is_alone = |&&at: &&Square| {
            units.iter().any(|unit| {
                unit(at).is_some()
                    && open
                        .iter()
                        .filter(|&&other| unit(other) == unit(at))
                        .count()
                        == 1
            })
        };
        match open.iter().find(is_alone) {
            Some(&forced) => placed.push(forced),
            None => return placed.len() == puzzle.n(),
        }
    }
}

#[test]
fn each_puzzle_has_its_one_solution_and_its_difficulty() {
    for (rules, n) in ALL_RULES.into_iter().zip([9, 11, 11, 7]) {
        for Generated {
            puzzle,
            solution,
            difficulty,
            ..
        } in made(Generator::new(n).rules(rules), 12)
        {
            assert_eq!(
                (puzzle.rules(), completions(&puzzle)),
                (rules, rows(solution))
            );
            assert_eq!(
                difficulty == Difficulty::Easy,
                is_forced(&puzzle),
                "{puzzle:?}"
            );
        }
    }
    for difficulty in [Difficulty::Easy, Difficulty::Medium, Difficulty::Hard] {
        for (rules, n) in ALL_RULES.into_iter().zip([10, 13, 12, 8]) {
            for Generated { puzzle, .. } in
                made(Generator::new(n).rules(rules).difficulty(difficulty), 2)
            {
                assert_eq!(
                    (Difficulty::of(&puzzle), completions(&puzzle).len()),
                    (difficulty, 1),
                    "{puzzle:?}"
                );
                assert_eq!(
                    difficulty == Difficulty::Easy,
                    is_forced(&puzzle),
                    "{puzzle:?}"
                );
            }
        }
    }
}

#[test]
fn regions_are_connected_and_leave_one_solution() {
    for n in 5..=13 {
        let puzzle = Generator::new(n)
            .rules(Rules::Regions)
            .seed(n as u64)
            .puzzle()
            .unwrap()
            .unwrap();
        assert_eq!(
            (
                Completer::new(&puzzle).count().unwrap(),
                puzzle.queens().len()
            ),
            (1, 0)
        );
        let mut left =
            Vec::from_iter((0..n * n).map(|at| Square::new((at / n) as u32, (at % n) as u32)));
        let mut pieces = 0;
        while let Some(start) = left.pop() {
            let mut edge = vec![start];
            while let Some(at) = edge.pop() {
                let is_beside = |other: &Square| {
                    at.column.abs_diff(other.column) + at.row.abs_diff(other.row) == 1
                };
                edge.extend(left.extract_if(.., |other| {
                    is_beside(other) && puzzle.region(*other) == puzzle.region(at)
                }));
            }
            pieces += 1;
        }
        assert_eq!(pieces, n);
    }
}

#[test]
fn givens_are_as_many_as_asked_and_impossible_boards_look_harmless() {
    for Generated { puzzle, .. } in made(Generator::new(9).givens(4), 30) {
        assert_eq!((puzzle.queens().len(), completions(&puzzle).len()), (4, 1));
    }
    for Generated {
        puzzle, solution, ..
    } in made(Generator::new(9).impossible(true), 30)
    {
        assert!(
            puzzle.check().is_valid() && completions(&puzzle).is_empty() && solution.is_none(),
            "{puzzle:?}"
        );
    }
}

#[test]
fn a_batch_is_the_same_on_any_threads_and_goes_into_complete_and_grade() {
    let generate = |threads| {
        queens(&[
            "generate",
            "10",
            "--puzzles",
            "60",
            "--seed",
            "5",
            "--json",
            "--threads",
            threads,
        ])
    };
    let batch = generate("1");
    assert_eq!(batch.ok(), generate("3").ok());
    let answers = queens_with_input(&["complete", "-", "--json"], batch.ok());
    for (puzzle, answer) in batch.json().iter().zip(answers.json()) {
        assert_eq!(
            (&puzzle["id"], &puzzle["solution"]),
            (&answer["id"], &answer["board"])
        );
    }
    let reversed = Vec::from_iter(answers.ok().lines().rev()).join("\n");
    let graded = queens_with_input(&["grade", "-", &reversed], batch.ok());
    assert!(
        graded.status == 0 && graded.stderr.contains("60 of 60 answers are correct"),
        "{graded:?}"
    );
}

#[test]
fn it_says_when_fewer_puzzles_exist() {
    let run = queens(&["generate", "4", "--puzzles", "100", "--seed", "1"]);
    // Either solution, by any one of its four queens.
    assert!(
        run.status == 3 && run.stdout.lines().count() == 8 && run.stderr.contains("only 8"),
        "{run:?}"
    );
    queens(&["generate", "8", "--givens", "9"]).refused(&["--givens must be from 0 to 8"]);
}

#[test]
fn a_core_is_part_of_its_puzzle_and_impossible_with_nothing_to_spare() {
    let mut dice = Dice::new(2);
    let mut largest = 0;
    for puzzle in (0..400).map(|round| dice.puzzle(ALL_RULES[round % 4])) {
        let core = Completer::new(&puzzle).threads(1).core().unwrap();
        assert_eq!(
            core.is_some(),
            completions(&puzzle).is_empty(),
            "{puzzle:?}"
        );
        let Some(core) = core else { continue };
        assert!(
            completions(&core).is_empty()
                && (core.rules(), core.regions()) == (puzzle.rules(), puzzle.regions())
        );
        let mut lesser = Vec::new();
        macro_rules! drop_each {
            ($($part:ident $with:ident),*) => {$(
                assert!(core.$part().iter().all(|clue| puzzle.$part().contains(clue)));
                lesser.extend((0..core.$part().len()).map(|at| core.clone().$with(without(core.$part(), at)).unwrap()));
            )*};
        }
        drop_each!(queens with_queens, blocked with_blocked);
        drop_each!(excluded_sums with_excluded_sums, excluded_differences with_excluded_differences);
        assert!(
            lesser.iter().all(|part| !completions(part).is_empty()),
            "{core:?}"
        );
        largest = largest.max(lesser.len());
    }
    assert!(largest >= 4);
}

#[test]
fn explain_draws_the_core_and_gives_it_as_a_puzzle() {
    let puzzle = r#"{"n": 4, "queens": [[0, 0]], "blocked": [[3, 3]]}"#;
    let core = &queens(&["complete", puzzle, "--explain", "--json"]).json()[0]["core"];
    assert_eq!(
        core.to_string().parse::<Puzzle>().unwrap(),
        json!([0, -1, -1, -1]).to_string().parse().unwrap()
    );
    let drawn = queens(&["complete", puzzle, "--explain"]);
    assert!(
        drawn.status == 1
            && drawn.stdout.starts_with("impossible\n")
            && drawn.stdout.lines().count() > 4,
        "{drawn:?}"
    );
}
