"""Runs `queens debug` on the wrong programs of tests/data, and scores its lines and its mends.

Usage: python3 benches/debugging.py target/release/queens [FOLDER]
"""

import json
import statistics
import subprocess
import sys
import time
from pathlib import Path
from typing import Any, NamedTuple

PROGRAMS = Path(__file__).parent.parent / "tests" / "data" / "programs"


class Score(NamedTuple):
    has_line: bool
    has_mend: bool
    seconds: float


def score(queens: str, folder: Path, case: dict[str, Any]) -> Score:
    task = [str(case["task"])] if case["task"] else []
    command = [queens, "debug", *task, str(folder / case["file"]), "--mend", "--json"]
    start = time.monotonic()
    answer = json.loads(subprocess.run(command, capture_output=True, check=False).stdout)
    seconds = time.monotonic() - start
    result = Score(answer["line"] in case["lines"], answer["mended"] is not None, seconds)
    print(f"{case['file']}  line {answer['line']} of {case['lines']}", end="  ")
    print(f"{'mended' if result.has_mend else 'no mend'}  {seconds:.2f} s  {answer['cause']}")
    return result


def main() -> None:
    folder = Path(sys.argv[2]) if len(sys.argv) > 2 else PROGRAMS
    lines = (folder / "programs.jsonl").read_text(encoding="utf-8").splitlines()
    wrong = [case for case in map(json.loads, lines) if not case["right"]]
    scores = [score(sys.argv[1], folder, case) for case in wrong]
    times = [one.seconds for one in scores]
    print(f"of {len(scores)} programs:")
    print(f"  the line is right for {sum(one.has_line for one in scores)}")
    print(f"  a mend is found for {sum(one.has_mend for one in scores)}")
    print(f"  median {statistics.median(times):.2f} s, longest {max(times):.1f} s")


if __name__ == "__main__":
    main()
