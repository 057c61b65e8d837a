"""How much validating one large module raises the peak memory of a process."""

import platform
import re
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from pathlib import Path
from tempfile import TemporaryDirectory

from benches import generated
from benches.corpora import VULKAN
from benches.tables import size, table
from benches.timing import Bench, validators

SHAPES = {"Arithmetic": generated.arithmetic, "Nothing but small blocks": generated.blocks}


def _status(field: str) -> int:
    return 1024 * int(re.findall(rf"{field}:\s*(\d+)", Path("/proc/self/status").read_text())[0])


def _growth(who: str, path: Path) -> int:
    validate, data = validators()[who], path.read_bytes()
    validate(b"", VULKAN)
    before = _status("VmRSS")
    assert validate(data, VULKAN)
    return _status("VmHWM") - before


def run(bench: Bench) -> Iterator[str]:
    if platform.system() != "Linux":
        yield "Memory is measured on Linux only."
        return
    rows = []
    with TemporaryDirectory() as scratch:
        path = Path(scratch, "large.spv")
        for name, shape in SHAPES.items():
            row = {"Module": name, "Size": size(path.write_bytes(shape(bench.scaled(40_000))))}
            for who in validators():
                # A new process, whose peak is not that of an earlier job.
                with ProcessPoolExecutor(1, get_context("spawn")) as pool:
                    row[who] = size(pool.submit(_growth, who, path).result())
            rows.append(row)
    yield table(rows)
