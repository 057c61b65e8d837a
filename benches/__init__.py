"""The benchmarks behind docs/performance.md, which `scripts/dev.py bench` runs."""

from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
