"""Each rule between stages fires on one pipeline, and not on its nearest neighbour."""

import random
from pathlib import Path

import pytest

import spvcheck
from spvcheck._settings.rules import all_rules
from support.pipeline_cases import CASES
from support.pipeline_shaders import Variable, block, fragment, in_, out, stage, struct, vertex
from support.samples import with_word
from support.snapshots import compare

every_case = pytest.mark.parametrize("case", CASES, ids=lambda case: f"{case.rule[9:]}-{case.vuid}")


@every_case
def test_a_pipeline_that_just_fails(case):
    report = case.report(case.failing)
    # An output that its reader missed is unused as well.
    found = [it for it in report.diagnostics if it.rule == case.rule or "unused" not in it.rule]
    assert [(it.rule, it.vuid and int(it.vuid[-5:])) for it in found] == [(case.rule, case.vuid)]


@every_case
def test_a_pipeline_that_just_passes(case):
    report = case.report(case.passing)
    assert not report.diagnostics, str(report)


def test_the_wording(pytestconfig):
    def lines(found):
        yield f"{found.severity}[{found.rule}] {found.vuid or 'none'} at {found.stage}"
        yield f"  {found.message}"
        yield from (f"  {other.stage}: {other.message}" for other in found.related)
        yield from [f"  help: {found.help}"] * bool(found.help)

    reports = (case.report(case.failing) for case in CASES)
    entries = [
        "".join(f"{line}\n" for it in report.diagnostics for line in lines(it))
        for report in reports
    ]
    compare(Path(__file__).with_suffix(".snap"), entries, pytestconfig)


def test_a_rule_can_be_ignored():
    for case in (case for case in CASES if all_rules()[case.rule].level != "guard"):
        report = case.report(case.failing, ignore=[case.rule])
        assert case.rule not in {found.rule for found in report.diagnostics}


def rules(*stages, **settings):
    return [
        found.rule
        for found in spvcheck.validate_pipeline(stages, "vulkan1.3", **settings).diagnostics
    ]


@pytest.mark.parametrize(
    ("written", "read"),
    [
        ("int", "uint"),
        ("vec4[4]", "mat4"),
        ("vec3", "float"),
        ("float[2][3]", "float[6]"),
        ("vec4", block("B", "vec4 a")),
    ],
)
def test_slots_match_by_default_and_declarations_when_strict(written, read):
    stages = vertex(out(written)), fragment(in_(read, 0, "Flat"))
    assert rules(*stages) == []
    assert rules(*stages, strict=True) == ["pipeline/declaration-mismatch"]


def test_every_mismatch_is_reported_up_to_the_limit():
    stages = vertex(), fragment(*(in_("vec2", n, name=f"v{n}") for n in range(5)))
    assert rules(*stages) == ["pipeline/missing-output"] * 5
    report = spvcheck.validate_pipeline(stages, "vulkan1.3", max_errors=2)
    assert (len(report.errors), report.truncated) == (2, True)


def test_a_missing_or_repeated_stage_has_no_echo():
    evaluation = stage("tess-evaluation", in_("vec2[32]"))
    assert rules(vertex(), evaluation) == ["pipeline/missing-stage"]
    assert rules(vertex(out("vec2")), vertex(), fragment(in_("vec2"))) == [
        "pipeline/repeated-stage"
    ]


def test_an_array_of_any_length_is_matched_at_once():
    written = vertex(out("dvec3[2000000000]"))
    assert rules(written, fragment(in_("dvec3[2000000000]", 0, "Flat"))) == []
    [error] = spvcheck.validate_pipeline(
        [written, fragment(in_("dvec3[2000000001]", 0, "Flat"))], "vulkan1.3"
    ).errors
    assert "no output at location 4000000000" in error.message


def test_an_endless_array_of_structs_is_refused():
    endless = struct("Pair", "float a", "int b", arrays="[1000000000]")
    report = spvcheck.validate_pipeline([vertex(out(endless)), fragment(in_("float"))], "spv1.6")
    assert [error.rule for error in report.errors] == ["limit/joint-work"]


def slots(type_, location, component):
    """By the definition: what each slot that a variable takes holds."""
    base, _, length = type_.rstrip("]").partition("[")
    words = int(base[-1] if "vec" in base else 1) * (2 if base[0] == "d" else 1)
    stride = -(-words // 4)
    starts = (4 * (location + n * stride) + component for n in range(int(length or 1)))
    return {
        start + word: {"v": "f"}.get(base[0], base[0]) for start in starts for word in range(words)
    }


def random_interface(rng, port, *decorations):
    variables, taken = [], {}
    for rank in range(rng.randint(1, 6)):
        base = rng.choice(["float", "float", "vec2", "vec4", "int", "double", "dvec3"])
        component = rng.choice(
            {"float": [0, 1, 2, 3], "vec2": [0, 2], "double": [0, 2]}.get(base, [0])
        )
        type_, location = base + rng.choice(["", "[2]", "[5]"]), rng.randrange(6)
        if taken.keys().isdisjoint(own := slots(type_, location, component)):
            taken |= own
            placed = [f"Component {component}"] * bool(component)
            variables.append((port(type_, location, *placed, *decorations, name=f"v{rank}"), own))
    return variables, taken


def test_matching_agrees_with_a_table_of_every_slot():
    rng = random.Random(0)
    for _ in range(300):
        (outputs, written), (inputs, _) = (
            random_interface(rng, out),
            random_interface(rng, in_, "Flat"),
        )
        stages = vertex(*(port for port, _ in outputs)), fragment(*(port for port, _ in inputs))
        errors = spvcheck.validate_pipeline(stages, "spv1.6").errors
        blamed = {
            error.message.split()[4] for error in errors if error.rule.startswith("pipeline/")
        }
        assert blamed == {
            f"%{port.name}" for port, own in inputs if not own.items() <= written.items()
        }


def test_matching_near_twins_gives_the_same_errors_with_lints_as_without():
    """Without lints, interfaces that are declared alike are not compared slot by slot."""
    types = ["float", "int", "vec2", "vec3", "ivec2", "double", "dvec2", "dvec3", "mat2", "vec2[2]"]
    placed = [*((each, 0) for each in types), ("float", 1), ("float", 0, "Component 1")]
    writers = [vertex(out(*each)) for each in placed]
    for reader in (fragment(in_(*each, "Flat")) for each in placed):
        for writer in writers:
            plain = spvcheck.validate_pipeline([writer, reader], "vulkan1.2")
            thorough = spvcheck.validate_pipeline([writer, reader], "vulkan1.2", lint=True)
            assert plain.errors == thorough.errors


def test_an_error_needs_neither_strict_nor_lint():
    for case in (case for case in CASES if all_rules()[case.rule].level == "error"):
        report = case.report(case.failing, strict=False, lint=False)
        assert case.rule in {found.rule for found in report.errors}


def test_damaged_stages_never_crash_the_rules():
    rng = random.Random(0)
    for case in CASES:
        arguments = case.arguments(case.failing)
        for _ in range(12):
            stages = [getattr(each, "module", each) for each in arguments["stages"]]
            rank = rng.randrange(len(stages))
            offset = rng.randrange(5, len(stages[rank]) // 4)
            stages[rank] = with_word(
                stages[rank], offset, rng.choice([0, 1, 2**32 - 1, rng.randrange(40)])
            )
            report = spvcheck.validate_pipeline(**arguments | {"stages": stages})
            assert report.valid == (not report.errors)


@pytest.mark.parametrize(
    ("members", "expected"),
    [
        (["vec2 a"], []),
        (["float a", "float b"], []),
        (["vec2 a", "float b"], ["pipeline/hit-attributes"]),
    ],
)
def test_a_triangles_attributes_can_be_nested(members, expected):
    nested = struct("Outer", (struct("Inner", *members), "inner"))
    hit = stage("closest-hit", Variable("HitAttributeKHR", nested, "attributes"))
    assert rules(stage("ray-generation"), hit) == expected


def test_viewport_masks_that_a_block_only_declares_have_any_length():
    members = block("PerVertex", "int[1] masks, BuiltIn ViewportMaskPerViewNV")
    needs = "PerViewAttributesNV SPV_NVX_multiview_per_view_attributes"
    for is_used, expected in ((False, []), (True, ["pipeline/multiview-viewport-masks"])):
        shader = vertex(out(members, None)._replace(is_used=is_used), needs=needs)
        assert rules(shader, view_mask=0b10) == expected
