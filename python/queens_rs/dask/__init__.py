"""Counting on a `dask.distributed` cluster. It needs the extra `queens-rs[dask]`."""

from importlib.util import find_spec

for _package in ("distributed", "tqdm"):
    if find_spec(_package) is None:
        raise ModuleNotFoundError(
            f"queens_rs.dask needs the package {_package}: pip install 'queens-rs[dask]'",
            name=_package,
        )

from ._count import count  # noqa: E402

__all__ = ["count"]
