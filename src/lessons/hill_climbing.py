from random import choice, randrange

N = 8
GIVEN: dict[int, int] = {}
SIDEWAYS = 0
RESTARTS = 0


def attackers(queens: list[int], column: int, row: int) -> int:
    others = ((c, r) for c, r in enumerate(queens) if c != column and r >= 0)
    return sum(abs(r - row) in (0, abs(c - column)) for c, r in others)


def attacks(queens: list[int]) -> int:
    return sum(attackers(queens, c, r) for c, r in enumerate(queens)) // 2


def change(queens: list[int], c: int, r: int) -> int:
    return attackers(queens, c, r) - attackers(queens, c, queens[c])


def climb(queens: list[int], restarts: int) -> None:
    sideways = 0
    while attacks(queens):
        moves = [(c, r) for c in range(N) for r in range(N) if r != queens[c]]
        best = min(change(queens, *move) for move in moves)
        column, row = choice([m for m in moves if change(queens, *m) == best])
        if best < 0:
            queens[column], sideways = row, 0  # move
        elif best == 0 and sideways < SIDEWAYS:
            queens[column], sideways = row, sideways + 1  # sideways
        elif restarts:
            restarts, sideways = restarts - 1, 0  # restart
            queens = [randrange(N) for _ in range(N)]
        else:
            return  # stuck
    print(queens)  # solution


first = [GIVEN[c] if c in GIVEN else randrange(N) for c in range(N)]
climb(first, RESTARTS)  # start
