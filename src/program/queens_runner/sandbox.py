"""Refuses what an edited program must not do: write files, start processes and open sockets.

It guards against accidents, since an edit may turn harmless code into harmful code. It is no
defence against a program that sets out to get round it.
"""

from __future__ import annotations

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

REFUSED = (
    "socket.", "subprocess.", "shutil.", "ctypes.dlopen", "webbrowser.", "sqlite3.connect",
    "os.system", "os.exec", "os.fork", "os.spawn", "os.posix_spawn", "os.startfile", "os.kill",
    "os.remove", "os.rename", "os.rmdir", "os.mkdir", "os.link", "os.symlink", "os.truncate",
    "os.chmod", "os.chown", "os.utime", "_winapi.",
)  # fmt: skip
WRITING = os.O_WRONLY | os.O_RDWR | os.O_CREAT | os.O_APPEND | os.O_TRUNC


class _Guard:
    is_installed = False
    is_on = False


def _watch(event: str, arguments: tuple[Any, ...]) -> None:
    if not _Guard.is_on:
        return
    opens_to_write = event == "open" and arguments[2] & WRITING and arguments[0] != os.devnull
    # NumPy asks ctypes for the running program itself, which has no name.
    is_own_library = event == "ctypes.dlopen" and arguments[0] is None
    if opens_to_write or (event.startswith(REFUSED) and not is_own_library):
        raise PermissionError(f"{event} is refused while a program is being debugged")


@contextmanager
def confined(is_wanted: bool) -> Iterator[None]:
    if is_wanted and not _Guard.is_installed:
        # A hook cannot be taken away again, so it is switched off instead.
        sys.addaudithook(_watch)
        _Guard.is_installed = True
    _Guard.is_on = is_wanted
    try:
        yield
    finally:
        _Guard.is_on = False
