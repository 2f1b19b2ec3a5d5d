"""The methods of the textbooks: their solutions, costs and steps."""

import numbers
from collections.abc import Iterator
from dataclasses import dataclass

from . import _arguments, _native
from ._boards import Board, BoardLike, Square, stream, to_native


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
    """One of place, reject, discard, solution and back_up."""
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
    n: int, *, limit: int | None = None, fundamental: bool = False, method: str = "auto", timeout: float | None = None
) -> Iterator[Board]:
    """Every solution for n up to 32, lazily and in lexicographic order.

    With `fundamental`, only the first of those that differ by a rotation or reflection. `method` is auto, bitmask,
    backtrack, matrix or exhaustive. The `timeout` runs from this call.

    >>> list(solutions(4))
    [[1, 3, 0, 2], [2, 0, 3, 1]]
    """
    return stream(_native.solutions(method, n, bool(fundamental)), _arguments.watch(timeout), limit)


def cost(n: int, method: str = "backtrack", *, timeout: float | None = None) -> Cost:
    """Run one method on one thread: exhaustive, matrix, backtrack, bitmask or join.

    >>> cost(8)
    Cost(method='backtrack', count=92, placements=15720, boards=2496, seconds=...)
    """
    return Cost(*_native.cost(method, n, _arguments.watch(timeout)))


def compare(n: int, *, patience: float = 3.0) -> list[Cost]:
    """What each method costs, the slowest first.

    A method that takes over `patience` seconds is skipped, and so are the slower ones.

    >>> [(row.method, row.boards) for row in compare(4)][:3]
    [('exhaustive', 256), ('matrix', 16), ('backtrack', 16)]
    """
    return [Cost(*row) for row in _native.costs(n, patience, _arguments.watch(None))]


def trace(board: int | BoardLike, method: str = "backtrack") -> Iterator[Step]:
    """A classic method's steps, lazily, from an empty board of a size up to 32 or from a partial board.

    >>> print(next(trace(4)))
    place a queen on [0, 0]
    """
    start = _native.empty_board(board) if isinstance(board, int | numbers.Real) else to_native(board, "complete")
    steps = _native.Steps(method, start)
    return (Step(action, at, attacker, Board(rows), *spent, text) for action, at, attacker, rows, spent, text in steps)
