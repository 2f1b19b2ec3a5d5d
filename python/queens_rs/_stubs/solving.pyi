"""Listing, solving, completing and generating."""

from typing import final

from typing_extensions import Self

from .arguments import Watch
from .boards import Puzzle

__all__ = [
    "Boards",
    "Formula",
    "complete",
    "completions",
    "count_completions",
    "explain",
    "generate",
    "sample",
]

@final
class Formula:
    def __new__(cls, n: object, is_held: bool) -> Self: ...
    def next_batch(self) -> list[int]: ...

def complete(
    puzzle: Puzzle, threads: int | None, seed: int, watch: Watch
) -> tuple[list[int] | None, str | None]: ...
def completions(puzzle: Puzzle, threads: int | None, watch: Watch) -> Boards: ...
def count_completions(puzzle: Puzzle, threads: int | None, watch: Watch) -> int: ...
def explain(puzzle: Puzzle, threads: int | None, watch: Watch) -> Puzzle | None: ...
def generate(
    n: int,
    wanted: int,
    seed: int,
    kind: tuple[str, str | None, int | None, bool],
    threads: int | None,
    watch: Watch,
) -> tuple[list[tuple[Puzzle, str, list[int] | None, str]], str | None]: ...
def sample(
    puzzle: Puzzle, samples: int, seed: int, threads: int | None, watch: Watch
) -> Boards: ...

@final
class Boards:
    def next_batch(self, watch: Watch) -> list[list[int]]: ...
