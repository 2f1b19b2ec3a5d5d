from pathlib import Path

import numpy as np
import pytest
from support import queens

import queens_rs as q

SAME_MISTAKES = {
    "count 0": lambda: q.count(0),
    "count -1": lambda: q.count(-1),
    "count 50": lambda: q.count(50),
    "count 8.5": lambda: q.count(8.5),
    f"count {10**30}": lambda: q.count(10**30),
    "count 8 --threads 0": lambda: q.count(8, threads=0),
    "count 8 --timeout 0": lambda: q.count(8, timeout=0),
    "count 8 --memory lots": lambda: q.count(8, memory="lots"),
    "count 8 --memory 1e999M": lambda: q.count(8, memory="1e999M"),
    "count 20 --memory 1K --threads 1": lambda: q.count(20, memory="1K", threads=1),
    "count 8 --checkpoint f --shard 3/2": lambda: q.count(8, checkpoint="f", shard=(3, 2)),
    "count 8 --checkpoint notes.txt": lambda: q.count(8, checkpoint="notes.txt"),
    "merge absent.ckpt": lambda: q.merge(["absent.ckpt"]),
    "list 33": lambda: q.solutions(33),
    "list 8 --limit -1": lambda: q.solutions(8, limit=-1),
    "solve 8 --seed -1": lambda: q.solve(8, seed=-1),
    "generate 10001": lambda: q.generate(10001),
    "trace 33": lambda: q.trace(33),
    "check [9,|1]": lambda: q.check("[9, 1]"),
    "show absent.txt": lambda: q.read(Path("absent.txt")),
    "show notes.txt": lambda: q.read(Path("notes.txt")),
}


@pytest.mark.parametrize("command", SAME_MISTAKES)
def test_a_mistake_gets_the_command_lines_message(command):
    Path("notes.txt").write_text("[7, 7]\n")
    with pytest.raises(ValueError, match=r"\w+ \w+") as caught:
        SAME_MISTAKES[command]()
    refusal = queens(*(word.replace("|", " ") for word in command.split()))
    assert refusal.returncode == 2
    assert str(caught.value) in refusal.stderr
    assert Path("notes.txt").read_text() == "[7, 7]\n"


@pytest.mark.parametrize(
    ("call", "error", "message"),
    [
        (lambda: q.count("8"), TypeError, "not of type str"),
        (lambda: q.count(True), TypeError, "not of type bool"),
        (lambda: q.count(float("nan")), ValueError, "whole number"),
        (lambda: q.count(float("inf")), ValueError, "whole number"),
        (lambda: q.count(8, kernel="gpu"), ValueError, "the kernel must be one of"),
        (lambda: q.count(8, method="magic"), ValueError, "must be one of"),
        (lambda: q.count(8, shard="1/2"), ValueError, "needs a checkpoint"),
        (
            lambda: q.count(8, shard="1/2", checkpoint="f", fundamental=True),
            ValueError,
            "fundamental",
        ),
        (lambda: q.count(8, method="bitmask", checkpoint="f"), ValueError, "join or auto"),
        (lambda: q.solutions(8, method="join"), ValueError, "does not list"),
        (lambda: q.Plan(12).count_chunk(-1), ValueError, "the chunk must be"),
        (lambda: q.check([9, 1]), ValueError, r"^index \[0\]: 9 is out of range"),
        (
            lambda: q.check([[0, 1, 0], [1, 0, 0], [0, 0]]),
            ValueError,
            r"^index \[2\]\[0\]: the grid is ragged",
        ),
        (lambda: q.check([0.5, 1]), ValueError, '"0.5" is not a whole number'),
        (lambda: q.check([]), ValueError, "give its size with size=N"),
        (
            lambda: q.complete(np.array([0, 0, 1, 0])),
            ValueError,
            r"they are empty \(base=1\).*queens_rs.read",
        ),
        (lambda: q.read([[0, 1], [1, 0]]), ValueError, 'notation="matrix"'),
        (lambda: q.Puzzle(4, queens=[(-1, 0)]), ValueError, "a square must be"),
        (lambda: q.check(8), TypeError, "a board must be"),
        (lambda: q.check(None), TypeError, "a board must be"),
        (lambda: q.check([object()]), TypeError, "cannot hold"),
        (lambda: q.check([2**70, 0]), ValueError, "out of range"),
        (lambda: q.write([0], "png"), ValueError, "the format must be one of"),
        (lambda: q.Puzzle(4, queens=[(4, 0)]), ValueError, "off the 4 by 4 board"),
    ],
)
def test_other_mistakes_name_their_cause(call, error, message):
    with pytest.raises(error, match=message):
        call()


def test_an_error_has_its_kind_place_and_values():
    with pytest.raises(ValueError, match="out of range") as caught:
        q.check("[0]\n[1, 3, 9, 2]")
    error = caught.value
    assert (error.kind, error.line, error.character, error.values["most"]) == (
        "out_of_range",
        2,
        8,
        "3",
    )


def test_a_size_of_memory_means_the_same_as_on_the_command_line():
    assert q.count(8, memory="1e3M") == int(queens("count", 8, "--memory", "1e3M").stdout)


def test_what_once_crashed_is_refused_or_answered():
    with pytest.raises(q.QueensError):
        q.check(range(10**9))
    assert next(q.trace(4, method=None)).action == "place"
