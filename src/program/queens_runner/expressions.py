"""Small edits within one expression. They know nothing of queens."""

from __future__ import annotations

import ast
from collections.abc import Iterator

from .source import Change, Edit, Source, called_name, sizes_in

COMPARISONS: dict[type, tuple[str, list[str]]] = {
    ast.Lt: ("<", ["<=", ">"]),
    ast.LtE: ("<=", ["<"]),
    ast.Gt: (">", [">=", "<"]),
    ast.GtE: (">=", [">"]),
    ast.Eq: ("==", ["!=", ">=", ">"]),
    ast.NotEq: ("!=", ["=="]),
    ast.In: ("in", ["not in"]),
    ast.NotIn: ("not in", ["in"]),
}
OPERATORS: dict[type, tuple[str, str]] = {
    ast.Add: ("+", "-"),
    ast.Sub: ("-", "+"),
    ast.LShift: ("<<", ">>"),
    ast.RShift: (">>", "<<"),
    ast.BitOr: ("|", "&"),
    ast.BitAnd: ("&", "|"),
}


def edits(source: Source) -> Iterator[Edit]:
    for node in ast.walk(source.tree):
        if isinstance(node, ast.expr) and not _is_printed(source, node):
            for finder in (
                _copies,
                _arithmetic,
                _comparisons,
                _conditions,
                _numbers,
                _names,
                _orders,
            ):
                for kind, change, rarity in finder(source, node):
                    yield Edit(kind, node.lineno, [change], rarity)
        if isinstance(node, ast.FunctionDef):
            yield from _throughout(source, node)


Found = Iterator[tuple[str, Change, int]]


def _is_printed(source: Source, node: ast.AST) -> bool:
    """An edit of a message mends nothing, and could hide a wrong total."""
    parent = source.parents.get(node)
    is_text = isinstance(getattr(node, "value", None), str) or isinstance(node, ast.JoinedStr)
    while parent and not isinstance(parent, (ast.stmt, ast.JoinedStr)):
        parent = source.parents.get(parent)
    return is_text or isinstance(parent, ast.JoinedStr)


def _copies(source: Source, node: ast.expr) -> Found:
    parent = source.parents[node]
    is_kept = called_name(parent) in ("append", "insert", "add") and node is not getattr(
        parent, "func", None
    )
    if not is_kept and not isinstance(parent, (ast.Yield, ast.Return, ast.List, ast.Assign)):
        return
    shallow = None
    if isinstance(node, ast.Subscript) and isinstance(node.slice, ast.Slice):
        shallow = node.value
    elif isinstance(node, ast.Call) and called_name(node) in ("copy", "list"):
        shallow = node.args[0] if node.args else getattr(node.func, "value", None)
    elif isinstance(node, (ast.Name, ast.Attribute)) and isinstance(node.ctx, ast.Load):
        shallow = node
        for copy in ("{}[:]", "{}.copy()"):
            yield "copy", source.replace(node, copy.format(source.text(node))), int(not is_kept)
    if shallow is not None:
        yield (
            "copy",
            source.replace(node, f"[line[:] for line in {source.text(shallow)}]"),
            int(not is_kept),
        )


def _arithmetic(source: Source, node: ast.expr) -> Found:
    if isinstance(node, ast.Call) and called_name(node) == "abs" and node.args:
        inner = node.args[0]
        if isinstance(inner, ast.Compare):
            rest = source.text(inner)[len(source.text(inner.left)) :]
            yield "bracket", source.replace(node, f"abs({source.text(inner.left)}){rest}"), 0
        yield "needless_abs", source.replace(node, f"({source.text(inner)})"), 2
    if not isinstance(node, ast.BinOp):
        return
    left = source.text(node.left)
    right = source.text(node.right)
    if (
        isinstance(node.op, ast.Mult)
        and isinstance(node.left, ast.List)
        and len(node.left.elts) == 1
    ):
        row = node.left.elts[0]
        if not isinstance(row, (ast.Constant, ast.UnaryOp)):
            fresh = source.text(row) + ("[:]" if isinstance(row, ast.Name) else "")
            yield "shared_rows", source.replace(node, f"[{fresh} for _ in range({right})]"), 0
    if isinstance(node.op, ast.Div):
        yield "division", source.between(node.left, node.right, "/", "//"), 0
    if isinstance(node.op, (ast.Add, ast.Sub)) and right == "1":
        yield "off_by_one", source.replace(node, left), 1
    if isinstance(node.op, ast.Sub) and right != "1":
        if called_name(source.parents[node]) != "abs":
            yield "abs", source.replace(node, f"abs({source.text(node)})"), 1
        yield "operator", source.replace(node, f"{right} - {left}"), 2
    if type(node.op) in OPERATORS:
        yield "operator", source.between(node.left, node.right, *OPERATORS[type(node.op)]), 2


def _comparisons(source: Source, node: ast.expr) -> Found:
    if not isinstance(node, ast.Compare):
        return
    for left, operator, right in zip([node.left, *node.comparators], node.ops, node.comparators):
        old, others = COMPARISONS.get(type(operator), ("", []))
        for rarity, new in enumerate(others, 1):
            yield "comparison", source.between(left, right, old, new), rarity
    if len(node.ops) > 1 or not isinstance(node.ops[0], (ast.Eq, ast.NotEq, ast.In, ast.NotIn)):
        return
    is_negative = isinstance(node.ops[0], (ast.NotEq, ast.NotIn))
    if isinstance(node.left, ast.BinOp) and isinstance(node.comparators[0], ast.BinOp):
        sides = [
            source.replace(side, f"abs({source.text(side)})")
            for side in (node.left, node.comparators[0])
        ]
        yield "abs", source.replace(node, source.text(node, sides)), 2
    for twin in mirrors(source, node):
        both = f"{source.text(node)} {'and' if is_negative else 'or'} {source.text(node, twin)}"
        parent = source.parents[node]
        binds_tighter = isinstance(parent, ast.UnaryOp) or (
            isinstance(getattr(parent, "op", None), ast.And) and not is_negative
        )
        yield "other_diagonal", source.replace(node, f"({both})" if binds_tighter else both), 2


def mirrors(source: Source, node: ast.AST) -> Iterator[list[Change]]:
    """Changes that exchange every plus and minus in a node, and each alone."""
    sums = [
        part
        for part in ast.walk(node)
        if isinstance(part, ast.BinOp) and isinstance(part.op, (ast.Add, ast.Sub))
    ]
    flips = [source.between(part.left, part.right, *OPERATORS[type(part.op)]) for part in sums]
    if flips:
        yield flips
    if len(flips) > 1:
        yield from ([flip] for flip in flips)


def _conditions(source: Source, node: ast.expr) -> Found:
    parent = source.parents[node]
    if isinstance(node, ast.BoolOp):
        old, new = ("or", "and") if isinstance(node.op, ast.Or) else ("and", "or")
        for left, right in zip(node.values, node.values[1:]):
            yield "and_or", source.between(left, right, old, new), 1
    if isinstance(node, ast.Constant) and isinstance(node.value, bool):
        yield "truth", source.replace(node, str(not node.value)), 2
    if called_name(node) in ("any", "all") and isinstance(node, ast.Call):
        yield "and_or", source.replace(node.func, "all" if called_name(node) == "any" else "any"), 1
    if not isinstance(parent, (ast.If, ast.While)) or node is not parent.test:
        return
    text = source.text(node)
    if isinstance(node, ast.UnaryOp) and isinstance(node.op, ast.Not):
        yield "truth", source.replace(node, source.text(node.operand)), 2
    else:
        yield (
            "truth",
            source.replace(
                node, f"not {text}" if isinstance(node, (ast.Call, ast.Name)) else f"not ({text})"
            ),
            3,
        )
    # A negative index counts from the end, so a walk must stop at the edge.
    within = parent if isinstance(parent, ast.While) else node
    indices = {
        source.text(part.slice) for part in ast.walk(within) if isinstance(part, ast.Subscript)
    }
    for index in sorted(indices):
        bounds = [f"{index} >= 0", *(f"{index} < {size}" for size in sizes_in(source)[:2])]
        for bound in bounds:
            bounded = f"{text} and {bound}" if within is parent else f"{bound} and {text}"
            if bound not in text:
                yield "bound", source.replace(node, bounded), 1 if within is parent else 2


def _numbers(source: Source, node: ast.expr) -> Found:
    parent = source.parents[node]
    text = source.text(node)
    if called_name(node) == "input" and isinstance(parent, ast.Assign):
        yield "text_for_number", source.replace(node, f"int({text})"), 0
    if text.lstrip("-").isdigit() and not isinstance(parent, ast.UnaryOp):
        for step in (1, -1):
            yield "off_by_one", source.replace(node, str(int(text) + step)), 2
        return
    gives_number = called_name(node) in ("len", "pop")
    is_number = gives_number or isinstance(node, (ast.Name, ast.BinOp, ast.Attribute))
    is_used = (
        isinstance(parent, (ast.Call, ast.Compare))
        or node is getattr(parent, "slice", None)
        or (isinstance(parent, ast.Assign) and node is parent.value)
    )
    if (
        is_number
        and is_used
        and node is not getattr(parent, "func", None)
        and called_name(parent) != "print"
    ):
        for sign in "+-":
            yield "off_by_one", source.replace(node, f"{text} {sign} 1"), 2


def _names(source: Source, node: ast.expr) -> Found:
    parent = source.parents[node]
    if called_name(parent) == "range" and node in getattr(parent, "args", []):
        lengths = [f"len({name})" for name in _names_in_scope(source, node, are_lists=True)]
        for size in sizes_in(source) + lengths:
            yield "other_name", source.replace(node, size), 2
    if isinstance(node, ast.Call) and called_name(node) == "range" and len(node.args) == 2:
        yield "off_by_one", source.replace(node, f"range({source.text(node.args[1])})"), 2
    is_variable = isinstance(node, ast.Name) and node is not getattr(parent, "func", None)
    if (
        not is_variable
        or called_name(parent) == "print"
        or isinstance(parent, (ast.For, ast.Tuple))
    ):
        return
    is_list = node is getattr(parent, "value", None) and isinstance(
        parent, (ast.Subscript, ast.Attribute)
    )
    for name in _names_in_scope(source, node, is_list):
        yield "other_name", source.replace(node, name), 3


def _names_in_scope(source: Source, node: ast.AST, are_lists: bool) -> list[str]:
    """The variables that are used as this one is: as lists, or else as numbers."""
    function = source.function_of(node)
    names = set()
    lists = set()
    for other in ast.walk(source.tree):
        is_bound = isinstance(other, ast.arg) or isinstance(getattr(other, "ctx", None), ast.Store)
        scope = source.function_of(other) if is_bound else None
        if is_bound and (
            scope in (None, function) or (function and scope is source.function_of(function))
        ):
            names.add(getattr(other, "id", None) or getattr(other, "arg", "self"))
        if isinstance(other, (ast.Subscript, ast.Attribute)):
            lists.add(getattr(other.value, "id", ""))
    return sorted(
        (names & lists if are_lists else names - lists) - {"self", "_", getattr(node, "id", "")}
    )


def _swapped_indices(source: Source, node: ast.AST) -> list[Change]:
    if not (isinstance(node, ast.Subscript) and isinstance(node.value, ast.Subscript)):
        return []
    first = node.value.slice
    return [
        source.replace(first, source.text(node.slice)),
        source.replace(node.slice, source.text(first)),
    ]


def _orders(source: Source, node: ast.expr) -> Found:
    swaps = _swapped_indices(source, node)
    if swaps:
        yield "swapped", source.replace(node, source.text(node, swaps)), 2
    if isinstance(node, ast.Call) and called_name(node) != "print":
        for first, second in zip(node.args, node.args[1:]):
            swaps = [
                source.replace(first, source.text(second)),
                source.replace(second, source.text(first)),
            ]
            yield "swapped", source.replace(node, source.text(node, swaps)), 3


def _throughout(source: Source, function: ast.FunctionDef) -> Iterator[Edit]:
    """A learner who swaps the indices once often does so in the whole function."""
    nodes = [
        node
        for node in ast.walk(function)
        if isinstance(node, ast.expr) and _swapped_indices(source, node)
    ]
    if len(nodes) > 1:
        changes = [change for node in nodes for change in _swapped_indices(source, node)]
        yield Edit("swapped", min(node.lineno for node in nodes), changes, 1)
