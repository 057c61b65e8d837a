"""The target "auto"."""

import json
import pickle
from pathlib import Path

import pytest

import spvcheck
from spvcheck.environments._apis import catalog
from support.samples import VALID, misaligned_light, shader

KERNEL = """OpCapability Addresses OpCapability Kernel OpMemoryModel Physical64 OpenCL
OpEntryPoint Kernel %main "k" %void = OpTypeVoid %fn = OpTypeFunction %void
%main = OpFunction %void None %fn %top = OpLabel OpReturn OpFunctionEnd"""
LIBRARY = "OpCapability Shader OpCapability Linkage OpMemoryModel Logical GLSL450"
KERNEL_LIBRARY = """OpCapability Addresses OpCapability Kernel OpCapability Linkage
OpMemoryModel Physical64 OpenCL"""


@pytest.mark.parametrize(
    ("text", "minor", "chosen"),
    [
        (shader(), 0, "vulkan1.0"),
        (shader(), 1, "vulkan1.1"),
        (shader(), 3, "vulkan1.1"),
        (shader(), 4, "vulkan1.2"),
        (shader(), 6, "vulkan1.3"),
        (KERNEL, 0, "opencl2.2spv1.6"),
        (KERNEL, 4, "opencl2.2spv1.6"),
        (KERNEL_LIBRARY, 2, "opencl2.2spv1.6"),
        (LIBRARY, 0, "spv1.6"),
    ],
)
def test_the_choice(text, minor, chosen):
    module = spvcheck.assemble(text, f"spv1.{minor}")
    swapped = b"".join(module[at : at + 4][::-1] for at in range(0, len(module), 4))
    reports = [spvcheck.validate(module, "auto"), *spvcheck.validate_many([swapped], "auto")]
    assert [(report.env.name, report.valid) for report in reports] == [(chosen, True)] * 2
    assert spvcheck.environment(chosen) == reports[0].env


@pytest.mark.parametrize("minor", [1, 3, 6])
@pytest.mark.parametrize(
    ("capability", "valid"),
    [("Int64Atomics", True), ("ImageMipmap", True), ("NamedBarrier", True), ("Shader", False)],
)
def test_a_kernel_may_have_what_some_device_has_in_every_version(capability, valid, minor):
    module = spvcheck.assemble(f"OpCapability {capability} {KERNEL}", f"spv1.{minor}")
    assert spvcheck.validate(module, "auto").valid == valid


def test_no_capability_of_an_opencl_feature_is_unsupported():
    for capability in catalog("opencl").capability_enablers:
        module = spvcheck.assemble(f"OpCapability ImageBasic OpCapability {capability} {KERNEL}")
        rules = {error.rule for error in spvcheck.validate(module, "auto").errors}
        assert rules <= {"extension/missing"}, capability


def test_the_chosen_rules_apply_with_the_other_settings():
    module = misaligned_light("g")
    assert spvcheck.validate(module)
    assert spvcheck.validate(module, "auto") == spvcheck.validate(module, "vulkan1.0")
    assert not spvcheck.validate(module, "auto")
    validator = pickle.loads(pickle.dumps(spvcheck.Validator("auto", relax_block_layout=True)))
    assert validator.validate(module)
    assert pickle.loads(pickle.dumps(validator.validate(module))).env.name == "vulkan1.0"


@pytest.mark.parametrize("data", [b"", VALID[:19], b"no module at all, just words"])
def test_what_is_no_module_is_explained_as_ever(data):
    assert spvcheck.validate(data, "auto") == spvcheck.validate(data)


def test_the_command_says_what_it_chose(cli):
    Path("a.spv").write_bytes(misaligned_light("g"))
    Path("b.spvasm").write_text(KERNEL)
    Path("c.spvasm").write_text(shader())
    run = cli("--target-env", "auto", ".")
    assert "auto chose vulkan1.0 for ./a.spv" in run.err.replace("\\", "/")
    assert "opencl2.2spv1.6 for 1 module, vulkan1.0 for 1 module, vulkan1.3 for 1 module" in run.err
    document = json.loads(cli("--target-env", "auto", "--format=json", ".").out)
    assert [file["env"] for file in document["files"]] == [
        "vulkan1.0",
        "opencl2.2spv1.6",
        "vulkan1.3",
    ]
    assert cli("--target-env", "auto", "-q", "b.spvasm") == (0, "", "")
    assert "named target" in cli("--target-env=auto", "--feature=shaderInt64", ".").err


def test_a_terminal_is_told_once_of_the_missing_target(cli, monkeypatch):
    for name in ("a.spv", "b.spv"):
        Path(name).write_bytes(VALID)
    assert cli(".").err == ""
    monkeypatch.setattr("spvcheck._cli.output.is_terminal", lambda stream: True)
    assert cli(".").err.count("--target-env auto") == 1
    assert "auto" not in cli(".", "--target-env=spv1.6").err + cli(".", "-q").err
