"""Small edits that add, drop or move a statement. They know nothing of queens."""

from __future__ import annotations

import ast
from collections.abc import Iterator

from .expressions import mirrors
from .source import Edit, Source, called_name, last_line

Block = list[ast.stmt]

UNDO_OF_METHOD = {"append": "{0}.pop()", "add": "{0}.remove({1})"}


def blocks(source: Source) -> Iterator[Block]:
    for node in ast.walk(source.tree):
        for name in ("body", "orelse"):
            block = getattr(node, name, None)
            if isinstance(block, list) and block:
                yield block


def edits(source: Source) -> Iterator[Edit]:
    for block in blocks(source):
        for at, statement in enumerate(block):
            yield from _jumps(source, statement)
            if source.has_own_lines(statement):
                for finder in (_results, _undoings, _moves, _additions):
                    yield from finder(source, block, at)
    for function in ast.walk(source.tree):
        if isinstance(function, ast.FunctionDef) and source.has_own_lines(function.body[0]):
            yield from _scopes(source, function)
            yield from _resets(source, function)


def _jumps(source: Source, statement: ast.stmt) -> Iterator[Edit]:
    if isinstance(statement, (ast.Break, ast.Continue, ast.Return)):
        for jump in ("continue", "break", "return", "return False", "return True"):
            rarity = 1 if jump in ("continue", "break") else 2
            yield Edit("jump", statement.lineno, [source.replace(statement, jump)], rarity)
    if isinstance(statement, ast.Expr) and isinstance(statement.value, ast.Compare):
        comparison = statement.value
        change = source.between(comparison.left, comparison.comparators[0], "==", "=")
        yield Edit("assignment", statement.lineno, [change], 0)
    if isinstance(statement, ast.Assign):
        yield from _accumulations(source, statement)


def _accumulations(source: Source, statement: ast.Assign) -> Iterator[Edit]:
    """An assignment that should have built on the old value."""
    target = statement.targets[0]
    if not isinstance(target, (ast.Name, ast.Subscript)):
        return
    change = source.between(target, statement.value, "=", "+=")
    yield Edit("operator", statement.lineno, [change], 2)
    if isinstance(statement.value, (ast.BoolOp, ast.Compare)):
        for word in ("and", "or"):
            combined = f"{source.text(target)} {word} ({source.text(statement.value)})"
            change = source.replace(statement.value, combined)
            yield Edit("overwritten", statement.lineno, [change], 1)


def _results(source: Source, block: Block, at: int) -> Iterator[Edit]:
    """A result of a call that is dropped, or that is returned though it may be a failure."""
    statement = block[at]
    call = getattr(statement, "value", None)
    function = source.function_of(statement)
    own = {node.name for node in ast.walk(source.tree) if isinstance(node, ast.FunctionDef)}
    if not function or not isinstance(call, ast.Call) or called_name(call) not in own:
        return
    text = source.text(call)
    step = source.step
    if_found = [
        [f"if {text}:", f"{step}return True"],
        [f"found = {text}", "if found is not None:", f"{step}return found"],
        [f"found = {text}", "if found:", f"{step}return found"],
    ]
    if isinstance(statement, ast.Expr):
        sums = [[f"{name} += {text}"] for name in _returned_names(function)]
        for lines in [[f"return {text}"], *if_found, [f"yield from {text}"], *sums]:
            yield Edit("result_dropped", statement.lineno, [source.rewrite(statement, lines)], 0)
    elif isinstance(statement, ast.Return):
        for lines in [*if_found, [text]]:
            yield Edit("returns_early", statement.lineno, [source.rewrite(statement, lines)], 0)


def _returned_names(function: ast.FunctionDef) -> list[str]:
    returns = [node.value for node in ast.walk(function) if isinstance(node, ast.Return)]
    return sorted({value.id for value in returns if isinstance(value, ast.Name)})


def _fills(source: Source) -> list[str]:
    """The values with which the program's lists start."""
    fills = set()
    for node in ast.walk(source.tree):
        items = (
            node.elts
            if isinstance(node, ast.List)
            else [node.elt]
            if isinstance(node, ast.ListComp)
            else []
        )
        fills |= {
            ast.unparse(item) for item in items if isinstance(item, (ast.Constant, ast.UnaryOp))
        }
    return sorted(fills & {"0", "-1", "None", "False", "'.'", "'-'", "'_'", "' '"}) or ["0"]


def _undo(source: Source, statement: ast.stmt) -> list[str]:
    """The statements that may take one back."""
    if isinstance(statement, ast.Assign) and isinstance(statement.targets[0], ast.Subscript):
        targets = " = ".join(source.text(target) for target in statement.targets)
        if isinstance(statement.value, ast.Constant) and isinstance(statement.value.value, bool):
            return [f"{targets} = {not statement.value.value}"]
        return [*(f"{targets} = {fill}" for fill in _fills(source)), f"del {targets}"]
    call = getattr(statement, "value", None)
    if (
        isinstance(call, ast.Call)
        and isinstance(call.func, ast.Attribute)
        and call.func.attr in UNDO_OF_METHOD
        and call.args
    ):
        return [
            UNDO_OF_METHOD[call.func.attr].format(
                source.text(call.func.value), source.text(call.args[0])
            )
        ]
    return []


def _undoings(source: Source, block: Block, at: int) -> Iterator[Edit]:
    """After this statement, takes back one or all of the changes that came before it."""
    statement = block[at]
    earlier = [undo for other in block[:at] if (undo := _undo(source, other))]
    choices = [[line] for undo in earlier for line in undo]
    if len(earlier) > 1:
        choices.append([undo[0] for undo in earlier])
    if isinstance(statement, ast.For):
        # After a loop that tried each value, its place is emptied once.
        choices += [
            [line]
            for inner in ast.walk(statement)
            if isinstance(inner, ast.Assign)
            for line in _undo(source, inner)
        ]
    for lines in choices:
        yield Edit(
            "never_undone",
            last_line(statement),
            [source.insert_after(statement, lines)],
            1 - (at == len(block) - 1),
        )


def _moves(source: Source, block: Block, at: int) -> Iterator[Edit]:
    statement = block[at]
    lines = source.lines_of(statement)
    parent = source.parents[statement]
    is_printing = any(called_name(node) == "print" for node in ast.walk(statement))
    is_definition = isinstance(statement, (ast.FunctionDef, ast.ClassDef))
    if len(block) > 1 and not is_printing and not is_definition:
        yield Edit(
            "needless",
            statement.lineno,
            [source.rewrite(statement, [])],
            1 if len(lines) == 1 else 3,
        )
    if at == len(block) - 1 and at > 0 and isinstance(parent, (ast.For, ast.While, ast.If)):
        yield Edit(
            "indented_too_far",
            statement.lineno,
            [source.rewrite(statement, lines, source.indent(parent))],
            1,
        )
    if (
        isinstance(parent, ast.If)
        and block is parent.orelse
        and len(block) == 1
        and isinstance(statement, ast.Return)
    ):
        yield from _else_after_loop(source, parent, lines)
    if at == 0 or is_definition:
        return
    before = block[at - 1]
    # The statement may belong at the end of any block that ends just above it.
    inner = before
    while isinstance(inner, (ast.For, ast.While, ast.If)):
        inner = (inner.orelse or inner.body)[-1]
        change = source.rewrite(statement, lines, source.indent(inner))
        yield Edit("indented_too_little", statement.lineno, [change], 1)
    if source.has_own_lines(before) and not isinstance(before, (ast.FunctionDef, ast.ClassDef)):
        swap = [source.rewrite(before, lines), source.rewrite(statement, source.lines_of(before))]
        yield Edit("order", before.lineno, swap, 3)


def _else_after_loop(source: Source, test: ast.If, lines: list[str]) -> Iterator[Edit]:
    """`else: return ...` within a loop ends it in its first round."""
    loop = source.parents[test]
    if isinstance(loop, (ast.For, ast.While)) and loop.body[-1] is test:
        start = source.insert_after(test.body[-1], []).start
        change = source.rewrite(test.orelse[0], lines, source.indent(loop))._replace(start=start)
        yield Edit("indented_too_far", test.orelse[0].lineno, [change], 0)


def _additions(source: Source, block: Block, at: int) -> Iterator[Edit]:
    statement = block[at]
    if isinstance(statement, ast.If) and not statement.orelse:
        for twin in mirrors(source, statement.test):
            change = source.insert_after(statement, source.lines_of(statement, twin))
            yield Edit("other_diagonal", statement.lineno, [change], 2)
    if at < len(block) - 1 or isinstance(statement, (ast.Return, ast.Break, ast.Continue)):
        return
    line = last_line(statement)
    function = source.function_of(statement)
    endings = (
        [
            "return",
            "return True",
            "return False",
            *(f"return {name}" for name in _returned_names(function)),
        ]
        if function
        else []
    )
    for ending in [*endings, "break", "continue"]:
        yield Edit("never_ends", line, [source.insert_after(statement, [ending])], 2)
    # A `while` loop needs each of its branches to move on or back.
    for name in _loop_counters(source, statement):
        for sign in "-+":
            yield Edit(
                "never_moves",
                line,
                [source.insert_after(statement, [f"{name} = {name} {sign} 1"])],
                1,
            )


def _loop_counters(source: Source, node: ast.AST) -> list[str]:
    while node in source.parents and not isinstance(node, ast.While):
        node = source.parents[node]
    if not isinstance(node, ast.While):
        return []
    return sorted({part.id for part in ast.walk(node.test) if isinstance(part, ast.Name)})


def _first_statement(function: ast.FunctionDef) -> ast.stmt:
    has_docstring = ast.get_docstring(function) is not None and len(function.body) > 1
    return function.body[int(has_docstring)]


def _scopes(source: Source, function: ast.FunctionDef) -> Iterator[Edit]:
    """A variable that a function assigns is its own, unless it says otherwise."""
    for node in ast.walk(function):
        if (
            isinstance(node, ast.Name)
            and isinstance(node.ctx, ast.Store)
            and isinstance(source.parents[node], (ast.Assign, ast.AugAssign))
        ):
            word = "nonlocal" if source.function_of(function) else "global"
            change = source.insert_before(_first_statement(function), [f"{word} {node.id}"])
            yield Edit("scope", node.lineno, [change], 1)


def _resets(source: Source, function: ast.FunctionDef) -> Iterator[Edit]:
    """State that outlives a call: in a default value, at the top level, or in a class."""
    first = _first_statement(function)
    for parameter, default in zip(function.args.args[::-1], function.args.defaults[::-1]):
        if isinstance(default, (ast.List, ast.Dict, ast.Call)):
            lines = [
                f"if {parameter.arg} is None:",
                f"{source.step}{parameter.arg} = {source.text(default)}",
            ]
            changes = [source.replace(default, "None"), source.insert_before(first, lines)]
            yield Edit("shared_default", function.lineno, changes, 0)
    owner = source.parents[function]
    shared = source.tree.body + (owner.body if isinstance(owner, ast.ClassDef) else [])
    for statement in shared:
        if not isinstance(statement, ast.Assign) or not isinstance(statement.targets[0], ast.Name):
            continue
        name = statement.targets[0].id
        value = source.text(statement.value)
        if statement not in source.tree.body:
            lines = [f"self.{name} = {value}"]
        elif value in ("[]", "{}", "set()"):
            lines = [f"{name}.clear()"]
        elif value == "0":
            lines = [f"global {name}", f"{name} = 0"]
        else:
            continue
        is_declared = isinstance(first, ast.Global) and name in first.names
        change = (
            source.insert_after(first, lines[-1:])
            if is_declared
            else source.insert_before(first, lines)
        )
        yield Edit("never_reset", function.lineno, [change], 1)
