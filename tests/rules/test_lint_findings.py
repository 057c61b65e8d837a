"""What holds for the findings of every lint, and lints that depend on more than the module."""

import pytest

import spvcheck
from support.reflected import function, module

SHADER = """
OpCapability Shader
OpMemoryModel Logical GLSL450
OpEntryPoint Fragment %main "main"
OpExecutionMode %main OriginUpperLeft
%one = OpString "one.frag"
%other = OpString "other.glsl"
%void = OpTypeVoid
%action = OpTypeFunction %void
%int = OpTypeInt 32 1
%zero = OpConstant %int 0
%negative = OpConstant %int -7
%main = OpFunction %void None %action
%top = OpLabel
{}
OpReturn
OpFunctionEnd
"""


def rules(lines, env="vulkan1.1", **settings):
    binary = spvcheck.assemble(SHADER.format("\n".join(lines)), "vulkan1.1")
    report = spvcheck.validate(binary, env, lint=True, **settings)
    return [found.rule for found in report.diagnostics]


@pytest.mark.parametrize(
    ("places", "count"),
    [
        (["OpLine %one 5 1", "OpLine %one 5 9", "OpLine %one 5 1"], 1),
        (["OpLine %one 5 0", "OpLine %one 6 0", "OpLine %one 5 0"], 2),
        (["OpLine %one 5 0", "OpLine %other 5 0"], 2),
        (["OpLine %one 0 0", "OpLine %one 0 0"], 2),
        # These can be separate faults, which a baseline has to count.
        (["OpNoLine"] * 16, 16),
    ],
)
def test_a_source_line_has_one_finding_of_a_lint(places, count):
    lines = [f"{place}\n%r{n} = OpSDiv %int %zero %zero" for n, place in enumerate(places)]
    assert rules(lines) == ["lint/undefined-division"] * count


def test_a_line_can_have_several_lints():
    lines = ["OpLine %one 5 0", "%a = OpSDiv %int %zero %zero", "%b = OpSRem %int %zero %negative"]
    assert rules(lines) == ["lint/undefined-division", "lint/undefined-remainder"]


def test_maintenance8_defines_a_negative_remainder():
    lines = ["%a = OpSRem %int %zero %negative"]
    assert rules(lines, spvcheck.environment("vulkan1.1").extend(features=["maintenance8"])) == []
    assert rules(lines, allow_offset_texture_operand=True) == ["lint/undefined-remainder"]


def test_an_inserted_bit_field_counts_in_a_value():
    lines = [
        "%seven = OpISub %int %zero %negative",
        "%set = OpBitFieldInsert %int %zero %negative %zero %seven",
        "%a = OpSDiv %int %zero %set",
    ]
    assert rules(lines) == []


def found_in(binary, **settings):
    return [found.rule for found in spvcheck.validate(binary, "vulkan1.3", **settings).diagnostics]


def test_the_lints_leave_the_warning_about_a_partly_written_depth():
    binary = module(
        "@ %depth BuiltIn FragDepth @ %flag Location 0",
        """%out = OpTypePointer Output %float %depth = OpVariable %out Output
        %in = OpTypePointer Input %float %flag = OpVariable %in Input
        %half = OpConstant %float 0.5""",
        """%value = OpLoad %float %flag %is_near = OpFOrdLessThan %bool %value %half
        OpSelectionMerge %end None OpBranchConditional %is_near %near %end
        %near = OpLabel OpStore %depth %value OpBranch %end %end = OpLabel""",
        entries="""OpEntryPoint Fragment %main "main" %depth %flag
        OpExecutionMode %main OriginUpperLeft OpExecutionMode %main DepthReplacing""",
    )
    warning, lint = "built-in/depth-not-always-written", "lint/unwritten-output"
    assert found_in(binary) == [warning]
    assert found_in(binary, lint=True) == [warning, lint]


def test_a_16_bit_float_takes_its_given_value():
    binary = module(
        "@ %k SpecId 0",
        "%f16 = OpTypeFloat 16 %k = OpSpecConstant %f16 0 %unit = OpConstant %f16 1",
        "%rest = OpFMod %f16 %unit %k",
        head="OpCapability Float16",
    )
    assert found_in(binary, lint=True, specialize={0: 2.0}) == []
    assert found_in(binary, lint=True, specialize={0: 0.0}) == ["lint/undefined-division"]


@pytest.mark.parametrize(("stream", "count"), [("%zero", 1), ("%one", 0)])
def test_an_emit_to_the_only_stream_leaves_the_outputs_undefined(stream, count):
    binary = module(
        "@ %position BuiltIn Position",
        """%out = OpTypePointer Output %vec4 %position = OpVariable %out Output
        %origin = OpConstantNull %vec4""",
        f"OpStore %position %origin OpEmitStreamVertex %zero OpEmitStreamVertex {stream}",
        head="OpCapability Geometry OpCapability GeometryStreams",
        entries="""OpEntryPoint Geometry %main "main" %position OpExecutionMode %main InputPoints
        OpExecutionMode %main OutputPoints OpExecutionMode %main OutputVertices 2
        OpExecutionMode %main Invocations 1""",
    )
    assert found_in(binary, lint=True) == ["lint/unwritten-output"] * count


def test_a_matrix_that_is_one_wide_by_default_is_not_run():
    binary = module(
        "@ %columns SpecId 0",
        """%columns = OpSpecConstant %uint 1 %n16 = OpConstant %uint 16 %n256 = OpConstant %uint 256
        %Matrix = OpTypeCooperativeMatrixKHR %float %three %n16 %columns %two
        %null = OpConstantNull %Matrix
        %Tile = OpTypeArray %float %n256 %to_tile = OpTypePointer Workgroup %Tile
        %to_float = OpTypePointer Workgroup %float %tile = OpVariable %to_tile Workgroup""",
        """%first = OpAccessChain %to_float %tile %zero
        OpCooperativeMatrixStoreKHR %first %null %zero %n16""",
        head="""OpCapability CooperativeMatrixKHR OpCapability VulkanMemoryModel
        OpExtension "SPV_KHR_cooperative_matrix" """,
        entries='OpEntryPoint GLCompute %main "main" %tile OpExecutionMode %main LocalSize 4 1 1',
        env="spv1.6",
        memory_model="Vulkan",
    )
    (sentence,) = spvcheck.validate(binary, "vulkan1.3", lint=True).incomplete
    assert "the defaults of its specialization constants do not fit" in sentence
    assert not spvcheck.validate(binary, "vulkan1.3", lint=True, specialize={0: 16}).incomplete


def test_a_path_that_is_too_long_to_sample_is_reported():
    calls = " ".join(
        function(
            f"f{n + 1}", f"%a{n} = OpFunctionCall %void %f{n} %b{n} = OpFunctionCall %void %f{n}"
        )
        for n in range(16)
    )
    binary = module(
        "@ %flag Location 0 @ %position BuiltIn Position",
        """%out = OpTypePointer Output %vec4 %position = OpVariable %out Output
        %origin = OpConstantNull %vec4
        %in = OpTypePointer Input %uint %flag = OpVariable %in Input""",
        """%long = OpFunctionCall %void %f16 %value = OpLoad %uint %flag
        %is_set = OpIEqual %bool %value %one
        OpSelectionMerge %end None OpBranchConditional %is_set %set %end
        %set = OpLabel OpStore %position %origin OpBranch %end %end = OpLabel""",
        entries='OpEntryPoint Vertex %main "main" %flag %position',
        functions=function("f0") + calls,
    )
    incomplete = spvcheck.validate(binary, "vulkan1.3", lint=True).incomplete
    assert any("a path is too long" in sentence for sentence in incomplete)


def test_a_witness_names_the_defaults_that_its_run_took():
    binary = module(
        'OpName %last "LAST" @ %last SpecId 0',
        """%last = OpSpecConstant %uint 2 %Pair = OpTypeArray %uint %two
        %to_pair = OpTypePointer Workgroup %Pair
        %to_uint = OpTypePointer Workgroup %uint %pair = OpVariable %to_pair Workgroup""",
        "%at = OpAccessChain %to_uint %pair %last OpStore %at %one",
        entries='OpEntryPoint GLCompute %main "main" OpExecutionMode %main LocalSize 1 1 1',
    )
    (found,) = spvcheck.validate(binary, "vulkan1.3", lint=True).diagnostics
    assert "The run took the default of `LAST`" in found.help
    (found,) = spvcheck.validate(binary, "vulkan1.3", lint=True, specialize={0: 3}).diagnostics
    assert "default" not in (found.help or "")


@pytest.mark.parametrize("emit", ["OpEmitVertex", "OpEmitStreamVertex %zero"])
def test_a_loop_that_fills_part_of_a_vertex_is_found_with_either_emit(emit):
    binary = module(
        "@ %position BuiltIn Position",
        """%out = OpTypePointer Output %vec4 %position = OpVariable %out Output
        %to_float = OpTypePointer Output %float %unit = OpConstant %float 1""",
        f"""OpBranch %before %before = OpLabel OpBranch %loop
        %loop = OpLabel %i = OpPhi %uint %zero %before %next %loop
        %part = OpAccessChain %to_float %position %i OpStore %part %unit
        %next = OpIAdd %uint %i %one %goes_on = OpULessThan %bool %next %three
        OpLoopMerge %after %loop None OpBranchConditional %goes_on %loop %after
        %after = OpLabel {emit}""",
        head="OpCapability Geometry OpCapability GeometryStreams",
        entries="""OpEntryPoint Geometry %main "main" %position OpExecutionMode %main InputPoints
        OpExecutionMode %main OutputPoints OpExecutionMode %main OutputVertices 1
        OpExecutionMode %main Invocations 1""",
    )
    assert found_in(binary, lint=True) == ["lint/unwritten-output"]
