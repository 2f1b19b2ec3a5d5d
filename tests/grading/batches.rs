//! `grade`, on models' replies and on batches of answers.

use serde_json::{Value, json};

use crate::common::{Run, queens, queens_with_input};
use crate::data::{assert_each, cases};

fn batch(tasks: &str, answers: &str, flags: &[&str]) -> Run {
    queens_with_input(&[&["grade", tasks, "-", "--json"], flags].concat(), answers)
}

fn verdicts(run: &Run) -> Value {
    run.json()
        .iter()
        .map(|record| record["correct"].clone())
        .collect()
}

#[test]
fn each_reply_gets_its_verdict() {
    assert_each(cases("programs/replies.jsonl"), |case| {
        let run = batch(
            &case["task"].to_string(),
            case["reply"].as_str().unwrap(),
            &["--expect", "one"],
        );
        (run.json()[0]["verdict"] != case["outcome"]).then(|| format!("{case}\n{}", run.stdout))
    });
}

#[test]
fn the_verdict_has_the_board_that_it_took_and_its_place() {
    let reply = "<think>[0, 1, 2, 3]</think>\nSo: <answer>[1, 3, 0, 2]</answer>, not [0, 2, 1, 3].";
    let verdict = &batch("4", reply, &["--expect", "one"]).json()[0];
    let told = ["outcome", "board", "line", "character"].map(|key| &verdict[key]);
    assert_eq!(json!(told), json!(["solved", [1, 3, 0, 2], 2, 13]));
}

#[test]
fn only_a_claim_of_impossibility_passes_an_impossible_puzzle() {
    let tasks = "[0,2,-1,-1]\n".repeat(5);
    let answers = r#"{"status":"impossible","board":null}
        {"status":"unknown","board":null}
        {"status":"error","error":"no solution could be read"}
        {"board":null}
        {"reply":"It is impossible for me to answer."}"#;
    assert_eq!(
        verdicts(&batch(&tasks, answers, &[])),
        json!([true, null, null, null, null])
    );
    let lines = "impossible\nunknown\n???\n[0,2,3,1]\nimpossible";
    assert_eq!(
        verdicts(&batch(&tasks, lines, &[])),
        json!([true, null, null, false, true])
    );
}

#[test]
fn no_answer_is_dropped_or_shifted() {
    let tasks = r#"{"id":"a","board":[1,-1,-1,-1]} {"id":"b","board":[2,-1,-1,-1]}"#;
    assert_eq!(
        verdicts(&batch(tasks, r#"{"id":"b","board":[2,0,3,1]}"#, &[])),
        json!([null, true])
    );
    assert_eq!(verdicts(&batch(tasks, "1\n2", &[])), json!([true, false]));
    batch(tasks, "[2,0,3,1]", &[]).refused(&["1 answers for 2 puzzles"]);
    batch(tasks, r#"{"id":"c","board":[2,0,3,1]}"#, &[]).refused(&["no puzzle has the id \"c\""]);
    batch(
        tasks,
        &"{\"id\":\"b\",\"board\":[2,0,3,1]}\n".repeat(2),
        &[],
    )
    .refused(&["line 2", "second answer"]);
    batch(&tasks.replace("\"b\"", "\"a\""), "1\n1", &[]).refused(&["two puzzles have the id"]);
}

#[test]
fn puzzles_from_several_runs_have_their_own_ids() {
    let made = |flags: &[&str]| {
        queens(&[&["generate", "8", "--seed", "1", "--json"], flags].concat()).stdout
    };
    let tasks = [made(&[]), made(&["--givens", "5"]), made(&["--impossible"])].concat();
    let answers = queens_with_input(&["complete", "-", "--json"], &tasks).stdout;
    let backwards = Vec::from_iter(answers.lines().rev()).join("\n");
    assert_eq!(
        verdicts(&batch(&tasks, &backwards, &[])),
        json!([true, true, true])
    );
}

#[test]
fn a_time_or_a_count_of_steps_is_no_total() {
    for (text, expected) in [
        ("Result: 90\nTime: 92 ms", json!(false)),
        ("Solutions: 92\nTotal calls: 2057", json!(true)),
        ("n = 8\n8 queens have 92 solutions (0.01 s)", json!(true)),
        ("八皇后共有92种解法，用时 3 秒", json!(true)),
        ("Foo: 92\nBar: 2057", json!(null)),
    ] {
        assert_eq!(
            batch("8", text, &[]).json()[0]["correct"],
            expected,
            "{text}"
        );
    }
}

#[test]
fn a_board_that_a_reply_dismisses_or_hedges_is_not_its_answer() {
    for (reply, verdict) in [
        (
            "It is [1, 3, 0, 2]. Note that [0, 2, 1, 3] would not work.",
            "correct",
        ),
        (
            "It is [0, 2, 1, 3]. I considered [1, 3, 0, 2], but rejected it.",
            "wrong",
        ),
        ("It is either [0, 2, 1, 3] or [1, 3, 0, 2].", "unclear"),
        ("起初我以为无解，但其实有解：[1, 3, 0, 2]。", "correct"),
        ("答案是 [1, 3, 0, 2]，没有冲突。", "correct"),
        ("尝试 [0, 2, 1, 3]，有冲突。我没能找到答案。", "unclear"),
    ] {
        let run = batch("4", reply, &["--expect", "one"]);
        assert_eq!(run.json()[0]["verdict"], verdict, "{reply}");
    }
}
