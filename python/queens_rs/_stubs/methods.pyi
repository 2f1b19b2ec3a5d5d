"""The methods of a course. Each answer is a dict with the keys of the command line's JSON."""

from collections.abc import Sequence
from typing import Any, final

from typing_extensions import Self

from .arguments import Watch

__all__ = ["Climbing", "Steps", "compare", "cost", "count_tree", "estimate_tree", "trials"]

@final
class Climbing:
    def __new__(cls, sideways: int, restarts: int) -> Self: ...

@final
class Steps:
    def __new__(cls, board: object, method: str, seed: int | None, climbing: Climbing) -> Self: ...
    @property
    def are_local(self) -> bool: ...
    def __iter__(self) -> Self: ...
    def __next__(self) -> dict[str, Any]: ...

def compare(
    n: int, patience: float | None, methods: Sequence[str], watch: Watch
) -> list[dict[str, Any]]: ...
def cost(method: str, n: int, watch: Watch) -> dict[str, Any]: ...
def count_tree(n: int, threads: int | None, watch: Watch) -> list[int]: ...
def estimate_tree(
    n: int, probes: int, seed: int, threads: int | None, watch: Watch
) -> dict[str, Any]: ...
def trials(
    board: object,
    method: str,
    runs: int,
    seed: int,
    climbing: Climbing,
    threads: int | None,
    watch: Watch,
) -> dict[str, Any]: ...
