"""What a run's figures hold for: the machine, the versions and the modules."""

import os
import platform
import re
from pathlib import Path

import spvcheck
from benches.corpora import Corpus
from benches.peers import versions
from benches.tables import literal, size, table


def processor() -> str:
    if platform.system() == "Linux":  # where `platform` does not know the model
        for model in re.findall(r"model name\s*: (.*)", Path("/proc/cpuinfo").read_text("utf-8")):
            return str(model)
    return platform.processor() or platform.machine()


def describe(corpus: Corpus) -> str:
    peers = versions()
    modules = f"{len(corpus.modules):,}, of {size(sum(len(m.data) for m in corpus.modules))}"
    scalar = {module.group for module in corpus.modules if module.scalar_block_layout}
    facts = {
        "Machine": f"{processor()}, {os.cpu_count()} cores, {platform.system()}",
        "spvcheck": f"{spvcheck.__version__}, on Python {platform.python_version()}",
        "Peers": ", ".join(f"{peer} {version}" for peer, version in peers.items() if version),
        "Not found, so left out": ", ".join(peer for peer, version in peers.items() if not version),
        "Corpus": corpus.origin,
        "Modules": modules,
        "With scalar block layout": literal(", ".join(sorted(scalar))),
    }
    return table({"Setup": name, "This run": fact} for name, fact in facts.items() if fact)
