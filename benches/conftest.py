"""Options and fixtures of the benchmarks."""

from collections import defaultdict
from pathlib import Path

import pytest

import generated
import reference_library
import spvcheck

# A file does not say what it was compiled for, so it runs under the first of these that takes it.
ENVIRONMENTS = ("vulkan1.3", "opencl2.2", "spv1.6")
MODULES_PER_GROUP = 300


def pytest_addoption(parser):
    parser.addoption(
        "--corpus", type=Path, help="a folder of .spv files; each subfolder is a group"
    )


def corpus_groups(folder):
    groups = defaultdict(list)
    for path in sorted(folder.rglob("*.spv")):
        parts = path.relative_to(folder).parts
        groups[parts[0] if len(parts) > 1 else folder.name].append(path)
    if not groups:
        raise pytest.UsageError(f"{folder} holds no .spv file")
    return {name: paths[:: 1 + len(paths) // MODULES_PER_GROUP] for name, paths in groups.items()}


def pytest_generate_tests(metafunc):
    if "group" in metafunc.fixturenames:
        folder = metafunc.config.getoption("--corpus")
        groups = corpus_groups(folder) if folder else generated.GROUPS
        metafunc.parametrize("group", groups.items(), ids=list(groups), indirect=True)


@pytest.fixture
def group(request):
    """A group's name, and its valid modules, each with an environment."""
    name, sources = request.param
    modules = []
    for source in sources:
        data = source.read_bytes() if isinstance(source, Path) else source()
        if env := next((env for env in ENVIRONMENTS if spvcheck.validate(data, env)), None):
            modules.append((data, env))
    if not modules:
        pytest.skip(f"no module of {name} is valid")
    return name, modules


@pytest.fixture(params=["spvcheck", "reference"])
def tool(request):
    """Something with `validate`, `assemble` and `disassemble`."""
    if request.param == "spvcheck":
        return spvcheck
    return reference_library.load() or pytest.skip("SPIRV-Tools' shared library was not found")
