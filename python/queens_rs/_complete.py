"""Finishing partial boards."""

from collections.abc import Iterator
from dataclasses import dataclass

from . import _arguments, _native
from ._boards import Board, BoardLike, Puzzle, from_native, stream, to_native


@dataclass(frozen=True)
class Decision:
    """Whether a board can be finished, and what it took to tell."""

    board: Board | None
    reason: str | None
    """Why there is no completion, if there is none."""
    nodes: int
    """Those that the exact search visited."""
    decided_by: str
    """One of inspection, formula, local-search, search and bound."""
    seconds: float
    """The CPU time of the whole process meanwhile."""


def decide(
    board: BoardLike,
    *,
    seed: int = 0,
    rules: str | None = None,
    threads: int | None = None,
    timeout: float | None = None,
) -> Decision:
    """What `complete` and `why_impossible` give, with the figures of `queens complete --stats`.

    >>> decide([0, -1, 0, -1]).decided_by
    'inspection'
    """
    puzzle = to_native(board, "complete", rules)
    answer = _native.complete(puzzle, threads, seed, _arguments.watch(timeout))
    rows = answer["board"]
    return Decision(None if rows is None else Board(rows), answer["reason"], **answer["stats"])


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
    return decide(board, seed=seed, rules=rules, threads=threads, timeout=timeout).board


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
    return decide(board, rules=rules, threads=threads, timeout=timeout).reason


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
    watch = _arguments.watch(timeout)
    boards = _native.sample(board, rules, samples, _arguments.seed(seed), threads, watch)
    return list(stream(boards, watch, None))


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
