"""The installed command beside spirv-val's, as whole processes."""

import os
import shutil
import subprocess
import sysconfig

import pytest

import generated
import spvcheck

ENV = "vulkan1.3"


@pytest.fixture(params=["spvcheck", "reference"])
def run(request, tmp_path):
    """Runs the command on a path in `tmp_path`, and gives its status."""
    prefix = os.environ.get("SPIRV_REFERENCE")
    if request.param == "spvcheck":
        program = shutil.which("spvcheck", path=sysconfig.get_path("scripts"))
    else:
        program = shutil.which("spirv-val", path=prefix and f"{prefix}/bin")
    if not program:
        pytest.skip(f"the {request.param} command was not found")

    def run(path):
        command = [program, "--target-env", ENV, path]
        return subprocess.run(command, cwd=tmp_path, capture_output=True).returncode

    return run


@pytest.mark.parametrize("is_configured", [False, True])
def test_one_shader(benchmark, run, tmp_path, is_configured):
    (tmp_path / "shader.spv").write_bytes(generated.branches(15))
    if is_configured:
        (tmp_path / "pyproject.toml").write_text(f'[tool.spvcheck]\ntarget-env = "{ENV}"\n')
    benchmark.group = "command: one shader" + ", configured" * is_configured
    assert benchmark(run, "shader.spv") == 0


def test_one_shader_with_an_error(benchmark, run, tmp_path):
    text = spvcheck.disassemble(generated.branches(15)).replace("OpFMul", "OpIMul", 1)
    (tmp_path / "shader.spv").write_bytes(spvcheck.assemble(text))
    benchmark.group = "command: one error"
    assert benchmark(run, "shader.spv") == 1


def test_a_folder(benchmark, run, tmp_path, pytestconfig):
    if corpus := pytestconfig.getoption("--corpus"):
        modules = [path.read_bytes() for path in corpus.rglob("*.spv")]
    else:
        modules = [make() for group in generated.GROUPS.values() for make in group]
    valid = [data for data in modules if spvcheck.validate(data, ENV)]
    for number, data in enumerate(valid):
        (tmp_path / f"{number}.spv").write_bytes(data)
    benchmark.group = f"command: {len(valid)} modules"
    benchmark.extra_info["bytes"] = sum(map(len, valid))
    assert benchmark.pedantic(run, (".",), rounds=3) == 0
