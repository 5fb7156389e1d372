# The tests on real Windows and macOS. Linted with actionlint, but not yet run.
name: Windows and macOS

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        include:
          - { os: windows-latest, python: "3.11", architecture: x64 }
          - { os: windows-latest, python: "3.13", architecture: x64 }
          - { os: macos-latest, python: "3.13", architecture: arm64 }
          - { os: macos-15-intel, python: "3.11", architecture: x64 }
    runs-on: ${{ matrix.os }}
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v6
        with:
          python-version: ${{ matrix.python }}
          architecture: ${{ matrix.architecture }}
      - run: pip install -e ".[dev]"
      - run: npm install --no-package-lock
      - run: playwright install chromium
      - run: pytest -rfEs -m "" --ignore tests/browser/test_relay.py  # which needs an ntfy server

  install-on-32-bits:
    runs-on: windows-latest
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v6
        with:
          python-version: "3.12"
          architecture: x86
      - run: pip install --only-binary ":all:" --no-binary "clue-notepad,python-constraint2" .
      - run: clue check examples/friday.clue --upto 30
