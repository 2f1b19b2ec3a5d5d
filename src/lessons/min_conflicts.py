from random import choice

N = 8
GIVEN: dict[int, int] = {}


def attackers(queens: list[int], column: int, row: int) -> int:
    others = ((c, r) for c, r in enumerate(queens) if c != column and r >= 0)
    return sum(abs(r - row) in (0, abs(c - column)) for c, r in others)


def attacks(queens: list[int]) -> int:
    return sum(attackers(queens, c, r) for c, r in enumerate(queens)) // 2


def best_row(queens: list[int], column: int) -> int:
    counts = [attackers(queens, column, row) for row in range(N)]
    return choice([row for row in range(N) if counts[row] == min(counts)])


def repair(queens: list[int]) -> None:
    steps_left = 1000 + 10 * min(attacks(queens), N)
    while attacks(queens):
        if not steps_left:
            return  # stuck
        column = choice([c for c in range(N) if attackers(queens, c, queens[c])])
        queens[column] = best_row(queens, column)  # move
        steps_left -= 1
    print(queens)  # solution


greedy = [GIVEN.get(c, -1) for c in range(N)]
while -1 in greedy:
    greedy[greedy.index(-1)] = best_row(greedy, greedy.index(-1))
repair(greedy)  # start
