"""Grading a program's answers."""

from .arguments import Watch
from .boards import Puzzle, Reader

__all__ = ["grade"]

def grade(
    task: Puzzle, answer: object, expect: str | None, reader: Reader, watch: Watch
) -> tuple[str, list[str], Puzzle | None]: ...
