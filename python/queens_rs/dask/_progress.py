"""The progress bar, on a terminal and in a notebook."""

import sys
import warnings
from collections.abc import Callable, Iterator
from contextlib import contextmanager

with warnings.catch_warnings():
    # A notebook without ipywidgets gets a bar of text, which needs no apology.
    warnings.filterwarnings("ignore", "IProgress not found")
    from tqdm.auto import tqdm

Progress = Callable[[int, int], object]


@contextmanager
def reporter(
    progress: bool | Progress | None, n: int, done: int, chunks: int
) -> Iterator[Progress]:
    if callable(progress):
        yield progress
        return
    is_shown = _is_watched() if progress is None else progress
    with tqdm(
        desc=f"n = {n}", initial=done, total=chunks, unit="chunk", disable=not is_shown, smoothing=0
    ) as bar:
        yield lambda done, _: bar.update(done - bar.n)


def _is_watched() -> bool:
    ipython = sys.modules.get("IPython")
    return hasattr(ipython and ipython.get_ipython(), "kernel") or (
        sys.stderr is not None and sys.stderr.isatty()
    )
