"""Local search: its moves, and trials of it from many seeds."""

from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple, TypeAlias

from . import _arguments, _native
from ._boards import Board, BoardLike, Square

LocalMethod: TypeAlias = Literal["hill-climbing", "min-conflicts", "annealing", "genetic"]


class Stuck(TimeoutError):
    """A local search gave up. As after a timeout, there may still be a solution."""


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


class Bin(NamedTuple):
    """The runs that took from `first` to `last` steps."""

    first: int
    last: int
    solved: int
    stuck: int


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
    histogram: list[Bin] = field(repr=False)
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
    """Run a local search from `seed` and the seeds after it, with the options of `solve`.

    >>> round(trials(8, "hill-climbing", 20_000).share, 1)
    0.1
    """
    climbing = _native.Climbing(sideways, restarts)
    answer = _native.trials(board, method, runs, seed, climbing, threads, _arguments.watch(timeout))
    return Trials(
        runs=answer["runs"],
        solved=answer["solved"],
        share=answer["share"],
        share_error=answer["share_error"],
        mean_steps_solved=answer["mean_steps_solved"],
        mean_steps_stuck=answer["mean_steps_stuck"],
        histogram=[Bin(**counts) for counts in answer["histogram"]],
        text=answer["text"],
        svg=answer["svg"],
    )


def move_of(step: dict[str, Any]) -> Move:
    return Move(
        action=step["action"],
        origin=step["from"],
        square=step["square"],
        board=Board(step["board"]),
        attacks=step["attacks"],
        text=step["text"],
    )
