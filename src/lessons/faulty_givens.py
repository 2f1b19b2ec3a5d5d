from itertools import combinations

QUEENS: list[tuple[int, int]] = [(0, 0), (1, 1)]
BLOCKED: set[tuple[int, int]] = set()


def has_fault(queens: list[tuple[int, int]]) -> bool:
    for (a, r), (b, s) in combinations(queens, 2):
        if a == b or abs(r - s) in (0, abs(a - b)):
            return True
    return any(at in BLOCKED for at in queens)


if has_fault(QUEENS):  # start
    raise SystemExit  # discard
