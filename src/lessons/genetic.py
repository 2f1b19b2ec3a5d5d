from random import random, randrange

N = 8
GIVEN: dict[int, int] = {}
SIZE = 12


def attackers(queens: list[int], column: int, row: int) -> int:
    others = ((c, r) for c, r in enumerate(queens) if c != column and r >= 0)
    return sum(abs(r - row) in (0, abs(c - column)) for c, r in others)


def attacks(queens: list[int]) -> int:
    return sum(attackers(queens, c, r) for c, r in enumerate(queens)) // 2


def child_of(population: list[list[int]]) -> list[int]:
    mother = population[min(randrange(SIZE), randrange(SIZE))]
    father = population[min(randrange(SIZE), randrange(SIZE))]
    cut = 1 + randrange(N - 1)
    child = mother[:cut] + father[cut:]
    if random() < 0.5:
        column = randrange(N)
        child[column] = randrange(N)
    return child


def evolve(population: list[list[int]], generations: int) -> None:
    while attacks(population[0]):
        if not generations:
            return  # stuck
        children = [child_of(population) for _ in range(SIZE - 1)]
        population = sorted([population[0], *children], key=attacks)  # breed
        generations -= 1
    print(population[0])  # solution


boards = [[GIVEN[c] if c in GIVEN else randrange(N) for c in range(N)]]
boards += [[randrange(N) for _ in range(N)] for _ in range(SIZE - 1)]
evolve(sorted(boards, key=attacks), 2000)  # start
