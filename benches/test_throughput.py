"""Bytes per second over groups of modules, on one thread."""

import spvcheck


def measure(benchmark, task, name, modules, work):
    benchmark.group = f"{task}: {name}"
    benchmark.extra_info["bytes"] = sum(len(data) for data, _ in modules)
    assert benchmark(work)


def test_validate(benchmark, tool, group):
    name, modules = group
    modules = [module for module in modules if tool.validate(*module)]
    measure(benchmark, "validate", name, modules, lambda: all(tool.validate(*m) for m in modules))


def test_disassemble(benchmark, tool, group):
    binaries = [data for data, _ in group[1]]
    measure(benchmark, "disassemble", *group, lambda: all(map(tool.disassemble, binaries)))


def test_assemble(benchmark, tool, group):
    texts = [spvcheck.disassemble(data) for data, _ in group[1]]
    measure(benchmark, "assemble", *group, lambda: all(map(tool.assemble, texts)))
