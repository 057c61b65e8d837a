"""`validate_pipeline`, the classes that describe a pipeline, and the assertions about one."""

import array
import pickle

import pytest

import spvcheck
from spvcheck import Binding, Layout, PushRange, Stage, validate_pipeline
from spvcheck.testing import assert_invalid_pipeline, assert_valid_pipeline
from support.pipeline_shaders import (
    assembly,
    block,
    bound,
    fragment,
    in_,
    out,
    pushed,
    several,
    stage,
    vertex,
)

ENV = "vulkan1.2"
WRITER, READER, MISREADER = vertex(out("vec2")), fragment(in_("vec2")), fragment(in_("vec3"))
BAD_SUM = {"body": "%sum = OpFAdd %uint %n1 %n1"}


def test_stages_come_in_any_form_and_order(tmp_path):
    (binary := tmp_path / "a.spv").write_bytes(WRITER)
    (text := tmp_path / "a.spvasm").write_text(assembly("vertex", out("vec2")))
    swapped = array.array("I", WRITER)
    swapped.byteswap()
    for writer in (
        WRITER,
        bytearray(WRITER),
        swapped,
        binary,
        str(text),
        Stage(binary, "main", "vertex"),
    ):
        assert validate_pipeline([READER, writer], ENV)
        [error] = validate_pipeline(iter([MISREADER, writer]), ENV).errors
        assert (error.rule, error.stage) == ("pipeline/missing-output", "fragment")
        assert [(other.stage, "%written" in other.message) for other in error.related] == [
            ("vertex", True)
        ]


def test_each_module_is_validated_and_only_a_guard_stops_the_rest():
    report = validate_pipeline([vertex(out("vec2"), **BAD_SUM), MISREADER], ENV)
    assert [(error.stage, error.rule) for error in report.errors] == [
        ("vertex", "arithmetic/result-type"),
        ("fragment", "pipeline/missing-output"),
    ]
    report = validate_pipeline(
        [WRITER[:-6], Stage(b"text", stage="geometry"), fragment(**BAD_SUM)], ENV
    )
    assert [error.rule.split("/")[0] for error in report.errors] == [
        "binary",
        "binary",
        "arithmetic",
    ]
    assert [error.stage for error in report.errors[1:]] == ["geometry", "fragment"]


def test_a_syntax_error_in_a_stage_is_a_diagnostic(tmp_path):
    (text := tmp_path / "a.spvasm").write_text("OpCapability Shadr\nOpMemoryModel Logical GLSL450")
    [error] = validate_pipeline([text, READER], ENV).errors
    assert (error.rule, error.source.line) == ("input/assembly-syntax", 1)


def test_one_module_can_hold_every_stage():
    ports = {
        "notes": "OpDecorate %in Location 0",
        "types": "%f = OpTypeFloat 32 %p = OpTypePointer Input %f %in = OpVariable %p Input",
    }
    module = several("vertex main", "fragment main", "fragment other %in", **ports)

    def rules(*stages):
        return [error.rule for error in validate_pipeline(stages, ENV).errors]

    assert rules(Stage(module, "main")) == []
    assert rules(Stage(module, stage="vertex"), Stage(module, "main", "fragment")) == []
    assert rules(Stage(module, "main", "vertex"), Stage(module, "other")) == [
        "pipeline/missing-output"
    ]
    [error] = validate_pipeline([module], ENV).errors
    assert (error.rule, "entry_point" in error.help) == ("pipeline/repeated-stage", True)


def test_a_shared_module_is_reported_once_in_the_stage_at_fault():
    unlocated = "%f = OpTypeFloat 32 %p = OpTypePointer Input %f %in = OpVariable %p Input"
    module = several("vertex first", "fragment second %in", types=unlocated)
    [error] = validate_pipeline([Stage(module, "first"), Stage(module, "second")], ENV).errors
    assert error.stage == "fragment"


def test_a_stage_overrides_the_specialization_of_the_pipeline():
    writer, reader = vertex(out("float[N]")), fragment(in_("float[N]"))
    assert validate_pipeline([writer, reader], ENV, specialize={0: 5})
    assert validate_pipeline([writer, Stage(reader, specialize={0: 4})], ENV, specialize={0: 5})
    [error] = validate_pipeline(
        [Stage(writer, specialize={0: 4}), reader], ENV, specialize={0: 5}
    ).errors
    listing = [
        line for line in spvcheck.disassemble(reader).splitlines() if not line.startswith(";")
    ]
    assert "%read = OpVariable" in listing[error.instruction]


def test_reports_and_descriptions_are_values():
    layout = Layout(
        [Binding(0, 1, "sampler", stages=["fragment", "vertex"]), Binding(0, 0, "sampler")],
        [PushRange(0, 4)],
    )
    assert layout == Layout(
        [Binding(0, 0, "sampler", 1), Binding(0, 1, "sampler", 1, ("vertex", "fragment"))],
        [PushRange(0, 4)],
    )
    report = validate_pipeline([WRITER, MISREADER], ENV)
    assert report != validate_pipeline([WRITER, READER], ENV)
    for value in (
        layout,
        Stage(WRITER, specialize={0: 1}),
        Stage(WRITER),
        report,
        report.errors[0],
    ):
        copy = pickle.loads(pickle.dumps(value))
        assert (copy, hash(copy), str(copy)) == (value, hash(value), str(value))
        with pytest.raises(AttributeError):
            value.stage = "vertex"
    assert repr(Stage(WRITER, "main")) == f"Stage(<{len(WRITER)} bytes>, entry_point='main')"


def test_the_smallest_layout():
    camera = bound(block("Camera", "vec4 eye, Offset 0"), 3)
    stages = [
        vertex(
            camera,
            bound("sampler", name="a"),
            bound("image", 7, name="unused")._replace(is_used=False),
            pushed("vec3 a, Offset 16"),
        ),
        stage("geometry", pushed("vec3 a, Offset 16")),
        fragment(camera, bound("texture[3]", name="b"), pushed("float b, Offset 0")),
    ]
    both = ["vertex", "fragment"]
    assert (layout := Layout.of(stages)) == Layout(
        [
            Binding(0, 0, "combined_image_sampler", 3, both),
            Binding(0, 3, "uniform_buffer", 1, both),
        ],
        [PushRange(16, 12, ["vertex", "geometry"]), PushRange(0, 4, ["fragment"])],
    )
    assert not validate_pipeline(stages, ENV, layout=layout).diagnostics
    assert Layout.of([READER]) == Layout([])
    for stages in ([vertex(bound("sampler")), fragment(bound("image"))], [b"text"]):
        with pytest.raises(spvcheck.InvalidModuleError):
            Layout.of(stages)


@pytest.mark.parametrize(
    ("call", "error", "words"),
    [
        (lambda: validate_pipeline(WRITER, ENV), TypeError, "list of modules"),
        (lambda: validate_pipeline([], ENV), ValueError, "empty"),
        (lambda: validate_pipeline([7], ENV), TypeError, "a buffer or a path"),
        (lambda: validate_pipeline(["absent.spv"], ENV), OSError, "absent.spv"),
        (lambda: validate_pipeline([WRITER], "opencl2.2"), ValueError, "linked"),
        (lambda: validate_pipeline([WRITER], ENV, layout=[]), TypeError, "Layout"),
        (lambda: validate_pipeline([WRITER], ENV, vertex_input=["R8_UINT"]), TypeError, "must map"),
        (
            lambda: validate_pipeline([WRITER], ENV, vertex_input={0: "R32G32_FLOAT"}),
            ValueError,
            "'R32G32_SFLOAT'",
        ),
        (lambda: validate_pipeline([WRITER], ENV, attachments={0: "vec4"}), ValueError, "VkFormat"),
        (lambda: validate_pipeline([WRITER], ENV, attachments={0: "R32_SRGB"}), ValueError, "unkn"),
        (lambda: validate_pipeline([WRITER], ENV, attachments={0: 1.5}), TypeError, "a format is"),
        (lambda: validate_pipeline([WRITER], ENV, attachments={-1: None}), ValueError, "between"),
        (lambda: validate_pipeline([WRITER], ENV, topology="triangle"), ValueError, "did you mean"),
        (lambda: validate_pipeline([WRITER], ENV, flags=["motion"]), ValueError, "'allow_motion'"),
        (lambda: validate_pipeline([WRITER], ENV, min_sample_shading=2), ValueError, "between"),
        (lambda: validate_pipeline([WRITER], ENV, layuot=None), TypeError, "layuot"),
        (lambda: Stage(WRITER, stage="frag"), ValueError, "'fragment'"),
        (lambda: Binding(0, 0, "uniform"), ValueError, "'uniform_buffer'"),
        (lambda: PushRange(0, "16"), TypeError, "size"),
        (lambda: Layout([PushRange(0, 4)]), TypeError, "Bindings"),
    ],
)
def test_a_bad_argument_is_named(call, error, words):
    with pytest.raises(error, match=words):
        call()


def test_the_assertions():
    writer = assembly("vertex", out("vec2"))
    assert assert_valid_pipeline([writer, READER], ENV, topology="line_list")
    assert not assert_invalid_pipeline([writer, MISREADER], ENV, rule="pipeline/missing-output")
    with pytest.raises(AssertionError, match=r"(?s)expected a valid pipeline.*%written"):
        assert_valid_pipeline([writer, MISREADER], ENV)
    with pytest.raises(AssertionError, match="an error of pipeline/type-mismatch"):
        assert_invalid_pipeline([writer, MISREADER], ENV, rule="pipeline/type-mismatch")
    with pytest.raises(AssertionError, match="expected an invalid pipeline"):
        assert_invalid_pipeline(["OpCapability Shadr\nOpNop", READER], ENV)
