"""Advice removes the error that it is given for."""

import re

import pytest

import spvcheck
from spvcheck._diagnostics import remedies
from spvcheck._fixtures import parse_fixture, validator_for
from spvcheck._settings.options import LARGEST_LIMIT, LIMITS
from spvcheck._settings.rules import all_rules
from support.fixture_runs import FIXTURES
from support.paths import TESTS
from support.samples import INVALID, VALID, misaligned_light, shader


def advised_settings(advice):
    """The keyword arguments that a piece of advice asks for."""
    match = re.search(r"is valid with --([a-z0-9-]+)(?: (\w\S*))?", advice or "")
    if match is None:
        return None
    if match[1] == "target-env":
        return {"env": match[2]}
    return {match[1].replace("-", "_"): int(match[2]) if match[2] else True}


def block(members, offsets):
    notes = "".join(f"OpMemberDecorate %S {n} Offset {at}\n" for n, at in enumerate(offsets))
    notes += """OpDecorate %S Block OpDecorate %array ArrayStride 4
        OpDecorate %v Binding 0 OpDecorate %v DescriptorSet 0"""
    types = f"""%vec3 = OpTypeVector %float 3 %array = OpTypeArray %float %one
        %S = OpTypeStruct {members} %p = OpTypePointer Uniform %S %v = OpVariable %p Uniform"""
    return spvcheck.assemble(shader(notes=notes, types=types), "spv1.0")


LOCALS = shader(
    types="%p = OpTypePointer Function %float",
    body="".join(f"%v{n} = OpVariable %p Function\n" for n in range(5)),
)
LOCAL_SIZE_ID = shader(modes="OpExecutionModeId %main LocalSizeId %one %one %one")


@pytest.mark.parametrize(
    ("module", "settings", "expected"),
    [
        (misaligned_light("g"), {"env": "vulkan1.0"}, {"relax_block_layout": True}),
        (block("%array", [0]), {"env": "vulkan1.0"}, {"uniform_buffer_standard_layout": True}),
        # Relaxed layout would only turn this into another error.
        (block("%float %vec3", [0, 8]), {"env": "vulkan1.0"}, {"scalar_block_layout": True}),
        (spvcheck.assemble(LOCALS), {"max_local_variables": 2}, {"max_local_variables": 5}),
        (VALID, {"max_id_bound": 3}, {"max_id_bound": 9}),
        (spvcheck.assemble(shader(), "spv1.5"), {"env": "vulkan1.0"}, {"env": "vulkan1.2"}),
        (
            spvcheck.assemble(shader(head="OpCapability ShaderLayer"), "spv1.5"),
            {"env": "vulkan1.1"},
            {"env": "vulkan1.2"},
        ),
        (
            spvcheck.assemble(LOCAL_SIZE_ID, "spv1.3"),
            {"env": "vulkan1.1"},
            {"allow_localsizeid": True},
        ),
    ],
    ids=lambda value: "" if isinstance(value, bytes) else ",".join(value),
)
def test_the_mildest_setting_that_works_is_advised(module, settings, expected):
    errors = spvcheck.validate(module, **settings).errors
    assert [advised_settings(error.help) for error in errors] == [expected] * max(1, len(errors))
    assert spvcheck.validate(module, **settings | expected)


@pytest.mark.parametrize("module", [INVALID, block("%float %float", [0, 6]), b""])
def test_no_advice_where_no_setting_helps(module):
    assert [error.help for error in spvcheck.validate(module, "vulkan1.0").errors] == [None]


def with_a_pointer_variable(language):
    types = """%local = OpTypePointer Function %float %held = OpTypePointer Function %local"""
    return shader(
        notes=f"OpSource {language} 600", types=types, body="%v = OpVariable %held Function"
    )


@pytest.mark.parametrize("language", ["HLSL", "GLSL", "Slang"])
def test_legalization_is_advised_only_for_hlsl(language):
    module = spvcheck.assemble(with_a_pointer_variable(language))
    (error,) = spvcheck.validate(module, "vulkan1.3").errors
    assert spvcheck.validate(module, "vulkan1.3", relax_logical_pointer=True)
    assert ("--legalize-hlsl" in (error.help or "")) == (language == "HLSL")
    assert ("--relax-logical-pointer" in (error.help or "")) == (language == "HLSL")


def test_a_lost_non_uniform_is_not_explained_away():
    text = (TESTS / "rules/descriptors/one_descriptor.spvasm").read_text("utf-8")
    text = text.replace("OpConstant %uint 1", "OpConstant %uint 2")
    module = spvcheck.assemble(text.replace("OpDecorate", "OpSource HLSL 600 OpDecorate", 1))
    (error,) = spvcheck.validate(module, "vulkan1.3", warnings_as_errors=True).errors
    assert "NonUniformResourceIndex" in error.help
    assert "--" not in error.help


def test_a_newer_target_raises_the_version_of_assembly_but_not_of_a_binary(tmp_path):
    path = tmp_path / "a.spvasm"
    path.write_text(text := shader(types="%p = OpTypePointer StorageBuffer %float"))
    assert "--target-env spv1.3" in spvcheck.validate_file(path, "spv1.0").errors[0].help
    binary = spvcheck.assemble(text, "spv1.0")
    assert "--target-env" not in spvcheck.validate(binary, "spv1.0").errors[0].help


def declare(text, declarations):
    """Adds capabilities and extensions to a module's first line of them, moving no line."""
    lines = text.split("\n")
    code = [n for n, line in enumerate(lines) if re.match(r"\s*OpCapability\b", line)] or [0]
    for declaration in declarations:
        if declaration.startswith("OpCapability"):
            lines[code[0]] = f"{declaration} {lines[code[0]]}"
        else:
            lines[code[-1]] = f"{lines[code[-1]].partition(';')[0]} {declaration}"
    return "\n".join(lines)


def advice_to_follow(path):
    fixture = parse_fixture(path.read_text("utf-8"))
    for case in fixture.cases:
        text, settings = fixture.text(case), fixture.settings | case.settings
        for error in validate(text, settings).errors:
            if changed := advised_settings(error.help):
                yield error, text, settings | changed
            first = (error.help or "").partition("; alternatively")[0]
            if declarations := re.findall(r"`(Op(?:Capability|Extension) [^`]+)`", first):
                yield error, declare(text, declarations), settings


def validate(text, settings):
    return validator_for(settings)._validate_assembly(text, "fixture", settings.get("version"))


def test_all_advice_on_the_rule_fixtures_is_true():
    def key(error):
        return error.rule, error.source and error.source.line, error.message

    followed, false = set(), []
    for path in FIXTURES:
        for error, text, settings in advice_to_follow(path):
            followed.add(error.rule)
            after = validate(text, settings).errors
            if any(key(other) == key(error) or other.rule.startswith("input/") for other in after):
                false.append(f"{path.name}: {error!r}: {error.help}")
    assert not false
    assert followed >= {"capability/missing", "extension/missing", "limit/local-variables"}


def curable_cases():
    """The fixtures' modules that lose an error under the newest target, with everything allowed."""
    newest = {env.api: env for env in spvcheck.environments() if env.api != "opencl"}
    everything = dict.fromkeys(remedies._SWITCHES, True) | dict.fromkeys(LIMITS, LARGEST_LIMIT)
    for path in FIXTURES:
        fixture = parse_fixture(path.read_text("utf-8"))
        for case in fixture.cases:
            report = validate(fixture.text(case), fixture.settings | case.settings)
            if not report.valid:
                module, validator = report._found.module, report._validator
                lenient = validator._with(env=newest.get(report.env.api, report.env), **everything)
                if places(report) - places(lenient.validate(module)):
                    yield module, validator


def places(report):
    return {(error.rule, error.word_offset) for error in report.errors}


def test_trying_every_setting_on_every_rule_finds_no_more_advice(monkeypatch):
    def advice():
        return [error.help for module, by in cases for error in by.validate(module).errors]

    cases, rules = [*curable_cases()], all_rules()
    assert rules.keys() >= remedies._ACTED_ON
    found = advice()
    assert sum(map(bool, map(advised_settings, found))) > 20
    monkeypatch.setattr(remedies, "_ACTS_ON", dict.fromkeys(remedies._ACTS_ON, rules))
    monkeypatch.setattr(remedies, "_ACTED_ON", rules)
    assert advice() == found
