"""`spvcheck --reflect`, and the tables that it shares with notebooks."""

import json
import re
from pathlib import Path

import pytest

import spvcheck
from support.paths import ROOT
from support.reflected import bound, members, module, variable
from support.samples import VALID, shader

PARTICLES = ROOT / "examples" / "particles.spv"
NAME = "<b>\x1b[2J\n::error::"
HOSTILE = module(
    f"""%file = OpString "{NAME}" OpSource GLSL 450 %file OpName %v "{NAME}" OpName %s "{NAME}"
    OpMemberName %s 0 "{NAME}" OpName %c "{NAME}" OpName %o "{NAME}{"x" * 5000}"
    @%s Block {members("s", 0)} {bound("v")} @%c SpecId 0 @%o Location 0""",
    "%s = OpTypeStruct %float %c = OpSpecConstant %float 0x1.8p+128 "
    + variable("v", "Uniform", "s")
    + variable("o", "Output", "s"),
    "%x = OpLoad %s %v",
    entries=f'OpEntryPoint Vertex %main "{NAME}" %o',
    head=f'OpExtension "{NAME}"',
)


def test_names_stay_text(cli):
    text = cli("--reflect", stdin=HOSTILE).out
    assert "\x1b" not in text
    assert not re.search("^ *::", text, re.M)
    assert max(map(len, text.splitlines())) < 300
    html = spvcheck.reflect(HOSTILE)._repr_html_()
    assert "&lt;b&gt;\\x1b" in html
    assert "<b>\\x1b" not in html
    out = cli("--reflect", "--format=json", stdin=HOSTILE).out
    [file] = json.loads(out, parse_constant=pytest.fail)["files"]
    assert file["reflection"]["descriptors"][0]["name"] == NAME
    assert file["reflection"]["specialization_constants"][0]["default"] == "nan"


def test_json_of_folders_with_every_outcome(cli):
    Path("in").mkdir()
    Path("in/a.spv").write_bytes(PARTICLES.read_bytes())
    Path("in/b.spv").write_bytes(VALID[:-4])
    Path("in/c.spvasm").write_text(shader(), "utf-16")
    Path("in/d.spvasm").write_text(shader(body="OpNonsense"))
    run = cli("--reflect", "--format", "json", "--spec", "0=32", "in", "absent.spv")
    document = json.loads(run.out)
    a, b, c, d = document["files"]
    assert a["reflection"] == spvcheck.reflect(PARTICLES.read_bytes(), specialize={0: 32}).to_dict()
    assert [it["reflection"]["entry_points"][0]["workgroup_size"][0] for it in (a, c)] == [32, 1]
    assert [(it["reflection"], it["diagnostics"][0]["rule"]) for it in (b, d)] == [
        (None, "module/missing-function-end"),
        (None, "input/assembly-syntax"),
    ]
    assert [it["path"] for it in document["unreadable"]] == ["absent.spv"]
    assert (run.status, document["version"]) == (2, 1)


def test_text_goes_on_after_a_module_that_cannot_be_trusted(cli):
    Path("bad.spv").write_bytes(VALID[:-4])
    run = cli("--reflect", "bad.spv", PARTICLES)
    assert run.status == 1
    assert "bad.spv" in run.err
    assert run.out == f"==> {PARTICLES} <==\n{spvcheck.reflect(PARTICLES.read_bytes())}\n"


def test_only_text_and_json(cli):
    run = cli("--reflect", "--format", "sarif", PARTICLES)
    assert (run.status, run.out) == (2, "")
    assert "text or json" in run.err
    Path("pyproject.toml").write_text('[tool.spvcheck]\nformat = "github"')
    assert cli("--reflect", PARTICLES).out.startswith("Module\n")


def test_every_field_of_the_json_is_documented():
    page = (ROOT / "docs" / "reflection.md").read_text("utf-8")
    source = (ROOT / "rust" / "reflection" / "src").glob("*.rs")
    text = "".join(path.read_text("utf-8") for path in source)
    fields = set(re.findall(r'add\("(\w+)"', text))
    for data in HOSTILE, PARTICLES.read_bytes():
        fields.update(re.findall(r'"(\w+)": ', json.dumps(spvcheck.reflect(data).to_dict())))
    assert [field for field in sorted(fields) if f"`{field}`" not in page] == []
