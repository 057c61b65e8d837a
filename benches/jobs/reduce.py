"""Shrinking valid modules around one instruction, beside spirv-reduce with the same script."""

import os
import shlex
import shutil
import subprocess
from collections import Counter
from collections.abc import Iterator
from pathlib import Path, PurePosixPath
from tempfile import TemporaryDirectory

import spvcheck
from benches.corpora import Module
from benches.tables import US, Row, durations, literal, size, table
from benches.timing import Bench, spread

PEER, MODULES = "spirv-reduce", 5
#: Modest, as the peer's time grows quickly.
BYTES = 5000
#: The peer takes no target, so both are held to SPIR-V's own rules, with the loosest layout.
ENV = "spv1.6"
SCRIPT = """#!/bin/sh
echo >> calls
{disassembler} --raw-id "$1" | grep -qw {opcode}
"""


def _rarest_operation(data: bytes) -> str:
    """It stands for the instruction on which a tool crashes."""
    values = (it for it in spvcheck.Module(data) if it.function and it.type_id and it.result_id)
    counts = Counter(inst.opcode for inst in values)
    return min(reversed(counts), key=counts.__getitem__, default="OpCapability")


def _processor_time() -> float:
    """With that of the processes that have been started."""
    return sum(os.times()[:4])


def _ours(module: Module, folder: Path) -> bytes:
    def keep(data: bytes) -> bool:
        (folder / "candidate.spv").write_bytes(data)
        return subprocess.call(["./keep.sh", "candidate.spv"], cwd=folder) == 0

    return spvcheck.reduce(module.data, ENV, keep=keep, scalar_block_layout=True)


def _theirs(module: Module, folder: Path) -> bytes:
    (folder / "in.spv").write_bytes(module.data)
    command = [PEER, "--scalar-block-layout", "in.spv", "-o", "out.spv", "--", "./keep.sh"]
    subprocess.run(command, cwd=folder, capture_output=True, check=True)
    return (folder / "out.spv").read_bytes()


def _row(module: Module, disassembler: str) -> Row:
    opcode, seconds, outcomes = _rarest_operation(module.data), {}, {}
    for who, reduce in ({US: _ours} | ({PEER: _theirs} if shutil.which(PEER) else {})).items():
        with TemporaryDirectory() as scratch:
            script = Path(scratch, "keep.sh")
            script.write_text(SCRIPT.format(disassembler=shlex.quote(disassembler), opcode=opcode))
            script.chmod(0o700)
            start = _processor_time()
            small = reduce(module, script.parent)
            seconds[who] = _processor_time() - start
            calls = len(Path(scratch, "calls").read_bytes())
        left = len(spvcheck.Module(small))
        outcomes[f"{who}: calls, instructions, size"] = f"{calls}, {left}, {size(len(small))}"
    name = literal(f"{module.group}, {PurePosixPath(module.path).name}")
    about = {"Module": name, "Size": size(len(module.data)), "Keeps": opcode}
    return about | durations(seconds) | outcomes


def run(bench: Bench) -> Iterator[str]:
    if os.name != "posix" or not (disassembler := shutil.which("spirv-dis")):
        yield "This job's script needs a POSIX shell and spirv-dis."
        return
    groups = spread([*bench.samples.values()], bench.scaled(MODULES))
    wanted = bench.scaled(BYTES)
    modules = (min(group, key=lambda it: abs(len(it.data) - wanted)) for group in groups)
    yield table(_row(module, disassembler) for module in modules)
