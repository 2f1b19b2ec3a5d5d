"""Count the solutions of region puzzles beside CP-SAT: python3 benches/regions.py PUZZLES.jsonl

Each line has `regions`, and may have the `count` to assert. It needs `pip install ortools`.
"""

import json
import statistics
import sys
import tempfile
import time
from collections import defaultdict
from pathlib import Path

from ortools.sat.python import cp_model
from process import Process, cpu_name


class Tally(cp_model.CpSolverSolutionCallback):  # type: ignore[misc]
    count = 0

    def on_solution_callback(self) -> None:
        self.count += 1


def by_cpsat(regions: list[str]) -> tuple[int, float]:
    """The count, and the CPU seconds of the solve call alone."""
    n, model = len(regions), cp_model.CpModel()
    queen = {(column, row): model.new_bool_var("") for column in range(n) for row in range(n)}
    units = defaultdict(list)
    for (column, row), variable in queen.items():
        for unit in (("column", column), ("row", row), ("region", regions[row][column])):
            units[unit].append(variable)
        if column and row:
            model.add_at_most_one(
                queen[column - left, row - up] for left in (0, 1) for up in (0, 1)
            )
    for variables in units.values():
        model.add_exactly_one(variables)
    solver, tally = cp_model.CpSolver(), Tally()
    solver.parameters.num_workers = 1
    solver.parameters.enumerate_all_solutions = True
    started = time.process_time()
    solver.solve(model, tally)
    return tally.count, time.process_time() - started


def by_queens(maps: list[list[str]]) -> tuple[list[int], list[float]]:
    """Each count, and the seconds of the call that finds it. It also times one whole process on them all."""
    with tempfile.NamedTemporaryFile("w", suffix=".jsonl") as file:
        file.writelines(json.dumps({"regions": regions}) + "\n" for regions in maps)
        file.flush()
        calls = (
            Process(["cargo", "bench", "--quiet", "--bench", "counting", "--", file.name])
            .finish()
            .stdout.split()
        )
        run = Process(
            ["target/release/queens", "complete", file.name, "--count", "--threads", "1"]
        ).finish()
    assert run.stdout.split() == calls[::2]
    print(f"{cpu_name()}: all {len(maps)} in {run.cpu:.3f} s")
    return list(map(int, calls[::2])), list(map(float, calls[1::2]))


def main() -> None:
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    puzzles = [json.loads(line) for line in Path(sys.argv[1]).read_text().splitlines()]
    ratios = []
    for puzzle, count, seconds in zip(
        puzzles, *by_queens([puzzle["regions"] for puzzle in puzzles]), strict=True
    ):
        peers, peer_seconds = by_cpsat(puzzle["regions"])
        assert count == peers == int(puzzle.get("count", count)), puzzle
        ratios.append(peer_seconds / seconds)
    print(f"CP-SAT over queens: median {statistics.median(ratios):.0f}, least {min(ratios):.0f}")


if __name__ == "__main__":
    main()
