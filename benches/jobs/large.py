"""Validation of large modules: the largest of each group, and generated ones of megabytes."""

from collections.abc import Iterator

from benches import generated
from benches.corpora import VULKAN, Module
from benches.tables import literal, rates, size, table
from benches.timing import LARGE, Bench, is_valid, validators


def _modules(bench: Bench) -> Iterator[Module]:
    large = [module for module in bench.corpus.modules if len(module.data) >= LARGE]
    large.sort(key=lambda module: len(module.data), reverse=True)
    for group in sorted({module.group for module in large}):
        if found := next((m for m in large if m.group == group and is_valid(m)), None):
            yield found._replace(path=f"{group}, {found.path.rpartition('/')[2]}")
    count = bench.scaled(4000)
    yield Module("", "Generated functions", generated.functions(count), VULKAN)
    yield Module("", "The same with debug information", generated.debug_build(count), VULKAN)


def run(bench: Bench) -> Iterator[str]:
    yield table(
        {"Module": literal(module.path), "Size": size(len(module.data))}
        | rates(len(module.data), bench.race_over(validators(), [module], rounds=2))
        for module in _modules(bench)
    )
