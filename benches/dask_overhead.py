"""What Dask costs: `queens count N --threads 2` against two worker processes of one thread each.

Usage: python benches/dask_overhead.py target/release/queens [N]

Install a release build of the package first (`pip install '.[dask]'`), and use a quiet machine.
"""

import argparse
import subprocess
import time

from distributed import Client, LocalCluster
from published import PUBLISHED

from queens_rs.dask import count


def time_threads(binary: str, n: int) -> float:
    started = time.perf_counter()
    printed = subprocess.run(
        [binary, "count", str(n), "--threads", "2"], check=True, stdout=subprocess.PIPE
    ).stdout
    seconds = time.perf_counter() - started
    assert int(printed) == PUBLISHED[n], printed
    return seconds


def time_workers(n: int) -> tuple[float, float]:
    """The seconds to start the cluster, and to count on it."""
    started = time.perf_counter()
    with (
        LocalCluster(
            n_workers=2,
            threads_per_worker=1,
            host="127.0.0.1",
            dashboard_address=None,
            scheduler_kwargs={"dashboard": False, "dashboard_address": "127.0.0.1:0"},
        ) as cluster,
        Client(cluster) as client,
    ):
        ready = time.perf_counter()
        total = count(n, client, progress=False)
        seconds = time.perf_counter() - ready
    assert total == PUBLISHED[n], total
    return ready - started, seconds


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("binary", help="the path of a release build of queens")
    parser.add_argument("n", nargs="?", type=int, default=21, choices=range(18, 23))
    options = parser.parse_args()
    threads = time_threads(options.binary, options.n)
    start_up, workers = time_workers(options.n)
    print(f"n = {options.n}: {PUBLISHED[options.n]} solutions, wall time")
    print(f"--threads 2             {threads:7.2f} s")
    print(
        f"two one-thread workers  {workers:7.2f} s  (after {start_up:.2f} s to start the cluster)"
    )
    print(f"ratio                   {workers / threads:7.3f}")


if __name__ == "__main__":
    main()
