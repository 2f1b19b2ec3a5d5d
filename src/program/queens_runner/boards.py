"""Recognises a program's own board among its variables, and reads the queens from it."""

from __future__ import annotations

from collections import Counter
from dataclasses import dataclass, field
from typing import Any, NamedTuple

# A column and a row.
Square = tuple[int, int]

QUEENS = ("Q", "q", "♛", "♕", 1)


class State(NamedTuple):
    """A copy of a value that may be a board."""

    shape: str
    """One of list, matrix and pairs. A dict is pairs, and a string of digits is a list."""
    cells: tuple[Any, ...]


def state_of(value: Any, n: int) -> State | None:
    if type(value).__name__ == "ndarray":
        value = value.tolist()
    if isinstance(value, dict):
        value = list(value.items())
    if not isinstance(value, (list, tuple, str, set)) or len(value) > 2 * n:
        return None
    if isinstance(value, str):
        return State("list", tuple(map(int, value))) if value.isdecimal() or not value else None
    if all(type(item) in (int, float) or item is None for item in value):
        return None if isinstance(value, set) and value else State("list", tuple(value))
    if not all(isinstance(item, (list, tuple, str)) for item in value):
        return None
    rows = tuple(tuple(item) for item in value)
    if all(len(row) == 2 and type(row[0]) is type(row[1]) is int for row in rows):
        return State("pairs", rows)
    is_mark = (isinstance(cell, (int, float, str)) or cell is None for row in rows for cell in row)
    if len(rows) <= n and all(len(row) == n for row in rows) and all(is_mark):
        return State("matrix", rows)
    return None


@dataclass
class Candidate:
    """A variable, and the states that it went through."""

    n: int
    states: list[State] = field(default_factory=list)

    def add(self, state: State) -> None:
        if not self.states or self.states[-1] != state:
            self.states.append(state)

    def filled(self) -> list[State]:
        """The states of its usual shape. An empty list has none."""
        shapes = Counter(state.shape for state in self.states if state.cells)
        usual = max(shapes, key=lambda shape: shapes[shape], default=None)
        return [state for state in self.states if state.cells and state.shape == usual]

    def merit(self) -> int:
        """A board goes through many states. Flags and stored solutions do not count."""
        states = self.filled()
        if not states:
            return 0
        if states[0].shape == "matrix":
            marks = {cell for state in states for row in state.cells for cell in row}
            return 2 * len(set(states)) if len(marks) <= 3 else 0
        values = {cell for state in states for cell in state.cells} - {None}
        if states[0].shape == "list":
            is_on_board = all(-1 <= value <= self.n + 1 for value in values)
            is_flags = values <= {0, 1} and len(states[0].cells) >= self.n
            if (
                is_flags
                or not is_on_board
                or max(len(state.cells) for state in states) > self.n + 1
            ):
                return 0
        return len(set(states))


class Reading:
    """How a program's board is read."""

    def __init__(self, candidate: Candidate, reads_empties: bool, has_stores: bool) -> None:
        self.n = candidate.n
        states = candidate.filled()
        self.shape = states[0].shape
        self.is_prefix = False
        """Whether entries past the last one written are stale, as where nothing is ever reset."""
        self._firsts = [0, 0]
        self._empty: object = None
        if self.shape == "matrix":
            cells = Counter(cell for state in states[:2] for row in state.cells for cell in row)
            self._empty = next(
                mark for mark, _ in [*cells.most_common(), (None, 0)] if mark not in QUEENS
            )
        elif self.shape == "pairs":
            pairs = [pair for state in states for pair in state.cells]
            self._firsts = [int(min(pair[side] for pair in pairs) > 0) for side in (0, 1)]
        else:
            self._learn_list(states, reads_empties, has_stores)

    def _learn_list(self, states: list[State], reads_empties: bool, has_stores: bool) -> None:
        """Finds what the list counts from, and whether old entries linger past its end."""
        values = {cell for state in states for cell in state.cells}
        is_growing = len({len(state.cells) for state in states}) > 1
        # A list whose columns count from 1 has a spare entry at index 0.
        first_column = int(len(states[0].cells) > self.n)
        # Where rows count from 1, a 0 can only be the filling with which the list starts.
        starts_as_zeros = set(states[0].cells) == {0}
        first_row = int(self.n in values and (0 not in values or starts_as_zeros))
        self._firsts = [first_column, first_row]
        if is_growing or not has_stores:
            return
        # A search that never empties an entry, nor looks for an empty one, has queens only up to
        # the entry that it last wrote.
        empties = {-1, None, first_row - 1}
        steps = zip(states, states[1:])
        is_reset = any(
            new in empties and old not in empties
            for before, after in steps
            for old, new in zip(before.cells, after.cells)
        )
        is_shuffled = len(set(states[0].cells)) == self.n
        self.is_prefix = not is_reset and not reads_empties and not is_shuffled

    def queens(self, state: State, last_written: int | None) -> list[Square]:
        if not state.cells or state.shape != self.shape:
            return []
        if self.shape == "matrix":
            cells = (
                (x, y, cell) for y, row in enumerate(state.cells) for x, cell in enumerate(row)
            )
            has_known_mark = any(cell in QUEENS for row in state.cells for cell in row)
            return sorted(
                (x, y)
                for x, y, cell in cells
                if (cell in QUEENS if has_known_mark else cell != self._empty)
            )
        pairs = state.cells if self.shape == "pairs" else tuple(enumerate(state.cells))
        if self.is_prefix:
            pairs = pairs[: 0 if last_written is None else last_written + 1]
        squares = (
            (first - self._firsts[0], int(second) - self._firsts[1])
            for first, second in pairs
            if second is not None
        )
        return sorted({(x, y) for x, y in squares if 0 <= x < self.n and 0 <= y < self.n})
