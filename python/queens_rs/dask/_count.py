"""A count on a cluster, from its options to its total."""

from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager

from distributed import Client, LocalCluster

from .. import _arguments, _native
from .._arguments import FilePath, Shard
from .._checkpoint import Checkpoint
from .._plan import ChunkCount, Plan
from ._driver import Driver
from ._progress import Progress, reporter
from ._task import Job


def count(
    n: int,
    client: Client | None = None,
    *,
    checkpoint: FilePath | None = None,
    shard: Shard | None = None,
    scheme: str = "auto",
    fundamental: bool = False,
    threads: int = 1,
    memory: int | str | None = None,
    kernel: str = "auto",
    timeout: float | None = None,
    progress: bool | Progress | None = None,
) -> int:
    """The number of solutions, counted on `client`'s workers, or without one on a local cluster of all cores.

    Workers may come and go. Each needs a queens-rs that knows the scheme; any other is a ValueError.

    Args:
        checkpoint: A file on this machine that records finished work. It is the same as the command line's.
        shard: Count only part I of K, given as "I/K" or (I, K).
        scheme: How the count is cut into chunks: colours-1, shapes-1, rings-1, or auto for the checkpoint's own or the fastest.
        fundamental: Count solutions that differ only by a rotation or reflection once.
        threads: How many threads each task uses. Dask itself runs a task on each of a worker's threads.
        memory: The most for each task, in bytes or as in "2G". A task also keeps to its share of its worker's limit.
        kernel: auto, which lets each worker choose, avx512, avx2, neon or portable.
        timeout: Seconds after which to give up with TimeoutError.
        progress: Whether to show a bar; by default, on a terminal and in a notebook. Or a function, which is called
            with the chunks done and their total.

    >>> count(12)
    14200
    """
    watch = _arguments.watch(timeout)
    # The workers' CPUs judge the kernel.
    resources = _native.Resources(threads, memory, None)
    options = _native.CountOptions(
        resources,
        scheme=scheme,
        fundamental=bool(fundamental),
        checkpoint=checkpoint,
        shard=_arguments.shard(shard),
    )
    options.check()
    if client is not None and not isinstance(client, Client):
        raise TypeError(
            f"the client must be a dask.distributed.Client, not of type {type(client).__name__}"
        )
    if client is not None and client.asynchronous:
        raise ValueError("the client must not be asynchronous")
    # This plan counts no chunk, so this machine need not have the memory for one.
    plan = Plan(n, threads=1, memory=_arguments.LARGEST, scheme=scheme)
    threads = resources.threads or 1
    in_memory: list[ChunkCount] = []
    with ExitStack() as stack:
        file = (
            None if checkpoint is None else stack.enter_context(Checkpoint(checkpoint, plan, shard))
        )
        pending = file.pending() if file else range(plan.chunks)
        chunks = file.chunks if file else plan.chunks
        job = Job(
            scheme=(file or plan).scheme,
            n=plan.n,
            threads=threads,
            memory=resources.memory,
            kernel=kernel,
        )
        record = file.record if file else in_memory.extend
        if pending:
            client = client or stack.enter_context(_local_client(threads))
            done = chunks - len(pending)
            report = stack.enter_context(reporter(progress, plan.n, done, chunks))
            for counted in stack.enter_context(closing(Driver(client, job, pending).results())):
                if counted:
                    record(counted)
                done += len(counted)
                report(done, chunks)
                if done < chunks:
                    watch(done, chunks)
        total = file.total() if file else plan.merge(in_memory)
    _arguments.note_shard(shard)
    return (
        Plan(n, memory=_arguments.LARGEST)._inner.fundamental(total, watch)
        if fundamental
        else total
    )


@contextmanager
def _local_client(threads_per_task: int) -> Iterator[Client]:
    """One worker in this process: tasks release the GIL, so more processes would only cost time and memory."""
    cores = Plan(1).threads
    with (
        LocalCluster(
            n_workers=1,
            threads_per_worker=max(1, cores // threads_per_task),
            processes=False,
            memory_limit=0,
            protocol="tcp://",
            host="127.0.0.1",
            dashboard_address=None,
            scheduler_kwargs={"dashboard": False, "dashboard_address": "127.0.0.1:0"},
        ) as cluster,
        Client(cluster, set_as_default=False) as client,
    ):
        yield client
