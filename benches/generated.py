"""Valid Vulkan modules of any size."""

import re
from collections.abc import Callable, Iterable

import spvcheck


def _module(
    functions: Iterable[str],
    notes: Iterable[str] = (),
    types: Iterable[str] = (),
    imports: str = "",
    strings: Iterable[str] = (),
) -> bytes:
    text = f"""
        OpCapability Shader {imports} OpMemoryModel Logical GLSL450
        OpEntryPoint GLCompute %main "main" %data OpExecutionMode %main LocalSize 64 1 1
        {" ".join(strings)} OpName %main "main" OpName %Data "Data" OpMemberName %Data 0 "values"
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


def blocks(count: int) -> bytes:
    jumps = (f"OpBranch %block{n} %block{n} = OpLabel" for n in range(count))
    return _module([_function("main", jumps)])


def _steps(count: int, body: Callable[[int], str]) -> list[str]:
    """A main function, and the `count` that it calls."""
    main = _function("main", (f"%call{n} = OpFunctionCall %void %step{n}" for n in range(count)))
    return [main, *(_function(f"step{n}", [body(n)]) for n in range(count))]


def functions(count: int) -> bytes:
    return _module(_steps(count, lambda n: " ".join(map(_clamp, range(3 * n, 3 * n + 3)))))


def debug_build(count: int) -> bytes:
    """`functions`, with names, source text and NonSemantic.Shader.DebugInfo.100."""
    debug = "= OpExtInst %void %debug"
    statement = (
        "    values[0] = min(values[0] * values[0], 100.0);  // square it, up to the limit\n"
    )
    strings = ['%file = OpString "steps.comp"']
    types = [
        "%uint = OpTypeInt 32 0",
        *(f"%u{n} = OpConstant %uint {n}" for n in range(5 * count + 5)),
        f"%signature {debug} DebugTypeFunction %u0 %void",
    ]
    for n in range(count):
        text = f"void step{n}() {{\n{3 * statement}}}\n"
        strings.append(f'%name{n} = OpString "step{n}" %text{n} = OpString "{text}"')
        start = "DebugSourceContinued" if n else "DebugSource %file"
        types.append(f"%source{n} {debug} {start} %text{n}")
    types.append(f"%unit {debug} DebugCompilationUnit %u1 %u4 %source0 %u2")
    types += (
        f"%info{n} {debug} DebugFunction %name{n} %signature %source0 %u{5 * n + 1} %u0 %unit "
        f"%name{n} %u0 %u{5 * n + 1}"
        for n in range(count)
    )

    def body(n: int) -> str:
        statements = (
            f"%scope{k} {debug} DebugScope %info{n} "
            f"%line{k} {debug} DebugLine %source0 %u{line} %u{line} %u0 %u0 {_clamp(k)}"
            for k, line in enumerate(range(5 * n + 2, 5 * n + 5), 3 * n)
        )
        return f"%is{n} {debug} DebugFunctionDefinition %info{n} %step{n} {' '.join(statements)}"

    strings += (f'OpName %step{n} "step{n}"' for n in range(count))
    imports = '%debug = OpExtInstImport "NonSemantic.Shader.DebugInfo.100"'
    return _module(_steps(count, body), (), types, imports, strings)


def _stage(model: str, storage: str, count: int, length: int) -> bytes:
    names = [f"%variable{n}" for n in range(count)]
    return spvcheck.assemble(
        f"""OpCapability Shader OpMemoryModel Logical GLSL450
        OpEntryPoint {model} %main "main" {" ".join(names)}
        {"OpExecutionMode %main OriginUpperLeft" * (model == "Fragment")}
        {" ".join(f"OpDecorate {name} Location {n * length}" for n, name in enumerate(names))}
        %void = OpTypeVoid %action = OpTypeFunction %void %float = OpTypeFloat 32
        %vec4 = OpTypeVector %float 4 %uint = OpTypeInt 32 0
        %length = OpConstant %uint {length} %array = OpTypeArray %vec4 %length
        %pointer = OpTypePointer {storage} {"%array" if length > 1 else "%vec4"}
        {" ".join(f"{name} = OpVariable %pointer {storage}" for name in names)}
        {_function("main", [])}"""
    )


def stages(count: int, length: int = 1) -> tuple[bytes, bytes]:
    """A vertex and a fragment shader that pass `count` variables of `length` locations."""
    return _stage("Vertex", "Output", count, length), _stage("Fragment", "Input", count, length)


def broken(data: bytes) -> bytes:
    """With its first sum or product of floats made one of integers, if it has any."""
    text = spvcheck.disassemble(data)
    return spvcheck.assemble(re.sub(r"= OpF(Add|Sub|Mul) ", r"= OpI\1 ", text, count=1))


SHAPES: dict[str, Callable[[int], bytes]] = {
    shape.__name__: shape for shape in (arithmetic, branches, calls, declarations)
}
