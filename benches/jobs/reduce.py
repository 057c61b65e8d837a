"""Shrinking valid modules beside spirv-reduce, and a large one around a fault."""

import os
import shlex
import shutil
import subprocess
from collections import Counter
from collections.abc import Iterator
from itertools import islice
from pathlib import Path, PurePosixPath
from tempfile import TemporaryDirectory

import spvcheck
from benches.corpora import Module
from benches.tables import SPVCHECK, Row, durations, literal, size, table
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


def _name(module: Module) -> str:
    return literal(f"{module.group}, {PurePosixPath(module.path).name}")


def _row(module: Module, disassembler: str) -> Row:
    opcode, seconds, outcomes = _rarest_operation(module.data), {}, {}
    for who, reduce in (
        {SPVCHECK: _ours} | ({PEER: _theirs} if shutil.which(PEER) else {})
    ).items():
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
    about = {"Module": _name(module), "Size": size(len(module.data)), "Keeps": opcode}
    return about | durations(seconds) | outcomes


def _large_row(module: Module) -> Row:
    """Its middle store gets its own pointer as the value."""
    whole = spvcheck.Module(module.data)
    stores = [inst for inst in whole if inst.opcode == "OpStore"]
    store = stores[len(stores) // 2]
    faulty = whole.replace({store.index: "OpStore %{0} %{0}".format(*store.operands)})
    start = _processor_time()
    small = spvcheck.reduce(faulty, ENV, scalar_block_layout=True)
    seconds = _processor_time() - start
    counts = f"{len(whole):,} to {len(spvcheck.Module(small))}"
    about = {"Module": _name(module), "Size": size(len(module.data)), "Instructions": counts}
    return about | durations({SPVCHECK: seconds})


def _has_a_store(module: Module) -> bool:
    return any(inst.opcode == "OpStore" for inst in spvcheck.Module(module.data))


def _beside_the_peer(bench: Bench) -> str:
    if os.name != "posix" or not (disassembler := shutil.which("spirv-dis")):
        return "This job's script needs a POSIX shell and spirv-dis."
    groups = spread([*bench.samples.values()], bench.scaled(MODULES))
    wanted = bench.scaled(BYTES)
    modules = (min(group, key=lambda it: abs(len(it.data) - wanted)) for group in groups)
    return table(_row(module, disassembler) for module in modules)


def run(bench: Bench) -> Iterator[str]:
    yield _beside_the_peer(bench)
    by_size = sorted(bench.corpus.modules, key=lambda it: len(it.data), reverse=not bench.is_quick)
    valid = (it for it in by_size if spvcheck.validate(it.data, ENV, scalar_block_layout=True))
    yield table(map(_large_row, islice(filter(_has_a_store, valid), 1)))
