"""Small modules that the tests of the Python package share."""

import struct
from pathlib import Path

import spvcheck


def shader(*, head="", modes="", names="", notes="", types="", body=""):
    """A compute shader that is valid everywhere, with additions to its sections."""
    return f"""\
OpCapability Shader
{head}
OpMemoryModel Logical GLSL450
OpEntryPoint GLCompute %main "main"
{modes or "OpExecutionMode %main LocalSize 1 1 1"}
{names}
{notes}
%void = OpTypeVoid
%fn = OpTypeFunction %void
%float = OpTypeFloat 32
%uint = OpTypeInt 32 0
%half = OpConstant %float 0.5
%one = OpConstant %uint 1
{types}
%main = OpFunction %void None %fn
%entry = OpLabel
{body}
OpReturn
OpFunctionEnd
"""


def words(module):
    return list(struct.unpack(f"<{len(module) // 4}I", module))


def pack(values, order="<"):
    return struct.pack(f"{order}{len(values)}I", *values)


def with_word(module, offset, value):
    return module[: 4 * offset] + pack([value]) + module[4 * offset + 4 :]


def bad_sums(count):
    """A shader with that many independent errors."""
    return shader(body="\n".join(f"%sum{n} = OpFAdd %uint %half %half" for n in range(count)))


def misaligned_light(debug):
    """glslang's output for examples/lights.frag, with `Light.color` moved to offset 4."""
    text = (Path(__file__).parent / "data" / f"lights-{debug}.spvasm").read_text()
    return spvcheck.assemble(text.replace("1 Offset 16", "1 Offset 4"), "vulkan1.0")


VALID = spvcheck.assemble(shader(), "spv1.0")
INVALID = spvcheck.assemble(bad_sums(1), "spv1.0")
INVALID_RULE = "arithmetic/result-type"
WARNED = spvcheck.assemble(shader(names='OpSourceContinued "}"'), "spv1.0")
WARNED_RULE = "debug/source-continued-orphan"
