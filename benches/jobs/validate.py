"""Validation with default settings: each group's sample, and then every module."""

import time
from collections import Counter
from collections.abc import Iterator
from statistics import geometric_mean, median

import spvcheck
from benches.chart import Chart
from benches.corpora import Module
from benches.progress import progress
from benches.tables import SPVCHECK, Row, literal, number, rates, size, table
from benches.timing import Bench, bind, validators

#: How many modules make a turn of the pass over all of them.
BATCH = 500


def run(bench: Bench) -> Iterator[str | Chart]:
    rows, speeds = [], {}
    for group, modules in bench.samples.items():
        sizes = [len(module.data) for module in modules]
        seconds = bench.race_over(validators(), modules)
        rows.append(_row(literal(group), sizes, seconds))
        speeds[group] = {who: sum(sizes) / taken / 1e6 for who, taken in seconds.items()}
    if speeds:
        yield Chart(speeds)
    if ratios := [s[SPVCHECK] / s[who] for s in speeds.values() for who in s if who != SPVCHECK]:
        rows.append(
            {"Group": "**Geometric mean**", "Times as fast": number(geometric_mean(ratios))}
        )

    modules = bench.corpus.modules
    seconds, verdicts = _one_pass(modules)
    yield table([*rows, _row("**Whole corpus**", [len(m.data) for m in modules], seconds)])
    yield _agreement(modules, verdicts)


def _row(group: str, sizes: list[int], seconds: dict[str, float]) -> Row:
    about = {"Group": group, "Modules": f"{len(sizes):,}", "Median size": size(median(sizes))}
    return about | rates(sum(sizes), seconds)


def _one_pass(modules: list[Module]) -> tuple[dict[str, float], dict[str, list[bool]]]:
    tools = validators()
    # At least one tick, as Windows counts processor time coarsely.
    seconds = dict.fromkeys(tools, time.get_clock_info("process_time").resolution)
    verdicts: dict[str, list[bool]] = {who: [] for who in tools}
    for first in progress(range(0, len(modules), BATCH), "Whole corpus"):
        for who, validate in tools.items():
            calls = [bind(validate, module) for module in modules[first : first + BATCH]]
            start = time.process_time()
            verdicts[who] += [bool(call()) for call in calls]
            seconds[who] += time.process_time() - start
    return seconds, verdicts


def _agreement(modules: list[Module], verdicts: dict[str, list[bool]]) -> str:
    if len(verdicts) == 1:
        return f"Of the {len(modules):,} modules, {sum(verdicts[SPVCHECK]):,} are valid."
    counts, examples = Counter[str](), dict[str, str]()
    for module, ours, theirs in zip(modules, *verdicts.values(), strict=True):
        if ours == theirs:
            verdict = "Both accept" if ours else "Both reject"
        else:
            errors = bind(spvcheck.validate, module)().errors
            verdict = (
                "Only spirv-val rejects" if ours else f"Only spvcheck rejects: `{errors[0].rule}`"
            )
            examples.setdefault(verdict, literal(module.path))
        counts[verdict] += 1
    return table(
        {"Verdict": verdict, "Modules": f"{counts[verdict]:,}"}
        | ({"For example": examples[verdict]} if verdict in examples else {})
        for verdict in ("Both accept", "Both reject", *sorted(examples))
    )
