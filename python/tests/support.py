"""Independent truth, and ways to run the package in other processes."""

import itertools
import subprocess
import sys
import sysconfig
import time
from pathlib import Path

# OEIS A000170 and A002562.
COUNTS = dict(
    enumerate([1, 0, 0, 2, 10, 4, 40, 92, 352, 724, 2680, 14200, 73712, 365596, 2279184], 1)
)
COUNTS |= {16: 14772512, 17: 95815104, 18: 666090624}
FUNDAMENTAL = dict(enumerate([1, 0, 0, 1, 2, 1, 6, 12, 46, 92, 341, 1787], 1))

QUEENS = Path(sysconfig.get_path("scripts"), "queens")
# Only a test that has already failed waits this long.
PATIENCE = 120


def plain_attacks(rows):
    queens = [(column, row) for column, row in enumerate(rows) if row >= 0]
    return [
        (a, b) for a, b in itertools.combinations(queens, 2) if abs(a[1] - b[1]) in (0, b[0] - a[0])
    ]


def plain_solutions(n):
    return [list(rows) for rows in itertools.permutations(range(n)) if not plain_attacks(rows)]


def run(*command, **options):
    return subprocess.run(
        list(map(str, command)), capture_output=True, text=True, timeout=PATIENCE, **options
    )


def queens(*arguments, **options):
    return run(QUEENS, *arguments, **options)


def python(*arguments):
    return run(sys.executable, *arguments)


def wait_until(condition):
    deadline = time.monotonic() + PATIENCE
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.02)


def recorded_chunks(checkpoint):
    path = Path(checkpoint)
    return [line.split()[0] for line in path.read_text().splitlines()[1:]] if path.exists() else []
