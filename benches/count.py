"""Benchmark the counter, beside any peers, and assert every answer.

    cargo build --release
    python3 benches/count.py [PART...] [--peer NAME=COMMAND]... [--sampled-peer NAME=COMMAND]...

Times are CPU seconds, except where a part says wall. The programs take turns, and the fastest turn counts.
"""

import argparse
import json
import os
import platform
import re
import shlex
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from typing import IO, Any

from count_plot import plot
from published import PUBLISHED

# A sampled peer runs one unit in this many: about 15 s of work for the prototype.
PEER_EVERY = {22: 300, 23: 2000, 24: 15_000, 25: 120_000, 26: 600_000}
YEAR = 365.25 * 86_400


@dataclass
class Run:
    stdout: str
    stderr: str
    cpu: float
    wall: float
    megabytes: float


class Process:
    """A running command whose own CPU time and peak memory can be had."""

    def __init__(self, command: list[str], discard: bool = False) -> None:
        self.files: list[IO[str]] = [tempfile.TemporaryFile("w+"), tempfile.TemporaryFile("w+")]
        self.started = time.perf_counter()
        self.child = subprocess.Popen(
            command, stdout=subprocess.DEVNULL if discard else self.files[0], stderr=self.files[1]
        )

    def finish(self) -> Run:
        _, status, usage = os.wait4(self.child.pid, 0)
        wall = time.perf_counter() - self.started
        self.child.returncode = os.waitstatus_to_exitcode(status)
        for file in self.files:
            file.seek(0)
        stdout, stderr = (file.read() for file in self.files)
        assert self.child.returncode == 0, f"{self.child.args!r} failed: {stderr}"
        megabytes = usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)
        return Run(stdout, stderr, usage.ru_utime + usage.ru_stime, wall, megabytes)


@dataclass
class Bench:
    queens: str
    peers: dict[str, str]
    sampled_peers: dict[str, str]
    seconds: dict[str, dict[int, float]] = field(default_factory=dict)

    def command(self, arguments: str) -> list[str]:
        return [self.queens, *shlex.split(arguments)]

    def estimate(self, n: int, flags: str) -> tuple[dict[str, Any], Run]:
        run = Process(self.command(f"count {n} --estimate --json --threads 1 {flags}")).finish()
        estimate = json.loads(run.stdout)
        # Its times are wall times; on a busy machine, only the share that it ran is its own.
        for key in ("core_seconds", "core_seconds_error"):
            estimate[key] *= run.cpu / run.wall
        return estimate, run

    def has_kernel(self, kernel: str) -> bool:
        return subprocess.run(self.command(f"count 1 --kernel {kernel}"), capture_output=True).returncode == 0


def race(n: int, commands: dict[str, list[str]], turns: int, key: Callable[[Run], float]) -> dict[str, Run]:
    """Each command's best run. Every one must print the published count."""
    runs: dict[str, list[Run]] = {name: [] for name in commands}
    for _ in range(turns):
        for name, command in commands.items():
            runs[name].append(Process(command).finish())
            assert str(PUBLISHED[n]) in runs[name][-1].stdout.split(), f"{name} is wrong for n = {n}"
    return {name: min(its_runs, key=key) for name, its_runs in runs.items()}


def report(n: int, seconds: dict[str, float], more: str = "") -> None:
    ours = next(iter(seconds.values()))
    print(f"n = {n}: " + "; ".join(f"{name} {s:.4g} s ({s / ours:.2f}x)" for name, s in seconds.items()) + more)


def exact(bench: Bench) -> None:
    """Whole counts on one thread, against the peers. A peer whose program is missing for an n sits that n out."""
    for n, turns in ((17, 5), (18, 3), (19, 1), (20, 1), (21, 1)):
        commands = {"queens": bench.command(f"count {n} --threads 1")}
        for name, template in bench.peers.items():
            command = shlex.split(template.format(n=n))
            if Path(command[0]).exists():
                commands[name] = command
        best = race(n, commands, turns, lambda run: run.cpu)
        report(n, {name: run.cpu for name, run in best.items()}, f"; {best['queens'].megabytes:.0f} MB")
        for name, run in best.items():
            bench.seconds.setdefault(name, {})[n] = run.cpu


def sampled(bench: Bench) -> None:
    """Estimates on one thread, against the published counts and the sampled peers."""
    for n in range(22, 29):
        estimate, run = bench.estimate(n, f"--timeout {10 if n < 25 else 30 if n < 27 else 90} --seed {n}")
        count, error, core = estimate["count_estimate"], estimate["count_error"], estimate["core_seconds"]
        seconds = {"queens": core}
        for name, template in bench.sampled_peers.items() if n in PEER_EVERY else ():
            peer = Process(shlex.split(template.format(n=n, every=PEER_EVERY[n]))).finish()
            seconds[name] = float(peer.stderr.split()[0]) * peer.cpu / peer.wall
        errors_off = (count - PUBLISHED[n]) / error if n in PUBLISHED else None
        report(n, seconds, f"; {core / YEAR:.3g} core-years +- {estimate['core_seconds_error'] / core:.0%}")
        print(f"  count {count:.3e} +- {error:.1e}, from {estimate['samples']} samples", end="")
        print("" if errors_off is None else f", {errors_off:+.1f} standard errors from the published", end="")
        print(f"; {run.megabytes:.0f} MB used, {estimate['memory_bytes'] / 2**20:.0f} MB at most")
        assert errors_off is None or abs(errors_off) < 4
        for name, its_seconds in seconds.items():
            bench.seconds.setdefault(name, {})[n] = its_seconds


def kernels(bench: Bench) -> None:
    """Each kernel on one thread: whole counts, then the same sample."""
    present = [kernel for kernel in ("avx512", "avx2", "neon", "portable") if bench.has_kernel(kernel)]
    if "avx512" not in present:
        print("this CPU lacks avx512, so there is no ratio to it")
    for n, turns in ((17, 5), (18, 3), (19, 2), (20, 1)):
        commands = {kernel: bench.command(f"count {n} --threads 1 --kernel {kernel}") for kernel in present}
        report(n, {name: run.cpu for name, run in race(n, commands, turns, lambda run: run.cpu).items()})
    for n in (21, 22):
        report(
            n, {kernel: bench.estimate(n, f"--timeout 6 --kernel {kernel}")[0]["core_seconds"] for kernel in present}
        )
    methods = {"portable": "--threads 1 --kernel portable", "bitmask": "--method bitmask"}
    commands = {name: bench.command(f"count 17 {flags}") for name, flags in methods.items()}
    report(17, {name: run.cpu for name, run in race(17, commands, 1, lambda run: run.cpu).items()})


def small(bench: Bench) -> None:
    """Start-up in wall time, and listing against counting."""
    best = race(8, {"count 8": bench.command("count 8")}, 100, lambda run: run.wall)
    print(f"count 8: {best['count 8'].wall * 1000:.2f} ms")
    # A child's peak memory starts from this process's, so the lines must not pile up here.
    with subprocess.Popen(bench.command("list 15"), stdout=subprocess.PIPE) as listed:
        assert sum(1 for _ in listed.stdout or ()) == PUBLISHED[15]
    counting = race(15, {"count": bench.command("count 15 --method bitmask")}, 3, lambda run: run.cpu)["count"]
    listing = min(Process(bench.command("list 15"), discard=True).finish().cpu for _ in range(3))
    report(15, {"count by bitmask": counting.cpu, "list": listing})


def threads(bench: Bench) -> None:
    """Two threads against one, and what a checkpoint adds, in wall time. It needs an idle machine."""
    commands = {f"{count} threads": bench.command(f"count 19 --threads {count}") for count in (2, 1)}
    report(19, {name: run.wall for name, run in race(19, commands, 5, lambda run: run.wall).items()})
    # Two programs that share nothing show how real the two cores are.
    side_by_side = min(max(run.wall for run in together([commands["1 threads"]] * 2)) for _ in range(3))
    print(f"  two separate one-thread counts at once: {side_by_side:.4g} s")
    with tempfile.TemporaryDirectory(dir=".") as folder:
        flags = {"plain": "", "checkpoint": f"--checkpoint {shlex.quote(folder)}/q"}
        commands = {name: bench.command(f"count 21 --threads 2 {flag}") for name, flag in flags.items()}
        best = race(21, commands, 1, lambda run: run.wall)
    report(21, {name: run.wall for name, run in best.items()}, f"; {best['plain'].megabytes:.0f} MB")


def together(commands: Iterable[list[str]]) -> list[Run]:
    return [process.finish() for process in [Process(command) for command in commands]]


def shards(bench: Bench) -> None:
    """All of n = 22 in 16 shards. They run at once, so that the machine's moods touch them alike."""
    with tempfile.TemporaryDirectory() as folder:
        files = [f"{folder}/{part}" for part in range(1, 17)]
        flags = [f"--checkpoint {shlex.quote(file)} --shard {part}/16" for part, file in enumerate(files, 1)]
        costs = [run.cpu for run in together(bench.command(f"count 22 --threads 1 {flag}") for flag in flags)]
        race(22, {"merge": [bench.queens, "merge", *files]}, 1, lambda run: run.cpu)
        print(
            f"n = 22: {sum(costs):.4g} s in all; the dearest shard is {max(costs) / min(costs) - 1:.1%} over the cheapest"
        )
        # This shard has no chunks, so planning is all that it does.
        run = Process(bench.command(f"count 28 --checkpoint {shlex.quote(folder)}/plan --shard 200000/200000")).finish()
        print(f"planning n = 28: {run.cpu:.2f} s, {run.megabytes:.0f} MB")


def memory(bench: Bench) -> None:
    """The same sample with less and less memory."""
    for n, seconds in ((26, 12), (28, 20)):
        refusal = subprocess.run(bench.command(f"count {n} --threads 1 --memory 1M"), capture_output=True, text=True)
        least = int(re.findall(r"at least (\d+)M", refusal.stderr)[0])
        costs = {}
        for megabytes in (1024, 256, least):
            estimate, run = bench.estimate(n, f"--timeout {seconds} --memory {megabytes}M")
            assert run.megabytes <= megabytes
            costs[f"{megabytes}M ({run.megabytes:.0f} used)"] = estimate["core_seconds"]
        report(n, costs)


def estimates(bench: Bench) -> None:
    """How often an estimate lies within two of its standard errors, and how its time compares with a real run."""
    for n, timeout in ((18, 0.15), (19, 0.3), (20, 0.6)):
        found = [bench.estimate(n, f"--timeout {timeout} --seed {seed}")[0] for seed in range(100)]
        within = sum(abs(one["count_estimate"] - PUBLISHED[n]) <= 2 * one["count_error"] for one in found)
        print(f"n = {n}: {within} of 100 within two standard errors")
        ratios = []
        with one_core():
            for seed in range(10):
                real = Process(bench.command(f"count {n} --threads 1"))
                # On half of a core, this samples as much as the default timeout does on a whole one.
                estimate, _ = bench.estimate(n, f"--timeout 20 --seed {seed}")
                run = real.finish()
                assert int(run.stdout) == PUBLISHED[n]
                ratios.append(estimate["core_seconds"] / run.cpu)
        print(f"  its time over that of a real run beside it, for 10 seeds: {min(ratios):.2f} to {max(ratios):.2f}")


@contextmanager
def one_core() -> Iterator[None]:
    """On Linux, makes the commands started within share a core, so that a noisy machine slows them alike."""
    if sys.platform != "linux":
        yield
        return
    cores = os.sched_getaffinity(0)
    os.sched_setaffinity(0, {min(cores)})
    try:
        yield
    finally:
        os.sched_setaffinity(0, cores)


PARTS = {part.__name__: part for part in (exact, sampled, kernels, small, threads, shards, memory, estimates)}


def cpu_name() -> str:
    info = Path("/proc/cpuinfo")
    names = re.findall(r"model name\s*: (.*)", info.read_text()) if info.exists() else []
    return str(names[0]) if names else platform.processor()


def main() -> None:
    parts_help = "\n".join(f"  {name:10} {part.__doc__}" for name, part in PARTS.items())
    parser = argparse.ArgumentParser(
        description=__doc__, epilog=f"parts:\n{parts_help}", formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("parts", nargs="*", metavar="PART", help="by default, all")
    parser.add_argument("--queens", default="target/release/queens", metavar="PATH")
    for flag, meaning in (
        ("--peer", "counts {n} on one thread, and prints the count"),
        ("--sampled-peer", "runs one unit of {n} in {every}; its stderr starts with the seconds for all"),
    ):
        parser.add_argument(flag, action="append", default=[], metavar="NAME=COMMAND", help=meaning)
    parser.add_argument("--plot", type=Path, metavar="FILE", help="draw the times of `exact` and `sampled` as SVG")
    args = parser.parse_args()
    if unknown := set(args.parts) - set(PARTS):
        parser.error(f"no such part: {', '.join(unknown)}")
    bench = Bench(
        args.queens, *(dict(peer.split("=", 1) for peer in peers) for peers in (args.peer, args.sampled_peer))
    )
    print(f"{cpu_name()}, {os.cpu_count()} cores")
    for name in args.parts or PARTS:
        print(f"\n## {name}", flush=True)
        PARTS[name](bench)
    if args.plot:
        args.plot.write_text(plot(bench.seconds, first_sampled=22))


if __name__ == "__main__":
    main()
