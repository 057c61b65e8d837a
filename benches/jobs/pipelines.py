"""Checking a vertex and a fragment shader together, beside validating each alone."""

from collections.abc import Iterator

import spvcheck
from benches import generated
from benches.corpora import VULKAN
from benches.tables import duration, number, table
from benches.timing import SAMPLE, Bench, spread

Pair = tuple[bytes, bytes]


def together(vertex: bytes, fragment: bytes) -> bool:
    return spvcheck.validate_pipeline([vertex, fragment], VULKAN).valid


def apart(vertex: bytes, fragment: bytes) -> bool:
    return spvcheck.validate(vertex, VULKAN).valid and spvcheck.validate(fragment, VULKAN).valid


def _cases(bench: Bench) -> Iterator[tuple[str, list[Pair]]]:
    files = {module.path: module.data for module in bench.corpus.modules}
    names = [path.removesuffix(".vert.spv") for path in files if path.endswith(".vert.spv")]
    pairs = [
        (files[f"{n}.vert.spv"], files[f"{n}.frag.spv"]) for n in names if f"{n}.frag.spv" in files
    ]
    if fitting := spread([pair for pair in pairs if together(*pair)], bench.scaled(SAMPLE)):
        yield f"The mean of {len(fitting)} pairs from the corpus", fitting
    for count in map(bench.scaled, (600, 60_000)):
        yield f"Nothing but an interface of {count:,} variables", [generated.stages(count)]
    length = bench.scaled(1_000_000)
    yield f"One array of {length:,} locations", [generated.stages(1, length)]


def run(bench: Bench) -> Iterator[str]:
    rows = []
    for name, pairs in _cases(bench):
        seconds = bench.race_over({"Together": together, "Each alone": apart}, pairs)
        each = {how: duration(taken / len(pairs)) for how, taken in seconds.items()}
        cost = number(seconds["Together"] / seconds["Each alone"])
        rows.append({"Stages": name, **each, "Times as long": cost})
    yield table(rows)
