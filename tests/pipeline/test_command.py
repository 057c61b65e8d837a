"""`spvcheck --pipeline` on files, folders and the configuration."""

import json
import shutil
from pathlib import Path

import pytest

from support.paths import ROOT
from support.pipeline_shaders import STAGES, bound, fragment, in_, out, several, stage, vertex

WRITER, READER, MISREADER = vertex(out("vec2")), fragment(in_("vec2")), fragment(in_("vec3"))


def save(name, contents):
    Path(name).parent.mkdir(parents=True, exist_ok=True)
    Path(name).write_bytes(contents if isinstance(contents, bytes) else contents.encode())


def pipelines(run):
    entries = [entry for entry in json.loads(run.out)["files"] if "stages" in entry]
    return sorted(
        " ".join(sorted({Path(each["path"]).as_posix() for each in entry["stages"]}))
        for entry in entries
    )


@pytest.mark.parametrize("format_", ["text", "short", "json", "sarif", "github"])
def test_every_format_shows_both_sides(cli, format_):
    for name in ("lit.vert.spv", "lit.frag.spv"):
        shutil.copy(ROOT / "examples" / name, name)
    run = cli("--pipeline", "--format", format_, "lit.frag.spv", "lit.vert.spv")
    shown = (run.out + run.err).replace("%25", "%")
    assert run.status == 1
    for part in ("08743", "%uv as vec3", "%uv as vec2", "lit.frag", "lit.vert"):
        assert part in shown
    lines = {"json": '"line": {}', "sarif": '"startLine": {}'}.get(format_, ":{}")
    assert lines.format(5) in shown and lines.format(8) in shown


KINDS = dict(zip("vcegtmfCrih", STAGES, strict=False))


@pytest.mark.parametrize(
    ("files", "groups", "left"),
    [
        ("v:a.vert f:a.frag v:b.vert f:b.frag", ["a.frag a.vert", "b.frag b.vert"], ""),
        (
            "v:lit_vs f:lit_ps v:SkyVS f:SkyPS v:vs_sea f:fs_sea",
            ["SkyPS SkyVS", "fs_sea vs_sea", "lit_ps lit_vs"],
            "",
        ),
        ("v:vert f:frag v:vs/lit f:ps/lit", ["frag vert", "ps/lit vs/lit"], ""),
        ("v:x/a.vert f:y/a.frag", [], "x/a.vert y/a.frag"),
        (
            "v:mesh.vert f:mesh.frag m:mesh.mesh t:mesh.task",
            ["mesh.frag mesh.mesh mesh.task", "mesh.frag mesh.vert"],
            "",
        ),
        (
            "v:a.vert c:a.tesc e:a.tese g:a.geom C:a.comp",
            ["a.comp", "a.geom a.tesc a.tese a.vert"],
            "",
        ),
        ("v:a.vert c:a.tesc f:a.frag", [], "a.vert a.tesc a.frag"),
        ("v:a.vert v:a_vs f:a.frag", [], "a.vert a_vs a.frag"),
        ("r:main.rgen h:solid.rchit i:ball.rint", ["ball.rint main.rgen solid.rchit"], ""),
        ("r:a.rgen h:a.rchit r:b.rgen h:c.rchit", ["a.rchit a.rgen", "b.rgen"], "c.rchit"),
    ],
)
def test_a_folder_is_grouped_by_name(cli, files, groups, left):
    for file in files.split():
        save(f"{file[2:]}.spv", stage(KINDS[file[0]]))
    run = cli("--pipeline", "--format=json", ".")
    assert (run.status, [group.replace(".spv", "") for group in pipelines(run)]) == (0, groups)
    notes = run.err.splitlines()
    assert len(notes) == len(left.split())
    assert all(any(f"{Path(name)}.spv" in note for note in notes) for name in left.split())


def test_what_is_not_grouped_is_still_validated(cli):
    save("alone.frag.spv", fragment(body="%sum = OpFAdd %uint %n1 %n1"))
    save("junk.spv", b"junk")
    run = cli("--pipeline", ".")
    assert run.status == 1
    assert "arithmetic/" in run.err and "binary/" in run.err and "pipeline/" not in run.err


@pytest.mark.parametrize(
    ("entries", "count"),
    [
        (["vertex vs", "fragment ps", "compute a", "compute b"], 3),
        (["vertex vs", "fragment lit", "fragment unlit"], 2),
        (["vertex skyVS", "fragment skyPS", "vertex seaVS", "fragment seaPS"], 2),
    ],
)
def test_a_module_with_several_entry_points(cli, entries, count):
    save("all.spv", several(*entries))
    run = cli("--pipeline", "--format=json", "./all.spv")
    assert (run.status, run.err, pipelines(run)) == (0, "", ["all.spv"] * count)


def test_entry_points_can_be_named(cli):
    save("all.spv", several("vertex a", "vertex b", "fragment c"))
    assert cli("--pipeline", "all.spv:b", "all.spv:c") == (0, "", "")
    assert 'no entry point named "d"' in cli("--pipeline", "all.spv:b", "all.spv:d").err


def test_a_guess_says_so_and_the_configuration_corrects_it(cli):
    save("s/base.vert.spv", WRITER)
    save("s/base.frag.spv", MISREADER)
    save("s/waves.geom.spv", stage("geometry", in_("vec2[3]"), out("vec3")))
    run = cli("--pipeline", "--format=json", "s")
    [guessed] = [entry for entry in json.loads(run.out)["files"] if entry.get("guessed")]
    assert run.status == 1
    [error] = guessed["diagnostics"]
    assert "waves.geom.spv" in error["help"] and "tool.spvcheck" in error["help"]
    assert [each["stage"] for each in guessed["stages"]] == ["fragment", "vertex"]
    assert "guessed" in cli("--pipeline", "--format=short", "s").err
    save(
        "pyproject.toml",
        '[tool.spvcheck]\npipelines = [["s/base.vert.spv", "s/waves.geom.spv", "s/base.frag.spv"]]',
    )
    assert cli("--pipeline", "s") == cli("--pipeline") == cli("s") == (0, "", "")
    assert "guessed" not in cli("--pipeline", "s/base.vert.spv", "s/base.frag.spv").err
    assert cli("--pipeline", "--no-config", "s").status == 1


def test_the_configuration_describes_a_pipeline(cli, monkeypatch):
    save("a.spv", vertex(in_("vec2"), out("float[N]")))
    save("b.spv", fragment(in_("float[3]"), bound("sampler")))
    save(
        "pyproject.toml",
        """[[tool.spvcheck.pipelines]]
        name = "lit"
        stages = [{ module = "a.spv", entry-point = "main", specialize = { 0 = 3 } }, "b.spv:main"]
        vertex-input = { 0 = "R8_UINT" }
        topology = "patch_list"
        bindings = [{ set = 0, binding = 0, kind = "sampler", stages = ["vertex"] }]
        push-ranges = [{ offset = 0, size = 6 }]""",
    )
    Path("below").mkdir()
    monkeypatch.chdir("below")
    [entry] = json.loads(cli("--pipeline", "--format=json").out)["files"]
    assert (entry["name"], entry["guessed"]) == ("lit", False)
    assert {found["vuid"][-5:] for found in entry["diagnostics"]} == {
        "08733",
        "08889",
        "07988",
        "00297",
    }
    assert 'pipeline "lit"' in cli("--pipeline").err


@pytest.mark.parametrize(
    ("value", "words"),
    [
        ('"a.spv"', "pipelines must be a list"),
        ("[[]]", "pipelines[0]: it has no stages"),
        ('[{ stages = ["a.spv"], topolgy = "x" }]', "did you mean 'topology'"),
        ('[{ stages = [{ stage = "vertex" }] }]', "needs the key 'module'"),
        ('[{ stages = ["a.spv"], bindings = [{ set = 0, binding = 0 }] }]', "needs the key 'kind'"),
        ('[{ stages = ["a.spv"], attachments = { first = "R8_UINT" } }]', "keys are numbers"),
        ('[["absent.spv"]]', "absent.spv"),
        ("[]", "give --pipeline"),
    ],
)
def test_a_bad_configuration_is_named(cli, value, words):
    save("pyproject.toml", f"[tool.spvcheck]\npipelines = {value}")
    run = cli("--pipeline")
    assert run.status == 2
    assert words in run.err


def test_targets_and_trouble(cli):
    save("a.spv", vertex(out("vec4")))
    save("b.spv", READER)
    assert cli("--pipeline", "a.spv", "b.spv").status == 0
    assert cli("--pipeline", "--target-env=vulkan1.2", "a.spv", "b.spv").status == 1
    assert (
        cli(
            "--pipeline", "--target-env=vulkan1.2", "--feature=maintenance4", "a.spv", "b.spv"
        ).status
        == 0
    )
    assert cli("--pipeline", "-q", "-", "a.spv", stdin=fragment(in_("vec2", 1))) == (1, "", "")
    assert cli("--pipeline", "--target-env=opencl2.2", "a.spv").status == 2
    run = cli("--pipeline", "a.spv", "absent.spv")
    assert (run.status, "absent.spv" in run.err) == (2, True)


@pytest.mark.parametrize("mode", ["--pipeline", "--link"])
@pytest.mark.parametrize("step", [1, -1])
def test_each_module_has_its_own_overrides(cli, mode, step):
    def rules(override):
        table = '[tool.spvcheck]\ntarget-env = "vulkan1.3"\n[[tool.spvcheck.overrides]]\n'
        save("pyproject.toml", f'{table}paths = ["mobile"]\n{override}')
        run = cli(mode, "--format=json", *["a.spv", "mobile/b.spv"][::step])
        found = json.loads(run.out)["files"][0]["diagnostics"]
        return [each["rule"] for each in found if not each["rule"].startswith("link/")]

    save("a.spv", vertex())
    save("mobile/b.spv", fragment())
    [too_new] = rules('target-env = "vulkan1.0"')
    assert "version" in too_new
    save("a.spv", vertex(needs="Addresses"))
    assert rules('ignore = ["*/*"]') == rules("lint = false") != []


def test_an_override_of_any_stage_applies_between_the_stages(cli):
    save("a.spv", WRITER)
    save("b.spv", MISREADER)
    save(
        "pyproject.toml", '[[tool.spvcheck.overrides]]\npaths = ["b.spv"]\nignore = ["pipeline/*"]'
    )
    assert cli("--pipeline", "a.spv", "b.spv").status == 0


def test_the_pipelines_of_one_module_have_their_own_findings(cli):
    types = "%float = OpTypeFloat 32 %p = OpTypePointer Input %float %v = OpVariable %p Input"
    entries = "vertex vs", "fragment reads %v", "fragment idle", "compute a", "compute b"
    save("all.spv", several(*entries, types=types, notes="OpDecorate %v Location 0"))
    files = json.loads(cli("--pipeline", "--format=json", "all.spv").out)["files"]
    found = {each["stages"][-1]["entry_point"]: each["valid"] for each in files}
    assert found == {"reads": False, "idle": True, "a": True, "b": True}


def test_a_listed_pipeline_is_checked_with_its_own_folder(cli):
    for folder, reader in (("x", READER), ("y", MISREADER)):
        save(f"{folder}/one.spv", WRITER)
        save(f"{folder}/two.spv", reader)
    listed = '[["x/one.spv", "x/two.spv"], ["y/one.spv", "y/two.spv"]]'
    save("pyproject.toml", f"[tool.spvcheck]\npipelines = {listed}")
    files = json.loads(cli("--pipeline", "--format=json", "y", "x").out)["files"]
    assert [each["valid"] for each in files] == [False, True]
