"""Each endless call here would take hours, so that it ends at all shows that it was stopped."""

import signal
import sys
import threading
from collections import deque

import psutil
import pytest
from support import COUNTS, PATIENCE, recorded_chunks, wait_until

import queens_rs as q

ENDLESS = {
    "count": lambda **options: q.count(26, **options),
    "checkpoint": lambda **options: q.count(26, checkpoint="q.ckpt", **options),
    "classic": lambda **options: q.count(20, method="backtrack", **options),
    "cost": lambda **options: q.cost(20, "exhaustive", **options),
    "first solution": lambda **options: next(q.solutions(20, method="exhaustive", **options)),
    "all solutions": lambda **options: deque(q.solutions(20, **options), 0),
    "all completions": lambda **options: deque(q.completions([-1] * 24, **options), 0),
    "count completions": lambda **options: q.count_completions([-1] * 60, **options),
}


@pytest.mark.parametrize("call", ENDLESS)
def test_a_timeout_stops_it(call):
    with pytest.raises(TimeoutError):
        ENDLESS[call](timeout=0.1)


def test_an_unknown_completion_is_not_taken_for_impossible():
    with pytest.raises(TimeoutError):
        q.complete(q.Puzzle(30_000_000), timeout=0.001)


@pytest.mark.parametrize("call", [*ENDLESS, "estimate"])
def test_another_thread_runs_meanwhile_and_its_ctrl_c_stops_it(call):
    before = signal.signal(signal.SIGINT, signal.default_int_handler)
    timer = threading.Timer(0.15, signal.raise_signal, [signal.SIGINT])
    work = ENDLESS.get(call, lambda: q.estimate(26, timeout=1e6))
    try:
        with pytest.raises(KeyboardInterrupt):
            timer.start() or work()
    finally:
        timer.cancel()
        signal.signal(signal.SIGINT, before)
    assert q.count(8) == 92


def test_no_thread_goes_on_counting_after_ctrl_c(start):
    # A shell's background job inherits no handler.
    script = "import queens_rs, signal\nsignal.signal(signal.SIGINT, signal.default_int_handler)\n"
    script += "try: queens_rs.count(26, progress=lambda *_: print(flush=True))\nfinally: input()"
    process = start(sys.executable, "-c", script)
    process.stdout.readline()
    process.send_signal(signal.SIGINT)
    wait_until(lambda: psutil.Process(process.pid).num_threads() == 1)
    assert "KeyboardInterrupt" in process.communicate("\n", PATIENCE)[1]


def test_a_stopped_count_keeps_its_work_and_resumes():
    def stop_once_something_is_recorded(done, total):
        if recorded_chunks("q.ckpt"):
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        q.count(18, threads=1, checkpoint="q.ckpt", progress=stop_once_something_is_recorded)
    kept = recorded_chunks("q.ckpt")
    assert q.count(18, checkpoint="q.ckpt") == COUNTS[18]
    assert recorded_chunks("q.ckpt")[: len(kept)] == kept


def test_a_plan_outlives_a_stop():
    plan = q.Plan(22, threads=1)
    with pytest.raises(TimeoutError):
        plan.count_chunk(0, timeout=0.001)
    assert plan.count_chunk(0).count > 0
