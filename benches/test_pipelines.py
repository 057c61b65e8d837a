"""Checking a vertex and a fragment shader together, beside validating each alone."""

from pathlib import Path

import pytest

import spvcheck

ENV = "vulkan1.3"


def interface(model, storage, count, length=0):
    """A stage with `count` inputs or outputs of vec4, or of arrays of that `length`."""
    ports = [f"%port{n}" for n in range(count)]
    located = (f"OpDecorate {port} Location {n * max(length, 1)}" for n, port in enumerate(ports))
    return spvcheck.assemble(
        f"""OpCapability Shader OpMemoryModel Logical GLSL450
        OpEntryPoint {model} %main "main" {" ".join(ports)}
        {"OpExecutionMode %main OriginUpperLeft" * (model == "Fragment")} {" ".join(located)}
        %void = OpTypeVoid %fn = OpTypeFunction %void %float = OpTypeFloat 32
        %vec4 = OpTypeVector %float 4 %uint = OpTypeInt 32 0
        %length = OpConstant %uint {max(length, 1)} %array = OpTypeArray %vec4 %length
        %pointer = OpTypePointer {storage} {"%array" if length else "%vec4"}
        {" ".join(f"{port} = OpVariable %pointer {storage}" for port in ports)}
        %main = OpFunction %void None %fn %entry = OpLabel OpReturn OpFunctionEnd""",
        ENV,
    )


def pair(count, length=0):
    return [
        interface("Vertex", "Output", count, length),
        interface("Fragment", "Input", count, length),
    ]


def corpus_pairs(folder):
    """Each valid NAME.vert.spv with its NAME.frag.spv."""
    paths = [
        (path, Path(str(path).replace(".vert.", ".frag."))) for path in folder.rglob("*.vert.spv")
    ]
    pairs = [[path.read_bytes() for path in both] for both in sorted(paths) if both[1].exists()]
    return [both for both in pairs if not spvcheck.validate_pipeline(both, ENV).diagnostics]


def together(pairs):
    return all(spvcheck.validate_pipeline(both, ENV).valid for both in pairs)


def apart(pairs):
    return all(
        spvcheck.validate(a, ENV).valid and spvcheck.validate(b, ENV).valid for a, b in pairs
    )


CHECKS = {"apart": apart, "together": together}


@pytest.mark.parametrize("check", CHECKS)
def test_pairs(benchmark, check, pytestconfig):
    folder = pytestconfig.getoption("--corpus")
    pairs = corpus_pairs(folder) if folder else [pair(count) for count in range(1, 9)]
    if not pairs:
        pytest.skip(f"{folder} holds no valid pair")
    benchmark.group = f"{len(pairs)} pairs"
    assert benchmark(CHECKS[check], pairs)


@pytest.mark.parametrize("check", CHECKS)
@pytest.mark.parametrize(
    ("count", "length"), [(600, 0), (6000, 0), (60_000, 0), (1, 100_000), (1, 1_000_000)]
)
def test_large_interfaces(benchmark, check, count, length):
    benchmark.group = f"{count} variables of {max(length, 1)} locations"
    assert benchmark(CHECKS[check], [pair(count, length)])
