"""Validation with the lints on, beside a spirv-val that only validates."""

from collections.abc import Iterator
from functools import partial
from statistics import median

import spvcheck
from benches.corpora import VULKAN, Module
from benches.tables import US, duration, number, table
from benches.timing import Bench, is_valid, spread, validators

WORKGROUP_STAGES = {"compute", "task", "mesh", "kernel"}
KERNELS = 60
#: The first word of an OpControlBarrier, which rules out most modules without decoding them.
BARRIER = (4 << 16 | 224).to_bytes(4, "little")

lint = partial(spvcheck.validate, lint=True)


def _has_workgroups(module: Module) -> bool:
    return any(e.stage in WORKGROUP_STAGES for e in spvcheck.reflect(module.data).entry_points)


def _has_barrier(module: Module) -> bool:
    return (
        BARRIER in module.data
        and is_valid(module)
        and _has_workgroups(module)
        and "OpControlBarrier" in spvcheck.disassemble(module.data)
    )


def run(bench: Bench) -> Iterator[str]:
    tools = validators() | {US: lint}
    task = "Shaders without workgroups"
    yield table(
        bench.compare(
            task, tools, lambda m: m if m.env == VULKAN and not _has_workgroups(m) else None
        )
    )

    kernels = spread([*filter(_has_barrier, bench.corpus.modules)], bench.scaled(KERNELS))
    if times := [bench.race_over(tools, [module], rounds=1) for module in kernels]:
        heading, ours = f"Of {len(times)} modules with a barrier", [s[US] for s in times]
        middle = {heading: "The median", US: duration(median(ours))}
        if "spirv-val" in tools:
            ratios = (seconds["spirv-val"] / seconds[US] for seconds in times)
            middle["Times as fast as spirv-val"] = number(median(ratios))
        yield table([middle, {heading: "The slowest", US: duration(max(ours))}])
