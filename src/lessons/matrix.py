N = 8
GIVEN: dict[int, int] = {}
BLOCKED: set[tuple[int, int]] = set()
EMPTY = [c for c in range(N) if c not in GIVEN]
board = [[int(GIVEN.get(c) == r) for c in range(N)] for r in range(N)]


def attacked(column: int, row: int) -> bool:
    for c in range(N):
        for r in (row, row - c + column, row + c - column):
            if 0 <= r < N and board[r][c]:
                return True
    return (column, row) in BLOCKED


def solve(depth: int) -> None:
    if depth == len(EMPTY):
        print(board)  # solution
        return
    column = EMPTY[depth]
    for row in range(N):
        if attacked(column, row):
            continue  # reject
        board[row][column] = 1  # place
        solve(depth + 1)
        board[row][column] = 0  # back up


solve(0)  # start
