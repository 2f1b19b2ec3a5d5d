name: release

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  tests:
    uses: ./.github/workflows/tests.yml

  dist:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-python@v6
        with:
          python-version: "3.12"
      - uses: actions/setup-node@v6
        with:
          node-version: 24
      - run: scripts/dist
        env:
          PYTHON: python
      - uses: actions/upload-artifact@v7
        with:
          name: dist-${{ runner.os }}
          path: dist

  page:
    if: github.ref == 'refs/heads/main' && github.event_name != 'pull_request'
    needs: [tests, dist]
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    concurrency: pages
    steps:
      - uses: actions/download-artifact@v8
        with:
          name: dist-Linux
          path: dist
      - run: mkdir site && cp dist/index.html dist/queens-code.js site
      - uses: actions/upload-pages-artifact@v5
        with:
          path: site
      - id: deploy
        uses: actions/deploy-pages@v5

  draft:
    if: startsWith(github.ref, 'refs/tags/')
    needs: [tests, dist]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          pattern: dist-*
          path: built
      # Every system builds the page and the sdist, and one copy of each will do.
      - run: mkdir dist && for system in Windows macOS Linux; do cp "built/dist-$system"/* dist; done
      - run: gh release create "$GITHUB_REF_NAME" dist/* --draft --repo "$GITHUB_REPOSITORY"
        env:
          GH_TOKEN: ${{ github.token }}
