"""Validation with the lints on, beside a spirv-val that only validates."""

from collections.abc import Iterator
from statistics import median

import spvcheck
from benches.corpora import Module
from benches.tables import US, duration, number, table
from benches.timing import Bench, spread, validators

WORKGROUP_STAGES = {"compute", "task", "mesh", "kernel"}
KERNELS = 40


def lint(data: bytes, env: str) -> spvcheck.Report:
    return spvcheck.validate(data, env, lint=True)


def _has_workgroups(module: Module) -> bool:
    return any(e.stage in WORKGROUP_STAGES for e in spvcheck.reflect(module.data).entry_points)


def run(bench: Bench) -> Iterator[str]:
    tools = validators() | {US: lint}
    task = "Modules without workgroups"
    yield table(
        bench.compare(task, tools, lambda m: None if _has_workgroups(m) else (m.data, m.env))
    )

    kernels = [
        module
        for modules in bench.samples.values()
        for module in modules
        if _has_workgroups(module) and "OpControlBarrier" in spvcheck.disassemble(module.data)
    ]
    kernels = spread(kernels, bench.scaled(KERNELS))
    if times := [bench.race_over(tools, [(m.data, m.env)], rounds=2) for m in kernels]:
        rows = []
        for name, pick in ("The median", median), ("The slowest", max):
            ours = pick(seconds[US] for seconds in times)
            rows.append({f"Of {len(times)} modules with a barrier": name, US: duration(ours)})
        if len(tools) > 1:
            ratios = [seconds["spirv-val"] / seconds[US] for seconds in times]
            rows[0]["Times as fast as spirv-val"] = number(median(ratios))
        yield table(rows)
