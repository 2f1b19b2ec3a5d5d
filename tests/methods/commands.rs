use serde_json::json;

use crate::common::{queens, queens_with_input};

#[test]
fn compare_runs_all_five_methods_and_skips_the_slow() {
    let runs = queens_with_input(&["compare", "--json"], "4\n").json();
    let costs: Vec<_> = runs
        .iter()
        .map(|run| {
            json!([
                run["method"],
                run["count"],
                run["boards"],
                run["placements"]
            ])
        })
        .collect();
    assert_eq!(
        costs[..2],
        [
            json!(["exhaustive", "2", "256", "1024"]),
            json!(["matrix", "2", "16", "60"])
        ]
    );
    assert_eq!(costs[4], json!(["join", "2", null, null]));
    let table = queens(&["compare", "10"]);
    assert!(
        table.ok().contains("exhaustive  skipped") && table.ok().contains("348,150"),
        "{table:?}"
    );
    assert_eq!(
        queens(&["compare", "4..6", "--format", "svg"])
            .ok()
            .matches("<polyline")
            .count(),
        10
    );
    for size in ["0", "-1", "50"] {
        queens(&["compare", size]).refused(&["1 to 32"]);
        queens(&["trace", size]).refused(&["1 to 32"]);
    }
}

#[test]
fn trace_takes_a_size_or_a_board_and_stops_when_told() {
    let steps = queens(&["trace", "4", "--json"]).json();
    assert_eq!(
        (&steps[1]["action"], &steps[1]["attacker"]),
        (&json!("reject"), &json!([0, 0]))
    );
    assert_eq!(steps.last().unwrap()["placements"], "60");
    assert_eq!(
        queens(&["trace", "32", "--method", "exhaustive", "--limit", "3"])
            .ok()
            .lines()
            .count(),
        3
    );
    assert!(
        queens(&["trace", "[-1,4,-1,-1,-1,-1,-1,0]"])
            .ok()
            .contains("solution 1: [2, 4, 1, 7, 5, 3, 6, 0]")
    );
    assert_eq!(queens(&["trace", "30", "--timeout", "0.02"]).status, 3);
}
