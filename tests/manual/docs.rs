//! Runs the `console` blocks of the README and of every page under docs/.
//!
//! - A line that starts with `$ ` is a command. If it has `<<'EOF'`, it runs to the line `EOF`.
//! - The lines up to the next command are what it prints on stdout and stderr. In those, `...`
//!   stands for any text within a line, or alone for any lines.
//! - A command must exit with status 0, unless it ends with a comment such as `# exit 1`.
//! - Each page runs in an empty folder.

use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::{env, fs};

struct Example<'a> {
    command: String,
    status: i32,
    output: Vec<&'a str>,
}

fn pages(folder: &Path) -> Vec<PathBuf> {
    let mut found = Vec::new();
    for entry in fs::read_dir(folder).unwrap() {
        let path = entry.unwrap().path();
        if path.is_dir() {
            found.extend(pages(&path));
        } else if path.extension().is_some_and(|extension| extension == "md") {
            found.push(path);
        }
    }
    found
}

fn examples(page: &str) -> Vec<Example<'_>> {
    let mut examples: Vec<Example> = Vec::new();
    for block in page.split("```console\n").skip(1) {
        let mut lines = block.split("```").next().unwrap().lines();
        while let Some(line) = lines.next() {
            let Some(first_line) = line.strip_prefix("$ ") else {
                examples
                    .last_mut()
                    .expect("a block starts with a command")
                    .output
                    .push(line);
                continue;
            };
            let mut command = first_line.to_owned();
            if first_line.contains("<<'EOF'") {
                let text: Vec<&str> = lines.by_ref().take_while(|&line| line != "EOF").collect();
                command += &format!("\n{}\nEOF", text.join("\n"));
            }
            let comment = first_line.rsplit_once("# exit ");
            let status = comment.map_or(0, |(_, status)| status.parse().unwrap());
            examples.push(Example {
                command,
                status,
                output: Vec::new(),
            });
        }
    }
    examples
}

fn line_matches(pattern: &str, line: &str) -> bool {
    // The dots of a grid are meant as they stand.
    if pattern.chars().all(|c| ".Q*".contains(c)) {
        return pattern == line;
    }
    text_matches(pattern, line)
}

fn text_matches(pattern: &str, text: &str) -> bool {
    let Some((start, rest)) = pattern.split_once("...") else {
        return pattern.trim_end() == text.trim_end();
    };
    let Some(text) = text.strip_prefix(start) else {
        return false;
    };
    let mut ends = (0..=text.len()).filter_map(|at| text.get(at..));
    ends.any(|end| text_matches(rest, end))
}

fn matches(patterns: &[&str], lines: &[&str]) -> bool {
    match (patterns, lines) {
        (["...", rest @ ..], _) => {
            (0..=lines.len()).any(|skipped| matches(rest, &lines[skipped..]))
        }
        ([pattern, rest @ ..], [line, more @ ..]) => {
            line_matches(pattern, line) && matches(rest, more)
        }
        _ => patterns.is_empty() && lines.is_empty(),
    }
}

/// What the example did instead, if it did not do as the page says.
fn failure(example: &Example, folder: &Path) -> Option<String> {
    let binaries = Path::new(env!("CARGO_BIN_EXE_queens")).parent().unwrap();
    let search_path = format!("{}:{}", binaries.display(), env::var("PATH").unwrap());
    let run = Command::new("sh")
        .args(["-c", &format!("exec 2>&1\n{}", example.command)])
        .env("PATH", search_path)
        // The locale chooses the language of a verdict.
        .env("LC_ALL", "C.UTF-8")
        .env_remove("LANGUAGE")
        .current_dir(folder)
        .stdin(Stdio::null())
        .output()
        .unwrap();
    let printed = String::from_utf8(run.stdout).unwrap();
    let lines: Vec<&str> = printed.lines().collect();
    let is_as_shown = matches(&example.output, &lines) && run.status.code() == Some(example.status);
    (!is_as_shown).then(|| format!("$ {}\n{printed}{}", example.command, run.status))
}

#[test]
fn the_examples_print_what_the_docs_say_and_exit_as_they_say() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let mut paths = pages(&root.join("docs"));
    paths.push(root.join("README.md"));
    let mut examples_run = 0;
    let mut failures = Vec::new();
    for path in paths {
        let page = fs::read_to_string(&path).unwrap();
        let folder = tempfile::tempdir().unwrap();
        for example in examples(&page) {
            if let Some(failure) = failure(&example, folder.path()) {
                failures.push(format!("{}\n{failure}", path.display()));
            }
            examples_run += 1;
        }
    }
    assert!(examples_run > 0);
    assert!(failures.is_empty(), "{}", failures.join("\n\n"));
}
