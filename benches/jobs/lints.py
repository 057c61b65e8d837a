"""Validation with the lints on, beside a spirv-val that only validates."""

from collections.abc import Iterator
from functools import partial
from itertools import takewhile
from statistics import median

import spvcheck
from benches.corpora import VULKAN, Module
from benches.tables import SPVCHECK, duration, number, table
from benches.timing import Bench, is_valid, spread, validators

WORKGROUP_MODELS = {"GLCompute", "TaskNV", "TaskEXT", "MeshNV", "MeshEXT", "Kernel"}
KERNELS = 60
#: The first word of an OpControlBarrier, which rules out most modules without decoding them.
BARRIER = (4 << 16 | 224).to_bytes(4, "little")

lint = partial(spvcheck.validate, lint=True)


def _has_workgroups(module: Module) -> bool:
    preamble = takewhile(
        lambda it: not it.opcode.startswith("OpType"), spvcheck.Module(module.data)
    )
    return any(
        it.opcode == "OpEntryPoint" and it.operands[0] in WORKGROUP_MODELS for it in preamble
    )


def _has_barrier(module: Module) -> bool:
    return (
        BARRIER in module.data
        and is_valid(module)
        and _has_workgroups(module)
        and "OpControlBarrier" in spvcheck.disassemble(module.data)
    )


def run(bench: Bench) -> Iterator[str]:
    tools = validators() | {SPVCHECK: lint}
    task = "Shaders without workgroups"
    yield table(
        bench.compare(
            task, tools, lambda m: m if m.env == VULKAN and not _has_workgroups(m) else None
        )
    )

    kernels = spread([*filter(_has_barrier, bench.corpus.modules)], bench.scaled(KERNELS))
    if times := [bench.race_over(tools, [module], rounds=1) for module in kernels]:
        heading, ours = f"Of {len(times)} modules with a barrier", [s[SPVCHECK] for s in times]
        middle = {heading: "The median", SPVCHECK: duration(median(ours))}
        if "spirv-val" in tools:
            ratios = (seconds["spirv-val"] / seconds[SPVCHECK] for seconds in times)
            middle["Times as fast as spirv-val"] = number(median(ratios))
        yield table([middle, {heading: "The slowest", SPVCHECK: duration(max(ours))}])
