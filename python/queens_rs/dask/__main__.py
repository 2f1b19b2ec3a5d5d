"""`python -m queens_rs.dask`, with the exit statuses of the `queens` command."""

import argparse
import os
import signal
import sys
import warnings
from contextlib import ExitStack
from typing import NoReturn

from distributed import Client, KilledWorker

from .. import Plan, _arguments, _native
from . import count


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="python -m queens_rs.dask", description="Count on a Dask cluster."
    )
    add = parser.add_argument
    add("n", metavar="N", type=int, help=f"the board's size, from 1 to {_native.MAX_COUNT_N}")
    add(
        "--scheduler",
        metavar="ADDRESS",
        help="the cluster's scheduler (default: start a local cluster)",
    )
    add(
        "--checkpoint", metavar="FILE", help="record finished work in this file, and resume from it"
    )
    add(
        "--shard",
        metavar="I/K",
        help="count only part I of K; `queens merge` adds the parts' checkpoints up",
    )
    add(
        "--scheme",
        default="auto",
        choices=["auto", *_native.schemes()],
        help="how the count is cut into chunks",
    )
    add(
        "--fundamental",
        action="store_true",
        help="count rotations and reflections of a solution once",
    )
    add("--threads", metavar="T", type=int, default=1, help="threads for each task (default: 1)")
    add(
        "--memory",
        metavar="SIZE",
        help="the most for each task, such as 2G (default: its share of its worker's)",
    )
    add("--kernel", default="auto", choices=["auto", "avx512", "avx2", "neon", "portable"])
    add(
        "--timeout",
        metavar="SECONDS",
        type=float,
        help="give up after this long, with exit status 3",
    )
    return parser


def _show_note(message: Warning | str, *where: object, **more: object) -> None:
    print(f"note: {message}", file=sys.stderr)


def main() -> int:
    options = vars(_parser().parse_args())
    address = options.pop("scheduler")
    warnings.showwarning = _show_note
    kept = (
        f"{options['checkpoint']} holds the finished work; the same command resumes\n"
        if options["checkpoint"]
        else ""
    )

    def stop(number: int, frame: object) -> NoReturn:
        # An exception could surface anywhere inside Dask. What is recorded is on the disk, and the scheduler drops
        # the tasks of a client that is gone.
        os.write(2, os.fsencode(("\n" if os.isatty(2) else "") + kept))
        os._exit(128 + number)

    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, stop)
    try:
        Plan(options["n"], threads=1, memory=_arguments.LARGEST)
        with ExitStack() as stack:
            client = None if address is None else stack.enter_context(Client(address))
            print(count(client=client, **options), flush=True)
    except TimeoutError:
        print(
            f"the time ran out first; give a larger --timeout to go further\n{kept}",
            end="",
            file=sys.stderr,
        )
        return 3
    except (ValueError, OSError, KilledWorker) as error:
        print(f"error: {error}", file=sys.stderr)
        return 2
    return 0


if __name__ == "__main__":
    sys.exit(main())
