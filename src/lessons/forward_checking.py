N = 8
GIVEN: dict[int, int] = {}
BLOCKED: set[tuple[int, int]] = set()
EMPTY = [c for c in range(N) if c not in GIVEN]
queens = [GIVEN.get(c, -1) for c in range(N)]


def is_open(column: int, row: int) -> bool:
    hits = (abs(r - row) in (0, abs(c - column)) for c, r in GIVEN.items())
    return not any(hits) and (column, row) not in BLOCKED


def solve(left: dict[int, set[int]]) -> None:
    if not left:
        print(queens)  # solution
        return
    if not all(left.values()):
        return  # run out
    column = min(left)
    for row in sorted(left[column]):
        queens[column] = row  # place
        apart = {c: c - column for c in left if c != column}
        solve({c: left[c] - {row, row - d, row + d} for c, d in apart.items()})
        queens[column] = -1  # back up


solve({c: {r for r in range(N) if is_open(c, r)} for c in EMPTY})  # start
