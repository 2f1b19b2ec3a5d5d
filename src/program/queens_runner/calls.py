"""Calls a learner's function, and writes what it returns as the grader reads it."""

from __future__ import annotations

import contextlib
import io
import json
import numbers
from collections.abc import Callable, Iterable, Mapping
from typing import Any

from .limits import Flood, Printed

NO_SOLUTION = "no solution"


def call_twice(
    function: Callable[[Any], Any], task: Any, n: int, most_bytes: int
) -> dict[str, Any]:
    """The second call shows whether the first left anything behind."""
    answer, returns = _call(function, task, n, most_bytes)
    second_answer, _ = _call(function, task, n, most_bytes)
    return {"answer": answer, "second_answer": second_answer, "returns": returns}


def _call(
    function: Callable[[Any], Any], task: Any, n: int, most_bytes: int
) -> tuple[str, str | None]:
    argument = json.loads(json.dumps(task))
    printed: io.StringIO = Printed(most_bytes)
    with contextlib.redirect_stdout(printed):
        value = _plain(function(argument), [most_bytes])
    if value is None or isinstance(value, bool):
        # Such a function may have filled in its board, or may answer by printing.
        if value is not False and argument != task and not printed.getvalue().strip():
            return str(argument), "one"
        return printed.getvalue().strip() or (NO_SOLUTION if not value else "True"), None
    return describe(value, n)


def _plain(value: Any, room: list[int]) -> Any:
    """Arrays, sets, tuples and generators as lists. `room` is what is left of the limit."""
    room[0] -= 1
    if room[0] < 0:
        raise Flood
    if hasattr(value, "tolist"):
        value = value.tolist()
    if isinstance(value, Mapping):
        return {key: _plain(item, room) for key, item in value.items()}
    if isinstance(value, Iterable) and not isinstance(value, (str, bytes)):
        return [_plain(item, room) for item in value]
    return value


def describe(value: Any, n: int) -> tuple[str, str | None]:
    """A result as text, and what its type shows that it is: all, one or a count."""
    if isinstance(value, numbers.Real):
        return f"Solutions: {value}", "count"
    if value == []:
        return NO_SOLUTION, None
    if not isinstance(value, list):
        return str(value), None
    if _is_board(value, n):
        return str(value), "one"
    counts = [item for item in value if type(item) is int]
    lists = [item for item in value if isinstance(item, list)]
    if len(value) == 2 and len(counts) == len(lists) == 1:
        # The other number beside one board may be a count of steps.
        text, returns = describe(lists[0], n)
        return (f"{text}\nSolutions: {counts[0]}" if returns == "all" else text), returns
    return "\n".join(map(str, value)), "all" if len(lists) == len(value) else None


def _is_board(value: list[Any], n: int) -> bool:
    """Whether a list is one board, and no list of boards."""
    if all(item is None or isinstance(item, numbers.Real) for item in value):
        return True
    if all(isinstance(item, str) for item in value):
        return not any(item.isdigit() and set(item) - {"0", "1"} for item in value)
    if not all(isinstance(item, list) for item in value):
        return False
    cells = [cell for item in value for cell in item]
    if n > 2 and all(len(item) == 2 for item in value) and all(type(cell) is int for cell in cells):
        return True
    is_mark = [cell in (0, 1) or (isinstance(cell, str) and len(cell) == 1) for cell in cells]
    return len(value) == n and all(is_mark)
