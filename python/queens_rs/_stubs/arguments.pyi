"""Arguments that several areas share."""

from collections.abc import Callable
from os import PathLike
from typing import TypeAlias, final

from typing_extensions import Self

__all__ = ["Resources", "limit", "seconds"]

FilePath: TypeAlias = str | PathLike[str]
Watch: TypeAlias = Callable[[int, int | None], None]
Square: TypeAlias = tuple[int, int]

@final
class Resources:
    def __new__(cls, threads: int | None, memory: int | str | None, kernel: str | None) -> Self: ...
    @property
    def threads(self) -> int | None: ...
    @property
    def memory(self) -> int | None: ...

def limit(value: int) -> int: ...
def seconds(timeout: float) -> float: ...
