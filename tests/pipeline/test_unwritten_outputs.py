"""An output has to be written where the next stage reads it, and only there."""

import pytest

import spvcheck
from support.pipeline_shaders import Variable, assembly, block, fragment, in_, out, stage, vertex

POSITION = out("vec4", None, "BuiltIn Position", name="gl_Position")
PARTS = """%to_out = OpTypePointer Output %float %to_in = OpTypePointer Input %float
    %half = OpConstant %float 0.5"""
PAIR = block("Pair", "float first", "float second")


def unused(variable: Variable):
    return variable._replace(is_used=False)


def writing(kind, variable, path, *others):
    text = f"%part = OpAccessChain %to_out %NAME {path} OpStore %part %half"
    return with_body(kind, text, unused(variable), *others)


def reading(variable, path):
    text = f"""%part = OpAccessChain %to_in %NAME {path}
        %value = OpLoad %float %part %twice = OpFAdd %float %value %value"""
    return with_body("fragment", text, unused(variable))


def with_body(kind, body, variable, *others):
    # The builder takes each name that the text does not define for a type.
    text = assembly(kind, variable, *others, types=PARTS, body=body.replace("%NAME", "NAME"))
    return spvcheck.assemble(text.replace("NAME", f"%{variable.name}"), "spv1.4")


def messages(*stages):
    report = spvcheck.validate_pipeline(stages, "vulkan1.3", lint=True)
    assert report.valid, str(report)
    return [found.message for found in report.diagnostics if found.rule == "lint/unwritten-output"]


@pytest.mark.parametrize(("type_", "name"), [("vec2", "written.y"), (PAIR, "written.second")])
def test_a_part_that_the_next_stage_reads(type_, name):
    producer = writing("vertex", out(type_), "%n0", POSITION)
    assert messages(producer, reading(in_(type_), "%n0")) == []
    assert messages(producer, reading(in_(type_), "%n1")) == [
        f"in the vertex stage, `{name}` is never written, but the fragment stage reads it"
    ]


def test_an_output_of_a_mesh():
    position = POSITION._replace(type="vec4[3]")
    producer = writing("mesh", out("vec2[3]"), "%n2 %n0", position)
    assert messages(producer, reading(in_("vec2"), "%n0")) == []
    assert messages(producer, reading(in_("vec2"), "%n1")) == [
        "in the mesh stage, `written[…].y` is never written, but the fragment stage reads it"
    ]


def test_an_input_that_is_only_declared():
    assert messages(vertex(POSITION, unused(out("vec4"))), fragment(unused(in_("vec4")))) == []


def test_the_position_of_the_last_stage():
    assert messages(vertex(unused(POSITION)), stage("fragment")) == [
        "in the vertex stage, `gl_Position` is never written, but the rasterizer needs it"
    ]
    assert messages(vertex(unused(POSITION))) == []
    assert messages(vertex(), stage("fragment")) == [
        "in the vertex stage, the position is never written, but the rasterizer needs it"
    ]


def test_a_part_that_a_loop_leaves_out():
    loop = """OpBranch %before %before = OpLabel OpBranch %loop
        %loop = OpLabel %i = OpPhi %uint %n0 %before %next %loop
        %part = OpAccessChain %to_out %NAME %i OpStore %part %half
        %next = OpIAdd %uint %i %n1 %goes_on = OpULessThan %bool %next %n2
        OpLoopMerge %after %loop None OpBranchConditional %goes_on %loop %after %after = OpLabel"""
    producer = with_body("vertex", loop, unused(out("vec3")), POSITION)
    assert messages(producer, reading(in_("vec3"), "%n1")) == []
    assert messages(producer, reading(in_("vec3"), "%n2")) == [
        "in the vertex stage, `written.z` has no value when the shader ends, "
        "but the fragment stage reads it"
    ]
