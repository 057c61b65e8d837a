"""Time spvcheck beside the tools on the PATH that do the same jobs, and print the tables."""

import argparse
import sys
from collections.abc import Sequence
from pathlib import Path

from benches import ROOT
from benches.jobs import JOBS

HOME = ROOT / "target/bench"


def parse(arguments: Sequence[str] | None) -> argparse.Namespace:
    parser = argparse.ArgumentParser("dev.py bench", description=__doc__)
    add = parser.add_argument
    about = f"which to run, by default all: {', '.join(JOBS)}"
    add("jobs", nargs="*", metavar="JOB", help=about)
    modules = parser.add_mutually_exclusive_group().add_argument
    about = "time the .spv files in a folder, not the public corpora; each subfolder is a group"
    modules("--corpus", type=Path, metavar="DIR", help=about)
    modules("--offline", action="store_true", help="time generated modules, and fetch nothing")
    about = "where the public corpora are kept (target/bench/corpora)"
    add("--cache", type=Path, default=HOME / "corpora", metavar="DIR", help=about)
    about = "where the tables and the chart are saved (target/bench)"
    add("--output", type=Path, default=HOME, metavar="DIR", help=about)
    add("--update-docs", action="store_true", help="also write them into docs/performance.md")
    add("--quick", action="store_true", help="one round on little input, to see that it works")
    options = parser.parse_intermixed_args(arguments)
    if unknown := [job for job in options.jobs if job not in JOBS]:
        parser.error(f"{unknown[0]} is not a job; choose from {', '.join(JOBS)}")
    if options.update_docs and (options.corpus or options.offline or options.quick):
        parser.error("--update-docs needs a full run on the public corpora")
    return options


def main(arguments: Sequence[str] | None = None) -> None:
    options = parse(arguments)
    from benches.run import run  # after `parse`, so that --help needs no build

    run(options)


if __name__ == "__main__":
    try:
        main()
    except KeyboardInterrupt:
        sys.exit(130)
