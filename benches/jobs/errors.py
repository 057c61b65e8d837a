"""From an invalid module to its first error, as text."""

from collections.abc import Callable, Iterator

import spvcheck
from benches import generated
from benches.peers import spirv_tools
from benches.tables import US, durations, table
from benches.timing import SAMPLE, Bench, spread


def first_error(data: bytes, env: str) -> str:
    return str(spvcheck.validate(data, env, max_errors=1))


def run(bench: Bench) -> Iterator[str]:
    peer = spirv_tools.load()
    tools: dict[str, Callable[..., object]] = {US: first_error}
    if peer:
        tools["spirv-val"] = peer.first_error
    count = bench.scaled(SAMPLE)
    valid = spread([module for modules in bench.samples.values() for module in modules], 3 * count)
    candidates = {
        "Invalid in the corpus": ((m.data, m.env) for m in bench.corpus.modules),
        "Valid, then given one wrong opcode": ((generated.broken(m.data), m.env) for m in valid),
    }
    rows = []
    for name, modules in candidates.items():
        invalid = spread([call for call in modules if not spvcheck.validate(*call)], count)
        if calls := [call for call in invalid if not (peer and peer.validate(*call))]:
            each = {who: s / len(calls) for who, s in bench.race_over(tools, calls).items()}
            rows.append({"Modules": name, "Count": str(len(calls))} | durations(each))
    yield table(rows)
