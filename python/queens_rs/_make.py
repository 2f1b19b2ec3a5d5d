"""Making solutions and puzzles."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from . import _arguments, _native
from ._boards import Board, BoardLike, Puzzle, from_native, stream
from ._local import Stuck


def solutions(
    n: int | BoardLike,
    *,
    limit: int | None = None,
    fundamental: bool = False,
    rules: str = "standard",
    symmetry: str | None = None,
    method: str = "auto",
    timeout: float | None = None,
) -> Iterator[Board]:
    """Every solution for n up to 32, or of a map, lazily and in lexicographic order.

    With `fundamental`, only the first of those that differ by a rotation or reflection. `rules` and
    `symmetry` are as in `count`. `method` is auto, exhaustive, permutations, matrix, backtrack,
    bitmask, forward-checking, mrv or dancing-links. The `timeout` runs from this call.

    >>> list(solutions(4))
    [[1, 3, 0, 2], [2, 0, 3, 1]]
    """
    boards = _native.solutions(n, rules, method, symmetry, bool(fundamental))
    return stream(boards, _arguments.watch(timeout), limit)


def solve(
    n: int | BoardLike,
    *,
    seed: int | None = None,
    rules: str | None = None,
    method: str | None = None,
    sideways: int = 0,
    restarts: int = 0,
    timeout: float | None = None,
) -> Board | None:
    """One solution for n up to 1e8: by formula, or with a `seed` a random one. None if there is none, as for n = 3.

    `method` asks for a local search: hill-climbing, min-conflicts, annealing or genetic. That may also start from a
    board, and raises `Stuck` if it gives up. Hill climbing may make so many `sideways` moves in a row, and `restarts`.

    >>> solve(4)
    [1, 3, 0, 2]
    >>> len(solve(1000, method="min-conflicts", seed=1))
    1000
    """
    climbing = _native.Climbing(sideways, restarts)
    answer = _native.solve(n, rules, seed, method, climbing, _arguments.watch(timeout))
    if answer["stuck"] is not None:
        raise Stuck(answer["stuck"])
    return None if answer["board"] is None else Board(answer["board"])


def construction(n: int) -> Iterator[int]:
    """The rows of `solve(n)` one by one, in constant memory, for n up to 1e9. There are none for n = 2 and 3.

    >>> next(construction(1_000_000_000))
    1
    """
    batches = iter(_native.Formula(n).next_batch, [])
    return (row for rows in batches for row in rows)


@dataclass(frozen=True)
class Generated:
    """A puzzle that was made, and what is known of it."""

    puzzle: Puzzle
    id: str
    solution: Board | None
    """Its only completion, unless it was to have none."""
    difficulty: str


def puzzles(
    n: int,
    count: int = 1,
    *,
    seed: int | None = None,
    rules: str = "standard",
    difficulty: str | None = None,
    givens: int | None = None,
    impossible: bool = False,
    random: bool = False,
    threads: int | None = None,
    timeout: float | None = None,
) -> list[Generated]:
    """So many different puzzles, each with exactly one completion. If there are fewer, a QueensWarning says so.

    Args:
        seed: The same one gives the same puzzles, whatever the threads. Without one, each call gives others.
        rules: standard, torus, superqueens, or regions, under which each puzzle has a map of its own.
        difficulty: easy takes only forced moves, medium reasoning about lines, and hard trial and error.
        givens: The number of given queens. By default, none is to spare.
        impossible: Make boards on which no queens attack each other, and which yet have no completion.
        random: Place the `givens` at random on safe squares, and keep each board as it comes.

    >>> [made.difficulty for made in puzzles(8, 2, difficulty="easy")]
    ['easy', 'easy']
    """
    batch = _native.generate(
        n,
        count,
        _arguments.watch(timeout),
        seed=_arguments.seed(seed),
        rules=rules,
        difficulty=difficulty,
        givens=givens,
        impossible=bool(impossible),
        random=bool(random),
        threads=threads,
    )
    if batch["shortfall"]:
        _arguments.note(batch["shortfall"])
    return [_generated(made) for made in batch["made"]]


def _generated(made: dict[str, Any]) -> Generated:
    solution = None if made["solution"] is None else Board(made["solution"])
    return Generated(from_native(made["puzzle"]), made["id"], solution, made["difficulty"])


def generate(n: int, *, seed: int | None = None, timeout: float | None = None) -> Board | None:
    """A partial board with exactly one completion and no queen to spare, or None for n = 2 and 3.

    The same `seed` gives the same puzzle; without one, each call gives another. `puzzles` has more options.

    >>> from queens_rs import count_completions
    >>> count_completions(generate(12, seed=7))
    1
    """
    batch = _native.generate(
        n,
        1,
        _arguments.watch(timeout),
        seed=_arguments.seed(seed),
        rules="standard",
        difficulty=None,
        givens=None,
        impossible=False,
        random=False,
        threads=1,
    )
    return _generated(batch["made"][0]).puzzle.to_list() if batch["made"] else None
