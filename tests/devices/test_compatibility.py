"""Many modules against several devices, from Python and with `spvcheck requirements`."""

import json
import pickle
import re
from pathlib import Path

import pytest

import spvcheck
from spvcheck import Shortfall, compatibility
from support.device_shaders import array, block, resource, shader, variable
from support.paths import ROOT

PHONE, ROADMAP = "VP_ANDROID_vulkan_profile_2022", "VP_KHR_roadmap_2024"
KERNEL = ROOT / "examples" / "kernel.spvasm"


def assembly(**parts):
    """Without a version, or the interface that only SPIR-V 1.4 and later allow."""
    lines = spvcheck.disassemble(shader(**parts)).splitlines()
    kept = [line.partition('"main"') for line in lines if not line.startswith(";")]
    return "\n".join(before + name for before, name, _ in kept)


def module(**parts):
    return spvcheck.assemble(assembly(**parts), "spv1.3")


def samplers(count):
    declare = "%sampler = OpTypeSampler;" + array("%sampler", count)
    return module(declare=declare + resource("UniformConstant", "%array"), body=LOAD)


LOAD = "%all = OpLoad %array %var"
PLAIN, DOUBLES = module(), module(needs="Float64")
SCALAR = module(declare=block("StorageBuffer", "%v4f32").replace("Offset 0", "Offset 4"))


def lacks(data, device=PHONE, **options):
    (fit,) = compatibility([data], [device], **options).devices
    assert bool(fit) == (not fit.shortfalls)
    return [(shortfall.kind, str(shortfall)) for shortfall in fit.shortfalls]


def test_modules_are_grouped_under_what_they_lack():
    found = compatibility([PLAIN, samplers(17), DOUBLES, samplers(40)], [PHONE, ROADMAP])
    phone, roadmap = found.devices
    assert (phone.name, phone.fitting, phone.failing) == (PHONE, ("#0",), ("#1", "#2", "#3"))
    assert phone.shortfalls == (
        Shortfall("limit", ("maxPerStageDescriptorSamplers",), 40, 16, ("#1", "#3")),
        Shortfall("feature", ("shaderFloat64",), None, None, ("#2",)),
    )
    assert roadmap.failing == ("#2",)
    assert not found
    assert compatibility([PLAIN], [PHONE, ROADMAP])
    assert pickle.loads(pickle.dumps(found)) == found
    assert json.loads(json.dumps(found.to_dict())) == found.to_dict()


def test_a_layout_is_a_missing_feature():
    assert lacks(SCALAR) == [("feature", "scalarBlockLayout")]
    assert lacks(SCALAR, ROADMAP) == []


def test_a_version_does_not_hide_what_else_is_missing():
    assert lacks(shader(needs="Float64")) == [
        ("version", "SPIR-V 1.6"),
        ("feature", "shaderFloat64"),
    ]


def test_a_module_of_the_other_api():
    assert lacks(KERNEL) == [("version", "OpenCL")]
    assert lacks(PLAIN, "opencl3.0") == [("version", "Vulkan")]


@pytest.mark.parametrize("data", [PLAIN[:-4], b"junk", b"OpNonsense"])
def test_an_invalid_module_is_listed_under_its_rule(data):
    ((kind, text),) = lacks(data)
    assert (kind, text[:6]) == ("rule", "error[")


def test_a_named_target_is_its_least_device():
    assert lacks(samplers(16), "vulkan1.1") == []
    assert lacks(samplers(17), "vulkan1.1")
    assert lacks(DOUBLES, "vulkan1.1") == [("feature", "shaderFloat64")]
    assert lacks(DOUBLES, spvcheck.environment("vulkan1.1").extend(features="shaderFloat64")) == []


def test_specialization_and_ignored_rules():
    declare = "%n = OpSpecConstant %u32 4; OpDecorate %n SpecId 7; %a = OpTypeArray %u32 %n;"
    data = module(declare=declare + variable("Workgroup", "%a"), body="%x = OpLoad %a %var")
    assert lacks(data) == []
    too_much = [("limit", "maxComputeSharedMemorySize 40000 (has 16384)")]
    assert lacks(data, specialize={7: 10_000}) == too_much
    assert lacks(data, specialize={7: 10_000}, ignore=["device/shared-memory"]) == []


@pytest.mark.parametrize(
    ("modules", "devices", "error"),
    [
        (PLAIN, [PHONE], TypeError),
        ([PLAIN], PHONE, TypeError),
        ([7], [PHONE], TypeError),
        ([PLAIN], [7], TypeError),
        ([PLAIN], [], ValueError),
        ([PLAIN], ["spv1.3"], ValueError),
        ([PLAIN], ["VP_none"], ValueError),
        (["missing.spv"], [PHONE], OSError),
    ],
)
def test_bad_arguments(modules, devices, error):
    with pytest.raises(error):
        compatibility(modules, devices)


@pytest.fixture
def project(cli):
    Path("s").mkdir()
    for name in "abcd":
        Path(f"s/{name}.spv").write_bytes(DOUBLES)
    Path("s/many.spv").write_bytes(samplers(17))
    Path("s/plain.spvasm").write_text(assembly())


@pytest.mark.usefixtures("project")
def test_the_matrix(cli):
    run = cli("requirements", "s", "--against", PHONE, "--against", ROADMAP)
    assert run.status == 1
    assert run.out.replace("\\", "/").splitlines()[1:] == [
        "  shaderFloat64                              s/a.spv, s/b.spv, s/c.spv and 1 more",
        "  maxPerStageDescriptorSamplers 17 (has 16)  s/many.spv",
        "Vulkan Roadmap 2024: 2 of 6 modules fit",
        "  shaderFloat64  s/a.spv, s/b.spv, s/c.spv and 1 more",
    ]
    assert run.out == f"{compatibility(['s'], [PHONE, ROADMAP])}\n"
    assert "d.spv" in cli("requirements", "s", "--against", PHONE, "--all").out
    assert cli("requirements", "s", "--against", ROADMAP, "--exclude", "?.spv").status == 0


@pytest.mark.usefixtures("project")
def test_the_matrix_as_json(cli):
    run = cli("requirements", "s", "gone.spv", "--against", PHONE, "--format=json")
    document = json.loads(run.out)
    assert (run.status, document["fits"]) == (2, False)
    assert document["devices"] == compatibility(["s"], [PHONE]).to_dict()["devices"]
    assert [file["path"] for file in document["unreadable"]] == ["gone.spv"]


def test_every_device_of_a_file_counts_unless_one_is_selected(cli):
    profiles = {f"VP_{n}": {"api-version": f"1.{n}.0", "capabilities": []} for n in (0, 1)}
    Path("p.json").write_text(json.dumps({"capabilities": {}, "profiles": profiles}))
    both = cli("requirements", "--against", "p.json", stdin=PLAIN)
    assert both.out == "VP_0: 0 of 1 module fits\n  SPIR-V 1.3  <stdin>\nVP_1: 1 of 1 module fits\n"
    assert cli("requirements", "--against", "p.json", "--select", "1", stdin=PLAIN).status == 0


@pytest.mark.usefixtures("project")
def test_requirements_of_many_files(cli):
    Path("s/broken.spv").write_bytes(PLAIN[:-4])
    run = cli("requirements", "s")
    assert (run.status, run.out.count("==> "), run.out.count("shaderFloat64")) == (1, 7, 5)
    together = run.out.partition("==> all Vulkan modules <==")[2].replace("\\", "/")
    assert together.split()[:4] == ["Vulkan", "1.1,", "SPIR-V", "1.3"]
    assert re.search(r"shaderFloat64 +s/a.spv and 3 more", together)
    assert re.search(r"maxPerStageDescriptorSamplers 17 +s/many.spv", together)
    assert "broken.spv" in run.err
    files = json.loads(cli("requirements", "s", "--format=json").out)["files"]
    assert files[0]["requirements"] == spvcheck.requirements(DOUBLES).to_dict()
    assert [bool(file["diagnostics"]) for file in files] == [not f["requirements"] for f in files]


def test_combined_requirements_suffice_for_every_module(cli):
    modules = [
        spvcheck.assemble(assembly(needs="Float16"), "spv1.0"),
        shader(),
        SCALAR,
        samplers(9),
    ]
    for index, data in enumerate(modules):
        Path(f"{index}.spv").write_bytes(data)
    shaders, kernels = json.loads(cli("requirements", ".", KERNEL, "--format=json").out)["combined"]
    assert (shaders["env"], shaders["extensions"], kernels["api"]) == ("vulkan1.3", [], "opencl")
    device = spvcheck.environment("vulkan1.3").extend(
        features=shaders["features"], limits=shaders["limits"]
    )
    assert compatibility(modules, [device])


def test_shortfalls_of_the_same_modules_share_a_row():
    found = compatibility([module(needs="ShaderClockKHR:KHR_shader_clock Int64")], [ROADMAP])
    assert str(found).splitlines()[1:] == ["  VK_KHR_shader_clock; shaderInt64  #0"]


@pytest.mark.parametrize("flags", [(), ("--format=json",), ("--against", PHONE)])
def test_a_module_gives_no_command_to_a_log(cli, flags):
    text = assembly().replace("OpMemoryModel", 'OpExtension " ::error::##[e]" OpMemoryModel')
    out = cli("requirements", *flags, stdin=spvcheck.assemble(text, "spv1.0")).out
    assert "error" in out
    assert not re.search(r"(?m)^\s*::|##\[", out)


def test_spec_flag(cli):
    declare = "%n = OpSpecConstant %u32 4; OpDecorate %n SpecId 7"
    data = shader(modes="-LocalSize; LocalSizeId %n %u32_1 %u32_1", declare=declare)
    assert "Invocations 512" in cli("requirements", "--spec", "7=512", stdin=data).out
    assert cli("requirements", "--against", ROADMAP, stdin=data).status == 0
    assert cli("requirements", "--against", ROADMAP, "--spec", "7=512", stdin=data).status == 1


@pytest.mark.parametrize(
    "arguments",
    [("--select", "0"), ("--against", "spv1.0"), ("--against", PHONE, "--api", "vulkan")],
)
def test_usage_errors(cli, arguments):
    assert cli("requirements", *arguments, stdin=PLAIN).status == 2


@pytest.mark.parametrize("switch", [{}, {"scalar_block_layout": True}, {"skip_block_layout": True}])
def test_a_switch_does_not_outvote_a_device(switch):
    (error,) = spvcheck.validate(SCALAR, PHONE, **switch).errors
    title = spvcheck.environment(PHONE).title
    assert error.help == f"this layout needs scalarBlockLayout, which {title} does not have"
    assert spvcheck.validate(
        SCALAR, spvcheck.environment(PHONE).extend(features="scalarBlockLayout")
    )


@pytest.mark.parametrize(
    ("switch", "feature", "parts"),
    [
        ("allow_vulkan_32_bit_bitwise", "maintenance9", {"body": "%x = OpBitCount %u32 %u64_1"}),
        ("allow_localsizeid", "maintenance4", {"modes": "-LocalSize; LocalSizeId" + " %u32_1" * 3}),
    ],
)
def test_nor_does_any_other_switch(switch, feature, parts):
    phone = spvcheck.environment(PHONE).extend(features="shaderInt64")
    report = spvcheck.validate(module(**parts), phone, **{switch: True})
    assert f"needs {feature}, which" in str(report)
    assert spvcheck.validate(module(**parts), phone.extend(features=feature))


def test_a_lack_that_is_lowered_to_a_warning_is_no_shortfall():
    both = module(needs="Float64", modes="LocalSize 4096 1 1")
    assert lacks(both, warn=["device/workgroup-*"]) == [("feature", "shaderFloat64")]
