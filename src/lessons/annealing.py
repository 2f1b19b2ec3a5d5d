from math import exp
from random import random, randrange

N = 8
GIVEN: dict[int, int] = {}


def attackers(queens: list[int], column: int, row: int) -> int:
    others = ((c, r) for c, r in enumerate(queens) if c != column and r >= 0)
    return sum(abs(r - row) in (0, abs(c - column)) for c, r in others)


def attacks(queens: list[int]) -> int:
    return sum(attackers(queens, c, r) for c, r in enumerate(queens)) // 2


def change(queens: list[int], c: int, r: int) -> int:
    return attackers(queens, c, r) - attackers(queens, c, queens[c])


def anneal(queens: list[int], temperature: float) -> None:
    while attacks(queens):
        if temperature < 0.1:
            return  # stuck
        temperature *= 1 - 1 / (50 * N * N)
        column = randrange(N)
        row = (queens[column] + 1 + randrange(N - 1)) % N
        harm = change(queens, column, row)
        if harm > 0 and random() >= exp(-harm / temperature):
            continue  # refuse
        queens[column] = row  # move
    print(queens)  # solution


first = [GIVEN[c] if c in GIVEN else randrange(N) for c in range(N)]
anneal(first, 0.5)  # start
