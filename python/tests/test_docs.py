import doctest
import inspect
from pathlib import Path

import pytest

import queens_rs as q

DOCS = Path(__file__).parents[2] / "docs"


@pytest.mark.parametrize("page", ["python.md", "dask.md"])
def test_the_examples_run(page):
    # Without the fences, which would pass for expected output.
    text = (DOCS / page).read_text(encoding="utf-8").replace("```", "\n")
    examples = doctest.DocTestParser().get_doctest(text, {}, page, page, 0)
    failed, attempted = doctest.DocTestRunner(optionflags=doctest.ELLIPSIS).run(examples)
    assert (failed, attempted > 0) == (0, True)


def test_every_function_has_a_docstring_and_is_in_the_manual():
    manual = (DOCS / "python.md").read_text(encoding="utf-8")
    functions = [name for name in q.__all__ if inspect.isfunction(getattr(q, name))]
    assert [
        name for name in functions if not getattr(q, name).__doc__ or f"{name}(" not in manual
    ] == []
