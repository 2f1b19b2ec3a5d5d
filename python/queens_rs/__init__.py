"""Count, list, complete and check N-Queens boards.

A board is a list: index = column, value = row, both from 0, with -1 for an empty column. A square is (column, row).

>>> import queens_rs as q
>>> q.count(12)
14200
>>> q.complete([-1, 4, -1, -1, -1, -1, -1, 0])
[2, 4, 1, 7, 5, 3, 6, 0]

Bad input raises ValueError, and a timeout TimeoutError. Long calls release the GIL, and Ctrl-C interrupts them.
"""

from . import _native
from ._arguments import QueensWarning
from ._boards import Board, BoardLike, Puzzle, Square, read, read_all, write
from ._check import Check, attacks, check, is_solution
from ._checkpoint import Checkpoint, Recount, Report, merge, report, verify
from ._classic import Cost, Step, compare, cost, solutions, trace
from ._complete import complete, completions, construction, count_completions, generate, solve, why_impossible
from ._count import Estimate, count, estimate, kernels
from ._plan import SCHEME, ChunkCount, Plan

__version__: str = _native.VERSION

__all__ = [
    "SCHEME",
    "Board",
    "BoardLike",
    "Check",
    "Checkpoint",
    "ChunkCount",
    "Cost",
    "Estimate",
    "Plan",
    "Puzzle",
    "QueensWarning",
    "Recount",
    "Report",
    "Square",
    "Step",
    "attacks",
    "check",
    "compare",
    "complete",
    "completions",
    "construction",
    "cost",
    "count",
    "count_completions",
    "estimate",
    "generate",
    "is_solution",
    "kernels",
    "merge",
    "read",
    "read_all",
    "report",
    "solutions",
    "solve",
    "trace",
    "verify",
    "why_impossible",
    "write",
]
