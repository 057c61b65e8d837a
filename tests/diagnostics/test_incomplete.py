"""An analysis that stopped early is in the report and in every output, and fails nothing."""

import json
import pickle

import pytest

import spvcheck
from spvcheck._formats import FORMATS
from support.paths import TESTS

TEXT = """OpCapability Shader
OpMemoryModel Logical GLSL450
OpEntryPoint GLCompute %main "main"
OpExecutionMode %main LocalSize 1024 1024 64
%void = OpTypeVoid
%action = OpTypeFunction %void
%uint = OpTypeInt 32 0
%workgroup = OpConstant %uint 2
%semantics = OpConstant %uint 264
%main = OpFunction %void None %action
%entry = OpLabel
OpControlBarrier %workgroup %workgroup %semantics
OpReturn
OpFunctionEnd
"""
HUGE = spvcheck.assemble(TEXT, env="vulkan1.3")
REASON = "its workgroup has over"


@pytest.fixture
def huge(tmp_path):
    (tmp_path / "huge.spv").write_bytes(HUGE)
    return "huge.spv"


def test_a_report_has_a_sentence():
    report, plain = (spvcheck.validate(HUGE, "vulkan1.3", lint=lint) for lint in (True, False))
    (sentence,) = report.incomplete
    assert report.valid and not report.diagnostics and REASON in sentence
    assert plain.incomplete == () and plain != report
    assert str(report) == f"valid\n\nnote: {sentence}"
    assert report.to_dict()["incomplete"] == [sentence]
    assert pickle.loads(pickle.dumps(report)) == report
    assert [*spvcheck.validate_many([HUGE], "vulkan1.3", lint=True)] == [report]


def test_ids_are_named():
    text = """OpCapability Kernel OpCapability Addresses OpCapability Linkage
        OpMemoryModel Physical32 OpenCL OpEntryPoint Kernel %main "main" OpName %f "elsewhere"
        OpDecorate %f LinkageAttributes "f" Import
        %void = OpTypeVoid %action = OpTypeFunction %void
        %f = OpFunction %void None %action OpFunctionEnd
        %main = OpFunction %void None %action %entry = OpLabel
        %call = OpFunctionCall %void %f OpReturn OpFunctionEnd"""
    (sentence,) = spvcheck.validate(spvcheck.assemble(text), lint=True).incomplete
    assert "it calls %elsewhere," in sentence


@pytest.mark.parametrize("check", [spvcheck.validate_pipeline, spvcheck.validate_link])
def test_a_set_of_modules_says_which(check, huge, tmp_path):
    report = check([tmp_path / huge], "vulkan1.3", lint=True)
    (sentence,) = report.incomplete
    assert sentence.startswith(str(tmp_path / huge)) and REASON in sentence
    assert pickle.loads(pickle.dumps(report)).incomplete == (sentence,)
    assert check([HUGE], "vulkan1.3", lint=True).incomplete


@pytest.mark.parametrize("mode", [(), ("--pipeline",), ("--link",), ("--scan",)], ids=str)
@pytest.mark.parametrize("format_", FORMATS)
def test_every_format_shows_it(cli, huge, format_, mode):
    run = cli("--target-env", "vulkan1.3", "--deny", "lint/*", "--format", format_, *mode, huge)
    output = run.out + run.err
    assert (run.status, output.count(REASON), huge in output) == (0, 1, True)


def test_sarif_calls_the_run_successful(cli, huge):
    (invocation,) = json.loads(cli("--lint", "--format", "sarif", huge).out)["runs"][0][
        "invocations"
    ]
    assert invocation["executionSuccessful"]
    assert [each["level"] for each in invocation["toolExecutionNotifications"]] == ["warning"]


def test_a_baseline_neither_hides_it_nor_calls_lints_stale(cli, tmp_path):
    text = (TESTS / "rules/synchronization/assumptions.spvasm").read_text("utf-8")
    (tmp_path / "a.spvasm").write_text(text)
    assert cli("--lint", "--write-baseline", "known.json", "a.spvasm").status == 0
    assert "lint/divergent-barrier" in (tmp_path / "known.json").read_text("utf-8")
    (tmp_path / "a.spvasm").write_text(text.replace("64 1 1", "1024 1024 64"))
    run = cli("--lint", "--baseline", "known.json", "a.spvasm")
    assert REASON in run.err and "stale" not in run.err


def test_quiet_hides_it(cli, huge):
    assert cli("--lint", "--quiet", huge) == (0, "", "")


def test_the_plugin_shows_it(pytester):
    pytester.makefile(".spvasm", huge="; spvcheck: lint\n" + TEXT)
    run = pytester.runpytest("-p", "spvcheck.pytest_plugin", "--junitxml=out.xml")
    run.assert_outcomes(passed=1)
    run.stdout.fnmatch_lines([f"spvcheck: huge.spvasm::valid: *{REASON}*"])
    assert REASON in (pytester.path / "out.xml").read_text("utf-8")
