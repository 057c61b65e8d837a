"""Modules that are built to exhaust the stack, the memory or the clock."""

import struct
import threading

import pytest

import spvcheck

DEEP = 50_000


def module(notes="", types="", body="", uses="", functions=""):
    return spvcheck.assemble(f"""
        OpCapability Shader OpCapability PhysicalStorageBufferAddresses
        OpMemoryModel PhysicalStorageBuffer64 GLSL450
        OpEntryPoint Vertex %main "main" {uses} {notes}
        %void = OpTypeVoid %fn = OpTypeFunction %void %bool = OpTypeBool
        %t0 = OpTypeInt 32 0 %zero = OpConstant %t0 0 %one = OpConstant %t0 1
        %yes = OpConstantTrue %bool {types} {functions}
        %main = OpFunction %void None %fn %entry = OpLabel {body} OpReturn OpFunctionEnd""")


def chain(template, count):
    return " ".join(template.format(n=n, next=n + 1) for n in range(count))


def holding(storage, notes, types, count):
    """A variable whose struct holds %t{count}, which the entry point loads."""
    placement = "Location 0" if storage == "Output" else "Binding 0 OpDecorate %v DescriptorSet 0"
    block = "" if storage == "Output" else "OpDecorate %b Block OpMemberDecorate %b 0 Offset 0"
    return module(
        f"{notes} {block} OpDecorate %v {placement}",
        f"{types} %b = OpTypeStruct %t{count} %p = OpTypePointer {storage} %b"
        f" %v = OpVariable %p {storage} %null = OpConstantNull %t{count}",
        "%x = OpLoad %b %v OpStore %v %x",
        "%v",
    )


def nested_arrays(count, storage="StorageBuffer"):
    strides = chain("OpDecorate %t{next} ArrayStride 4", count) if storage != "Output" else ""
    return holding(storage, strides, chain("%t{next} = OpTypeArray %t{n} %one", count), count)


def nested_output_arrays(count):
    return nested_arrays(count, "Output")


def doubling_structs(count, storage="StorageBuffer"):
    offsets = "OpMemberDecorate %t{next} 0 Offset 0 OpMemberDecorate %t{next} 1 Offset 4"
    notes = chain(offsets, count) if storage != "Output" else ""
    return holding(storage, notes, chain("%t{next} = OpTypeStruct %t{n} %t{n}", count), count)


def doubling_output_structs(count):
    return doubling_structs(count, "Output")


def pointer_cycle(count):
    storage = "PhysicalStorageBuffer"
    links = chain(f"%t{{next}} = OpTypePointer {storage} %t{{n}}", count).replace("%t0", "%s", 1)
    types = f"OpTypeForwardPointer %t{count} {storage} %s = OpTypeStruct %t{count} {links}"
    return holding("StorageBuffer", "OpMemberDecorate %s 0 Offset 0", types, count)


def nested_selections(count):
    down = "OpSelectionMerge %m{n} None OpBranchConditional %yes %b{n} %m{n} %b{n} = OpLabel"
    up = " ".join(f"OpBranch %m{n} %m{n} = OpLabel" for n in reversed(range(count)))
    return module(body=f"{chain(down, count)} {up}")


def call_cycle(count):
    step = """%f{n} = OpFunction %void None %fn %l{n} = OpLabel
        %c{n} = OpFunctionCall %void %f{next} OpKill OpFunctionEnd"""
    functions = chain(step, count).replace(f"%f{count} ", "%f0 ")
    return module(body="%c = OpFunctionCall %void %f0", functions=functions)


def endless_errors(count):
    return module(body=chain("%x{n} = OpFAdd %t0 %one %yes", count))


def undefined_ids(count):
    return module(body=chain("%x{n} = OpIAdd %t0 %one %missing{n}", count))


def multiplying_groups(count):
    count //= 10
    decorations = chain("OpDecorate %group Location {n}", count)
    return module(
        f"{decorations} %group = OpDecorationGroup OpGroupDecorate %group {'%one ' * count}"
    )


VALID = [nested_arrays, nested_output_arrays]
INVALID = [
    pointer_cycle,
    doubling_structs,
    doubling_output_structs,
    nested_selections,
    call_cycle,
    endless_errors,
    undefined_ids,
    multiplying_groups,
]


def on_a_small_stack(work):
    results = []
    previous = threading.stack_size(512 * 1024)
    try:
        thread = threading.Thread(target=lambda: results.append(work()))
        thread.start()
    finally:
        threading.stack_size(previous)
    thread.join()
    return results[0]


@pytest.mark.parametrize("build", VALID + INVALID)
def test_every_tool_finishes_on_a_small_stack(build):
    def work():
        data = build(DEEP)
        report = spvcheck.validate(data, "vulkan1.3")
        return report, str(report), spvcheck.disassemble(data)

    report, rendered, listing = on_a_small_stack(work)
    assert report.valid == (build in VALID), rendered
    assert len(report.errors) <= 100
    assert len(rendered) < 500_000
    assert listing.rstrip().endswith("OpFunctionEnd")


def test_errors_stop_at_the_limit():
    report = spvcheck.validate(endless_errors(1000), max_errors=7)
    assert (len(report.errors), report.truncated) == (7, True)


@pytest.mark.parametrize("bound", [2**22 - 1, 2**32 - 1])
def test_a_header_that_claims_a_huge_bound(bound):
    report = spvcheck.validate(struct.pack("<5I", 0x07230203, 0x10000, 0, bound, 0))
    assert "module/memory-model" in {error.rule for error in report.errors}


def test_ids_far_apart_in_a_tiny_module():
    text = """OpCapability Shader OpCapability Linkage OpMemoryModel Logical GLSL450
        %4000000000 = OpTypeFloat 32 %17 = OpTypeVector %4000000000 2"""
    data = spvcheck.assemble(text, preserve_numeric_ids=True)
    assert spvcheck.validate(data, max_id_bound=2**32 - 1).valid
