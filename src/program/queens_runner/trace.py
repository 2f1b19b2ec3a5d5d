"""Records a run line by line: the program's variables, its board, and its tests of squares.

The program runs twice. The first run shows which variable is the board, and the second records it.
"""

from __future__ import annotations

import ast
import reprlib
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from types import CodeType, FrameType
from typing import Any, NamedTuple

from .boards import Candidate, Reading, Square, state_of
from .limits import Hang
from .run import FILE, Request, run
from .survey import parse

EVENTS_TO_CHOOSE = 4000
MOST_STEPS = 30_000
MOST_VARIABLES = 16
DATA = (int, float, str, list, tuple, dict, set, type(None))

_short = reprlib.Repr()
_short.maxlist = _short.maxtuple = _short.maxset = _short.maxdict = 12
_short.maxlevel = 3


class Place(NamedTuple):
    """Where a variable lives: in a function or at the top level, perhaps as an attribute."""

    scope: str
    name: str
    attribute: str | None

    def value_in(self, frame: FrameType) -> Any:
        value = frame.f_locals.get(self.name)
        return getattr(value, self.attribute, None) if self.attribute else value


def _variables(frame: FrameType) -> Iterator[tuple[Place, Any]]:
    """The data that a line can see: its own, and then that of the top level."""
    scopes = {frame.f_code.co_name: frame.f_locals, "<module>": frame.f_globals}
    for scope, names in scopes.items():
        for name, value in list(names.items()):
            if name.startswith("__"):
                continue
            if isinstance(value, DATA) or type(value).__name__ == "ndarray":
                yield Place(scope, name, None), value
            elif type(value).__module__ in ("__main__", "program") and hasattr(value, "__dict__"):
                own = ((key, item) for key, item in vars(value).items() if isinstance(item, DATA))
                yield from ((Place(scope, name, key), item) for key, item in own)


@contextmanager
def _tracing(on_event: Callable[[FrameType, str, Any], None]) -> Iterator[None]:
    def tracer(frame: FrameType, event: str, value: Any) -> Any:
        name = frame.f_code.co_name
        # A comprehension is a part of its line.
        if frame.f_code.co_filename != FILE or (name.startswith("<") and name != "<module>"):
            return None
        on_event(frame, event, value)
        return tracer

    sys.settrace(tracer)
    try:
        yield
    finally:
        sys.settrace(None)


class Search:
    """The first run, which watches every variable."""

    def __init__(self, n: int) -> None:
        self.n = n
        self.candidates: dict[Place, Candidate] = {}
        self.events = 0

    def on_event(self, frame: FrameType, event: str, _: Any) -> None:
        self.events += 1
        if self.events > EVENTS_TO_CHOOSE:
            raise Hang
        for place, value in _variables(frame):
            state = state_of(value, self.n)
            if state is not None:
                self.candidates.setdefault(place, Candidate(self.n)).add(state)

    def best(self) -> Place | None:
        merits = {place: candidate.merit() for place, candidate in self.candidates.items()}
        best = max(merits, key=lambda place: merits[place], default=None)
        return best if best and merits[best] > 1 else None


class Store(NamedTuple):
    """An assignment such as `board[column] = row`, whose parts can be evaluated without effect."""

    container: CodeType
    key: CodeType


def _stores(tree: ast.Module) -> dict[int, Store]:
    def compiled(node: ast.expr) -> CodeType:
        return compile(ast.unparse(node), "<store>", "eval")

    stores = {}
    for node in ast.walk(tree):
        if isinstance(node, (ast.Assign, ast.AugAssign)):
            target = node.targets[0] if isinstance(node, ast.Assign) else node.target
            has_call = any(isinstance(part, (ast.Call, ast.Slice)) for part in ast.walk(target))
            if isinstance(target, ast.Subscript) and not has_call:
                stores[node.lineno] = Store(compiled(target.value), compiled(target.slice))
    return stores


def _reads_empties(tree: ast.Module, name: str) -> bool:
    """Whether the program ever asks if a place of its board is -1."""
    comparisons = (ast.unparse(node) for node in ast.walk(tree) if isinstance(node, ast.Compare))
    return any(
        "-1" in text.split() and (f"{name}[" in text or f"in {name}" in text)
        for text in comparisons
    )


class Recorder:
    """The second run."""

    def __init__(
        self, place: Place | None, reading: Reading | None, stores: dict[int, Store]
    ) -> None:
        self._place = place
        self._reading = reading
        self._stores = stores
        self.steps: list[dict[str, Any]] = []
        self.boards: dict[tuple[Square, ...], int] = {(): 0}
        self.calls: list[dict[str, Any]] = []
        self.made_on: int | None = None
        """The line that made the board."""
        self._board: Any = None
        self._last_written: int | None = None
        self._shown: dict[str, str] = {}
        self._open_calls: list[dict[str, Any]] = []
        self._births: dict[int, int] = {}
        self._is_failing = False

    def on_event(self, frame: FrameType, event: str, value: Any) -> None:
        if event == "exception":
            self._is_failing = True
            return
        self._is_failing &= event == "return"
        if self._is_failing:
            return
        if len(self.steps) == MOST_STEPS:
            raise Hang
        variables = list(_variables(frame))
        self._note_births(variables)
        board = self.boards.setdefault(tuple(self._queens(frame)), len(self.boards))
        if event == "call":
            self._open_calls.append(self._call(frame))
            return
        step = {
            "line": frame.f_lineno,
            "depth": len(self._open_calls),
            "board": board,
            "changes": self._changes(variables),
        }
        if any(self._keeps_board(holder) for _, holder in variables):
            step["is_stored"] = True
        if event == "return":
            step["returns"] = True
            self._close_call(value)
        elif frame.f_lineno in self._stores:
            step["stores"] = True
            self._note_store(frame)
        self.steps.append(step)

    def _note_births(self, variables: list[tuple[Place, Any]]) -> None:
        if self.made_on is None and self.steps:
            for _, value in variables:
                if isinstance(value, list):
                    self._births.setdefault(id(value), self.steps[-1]["line"])

    def _queens(self, frame: FrameType | None) -> list[Square]:
        if not self._place or not self._reading:
            return []
        while frame and (
            frame.f_code.co_name != self._place.scope or frame.f_code.co_filename != FILE
        ):
            frame = frame.f_back
        value = self._place.value_in(frame) if frame else None
        # Outside its function, a board that is changed in place lives on.
        if value is not None and state_of(value, self._reading.n) is not None:
            self._board = value
            self.made_on = self.made_on or self._births.get(id(value))
        state = state_of(self._board, self._reading.n)
        return self._reading.queens(state, self._last_written) if state else []

    def _note_store(self, frame: FrameType) -> None:
        store = self._stores[frame.f_lineno]
        try:
            if eval(store.container, frame.f_globals, frame.f_locals) is self._board:
                self._last_written = int(eval(store.key, frame.f_globals, frame.f_locals))
        except Exception:
            # The line is about to fail in the same way, which the run reports.
            return

    def _keeps_board(self, holder: Any) -> bool:
        """Whether a list of results ends with the board itself, or with its very rows."""
        board = self._board
        if (
            not isinstance(holder, list)
            or not holder
            or holder is board
            or not isinstance(board, (list, dict, set))
        ):
            return False
        last = holder[-1]
        if last is board:
            return True
        # A shallow copy of a matrix still shares its rows.
        if not (isinstance(board, list) and isinstance(last, list) and board and last):
            return False
        return isinstance(board[0], list) and last[0] is board[0]

    def _changes(self, variables: list[tuple[Place, Any]]) -> dict[str, str | None]:
        shown: dict[str, str] = {}
        for place, value in variables[:MOST_VARIABLES]:
            name = f"{place.name}.{place.attribute}" if place.attribute else place.name
            shown.setdefault(name, _short.repr(value))
        changes: dict[str, str | None] = dict.fromkeys(self._shown.keys() - shown.keys())
        changes.update(
            {name: text for name, text in shown.items() if self._shown.get(name) != text}
        )
        self._shown = shown
        return changes

    def _call(self, frame: FrameType) -> dict[str, Any]:
        code = frame.f_code
        names = [name for name in code.co_varnames[: code.co_argcount] if name != "self"]
        values = [frame.f_locals.get(name) for name in names]
        shown = [str(value) if type(value) is int else name for name, value in zip(names, values)]
        return {
            "name": code.co_name,
            "text": f"{code.co_name}({', '.join(shown)})",
            "numbers": [value for value in values if type(value) is int and abs(value) < 1000],
            "first_step": len(self.steps),
        }

    def _close_call(self, value: Any) -> None:
        call = self._open_calls.pop()
        call["last_step"] = len(self.steps)
        call["returned"] = _short.repr(value)
        is_truth = value is None or (type(value) in (bool, int) and value in (0, 1))
        call["truth"] = bool(value) if is_truth else None
        if call["name"] != "<module>":
            self.calls.append(call)


def trace(request: Request) -> dict[str, Any]:
    tree = parse(request["source"])
    search = Search(request["n"])
    run(request, lambda: _tracing(search.on_event))
    place = search.best()
    reading = None
    stores = _stores(tree)
    if place:
        name = place.attribute or place.name
        reading = Reading(search.candidates[place], _reads_empties(tree, name), bool(stores))
    recorder = Recorder(place, reading, stores)
    run(request, lambda: _tracing(recorder.on_event))
    return {
        "steps": recorder.steps,
        "boards": list(recorder.boards),
        "calls": recorder.calls,
        "is_cut_short": len(recorder.steps) == MOST_STEPS,
        "board_name": place and (place.attribute or place.name),
        "made_on": recorder.made_on,
        "is_prefix": bool(reading and reading.is_prefix),
        "is_matrix": bool(reading and reading.shape == "matrix"),
    }
