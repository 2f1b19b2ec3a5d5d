"""Benchmark grading, local search, fair samples and puzzles as whole commands, and assert their answers.

    cargo build --release
    python3 benches/features.py [PART...]

Times are by the clock, on all cores, so it needs an idle machine.
"""

import itertools
import json
import os
import shlex
import shutil
import sys
import tempfile
from pathlib import Path

from process import Process, Run, cpu_name
from published import PUBLISHED

QUEENS = "target/release/queens"
PROGRAMS = Path("tests/data/programs")
ENDLESS = ("p21.py", "p34.py")


def queens(arguments: str, saved_as: Path | None = None) -> Run:
    run = Process([QUEENS, *shlex.split(arguments)]).finish()
    if saved_as:
        saved_as.write_text(run.stdout)
    return run


def report(what: str, run: Run, more: str = "") -> None:
    print(f"{what}: {run.wall:.3g} s ({run.cpu:.3g} s of CPU){more}", flush=True)


def assert_one_completion_each(puzzles: Path, count: int) -> None:
    assert queens(f"complete {puzzles} --count").stdout.split() == ["1"] * count


def grade(file: Path) -> None:
    for n in (13, 14):
        queens(f"list {n}", file)
        run = queens(f"grade {n} {file} --json")
        assert int(json.loads(run.stdout)["found"]) == PUBLISHED[n]
        report(f"grade {n}", run)


def grade_a_class(file: Path) -> None:
    """The programs of the tests that end, over and over, as 120 submissions."""
    folder = file.with_name("class")
    folder.mkdir()
    lines = (PROGRAMS / "programs.jsonl").read_text(encoding="utf-8").splitlines()
    cases = [case for case in map(json.loads, lines) if case["file"] not in ENDLESS]
    cases = [case for case in cases if case["task"] is None]
    submissions = list(itertools.islice(itertools.cycle(cases), 120))
    for number, case in enumerate(submissions):
        shutil.copy(PROGRAMS / case["file"], folder / f"{number:03}.py")
    run = Process([QUEENS, "grade", "1..9", str(folder), "--json"]).finish(statuses=(1, 2))
    verdicts = [json.loads(line)["correct"] for line in run.stdout.splitlines()]
    assert verdicts == [case["right"] for case in submissions]
    report("grade 120 submissions", run)


def grade_replies(file: Path) -> None:
    tasks = file.with_name("tasks")
    puzzles = queens("generate 10 --puzzles 2000 --seed 1 --json", tasks).stdout.splitlines()
    with file.open("w") as replies:
        for puzzle in map(json.loads, puzzles):
            musing = (
                f"Let me try {puzzle['board']}. Column 3 has rows 1, 4 and 7 left, so I go on.\n"
            )
            text = musing * (20_000 // len(musing)) + f"Final answer: {puzzle['solution']}"
            print(json.dumps({"id": puzzle["id"], "reply": text}), file=replies)
    run = queens(f"grade {tasks} {file} --expect one --json")
    assert [json.loads(line)["correct"] for line in run.stdout.splitlines()] == [True] * 2000
    report("grade 2,000 replies of 20 KB", run)


def symmetries(_: Path) -> None:
    # OEIS A033148 and A032522.
    for n, symmetry, count in ((44, "quarter-turn", 1_261_588_480), (26, "half-turn", 115_718_268)):
        run = queens(f"count {n} --symmetry {symmetry}")
        assert int(run.stdout) == count
        report(f"count {n} --symmetry {symmetry}", run)


def trials(_: Path) -> None:
    cases = ["8 --runs 100000", "8 --runs 100000 --sideways 100"]
    cases += [
        f"1e{power} --method min-conflicts --runs {100 if power < 5 else 20}"
        for power in range(2, 7)
    ]
    for case in cases:
        run = queens(f"trials {case} --json")
        found = json.loads(run.stdout)
        assert found["solved"] > 0
        steps = f"{found['mean_steps_solved']:.1f} steps, or {found['mean_steps_stuck'] or 0:.1f} when stuck"
        report(f"trials {case}", run, f"; {found['solved'] / found['runs']:.1%} solved in {steps}")


def uniform(file: Path) -> None:
    for n, samples in ((16, 100_000), (20, 1000)):
        counting, run = (
            queens(f"count {n}"),
            queens(f"solve {n} --uniform --samples {samples} --seed 1", file),
        )
        assert len(queens(f"check {file} --complete").stdout.splitlines()) == samples
        report(
            f"{samples} samples of {n}", run, f"; {run.wall / counting.wall:.2f} times `count {n}`"
        )


def puzzles(file: Path) -> None:
    for n, count in ((10, 10_000), (1000, 1), (3000, 1), (10_000, 1)):
        run = queens(f"generate {n} --puzzles {count} --seed 1", file)
        assert len(set(run.stdout.splitlines())) == count
        assert_one_completion_each(file, count)
        report(
            f"generate {n} --puzzles {count}",
            run,
            f"; {run.stdout.count('-1') / count:.0f} empty columns",
        )


def regions(file: Path) -> None:
    for n, level in itertools.product(
        (10, 13, 15), ("", "--difficulty easy", "--difficulty medium")
    ):
        command = f"generate {n} --rules regions {level}"
        runs = [queens(f"{command} --threads 1 --seed {seed} --json") for seed in range(20)]
        file.write_text("".join(run.stdout for run in runs))
        assert_one_completion_each(file, len(runs))
        runs.sort(key=lambda run: run.wall)
        report(f"{command}, the median of 20", runs[10], f"; the slowest {runs[-1].wall:.3g} s")


def main() -> None:
    every = (grade, grade_a_class, grade_replies, symmetries, trials, uniform, puzzles, regions)
    parts = {part.__name__: part for part in every}
    if not set(sys.argv[1:]) <= set(parts):
        sys.exit(f"{__doc__}\nparts: {', '.join(parts)}")
    print(f"{cpu_name()}, {os.cpu_count()} cores")
    with tempfile.TemporaryDirectory() as folder:
        for name in sys.argv[1:] or parts:
            parts[name](Path(folder, "boards"))


if __name__ == "__main__":
    main()
