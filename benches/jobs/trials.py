"""The lints with their trial runs, beside one run of the same kernel in Oclgrind."""

import shutil
from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory

import spvcheck
from benches import ROOT
from benches.jobs.lints import lint
from benches.peers import oclgrind
from benches.processes import installed_command, race_commands
from benches.tables import SPVCHECK, Row, duration, durations, number, table
from benches.timing import Bench

KERNELS, ENV = ROOT / "benches/kernels", "opencl2.2"
EMPTY = "kernel void empty(global const float *in, global float *out, uint count) {}"


def _row(bench: Bench, source: Path) -> Row:
    module = source.with_suffix(".spv")
    data = module.read_bytes()
    workgroup = spvcheck.reflect(data).entry_points[0].workgroup_size
    assert workgroup
    commands = {
        SPVCHECK: [installed_command(), "--target-env", ENV, "--lint", module.name],
        "Oclgrind": oclgrind.command(source, workgroup),
    }
    seconds = race_commands(bench, commands, source.parent)
    call = bench.race_over({SPVCHECK: lint}, [(data, ENV)])[SPVCHECK]
    row = {"Kernel": source.stem} | durations(seconds) | {"spvcheck in process": duration(call)}
    if "Oclgrind" in seconds:
        row["Times as fast in process"] = number(seconds["Oclgrind"] / call)
    return row


def run(bench: Bench) -> Iterator[str]:
    with TemporaryDirectory() as scratch:
        folder = shutil.copytree(KERNELS, Path(scratch, "kernels"))
        yield table(_row(bench, source) for source in sorted(folder.glob("*.cl")))
        if shutil.which(oclgrind.PROGRAM):
            (folder / "empty.cl").write_text(EMPTY, encoding="utf-8")
            command = oclgrind.command(folder / "empty.cl", (1, 1, 1))
            seconds = race_commands(bench, {"Oclgrind": command}, folder)["Oclgrind"]
            yield f"Oclgrind takes {duration(seconds)} to start and compile an empty kernel."
