name: CI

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

env:
  PYTHONUTF8: "1"

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        include:
          - { os: ubuntu-latest, python: "3.10" }
          - { os: ubuntu-latest, python: "3.14" }
          - { os: ubuntu-latest, python: "3.14t" }
          - { os: macos-latest, python: "3.13" }
          - { os: windows-latest, python: "3.13" }
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-python@v6
        with:
          python-version: ${{ matrix.python }}
      - run: python scripts/dev.py test

  lint:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - run: python scripts/dev.py lint
      - run: python scripts/dev.py generate --check

  wheel:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-24.04, ubuntu-24.04-arm, macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-python@v6
        with:
          python-version: "3.10"
      - uses: PyO3/maturin-action@v1
        with:
          args: --release --locked --out dist
          manylinux: auto
          # In the container, so that the launcher needs no newer libc than the wheel's tag says.
          before-script-linux: cargo build --release --locked -p spvcheck-launcher
      - if: runner.os != 'Linux'
        run: cargo build --release --locked -p spvcheck-launcher
      - name: Add the launcher
        run: python scripts/build_backend.py dist/*.whl --launcher "$LAUNCHER"
        env:
          LAUNCHER: target/release/spvcheck${{ runner.os == 'Windows' && '.exe' || '' }}
      - name: Try the launcher, and the Python command behind it
        run: |
          python -m pip install dist/*.whl
          spvcheck --target-env vulkan1.0 examples/lights.spv
          spvcheck --reflect examples/lights.spv
          spvcheck-python --version
      - uses: actions/upload-artifact@v6
        with:
          name: wheel-${{ matrix.os }}
          path: dist

  sdist:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-python@v6
        with:
          python-version: "3.10"
      - uses: PyO3/maturin-action@v1
        with:
          command: sdist
          args: --out dist
      - name: Try it
        run: |
          python -m pip install dist/*.tar.gz
          spvcheck --reflect examples/lights.spv
          spvcheck-python --version
      - uses: actions/upload-artifact@v6
        with:
          name: sdist
          path: dist
