"""Valid Vulkan modules of any size."""

from collections.abc import Callable, Iterable
from functools import partial

import spvcheck


def _module(
    functions: Iterable[str], notes: Iterable[str] = (), types: Iterable[str] = ()
) -> bytes:
    text = f"""
        OpCapability Shader OpMemoryModel Logical GLSL450
        OpEntryPoint GLCompute %main "main" %data OpExecutionMode %main LocalSize 64 1 1
        OpName %main "main" OpName %Data "Data" OpMemberName %Data 0 "values"
        OpDecorate %Data Block OpMemberDecorate %Data 0 Offset 0 OpDecorate %floats ArrayStride 4
        OpDecorate %data DescriptorSet 0 OpDecorate %data Binding 0 {" ".join(notes)}
        %void = OpTypeVoid %action = OpTypeFunction %void %bool = OpTypeBool
        %int = OpTypeInt 32 1 %float = OpTypeFloat 32 %floats = OpTypeRuntimeArray %float
        %Data = OpTypeStruct %floats %to_data = OpTypePointer StorageBuffer %Data
        %to_float = OpTypePointer StorageBuffer %float %data = OpVariable %to_data StorageBuffer
        %first = OpConstant %int 0 %limit = OpConstant %float 100 {" ".join(types)}
        {" ".join(functions)}"""
    return spvcheck.assemble(text)


def _function(name: str, body: Iterable[str]) -> str:
    head = f"%{name} = OpFunction %void None %action %{name}_entry = OpLabel"
    return f"{head} {' '.join(body)} OpReturn OpFunctionEnd"


def _square(n: int) -> str:
    return f"""%at{n} = OpAccessChain %to_float %data %first %first %old{n} = OpLoad %float %at{n}
        %new{n} = OpFMul %float %old{n} %old{n} OpStore %at{n} %new{n}"""


def _clamp(n: int) -> str:
    return f"""{_square(n)} %over{n} = OpFOrdGreaterThan %bool %new{n} %limit
        OpSelectionMerge %next{n} None OpBranchConditional %over{n} %cap{n} %next{n}
        %cap{n} = OpLabel OpStore %at{n} %limit OpBranch %next{n} %next{n} = OpLabel"""


def arithmetic(count: int) -> bytes:
    return _module([_function("main", map(_square, range(count)))])


def branches(count: int) -> bytes:
    return _module([_function("main", map(_clamp, range(count)))])


def calls(count: int) -> bytes:
    """A chain of functions, each of which calls the next."""
    names = ["main", *(f"step{n}" for n in range(count))]
    callers = (
        _function(name, [f"%call{n} = OpFunctionCall %void %{names[n + 1]}"])
        for n, name in enumerate(names[:-1])
    )
    return _module([*callers, _function(names[-1], [_square(0)])])


def declarations(count: int) -> bytes:
    notes = (f"OpDecorate %size{n} SpecId {n}" for n in range(count))
    types = (
        f"%size{n} = OpSpecConstant %int {n + 1} %row{n} = OpTypeArray %float %size{n} "
        f"%pair{n} = OpTypeStruct %row{n} %int"
        for n in range(count)
    )
    return _module([_function("main", [_square(0)])], notes, types)


SHAPES: dict[str, Callable[[int], bytes]] = {
    shape.__name__: shape for shape in (arithmetic, branches, calls, declarations)
}
GROUPS = {
    name: [partial(shape, count) for count in range(5, 100, 5)] for name, shape in SHAPES.items()
}
