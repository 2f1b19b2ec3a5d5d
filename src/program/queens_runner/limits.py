"""Stops a program that runs or prints without end, from within its own process.

A call of `tick` is put at the start of each loop's body and each function. That costs less than
tracing, and works in the page, where no process can be ended.
"""

from __future__ import annotations

import ast
import io
import time

TICK = "__queens_tick__"
# Reading the clock costs as much as several steps.
STEPS_PER_LOOK = 1024


class Stop(BaseException):
    """It is no `Exception`, so that a program's own `except Exception` lets it through."""


class Hang(Stop):
    pass


class Flood(Stop):
    pass


class Budget:
    def __init__(self, seconds: float, steps: int | None) -> None:
        self.steps = 0
        self._most_steps = steps
        self._deadline = time.monotonic() + seconds
        self._next_look = 0

    def tick(self) -> None:
        self.steps += 1
        if self.steps >= self._next_look:
            self._look()

    def _look(self) -> None:
        # Once it is spent it raises at each step, in case the program catches everything.
        is_spent = self._most_steps is not None and self.steps >= self._most_steps
        if is_spent or time.monotonic() > self._deadline:
            raise Hang
        self._next_look = self.steps + STEPS_PER_LOOK


def add_ticks(tree: ast.Module) -> None:
    for node in ast.walk(tree):
        if isinstance(node, (ast.For, ast.While, ast.FunctionDef)):
            has_docstring = (
                isinstance(node, ast.FunctionDef) and ast.get_docstring(node) is not None
            )
            place = min(int(has_docstring), len(node.body) - 1)
            tick = ast.Expr(ast.Call(ast.Name(TICK, ast.Load()), [], []))
            # On the line of the statement that follows, a trace does not see it.
            for part in (tick, tick.value, tick.value.func):  # type: ignore[attr-defined]
                part.lineno = part.end_lineno = node.body[place].lineno
                part.col_offset = part.end_col_offset = 0
            node.body.insert(place, tick)


class Printed(io.StringIO):
    """Standard output, up to a limit."""

    def __init__(self, most: int) -> None:
        super().__init__()
        self._room = most

    def write(self, text: str) -> int:
        self._room -= len(text)
        if self._room < 0:
            raise Flood
        return super().write(text)

    def reconfigure(self, **_: object) -> None:
        """Programs call this to print UTF-8 on Windows."""

    def close(self) -> None:
        """What was printed must outlast the program."""
