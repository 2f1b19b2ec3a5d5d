"""Benchmark the counter, beside any peers, and assert every answer.

    cargo build --release
    python3 benches/count.py [PART...] [--peer NAME=COMMAND]... [--baseline PATH]

Times are CPU seconds, except where a part says wall. The programs take turns, and the fastest turn counts.
"""

import argparse
import json
import math
import os
import re
import shlex
import subprocess
import tempfile
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from count_plot import plot
from process import Process, Run, cpu_name, one_core, together
from published import PUBLISHED

KERNELS = ("avx512", "avx2", "neon", "portable")
YEAR = 365.25 * 86_400


@dataclass
class Bench:
    queens: str
    peers: dict[str, str]
    baseline: str | None
    reads_the_clock: bool = False
    """Whether its estimates are in wall time, as they are before release 0.2."""
    seconds: dict[str, dict[int, float]] = field(default_factory=dict)

    def command(self, arguments: str) -> list[str]:
        return [self.queens, *shlex.split(arguments)]

    def beside(self, baseline: str) -> dict[str, "Bench"]:
        version = Process([baseline, "--version"]).finish().stdout
        other = replace(self, queens=baseline, reads_the_clock=" 0.1." in version)
        return {"queens": self, "baseline": other}

    def estimate(self, n: int, flags: str) -> tuple[dict[str, Any], Run]:
        run = Process(self.command(f"count {n} --estimate --json --threads 1 {flags}")).finish()
        estimate = json.loads(run.stdout)
        if self.reads_the_clock:
            # On a busy machine, only the share of the time that it ran is its own.
            for key in ("core_seconds", "core_seconds_error"):
                estimate[key] *= run.cpu / run.wall
        return estimate, run

    def has_kernel(self, kernel: str) -> bool:
        return (
            subprocess.run(
                self.command(f"count 1 --kernel {kernel}"), capture_output=True
            ).returncode
            == 0
        )


def race(
    n: int, commands: dict[str, list[str]], turns: int, key: Callable[[Run], float]
) -> dict[str, Run]:
    """Each command's best run. Every one must print the published count."""
    runs: dict[str, list[Run]] = {name: [] for name in commands}
    for _ in range(turns):
        for name, command in commands.items():
            runs[name].append(Process(command).finish())
            assert str(PUBLISHED[n]) in runs[name][-1].stdout.split(), (
                f"{name} is wrong for n = {n}"
            )
    return {name: min(its_runs, key=key) for name, its_runs in runs.items()}


def report(n: int, seconds: dict[str, float], more: str = "") -> None:
    ours = next(iter(seconds.values()))
    print(
        f"n = {n}: "
        + "; ".join(f"{name} {s:.4g} s ({s / ours:.2f}x)" for name, s in seconds.items())
        + more
    )


def exact(bench: Bench) -> None:
    """Whole counts on one thread, against the peers. A peer whose program is missing for an n sits that n out."""
    for n, turns in ((17, 5), (18, 3), (19, 1), (20, 1), (21, 1)):
        commands = {"queens": bench.command(f"count {n} --threads 1")}
        for name, template in bench.peers.items():
            command = shlex.split(template.format(n=n))
            if Path(command[0]).exists():
                commands[name] = command
        best = race(n, commands, turns, lambda run: run.cpu)
        report(
            n, {name: run.cpu for name, run in best.items()}, f"; {best['queens'].megabytes:.0f} MB"
        )
        for name, run in best.items():
            bench.seconds.setdefault(name, {})[n] = run.cpu


def sampled(bench: Bench) -> None:
    """Estimates on one thread, against the published counts."""
    for n in range(22, 31):
        estimate, run = bench.estimate(
            n, f"--timeout {10 if n < 25 else 30 if n < 27 else 60} --seed {n}"
        )
        count, error, core = (
            estimate["count_estimate"],
            estimate["count_error"],
            estimate["core_seconds"],
        )
        errors_off = (count - PUBLISHED[n]) / error if n in PUBLISHED else None
        report(
            n,
            {"queens": core},
            f"; {core / YEAR:.3g} core-years +- {estimate['core_seconds_error'] / core:.0%}",
        )
        print(f"  count {count:.3e} +- {error:.1e}, from {estimate['samples']} samples", end="")
        print(
            "" if errors_off is None else f", {errors_off:+.1f} standard errors from the published",
            end="",
        )
        print(f"; {run.megabytes:.0f} MB used, {estimate['memory_bytes'] / 2**20:.0f} MB at most")
        assert errors_off is None or abs(errors_off) < 4
        bench.seconds.setdefault("queens", {})[n] = core


def baseline(bench: Bench) -> None:
    """Whole counts on each kernel, sharing one core with the build of --baseline. The mean of the turns counts."""
    if bench.baseline is None:
        return
    builds = bench.beside(bench.baseline)

    def whole(n: int, turns: int, flags: str = "") -> None:
        commands = [one.command(f"count {n} --threads 1 {flags}") for one in builds.values()]
        with one_core():
            runs = [together(commands) for _ in range(turns)]
        assert all(int(run.stdout) == PUBLISHED[n] for turn in runs for run in turn)
        report(
            n,
            {
                name: sum(turn[index].cpu for turn in runs) / turns
                for index, name in enumerate(builds)
            },
        )

    for kernel in filter(bench.has_kernel, KERNELS):
        print(kernel)
        for n, turns in (
            (12, 200),
            (13, 100),
            (14, 60),
            (15, 20),
            (16, 10),
            (17, 3),
            (18, 2),
            (19, 1),
        ):
            whole(n, turns, f"--kernel {kernel}")
    print("the best kernel")
    for n in (20, 21, 22):
        whole(n, 1)


def frontier(bench: Bench) -> None:
    """Samples of n = 26 to 30, sharing one core with the build of --baseline."""
    if bench.baseline is None:
        return
    builds = bench.beside(bench.baseline)
    for n, seconds in ((26, 60), (28, 180), (29, 180), (30, 240)):
        with one_core(), ThreadPoolExecutor() as pool:
            flags = f"--timeout {seconds} --seed {n}"
            runs = {name: pool.submit(one.estimate, n, flags) for name, one in builds.items()}
        found = {name: run.result()[0] for name, run in runs.items()}
        errors = " and ".join(
            f"{one['core_seconds_error'] / one['core_seconds']:.0%}" for one in found.values()
        )
        report(n, {name: one["core_seconds"] for name, one in found.items()}, f"; +- {errors}")


def chunks(bench: Bench) -> None:
    """Evenly spaced chunks of the boards that have rings, their time scaled up to the whole count."""
    for n, wanted in ((26, 32), (28, 6), (30, 2)):
        all_chunks = 2 ** (n - 11) - 1
        shards = math.ceil(all_chunks / wanted)
        with tempfile.TemporaryDirectory() as folder:
            file = Path(folder, "shard")
            flags = f"--shard {shards // 3}/{shards} --checkpoint {shlex.quote(str(file))}"
            run = Process(bench.command(f"count {n} --threads 1 {flags}")).finish()
            seconds = [float(one) for one in re.findall(r"seconds=(\S+)", file.read_text())]
        whole = sum(seconds) / len(seconds) * all_chunks
        spread = f"{len(seconds)} chunks of {min(seconds):.3g} to {max(seconds):.3g} s"
        report(n, {"queens": whole}, f"; {spread}; {run.megabytes:.0f} MB")


def kernels(bench: Bench) -> None:
    """Each kernel on one thread: whole counts, then the same sample."""
    present = list(filter(bench.has_kernel, KERNELS))
    if "avx512" not in present:
        print("this CPU lacks avx512, so there is no ratio to it")
    for n, turns in ((17, 5), (18, 3), (19, 2), (20, 1)):
        commands = {
            kernel: bench.command(f"count {n} --threads 1 --kernel {kernel}") for kernel in present
        }
        report(
            n,
            {name: run.cpu for name, run in race(n, commands, turns, lambda run: run.cpu).items()},
        )
    for n in (21, 22):
        report(
            n,
            {
                kernel: bench.estimate(n, f"--timeout 6 --kernel {kernel}")[0]["core_seconds"]
                for kernel in present
            },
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
    counting = race(
        15, {"count": bench.command("count 15 --method bitmask")}, 3, lambda run: run.cpu
    )["count"]
    listing = min(Process(bench.command("list 15"), discard=True).finish().cpu for _ in range(3))
    report(15, {"count by bitmask": counting.cpu, "list": listing})


def threads(bench: Bench) -> None:
    """Two threads against one, and what a checkpoint adds, in wall time. It needs an idle machine."""
    commands = {
        f"{count} threads": bench.command(f"count 19 --threads {count}") for count in (2, 1)
    }
    report(
        19, {name: run.wall for name, run in race(19, commands, 5, lambda run: run.wall).items()}
    )
    # Two programs that share nothing show how real the two cores are.
    side_by_side = min(
        max(run.wall for run in together([commands["1 threads"]] * 2)) for _ in range(3)
    )
    print(f"  two separate one-thread counts at once: {side_by_side:.4g} s")
    with tempfile.TemporaryDirectory(dir=".") as folder:
        flags = {"plain": "", "checkpoint": f"--checkpoint {shlex.quote(folder)}/q"}
        commands = {
            name: bench.command(f"count 21 --threads 2 {flag}") for name, flag in flags.items()
        }
        best = race(21, commands, 1, lambda run: run.wall)
    report(
        21, {name: run.wall for name, run in best.items()}, f"; {best['plain'].megabytes:.0f} MB"
    )


def shards(bench: Bench) -> None:
    """All of n = 22 in 16 shards. They run at once, so that the machine's moods touch them alike."""
    with tempfile.TemporaryDirectory() as folder:
        files = [f"{folder}/{part}" for part in range(1, 17)]
        flags = [
            f"--checkpoint {shlex.quote(file)} --shard {part}/16"
            for part, file in enumerate(files, 1)
        ]
        costs = [
            run.cpu
            for run in together(bench.command(f"count 22 --threads 1 {flag}") for flag in flags)
        ]
        race(22, {"merge": [bench.queens, "merge", *files]}, 1, lambda run: run.cpu)
        print(
            f"n = 22: {sum(costs):.4g} s in all; the dearest shard is {max(costs) / min(costs) - 1:.1%} over the cheapest"
        )
        # This shard has no chunks, so planning is all that it does.
        run = Process(
            bench.command(f"count 28 --checkpoint {shlex.quote(folder)}/plan --shard 200000/200000")
        ).finish()
        print(f"planning n = 28: {run.cpu:.2f} s, {run.megabytes:.0f} MB")


def verify(bench: Bench) -> None:
    """One shard counted, and then recounted in each way."""
    for n, parts in ((20, 32), (22, 512)):
        with tempfile.TemporaryDirectory() as folder:
            file = shlex.quote(f"{folder}/shard")
            commands = {
                "count": f"count {n} --shard 1/{parts} --checkpoint {file}",
                "mirrored": f"verify {file} --all",
                "independent": f"verify {file} --all --independent",
            }
            runs = {
                name: Process(bench.command(f"{words} --threads 1")).finish()
                for name, words in commands.items()
            }
        report(n, {name: run.cpu for name, run in runs.items()})


def memory(bench: Bench) -> None:
    """The same sample with less and less memory."""
    for n, seconds in ((26, 12), (28, 20)):
        refusal = subprocess.run(
            bench.command(f"count {n} --threads 1 --memory 1M"), capture_output=True, text=True
        )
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
        within = sum(
            abs(one["count_estimate"] - PUBLISHED[n]) <= 2 * one["count_error"] for one in found
        )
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
        print(
            f"  its time over that of a real run beside it, for 10 seeds: {min(ratios):.2f} to {max(ratios):.2f}"
        )


PARTS = {
    part.__name__: part
    for part in (
        exact,
        sampled,
        baseline,
        frontier,
        chunks,
        kernels,
        small,
        threads,
        shards,
        verify,
        memory,
        estimates,
    )
}


def main() -> None:
    parts_help = "\n".join(f"  {name:10} {part.__doc__}" for name, part in PARTS.items())
    parser = argparse.ArgumentParser(
        description=__doc__,
        epilog=f"parts:\n{parts_help}",
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    parser.add_argument("parts", nargs="*", metavar="PART", help="by default, all")
    parser.add_argument("--queens", default="target/release/queens", metavar="PATH")
    parser.add_argument(
        "--peer",
        action="append",
        default=[],
        metavar="NAME=COMMAND",
        help="counts {n} on one thread, and prints the count",
    )
    parser.add_argument("--baseline", metavar="PATH", help="another build of queens")
    parser.add_argument(
        "--plot", type=Path, metavar="FILE", help="draw the times of `exact` and `sampled` as SVG"
    )
    args = parser.parse_args()
    if unknown := set(args.parts) - set(PARTS):
        parser.error(f"no such part: {', '.join(unknown)}")
    bench = Bench(args.queens, dict(peer.split("=", 1) for peer in args.peer), args.baseline)
    print(f"{cpu_name()}, {os.cpu_count()} cores")
    for name in args.parts or PARTS:
        print(f"\n## {name}", flush=True)
        PARTS[name](bench)
    if args.plot:
        args.plot.write_text(plot(bench.seconds, first_sampled=22))


if __name__ == "__main__":
    main()
