"""Finishing partial boards, and making solutions and puzzles."""

import random
from collections.abc import Iterator

from . import _arguments, _native
from ._boards import Board, BoardLike, stream, to_native


def complete(
    board: BoardLike, *, seed: int = 0, threads: int | None = None, timeout: float | None = None
) -> Board | None:
    """A solution that keeps the board's queens, or None if it is proved that there is none.

    If the `timeout` runs out first, nothing is known, and TimeoutError is raised. The `seed` chooses among the
    completions; the number of `threads` never changes the answer.

    >>> complete([-1, 4, -1, -1, -1, -1, -1, 0])
    [2, 4, 1, 7, 5, 3, 6, 0]
    """
    rows, _ = _search(board, seed, threads, timeout)
    return None if rows is None else Board(rows)


def why_impossible(board: BoardLike, *, threads: int | None = None, timeout: float | None = None) -> str | None:
    """The reason that a board has no completion, or None if it has one.

    >>> why_impossible([0, -1, 0, -1])
    'the queens on [0, 0] and [2, 0] attack each other along row 0'
    """
    return _search(board, 0, threads, timeout)[1]


def completions(
    board: BoardLike, *, limit: int | None = None, threads: int | None = None, timeout: float | None = None
) -> Iterator[Board]:
    """Every completion, lazily and in lexicographic order. The `timeout` runs from this call.

    >>> list(completions([1, -1, -1, -1, -1]))
    [[1, 3, 0, 2, 4], [1, 4, 2, 0, 3]]
    """
    watch = _arguments.watch(timeout)
    return stream(_native.completions(to_native(board, "complete"), threads, watch), watch, limit)


def count_completions(board: BoardLike, *, threads: int | None = None, timeout: float | None = None) -> int:
    """The number of completions.

    >>> count_completions([0, -1, -1, -1, -1, -1, -1, -1])
    4
    """
    watch = _arguments.watch(timeout)
    return _native.count_completions(to_native(board, "complete"), threads, watch)


def solve(n: int, *, seed: int | None = None, timeout: float | None = None) -> Board | None:
    """One solution for n up to 1e8: by formula, or with a `seed` a random one. None for n = 2 and 3.

    >>> solve(4)
    [1, 3, 0, 2]
    """
    watch = _arguments.watch(timeout)
    if seed is not None:
        rows = _native.solve(n, seed, watch)
        return None if rows is None else Board(rows)
    board = Board()
    for rows in _formula(n, is_held=True):
        board += rows
        watch(len(board), n)
    return board or None


def construction(n: int) -> Iterator[int]:
    """The rows of `solve(n)` one by one, in constant memory, for n up to 1e9. There are none for n = 2 and 3.

    >>> next(construction(1_000_000_000))
    1
    """
    return (row for rows in _formula(n, is_held=False) for row in rows)


def generate(n: int, *, seed: int | None = None, timeout: float | None = None) -> Board | None:
    """A partial board with exactly one completion and no queen to spare, or None for n = 2 and 3.

    The same `seed` gives the same puzzle; without one, each call gives another.

    >>> count_completions(generate(12, seed=7))
    1
    """
    seed = random.getrandbits(64) if seed is None else seed
    puzzle = _native.generate(n, seed, _arguments.watch(timeout))
    return None if puzzle is None else Board(puzzle.rows())


def _search(
    board: BoardLike, seed: int, threads: int | None, timeout: float | None
) -> tuple[list[int] | None, str | None]:
    watch = _arguments.watch(timeout)
    return _native.complete(to_native(board, "complete"), threads, seed, watch)


def _formula(n: int, *, is_held: bool) -> Iterator[list[int]]:
    return iter(_native.Formula(n, is_held).next_batch, [])
