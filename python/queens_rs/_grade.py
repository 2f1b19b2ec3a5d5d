"""Grading a program's whole output."""

import json
import numbers
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any

from . import _arguments, _native
from ._boards import Board, BoardLike, Puzzle, from_native, reader, size_or_board, source, write

_LARGEST_DRAWN = 32


@dataclass(frozen=True)
class Verdict:
    """What grading found. It is true where the answer is right, and prints as a few lines."""

    correct: bool
    expected: int
    """The number of solutions. Where one was asked for, it is 1, or 0 if there is none."""
    found: int
    """The different solutions in the answer, or the count that it gives."""
    findings: list[str]
    """The result first, and then the faults and their likely cause."""
    missing: list[Board] = field(repr=False)
    """This and the next two hold the first hundred."""
    repeated: list[dict[str, Any]] = field(repr=False)
    """Each has the board's number, its line, the board and its fault."""
    invalid: list[dict[str, Any]] = field(repr=False)
    first_wrong: Puzzle | None = field(repr=False)

    def __bool__(self) -> bool:
        return self.correct

    def __str__(self) -> str:
        text = ("correct: " if self.correct else "wrong: ") + "\n".join(self.findings)
        if self.first_wrong is None or self.first_wrong.n > _LARGEST_DRAWN:
            return text
        return f"{text}\n\nboard {self.invalid[0]['number']}:\n{write(self.first_wrong)}"


def grade(
    task: int | BoardLike,
    answer: int | BoardLike | None,
    *,
    expect: str | None = None,
    rules: str | None = None,
    base: int | None = None,
    by: str | None = None,
    timeout: float | None = None,
) -> Verdict:
    """Say whether an answer is right, and if not, why.

    The `task` is n or a puzzle. The `answer` is what a program printed or returned: text, a path, boards, a board, a
    count, or None for no solution. `expect` is all, one or count; by default all, or count for a lone number.
    `base` and `by` are as in `read`.

    >>> print(grade(4, [[1, 3, 0, 2]]))
    wrong: 1 of 2 solutions
    missing [2, 0, 3, 1]
    >>> bool(grade(8, 92))
    True
    """
    watch, puzzle = _arguments.watch(timeout), size_or_board(task, "complete", rules)
    as_json, findings, wrong = _native.grade(
        puzzle, _as_printed(answer), expect, reader(base=base, by=by), watch
    )
    verdict = json.loads(as_json)
    missing, first_wrong = list(map(Board, verdict["missing"])), wrong and from_native(wrong)
    expected, found = int(verdict["expected"]), int(verdict["found"])
    return Verdict(
        verdict["correct"],
        expected,
        found,
        findings,
        missing,
        verdict["repeated"],
        verdict["invalid"],
        first_wrong,
    )


def _as_printed(answer: Any) -> Any:
    """Values get a line for each board, so that a fault's line is its number."""
    if answer is None or isinstance(answer, numbers.Number):
        return str(answer).encode()
    if isinstance(answer, Puzzle):
        return write(answer, "json").encode()
    if not isinstance(text := source(answer), Iterable) or isinstance(text, bytes):
        return text
    items = list(text)
    is_one_board = not items or not any(isinstance(item, Iterable) for item in items)
    return "\n".join(
        json.dumps(board, default=_plain) for board in ([items] if is_one_board else items)
    ).encode()


def _plain(value: Any) -> object:
    return value.tolist() if hasattr(value, "tolist") else list(value)
