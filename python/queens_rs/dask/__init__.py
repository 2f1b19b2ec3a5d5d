"""Counting on a `dask.distributed` cluster. It needs the extra `queens-rs[dask]`."""

from importlib.util import find_spec

if not (find_spec("distributed") and find_spec("tqdm")):
    raise ModuleNotFoundError(
        "queens_rs.dask needs its extra: pip install 'queens-rs[dask]'", name="distributed"
    )

from ._count import count

__all__ = ["count"]
