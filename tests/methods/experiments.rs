//! Local search, `trials` and `tree`, against the textbooks.

use queens::local::{Method, Walk};
use queens::{Control, Puzzle, classic};
use serde_json::json;

use crate::common::{queens, queens_with_input};

const METHODS: [Method; 4] = [
    Method::HillClimbing,
    Method::MinConflicts,
    Method::Annealing,
    Method::Genetic,
];

#[track_caller]
fn assert_near(value: impl Into<Option<f64>>, expected: f64, margin: f64) {
    let value = value.into().unwrap();
    assert!(
        (value - expected).abs() <= margin,
        "{value} is not {expected}"
    );
}

#[test]
fn hill_climbing_has_the_figures_of_russell_and_norvig() {
    let climb = |sideways| {
        Walk::new(Method::HillClimbing, 8)
            .unwrap()
            .sideways(sideways)
            .trials(10_000, None)
            .unwrap()
    };
    let plain = climb(0);
    let sideways = climb(100);
    assert_near(plain.share, 0.14, 0.015);
    assert_near(plain.mean_steps_solved, 4.0, 0.3);
    assert_near(plain.mean_steps_stuck, 3.0, 0.3);
    assert_near(sideways.share, 0.94, 0.015);
    assert_near(sideways.mean_steps_solved, 20.0, 2.0);
    assert_near(sideways.mean_steps_stuck, 62.0, 7.0);
    assert_eq!(
        plain
            .histogram
            .iter()
            .map(|bin| bin.solved + bin.stuck)
            .sum::<u64>(),
        10_000
    );
    assert_eq!(
        Walk::new(Method::HillClimbing, 8)
            .unwrap()
            .restarts(1000)
            .trials(200, None)
            .unwrap()
            .solved,
        200
    );
}

#[test]
fn min_conflicts_needs_some_fifty_repairs_on_any_board() {
    for n in [100, 1000, 10_000] {
        let trials = Walk::new(Method::MinConflicts, n)
            .unwrap()
            .trials(40, None)
            .unwrap();
        assert_near(trials.share, 1.0, 0.05);
        assert_near(trials.mean_steps_solved, 60.0, 35.0);
    }
}

#[test]
fn every_step_counts_its_attacks_rightly_and_only_a_solution_is_returned() {
    let attacks = |rows: &[u32]| {
        format!("{{\"board\": {rows:?}}}")
            .parse::<Puzzle>()
            .unwrap()
            .check()
            .attack_count()
    };
    for (method, seed) in METHODS
        .into_iter()
        .flat_map(|method| (0..7).map(move |seed| (method, seed)))
    {
        let walk = Walk::new(method, 1 + seed).unwrap().seed(seed as u64);
        let mut steps = walk.steps().unwrap();
        while steps.next().is_some() {
            assert_eq!(steps.attacks(), attacks(steps.rows()), "{method} {seed}");
        }
        let solved = walk.solve().unwrap().map(|board| board.rows().to_vec());
        assert_eq!(
            solved,
            (steps.attacks() == 0).then(|| steps.rows().to_vec())
        );
    }
}

#[test]
fn a_search_that_is_stuck_where_no_solution_exists_exits_1() {
    for method in METHODS.map(|method| method.to_string()) {
        let run = queens(&["solve", "3", "--method", &method, "--seed", "1"]);
        assert!(
            run.status == 1 && !run.stdout.contains('[') && run.stderr.contains("is stuck"),
            "{run:?}"
        );
    }
    let solved = queens(&[
        "solve",
        "8",
        "--method",
        "hill-climbing",
        "--restarts",
        "500",
        "--seed",
        "1",
    ]);
    assert_eq!(
        queens_with_input(&["check", "-", "--complete"], solved.ok()).status,
        0
    );
    let from_own = queens(&[
        "trace",
        "[1, 3, 0, 1]",
        "--method",
        "hill-climbing",
        "--seed",
        "1",
        "--json",
    ])
    .json();
    assert_eq!(
        (from_own.len(), &from_own[0]["board"]),
        (2, &json!([1, 3, 0, 2]))
    );
}

#[test]
fn trials_are_the_same_on_any_threads_and_in_every_format() {
    let trials = |flags: &[&str]| {
        queens(
            &[
                &["trials", "8", "--method", "annealing", "--runs", "300"],
                flags,
            ]
            .concat(),
        )
    };
    let figures = &trials(&["--json", "--threads", "1"]).json()[0];
    assert_eq!(
        (figures, &figures["runs"]),
        (
            &trials(&["--json", "--threads", "3"]).json()[0],
            &json!(300)
        )
    );
    assert!(
        trials(&[]).ok().contains(&figures["solved"].to_string())
            && trials(&["--format", "svg"]).ok().ends_with("</svg>")
    );
}

#[test]
fn the_tree_has_the_levels_of_a319284() {
    let levels: [&[u128]; 6] = [
        &[1, 1],
        &[1, 3, 2, 0],
        &[1, 4, 6, 4, 2],
        &[1, 7, 30, 76, 140, 164, 94, 40],
        &[1, 8, 42, 140, 344, 568, 550, 312, 92],
        &[1, 9, 56, 234, 732, 1614, 2292, 2038, 1066, 352],
    ];
    for expected in levels {
        assert_eq!(
            classic::profile(expected.len() - 1, None, &Control::new()).unwrap(),
            expected
        );
    }
    // Its sums are A319283.
    assert_eq!(
        queens(&["tree", "14", "--json"]).json()[0]["nodes"],
        "27358553"
    );
}

#[test]
fn knuths_estimate_is_within_its_error_and_outgrows_a_float() {
    let estimate = classic::estimate_tree(14, 100_000, 1, None, &Control::new()).unwrap();
    for ((mean, error), exact) in [
        (estimate.nodes, 27_358_553.0),
        (estimate.levels[14], 365_596.0),
    ] {
        assert_near(mean.to_f64(), exact, 4.0 * error.to_f64());
        assert!(error.over(mean) < 0.05);
    }
    let nodes =
        |n| queens(&["tree", n, "--probes", "20", "--json"]).json()[0]["nodes_estimate"].clone();
    assert!(nodes("30").is_number() && nodes("1000").is_string());
}
