"""The snippets of docs/builds.md work in a project."""

import os
import re
import shlex
import shutil
import subprocess
import sys
import sysconfig
from pathlib import Path

import pytest

import spvcheck
from support.manual import blocks, text_of
from support.paths import ROOT
from support.platforms import posix_only
from support.samples import INVALID, VALID

PAGE = "docs/builds.md"
PATH = os.pathsep.join([sysconfig.get_path("scripts"), os.environ["PATH"]])
CMAKE = shutil.which("cmake", path=PATH)
# Where there is no glslang, this copies the module that is beside the source.
COMPILER = (
    f"#!{sys.executable}\nimport shutil, sys\nshutil.copy(sys.argv[-3] + '.spv', sys.argv[-1])\n"
)


def cmake(*arguments):
    environment = {**os.environ, "PATH": PATH}
    return subprocess.run([CMAKE, *arguments], env=environment, capture_output=True, text=True)


@posix_only
@pytest.mark.skipif(not CMAKE, reason="needs CMake")
def test_cmake_fails_until_the_stages_fit(cli):
    source = Path(shutil.copytree(ROOT / "examples", "my project"))
    (source / "CMakeLists.txt").write_text(blocks(PAGE, "cmake")[0])
    (stand_in := Path("compiler").absolute()).write_text(COMPILER)
    stand_in.chmod(0o755)
    glslang = shutil.which("glslang") or stand_in
    assert cmake("-S", source, "-B", "build", f"-DGLSLANG={glslang}").returncode == 0
    for _ in range(2):
        failed = cmake("--build", "build")
        assert failed.returncode
        assert re.search(
            r"^lit\.frag:5:1: error: .*\[pipeline/", failed.stderr + failed.stdout, re.M
        )

    shader, module = source / "lit.vert", source / "lit.vert.spv"
    text = spvcheck.disassemble(module.read_bytes())
    module.write_bytes(spvcheck.assemble(with_a_wider_output(text)))
    wider = shader.read_text().replace("out vec2", "out vec3")
    shader.write_text(wider.replace("uv = texcoord", "uv = position"))
    assert cmake("--build", "build").returncode == 0
    assert Path("build/lit.checked").exists()


def with_a_wider_output(text):
    text, moved = re.subn(r".*%uv = OpVariable.*\n|.*OpStore %uv.*\n", "", text)
    assert moved == 2
    output = "%wide = OpTypePointer Output %v3float\n%uv = OpVariable %wide Output\n"
    return re.sub(r"(?m)^(?=.*%position = OpVariable)", output, text)


def test_the_workflow_command_annotates_the_source(cli):
    shutil.copytree(ROOT / "examples", "shaders", ignore=shutil.ignore_patterns("[!l]*", "lig*"))
    (line,) = re.findall(r"run: spvcheck (.*)", blocks(PAGE, "yaml")[0])
    run = cli(*shlex.split(line))
    assert run.status == 1
    assert run.out.startswith("::error file=shaders/lit.frag,line=5,")


@pytest.mark.parametrize("hook", [blocks(PAGE, "yaml")[1], text_of(".pre-commit-hooks.yaml")])
def test_the_hooks_take_modules(hook, cli):
    fields = dict(re.findall(r"(entry|files): (.*)", hook))
    name, *arguments = shlex.split(fields["entry"])
    for path, contents, status in (("a.spv", VALID, 0), ("B.SPV", INVALID, 1)):
        Path(path).write_bytes(contents)
        assert re.search(fields["files"], path)
        assert (name, cli(*arguments, path).status) == ("spvcheck", status)
