"""Grading a program, a function, or what one gave."""

import functools
import importlib
import json
import numbers
import os
import sys
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from types import EllipsisType, ModuleType
from typing import Any, TypeAlias

from . import _arguments, _native
from ._boards import Board, BoardLike, Puzzle, from_native, reader, source, write
from ._errors import ArgumentError

Task: TypeAlias = "int | range | BoardLike"
Function: TypeAlias = Callable[[Any], object]


@dataclass(frozen=True)
class Verdict:
    """What grading found. It is true where the answer is right, and prints as a few lines."""

    correct: bool | None
    """None where it is unclear."""
    outcome: str
    """The kind of result, such as solved, missing or crash."""
    expected: int
    """The number of solutions. Where one was asked for, it is 1, or 0 if there is none."""
    found: int
    """The different solutions in the answer, or the count that it gives."""
    findings: list[str]
    """The result first, and then the faults and their likely cause."""
    board: Board | None = field(repr=False)
    """Where one solution was asked for, the board that was taken as the answer."""
    line: int | None = field(repr=False)
    """That board's line in the text."""
    missing: list[Board] = field(repr=False)
    """This and the next two hold the first hundred."""
    repeated: list[dict[str, Any]] = field(repr=False)
    """Each has the board's number, its line, the board and its fault."""
    invalid: list[dict[str, Any]] = field(repr=False)
    first_wrong: Puzzle | None = field(repr=False)
    tests: list[dict[str, Any]] = field(repr=False)
    """For a program, the verdict on each task, with the keys of `queens grade --json`."""
    text: str = field(repr=False)

    def __bool__(self) -> bool:
        return self.correct is True

    def __str__(self) -> str:
        return self.text


def grade(
    task: "Task | Function",
    answer: "int | BoardLike | Function | EllipsisType | None" = ...,
    *,
    expect: str | None = None,
    call: str | None = None,
    rules: str | None = None,
    base: int | None = None,
    by: str | None = None,
    lang: str = "en",
    timeout: float | None = None,
) -> Verdict:
    """Say whether a program or its answer is right, and if not, why.

    The `task` is n, a range of sizes or a puzzle. The `answer` is a function, the path of a Python
    file, or what a program printed or returned: text, a path, boards, a board, a count, or None for
    no solution. A function or a Python file needs no task.

    `expect` is all, one or count. By default it is what a program sets out to do; for an answer it is
    all, or count for a lone number. `call` names the function of a file to grade. `base` and `by` are
    as in `read`, and `lang` is en or zh.

    >>> print(grade(4, [[1, 3, 0, 2]]))
    wrong: 1 of 2 solutions
    missing [2, 0, 3, 1]
    >>> from queens_rs import solutions
    >>> bool(grade(8, 92)), bool(grade(lambda n: list(solutions(n))))
    (True, True)
    """
    watch = _arguments.watch(timeout)
    subject = task if answer is ... else answer
    tasks = [] if answer is ... else tasks_of(task)
    grading = _native.Grading(tasks, rules, expect, reader(base=base, by=by), lang)
    if callable(subject):
        return _verdict(_grade_function(grading, subject, watch))
    if isinstance(subject, str | os.PathLike) and is_python_file(subject):
        return _verdict(grading.program(subject, call, sys.executable, watch))
    if len(tasks) != 1 or call is not None:
        raise ArgumentError("give one task and its answer, or else a function or a Python file")
    return _verdict(grading.output(_as_printed(subject), watch))


def tasks_of(task: object) -> list[object]:
    return list(task) if isinstance(task, range) else [task]


def is_python_file(name: _arguments.FilePath) -> bool:
    text = os.fspath(name)
    return text.lower().endswith(".py") and "\n" not in text


@functools.cache
def _calls() -> ModuleType:
    """The part of the grader that is written in Python, which every host shares."""
    bootstrap: dict[str, Any] = {"__name__": "queens_bootstrap"}
    exec(_native.RUNNER_BOOTSTRAP, bootstrap)
    bootstrap["install"](_native.RUNNER_SOURCES)
    return importlib.import_module("queens_runner.callable")


def _grade_function(
    grading: _native.Grading, function: Function, watch: _arguments.Watch
) -> dict[str, Any]:
    takes_board = bool(_calls().takes_board(function))

    def call(text: str, n: int, most_bytes: int, seconds: float) -> dict[str, Any]:
        watch(0, None)
        return dict(_calls().run(function, text, n, takes_board, most_bytes, seconds))

    return grading.function(call, takes_board)


def _verdict(answer: dict[str, Any]) -> Verdict:
    return Verdict(
        correct=answer["correct"],
        outcome=answer["outcome"],
        expected=int(answer["expected"]),
        found=int(answer["found"]),
        findings=answer["findings"],
        board=answer["board"] and Board(answer["board"]),
        line=answer["line"],
        missing=[Board(rows) for rows in answer["missing"]],
        repeated=answer["repeated"],
        invalid=answer["invalid"],
        first_wrong=answer["first_wrong"] and from_native(answer["first_wrong"]),
        tests=answer.get("tests", []),
        text=answer["text"],
    )


def _as_printed(answer: Any) -> Any:
    """Values get a line for each board, so that a fault's line is its number."""
    if answer is None or isinstance(answer, numbers.Number):
        return str(answer).encode()
    if isinstance(answer, Puzzle):
        return write(answer, "json").encode()
    text = source(answer)
    if isinstance(text, bytes) or not isinstance(text, Iterable):
        return text
    items = list(text)
    is_one_board = not any(isinstance(item, Iterable) for item in items)
    boards = [items] if is_one_board else items
    return "\n".join(
        json.dumps(board, default=_plain, ensure_ascii=False) for board in boards
    ).encode()


def _plain(value: Any) -> object:
    return value.tolist() if hasattr(value, "tolist") else list(value)
