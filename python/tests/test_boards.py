import array
import io
import pickle
import random
from pathlib import Path
from xml.etree import ElementTree

import numpy as np
import pytest
from support import plain_attacks, queens

import queens_rs as q

ROWS = [1, 3, 0, 2]
MATRIX = [[0, 0, 1, 0], [1, 0, 0, 0], [0, 0, 0, 1], [0, 1, 0, 0]]
PUZZLE = q.Puzzle(8, queens=[(1, 4)], blocked=[(0, 0)], excluded_sums=[4], excluded_differences=[3])

SPELLINGS = {
    "tuple": tuple(ROWS),
    "iterator": iter(ROWS),
    "array": array.array("b", ROWS),
    "numpy": np.array(ROWS),
    "numpy unsigned": np.array(ROWS, dtype=np.uint8),
    "numpy big-endian": np.array(ROWS, dtype=">i2"),
    "numpy floats": np.array(ROWS, dtype=float),
    "numpy view": np.array(ROWS[::-1])[::-1],
    "numpy scalars": list(np.array(ROWS)),
    "matrix": MATRIX,
    "numpy matrix": np.array(MATRIX),
    "numpy float matrix": np.array(MATRIX, dtype=float),
    "numpy bool matrix": np.array(MATRIX, dtype=bool),
    "numpy column-major matrix": np.asfortranarray(MATRIX),
    "grid": ["..Q.", "Q...", "...Q", ".Q.."],
    "dict": {"n": 4, "queens": set(enumerate(ROWS))},
    "text": "a3 b1 c4 d2",
    "bytes": "[1, 3, 0, 2]".encode("utf-16"),
    "open file": io.StringIO("1 3 0 2\n"),
}


@pytest.mark.parametrize("spelling", SPELLINGS)
def test_a_board_may_be_any_kind_of_value(spelling):
    assert q.read(SPELLINGS[spelling]).to_list() == ROWS


def test_none_is_an_empty_column():
    assert q.read([None, 3, 0, None]).to_list() == [-1, 3, 0, -1]


def test_pairs_are_squares():
    assert q.read([(1, 4), (7, 0)], size=8, base=0, by="column").queens == [(1, 4), (7, 0)]


def test_a_long_array_is_read_whole():
    board = q.solve(200_000)
    assert q.read(np.array(board)).to_list() == board


def test_files_are_named_by_paths():
    Path("boards.txt").write_bytes(b"\xef\xbb\xbf[1, 3, 0, 2]\r\n[2, 0, 3, 1]\r\n")
    assert [puzzle.to_list() for puzzle in q.read_all(Path("boards.txt"))] == [ROWS, ROWS[::-1]]
    with pytest.raises(ValueError, match="several boards"):
        q.read(Path("boards.txt"))
    with pytest.raises(ValueError, match=r"pass Path\('boards.txt'\)"):
        q.read("boards.txt")


def test_an_assumption_is_a_warning_at_the_callers_line():
    with pytest.warns(q.QueensWarning, match="counts from 1") as caught:
        assert q.is_solution([2, 4, 1, 3])
    assert caught[0].filename == __file__


@pytest.mark.parametrize(
    "format", ["list", "plain", "matrix", "grid", "squares", "fen", "board", "csv", "json"]
)
def test_formats_are_the_command_lines_and_read_back(format):
    text = q.write(ROWS, format)
    assert text + "\n" == queens("show", ROWS, "--format", format).stdout
    assert q.read(text).to_list() == ROWS


def test_lists_may_count_from_1_and_go_by_row():
    assert q.write(ROWS, "plain", base=1, by="row") == "3 1 4 2"
    assert q.read("3 1 4 2", base=1, by="row").to_list() == ROWS


def test_a_puzzle_is_a_value():
    for copy in (
        pickle.loads(pickle.dumps(PUZZLE)),
        eval(repr(PUZZLE), vars(q)),
        q.read(q.write(PUZZLE, "json")),
    ):
        assert {copy} == {PUZZLE}
    assert q.Puzzle(8) != PUZZLE
    with pytest.raises(ValueError, match="cannot hold"):
        PUZZLE.to_list()


def test_a_notebook_draws_boards_and_puzzles():
    for board, queen_count in (
        (q.solve(8), 8),
        (next(q.solutions(5)), 5),
        (PUZZLE, 1),
        (q.Board([0, 0, -1]), 2),
    ):
        uses = ElementTree.fromstring(board._repr_svg_()).findall("{*}use")
        assert sum(use.get("href") == "#queen" for use in uses) == queen_count
    assert q.solve(1000)._repr_svg_() is None
    assert q.Board([9, 9])._repr_svg_() is None


def test_attacks_agree_with_a_plain_check():
    choose = random.Random(1)
    for _ in range(300):
        n = choose.randint(2, 40)
        rows = [choose.randrange(-1, n) for _ in range(n)]
        expected, check = plain_attacks(rows), q.check(rows)
        assert q.attacks(rows) == expected
        assert (bool(check), check.complete, check.attack_count) == (
            not expected,
            -1 not in rows,
            len(expected),
        )


def test_a_flood_of_attacks_needs_a_limit():
    assert q.attacks([0] * 20) == plain_attacks([0] * 20)
    assert q.attacks([0] * 100_000, limit=1) == [((0, 0), (1, 0))]
    with pytest.raises(ValueError, match="4999950000 pairs"):
        q.attacks([0] * 100_000)


def test_a_queen_on_a_blocked_square_is_a_fault():
    check = q.check(q.Puzzle(4, queens=[(1, 1)], blocked=[(1, 1)]))
    assert (check.valid, check.attacks, check.misplaced) == (False, [], [(1, 1)])
