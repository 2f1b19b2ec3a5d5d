"""Counts, plans and checkpoints."""

from collections.abc import Sequence
from pathlib import Path
from typing import TypeAlias, final

from typing_extensions import Self

from .arguments import FilePath, Resources, Watch

__all__ = [
    "MAX_COUNT_N",
    "SCHEME",
    "Checkpoint",
    "Count",
    "Plan",
    "container_memory",
    "kernels",
    "merge",
    "report",
    "schemes",
    "verify",
]

_Counted: TypeAlias = tuple[int, int, int, str | None, str, str | None, str | None, float | None]

SCHEME: str
MAX_COUNT_N: int

@final
class Count:
    def __new__(
        cls,
        n: int,
        method: str,
        fundamental: bool,
        resources: Resources,
        chunks: tuple[FilePath | None, str | None, str],
        which: tuple[Sequence[int] | None, str, str | None],
    ) -> Self: ...
    def run(self, watch: Watch) -> int: ...
    def estimate(
        self, seconds: float, seed: int, watch: Watch
    ) -> tuple[float, float, float, float, int, int]: ...

@final
class Plan:
    def __new__(cls, n: int, resources: Resources, scheme: str | None) -> Self: ...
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
    def count_chunk(self, chunk: int, watch: Watch) -> _Counted: ...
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
def report(paths: Sequence[FilePath]) -> tuple[str, str]: ...
def verify(
    paths: Sequence[FilePath],
    chosen: tuple[int, int, str | None],
    independent: bool,
    record: FilePath | None,
    resources: Resources,
    watch: Watch,
) -> list[tuple[Path, _Counted, _Counted]]: ...
