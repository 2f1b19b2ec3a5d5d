#!/usr/bin/env bash
# Builds the Python package into .venv and tests it. Arguments go to pytest.
set -euo pipefail
cd "$(dirname "$0")/.."
. python/venv.sh

# The dev profile is optimised, and shares target/debug with `cargo test`.
maturin develop --quiet --locked
python -m pytest --quiet "$@"
python -m mypy.stubtest --concise --mypy-config-file pyproject.toml queens_rs._native

# The oldest releases that the extra allows, ahead of the newest on the path.
oldest=$VIRTUAL_ENV/oldest
mapfile -t pins < <(grep '^dask = ' pyproject.toml | grep -o '[a-z]*>=[0-9.]*' | sed 's/>=/==/')
[ -d "$oldest" ] || python -m pip install --quiet --no-warn-conflicts --target "$oldest" "${pins[@]}"
PYTHONPATH=$oldest python -m pytest --quiet python/tests/test_dask.py -k "small_boards or adaptive or only_worker or three_times"
