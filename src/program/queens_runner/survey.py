"""Finds how a task gets into a program, from its source alone."""

from __future__ import annotations

import ast
import re
import warnings
from collections.abc import Iterator
from typing import Any

Way = dict[str, Any]

# What LeetCode's two problems ask for.
LEETCODE = {"solveNQueens": "all", "totalNQueens": "count"}
SIZES = range(4, 31)
NAME_OF_SIZE = re.compile(r"n|.*(size|queen|dim|board|num|order).*", re.IGNORECASE)
NAME_OF_SOLVER = re.compile(r"solve|queen|complet|count|total|all|find", re.IGNORECASE)


def parse(source: str) -> ast.Module:
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")
        return ast.parse(source)


def survey(source: str, call: str | None) -> Way:
    try:
        tree = parse(source)
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")
            compile(tree, "<program>", "exec")
    except (SyntaxError, ValueError, RecursionError) as error:
        cause = f"{type(error).__name__}: {getattr(error, 'msg', error)}"
        return {"kind": "broken", "line": getattr(error, "lineno", None) or 1, "error": cause}
    functions = dict(_functions(tree))
    if call is not None:
        named = [name for name in functions if call in (name, name.rpartition(".")[2])]
        return _function_way(named[0], functions) if named else {"kind": "nothing"}
    leetcode = [name for name in functions if name.rpartition(".")[2] in LEETCODE]
    if _has_effect(tree):
        way = _script_way(tree)
        # A solution for LeetCode may try itself out below its class.
        is_tried_out = leetcode and way["kind"] in ("constant", "fixed")
        if not is_tried_out or not leetcode[0].startswith("Solution."):
            return way
    # A file that runs its own search and shows nothing has helpers, and no function for a task.
    statements = [node.value for node in tree.body if isinstance(node, ast.Expr)]
    started = {_called_name(node) for node in statements if isinstance(node, ast.Call)}
    runs_silently = bool(started & functions.keys())
    chosen = leetcode or ([] if runs_silently else _solvers(functions))
    if chosen:
        return _function_way(chosen[0], functions)
    # A program that asks for n and prints nothing may yet crash or never end.
    calls = [node for node in ast.walk(tree) if isinstance(node, ast.Call)]
    return {"kind": "prompt" if "input" in map(_called_name, calls) else "nothing"}


def _functions(tree: ast.Module) -> Iterator[tuple[str, ast.FunctionDef]]:
    for node in tree.body:
        if isinstance(node, ast.FunctionDef):
            yield node.name, node
        elif isinstance(node, ast.ClassDef):
            for method in node.body:
                if isinstance(method, ast.FunctionDef):
                    yield f"{node.name}.{method.name}", method


def _required(function: ast.FunctionDef) -> list[str]:
    names = [argument.arg for argument in function.args.posonlyargs + function.args.args]
    required = names[: len(names) - len(function.args.defaults)] or names[:1]
    if required == ["self"] and len(names) > 1:
        required = names[:2]
    return [name for name in required if name not in ("self", "cls")]


def _taker(name: str, functions: dict[str, ast.FunctionDef]) -> ast.FunctionDef | None:
    """The function that gets the task: this one, or the constructor of its class."""
    constructor = functions.get(name.rpartition(".")[0] + ".__init__")
    in_constructor = len(_required(constructor)) if constructor else 0
    if len(_required(functions[name])) + in_constructor != 1:
        return None
    return constructor if in_constructor else functions[name]


def _solvers(functions: dict[str, ast.FunctionDef]) -> list[str]:
    """The functions that take one thing, with the likeliest first."""
    called = set()
    for function in functions.values():
        names = {_called_name(node) for node in ast.walk(function) if isinstance(node, ast.Call)}
        called |= names - {function.name}

    def rank(name: str) -> tuple[bool, bool, bool, int]:
        own = functions[name].name
        is_printer = bool(re.search("print|show|draw|display|valid|safe|check", own))
        return is_printer, own in called, not NAME_OF_SOLVER.search(own), -functions[name].lineno

    takers = [name for name in functions if _taker(name, functions) and ".__" not in name]
    return sorted(takers, key=rank)


def _called_name(call: ast.Call) -> str:
    return getattr(call.func, "id", None) or getattr(call.func, "attr", "")


def _function_way(name: str, functions: dict[str, ast.FunctionDef]) -> Way:
    taker = _taker(name, functions) or functions[name]
    parameters = _required(taker)
    return {
        "kind": "function",
        "name": name,
        "takes_board": bool(parameters) and is_used_as_list(parameters[0], taker),
        "returns": LEETCODE.get(functions[name].name),
    }


def is_used_as_list(name: str, function: ast.AST) -> bool:
    def is_it(node: ast.AST) -> bool:
        return isinstance(node, ast.Name) and node.id == name

    for node in ast.walk(function):
        if isinstance(node, (ast.Subscript, ast.Attribute)) and is_it(node.value):
            return True
        if isinstance(node, (ast.For, ast.comprehension)) and is_it(node.iter):
            return True
        is_measured = isinstance(node, ast.Call) and _called_name(node) in (
            "len",
            "list",
            "enumerate",
        )
        if is_measured and any(map(is_it, getattr(node, "args", []))):
            return True
    return name in ("board", "partial", "given", "givens", "puzzle")


def _top_level(tree: ast.Module) -> Iterator[ast.AST]:
    for statement in tree.body:
        if not isinstance(statement, (ast.FunctionDef, ast.ClassDef)):
            yield from ast.walk(statement)


def _has_effect(tree: ast.Module) -> bool:
    """Whether running the file may print anything."""
    own = {
        node.name for node in ast.walk(tree) if isinstance(node, (ast.FunctionDef, ast.ClassDef))
    }
    printers = {"print", "pprint", "write", "display"}
    calls = {_called_name(node) for node in ast.walk(tree) if isinstance(node, ast.Call)}
    at_top = {_called_name(node) for node in _top_level(tree) if isinstance(node, ast.Call)}
    return bool(at_top & (own | printers)) and bool(calls & printers)


def _reachable(tree: ast.Module) -> list[ast.AST]:
    """The code at the top level, and that of the functions and classes which it names."""
    unused = {
        node.name: node for node in tree.body if isinstance(node, (ast.FunctionDef, ast.ClassDef))
    }
    nodes = list(_top_level(tree))
    for node in nodes:
        if isinstance(node, ast.Name) and node.id in unused:
            nodes.extend(ast.walk(unused.pop(node.id)))
    return nodes


def _script_way(tree: ast.Module) -> Way:
    nodes = _reachable(tree)
    calls = [node for node in nodes if isinstance(node, ast.Call)]
    names = {getattr(node, "attr", None) or getattr(node, "id", None) for node in nodes}
    options = [call for call in calls if _called_name(call) == "add_argument" and call.args]
    if options:
        flags = [str(getattr(call.args[0], "value", "")) for call in options]
        flag = next((flag for flag in flags if NAME_OF_SIZE.fullmatch(flag.lstrip("-"))), flags[0])
        return {"kind": "argument", "flag": flag if flag.startswith("-") else None}
    if "argv" in names:
        return {"kind": "argument", "flag": None}
    # `input("Press Enter")` on its own reads nothing that is used.
    pauses = [node.value for node in nodes if isinstance(node, ast.Expr)]
    asks = any(_called_name(call) == "input" and call not in pauses for call in calls)
    if asks or "stdin" in names:
        return {"kind": "prompt"}
    return _givens(nodes) or _constant(tree, nodes) or {"kind": "fixed"}


def _givens(nodes: list[ast.AST]) -> Way | None:
    for node in nodes:
        if isinstance(node, ast.List) and len(node.elts) >= SIZES.start:
            try:
                rows = ast.literal_eval(node)
            except (ValueError, TypeError):
                continue
            is_board = all(type(row) is int and -1 <= row < len(rows) for row in rows)
            # Offsets such as [-1, -1, 1, 1] repeat their numbers.
            queens = [row for row in rows if row != -1] if is_board else []
            if queens and len(set(queens)) == len(queens) < len(rows):
                return {
                    "kind": "givens",
                    "line": node.lineno,
                    "column": node.col_offset,
                    "rows": rows,
                }
    return None


def _size_of(node: ast.AST | None) -> int | None:
    value = node.value if isinstance(node, ast.Constant) else None
    return value if type(value) is int and value in SIZES else None


def _constant(tree: ast.Module, nodes: list[ast.AST]) -> Way | None:
    own = {
        node.name for node in ast.walk(tree) if isinstance(node, (ast.FunctionDef, ast.ClassDef))
    }
    candidates: list[tuple[int, ast.expr]] = []
    for node in nodes:
        if isinstance(node, (ast.Assign, ast.AnnAssign)) and node.value and _size_of(node.value):
            target = node.targets[0] if isinstance(node, ast.Assign) else node.target
            name = getattr(target, "id", None) or getattr(target, "attr", "")
            candidates.append((0 if NAME_OF_SIZE.fullmatch(name) else 2, node.value))
        elif isinstance(node, ast.Call) and _called_name(node) in own:
            values = node.args + [keyword.value for keyword in node.keywords]
            candidates += [(1, value) for value in values if _size_of(value)]
        elif isinstance(node, ast.arguments):
            candidates += [(3, value) for value in node.defaults if _size_of(value)]
    if not candidates:
        return None
    _, chosen = min(candidates, key=lambda candidate: candidate[0])
    n = _size_of(chosen) or 0
    is_free = not any(_depends_on(node, n) for node in nodes if node is not chosen)
    return {
        "kind": "constant",
        "line": chosen.lineno,
        "column": chosen.col_offset,
        "n": n,
        "is_free": is_free,
    }


def _depends_on(node: ast.AST, n: int) -> bool:
    """Whether a literal may have been worked out from n."""
    if isinstance(node, (ast.List, ast.Tuple)):
        return len(node.elts) == n
    value = node.value if isinstance(node, ast.Constant) else None
    if isinstance(value, str):
        return len(value) == n and value.isalnum() and value[:2] in ("01", "12", "ab", "AB")
    derived = (n - 1, n, n + 1, 2 * n - 2, 2 * n - 1, 2 * n, n * n, n * (n - 1) // 2, 2**n - 1)
    return type(value) is int and value > 2 and value in derived
