"""On a real cluster of worker processes. Mishaps are set off by the count's progress, never by the clock."""

import os
import re
import signal
import sys
from pathlib import Path

import psutil
import pytest
from conftest import loopback_cluster
from distributed import Client, KilledWorker
from support import COUNTS, FUNDAMENTAL, PATIENCE, python, queens, recorded_chunks, wait_until

import queens_rs as q
from queens_rs.dask import count
from queens_rs.dask._driver import MOST_TASKS_PER_THREAD, task_size
from queens_rs.dask._task import task_memory, worker_memory


def once_at(chunks, action):
    """A progress function that acts once, in mid-run."""

    def progress(done, total):
        if chunks <= done < total and not progress.acted:
            progress.acted = True
            action()

    progress.acted = False
    return progress


def running_tasks(client):
    return sum(client.run(lambda dask_worker: dask_worker.state.executing_count).values())


@pytest.fixture
def workers(client):
    """The addresses of two idle workers."""
    client.wait_for_workers(2, PATIENCE)
    wait_until(lambda: running_tasks(client) == 0)
    return list(client.nthreads())


def by_value(function):
    """The workers cannot import this file."""
    return type(function)(function.__code__, {"__name__": "__main__"})


def test_small_boards(client):
    assert {n: count(n, client) for n in range(1, 9)} == {n: COUNTS[n] for n in range(1, 9)}
    assert count(12, client, fundamental=True, threads=2, memory="100M") == FUNDAMENTAL[12]


def test_few_tasks_are_in_flight_and_none_is_left_behind(client, workers, monkeypatch):
    futures, in_flight, submit = [], [], client.submit

    def spy(*arguments, **options):
        futures.append(submit(*arguments, **options))
        in_flight.append(sum(future.status == "pending" for future in futures))
        return futures[-1]

    monkeypatch.setattr(client, "submit", spy)
    assert count(17, client) == COUNTS[17]
    assert max(in_flight) <= MOST_TASKS_PER_THREAD * len(workers)
    wait_until(lambda: not client.cluster.scheduler.tasks)


def test_tasks_take_a_second_and_shrink_towards_the_end():
    assert task_size(1000, 2, None) == 1
    assert task_size(1000, 2, 0.08) == 12
    assert task_size(131071, 1000, 180) == 1
    assert [task_size(pending, 2, 0.08) for pending in (30, 10, 4)] == [6, 2, 1]


def test_a_worker_is_killed_in_mid_run(client, workers):
    victim = client.run(os.getpid)[workers[0]]
    progress = once_at(5, lambda: os.kill(victim, signal.SIGKILL))
    assert count(17, client, checkpoint="q.ckpt", progress=progress) == COUNTS[17]
    assert progress.acted
    assert sorted(recorded_chunks("q.ckpt")) == sorted(
        f"chunk={chunk}" for chunk in range(q.Plan(17).chunks)
    )
    wait_until(lambda: len(set(client.nthreads()) - {workers[0]}) == 2)


def test_a_worker_that_joins_in_mid_run_gets_work(client, workers):
    def add_a_worker():
        client.cluster.scale(3)
        client.wait_for_workers(3, PATIENCE)

    assert count(17, client, progress=once_at(1, add_a_worker)) == COUNTS[17]
    executed = client.run(lambda dask_worker: dask_worker.state.executed_count)
    assert [executed[address] > 0 for address in executed if address not in workers] == [True]
    client.cluster.scale(2)
    wait_until(lambda: len(client.nthreads()) == 2)


def test_the_driver_is_killed_and_either_program_resumes(client):
    script = f"""
import os, distributed, queens_rs.dask
client = distributed.Client("{client.scheduler.address}")
queens_rs.dask.count(17, client, checkpoint="q.ckpt", progress=lambda done, _: done > 9 and os.kill(os.getpid(), 9))
"""
    assert python("-c", script).returncode == -signal.SIGKILL
    kept = recorded_chunks("q.ckpt")
    assert 9 < len(kept) < q.Plan(17).chunks
    Path("copy.ckpt").write_bytes(Path("q.ckpt").read_bytes())
    assert count(17, client, checkpoint="q.ckpt") == COUNTS[17]
    assert recorded_chunks("q.ckpt")[: len(kept)] == kept
    assert queens("count", 17, "--checkpoint", "copy.ckpt").stdout == f"{COUNTS[17]}\n"


def test_it_resumes_the_command_lines_torn_file_and_writes_the_same_lines(client):
    queens("count", 14, "--checkpoint", "q.ckpt", "--kernel", "portable")
    whole = Path("q.ckpt").read_text()
    Path("q.ckpt").write_text("".join(whole.splitlines(keepends=True)[:7])[:-3])
    reports = []
    assert (
        count(
            14,
            client,
            checkpoint="q.ckpt",
            kernel="portable",
            progress=lambda *at: reports.append(at),
        )
        == 365596
    )
    lines = [
        sorted(re.sub(r"(seconds|crc)=\S+", "", text).splitlines())
        for text in (Path("q.ckpt").read_text(), whole)
    ]
    assert lines[0] == lines[1]
    assert reports[0][0] >= 5
    assert reports[-1] == (15, 15)


def test_its_shard_merges_with_the_command_lines(client):
    queens("count", 14, "--checkpoint", "1.ckpt", "--shard", "1/2")
    with pytest.warns(q.QueensWarning, match="only the part"):
        count(14, client, checkpoint="2.ckpt", shard="2/2")
    assert q.merge(["1.ckpt", "2.ckpt"]) == COUNTS[14]


def test_tasks_carry_the_scheme_that_is_chosen_or_that_the_checkpoint_has(client):
    assert count(14, client, scheme="shapes-1") == COUNTS[14]
    plan = q.Plan(14, scheme="shapes-1")
    with q.Checkpoint("q.ckpt", plan) as checkpoint:
        checkpoint.record([plan.count_chunk(1)])
    assert count(14, client, checkpoint="q.ckpt") == COUNTS[14]
    assert all(recount.agrees for recount in q.verify("q.ckpt", independent=True))


def test_a_worker_without_the_package_is_refused(client, workers):
    client.run(
        lambda: __import__("sys").modules.update({"queens_rs.dask._task": None}),
        workers=workers[:1],
    )
    try:
        with pytest.raises(ValueError, match=f"{workers[0]} lacks this release of queens-rs"):
            count(14, client)
    finally:
        client.run(
            lambda: __import__("sys").modules.pop("queens_rs.dask._task") and None,
            workers=workers[:1],
        )


def test_tasks_keep_to_their_workers_memory(client):
    assert 4 * task_memory(limit=1000, in_use=100, tasks=4) == 600
    with pytest.raises(
        ValueError, match=r"a worker at tcp.* needs at least \d+M of memory, and only [56]\d\dM is"
    ):
        count(28, client, threads=1000, memory="1T")


def test_a_timeout_frees_the_workers(client, workers):
    with pytest.raises(TimeoutError):
        count(28, client, kernel="portable", timeout=1)
    wait_until(lambda: running_tasks(client) == 0)


def test_a_lost_scheduler_is_an_error_and_the_work_is_kept(spare_client):
    # Or it would try for half a minute to reconnect.
    spare_client._timeout = 1
    cluster = spare_client.cluster
    with pytest.raises(ConnectionError):
        count(
            17,
            spare_client,
            checkpoint="q.ckpt",
            progress=once_at(1, lambda: cluster.sync(cluster.scheduler.close)),
        )
    assert recorded_chunks("q.ckpt")


def test_the_bar_counts_chunks(client, capsys):
    count(14, client, progress=True)
    assert "15/15" in capsys.readouterr().err


def test_its_own_cluster_listens_on_loopback_only():
    hosts = set()

    def look(done, total):
        hosts.update(
            one.laddr.ip
            for one in psutil.Process().net_connections()
            if one.status == psutil.CONN_LISTEN
        )

    assert count(14, progress=look) == COUNTS[14]
    assert hosts == {"127.0.0.1"}


def test_the_shell_command_starts_a_cluster():
    result = python("-m", "queens_rs.dask", 14, "--checkpoint", "q.ckpt")
    assert (result.returncode, result.stdout, result.stderr) == (0, f"{COUNTS[14]}\n", "")
    refusal = python("-m", "queens_rs.dask", 15, "--checkpoint", "q.ckpt")
    assert (refusal.returncode, refusal.stderr) == (
        2,
        "error: q.ckpt: it is a checkpoint of n = 14, not of n = 15\n",
    )


@pytest.mark.parametrize(("number", "status"), [(signal.SIGINT, 130), (signal.SIGTERM, 143)])
def test_a_signal_stops_the_shell_command(client, start, number, status):
    options = ["--scheduler", client.scheduler.address, "--checkpoint", "q.ckpt"]
    process = start(sys.executable, "-m", "queens_rs.dask", 21, *options)
    wait_until(lambda: recorded_chunks("q.ckpt"))
    process.send_signal(number)
    out, errors = process.communicate(timeout=PATIENCE)
    assert (process.returncode, out) == (status, "")
    assert errors.endswith("q.ckpt holds the finished work; the same command resumes\n")
    assert "Traceback" not in errors


def test_a_nested_control_group_limits_a_worker(monkeypatch):
    monkeypatch.setattr(q._native, "container_memory", lambda: 8000)
    monkeypatch.setattr("queens_rs.dask._task.CPU_COUNT", 4)
    assert [worker_memory(10**9, 1), worker_memory(10**9, 8), worker_memory(500, 1)] == [
        2000,
        8000,
        500,
    ]


class Enough(Exception):
    pass


def test_an_adaptive_cluster_grows_on_short_chunks():
    with (
        loopback_cluster(n_workers=1, processes=False) as cluster,
        Client(cluster, set_as_default=False) as client,
    ):
        cluster.adapt(minimum=1, maximum=2, interval="100ms")

        def until_grown(done, total):
            if len(client.nthreads()) == 2:
                raise Enough

        with pytest.raises(Enough):
            count(22, client, progress=until_grown, timeout=PATIENCE)


def test_the_timeout_holds_when_the_only_worker_leaves_with_a_result(spare_client, monkeypatch):
    cluster, gather = spare_client.cluster, spare_client.gather

    async def after_the_worker_left(futures, **options):
        for worker in list(cluster.workers.values()):
            await worker.close()
        return await gather(futures, **options)

    monkeypatch.setattr(spare_client, "gather", after_the_worker_left)
    with pytest.raises(TimeoutError):
        count(14, spare_client, timeout=1)


@pytest.mark.parametrize("deaths", [2, 1000])
def test_a_task_whose_workers_died_is_tried_three_times(spare_client, monkeypatch, deaths):
    submit, attempts = spare_client.submit, []

    def die():
        raise KilledWorker("task", None, 3)

    def deadly(task, job, chunks, **options):
        attempts.extend(chunk for chunk in chunks if chunk == 0)
        return (
            submit(die, **options)
            if 0 in chunks and len(attempts) <= deaths
            else submit(task, job, chunks, **options)
        )

    monkeypatch.setattr(spare_client, "submit", deadly)
    monkeypatch.setattr(KilledWorker, "__str__", lambda _: "killed")
    if deaths == 2:
        assert count(14, spare_client) == COUNTS[14]
    else:
        with pytest.raises(KilledWorker):
            count(14, spare_client)
    assert len(attempts) == 3
