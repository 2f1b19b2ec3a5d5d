"""Checkpoints: recording chunks that were counted elsewhere, merging and verifying."""

from __future__ import annotations

import os
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any

from . import _arguments, _native
from ._arguments import FilePath, Shard
from ._plan import ChunkCount, Plan, exact

if TYPE_CHECKING:
    from pathlib import Path


class Checkpoint:
    """A checkpoint that is open for writing, and locked until it is closed. Use it in a `with` statement.

    It is the file of `count(n, checkpoint=path, shard=shard)`, for those who count the chunks themselves. A file
    that is damaged, in use, or of another count is a ValueError, and is left as it is.

    >>> plan = Plan(12)
    >>> with Checkpoint("q12.ckpt", plan) as checkpoint:
    ...     for chunk in checkpoint.pending():
    ...         checkpoint.record([plan.count_chunk(chunk)])
    ...     checkpoint.total()
    14200
    """

    def __init__(self, path: FilePath, plan: Plan, shard: Shard | None = None) -> None:
        self._path = os.fspath(path)
        self._inner = _native.Checkpoint(path, plan._inner, _arguments.shard(shard))

    @property
    def chunks(self) -> int:
        """The number of the shard's chunks, recorded or not."""
        return self._inner.chunks

    @property
    def scheme(self) -> str:
        """That of its chunks. A file keeps its own, and is refused by a plan that was given another by name."""
        return self._inner.scheme

    def pending(self) -> list[int]:
        """The shard's chunks that are not yet recorded."""
        return self._inner.pending()

    def record(self, counted: Iterable[ChunkCount]) -> None:
        """Add chunks, and return once they are on the disk. Repeats are passed over; after an error, none is added."""
        self._inner.record(exact(counted))

    def total(self) -> int:
        """The count, or the shard's part of it. While chunks are pending, it is a ValueError."""
        total = self._inner.total()
        if total is None:
            raise ValueError(
                f"{self._path}: {len(self.pending())} of its {self.chunks} chunks are still to count"
            )
        return total

    def close(self) -> None:
        """Release the file."""
        self._inner.close()

    def __enter__(self) -> Checkpoint:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()


@dataclass(frozen=True)
class Recount:
    """A recorded chunk that was counted again."""

    file: Path
    recorded: ChunkCount
    found: ChunkCount

    @property
    def agrees(self) -> bool:
        """Whether the two counts are the same."""
        return self.recorded.count == self.found.count


@dataclass(frozen=True)
class RowSetRecount:
    """A line of pnqueens' records that was counted again."""

    file: Path
    line: int
    n: int
    mask: int
    """Bit r says that the queen of row r is on black."""
    recorded: int
    found: int

    @property
    def agrees(self) -> bool:
        """Whether the two counts are the same."""
        return self.recorded == self.found


@dataclass(frozen=True)
class Report:
    """How much of a count is done, by what, and how much is verified. The fields are those of `queens merge --json`."""

    n: int
    count: int | None
    """None while a chunk is missing or disputed."""
    scheme: str
    chunks: int
    recorded: int
    coverage: float
    core_hours: float
    core_hours_left: float | None
    builds: list[dict[str, Any]]
    verified: dict[str, dict[str, float]]
    disputed: list[int]
    shards: list[dict[str, Any]]
    unfinished: str
    """The numbers of the unfinished shards, as `sbatch --array` takes them."""
    unfinished_of: int | None
    burnside: dict[str, Any] | None
    text: str = field(repr=False)

    def __str__(self) -> str:
        return self.text


def report(files: FilePath | Iterable[FilePath]) -> Report:
    """Sum up checkpoints, finished or not, and any records of `verify`."""
    answer = _native.report(_arguments.paths(files))
    if answer["count"] is not None:
        answer["count"] = int(answer["count"])
    return Report(**answer)


def merge(files: FilePath | Iterable[FilePath]) -> int:
    """The total of the shards' checkpoints. A ValueError names what is missing, damaged or in conflict."""
    return _native.merge(_arguments.paths(files))


def verify(
    files: FilePath | Iterable[FilePath],
    *,
    sample: int = 16,
    seed: int | None = None,
    independent: bool = False,
    record: FilePath | None = None,
    shard: Shard | None = None,
    threads: int | None = None,
    memory: int | str | None = None,
    timeout: float | None = None,
) -> list[Recount | RowSetRecount]:
    """Recount a random `sample` of the recorded chunks (all, if fewer), mirrored and on another kernel.

    The files may also be pnqueens' records of row sets. They need not be finished. See whether each result `agrees`. An `independent` recount is by plain tables, which
    share nothing with the join. The file `record` keeps each recount, and the call resumes from it. With a `shard`, the
    chunks come from that part only.
    """
    recounts = _native.verify(
        _arguments.paths(files),
        _native.Resources(threads, memory, None),
        _arguments.watch(timeout),
        sample=sample,
        seed=_arguments.seed(seed),
        shard=_arguments.shard(shard),
        independent=bool(independent),
        record=record,
    )
    return [_recount_of(recount) for recount in recounts]


def _recount_of(recount: dict[str, Any]) -> Recount | RowSetRecount:
    if "mask" in recount:
        return RowSetRecount(**recount)
    recorded = ChunkCount(**recount["recorded"])
    return Recount(recount["file"], recorded, ChunkCount(**recount["found"]))
