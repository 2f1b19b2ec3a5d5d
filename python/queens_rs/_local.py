"""Local search: its moves, and trials of it from many seeds."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Literal, TypeAlias

from . import _arguments, _native
from ._boards import Board, BoardLike, Square, size_or_board

LocalMethod: TypeAlias = Literal["hill-climbing", "min-conflicts", "annealing", "genetic"]


class Stuck(TimeoutError):
    """A local search gave up. As after a timeout, nothing is known of whether there is a solution."""


@dataclass(frozen=True)
class Move:
    """One step of a local search. It prints as a sentence."""

    action: str
    """One of move, sideways, refuse, restart and breed, and in the end solution or stuck."""
    origin: Square | None
    square: Square | None
    """Where the queen goes, or would have gone."""
    board: Board
    """The board after the step."""
    attacks: int
    """Its attacking pairs."""
    text: str

    def __str__(self) -> str:
        return self.text


@dataclass(frozen=True)
class Trials:
    """What many runs came to. It prints as a histogram, and a notebook draws it."""

    runs: int
    solved: int
    share: float
    share_error: float
    """One standard error."""
    mean_steps_solved: float | None
    mean_steps_stuck: float | None
    histogram: list[tuple[int, int, int, int]] = field(repr=False)
    """For each range of steps: its first and last, the runs that were solved, and those that were stuck."""
    text: str = field(repr=False)
    svg: str = field(repr=False)

    def __str__(self) -> str:
        return self.text

    def _repr_svg_(self) -> str:
        return self.svg


def trials(
    board: int | BoardLike,
    method: str = "hill-climbing",
    runs: int = 1000,
    *,
    seed: int = 0,
    sideways: int = 0,
    restarts: int = 0,
    threads: int | None = None,
    timeout: float | None = None,
) -> Trials:
    """Run a local search from `seed` and the seeds after it. The other options are those of `solve`.

    >>> round(trials(8, "hill-climbing", 20_000).share, 1)
    0.1
    """
    return Trials(
        *walk(board, method, seed, sideways, restarts).trials(
            runs, threads, _arguments.watch(timeout)
        )
    )


def walk(
    board: int | BoardLike, method: str, seed: int | None, sideways: int, restarts: int
) -> _native.Walk:
    return _native.Walk(
        method,
        size_or_board(board, "show", method=method),
        _arguments.seed(seed),
        sideways,
        restarts,
    )


def moves(
    board: int | BoardLike, method: str, seed: int | None, sideways: int, restarts: int
) -> Iterator[Move]:
    steps = walk(board, method, seed, sideways, restarts).steps()
    return (
        Move(action, origin, square, Board(rows), attacks, text)
        for action, origin, square, rows, attacks, text in steps
    )
