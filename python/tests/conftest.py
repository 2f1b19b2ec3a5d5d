import subprocess

import dask
import pytest
from distributed import Client, LocalCluster


@pytest.fixture
def start():
    """Starts processes that do not outlive the test."""
    started = []

    def start_one(*command):
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
        started.append(subprocess.Popen(list(map(str, command)), text=True, **pipes))
        return started[-1]

    yield start_one
    for process in started:
        with process:
            process.kill()


def loopback_cluster(**options):
    free_port = {"dashboard": False, "dashboard_address": "127.0.0.1:0"}
    return LocalCluster(
        host="127.0.0.1",
        protocol="tcp://",
        threads_per_worker=1,
        dashboard_address=None,
        scheduler_kwargs=free_port,
        **options,
    )


@pytest.fixture(scope="session")
def client():
    """Two worker processes. A test that changes their number restores it."""
    with loopback_cluster(n_workers=2, memory_limit="1GiB") as cluster, Client(cluster) as client:
        yield client


@pytest.fixture
def spare_client():
    """A cluster in this process, which a test may ruin."""
    with (
        loopback_cluster(n_workers=1, processes=False) as cluster,
        Client(cluster, set_as_default=False) as client,
    ):
        yield client
        # Or each part would spend half a minute on reaching a scheduler that is gone.
        with dask.config.set({"distributed.comm.timeouts.connect": "0.2s"}):
            client.close()
            cluster.close()
