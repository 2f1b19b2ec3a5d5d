"""Count, list, complete and check N-Queens boards.

A board is a list: index = column, value = row, both from 0, with -1 for an empty column. A square is (column, row).

>>> import queens_rs as q
>>> q.count(12)
14200
>>> q.complete([-1, 4, -1, -1, -1, -1, -1, 0])
[2, 4, 1, 7, 5, 3, 6, 0]

Bad input raises a QueensError, which is a ValueError, and a timeout raises TimeoutError.
Long calls release the GIL, and Ctrl-C interrupts them.
"""

from . import _native
from ._arguments import QueensWarning
from ._boards import Board, BoardLike, Puzzle, Square, read, read_all, sheet, write
from ._check import Check, attacks, check, is_solution
from ._checkpoint import Checkpoint, Recount, Report, RowSetRecount, merge, report, verify
from ._classic import Cost, Step, TreeEstimate, compare, cost, estimate_tree, trace, tree
from ._complete import (
    Decision,
    complete,
    completions,
    count_completions,
    decide,
    explain,
    sample,
    why_impossible,
)
from ._count import Estimate, count, estimate, kernels
from ._debug import Diagnosis, debug
from ._errors import (
    ArgumentError,
    BoardError,
    CheckpointError,
    FileError,
    LimitError,
    MemoryLimitError,
    QueensError,
)
from ._grade import Verdict, grade
from ._local import Move, Stuck, Trials, trials
from ._make import Generated, construction, generate, puzzles, solutions, solve
from ._plan import ChunkCount, Plan

__version__: str = _native.VERSION

__all__ = [
    "ArgumentError",
    "Board",
    "BoardError",
    "BoardLike",
    "Check",
    "Checkpoint",
    "CheckpointError",
    "ChunkCount",
    "Cost",
    "Decision",
    "Diagnosis",
    "Estimate",
    "FileError",
    "Generated",
    "LimitError",
    "MemoryLimitError",
    "Move",
    "Plan",
    "Puzzle",
    "QueensError",
    "QueensWarning",
    "Recount",
    "Report",
    "RowSetRecount",
    "Square",
    "Step",
    "Stuck",
    "TreeEstimate",
    "Trials",
    "Verdict",
    "attacks",
    "check",
    "compare",
    "complete",
    "completions",
    "construction",
    "cost",
    "count",
    "count_completions",
    "debug",
    "decide",
    "estimate",
    "estimate_tree",
    "explain",
    "generate",
    "grade",
    "is_solution",
    "kernels",
    "merge",
    "puzzles",
    "read",
    "read_all",
    "report",
    "sample",
    "sheet",
    "solutions",
    "solve",
    "trace",
    "tree",
    "trials",
    "verify",
    "why_impossible",
    "write",
]
