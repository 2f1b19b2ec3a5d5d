"""Holds the imports in src/ to the map in CONTRIBUTING.md, and refuses circles of imports."""

import graphlib
import re
import sys
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
# The folders that every other may use.
SHARED = {"memory", "message"}
Module = tuple[str, ...]


def module_of(file: Path) -> Module:
    parts = file.relative_to(ROOT / "src").with_suffix("").parts
    return parts[:-1] if parts[-1] in ("mod", "lib") else parts


def code_of(file: Path) -> str:
    """The source without comments, and without its tests, which may use anything."""
    return re.sub(r"//.*", "", re.split(r"#\[cfg\(test\)\]\nmod \w+ \{", file.read_text())[0])


def paths_in(code: str) -> Iterator[list[str]]:
    """Each path that a `use` names, with its braces multiplied out, and each other that starts at `crate` or `super`."""
    for tree in re.findall(r"\buse ([^;]+);", code):
        tree = re.sub(r" as \w+|\s", "", tree)
        while found := re.search(r"([\w:]*)\{([^{}]*)\}", tree):
            tree = tree.replace(
                found[0], ",".join(found[1] + name for name in found[2].split(",") if name)
            )
        yield from (path.split("::") for path in tree.split(","))
    yield from (
        path.split("::") for path in re.findall(r"(?<!\$)\b(?:crate|super)(?:::\w+)+", code)
    )


FILES = {module_of(file): file for file in (ROOT / "src").rglob("*.rs") if file.name != "main.rs"}
PATHS = {
    module: list(paths_in(code_of(file))) for module, file in FILES.items() if "tests" not in module
}


def home(module: Module, path: list[str]) -> Module:
    """The module that defines what a path names, behind any re-exports."""
    for name in path:
        if name in ("crate", "super", "self"):
            module = {"crate": (), "super": module[:-1], "self": module}[name]
        elif (*module, name) in FILES:
            module = (*module, name)
        else:
            exports = (
                other for other in PATHS.get(module, []) if other[-1] == name and other != path
            )
            return next((home(module, other) for other in exports), module)
    return module


def faults() -> Iterator[str]:
    rows = re.findall(
        r"^\| `src/(\w+)/` \|.*\|(.*)\|$", (ROOT / "CONTRIBUTING.md").read_text(), re.MULTILINE
    )
    allowed = {folder: set(re.findall(r"\w+", uses)) for folder, uses in rows}
    folders = {module[0] for module in FILES if len(module) > 1}
    yield from (
        f"src/{folder}/ is in the code or on the map, but not both"
        for folder in folders ^ allowed.keys()
    )
    siblings: defaultdict[Module, set[Module]] = defaultdict(set)
    for module, paths in PATHS.items():
        for used in {home(module, path) for path in paths}:
            fork = next(
                (depth for depth, (a, b) in enumerate(zip(module, used, strict=False)) if a != b),
                None,
            )
            if (
                fork == 0
                and used[0] in folders
                and used[0] not in allowed.get(module[0], set()) | SHARED
            ):
                yield f"{FILES[module].relative_to(ROOT)} uses {'::'.join(used)}, which the map does not allow"
            if fork is not None:
                siblings[module[: fork + 1]].add(used[: fork + 1])
    try:
        graphlib.TopologicalSorter(siblings).prepare()
    except graphlib.CycleError as error:
        yield "a circle of imports: " + " <- ".join("::".join(module) for module in error.args[1])


if __name__ == "__main__":
    sys.exit("\n".join(sorted(faults())) or 0)
