"""Small shaders with lints on chosen lines."""

from pathlib import Path

import spvcheck

DIVISION = "lint/undefined-division"
DENIED = ("--target-env", "vulkan1.3", "--deny", "lint/*")
_CODE = {
    "/ 0": "OpUDiv %uint %one %zero",
    "+ 1.0": "OpIAdd %uint %one %half",
    "nowhere": "OpNot %uint %no",
}


def shader(*lines, file="a.comp", embedded=True, stripped=False, padding=0):
    """A division by zero for each line with `/ 0`, an error for `+ 1.0`, a guard for `nowhere`."""
    source = "\n".join(lines).replace("\\", "\\\\").replace('"', '\\"')
    text = f'"{source}"' * embedded
    debug = f'%file = OpString "{file}"\nOpSource GLSL 450 %file {text}\nOpName %main "main"'
    body = [
        f"OpLine %file {number} 0\n" * (not stripped) + f"%v{number} = {instruction}"
        for number, line in enumerate(lines, 1)
        for mark, instruction in _CODE.items()
        if mark in line
    ]
    constants = [f"%pad{rank} = OpConstant %uint {rank + 2}" for rank in range(padding)]
    parts = [
        'OpCapability Shader\nOpMemoryModel Logical GLSL450\nOpEntryPoint GLCompute %main "main"',
        "OpExecutionMode %main LocalSize 1 1 1",
        debug * (not stripped),
        "%void = OpTypeVoid\n%type = OpTypeFunction %void\n%uint = OpTypeInt 32 0",
        *constants,
        "%float = OpTypeFloat 32\n%half = OpConstant %float 0.5",
        "%zero = OpConstant %uint 0\n%one = OpConstant %uint 1",
        "%main = OpFunction %void None %type\n%start = OpLabel",
        *body,
        "OpReturn\nOpFunctionEnd",
    ]
    return spvcheck.assemble("\n".join(parts), "vulkan1.3")


def build(path, *lines, **how):
    Path(path).parent.mkdir(parents=True, exist_ok=True)
    Path(path).write_bytes(shader(*lines, **how))
    return path
