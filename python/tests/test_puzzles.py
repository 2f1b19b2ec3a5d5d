import pickle
from collections import Counter

import pytest
from support import plain_solutions

import queens_rs as q

MAP = ["AABB", "ACCB", "ACDD", "CCDD"]


def test_other_rules_and_symmetries_have_their_published_counts():
    # OEIS A051906, A051223, A051224 and A032522.
    assert q.count(13, rules="torus") == 4524
    assert (
        q.count(12, rules="superqueens"),
        q.count(12, rules="superqueens", fundamental=True),
    ) == (156, 22)
    assert (
        q.count(12, symmetry="half-turn") == len(list(q.solutions(12, symmetry="half-turn"))) == 80
    )


def test_a_puzzle_carries_its_rules():
    puzzle = q.read({"regions": MAP})
    assert (puzzle.rules, pickle.loads(pickle.dumps(puzzle))) == ("regions", puzzle)
    assert q.complete(puzzle) == q.solve(MAP, rules="regions") == [1, 3, 0, 2]
    assert q.is_solution([1, 3, 0, 2])
    assert not q.is_solution([1, 3, 0, 2], rules="torus")
    assert q.solve(9, rules="torus") is None


def test_a_method_that_cannot_serve_a_rule_says_so():
    with pytest.raises(ValueError, match="torus"):
        q.count(7, rules="torus", method="join")
    with pytest.raises(ValueError, match="superqueens"):
        q.solve(12, rules="superqueens", method="annealing")


def test_samples_are_fair():
    drawn = Counter(map(tuple, q.sample(7, 8000, seed=1)))
    assert sorted(map(list, drawn)) == plain_solutions(7)
    # With 39 degrees of freedom, one in a thousand passes 72.
    assert sum((times - 200) ** 2 / 200 for times in drawn.values()) < 72
    assert q.sample(3) == []


def test_puzzles_come_with_their_only_solution():
    made = q.puzzles(9, 20, seed=3, threads=1)
    assert made == q.puzzles(9, 20, seed=3, threads=3)
    assert all(list(q.completions(one.puzzle)) == [one.solution] for one in made)
    with pytest.warns(q.QueensWarning, match="only 8"):
        assert len(q.puzzles(4, 100, seed=1)) == 8


def test_an_impossible_puzzle_has_a_core():
    for made in q.puzzles(8, 5, seed=1, impossible=True):
        core = q.explain(made.puzzle)
        assert q.complete(core) is None
        assert set(core.queens) <= set(made.puzzle.queens)
    assert q.explain([-1] * 8) is None
