"""The methods of the textbooks: their costs, their steps and their tree."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from decimal import Decimal
from typing import Any, overload

from . import _arguments, _native
from ._boards import Board, BoardLike, Square
from ._local import LocalMethod, Move, move_of


@dataclass(frozen=True)
class Cost:
    """What a method found and spent.

    What does not apply is None, as is everything about a method that was skipped.
    """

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


def cost(n: int, method: str = "backtrack", *, timeout: float | None = None) -> Cost:
    """Run one method on one thread: any of `solutions`, or join.

    >>> cost(8)
    Cost(method='backtrack', count=92, placements=15720, boards=2496, seconds=...)
    """
    return _cost_of(_native.cost(method, n, _arguments.watch(timeout)))


def compare(
    n: int, *, patience: float | None = None, methods: str | Iterable[str] = ()
) -> list[Cost]:
    """What each method costs.

    The `methods` are by default exhaustive, matrix, backtrack, bitmask and join, or with "all"
    every one. One that would take over `patience` seconds, by default 8, is skipped.

    >>> [(row.method, row.boards) for row in compare(4)][:3]
    [('exhaustive', 256), ('matrix', 16), ('backtrack', 16)]
    """
    names = methods.split(",") if isinstance(methods, str) else list(methods)
    return [_cost_of(run) for run in _native.compare(n, patience, names, _arguments.watch(None))]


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
def trace(board: int | BoardLike, method: str | None = "backtrack") -> Iterator[Step]: ...
def trace(
    board: int | BoardLike,
    method: str | None = "backtrack",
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
    if method is None:
        method = "backtrack"
    steps = _native.Steps(board, method, seed, _native.Climbing(sideways, restarts))
    return map(move_of, steps) if steps.are_local else map(_step_of, steps)


def tree(n: int, *, threads: int | None = None, timeout: float | None = None) -> list[int]:
    """The nodes on each level of the backtrack tree, from the root to the solutions.

    >>> tree(8)
    [1, 8, 42, 140, 344, 568, 550, 312, 92]
    """
    return _native.count_tree(n, threads, _arguments.watch(timeout))


@dataclass(frozen=True)
class TreeEstimate:
    """What random paths tell of the backtrack tree.

    Each error is one standard error. A figure past the range of a float is a Decimal.
    """

    nodes_estimate: float | Decimal
    nodes_error: float | Decimal
    count_estimate: float | Decimal
    count_error: float | Decimal
    solved: int
    """The paths that came to a solution. With few, the estimates are most likely too low."""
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
    answer = _native.estimate_tree(n, probes, seed, threads, _arguments.watch(timeout))
    return TreeEstimate(
        nodes_estimate=_figure(answer["nodes_estimate"]),
        nodes_error=_figure(answer["nodes_error"]),
        count_estimate=_figure(answer["count_estimate"]),
        count_error=_figure(answer["count_error"]),
        solved=answer["solved"],
        profile_estimate=[_figure(nodes) for nodes in answer["profile_estimate"]],
    )


def _figure(value: float | str) -> float | Decimal:
    return Decimal(value) if isinstance(value, str) else value


def _count(digits: str | None) -> int | None:
    return None if digits is None else int(digits)


def _cost_of(run: dict[str, Any]) -> Cost:
    return Cost(
        method=run["method"],
        count=_count(run["count"]),
        placements=_count(run["placements"]),
        boards=_count(run["boards"]),
        seconds=run["seconds"],
    )


def _step_of(step: dict[str, Any]) -> Step:
    return Step(
        action=step["action"],
        square=step["square"],
        attacker=step["attacker"],
        board=Board(step["board"]),
        solutions=int(step["solutions"]),
        placements=int(step["placements"]),
        boards=int(step["boards"]),
        text=step["text"],
    )
