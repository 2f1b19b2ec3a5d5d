N = 8
GIVEN: dict[int, int] = {}
BLOCKED: set[tuple[int, int]] = set()
queens = [GIVEN.get(c, -1) for c in range(N)]
Square = tuple[int, int]
Item = tuple[str, int]
ORDER = [(kind, i) for kind in ("column", "row") for i in range(N)]
ORDER.sort(key=lambda item: abs(2 * item[1] - N + 1))
options: dict[Item, set[Square]] = {item: set() for item in ORDER}


def items(c: int, r: int) -> list[Item]:
    return [("column", c), ("row", r), ("sum", c + r), ("diff", c - r)]


def cover(item: Item) -> tuple[Item, set[Square]]:
    for square in options[item]:
        for other in set(items(*square)) - {item}:
            options[other].remove(square)
    return item, options.pop(item)


def uncover(item: Item, squares: set[Square]) -> None:
    options[item] = squares
    for square in squares:
        for other in items(*square):
            options[other].add(square)


def solve() -> None:
    left = [options[item] for item in ORDER if item in options]
    if not left:
        print(queens)  # solution
        return
    if not all(left):
        return  # run out
    for column, row in sorted(min(left, key=len)):
        queens[column] = row  # place
        covered = [cover(item) for item in items(column, row)]
        solve()
        for item, squares in reversed(covered):
            uncover(item, squares)
        queens[column] = -1  # back up


for square in {(c, r) for c in range(N) for r in range(N)} - BLOCKED:
    for item in items(*square):
        options.setdefault(item, set()).add(square)
for square in GIVEN.items():
    for item in items(*square):
        cover(item)
solve()  # start
