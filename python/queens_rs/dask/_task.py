"""What runs on a worker. Jobs and results are plain dicts, so the scheduler needs no queens-rs."""

import threading
import time
from dataclasses import asdict
from functools import lru_cache
from typing import Any, TypedDict

import psutil
from dask.system import CPU_COUNT
from dask.typing import Key
from distributed import Reschedule, Worker, get_worker
from distributed.core import Status
from distributed.system import MEMORY_LIMIT

from .. import _native
from .._plan import Plan


class Job(TypedDict):
    """The arguments of the `Plan` that each worker makes."""

    scheme: str
    n: int
    threads: int
    memory: int | None
    kernel: str


class Result(TypedDict):
    seconds: float
    """The time by the clock that the task took."""
    counted: list[dict[str, Any]]
    """The fields of each chunk's `ChunkCount`."""


# Dask pauses a worker at 80% of its limit.
_USABLE_MEMORY = 0.7
_LEAST_MEMORY = 0.1

_planning = threading.Lock()


def count_chunks(job: Job, chunks: list[int]) -> Result:
    """Count the chunks. With none, only check that this worker may take the job.

    The text of a ValueError follows the words "a worker".
    """
    known = _native.schemes()
    if job["scheme"] not in known:
        names = " or ".join(f'"{name}"' for name in known)
        raise ValueError(
            f'counts in the scheme {names}, and the driver in "{job["scheme"]}"; '
            "install the same release of queens-rs everywhere"
        )
    if not chunks:
        return Result(seconds=0.0, counted=[])
    worker = get_worker()
    key = worker.get_current_task()
    with _planning:
        try:
            tasks = worker.state.nthreads
            limit = worker_memory(worker.memory_manager.memory_limit or MEMORY_LIMIT, tasks)
            plan = _plan(limit, tasks, **job)
        except ValueError as error:
            raise ValueError(f"at {worker.address} cannot count: {error}") from None

    def stop_if_unwanted(done: int, total: int | None) -> None:
        if _is_unwanted(worker, key):
            # Should the task be wanted after all, it then runs again, where an error would end the count.
            raise Reschedule

    started = time.perf_counter()
    counted = []
    for chunk in chunks:
        stop_if_unwanted(0, None)
        counted.append(asdict(plan.count_chunk(chunk, progress=stop_if_unwanted)))
    return Result(seconds=time.perf_counter() - started, counted=counted)


def worker_memory(limit: int, threads: int) -> int:
    """Dask's limit misses a nested control group, such as a Slurm job's, which the job's workers share by threads."""
    container = _native.container_memory()
    return limit if container is None else min(limit, int(container * min(1, threads / CPU_COUNT)))


def task_memory(limit: int, in_use: int, tasks: int) -> int:
    """Each task's share of what a worker has left."""
    return int(max(_USABLE_MEMORY * limit - in_use, _LEAST_MEMORY * limit) / tasks)


@lru_cache(maxsize=4)
def _plan(
    limit: int, tasks: int, *, scheme: str, n: int, threads: int, memory: int | None, kernel: str
) -> Plan:
    share = task_memory(limit, psutil.Process().memory_info().rss, tasks)
    memory = share if memory is None else min(share, memory)
    return Plan(n, threads=threads, memory=memory, kernel=kernel, scheme=scheme)


def _is_unwanted(worker: Worker, key: Key) -> bool:
    """Dask cannot stop a running task, which at n = 28 would hold its thread for minutes after the driver is gone."""
    task = worker.state.tasks.get(key)
    return worker.status in (Status.closing, Status.closed) or (
        task is not None and task.state == "cancelled"
    )
