"""No module exhausts the stack, the memory or the clock. Quadratic work shows as a hang."""

import mmap
import struct
import threading

import pytest

import spvcheck
from support.hostile import SHAPES, chain, endless_errors, entry_points, module, nested_selections

SIZE = 20_000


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


@pytest.mark.parametrize("name", SHAPES)
def test_every_tool_finishes_on_a_small_stack(name):
    shape = SHAPES[name]

    def work():
        data = shape.build(SIZE)
        report = spvcheck.validate(data, **shape.settings)
        return report, "\n".join(map(str, report.diagnostics[:100])), spvcheck.disassemble(data)

    report, rendered, listing = on_a_small_stack(work)
    assert shape.rule in ({error.rule for error in report.errors} or {None}), rendered
    assert len(report.errors) <= shape.settings.get("max_errors", 100)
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


@pytest.mark.parametrize("bystanders", [1, 700])
@pytest.mark.parametrize(
    ("env", "storage", "listed", "rules"),
    [
        ("vulkan1.3", "Private", range(130), []),
        ("vulkan1.3", "Private", range(129), ["interface/variable-not-listed"]),
        ("vulkan1.3", "Private", range(1, 130), ["interface/variable-not-listed"]),
        ("vulkan1.1", "PushConstant", [], ["interface/second-push-constant-used"] * 129),
    ],
)
def test_static_use_among_many_entry_points(bystanders, env, storage, listed, rules):
    """The variables take three batches of bit masks."""
    notes = "OpDecorate %b Block OpMemberDecorate %b 0 Offset 0" * (storage == "PushConstant")
    data = spvcheck.assemble(
        f"""OpCapability Shader OpMemoryModel Logical GLSL450 {entry_points(bystanders)}
        OpEntryPoint Vertex %user "user" {" ".join(f"%v{n}" for n in listed)} {notes}
        %void = OpTypeVoid %fn = OpTypeFunction %void %float = OpTypeFloat 32
        %b = OpTypeStruct %float %p = OpTypePointer {storage} %b
        {chain(f"%v{{n}} = OpVariable %p {storage}", 130)}
        %main = OpFunction %void None %fn %l1 = OpLabel OpReturn OpFunctionEnd
        %leaf = OpFunction %void None %fn %l2 = OpLabel
        {chain("%x{n} = OpLoad %b %v{n}", 130)} OpReturn OpFunctionEnd
        %user = OpFunction %void None %fn %l3 = OpLabel
        %c = OpFunctionCall %void %leaf OpReturn OpFunctionEnd""",
        env,
    )
    assert [error.rule for error in spvcheck.validate(data, env, max_errors=200).errors] == rules


@pytest.mark.parametrize(
    ("member", "other", "rules"),
    [
        ("Location {n}", "Location 499", ["location/overlap"]),
        ("Location {n}", "Location 0", ["location/overlap"]),
        ("Location {n}", "Location 500", []),
        ("Location {n}", "Location 7,Component 1", []),
        ("Offset {n}00", "Offset 700,XfbStride 50000", ["xfb/overlap"]),
        ("Offset {n}00", "Offset 704,XfbStride 50000", []),
        ("Offset {n}00", "Offset 704,XfbStride 50008", ["xfb/buffer-mismatch"]),
    ],
)
def test_a_block_that_entry_points_share_is_checked_for_each(member, other, rules):
    """The last entry point meets only a summary of the block."""
    members, variables = [member], [f"%w {decoration}" for decoration in other.split(",")]
    if "Offset" in member:
        members += ["XfbBuffer 0", "XfbStride 50000"]
        variables += ["%v Location 1", "%w Location 0", "%w XfbBuffer 0"]
    notes = [chain(f"OpMemberDecorate %b {{n}} {decoration}", 500) for decoration in members]
    notes += [f"OpDecorate {note}" for note in ["%b Block", *variables]]
    data = module(
        " ".join(notes),
        f"""%b = OpTypeStruct {"%float " * 500} %p = OpTypePointer Output %b
        %q = OpTypePointer Output %float %v = OpVariable %p Output %w = OpVariable %q Output""",
        head="OpCapability TransformFeedback",
        entries=entry_points(3, uses="%v") + ' OpEntryPoint Vertex %main "last" %v %w',
    )
    assert [found.rule for found in spvcheck.validate(data, "vulkan1.3").diagnostics] == rules


def test_kernels_that_share_a_helper_are_measured_for_a_device():
    needs = spvcheck.requirements(SHAPES["kernels_sharing_a_helper"].build(3000))
    assert needs.limits["maxComputeSharedMemorySize"] == 4


def test_a_buffer_past_the_size_limit_is_refused_unread():
    with mmap.mmap(-1, 2**30 + 4) as huge:
        for report in spvcheck.validate(huge), *spvcheck.validate_many([huge]):
            assert [error.rule for error in report.errors] == ["binary/length"]
            assert "1073741828 bytes" in str(report)
        with pytest.raises(spvcheck.DisassemblyError, match="1073741828 bytes"):
            spvcheck.disassemble(huge)


@pytest.mark.parametrize(
    ("depth", "advice"),
    [
        (1100, "this is valid with --max-control-flow-nesting-depth 1100"),
        (10_000, "this is valid with a higher --max-control-flow-nesting-depth"),
        (100_000, None),
    ],
)
def test_advice_that_takes_more_runs_shrinks_with_size(depth, advice):
    (error,) = spvcheck.validate(nested_selections(depth), "vulkan1.3").errors
    assert error.help == advice
