"""Disassembling with friendly names, and assembling that text again."""

from collections.abc import Iterator

import spvcheck
from benches.corpora import Module
from benches.peers import spirv_tools
from benches.tables import SPVCHECK, table
from benches.timing import Bench, Tools


def run(bench: Bench) -> Iterator[str]:
    peer = spirv_tools.load()
    disassemblers: Tools = {SPVCHECK: spvcheck.disassemble}
    assemblers: Tools = {SPVCHECK: spvcheck.assemble}
    if peer:
        disassemblers["spirv-dis"], assemblers["spirv-as"] = peer.disassemble, peer.assemble

    def text_of(module: Module) -> tuple[bytes] | None:
        text = spvcheck.disassemble(module.data).encode(errors="surrogateescape")
        return None if peer and not peer.assemble(text) else (text,)

    yield table(
        bench.compare("Disassemble", disassemblers, lambda module: (module.data,))
        + bench.compare("Assemble", assemblers, text_of)
    )
