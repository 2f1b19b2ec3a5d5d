import dataclasses
import pickle
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import numpy as np
import pytest
from support import COUNTS, FUNDAMENTAL, plain_solutions, queens, recorded_chunks

import queens_rs as q


@pytest.mark.parametrize("kernel", q.kernels())
def test_every_kernel_gives_the_published_counts(kernel):
    assert {n: q.count(n, kernel=kernel) for n in range(1, 14)} == {
        n: COUNTS[n] for n in range(1, 14)
    }


@pytest.mark.parametrize("method", ["auto", "join", "bitmask", "backtrack", "matrix", "exhaustive"])
def test_every_method_counts_all_and_fundamental_solutions(method):
    for n in range(1, 8):
        assert q.count(n, method=method) == COUNTS[n]
        assert q.count(n, method=method, fundamental=True) == FUNDAMENTAL[n]


def test_options_do_not_change_a_count():
    assert q.count(np.int8(16), threads=3, memory="0.5 GiB", timeout=float("inf")) == COUNTS[16]
    assert q.count(1e1, memory=2**30) == COUNTS[10]


def test_an_estimate_that_covers_everything_is_exact():
    estimate = q.estimate(11, timeout=100)
    assert (estimate.count_estimate, estimate.count_error) == (COUNTS[11], 0)
    assert estimate.core_seconds > 0
    assert estimate.memory_bytes > 0


def test_an_estimate_needs_some_samples():
    with pytest.raises(TimeoutError, match="too little of n = 24"):
        q.estimate(24, timeout=1e-6)


def test_chunks_are_counted_anywhere_and_merged_once():
    plan = q.Plan(14, threads=1, kernel="portable")
    copy = pickle.loads(pickle.dumps(plan))
    with ThreadPoolExecutor(3) as pool:
        counted = pickle.loads(pickle.dumps(list(pool.map(copy.count_chunk, range(plan.chunks)))))
    assert {one.kernel for one in counted} == {"portable"}
    assert plan.merge(counted + counted[:3]) == COUNTS[14]


def test_merging_refuses_what_would_give_a_wrong_total():
    plan = q.Plan(12)
    first, *rest = map(plan.count_chunk, range(plan.chunks))
    with pytest.raises(ValueError, match=r"missing: 0$"):
        plan.merge(rest)
    changes = {
        "conflicting": {"count": first.count + 1},
        "of n = 13": {"n": 13},
        "scheme": {"scheme": "other"},
    }
    for message, change in changes.items():
        with pytest.raises(ValueError, match=message):
            plan.merge([first, dataclasses.replace(first, **change), *rest])
    with pytest.raises(TypeError, match="float"):
        plan.merge([dataclasses.replace(first, count=float(first.count)), *rest])
    assert plan.fundamental(COUNTS[12]) == FUNDAMENTAL[12]


def test_a_plan_takes_the_fastest_scheme_unless_it_is_given_another():
    assert [q.Plan(n).scheme for n in (19, 20)] == ["colours-1", "shapes-1"]
    plan = pickle.loads(pickle.dumps(q.Plan(13, scheme="shapes-1")))
    counted = [plan.count_chunk(chunk) for chunk in range(plan.chunks)]
    assert plan.merge(counted) == COUNTS[13]
    with pytest.raises(ValueError, match="shapes-1, not of colours-1"):
        q.Plan(13).merge(counted)
    with q.Checkpoint("q.ckpt", plan) as checkpoint:
        checkpoint.record(counted[:3])
    with pytest.raises(ValueError, match="cannot go on in colours-1"):
        q.count(13, checkpoint="q.ckpt", scheme="colours-1")
    assert q.count(13, checkpoint="q.ckpt") == COUNTS[13]
    assert q.report("q.ckpt").scheme == "shapes-1"


def test_totals_pass_64_bits():
    plan = q.Plan(12)
    assert plan.merge(
        q.ChunkCount(12, chunk, 2**70 + 1, None, plan.scheme) for chunk in range(plan.chunks)
    ) == plan.chunks * (2**70 + 1)


def test_shards_merge_here_and_on_the_command_line():
    with pytest.warns(q.QueensWarning, match="only the part"):
        parts = [
            q.count(13, checkpoint="1.ckpt", shard="1/2"),
            q.count(13, checkpoint=Path("2.ckpt"), shard=(2, 2)),
        ]
    assert (
        sum(parts)
        == q.merge(Path().glob("*.ckpt"))
        == int(queens("merge", "1.ckpt", "2.ckpt").stdout)
        == COUNTS[13]
    )
    with pytest.raises(ValueError, match=r"shard 2/2 \(no file\)"):
        q.merge("1.ckpt")


def test_a_checkpoint_is_locked_until_it_is_closed_and_then_resumes():
    plan = q.Plan(13)
    with q.Checkpoint("q.ckpt", plan) as checkpoint:
        checkpoint.record(map(plan.count_chunk, [0, 5, 5]))
        assert len(checkpoint.pending()) == checkpoint.chunks - 2
        with pytest.raises(ValueError, match="still to count"):
            checkpoint.total()
        with pytest.raises(ValueError, match=r"q\.ckpt: it is in use"):
            q.count(13, checkpoint="q.ckpt")
    with pytest.raises(ValueError, match="closed"):
        checkpoint.pending()
    assert f"kernel={plan.kernel}" in Path("q.ckpt").read_text()
    assert q.count(13, checkpoint="q.ckpt") == COUNTS[13]
    assert len(recorded_chunks("q.ckpt")) == plan.chunks


def test_verify_finds_a_wrong_chunk():
    plan = q.Plan(12)
    with q.Checkpoint("q.ckpt", plan) as checkpoint:
        wrong = q.ChunkCount(12, 1, plan.count_chunk(1).count + 8, None, plan.scheme)
        checkpoint.record([plan.count_chunk(0), wrong])
    found = {(one.file, one.recorded.chunk, one.agrees) for one in q.verify("q.ckpt")}
    assert found == {(Path("q.ckpt"), 0, True), (Path("q.ckpt"), 1, False)}
    assert len(q.verify(["q.ckpt"], sample=1, seed=3)) == 1


def test_both_counters_give_the_count_of_some_black_rows():
    rows = [0, 3, 4, 7]
    expected = sum(
        {r for c, r in enumerate(board) if (r + c) % 2 == 0} == set(rows)
        for board in plain_solutions(8)
    )
    assert (
        q.count(8, black_rows=rows) == q.count(8, black_rows=rows, method="tables") == expected > 0
    )


def test_the_report_holds_what_was_verified_and_how():
    q.count(13, checkpoint="q.ckpt")
    assert all(
        recount.agrees
        for recount in q.verify("q.ckpt", sample=5, independent=True, record="q.verified")
    )
    report = q.report(["q.ckpt", "q.verified"])
    assert (report.count, report.coverage, report.verified["independent"]["chunks"]) == (
        COUNTS[13],
        1,
        5,
    )
