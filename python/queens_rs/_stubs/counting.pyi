"""Counts, plans and checkpoints."""

from collections.abc import Sequence
from typing import Any, final

from typing_extensions import Self

from .arguments import FilePath, Resources, Watch

__all__ = [
    "MAX_COUNT_N",
    "Checkpoint",
    "CountOptions",
    "Plan",
    "container_memory",
    "kernels",
    "merge",
    "report",
    "schemes",
    "verify",
]

MAX_COUNT_N: int

@final
class CountOptions:
    def __new__(
        cls,
        resources: Resources,
        *,
        scheme: str,
        method: str = "auto",
        rules: str = "standard",
        symmetry: str | None = None,
        black_rows: Sequence[int] | None = None,
        fundamental: bool = False,
        checkpoint: FilePath | None = None,
        shard: str | None = None,
        skip: Sequence[FilePath] | None = None,
    ) -> Self: ...
    def check(self) -> None: ...
    def count(self, n: int, watch: Watch) -> int: ...
    def estimate(self, n: int, seconds: float, seed: int, watch: Watch) -> dict[str, Any]: ...

@final
class Plan:
    def __new__(cls, n: int, resources: Resources, scheme: str) -> Self: ...
    @property
    def scheme(self) -> str: ...
    @property
    def n(self) -> int: ...
    def fundamental(self, all: int, watch: Watch) -> int: ...
    @property
    def chunks(self) -> int: ...
    @property
    def kernel(self) -> str: ...
    @property
    def threads(self) -> int: ...
    def count_chunk(self, chunk: int, watch: Watch) -> dict[str, Any]: ...
    def merge(self, counted: Sequence[object]) -> int: ...

def container_memory() -> int | None: ...
def kernels() -> list[str]: ...
def schemes() -> list[str]: ...

@final
class Checkpoint:
    def __new__(cls, path: FilePath, plan: Plan, shard: str | None) -> Self: ...
    @property
    def chunks(self) -> int: ...
    @property
    def scheme(self) -> str: ...
    def pending(self) -> list[int]: ...
    def record(self, counted: Sequence[object]) -> None: ...
    def total(self) -> int | None: ...
    def close(self) -> None: ...

def merge(paths: Sequence[FilePath]) -> int: ...
def report(paths: Sequence[FilePath]) -> dict[str, Any]: ...
def verify(
    paths: Sequence[FilePath],
    resources: Resources,
    watch: Watch,
    *,
    sample: int,
    seed: int,
    shard: str | None,
    independent: bool,
    record: FilePath | None,
) -> list[dict[str, Any]]: ...
