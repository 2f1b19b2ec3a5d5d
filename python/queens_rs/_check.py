"""Checking a board."""

from dataclasses import dataclass

from ._boards import BoardLike, Square, to_native
from ._errors import LimitError

# A board of one row has n * n / 2 attacking pairs, which soon outgrow memory.
_PAIRS_IN_A_CHECK = 100
_PAIRS_UNASKED = 1_000_000


@dataclass(frozen=True)
class Check:
    """What is wrong with a board's queens, if anything. It is true where the board is valid."""

    valid: bool
    """No queen attacks another, or stands where none may."""
    complete: bool
    """There are n queens, valid or not."""
    attack_count: int
    """The number of attacking pairs."""
    attacks: list[tuple[Square, Square]]
    """The first 100 of them."""
    misplaced: list[Square]
    """The queens on blocked squares and excluded diagonals."""

    def __bool__(self) -> bool:
        return self.valid


def check(board: BoardLike, *, rules: str | None = None) -> Check:
    """Check a full or partial board, in time linear in n.

    >>> check([0, 1, -1, -1])
    Check(valid=False, complete=False, attack_count=1, attacks=[((0, 0), (1, 1))], misplaced=[])
    """
    return Check(**to_native(board, "check", rules).check(_PAIRS_IN_A_CHECK))


def is_solution(board: BoardLike, *, rules: str | None = None) -> bool:
    """Whether the board has n queens, and is valid.

    >>> is_solution([1, 3, 0, 2]), is_solution([1, 3, 0, -1])
    (True, False)
    """
    result = check(board, rules=rules)
    return result.valid and result.complete


def attacks(
    board: BoardLike, *, limit: int | None = None, rules: str | None = None
) -> list[tuple[Square, Square]]:
    """The pairs of queens that attack each other, in order. More than a million need a `limit`.

    >>> attacks([0, 1, -1, -1])
    [((0, 0), (1, 1))]
    """
    puzzle = to_native(board, "check", rules)
    if limit is None:
        limit = Check(**puzzle.check(0)).attack_count
        if limit > _PAIRS_UNASKED:
            raise LimitError(
                f"{limit} pairs of queens attack; give a limit to list the first of them"
            )
    return Check(**puzzle.check(limit)).attacks
