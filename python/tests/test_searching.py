import json
import random
from itertools import islice

import numpy as np
import pytest
from support import COUNTS, FUNDAMENTAL, plain_attacks, plain_solutions, queens

import queens_rs as q


def test_collected_solutions_are_different_boards():
    boards = list(q.solutions(5))
    assert len({tuple(board) for board in boards}) == len({id(board) for board in boards}) == 10


@pytest.mark.parametrize("method", ["auto", "bitmask", "backtrack", "matrix", "exhaustive"])
def test_every_method_lists_in_order(method):
    for n in range(1, 7):
        assert list(q.solutions(n, method=method)) == plain_solutions(n)


def test_listing_loses_nothing_between_batches():
    boards = list(q.solutions(11))
    assert len({tuple(board) for board in boards}) == len(boards) == COUNTS[11]
    assert boards == sorted(boards) == list(q.completions([-1] * 11))
    assert {n: len(list(q.solutions(n, fundamental=True))) for n in FUNDAMENTAL} == FUNDAMENTAL


def test_listing_is_lazy():
    for boards in (
        islice(q.solutions(23), 3),
        q.solutions(23, limit=3),
        q.completions([-1] * 23, limit=3),
    ):
        assert [plain_attacks(board) for board in boards] == [[], [], []]


def test_completion_agrees_with_filtering_all_solutions():
    choose, everything = random.Random(2), plain_solutions(7)
    for _ in range(100):
        rows = [choose.randrange(7) if choose.random() < 0.2 else -1 for _ in range(7)]
        expected = [
            full
            for full in everything
            if all(row in (-1, at) for row, at in zip(rows, full, strict=True))
        ]
        assert list(q.completions(rows)) == expected
        assert q.count_completions(tuple(rows), threads=1) == len(expected)
        assert q.complete(np.array(rows), seed=choose.randrange(9)) in (expected or [None])
        assert (q.why_impossible(rows) is None) == bool(expected)


def test_completion_keeps_off_blocked_squares():
    assert q.complete(q.Puzzle(4, blocked=[(0, 1)])) == [2, 0, 3, 1]


def test_solutions_and_puzzles_are_the_command_lines():
    assert str(q.solve(20)) == queens("solve", 20).stdout.strip()
    assert str(q.solve(20, seed=5)) == queens("solve", 20, "--seed", 5).stdout.strip()
    assert str(q.generate(20, seed=5)) == queens("generate", 20, "--seed", 5).stdout.strip()
    assert q.count_completions(q.generate(10)) == 1


def test_only_2_and_3_have_no_solution():
    for n in range(1, 16):
        for board in q.solve(n), q.solve(n, seed=n):
            assert board is None if n in (2, 3) else (len(board), plain_attacks(board)) == (n, [])
    assert q.generate(3) is None


def test_a_large_solution_is_valid():
    board = q.solve(2e5)
    assert q.is_solution(board)
    assert list(q.construction(200_000)) == board


def test_costs_are_the_command_lines():
    fields = ("count", "placements", "boards")
    printed = map(json.loads, queens("compare", 6, "--json").stdout.splitlines())
    expected = {
        row["method"]: [row[field] and int(row[field]) for field in fields] for row in printed
    }
    assert {
        row.method: [getattr(row, field) for field in fields] for row in q.compare(6, patience=100)
    } == expected
    assert expected["backtrack"] == [4, 894, 240]


def test_compare_skips_what_is_slow():
    assert q.compare(20, patience=0.05)[0] == q.Cost("exhaustive", None, None, None, None)


def test_a_trace_adds_up_to_the_cost():
    steps = list(q.trace(4))
    assert [step.board for step in steps if step.action == "solution"] == plain_solutions(4)
    assert (steps[-1].solutions, steps[-1].placements, steps[-1].boards) == (2, 60, 16)
    assert (steps[1].action, steps[1].square, steps[1].attacker) == ("reject", (1, 0), (0, 0))
    assert [
        step.board for step in q.trace([2, -1, -1, -1], "bitmask") if step.action == "solution"
    ] == [[2, 0, 3, 1]]
