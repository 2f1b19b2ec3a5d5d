"""Counting all solutions, and estimating a count."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, fields

from . import _arguments, _native
from ._arguments import FilePath, Shard


@dataclass(frozen=True)
class Estimate:
    """What a count would find and cost. Each error is one standard error."""

    count_estimate: float
    count_error: float
    core_seconds: float
    """The time that the count would take on one core of this machine."""
    core_seconds_error: float
    memory_bytes: int
    """The most memory that the count would take, on all threads together."""
    samples: int


def count(
    n: int,
    *,
    fundamental: bool = False,
    rules: str = "standard",
    symmetry: str | None = None,
    method: str = "auto",
    black_rows: Iterable[int] | None = None,
    threads: int | None = None,
    memory: int | str | None = None,
    kernel: str = "auto",
    checkpoint: FilePath | None = None,
    shard: Shard | None = None,
    skip: FilePath | Iterable[FilePath] = (),
    scheme: str = "auto",
    timeout: float | None = None,
    progress: Callable[[int, int | None], object] | None = None,
) -> int:
    """The number of solutions, for n up to 30, or to 64 with a `symmetry`.

    Args:
        fundamental: Count solutions that differ only by a rotation or reflection once.
        rules: standard, torus or superqueens. For regions, see `count_completions`.
        symmetry: Count only the solutions that a half-turn or a quarter-turn leaves unchanged.
        method: auto or join; tables, which checks the join; or one of `solutions`, which use one thread.
        black_rows: Count only the solutions whose queens on black squares (row + column even) are in exactly these rows.
        threads: By default, one for each core.
        memory: The most for all threads together, in bytes or as in "2G". By default, what is free.
        kernel: auto, avx512, avx2, neon or portable.
        checkpoint: A file that records finished work, and from which the count resumes.
        shard: Count only part I of K, given as "I/K" or (I, K). `merge` adds the parts' checkpoints up.
        skip: Checkpoints whose chunks are not counted again.
        scheme: How the count is cut into chunks: colours-1, shapes-1, rings-1, or auto for the checkpoint's own or the fastest.
        timeout: Seconds after which to give up with TimeoutError.
        progress: Called with the steps done and their total, or None, about 20 times a second.

    >>> count(8), count(8, fundamental=True)
    (92, 12)
    """
    options = _native.CountOptions(
        _native.Resources(threads, memory, None if kernel == "auto" else kernel),
        scheme=scheme,
        method=method,
        rules=rules,
        symmetry=symmetry,
        black_rows=None if black_rows is None else list(black_rows),
        fundamental=bool(fundamental),
        checkpoint=checkpoint,
        shard=_arguments.shard(shard),
        skip=_arguments.paths(skip),
    )
    total = options.count(n, _arguments.watch(timeout, progress))
    _arguments.note_shard(shard)
    return total


def estimate(
    n: int,
    *,
    timeout: float = 10.0,
    seed: int = 0,
    threads: int | None = None,
    memory: int | str | None = None,
    kernel: str = "auto",
    scheme: str = "auto",
) -> Estimate:
    """Estimate the count and its cost from the random sample that fits in `timeout` seconds.

    If too little fits, TimeoutError is raised. The other options are those of `count`.

    >>> estimate(10).count_estimate
    724.0
    """
    options = _native.CountOptions(_native.Resources(threads, memory, kernel), scheme=scheme)
    answer = options.estimate(n, timeout, seed, _arguments.watch(None))
    return Estimate(**{field.name: answer[field.name] for field in fields(Estimate)})


def kernels() -> list[str]:
    """The kernels that this CPU has, fastest first.

    >>> kernels()[-1]
    'portable'
    """
    return _native.kernels()
