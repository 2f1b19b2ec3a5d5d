from itertools import combinations, product

N = 8
GIVEN: dict[int, int] = {}
BLOCKED: set[tuple[int, int]] = set()
EMPTY = [c for c in range(N) if c not in GIVEN]


def has_fault(queens: dict[int, int]) -> bool:
    for a, b in combinations(range(N), 2):
        if abs(queens[a] - queens[b]) in (0, b - a):
            return True
    return any(at in BLOCKED for at in queens.items())


for rows in product(range(N), repeat=len(EMPTY)):  # start
    queens = GIVEN | dict(zip(EMPTY, rows, strict=True))
    if has_fault(queens):
        continue  # discard
    print([queens[c] for c in range(N)])  # solution
