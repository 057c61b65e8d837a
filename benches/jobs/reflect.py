"""Reflection beside other reflectors, on the same fields."""

from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from contextlib import suppress
from multiprocessing import get_context

import spvcheck
from benches.corpora import VULKAN
from benches.peers import spirv_cross, spirv_reflect
from benches.tables import SPVCHECK, table
from benches.timing import Bench, Tools

Reflector = Callable[[bytes, bool], list[tuple[object, ...]] | None]
PEERS = {"SPIRV-Cross": spirv_cross, "SPIRV-Reflect": spirv_reflect}


def reflect(data: bytes, is_read: bool) -> list[tuple[object, ...]]:
    """With `is_read`, the name and place of each input, output and descriptor."""
    found = spvcheck.reflect(data)
    if not is_read:
        return []
    return [
        *[(it.name, it.location) for e in found.entry_points for it in e.inputs + e.outputs],
        *[(it.name, it.set, it.binding) for it in found.descriptors],
    ]


def is_reflected(data: bytes) -> bool:
    """Reflection refuses what would be too large."""
    with suppress(spvcheck.Error):
        spvcheck.reflect(data)
        return True
    return False


def reflected_by(peer: Reflector, shaders: list[bytes]) -> list[bytes]:
    """Some valid modules crash a peer, so they are first tried in another process."""
    reflected, untried = [], shaders[::-1]
    while untried:
        with ProcessPoolExecutor(1, get_context("spawn")) as pool, suppress(BrokenProcessPool):
            while untried:
                data = untried.pop()
                if pool.submit(peer, data, True).result() is not None:
                    reflected.append(data)
    return reflected


def run(bench: Bench) -> Iterator[str]:
    peers: dict[str, Reflector] = {name: p.reflect for name, p in PEERS.items() if p.load()}
    shaders = [m.data for modules in bench.samples.values() for m in modules if m.env == VULKAN]
    offered = len(shaders)
    shaders = [*filter(is_reflected, shaders)]
    for peer in peers.values():
        shaders = reflected_by(peer, shaders)
    tools: Tools = {SPVCHECK: reflect, **peers}
    kept = set(shaders)
    yield table(
        bench.compare("Reflect", tools, lambda m: (m.data, False) if m.data in kept else None)
        + bench.compare("And read", tools, lambda m: (m.data, True) if m.data in kept else None)
    )
    if failed := offered - len(shaders):
        yield f"A tool fails on {failed:,} of the {offered:,} shaders, which are left out."
