"""Finding the line where a program goes wrong."""

import os
import sys
from dataclasses import dataclass, field
from pathlib import Path

from . import _arguments, _native
from ._arguments import FilePath
from ._boards import Square, reader
from ._errors import ArgumentError
from ._grade import Task, is_python_file, tasks_of


@dataclass(frozen=True)
class Diagnosis:
    """What debugging found. It is true where the program is right, and prints as its three steps."""

    correct: bool | None
    """None where it is unclear."""
    line: int | None
    """The line to look at, from 1."""
    cause: str | None
    mended: str | None = field(repr=False)
    """The whole program, mended, if that was asked for and a mend was found."""
    diff: str | None = field(repr=False)
    why: str | None = field(repr=False)
    n: int = field(repr=False)
    """The size of the board that shows the fault."""
    findings: list[str] = field(repr=False)
    seen_on: int | None = field(repr=False)
    """This and the next two are the line, the variables and the queens at the first wrong moment."""
    variables: dict[str, str] | None = field(repr=False)
    queens: list[Square] | None = field(repr=False)
    text: str = field(repr=False)

    def __bool__(self) -> bool:
        return self.correct is True

    def __str__(self) -> str:
        return self.text


def debug(
    task: "Task | FilePath",
    program: FilePath | None = None,
    *,
    mend: bool = False,
    expect: str | None = None,
    call: str | None = None,
    lang: str = "en",
    timeout: float | None = None,
) -> Diagnosis:
    """Say what is wrong with a Python program, where, and with `mend` how to put it right.

    The `program` is a path, or its own text. The `task` may be left out, and the options are those of
    `grade`. The file is never changed.

    >>> debug("n = int(input())\\nprint(n / 0)").line
    2
    """
    subject = task if program is None else program
    if not isinstance(subject, str | os.PathLike):
        raise ArgumentError("give the program as the path of its file, or as its text")
    if isinstance(subject, str) and is_python_file(subject):
        subject = Path(subject)
    grading = _native.Grading(
        [] if program is None else tasks_of(task), None, expect, reader(), lang
    )
    watch = _arguments.watch(timeout)
    return Diagnosis(**_native.debug(grading, subject, bool(mend), call, sys.executable, watch))
