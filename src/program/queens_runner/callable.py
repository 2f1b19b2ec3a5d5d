"""Runs a function that lives in the caller's own process, such as one in a notebook."""

from __future__ import annotations

import ast
import inspect
import json
import sys
import textwrap
import time
from collections.abc import Callable
from typing import Any

from .calls import call_twice
from .limits import Budget, Flood, Hang
from .survey import is_used_as_list


def takes_board(function: Callable[[Any], object]) -> bool:
    try:
        name = next(iter(inspect.signature(function).parameters))
    except (StopIteration, ValueError):
        return False
    try:
        body: ast.AST = ast.parse(textwrap.dedent(inspect.getsource(function)))
    except (OSError, TypeError, SyntaxError):
        body = ast.Pass()
    return is_used_as_list(name, body)


def run(
    function: Callable[[Any], object],
    text: str,
    n: int,
    wants_board: bool,
    most_bytes: int,
    seconds: float,
) -> dict[str, Any]:
    task = json.loads(text)
    if wants_board and isinstance(task, int):
        task = [-1] * n
    budget = Budget(seconds, None)

    # Its source cannot be given ticks, so tracing takes their place.
    def tick(*_: object) -> Any:
        budget.tick()
        return tick

    started = time.monotonic()
    tracer = sys.gettrace()
    sys.settrace(tick)
    try:
        result = call_twice(function, task, n, most_bytes)
    except (Hang, Flood) as stop:
        result = {"ending": {"kind": "hang" if isinstance(stop, Hang) else "flood"}}
    except Exception as error:
        result = {"ending": {"kind": "crash", "error": f"{type(error).__name__}: {error}"}}
    finally:
        sys.settrace(tracer)
    return {**result, "seconds": time.monotonic() - started}
