"""Finishing partial boards, and making solutions and puzzles."""

from collections.abc import Iterator
from dataclasses import dataclass

from . import _arguments, _native
from ._boards import Board, BoardLike, Puzzle, from_native, size_or_board, stream, to_native
from ._local import Stuck, walk


def complete(
    board: BoardLike,
    *,
    seed: int = 0,
    rules: str | None = None,
    threads: int | None = None,
    timeout: float | None = None,
) -> Board | None:
    """A solution that keeps the board's queens, or None if it is proved that there is none.

    If the `timeout` runs out first, nothing is known, and TimeoutError is raised. The `seed` chooses among the
    completions; the number of `threads` never changes the answer.

    >>> complete([-1, 4, -1, -1, -1, -1, -1, 0])
    [2, 4, 1, 7, 5, 3, 6, 0]
    """
    rows, _ = _search(to_native(board, "complete", rules), seed, threads, timeout)
    return None if rows is None else Board(rows)


def why_impossible(
    board: BoardLike,
    *,
    rules: str | None = None,
    threads: int | None = None,
    timeout: float | None = None,
) -> str | None:
    """The reason that a board has no completion, or None if it has one.

    >>> why_impossible([0, -1, 0, -1])
    'the queens on [0, 0] and [2, 0] attack each other along row 0'
    """
    return _search(to_native(board, "complete", rules), 0, threads, timeout)[1]


def explain(
    board: BoardLike,
    *,
    rules: str | None = None,
    threads: int | None = None,
    timeout: float | None = None,
) -> Puzzle | None:
    """A part of the board that is impossible on its own and has nothing to spare, or None if the board has a completion.

    >>> explain([0, 2, 4, 1, -1, -1, -1, -1])
    Puzzle(8, queens=[(0, 0), (1, 2)])
    """
    core = _native.explain(to_native(board, "complete", rules), threads, _arguments.watch(timeout))
    return core and from_native(core)


def sample(
    board: int | BoardLike,
    samples: int = 1,
    *,
    seed: int | None = None,
    rules: str | None = None,
    threads: int | None = None,
    timeout: float | None = None,
) -> list[Board]:
    """Solutions of n, or completions of a board, each drawn on its own with all exactly as likely.

    It takes a few times as long as counting them. If there are none, the list is empty.

    >>> len(sample(8, 1000, seed=1)), len(set(map(tuple, sample(8, 1000, seed=1))))
    (1000, 92)
    """
    watch, puzzle = _arguments.watch(timeout), size_or_board(board, "complete", rules)
    return list(
        stream(_native.sample(puzzle, samples, _arguments.seed(seed), threads, watch), watch, None)
    )


def completions(
    board: BoardLike,
    *,
    limit: int | None = None,
    rules: str | None = None,
    threads: int | None = None,
    timeout: float | None = None,
) -> Iterator[Board]:
    """Every completion, lazily and in lexicographic order. The `timeout` runs from this call.

    >>> list(completions([1, -1, -1, -1, -1]))
    [[1, 3, 0, 2, 4], [1, 4, 2, 0, 3]]
    """
    watch = _arguments.watch(timeout)
    return stream(
        _native.completions(to_native(board, "complete", rules), threads, watch), watch, limit
    )


def count_completions(
    board: BoardLike,
    *,
    rules: str | None = None,
    threads: int | None = None,
    timeout: float | None = None,
) -> int:
    """The number of completions.

    >>> count_completions([0, -1, -1, -1, -1, -1, -1, -1])
    4
    """
    watch = _arguments.watch(timeout)
    return _native.count_completions(to_native(board, "complete", rules), threads, watch)


def solve(
    n: int | BoardLike,
    *,
    seed: int | None = None,
    rules: str | None = None,
    method: str | None = None,
    sideways: int = 0,
    restarts: int = 0,
    timeout: float | None = None,
) -> Board | None:
    """One solution for n up to 1e8: by formula, or with a `seed` a random one. None if there is none, as for n = 3.

    `method` asks for a local search: hill-climbing, min-conflicts, annealing or genetic. That may also start from a
    board, and raises `Stuck` if it gives up. Hill climbing may make so many `sideways` moves in a row, and `restarts`.

    >>> solve(4)
    [1, 3, 0, 2]
    >>> len(solve(1000, method="min-conflicts", seed=1))
    1000
    """
    watch = _arguments.watch(timeout)
    if method is not None:
        start = n if rules is None else from_native(size_or_board(n, "show", rules))
        rows, stuck = walk(start, method, seed, sideways, restarts).solve(watch)
        if rows is None:
            raise Stuck(stuck)
        return Board(rows)
    if sideways or restarts:
        raise ValueError('sideways and restarts are for method="hill-climbing"')
    if seed is not None or rules not in (None, "standard"):
        puzzle = (
            size_or_board(n, "complete", rules)
            if rules == "regions"
            else _native.empty_board(n, None, rules or "standard")
        )
        rows, _ = _search(puzzle, seed or 0, None, timeout)
        return None if rows is None else Board(rows)
    board = Board()
    for rows in _formula(n, is_held=True):
        board += rows
        watch(len(board), None)
    return board or None


def construction(n: int) -> Iterator[int]:
    """The rows of `solve(n)` one by one, in constant memory, for n up to 1e9. There are none for n = 2 and 3.

    >>> next(construction(1_000_000_000))
    1
    """
    return (row for rows in _formula(n, is_held=False) for row in rows)


@dataclass(frozen=True)
class Generated:
    """A puzzle that was made, and what is known of it."""

    puzzle: Puzzle
    id: str
    solution: Board | None
    """Its only completion, unless it was to have none."""
    difficulty: str


def puzzles(
    n: int,
    count: int = 1,
    *,
    seed: int | None = None,
    rules: str = "standard",
    difficulty: str | None = None,
    givens: int | None = None,
    impossible: bool = False,
    threads: int | None = None,
    timeout: float | None = None,
) -> list[Generated]:
    """So many different puzzles, each with exactly one completion. If there are fewer, a QueensWarning says so.

    Args:
        seed: The same one gives the same puzzles, whatever the threads. Without one, each call gives others.
        rules: standard, torus, superqueens, or regions, under which each puzzle has a map of its own.
        difficulty: easy takes only forced moves, medium reasoning about lines, and hard trial and error.
        givens: The number of given queens. By default, none is to spare.
        impossible: Make boards on which no queens attack each other, and which yet have no completion.

    >>> [made.difficulty for made in puzzles(8, 2, difficulty="easy")]
    ['easy', 'easy']
    """
    kind = (rules, difficulty, givens, bool(impossible))
    made, shortfall = _native.generate(
        n, count, _arguments.seed(seed), kind, threads, _arguments.watch(timeout)
    )
    if shortfall:
        _arguments.note(shortfall)
    return [
        Generated(from_native(puzzle), name, Board(rows) if rows else None, level)
        for puzzle, name, rows, level in made
    ]


def generate(n: int, *, seed: int | None = None, timeout: float | None = None) -> Board | None:
    """A partial board with exactly one completion and no queen to spare, or None for n = 2 and 3.

    The same `seed` gives the same puzzle; without one, each call gives another. `puzzles` has more options.

    >>> count_completions(generate(12, seed=7))
    1
    """
    made, _ = _native.generate(
        n, 1, _arguments.seed(seed), ("standard", None, None, False), 1, _arguments.watch(timeout)
    )
    return Board(made[0][0].rows()) if made else None


def _search(
    puzzle: _native.Puzzle, seed: int, threads: int | None, timeout: float | None
) -> tuple[list[int] | None, str | None]:
    return _native.complete(puzzle, threads, seed, _arguments.watch(timeout))


def _formula(n: object, *, is_held: bool) -> Iterator[list[int]]:
    return iter(_native.Formula(n, is_held).next_batch, [])
