"""The methods of a course."""

from collections.abc import Sequence
from typing import TypeAlias, final

from typing_extensions import Self

from .arguments import Square, Watch
from .boards import Puzzle
from .solving import Boards

__all__ = [
    "Moves",
    "Steps",
    "Walk",
    "cost",
    "costs",
    "empty_board",
    "estimate_tree",
    "local_methods",
    "solutions",
    "tree",
]

_Cost: TypeAlias = tuple[str, int | None, int | None, int | None, float | None]

@final
class Steps:
    def __new__(cls, method: str, puzzle: Puzzle) -> Self: ...
    def __iter__(self) -> Self: ...
    def __next__(
        self,
    ) -> tuple[str, Square | None, Square | None, list[int], tuple[int, int, int], str]: ...

def cost(method: str, n: int, watch: Watch) -> _Cost: ...
def costs(n: int, patience: float, methods: Sequence[str], watch: Watch) -> list[_Cost]: ...
def empty_board(n: object, method: str | None, rules: str) -> Puzzle: ...
def estimate_tree(n: int, probes: int, seed: int, threads: int | None, watch: Watch) -> str: ...
def solutions(
    method: str, n: int, fundamental: bool, rules: str, symmetry: str | None
) -> Boards: ...
def tree(n: int, threads: int | None, watch: Watch) -> list[int]: ...

@final
class Moves:
    def __iter__(self) -> Self: ...
    def __next__(self) -> tuple[str, Square | None, Square | None, list[int], int, str]: ...

@final
class Walk:
    def __new__(
        cls, method: str, board: Puzzle, seed: int, sideways: int, restarts: int
    ) -> Self: ...
    def solve(self, watch: Watch) -> tuple[list[int] | None, str | None]: ...
    def steps(self) -> Moves: ...
    def trials(
        self, runs: int, threads: int | None, watch: Watch
    ) -> tuple[
        int,
        int,
        float,
        float,
        float | None,
        float | None,
        list[tuple[int, int, int, int]],
        str,
        str,
    ]: ...

def local_methods() -> list[str]: ...
