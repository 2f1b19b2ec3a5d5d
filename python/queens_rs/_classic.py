"""The methods of the textbooks: their solutions, costs and steps."""

import json
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from decimal import Decimal
from typing import overload

from . import _arguments, _native
from ._boards import Board, BoardLike, Square, size_or_board, stream
from ._local import LocalMethod, Move, moves


@dataclass(frozen=True)
class Cost:
    """What a method found and spent. What does not apply is None, as is everything about a method that was skipped."""

    method: str
    count: int | None
    """The number of solutions."""
    placements: int | None
    """The times that a queen was put on a square, attacked or not."""
    boards: int | None
    """The full boards examined."""
    seconds: float | None


@dataclass(frozen=True)
class Step:
    """One move of a search. It prints as a sentence."""

    action: str
    """One of place, reject, discard, solution, back_up and run_out."""
    square: Square | None
    attacker: Square | None
    """The queen that made a try fail."""
    board: Board
    """The board after the step."""
    solutions: int
    """This and the next two are the totals so far."""
    placements: int
    boards: int
    text: str

    def __str__(self) -> str:
        return self.text


def solutions(
    n: int,
    *,
    limit: int | None = None,
    fundamental: bool = False,
    rules: str = "standard",
    symmetry: str | None = None,
    method: str = "auto",
    timeout: float | None = None,
) -> Iterator[Board]:
    """Every solution for n up to 32, lazily and in lexicographic order.

    With `fundamental`, only the first of those that differ by a rotation or reflection. `rules` and `symmetry` are as in
    `count`. `method` is auto, exhaustive, permutations, matrix, backtrack, bitmask, forward-checking, mrv or
    dancing-links. The `timeout` runs from this call.

    >>> list(solutions(4))
    [[1, 3, 0, 2], [2, 0, 3, 1]]
    """
    return stream(
        _native.solutions(method, n, bool(fundamental), rules, symmetry),
        _arguments.watch(timeout),
        limit,
    )


def cost(n: int, method: str = "backtrack", *, timeout: float | None = None) -> Cost:
    """Run one method on one thread: any of `solutions`, or join.

    >>> cost(8)
    Cost(method='backtrack', count=92, placements=15720, boards=2496, seconds=...)
    """
    return Cost(*_native.cost(method, n, _arguments.watch(timeout)))


def compare(n: int, *, patience: float = 3.0, methods: str | Iterable[str] = ()) -> list[Cost]:
    """What each method costs: by default exhaustive, matrix, backtrack, bitmask and join, or with "all" every one.

    A method that takes over `patience` seconds is skipped, and so are the slower ones.

    >>> [(row.method, row.boards) for row in compare(4)][:3]
    [('exhaustive', 256), ('matrix', 16), ('backtrack', 16)]
    """
    names = methods.split(",") if isinstance(methods, str) else list(methods)
    return [Cost(*row) for row in _native.costs(n, patience, names, _arguments.watch(None))]


@overload
def trace(  # type: ignore[overload-overlap]
    board: int | BoardLike,
    method: LocalMethod,
    *,
    seed: int | None = None,
    sideways: int = 0,
    restarts: int = 0,
) -> Iterator[Move]: ...
@overload
def trace(board: int | BoardLike, method: str = "backtrack") -> Iterator[Step]: ...
def trace(
    board: int | BoardLike,
    method: str = "backtrack",
    *,
    seed: int | None = None,
    sideways: int = 0,
    restarts: int = 0,
) -> Iterator[Step] | Iterator[Move]:
    """A method's steps, lazily, from an empty board of a size up to 32 or from a partial board.

    A local search, with the options of `solve`, gives a `Move` for each step.

    >>> print(next(trace(4)))
    place a queen on [0, 0]
    """
    if method.lower() in _native.local_methods() or sideways or restarts:
        return moves(board, method, seed, sideways, restarts)
    steps = _native.Steps(method, size_or_board(board, "complete", method=method))
    return (
        Step(action, at, attacker, Board(rows), *spent, text)
        for action, at, attacker, rows, spent, text in steps
    )


def tree(n: int, *, threads: int | None = None, timeout: float | None = None) -> list[int]:
    """The nodes on each level of the backtrack tree, from the root to the solutions.

    >>> tree(8)
    [1, 8, 42, 140, 344, 568, 550, 312, 92]
    """
    return _native.tree(n, threads, _arguments.watch(timeout))


@dataclass(frozen=True)
class TreeEstimate:
    """What random paths tell of the backtrack tree. Each error is one standard error, and past a float is a Decimal."""

    nodes_estimate: float | Decimal
    nodes_error: float | Decimal
    count_estimate: float | Decimal
    count_error: float | Decimal
    solved: int
    """The paths that came to a solution. Where they are few, the estimates are most likely too low."""
    profile_estimate: list[float | Decimal]


def estimate_tree(
    n: int,
    probes: int = 10_000,
    *,
    seed: int = 0,
    threads: int | None = None,
    timeout: float | None = None,
) -> TreeEstimate:
    """Knuth's estimate of the backtrack tree from so many random paths, for n up to 1000.

    >>> estimate_tree(8).profile_estimate[:2]
    [1.0, 8.0]
    """
    figures = json.loads(_native.estimate_tree(n, probes, seed, threads, _arguments.watch(timeout)))

    def large(value: float | str) -> float | Decimal:
        return Decimal(value) if isinstance(value, str) else value

    nodes, nodes_error, count, count_error = (
        large(figures[f"{what}_{part}"])
        for what in ("nodes", "count")
        for part in ("estimate", "error")
    )
    return TreeEstimate(
        nodes,
        nodes_error,
        count,
        count_error,
        figures["solved"],
        list(map(large, figures["profile_estimate"])),
    )
