"""Runs a program on one task, in a fresh namespace."""

from __future__ import annotations

import ast
import builtins
import collections
import io
import json
import os
import random
import re
import sys
import time
import types
import typing
import warnings
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from typing import Any

from .calls import call_twice
from .limits import TICK, Budget, Flood, Hang, Printed, Stop, add_ticks
from .sandbox import confined
from .survey import parse

Request = dict[str, Any]

# The name under which the program is compiled, by which its frames are known.
FILE = "<program>"
# What LeetCode has imported before a solution runs.
LEETCODE_NAMES = {
    **{name: getattr(typing, name) for name in ("List", "Set", "Dict", "Tuple", "Optional")},
    "collections": collections,
    "defaultdict": collections.defaultdict,
    "deque": collections.deque,
}
LEETCODE_MODULES = ("copy", "functools", "itertools", "math")
AGAIN = re.compile(r"again|another|continue|repeat|more|next|再|继续|重新", re.IGNORECASE)
YES_OR_NO = re.compile(r"\b(y|yes|s)\s*(/|or)\s*(n|no)\b|是否|是/否", re.IGNORECASE)


class Unanswered(Stop):
    """The program asked for something that we cannot know."""


class Questions:
    """Stands in for `input`. The first question gets the task, and an easy one its answer."""

    def __init__(self, stdin: io.StringIO, pauses: set[int]) -> None:
        self._stdin = stdin
        self._pauses = pauses

    def __call__(self, prompt: object = "") -> str:
        if sys._getframe(1).f_lineno in self._pauses:
            return ""
        line = self._stdin.readline()
        if line:
            return line.rstrip("\n")
        if AGAIN.search(str(prompt)):
            return "n"
        if YES_OR_NO.search(str(prompt)):
            return "y"
        raise Unanswered(str(prompt))


def run(
    request: Request, watch: Callable[[], AbstractContextManager[object]] = nullcontext
) -> dict[str, Any]:
    """`watch` is entered round the program's own code."""
    budget = Budget(request["seconds"], request["steps"])
    printed = Printed(request["printed_bytes"])
    result: dict[str, Any] = {}
    started = time.monotonic()
    try:
        tree = _prepared(request)
        pauses = _lines_that_pause(tree)
        add_ticks(tree)
        with _surroundings(request, printed, pauses) as namespace:
            code = compile(tree, FILE, "exec")
            namespace[TICK] = budget.tick
            with confined(request["is_confined"]), watch():
                exec(code, namespace)
                if request["way"]["kind"] == "function":
                    result = _call(request, namespace)
    except BaseException as error:
        result = {"ending": _ending_of(error, request["source"]), "line": _line_of(error)}
    if request["way"]["kind"] != "function" and result.get("ending", {}).get("kind") != "flood":
        result["answer"] = printed.getvalue()
    for key in ("answer", "second_answer"):
        if key in result:
            # A lone surrogate would not get through JSON.
            result[key] = result[key].encode(errors="replace").decode()
    return {**result, "seconds": time.monotonic() - started, "steps": budget.steps}


def _prepared(request: Request) -> ast.Module:
    """The program, with the task in the place of its own."""
    tree = parse(request["source"])
    way = request["way"]
    if way["kind"] not in ("constant", "givens"):
        return tree
    for node in ast.walk(tree):
        if (getattr(node, "lineno", 0), getattr(node, "col_offset", 0)) != (
            way["line"],
            way["column"],
        ):
            continue
        if isinstance(node, ast.Constant):
            node.value = request["n"]
        elif isinstance(node, ast.List) and request["rows"]:
            node.elts = [ast.copy_location(ast.Constant(row), node) for row in request["rows"]]
    return tree


def _lines_that_pause(tree: ast.Module) -> set[int]:
    """The lines with a call of `input` whose result is not used."""
    calls = [node.value for node in ast.walk(tree) if isinstance(node, ast.Expr)]
    return {
        call.lineno for call in calls if getattr(getattr(call, "func", None), "id", "") == "input"
    }


@contextmanager
def _surroundings(request: Request, printed: Printed, pauses: set[int]) -> Iterator[dict[str, Any]]:
    """Gives the program its streams and its arguments, and puts back all that it may change."""
    way = request["way"]
    is_function = way["kind"] == "function"
    module = types.ModuleType("program" if is_function else "__main__")
    module.__file__ = request["file"]
    stdin = io.StringIO("" if is_function else request["text"] + "\n")
    module.__dict__["input"] = Questions(stdin, pauses)
    if is_function:
        module.__dict__.update(LEETCODE_NAMES)
        module.__dict__.update({name: __import__(name) for name in LEETCODE_MODULES})
    arguments = [way.get("flag"), request["text"]] if way["kind"] == "argument" else []

    saved = {name: getattr(sys, name) for name in ("stdin", "stdout", "stderr", "argv", "path")}
    modules = dict(sys.modules)
    built_in = dict(builtins.__dict__)
    depth = sys.getrecursionlimit()
    sleep = time.sleep
    folder = os.path.dirname(request["file"])
    sys.stdin = stdin
    sys.stdout = printed
    sys.stderr = Printed(request["printed_bytes"])
    sys.argv = [request["file"], *filter(None, arguments)]
    sys.path = [folder, *sys.path]
    sys.modules[module.__name__] = module
    # An animation need not be watched, and a trace must see the run that was graded.
    time.sleep = lambda _: None
    random.seed(request["n"])
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")
            yield module.__dict__
    finally:
        for name, value in saved.items():
            setattr(sys, name, value)
        builtins.__dict__.update(built_in)
        sys.setrecursionlimit(depth)
        time.sleep = sleep
        _forget_modules_of(folder, modules)


def _forget_modules_of(folder: str, before: dict[str, types.ModuleType]) -> None:
    """The learner's other files may keep state too."""
    for name in set(sys.modules) - set(before):
        if os.path.dirname(getattr(sys.modules[name], "__file__", None) or "?/?") == folder:
            del sys.modules[name]
    if "__main__" in before:
        sys.modules["__main__"] = before["__main__"]


def _call(request: Request, namespace: dict[str, Any]) -> dict[str, Any]:
    way = request["way"]
    owner, _, name = way["name"].rpartition(".")

    def function(task: object) -> object:
        if not owner:
            return namespace[name](task)
        constructor = namespace[owner].__init__
        takes_the_task = getattr(getattr(constructor, "__code__", None), "co_argcount", 1) > 1
        if takes_the_task:
            return getattr(namespace[owner](task), name)()
        return getattr(namespace[owner](), name)(task)

    task = json.loads(request["text"])
    if way["takes_board"] and isinstance(task, int):
        task = request["rows"]
    return call_twice(function, task, request["n"], request["printed_bytes"])


def _ending_of(error: BaseException, source: str) -> dict[str, str]:
    if isinstance(error, Hang):
        return {"kind": "hang"}
    if isinstance(error, Flood):
        return {"kind": "flood"}
    if isinstance(error, Unanswered):
        return {"kind": "question", "prompt": str(error)}
    if isinstance(error, ModuleNotFoundError):
        return {"kind": "lacks", "module": error.name or str(error)}
    if isinstance(error, SystemExit) and error.code in (None, 0):
        return {"kind": "normal"}
    if isinstance(error, SystemExit):
        said = "" if isinstance(error.code, int) else str(error.code)
        return {
            "kind": "status",
            "status": f"exit status {1 if said else error.code}",
            "said": said,
        }
    text = f"{type(error).__name__}: {error}"[:300].rstrip(": ")
    line = source.splitlines()[(_line_of(error) or 1) - 1].lstrip()
    if line.startswith(("raise ", "assert ")):
        return {"kind": "status", "status": type(error).__name__, "said": str(error)[:300]}
    return {"kind": "crash", "error": text}


def _line_of(error: BaseException) -> int | None:
    """The innermost line of the program itself."""
    line = error.lineno if isinstance(error, SyntaxError) else None
    frames = error.__traceback__
    while frames:
        if frames.tb_frame.f_code.co_filename == FILE:
            line = frames.tb_lineno
        frames = frames.tb_next
    return line
