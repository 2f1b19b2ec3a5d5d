"""Installs the package `queens_runner` from sources that are handed to it, so it needs no files.

As a program, it takes those sources from its first line of input, and then serves requests.
"""

import importlib
import importlib.machinery
import json
import sys
import types
from typing import Any

PACKAGE = "queens_runner"


class Importer:
    def __init__(self, sources: "dict[str, str]") -> None:
        self.sources = {f"{PACKAGE}.{name}": source for name, source in sources.items()}
        self.sources[PACKAGE] = sources["__init__"]

    def find_spec(self, name: str, *_: object) -> Any:
        if name not in self.sources:
            return None
        loader: Any = self
        return importlib.machinery.ModuleSpec(name, loader, is_package=name == PACKAGE)

    def create_module(self, _: object) -> None:
        return None

    def exec_module(self, module: types.ModuleType) -> None:
        name = module.__name__
        exec(compile(self.sources[name], f"<{name}>", "exec"), module.__dict__)


def install(sources: str) -> types.ModuleType:
    """Make the package importable, and return its server."""
    importer: Any = Importer(json.loads(sources))
    sys.meta_path.insert(0, importer)
    return importlib.import_module(f"{PACKAGE}.server")


if __name__ == "__main__":
    install(sys.stdin.readline()).serve()
