"""Runs the Python file named, and prints as JSON the marked lines that it passes and what it prints.

With a seed after the name, the lesson draws the engines' random numbers, and so must make their moves.
"""

import contextlib
import io
import json
import runpy
import sys
from collections.abc import Sequence
from pathlib import Path
from types import FrameType, SimpleNamespace
from typing import Any

WORD = 1 << 64
MASKS = ("rows", "rising", "falling", "untried")

lesson = sys.argv[1]
source = Path(lesson).read_text(encoding="utf-8")
marks = {number: line.partition("  # ")[2] for number, line in enumerate(source.splitlines(), 1)}
passed: list[str] = []
last_line = 0
masks: list[list[int | None]] = []


def mix(x: int) -> int:
    x = (x ^ x >> 30) * 0xBF58476D1CE4E5B9 % WORD
    x = (x ^ x >> 27) * 0x94D049BB133111EB % WORD
    return x ^ x >> 31


class SplitMix:
    def __init__(self, seed: int) -> None:
        self.state = mix(seed)

    def randrange(self, bound: int) -> int:
        self.state = (self.state + 0x9E3779B97F4A7C15) % WORD
        return mix(self.state) * bound // WORD

    def random(self) -> float:
        return self.randrange(1 << 53) / (1 << 53)

    def choice(self, items: Sequence[Any]) -> Any:
        return items[self.randrange(len(items))]


def trace(frame: FrameType, event: str, _: object) -> Any:
    global last_line
    if frame.f_code.co_filename != lesson:
        return None
    # The first event after a marked line shows what that line left behind.
    if len(masks) < len(passed):
        masks.append(
            [frame.f_locals.get(name) for name in MASKS] if "untried" in frame.f_locals else []
        )
    if event == "line":
        # A comprehension enters its line again for each item.
        if marks[frame.f_lineno] not in ("", "start") and last_line != frame.f_lineno:
            passed.append(marks[frame.f_lineno].replace(" ", "_"))
        last_line = frame.f_lineno
    return trace


if len(sys.argv) > 2:
    dice = SplitMix(int(sys.argv[2]))
    module: Any = SimpleNamespace(randrange=dice.randrange, random=dice.random, choice=dice.choice)
    sys.modules["random"] = module
with contextlib.redirect_stdout(io.StringIO()) as output:
    sys.settrace(trace)
    runpy.run_path(lesson)
    sys.settrace(None)
printed = [json.loads(line) for line in output.getvalue().splitlines()]
json.dump({"actions": passed, "masks": masks, "printed": printed}, sys.stdout)
