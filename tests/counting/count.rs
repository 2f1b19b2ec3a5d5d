use queens::count::Kernel;

use crate::common::{Run, command, queens, queens_with_input};
use crate::published;

#[test]
fn every_method_and_any_number_of_threads_gives_the_same_count() {
    for method in [
        "auto",
        "join",
        "bitmask",
        "backtrack",
        "matrix",
        "exhaustive",
    ] {
        assert_eq!(
            queens(&["count", "1..7", "--method", method]).ok(),
            "1 1\n2 0\n3 0\n4 2\n5 10\n6 4\n7 40"
        );
        assert_eq!(
            queens(&["count", "7", "--method", method, "--fundamental"]).ok(),
            "6"
        );
    }
    for threads in ["1", "3", "64"] {
        assert_eq!(
            queens(&["count", "13", "--threads", threads]).ok(),
            published::count(13)
        );
    }
}

#[test]
fn json_has_the_count_as_a_string_and_says_how_it_was_made() {
    let lines = queens(&[
        "count",
        "8..9",
        "--json",
        "--threads",
        "3",
        "--kernel",
        "portable",
    ])
    .json();
    assert_eq!(
        (&lines[0]["n"], &lines[0]["count"], &lines[1]["count"]),
        (&8.into(), &"92".into(), &"352".into())
    );
    assert_eq!(
        (&lines[0]["kernel"], &lines[0]["threads"]),
        (&"portable".into(), &3.into())
    );
    assert!(lines[0]["seconds"].is_f64());
    assert_eq!(
        queens(&["count", "8", "--json"]).json()[0]["kernel"],
        Kernel::best().name()
    );
}

#[test]
fn n_may_come_from_a_pipe() {
    for input in [&b"8\n"[..], b"\n 8\r\n", b"\xff\xfe8\0\r\0\n\0", b"8"] {
        assert_eq!(queens_with_input(&["count"], input).ok(), "92");
    }
    queens(&["count"]).refused(&["N is missing"]);
    queens_with_input(&["count"], "eight\n").refused(&["eight", "1 to 30"]);
}

#[test]
fn bad_arguments_are_refused_with_what_is_allowed() {
    for n in [
        "0", "-1", "abc", "8.5", "31", "50", "1e99", "4..31", "..", "",
    ] {
        queens(&["count", n]).refused(&["from 1 to 30"]);
    }
    queens(&["count", "9..4"]).refused(&["9..4", "A <= B"]);
    for threads in ["0", "-2", "many", "1000000"] {
        queens(&["count", "8", "--threads", threads]).refused(&["threads", "from 1 to"]);
    }
    for timeout in ["0", "-1", "soon", "nan"] {
        queens(&["count", "8", "--timeout", timeout]).refused(&["seconds above 0"]);
    }
    queens(&["count", "8", "--memory", "lots"]).refused(&["500M"]);
    queens(&["count", "8", "--kernel", "sse"]).refused(&["portable"]);
    queens(&["count", "8", "--estimate", "--method", "bitmask"]).refused(&["--method join"]);
}

#[test]
fn a_kernel_that_the_cpu_lacks_is_refused_with_those_it_has() {
    let lacking = if cfg!(target_arch = "aarch64") {
        "avx2"
    } else {
        "neon"
    };
    let available: Vec<_> = Kernel::available()
        .iter()
        .map(|kernel| kernel.name())
        .collect();
    queens(&["count", "8", "--kernel", lacking]).refused(&[lacking, &available.join(", ")]);
}

#[test]
fn too_little_memory_is_refused_with_the_least_that_would_do() {
    let refusal = queens(&["count", "16", "--threads", "2", "--memory", "1M"]);
    refusal.refused(&["at least"]);
    let least = refusal
        .stderr
        .split("at least ")
        .nth(1)
        .unwrap()
        .split(' ')
        .next()
        .unwrap();
    assert_eq!(
        queens(&["count", "16", "--threads", "2", "--memory", least]).ok(),
        published::count(16)
    );
    let less = format!(
        "{}M",
        least.trim_end_matches('M').parse::<u32>().unwrap() - 1
    );
    queens(&["count", "16", "--threads", "2", "--memory", &less]).refused(&[least]);
    // With no number of threads asked for, fewer run.
    assert_eq!(
        queens(&["count", "16", "--memory", &less, "--json"]).json()[0]["threads"],
        1
    );
}

#[test]
fn an_estimate_has_the_contracts_numbers_or_says_that_too_little_finished() {
    let estimate = &queens(&["count", "14", "--estimate", "--json", "--timeout", "600"]).json()[0];
    assert_eq!(
        (&estimate["count_estimate"], &estimate["count_error"]),
        (&365_596.0.into(), &0.0.into())
    );
    assert!(
        estimate["core_seconds"].as_f64().unwrap() > 0.0
            && estimate["memory_bytes"].as_u64().unwrap() > 0
    );
    let hasty = queens(&["count", "30", "--estimate", "--timeout", "0.01"]);
    assert_eq!((hasty.status, hasty.stdout.as_str()), (3, ""));
    assert!(hasty.stderr.contains("too little"), "{hasty:?}");
}

#[test]
#[cfg(target_os = "linux")]
fn a_full_disk_on_stdout_is_an_error() {
    for arguments in [
        &["count", "8"][..],
        &["list", "8"],
        &["list", "14"],
        &["man"],
        &["completions", "bash"],
        &["--help"],
    ] {
        let full = std::fs::OpenOptions::new()
            .write(true)
            .open("/dev/full")
            .unwrap();
        Run::from(command(arguments).stdout(full).output().unwrap())
            .refused(&["standard output", "No space left"]);
    }
}

#[test]
fn the_manual_and_the_completions_know_the_commands() {
    assert!(queens(&["--help"]).ok().contains("Examples:"));
    assert_eq!(
        queens(&["--version"]).ok(),
        concat!("queens ", env!("CARGO_PKG_VERSION"))
    );
    let page = queens(&["man"]);
    assert!(
        page.ok().contains(".TH queens")
            && page.ok().contains("QUEENS COUNT")
            && page.ok().contains("fundamental")
    );
    for shell in ["bash", "zsh", "fish", "powershell"] {
        assert!(
            queens(&["completions", shell]).ok().contains("checkpoint"),
            "{shell}"
        );
    }
}
