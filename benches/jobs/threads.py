"""Several threads beside one, on the clock."""

import os
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from functools import partial

import spvcheck
from benches import generated
from benches.corpora import VULKAN
from benches.tables import number, rate, size, table
from benches.timing import Bench


def native(modules: list[bytes], threads: int) -> bool:
    return all(spvcheck.validate_many(modules, VULKAN, jobs=threads))


def in_python(modules: list[bytes], threads: int) -> bool:
    with ThreadPoolExecutor(threads) as pool:
        return all(pool.map(spvcheck.Validator(VULKAN).validate, modules))


def run(bench: Bench) -> Iterator[str]:
    counts, rows = sorted({1, 2, os.cpu_count() or 1}), []
    for name, work, data, copies in (
        ("`validate_many`", native, generated.branches(20), 20_000),
        ("Python's threads", in_python, generated.branches(bench.scaled(2000)), 200),
    ):
        modules = [data] * bench.scaled(copies)
        tools = {str(threads): partial(work, modules, threads) for threads in counts}
        seconds = bench.race(tools, time.perf_counter, rounds=10)
        one = seconds.pop("1")
        rows.append(
            {"Threads": name, "Module": size(len(data)), "One": rate(len(data) * len(modules), one)}
            | {f"{n} threads, times as fast": number(one / taken) for n, taken in seconds.items()}
        )
    yield table(rows)
