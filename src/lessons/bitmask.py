from itertools import pairwise

N = 8
GIVEN: dict[int, int] = {}
BLOCKED: set[tuple[int, int]] = set()
EMPTY = [c for c in range(N) if c not in GIVEN]
queens = [GIVEN.get(c, -1) for c in range(N)]


def is_open(column: int, row: int) -> bool:
    hits = (abs(r - row) in (0, abs(c - column)) for c, r in GIVEN.items())
    return not any(hits) and (column, row) not in BLOCKED


OPEN = [sum(is_open(c, r) << r for r in range(N)) for c in EMPTY] + [0]
STEP = [b - a for a, b in pairwise(EMPTY)] + [1]
ALL = (1 << N) - 1


def solve(depth: int, rows: int, rising: int, falling: int, untried: int) -> None:
    if depth == len(EMPTY):
        print(queens)  # solution
    while untried:
        bit = untried & -untried
        saved = rows, rising, falling, untried ^ bit
        queens[EMPTY[depth]] = bit.bit_length() - 1
        rows |= bit
        rising = (rising | bit) >> STEP[depth]
        falling = (falling | bit) << STEP[depth] & ALL
        untried = OPEN[depth + 1] & ~(rows | rising | falling)  # place
        solve(depth + 1, rows, rising, falling, untried)
        queens[EMPTY[depth]] = -1
        rows, rising, falling, untried = saved  # back up


solve(0, 0, 0, 0, OPEN[0])  # start
