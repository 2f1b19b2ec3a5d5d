"""Keeps a cluster busy with a bounded number of tasks, each of about a second."""

from __future__ import annotations

import asyncio
import math
import queue
import time
import uuid
from collections import Counter, deque
from collections.abc import Callable, Generator, Iterable
from concurrent.futures import CancelledError
from functools import partial
from typing import Any

from distributed import Client, Future, KilledWorker

from .. import _arguments
from .._plan import ChunkCount
from ._task import Job, Result

# One task runs and one waits, so a thread never waits for the driver.
TASKS_PER_THREAD = 2
# An adaptive cluster asks for a thread for each 5 s of queued work, so with this much it can double.
_QUEUED_SECONDS_PER_THREAD = 12.0
MOST_TASKS_PER_THREAD = 16
# A task costs Dask under 10 ms. This is also about the work that a crash loses, where chunks are shorter.
_TASK_SECONDS = 1.0
# One scheduler serves all threads, so on a large cluster tasks must be longer for it to keep up.
_TASK_SECONDS_PER_THREAD = 0.02
# Dask gives up on a task after a few workers died with it. That is usually their machines' doing, not the task's.
_ATTEMPTS = 3
_POLL_SECONDS = 0.25
_SURVEY_SECONDS = 1.0
_PATIENCE_SECONDS = 10.0
_GATHER_SECONDS = 2.0


def task_size(pending: int, threads: int, seconds_per_chunk: float | None) -> int:
    """How many chunks the next task gets: one until the pace is known, and ever fewer towards the end."""
    if seconds_per_chunk is None:
        return 1
    seconds = max(_TASK_SECONDS, _TASK_SECONDS_PER_THREAD * threads)
    fair_share = pending // (TASKS_PER_THREAD * threads + 1)
    return max(1, min(int(seconds / max(seconds_per_chunk, 1e-6)), fair_share))


def _make_task() -> Callable[[Job, list[int]], Result]:
    """A nested function travels by value: the scheduler needs no queens-rs, and a worker can say that it has none."""

    def count_chunks(job: Any, chunks: Any) -> Any:
        try:
            from queens_rs.dask._task import count_chunks as on_worker
        except ImportError as error:
            raise ValueError(f"lacks this release of queens-rs[dask]: {error}") from None
        return on_worker(job, chunks)

    return count_chunks


class Driver:
    def __init__(self, client: Client, job: Job, chunks: Iterable[int]) -> None:
        self._client = client
        self._job = job
        self._task = _make_task()
        self._pending = deque(chunks)
        self._in_flight: dict[Future[Result], list[int]] = {}
        self._ended: queue.SimpleQueue[Future[Result]] = queue.SimpleQueue()
        self._deaths: Counter[int] = Counter()
        self._seconds_per_chunk: float | None = None
        self._submitted = 0
        self._threads = 1
        self._surveyed_at = -math.inf
        self._had_workers_at = time.monotonic()

    def results(self) -> Generator[list[ChunkCount], None, None]:
        """Each chunk's count once, in batches as they come. An empty batch lets the caller look at the clock."""
        try:
            self._check_workers()
            while self._pending or self._in_flight:
                self._survey()
                self._submit()
                ended = self._wait()
                # What did finish is handed over before any failure is raised.
                finished = [future for future in ended if future.status == "finished"]
                yield self._gather(finished)
                for future in ended:
                    if future in self._in_flight and future.status == "finished":
                        self._ended.put(future)
                    elif future in self._in_flight:
                        self._retry_or_raise(future)
        except (CancelledError, OSError) as error:
            raise ConnectionError(f"the cluster dropped the count: {error}") from error
        finally:
            for future in self._in_flight:
                future.release()

    def _check_workers(self) -> None:
        """Refuse a wrong worker before anything is counted. One that joins later is refused by its first task."""
        if self._client.status != "running":
            raise ValueError(f"the client is {self._client.status}")
        for address, answer in self._client.run(
            self._task, self._job, [], on_error="return"
        ).items():
            if isinstance(answer, ValueError):
                raise ValueError(f"the worker {address} {answer}")

    def _survey(self) -> None:
        now = time.monotonic()
        if now - self._surveyed_at < _SURVEY_SECONDS:
            return
        self._require_scheduler()
        threads = sum(self._client.nthreads().values())
        # Tasks that wait on an empty cluster are what makes an adaptive one grow.
        self._threads = max(1, threads)
        self._surveyed_at = now
        if threads:
            self._had_workers_at = now
        elif now - self._had_workers_at > _PATIENCE_SECONDS:
            _arguments.note("the cluster has no workers; the count waits for some to join")
            self._had_workers_at = math.inf

    def _require_scheduler(self) -> None:
        if self._client.status != "running":
            raise ConnectionError("the connection to its scheduler was lost")

    def _has_room(self) -> bool:
        tasks = len(self._in_flight) / self._threads
        if tasks < TASKS_PER_THREAD or self._seconds_per_chunk is None:
            return tasks < TASKS_PER_THREAD
        queued = self._seconds_per_chunk * sum(map(len, self._in_flight.values())) / self._threads
        return tasks < MOST_TASKS_PER_THREAD and queued < _QUEUED_SECONDS_PER_THREAD

    def _submit(self) -> None:
        while self._pending and self._has_room():
            self._require_scheduler()
            size = task_size(len(self._pending), self._threads, self._seconds_per_chunk)
            chunks = [self._pending.popleft() for _ in range(size)]
            self._submitted += 1
            key = f"queens-{uuid.uuid4().hex}"
            future = self._client.submit(
                self._task, self._job, chunks, key=key, priority=-self._submitted
            )
            self._in_flight[future] = chunks
            future.add_done_callback(self._ended.put)

    def _wait(self) -> list[Future[Result]]:
        try:
            first = self._ended.get(timeout=_POLL_SECONDS)
        except queue.Empty:
            return []
        return [first, *(self._ended.get() for _ in range(self._ended.qsize()))]

    def _gather(self, finished: list[Future[Result]]) -> list[ChunkCount]:
        counted: list[ChunkCount] = []
        try:
            # Results that left with their worker would be waited for until another has counted them again.
            gather = partial(self._client.gather, finished, asynchronous=True)
            results = (
                self._client.sync(gather, callback_timeout=_GATHER_SECONDS) if finished else []
            )
        except (TimeoutError, asyncio.TimeoutError):
            return []
        for future, result in zip(finished, results, strict=True):
            chunks = self._in_flight.pop(future)
            future.release()
            counted += [ChunkCount(**fields) for fields in result["counted"]]
            pace = result["seconds"] / len(chunks)
            self._seconds_per_chunk = (pace + (self._seconds_per_chunk or pace)) / 2
        return counted

    def _retry_or_raise(self, future: Future[Result]) -> None:
        chunks = self._in_flight.pop(future)
        error = future.exception() if future.status in ("error", "cancelled") else None
        future.release()
        if isinstance(error, KilledWorker):
            self._deaths.update(chunks)
            if max(self._deaths[chunk] for chunk in chunks) >= _ATTEMPTS:
                raise error
        elif isinstance(error, ValueError):
            raise ValueError(f"a worker {error}")
        elif error is not None:
            raise error
        self._pending.extendleft(chunks)
