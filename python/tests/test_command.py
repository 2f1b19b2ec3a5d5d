"""The `queens` command that the wheel installs."""

import signal
from pathlib import Path

import pytest
from support import COUNTS, PATIENCE, QUEENS, python, queens, recorded_chunks, run, wait_until

import queens_rs as q


def test_it_passes_on_results_and_exit_statuses():
    assert (
        queens("count", 12).stdout
        == python("-m", "queens_rs", "count", 12).stdout
        == f"{COUNTS[12]}\n"
    )
    assert queens("--version").stdout == f"queens {q.__version__}\n"
    assert queens("check", "-", input="[0, 1, 2, 3]").returncode == 1
    assert queens("count", 26, "--timeout", 0.1).returncode == 3


@pytest.mark.parametrize(("number", "status"), [(signal.SIGINT, 130), (signal.SIGTERM, 143)])
def test_a_signal_gives_its_status_and_no_traceback(start, number, status):
    process = start(QUEENS, "count", 26, "--checkpoint", "q.ckpt")
    wait_until(Path("q.ckpt").exists)
    process.send_signal(number)
    out, errors = process.communicate(timeout=PATIENCE)
    assert (process.returncode, out) == (status, "")
    assert "KeyboardInterrupt" not in errors


def test_a_closed_pipe_is_quiet(start):
    process = start(QUEENS, "list", 20)
    process.stdout.readline()
    process.stdout.close()
    assert (process.wait(PATIENCE), process.stderr.read()) == (0, "")


def test_closed_streams_do_not_spill_into_a_checkpoint():
    for _ in range(2):
        assert (
            run("sh", "-c", '"$0" count 12 --checkpoint q.ckpt <&- >&- 2>&-', QUEENS).returncode
            == 0
        )
    assert len(recorded_chunks("q.ckpt")) == q.Plan(12).chunks


def test_the_package_needs_neither_numpy_nor_dask():
    hide = "import sys; sys.modules.update(numpy=None, dask=None, distributed=None, tqdm=None)"
    result = python(
        "-c", f"{hide}; import queens_rs; print(queens_rs.attacks([0, 0])); import queens_rs.dask"
    )
    assert result.stdout == "[((0, 0), (1, 0))]\n"
    assert "pip install 'queens-rs[dask]'" in result.stderr
