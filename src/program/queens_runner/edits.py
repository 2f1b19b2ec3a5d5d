"""Every small edit of a program, in the order in which they are worth trying."""

from __future__ import annotations

import ast
from typing import Any

from . import expressions, queens_edits, statements
from .source import Edit, Source

# Each takes a few milliseconds to try.
MOST_EDITS = 20_000


def edits(text: str, suspects: list[int], way: dict[str, Any]) -> list[dict[str, Any]]:
    source = Source(text)
    functions = [node for node in ast.walk(source.tree) if isinstance(node, ast.FunctionDef)]
    ranges = [range(node.lineno, (node.end_lineno or 0) + 1) for node in functions]
    suspected = [lines for lines in ranges if any(line in lines for line in suspects)]

    def rank(edit: Edit) -> tuple[int, int]:
        distance = min((abs(edit.line - line) for line in suspects), default=0)
        is_far = distance > 0 and not any(edit.line in lines for lines in suspected)
        return edit.rarity + is_far, distance

    found = [
        *queens_edits.edits(source, way),
        *statements.edits(source),
        *expressions.edits(source),
    ]
    different: dict[object, Edit] = {}
    for edit in sorted(found, key=rank):
        if any(source.bytes[start:end].decode() != new for start, end, new in edit.changes):
            different.setdefault(tuple(edit.changes), edit)
    chosen = list(different.values())[:MOST_EDITS]
    return [
        {"kind": edit.kind, "line": edit.line, "changes": sorted(edit.changes)} for edit in chosen
    ]
