"""The three steps under every long count: plan the chunks, count one chunk, merge the results."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from functools import partial

from . import _arguments, _native


@dataclass(frozen=True)
class ChunkCount:
    """One chunk's part of the total."""

    n: int
    chunk: int
    count: int
    kernel: str | None
    """The kernel that counted it, where that is known. Verifying takes another."""
    scheme: str
    """The rule that defines the chunk."""
    build: str | None = field(default=None, compare=False, repr=False)
    """This and the next two say what counted it and for how many core-seconds, where that is known."""
    cpu: str | None = field(default=None, compare=False, repr=False)
    seconds: float | None = field(default=None, compare=False, repr=False)


class Plan:
    """A count, cut into chunks that can be counted apart. The options are those of `count`.

    The chunks depend on n and the scheme alone, so any machine finds the same count for each. A plan can be pickled,
    and several threads may count with it at once, each with the plan's threads and memory.

    >>> plan = Plan(12)
    >>> plan.merge(plan.count_chunk(chunk) for chunk in range(plan.chunks))
    14200
    """

    def __init__(
        self,
        n: int,
        *,
        threads: int | None = None,
        memory: int | str | None = None,
        kernel: str = "auto",
        scheme: str = "auto",
    ) -> None:
        self._inner = _native.Plan(n, _native.Resources(threads, memory, kernel), scheme)
        self._rebuild = partial(
            Plan, threads=threads, memory=memory, kernel=kernel, scheme=self.scheme
        )

    @property
    def scheme(self) -> str:
        """The rule that defines the chunks. Results of different schemes do not mix."""
        return self._inner.scheme

    @property
    def n(self) -> int:
        """The board's size."""
        return self._inner.n

    @property
    def chunks(self) -> int:
        """The number of chunks, which are numbered from 0."""
        return self._inner.chunks

    @property
    def kernel(self) -> str:
        """The instruction set that counts."""
        return self._inner.kernel

    @property
    def threads(self) -> int:
        """The most threads that count one chunk."""
        return self._inner.threads

    def count_chunk(
        self,
        chunk: int,
        *,
        timeout: float | None = None,
        progress: Callable[[int, int | None], object] | None = None,
    ) -> ChunkCount:
        """Count one chunk. `timeout` and `progress` are as in `count`."""
        return ChunkCount(**self._inner.count_chunk(chunk, _arguments.watch(timeout, progress)))

    def merge(self, counted: Iterable[ChunkCount]) -> int:
        """The total. A chunk that comes twice counts once; a missing, conflicting or foreign one is a ValueError."""
        return self._inner.merge(exact(counted))

    def fundamental(self, total: int, *, timeout: float | None = None) -> int:
        """The number of solutions up to rotation and reflection, given the number of all solutions.

        This also tests the total: seven wrong ones in eight are a ValueError.
        """
        return self._inner.fundamental(total, _arguments.watch(timeout))

    def __reduce__(self) -> tuple[Callable[[int], "Plan"], tuple[int]]:
        return self._rebuild, (self.n,)

    def __repr__(self) -> str:
        return f"<Plan of n = {self.n}: {self.chunks} chunks, kernel {self.kernel}>"


def exact(counted: Iterable[ChunkCount]) -> list[ChunkCount]:
    counted = list(counted)
    for one in counted:
        if isinstance(one.count, float):
            raise TypeError(
                f"the count of chunk {one.chunk} is a float, which may have lost digits"
            )
    return counted
