"""Listing, solving, completing and generating."""

from typing import Any, final

from typing_extensions import Self

from .arguments import Watch
from .boards import Puzzle
from .methods import Climbing

__all__ = [
    "Boards",
    "Formula",
    "complete",
    "completions",
    "count_completions",
    "explain",
    "generate",
    "sample",
    "solutions",
    "solve",
]

@final
class Formula:
    def __new__(cls, n: object) -> Self: ...
    def next_batch(self) -> list[int]: ...

def complete(puzzle: Puzzle, threads: int | None, seed: int, watch: Watch) -> dict[str, Any]: ...
def completions(puzzle: Puzzle, threads: int | None, watch: Watch) -> Boards: ...
def count_completions(puzzle: Puzzle, threads: int | None, watch: Watch) -> int: ...
def explain(puzzle: Puzzle, threads: int | None, watch: Watch) -> Puzzle | None: ...
def generate(
    n: int,
    wanted: int,
    watch: Watch,
    *,
    seed: int,
    rules: str,
    difficulty: str | None,
    givens: int | None,
    impossible: bool,
    random: bool,
    threads: int | None,
) -> dict[str, Any]: ...
def sample(
    board: object, rules: str | None, samples: int, seed: int, threads: int | None, watch: Watch
) -> Boards: ...
def solutions(
    board: object, rules: str, method: str, symmetry: str | None, fundamental: bool
) -> Boards: ...
def solve(
    board: object,
    rules: str | None,
    seed: int | None,
    method: str | None,
    climbing: Climbing,
    watch: Watch,
) -> dict[str, Any]: ...

@final
class Boards:
    def next_batch(self, watch: Watch) -> list[list[int]]: ...
