N = 8
GIVEN: dict[int, int] = {}
BLOCKED: set[tuple[int, int]] = set()
queens = [GIVEN.get(c, -1) for c in range(N)]


def attacked(column: int, row: int) -> bool:
    for c, r in enumerate(queens):
        if r >= 0 and abs(r - row) in (0, abs(c - column)):
            return True
    return (column, row) in BLOCKED


def solve() -> None:
    if -1 not in queens:
        print(queens)  # solution
        return
    column = queens.index(-1)
    for row in range(N):
        if attacked(column, row):
            continue  # reject
        queens[column] = row  # place
        solve()
        queens[column] = -1  # back up


solve()  # start
