"""Edits that need to know the puzzle: about given queens, and about tests that are missing."""

from __future__ import annotations

import ast
from collections.abc import Iterator
from typing import Any

from .expressions import OPERATORS
from .source import Change, Edit, Source, called_name, is_minus_one, last_line, sizes_in
from .statements import blocks


def edits(source: Source, way: dict[str, Any]) -> Iterator[Edit]:
    for block in blocks(source):
        for at, statement in enumerate(block):
            if not source.has_own_lines(statement):
                continue
            if isinstance(statement, ast.For):
                yield from _skip_given_column(source, statement)
            if isinstance(statement, (ast.For, ast.While)):
                yield from _other_diagonal(source, block, at)
            if isinstance(statement, ast.If):
                yield from _all_earlier_queens(source, statement)
            if isinstance(statement, ast.Return):
                yield from _missing_tests(source, statement)
    if way["kind"] == "givens":
        yield from _one_row_for_given_columns(source, way)


def _skip_given_column(source: Source, loop: ast.For) -> Iterator[Edit]:
    """A column that has a given queen needs no loop: the search goes straight on."""
    function = source.function_of(loop)
    nodes = list(ast.walk(loop))
    calls = [
        source.text(node)
        for node in nodes
        if isinstance(node, ast.Call) and function and called_name(node) == function.name
    ]
    stores = [
        node
        for node in nodes
        if isinstance(node, ast.Subscript) and isinstance(node.ctx, ast.Store)
    ]
    if calls and stores:
        test = f"if {source.text(stores[0])} != -1:"
        for body in ([calls[0], "return"], [f"return {calls[0]}"]):
            lines = [test, *(source.step + line for line in body)]
            yield Edit("given_column", loop.lineno, [source.insert_before(loop, lines)], 1)


def _one_row_for_given_columns(source: Source, way: dict[str, Any]) -> Iterator[Edit]:
    """With a loop for each column, that of a given queen must take her row alone."""
    assignments = [
        node
        for node in ast.walk(source.tree)
        if isinstance(node, ast.Assign) and node.value.lineno == way["line"]
    ]
    rows = way["rows"]
    for outer in ast.walk(source.tree):
        loops = _loops_over_ranges(outer)[: len(rows)]
        if not assignments or len(loops) < len(rows):
            continue
        board = source.text(assignments[0].targets[0])
        line = next(loop for loop, row in zip(loops, rows) if row != -1).lineno
        yield Edit("given_column", line, _only_given_rows(source, loops, board), 1)
        # Where the loops write to the list of given queens, they must read a copy of it.
        copy = source.insert_after(assignments[0], [f"given_rows = list({board})"])
        yield Edit("given_column", line, [copy, *_only_given_rows(source, loops, "given_rows")], 1)


def _loops_over_ranges(outer: ast.AST) -> list[ast.For]:
    """A loop and those within it, from the outside in."""
    if not isinstance(outer, ast.For):
        return []
    loops = [node for node in ast.walk(outer) if isinstance(node, ast.For)]
    return [loop for loop in loops if called_name(loop.iter) == "range"]


def _only_given_rows(source: Source, loops: list[ast.For], given: str) -> list[Change]:
    changes = []
    for column, loop in enumerate(loops):
        row = f"{given}[{column}]"
        rows = f"{source.text(loop.iter)} if {row} == -1 else [{row}]"
        changes.append(source.replace(loop.iter, rows))
    return changes


def _other_diagonal(source: Source, block: list[ast.stmt], at: int) -> Iterator[Edit]:
    """Adds a copy of a walk along one diagonal, which goes the other way in one direction."""
    loop = block[at]
    start = at
    while isinstance(loop, ast.While) and start > 0 and isinstance(block[start - 1], ast.Assign):
        start -= 1
    walk = block[start : at + 1]
    for size in sizes_in(source)[:2]:
        for changes in _turned(source, walk, size):
            lines = []
            for statement in walk:
                first, last = source.span(statement)
                lines += source.lines_of(
                    statement, [change for change in changes if first <= change.start < last]
                )
            yield Edit("other_diagonal", last_line(loop), [source.insert_after(loop, lines)], 2)


def _turned(source: Source, walk: list[ast.stmt], size: str) -> Iterator[list[Change]]:
    """Each way to send one coordinate of a walk in the other direction."""
    nodes = [node for statement in walk for node in ast.walk(statement)]
    for node in nodes:
        # range(column - 1, -1, -1) becomes range(column + 1, n).
        if not isinstance(node, ast.Call) or called_name(node) != "range":
            continue
        if len(node.args) == 3 and is_minus_one(node.args[2]):
            start = source.text(node.args[0]).replace("-", "+")
            yield [source.replace(node, f"range({start}, {size})")]
    # `j -= 1` under `while j >= 0` becomes `j += 1` under `while j < n`.
    steps = [pair for node in nodes for pair in _assigned(node)]
    for name in sorted({name for name, _ in steps}):
        values = [value for own, value in steps if own == name]
        changes = [change for value in values for change in _other_sign(source, value)]
        for node in nodes:
            if isinstance(node, ast.Compare) and source.text(node.left) == name:
                goes_down = isinstance(node.ops[0], (ast.Gt, ast.GtE))
                other_edge = f"{name} < {size}" if goes_down else f"{name} >= 0"
                changes.append(source.replace(node, other_edge))
        if changes:
            yield changes


def _other_sign(source: Source, node: ast.AST) -> Iterator[Change]:
    if isinstance(node, ast.BinOp) and isinstance(node.op, (ast.Add, ast.Sub)):
        yield source.between(node.left, node.right, *OPERATORS[type(node.op)])
    if isinstance(node, ast.AugAssign) and isinstance(node.op, (ast.Add, ast.Sub)):
        yield source.between(node.target, node.value, *OPERATORS[type(node.op)])


def _assigned(node: ast.AST) -> list[tuple[str, ast.AST]]:
    """Each variable that a statement sets, with the node that gives its value."""
    if isinstance(node, ast.AugAssign):
        return [(ast.unparse(node.target), node)]
    if not isinstance(node, ast.Assign):
        return []
    targets = getattr(node.targets[0], "elts", node.targets)
    return [
        (ast.unparse(target), value)
        for target, value in zip(targets, getattr(node.value, "elts", [node.value]))
    ]


def _all_earlier_queens(source: Source, guard: ast.If) -> Iterator[Edit]:
    """A test against the queen in the column before becomes one against each earlier queen."""
    test = guard.test
    if (
        not isinstance(test, ast.Compare)
        or source.text(test.comparators[0]) not in ("0", "1")
        or guard.orelse
    ):
        return
    column = source.text(test.left)
    changes = [
        Change(source.span(guard)[0], source.span(test)[1], f"for earlier in range({column})")
    ]
    for node in (node for statement in guard.body for node in ast.walk(statement)):
        if isinstance(node, ast.BinOp) and ast.unparse(node) == f"{column} - 1":
            changes.append(source.replace(node, "earlier"))
        if isinstance(node, ast.Compare) and source.text(node.comparators[0]) == "1":
            changes.append(source.replace(node.comparators[0], f"{column} - earlier"))
    if len(changes) > 1:
        yield Edit("only_neighbours", guard.lineno, changes, 1)


def _missing_tests(source: Source, refusal: ast.Return) -> Iterator[Edit]:
    """Where a loop over the earlier queens tests only rows or only diagonals, adds the other."""
    test = source.parents[refusal]
    loop = source.parents.get(test)
    function = source.function_of(refusal)
    if not (
        function
        and isinstance(test, ast.If)
        and isinstance(loop, ast.For)
        and isinstance(loop.target, ast.Name)
    ):
        return
    # In `for i in range(column): if board[i] == row`, the earlier queen's row is `board[i]`.
    earlier = loop.target.id
    entries = [node for node in ast.walk(test.test) if isinstance(node, ast.Subscript)]
    her_rows = [source.text(node) for node in entries if source.text(node.slice) == earlier]
    if not her_rows:
        return
    her_row = her_rows[0]
    # The new queen's row is another entry or else a parameter, and so is her column.
    parameters = [argument.arg for argument in function.args.args]
    rows = {source.text(node) for node in entries} - {her_row} or set(parameters)
    for row in sorted(rows):
        additions = [f"{her_row} == {row}"]
        for column in parameters:
            if column != row:
                additions.append(f"abs({her_row} - {row}) == abs({column} - {earlier})")
        for addition in additions:
            change = source.replace(test.test, f"{source.text(test.test)} or {addition}")
            yield Edit("missing_test", test.lineno, [change], rarity=2)
