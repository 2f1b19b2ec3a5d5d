N = 8
GIVEN: dict[int, int] = {}
BLOCKED: set[tuple[int, int]] = set()
EMPTY = [c for c in range(N) if c not in GIVEN]
queens = [GIVEN.get(c, -1) for c in range(N)]


def is_open(column: int, row: int) -> bool:
    hits = (abs(r - row) in (0, abs(c - column)) for c, r in GIVEN.items())
    return not any(hits) and (column, row) not in BLOCKED


OPEN = [sum(is_open(c, r) << r for r in range(N)) for c in EMPTY] + [0]
STEP = [b - a for a, b in zip(EMPTY, EMPTY[1:], strict=False)] + [1]


def solve(depth: int, rows: int, rising: int, falling: int) -> None:
    untried = OPEN[depth] & ~(rows | rising | falling)
    if depth == len(EMPTY):
        print(queens)  # solution
    while untried:
        bit = untried & -untried
        untried ^= bit
        queens[EMPTY[depth]] = bit.bit_length() - 1  # place
        up = (rising | bit) >> STEP[depth]
        down = (falling | bit) << STEP[depth] & (1 << N) - 1
        solve(depth + 1, rows | bit, up, down)
        queens[EMPTY[depth]] = -1  # back up


solve(0, 0, 0, 0)  # start
