"""Arguments that several functions share, and notes as warnings."""

import inspect
import math
import os
import random
import time
import warnings
from collections.abc import Callable, Iterable
from typing import TypeAlias

from . import _native

FilePath: TypeAlias = str | os.PathLike[str]
Shard: TypeAlias = str | tuple[int, int]
Watch: TypeAlias = Callable[[int, int | None], None]

LARGEST = 2**64 - 1


class QueensWarning(UserWarning):
    """What the command line notes on stderr, such as that a list was read as counting from 1."""


def note(text: str) -> None:
    """Warn, at the first caller outside the package."""
    frame = inspect.currentframe()
    level = 1
    while frame and frame.f_globals.get("__name__", "").partition(".")[0] == __package__:
        frame = frame.f_back
        level += 1
    warnings.warn(text, QueensWarning, stacklevel=level)


def seed(value: int | None) -> int:
    return random.getrandbits(64) if value is None else value


def shard(value: Shard | None) -> str | None:
    return value if value is None or isinstance(value, str) else "/".join(map(str, value))


def paths(files: FilePath | Iterable[FilePath]) -> list[FilePath]:
    return [files] if isinstance(files, str | os.PathLike) else list(files)


def note_shard(value: Shard | None) -> None:
    if value is not None:
        note(
            f"this is only the part of shard {shard(value)}; merge() on all shards' checkpoints gives the count"
        )


def watch(
    timeout: float | None, progress: Callable[[int, int | None], object] | None = None
) -> Watch:
    """Start the clock. An engine calls the result now and then, and stops when it raises."""
    deadline = math.inf if timeout is None else time.monotonic() + _native.seconds(timeout)

    def look(done: int, total: int | None) -> None:
        if time.monotonic() >= deadline:
            raise TimeoutError("the time ran out first; give a larger timeout to go further")
        if progress is not None:
            progress(done, total)

    return look
