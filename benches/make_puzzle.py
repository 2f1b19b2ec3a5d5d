"""Print a seeded random queens puzzle as JSON, or convert a CSPLib .param file.

python make_puzzle.py completion N M SEED   M random queens, none attacking another
python make_puzzle.py planted N M SEED      M queens of a random full solution: always solvable
python make_puzzle.py central N M SEED      a random M-queens solution in the middle of the board
python make_puzzle.py blocked N M SEED      M blocked squares, 4 or more left in each row and column
python make_puzzle.py diagonals N M SEED    M excluded diagonals, likewise
python make_puzzle.py convert FILE [M]      for a diag-* file, its first M diagonals
"""

import json
import re
import sys
from collections import Counter
from pathlib import Path
from random import Random
from typing import Any

Puzzle = dict[str, Any]
Square = tuple[int, int]
KEEP = 4  # open squares that every row and column keeps


def completion(n: int, m: int, rng: Random) -> Puzzle:
    """Each queen goes on a uniformly chosen safe square; a dead end starts over."""
    for _ in range(200):
        columns, rows = list(range(n)), list(range(n))
        sums: set[int] = set()
        differences: set[int] = set()
        queens: list[Square] = []
        misses = 0
        while len(queens) < m and misses < 20 * len(rows) ** 2:
            c, r = rng.choice(columns), rng.choice(rows)
            misses += 1
            if c + r not in sums and c - r not in differences:
                columns.remove(c)
                rows.remove(r)
                sums.add(c + r)
                differences.add(c - r)
                queens.append((c, r))
                misses = 0
        if len(queens) == m:
            return {"n": n, "queens": sorted(queens)}
    raise SystemExit(f"found no way to place {m} queens")


def random_solution(n: int, rng: Random) -> list[int]:
    """Swap rows of a random permutation, never for the worse, until no diagonal is shared."""
    load: Counter[int] = Counter()  # sums from 0 up, differences shifted below 0

    def move(columns: tuple[int, ...], step: int) -> int:
        change = 0
        for c in columns:
            for line in (c + board[c], c - board[c] - n):
                change += load[line] if step > 0 else 1 - load[line]
                load[line] += step
        return change

    def swap(a: int, b: int) -> int:
        change = move((a, b), -1)
        board[a], board[b] = board[b], board[a]
        return change + move((a, b), 1)

    if n in (2, 3):
        raise SystemExit(f"no solution exists for n = {n}")
    while True:
        board = rng.sample(range(n), n)
        load.clear()
        attacks = move(tuple(range(n)), 1)
        for _ in range(50 * n * n):
            if attacks == 0:
                return board
            a, b = rng.randrange(n), rng.randrange(n)
            if a != b and load[a + board[a]] + load[a - board[a] - n] > 2:
                change = swap(a, b)
                attacks += change + (swap(a, b) if change > 0 else 0)


def planted(n: int, m: int, rng: Random) -> Puzzle:
    board = random_solution(n, rng)
    return {"n": n, "queens": [(c, board[c]) for c in sorted(rng.sample(range(n), m))]}


def central(n: int, m: int, rng: Random) -> Puzzle:
    edge = (n - m) // 2
    return {"n": n, "queens": [(c + edge, r + edge) for c, r in enumerate(random_solution(m, rng))]}


def close_groups(n: int, m: int, groups: list[list[Square]], rng: Random) -> list[int]:
    """Pick m groups in random order, skipping any that leaves a line under KEEP squares."""
    for _ in range(200):
        closed: set[Square] = set()
        in_column, in_row = [n] * n, [n] * n
        picked: list[int] = []
        for i in rng.sample(range(len(groups)), len(groups)):
            fresh = [square for square in groups[i] if square not in closed]
            if len(picked) < m and all(min(in_column[c], in_row[r]) > KEEP for c, r in fresh):
                picked.append(i)
                closed.update(fresh)
                for c, r in fresh:
                    in_column[c] -= 1
                    in_row[r] -= 1
        if len(picked) == m:
            return sorted(picked)
    raise SystemExit(f"found no way to exclude {m} and keep {KEEP} squares in each line")


def blocked(n: int, m: int, rng: Random) -> Puzzle:
    squares = [(c, r) for c in range(n) for r in range(n)]
    picked = close_groups(n, m, [[square] for square in squares], rng)
    return {"n": n, "blocked": [squares[i] for i in picked]}


def from_diagonals(n: int, pairs: list[tuple[int, int]]) -> Puzzle:
    """A pair is (column + row, 1) or (row - column + n - 1, 0), as in CSPLib."""
    return {
        "n": n,
        "excluded_sums": sorted(d for d, kind in pairs if kind == 1),
        "excluded_differences": sorted(n - 1 - d for d, kind in pairs if kind == 0),
    }


def diagonals(n: int, m: int, rng: Random) -> Puzzle:
    pairs = [(d, kind) for kind in (0, 1) for d in range(2 * n - 1)]
    lines = [[(c, d - c if kind else c + d - n + 1) for c in range(n)] for d, kind in pairs]
    groups = [[(c, r) for c, r in line if 0 <= r < n] for line in lines]
    return from_diagonals(n, [pairs[i] for i in close_groups(n, m, groups, rng)])


def convert(text: str, m: int | None = None) -> Puzzle:
    """The three formats of CSPLib's problems 79 and 80, which put the row first."""
    text = re.sub(r",\s*]", "]", re.sub(r"\$.*", "", text))  # comments, trailing commas
    found = re.findall(r"(\w+)\s*(?:=|\bbe\b)\s*(\d+|\[[\[\]\d\s,]*\])", text)
    values = {name: json.loads(value) for name, value in found}
    n = values["n"]
    if "diags" in values:
        return from_diagonals(n, values["diags"][:m])
    if "blocks" in values:
        return {"n": n, "blocked": sorted((c - 1, r - 1) for r, c in values["blocks"])}
    return {"n": n, "queens": sorted((c, r) for r, c in values["init"])}


FAMILIES = {f.__name__: f for f in (completion, planted, central, blocked, diagonals)}


def main() -> None:
    match sys.argv[1:]:
        case ["convert", path, *first] if len(first) < 2:
            puzzle = convert(Path(path).read_text(), *map(int, first))
        case [family, n, m, seed] if family in FAMILIES:
            puzzle = FAMILIES[family](int(n), int(m), Random(int(seed)))
        case _:
            raise SystemExit(__doc__)
    print(json.dumps(puzzle, separators=(",", ":")))


if __name__ == "__main__":
    main()
