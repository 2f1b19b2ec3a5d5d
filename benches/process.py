"""Runs commands, and reads their time and memory."""

import os
import platform
import re
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import IO


@dataclass
class Run:
    stdout: str
    stderr: str
    cpu: float
    wall: float
    megabytes: float


class Process:
    """A running command whose own CPU time and peak memory can be had."""

    def __init__(self, command: list[str], discard: bool = False) -> None:
        self.files: list[IO[str]] = [tempfile.TemporaryFile("w+"), tempfile.TemporaryFile("w+")]
        self.started = time.perf_counter()
        self.child = subprocess.Popen(
            command, stdout=subprocess.DEVNULL if discard else self.files[0], stderr=self.files[1]
        )

    def finish(self, statuses: tuple[int, ...] = (0,)) -> Run:
        _, status, usage = os.wait4(self.child.pid, 0)
        wall = time.perf_counter() - self.started
        self.child.returncode = os.waitstatus_to_exitcode(status)
        for file in self.files:
            file.seek(0)
        stdout, stderr = (file.read() for file in self.files)
        assert self.child.returncode in statuses, f"{self.child.args!r} failed: {stderr}"
        megabytes = usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)
        return Run(stdout, stderr, usage.ru_utime + usage.ru_stime, wall, megabytes)


def together(commands: Iterable[list[str]]) -> list[Run]:
    return [process.finish() for process in [Process(command) for command in commands]]


@contextmanager
def one_core() -> Iterator[None]:
    """On Linux, makes the commands started within share a core, so that a noisy machine slows them alike."""
    if sys.platform != "linux":
        yield
        return
    cores = os.sched_getaffinity(0)
    os.sched_setaffinity(0, {min(cores)})
    try:
        yield
    finally:
        os.sched_setaffinity(0, cores)


def cpu_name() -> str:
    info = Path("/proc/cpuinfo")
    names = re.findall(r"model name\s*: (.*)", info.read_text()) if info.exists() else []
    return str(names[0]) if names else platform.processor()
