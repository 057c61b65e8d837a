"""From an invalid module to its first error, as text."""

from collections.abc import Iterator

import spvcheck
from benches import generated
from benches.peers import spirv_tools
from benches.tables import SPVCHECK, durations, table
from benches.timing import SAMPLE, Bench, Tools, bind, spread


def first_error(data: bytes, env: str, scalar_block_layout: bool = False) -> str:
    return str(spvcheck.validate(data, env, max_errors=1, scalar_block_layout=scalar_block_layout))


def run(bench: Bench) -> Iterator[str]:
    peer, count = spirv_tools.load(), bench.scaled(SAMPLE)
    tools: Tools = {SPVCHECK: first_error} | ({"spirv-val": peer.first_error} if peer else {})
    valid = spread([module for modules in bench.samples.values() for module in modules], 3 * count)
    candidates = {
        "Invalid in the corpus": bench.corpus.modules,
        "Given one wrong opcode": [m._replace(data=generated.broken(m.data)) for m in valid],
    }
    rows = []
    for name, modules in candidates.items():
        invalid = spread([m for m in modules if not bind(spvcheck.validate, m)()], count)
        if invalid := [m for m in invalid if not (peer and bind(peer.validate, m)())]:
            each = {who: s / len(invalid) for who, s in bench.race_over(tools, invalid).items()}
            rows.append({"Modules": name, "Count": str(len(invalid))} | durations(each))
    yield table(rows)
