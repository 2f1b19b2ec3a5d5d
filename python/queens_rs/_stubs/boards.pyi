"""Reading, writing and checking boards."""

from collections.abc import Sequence
from typing import Any, final

from typing_extensions import Self

from .arguments import Square

__all__ = ["Puzzle", "Reader", "sheet"]

@final
class Puzzle:
    def __new__(
        cls,
        n: int,
        queens: object,
        blocked: object,
        sums: object,
        differences: object,
        rules: str,
        regions: Sequence[str],
    ) -> Self: ...
    @property
    def n(self) -> int: ...
    @property
    def queens(self) -> list[Square]: ...
    @property
    def blocked(self) -> list[Square]: ...
    @property
    def excluded_sums(self) -> list[int]: ...
    @property
    def excluded_differences(self) -> list[int]: ...
    @property
    def rules(self) -> str: ...
    @property
    def regions(self) -> list[str]: ...
    def rows(self) -> list[int]: ...
    def check(self, most_attacks: int) -> dict[str, Any]: ...
    def write(self, format: str, base: str, by: str) -> str: ...

@final
class Reader:
    def __new__(
        cls,
        *,
        notation: str | None,
        size: int | None,
        base: str | None,
        by: str | None,
        first: int | None,
        rules: str | None,
        encoding: str | None,
        header: bool,
        purpose: str,
    ) -> Self: ...
    def read(self, source: object, most: int) -> dict[str, Any]: ...

def sheet(boards: Sequence[tuple[Puzzle, Puzzle | None]]) -> str: ...
