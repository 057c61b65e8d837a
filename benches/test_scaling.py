"""The cost of one call, and how time and memory grow with threads and with size."""

import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

import generated
import spvcheck

ENV = "vulkan1.3"
PEAK_GROWTH = f"""
import sys, spvcheck, reference_library
def kilobytes(field):
    return next(int(line.split()[1]) for line in open("/proc/self/status") if field in line)
tool = spvcheck if sys.argv[1] == "True" else reference_library.load()
data = open(sys.argv[2], "rb").read()
tool.validate(b"", "{ENV}")
before = kilobytes("VmRSS")
assert tool.validate(data, "{ENV}")
print((kilobytes("VmHWM") - before) * 1024)
"""


@pytest.mark.benchmark(group="latency")
def test_one_small_module(benchmark, tool):
    data = generated.arithmetic(3)
    benchmark.extra_info["bytes"] = len(data)
    assert benchmark(tool.validate, data, ENV)


@pytest.mark.benchmark(group="validate_many")
@pytest.mark.parametrize("jobs", [1, 2])
def test_native_threads(benchmark, jobs):
    modules = [generated.branches(20)] * 20_000
    assert benchmark(lambda: all(spvcheck.validate_many(modules, ENV, jobs=jobs)))


@pytest.mark.benchmark(group="Python threads")
@pytest.mark.parametrize("jobs", [1, 2])
def test_python_threads(benchmark, jobs):
    modules = [generated.branches(2000)] * 100
    with ThreadPoolExecutor(jobs) as pool:
        assert benchmark(lambda: all(pool.map(spvcheck.Validator(ENV).validate, modules)))


@pytest.mark.parametrize("count", [500, 5000])
@pytest.mark.parametrize("shape", generated.SHAPES)
def test_growth(benchmark, tool, shape, count):
    data = generated.SHAPES[shape](count)
    benchmark.group, benchmark.extra_info["bytes"] = f"growth: {shape} x{count}", len(data)
    rounds = 50 if tool is spvcheck else 2
    assert benchmark.pedantic(tool.validate, (data, ENV), rounds=rounds)


@pytest.mark.skipif(sys.platform != "linux", reason="reads /proc")
@pytest.mark.benchmark(group="memory")
def test_peak_memory(benchmark, tool, tmp_path):
    data, path = generated.arithmetic(40_000), tmp_path / "large.spv"
    path.write_bytes(data)
    command = [sys.executable, "-c", PEAK_GROWTH, str(tool is spvcheck), path]
    grown = benchmark.pedantic(subprocess.check_output, (command,), {"cwd": Path(__file__).parent})
    benchmark.extra_info.update(bytes=len(data), peak_bytes=int(grown))
    assert int(grown) > 0
