"""Grading."""

from collections.abc import Callable, Sequence
from typing import Any, final

from typing_extensions import Self

from .arguments import FilePath, Watch
from .boards import Reader

__all__ = ["RUNNER_BOOTSTRAP", "RUNNER_SOURCES", "Grading", "debug"]

RUNNER_BOOTSTRAP: str
RUNNER_SOURCES: str

@final
class Grading:
    def __new__(
        cls,
        tasks: Sequence[object],
        rules: str | None,
        expect: str | None,
        reader: Reader,
        language: str,
    ) -> Self: ...
    def output(self, answer: object, watch: Watch) -> dict[str, Any]: ...
    def program(
        self, file: FilePath, call: str | None, python: str, watch: Watch
    ) -> dict[str, Any]: ...
    def function(
        self, call: Callable[[str, int, int, float], dict[str, Any]], takes_board: bool
    ) -> dict[str, Any]: ...

def debug(
    grading: Grading, program: FilePath, mend: bool, call: str | None, python: str, watch: Watch
) -> dict[str, Any]: ...
