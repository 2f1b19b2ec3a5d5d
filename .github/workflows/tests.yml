name: tests

# The release workflow calls this on every push to main, on tags and on pull requests.
on:
  workflow_call:
  push:
    branches-ignore: [main]

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  linux:
    runs-on: ubuntu-latest
    # Debian has Chromium and Firefox as plain packages, where Ubuntu has snaps.
    container: rust:trixie
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-node@v6
        with:
          node-version: 24
      - run: .ci/run

  others:
    strategy:
      fail-fast: false
      matrix:
        os: [macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 45
    steps:
      # The tests compare text with line feeds alone.
      - run: git config --global core.autocrlf false
      - uses: actions/checkout@v6
      - uses: actions/setup-python@v6
        with:
          python-version: "3.12"
      - run: cargo test --locked
      - run: python -m pip install --requirement python/requirements-dev.txt ".[dask]"
      - run: python -m pytest --quiet
