"""Answers each request of JSON with one line of JSON."""

from __future__ import annotations

import json
import os
import sys
from typing import Any


def answer(line: str) -> str:
    try:
        return json.dumps({"answer": _dispatch(json.loads(line))})
    except Exception as error:
        return json.dumps({"failure": f"{type(error).__name__}: {error}"})


def _dispatch(request: dict[str, Any]) -> object:
    # Each module is compiled when it is first imported, and grading needs only the first two.
    if request["ask"] == "survey":
        from .survey import survey

        return survey(request["source"], request["call"])
    if request["ask"] == "run":
        from .run import run

        return run(request)
    if request["ask"] == "trace":
        from .trace import trace

        return trace(request)
    from .edits import edits

    return edits(request["source"], request["suspects"], request["way"])


def serve() -> None:
    """Answer the requests on standard input, in a process of our own."""
    if sys.version_info < (3, 9):  # noqa: UP036
        sys.exit("this Python is too old")
    # The program must not read our requests or write among our replies, even by its descriptors.
    requests = os.fdopen(os.dup(0), encoding="utf-8")
    replies = os.fdopen(os.dup(1), "w", encoding="utf-8")
    nothing = os.open(os.devnull, os.O_RDWR)
    os.dup2(nothing, 0)
    os.dup2(nothing, 1)
    print("ready", file=replies, flush=True)
    for line in requests:
        print(answer(line), file=replies, flush=True)
