"""What runs on a worker. Jobs and results are plain tuples, which other releases must go on reading."""

import threading
import time
from functools import lru_cache

import psutil
from dask.system import CPU_COUNT
from dask.typing import Key
from distributed import Reschedule, Worker, get_worker
from distributed.core import Status
from distributed.system import MEMORY_LIMIT

from .. import _native
from .._plan import SCHEME, Plan

# The scheme, n, threads, memory and kernel.
Job = tuple[str, int, int, int | None, str]
# The seconds spent counting, the kernel, and each chunk's count.
Result = tuple[float, str, list[int]]
# With each chunk's build, CPU and core-seconds, if the worker tells them.
Signed = tuple[Result, list[tuple[str | None, str | None, float | None]] | None]

# Dask pauses a worker at 80% of its limit.
_USABLE_MEMORY = 0.7
_LEAST_MEMORY = 0.1

_planning = threading.Lock()


def run(job: Job, chunks: list[int]) -> Result:
    """What a driver of release 0.1 calls."""
    return run_signed(job, chunks)[0]


def run_signed(job: Job, chunks: list[int]) -> Signed:
    """Count the chunks. With none, only check that this worker may take the job.

    The text of a ValueError follows the words "a worker".
    """
    known = [SCHEME, *_native.schemes()[1:]]
    if job[0] not in known:
        names = " or ".join(f'"{name}"' for name in known)
        raise ValueError(
            f'counts in the scheme {names}, and the driver in "{job[0]}"; '
            "install the same release of queens-rs everywhere"
        )
    if not chunks:
        return (0.0, "", []), []
    worker = get_worker()
    key = worker.get_current_task()
    with _planning:
        try:
            threads = worker.state.nthreads
            plan = _plan(
                job,
                worker_memory(worker.memory_manager.memory_limit or MEMORY_LIMIT, threads),
                threads,
            )
        except ValueError as error:
            raise ValueError(f"at {worker.address} cannot count: {error}") from None

    def stop_if_unwanted(done: int, total: int | None) -> None:
        if _is_unwanted(worker, key):
            # Should the task be wanted after all, it then runs again, where an error would end the count.
            raise Reschedule

    started, counted = time.perf_counter(), []
    for chunk in chunks:
        stop_if_unwanted(0, None)
        counted.append(plan.count_chunk(chunk, progress=stop_if_unwanted))
    result = time.perf_counter() - started, plan.kernel, [one.count for one in counted]
    return result, [(one.build, one.cpu, one.seconds) for one in counted]


def worker_memory(limit: int, threads: int) -> int:
    """Dask's limit misses a nested control group, such as a Slurm job's, which the job's workers share by threads."""
    container = _native.container_memory()
    return limit if container is None else min(limit, int(container * min(1, threads / CPU_COUNT)))


def task_memory(limit: int, in_use: int, tasks: int) -> int:
    """Each task's share of what a worker has left."""
    return int(max(_USABLE_MEMORY * limit - in_use, _LEAST_MEMORY * limit) / tasks)


@lru_cache(maxsize=4)
def _plan(job: Job, limit: int, tasks: int) -> Plan:
    scheme, n, threads, memory, kernel = job
    share = task_memory(limit, psutil.Process().memory_info().rss, tasks)
    memory = share if memory is None else min(share, memory)
    return Plan(n, threads=threads, memory=memory, kernel=kernel, scheme=scheme)


def _is_unwanted(worker: Worker, key: Key) -> bool:
    """Dask cannot stop a running task, which at n = 28 would hold its thread for minutes after the driver is gone."""
    task = worker.state.tasks.get(key)
    return worker.status in (Status.closing, Status.closed) or (
        task is not None and task.state == "cancelled"
    )
