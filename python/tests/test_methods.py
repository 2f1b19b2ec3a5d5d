from decimal import Decimal

import pytest
from support import plain_attacks, plain_solutions

import queens_rs as q


@pytest.mark.parametrize("method", ["permutations", "forward-checking", "mrv", "dancing-links"])
def test_a_complete_method_lists_in_order(method):
    assert list(q.solutions(7, method=method)) == plain_solutions(7)
    assert list(q.trace(6, method))[-1].placements == q.cost(6, method).placements


@pytest.mark.parametrize("method", ["hill-climbing", "min-conflicts", "annealing", "genetic"])
def test_a_local_search_solves_or_is_stuck_as_its_trace_ends(method):
    endings = []
    for seed in range(20):
        *_, last = q.trace(8, method, seed=seed)
        assert last.attacks == len(plain_attacks(last.board))
        endings.append(last.action)
        if last.action == "solution":
            assert q.solve(8, method=method, seed=seed) == last.board
            assert last.attacks == 0
        else:
            with pytest.raises(q.Stuck):
                q.solve(8, method=method, seed=seed)
    assert q.trials(8, method, 20).solved == endings.count("solution") > 0


def test_trials_give_the_figures_of_russell_and_norvig():
    found = q.trials(8, "hill-climbing", 20_000)
    assert (
        round(found.share, 2),
        round(found.mean_steps_solved),
        round(found.mean_steps_stuck),
    ) == (0.14, 4, 3)
    assert "<svg" in found._repr_svg_()


def test_the_tree_and_its_estimate():
    estimate = q.estimate_tree(10, 20_000)
    assert abs(estimate.nodes_estimate - sum(q.tree(10))) < 4 * estimate.nodes_error
    assert isinstance(q.estimate_tree(300, 10).nodes_estimate, Decimal)
