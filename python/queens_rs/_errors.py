"""What the package raises where the command line would exit with status 2."""

from collections.abc import Mapping, Sequence
from types import MappingProxyType


class QueensError(ValueError):
    """An input or an argument was refused. The subclasses say why."""

    kind: str = ""
    """A name for logs, such as `out_of_range`. To branch, catch a subclass."""
    values: Mapping[str, str] = MappingProxyType({})
    """The numbers and names that the message mentions."""
    line: int | None = None
    """The line of the text, from 1."""
    character: int | None = None
    """The character within that line, from 1."""
    indices: Sequence[int] = ()
    """For input that was values and not text, the index in each list on the way in."""


class ArgumentError(QueensError):
    """An option or a number cannot be used, or cannot go with another."""


class BoardError(QueensError):
    """A text or a value is not a board, or a format cannot hold the board."""


class LimitError(QueensError):
    """The job is past what the engines can do."""


class MemoryLimitError(QueensError):
    """The job needs more memory than it may take."""


class FileError(QueensError):
    """A file cannot be read or written."""


class CheckpointError(QueensError):
    """A checkpoint or the results of chunks are damaged, incomplete or do not belong together."""
