"""A program's text, and edits of it that leave the rest as the learner wrote it."""

from __future__ import annotations

import ast
import re
from typing import NamedTuple

from .survey import parse


class Change(NamedTuple):
    """Bytes of the UTF-8 source, and what takes their place."""

    start: int
    end: int
    text: str


class Edit(NamedTuple):
    kind: str
    """The mistake that it would mend. The grader has a sentence for each."""
    line: int
    changes: list[Change]
    rarity: int
    """From 0 for a very usual mistake. Rarer ones are tried later."""


class Source:
    def __init__(self, text: str) -> None:
        self.bytes = text.encode()
        self.tree = parse(text)
        self.newline = "\r\n" if "\r\n" in text else "\n"
        self._lines = self.bytes.splitlines(keepends=True)
        self._starts = [0]
        for line in self._lines:
            self._starts.append(self._starts[-1] + len(line))
        self.parents = {
            child: node for node in ast.walk(self.tree) for child in ast.iter_child_nodes(node)
        }
        indents = re.findall(r"^([ \t]+)\S", text, re.MULTILINE)
        self.step: str = indents[0] if indents else "    "
        """One level of indentation."""

    def span(self, node: ast.expr | ast.stmt) -> tuple[int, int]:
        end = self._starts[(node.end_lineno or node.lineno) - 1] + (node.end_col_offset or 0)
        return self._starts[node.lineno - 1] + node.col_offset, end

    def text(self, node: ast.expr | ast.stmt, changes: list[Change] | None = None) -> str:
        """A node's text, with any changes within it made."""
        start, end = self.span(node)
        text = self.bytes[start:end]
        for change in sorted(changes or [], reverse=True):
            text = text[: change.start - start] + change.text.encode() + text[change.end - start :]
        return text.decode()

    def replace(self, node: ast.expr | ast.stmt, text: str) -> Change:
        return Change(*self.span(node), text)

    def between(self, left: ast.expr, right: ast.expr, old: str, new: str) -> Change:
        """Replaces the operator that stands between two operands."""
        start = self.span(left)[1]
        end = self.span(right)[0]
        return Change(start, end, self.bytes[start:end].decode().replace(old, new, 1))

    def function_of(self, node: ast.AST) -> ast.FunctionDef | None:
        while node in self.parents:
            node = self.parents[node]
            if isinstance(node, ast.FunctionDef):
                return node
        return None

    def indent(self, statement: ast.stmt) -> str:
        line = self._lines[statement.lineno - 1].decode()
        return line[: len(line) - len(line.lstrip(" \t"))]

    def has_own_lines(self, statement: ast.stmt) -> bool:
        """Whether no other statement shares its first or its last line."""
        after = self._lines[last_line(statement) - 1][statement.end_col_offset :].strip()
        return len(self.indent(statement)) == statement.col_offset and after[:1] in (b"", b"#")

    def _block(self, lines: list[str], indent: str) -> str:
        return "".join(indent + line + self.newline for line in lines)

    def insert_before(self, statement: ast.stmt, lines: list[str]) -> Change:
        start = self._starts[statement.lineno - 1]
        return Change(start, start, self._block(lines, self.indent(statement)))

    def insert_after(self, statement: ast.stmt, lines: list[str]) -> Change:
        end = self._starts[last_line(statement)]
        ending = "" if self.bytes[:end].endswith(b"\n") else self.newline
        return Change(end, end, ending + self._block(lines, self.indent(statement)))

    def rewrite(self, statement: ast.stmt, lines: list[str], indent: str | None = None) -> Change:
        """Puts other lines, or none, in the place of a statement's."""
        text = self._block(lines, self.indent(statement) if indent is None else indent)
        return Change(self._starts[statement.lineno - 1], self._starts[last_line(statement)], text)

    def lines_of(self, statement: ast.stmt, changes: list[Change] | None = None) -> list[str]:
        """Its lines without its own indentation, but with the comment that ends it."""
        comment = (
            self._lines[last_line(statement) - 1][statement.end_col_offset :].decode().rstrip()
        )
        indent = self.indent(statement)
        return [
            line.removeprefix(indent)
            for line in (self.text(statement, changes) + comment).splitlines()
        ]


def last_line(node: ast.stmt) -> int:
    return node.end_lineno or node.lineno


def is_minus_one(node: ast.AST) -> bool:
    return isinstance(node, ast.UnaryOp) and ast.unparse(node) == "-1"


def called_name(node: ast.AST | None) -> str:
    function = node.func if isinstance(node, ast.Call) else None
    return getattr(function, "id", None) or getattr(function, "attr", "")


def sizes_in(source: Source) -> list[str]:
    """The expressions that the program uses for n, with the most usual first."""
    calls = [
        node
        for node in ast.walk(source.tree)
        if isinstance(node, ast.Call) and called_name(node) == "range"
    ]
    texts = [source.text(call.args[0]) for call in calls if len(call.args) == 1]
    names = [
        node.id
        for node in ast.walk(source.tree)
        if isinstance(node, ast.Name) and node.id in ("n", "N")
    ]
    everything = names + texts
    return sorted(set(everything), key=lambda text: (-everything.count(text), text))[:4]
