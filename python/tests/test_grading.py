import io

import numpy as np
import pytest
from support import plain_solutions

import queens_rs as q

EXERCISE = [-1, 4, -1, -1, -1, -1, -1, 0]


def test_an_answer_may_be_values_or_printed_text(tmp_path):
    boards = plain_solutions(6)
    printed = "".join(f"{board}\n" for board in boards)
    (tmp_path / "output.txt").write_text(printed)
    forms = [
        boards,
        map(tuple, boards),
        np.array(boards),
        printed,
        io.StringIO(printed),
        tmp_path / "output.txt",
        4,
    ]
    assert [bool(q.grade(6, answer)) for answer in forms] == [True] * len(forms)


def test_the_verdict_names_what_is_missing_and_repeated():
    boards = plain_solutions(6)
    verdict = q.grade(6, [*boards[:3], boards[0]])
    assert (bool(verdict), verdict.expected, verdict.found, verdict.missing) == (
        False,
        4,
        3,
        boards[3:],
    )
    assert [repeat["number"] for repeat in verdict.repeated] == [4]
    assert str(verdict).startswith("wrong: 3 of 4 solutions")


def test_a_moved_given_is_wrong_and_drawn():
    assert q.grade(EXERCISE, [2, 4, 1, 7, 5, 3, 6, 0], expect="one")
    verdict = q.grade(EXERCISE, plain_solutions(8)[0], expect="one")
    assert not verdict
    assert "given" in str(verdict)
    assert verdict.first_wrong is not None


@pytest.mark.parametrize("nothing", [None, [], "no solution"])
def test_no_solution_is_judged_too(nothing):
    assert q.grade(3, nothing)
    assert not q.grade(4, nothing)


def test_a_bad_option_is_named():
    with pytest.raises(ValueError, match="some"):
        q.grade(8, 92, expect="some")


def test_a_function_is_called_twice_to_catch_leftover_state():
    found = {}

    def solve(n):
        print("thinking")
        found.setdefault(n, []).extend(q.solutions(n))
        return found[n]

    assert q.grade(lambda n: list(q.solutions(n)))
    assert q.grade(solve).outcome == "leftover_state"


def test_debug_gives_the_line_and_a_mend_that_passes():
    source = """from itertools import permutations
n = int(input())
for p in permutations(range(n)):
    if all(p[a] - p[b] != a - b for a in range(n) for b in range(a)):
        print(p)
"""
    diagnosis = q.debug(source, mend=True)
    assert (diagnosis.correct, diagnosis.line) == (False, 4)
    assert q.debug(diagnosis.mended)
    assert q.debug(source).mended is None
    assert "第 4 行" in str(q.debug(source, lang="zh"))
