"""Boards and puzzles, and reading and writing them."""

from __future__ import annotations

import json
import os
import sys
from collections.abc import Iterable, Iterator, Mapping
from itertools import islice
from typing import Any, TypeAlias, Union

from . import _arguments, _native
from ._errors import BoardError

Square: TypeAlias = tuple[int, int]
"""A column and a row, both from 0."""

BoardLike: TypeAlias = Union["Puzzle", str, bytes, "os.PathLike[str]", Iterable[Any]]
"""Whatever `read` takes."""

# A notebook shows larger boards as text: their squares would be too small to see.
_LARGEST_PICTURE = 200


class Board(list[int]):
    """A list of each column's row, or -1, that a notebook draws.

    >>> Board([1, 3, 0, 2]) == [1, 3, 0, 2]
    True
    """

    __slots__ = ()

    def _repr_svg_(self) -> str | None:
        try:
            return write(self, "svg") if len(self) <= _LARGEST_PICTURE else None
        except (TypeError, ValueError):
            return None


class Puzzle:
    """An n by n board with queens, blocked squares and excluded diagonals. It is immutable, and a notebook draws it.

    No queen may stand on a blocked square, nor where column + row is an excluded sum, nor where column - row is an
    excluded difference. The given queens may break any rule, so that such boards can be checked and shown.

    The `rules` are standard, torus, superqueens or regions. `regions` is a map, with a string for each row and a
    character for each square, and implies its rules.

    >>> Puzzle(4, queens=[(0, 1)], blocked=[(3, 3)])
    Puzzle(4, queens=[(0, 1)], blocked=[(3, 3)])
    """

    __slots__ = ("_inner",)
    _inner: _native.Puzzle

    def __init__(
        self,
        n: int,
        queens: Iterable[Iterable[int]] = (),
        blocked: Iterable[Iterable[int]] = (),
        excluded_sums: Iterable[int] = (),
        excluded_differences: Iterable[int] = (),
        rules: str = "standard",
        regions: Iterable[str] = (),
    ) -> None:
        self._inner = _native.Puzzle(
            n, queens, blocked, excluded_sums, excluded_differences, rules, list(regions)
        )

    @property
    def n(self) -> int:
        """The number of rows and of columns."""
        return self._inner.n

    @property
    def queens(self) -> list[Square]:
        """The given queens, in order."""
        return self._inner.queens

    @property
    def blocked(self) -> list[Square]:
        """The squares on which no queen may stand. Queens attack through them."""
        return self._inner.blocked

    @property
    def excluded_sums(self) -> list[int]:
        """The values of column + row where no queen may stand."""
        return self._inner.excluded_sums

    @property
    def excluded_differences(self) -> list[int]:
        """The values of column - row where no queen may stand."""
        return self._inner.excluded_differences

    @property
    def rules(self) -> str:
        """Which queens attack each other."""
        return self._inner.rules

    @property
    def regions(self) -> list[str]:
        """The map, which is empty under other rules."""
        return self._inner.regions

    def to_list(self) -> Board:
        """The puzzle as a list, or ValueError if a list cannot hold all of it."""
        return Board(self._inner.rows())

    def _parts(self) -> dict[str, Any]:
        names = ("queens", "blocked", "excluded_sums", "excluded_differences", "rules", "regions")
        return {name: getattr(self, name) for name in names}

    def __eq__(self, other: object) -> bool:
        return self._inner == other._inner if isinstance(other, Puzzle) else NotImplemented

    def __hash__(self) -> int:
        return hash((self.n, *map(tuple, self._parts().values())))

    def __reduce__(self) -> tuple[type[Puzzle], tuple[object, ...]]:
        return Puzzle, (self.n, *self._parts().values())

    def __repr__(self) -> str:
        parts = "".join(
            f", {name}={part!r}"
            for name, part in self._parts().items()
            if part and part != "standard"
        )
        return f"Puzzle({self.n}{parts})"

    def _repr_svg_(self) -> str | None:
        return write(self, "svg") if self.n <= _LARGEST_PICTURE else None


def read(
    board: BoardLike,
    *,
    notation: str | None = None,
    size: int | None = None,
    base: int | None = None,
    by: str | None = None,
    first: int | None = None,
    rules: str | None = None,
    encoding: str | None = None,
    header: bool = False,
) -> Puzzle:
    """Read one board, in any notation that the command line reads.

    `board` is text, a path object, an open file, a puzzle as a dict, or a list, tuple or array: of rows, of
    (column, row) pairs, of a matrix's rows, or of a grid's lines. What had to be assumed comes as a QueensWarning.

    The options are the flags --from, --size, --base, --by, --first, --rules, --encoding and --header:
    the notation, n where the notation does not give it, whether lists count from 0 or 1, whether
    their index is the "column" or the "row", how many pairs of a CSPLib diagonal file to keep, which
    queens attack each other, the encoding of a file or of bytes, and whether a first line such as
    `0 1 2 3` numbers the columns.

    >>> read("a3 b1 c4 d2").to_list()
    [1, 3, 0, 2]
    >>> read([2, 0, 0, 3], base=1).to_list()
    [1, -1, -1, 2]
    """
    options = reader(
        notation=notation,
        size=size,
        base=base,
        by=by,
        first=first,
        rules=rules,
        encoding=None if isinstance(board, str) else encoding,
        header=header,
    )
    return from_native(_read_one(board, options))


def read_all(
    boards: BoardLike,
    *,
    notation: str | None = None,
    size: int | None = None,
    base: int | None = None,
    by: str | None = None,
    first: int | None = None,
    rules: str | None = None,
    encoding: str | None = None,
    header: bool = False,
) -> list[Puzzle]:
    """Read every board of a text or file. The options are those of `read`.

    >>> [puzzle.n for puzzle in read_all("[1, 3, 0, 2]\\n[0]")]
    [4, 1]
    """
    options = reader(
        notation=notation,
        size=size,
        base=base,
        by=by,
        first=first,
        rules=rules,
        encoding=None if isinstance(boards, str) else encoding,
        header=header,
    )
    return [from_native(puzzle) for puzzle in _read(boards, options, sys.maxsize)]


def write(
    board: BoardLike,
    format: str = "board",
    *,
    base: int = 0,
    by: str = "column",
    rules: str | None = None,
) -> str:
    """Write a board as text, with no line break at its end.

    The formats are board (a drawing), list, plain, matrix, grid, squares, fen, csv, json, svg, dimacs and minizinc.
    One that cannot hold all of the board is refused. `base` and `by` say how lists are written.

    >>> write([1, 3, 0, 2], "fen")
    '2Q1/Q3/3Q/1Q2'
    """
    return to_native(board, rules=rules).write(format, str(base), by)


def sheet(boards: Iterable[BoardLike], *, givens: Iterable[BoardLike] | None = None) -> str:
    """Several boards as one numbered SVG document, which prints well in black and white.

    For an answer key, `givens` has each board's puzzle. Its queens get a ring, and its rules are drawn.

    >>> sheet([[1, 3, 0, 2], [2, 0, 3, 1]]).count("<title>")
    2
    """
    if givens is None:
        return _native.sheet([(to_native(board), None) for board in boards])
    pairs: list[tuple[_native.Puzzle, _native.Puzzle | None]] = []
    for board, given in zip(boards, givens, strict=True):
        task = from_native(to_native(given))
        parts = task._parts()
        parts["queens"] = to_native(board).queens
        solved = Puzzle(task.n, **parts)
        pairs.append((solved._inner, task._inner))
    return _native.sheet(pairs)


def to_native(board: BoardLike, purpose: str = "show", rules: str | None = None) -> _native.Puzzle:
    """Read a function's argument, which is to show, to check or to complete."""
    if isinstance(board, Puzzle):
        return (
            board._inner
            if rules in (None, board.rules)
            else to_native(write(board, "json"), purpose, rules)
        )
    return _read_one(
        board, reader(base=0 if isinstance(board, Board) else None, rules=rules, purpose=purpose)
    )


def from_native(native: _native.Puzzle) -> Puzzle:
    puzzle = object.__new__(Puzzle)
    puzzle._inner = native
    return puzzle


def stream(boards: _native.Boards, watch: _arguments.Watch, limit: int | None) -> Iterator[Board]:
    """An engine's boards, each found at about the time that it is asked for."""

    def every_board() -> Iterator[Board]:
        while batch := boards.next_batch(watch):
            yield from map(Board, batch)
            watch(0, None)

    if limit is None:
        return every_board()
    return islice(every_board(), min(_native.limit(limit), sys.maxsize))


def reader(
    *,
    notation: str | None = None,
    size: int | None = None,
    base: int | None = None,
    by: str | None = None,
    first: int | None = None,
    rules: str | None = None,
    encoding: str | None = None,
    header: bool = False,
    purpose: str = "show",
) -> _native.Reader:
    return _native.Reader(
        notation=notation,
        size=size,
        base=None if base is None else str(base),
        by=by,
        first=first,
        rules=rules,
        encoding=encoding,
        header=bool(header),
        purpose=purpose,
    )


def source(board: Any) -> Any:
    """Text as bytes; a path or a collection as it is."""
    if isinstance(board, str):
        return board.encode(errors="replace")
    if hasattr(board, "read"):
        return source(board.read())
    if isinstance(board, Mapping) or (
        isinstance(board, list | tuple) and board and isinstance(board[0], Mapping)
    ):
        return json.dumps(board, ensure_ascii=False, default=_plain).encode()
    if not isinstance(board, Iterable | os.PathLike) or getattr(board, "ndim", None) == 0:
        raise TypeError(
            f"a board must be a list, tuple, array, text, path, dict or Puzzle, not of type {type(board).__name__}"
        )
    return board


def _plain(value: Any) -> object:
    """A dict is a puzzle in JSON, which has no sets or arrays."""
    if hasattr(value, "tolist"):
        return value.tolist()
    if not isinstance(value, Iterable):
        raise TypeError(f"a board cannot hold a value of type {type(value).__name__}")
    return dict(value) if isinstance(value, Mapping) else list(value)


def _read_one(board: BoardLike, reader: _native.Reader) -> _native.Puzzle:
    puzzles = _read(board, reader, 2)
    if len(puzzles) > 1:
        raise BoardError(
            "the input holds several boards, where one is wanted; read_all reads them all"
        )
    return puzzles[0]


def _read(boards: BoardLike, reader: _native.Reader, most: int) -> list[_native.Puzzle]:
    if isinstance(boards, Puzzle):
        return [boards._inner]
    try:
        start = reader.read(source(boards), most)
    except ValueError as error:
        if isinstance(boards, str) and os.path.isfile(boards):
            raise BoardError(
                f"a str is the board itself; to read the file, pass Path({boards!r})"
            ) from error
        raise
    for text in start["notes"]:
        _arguments.note(text)
    return list(start["puzzles"])
