"""One configuration for a whole project: exclusions, overrides, patterns and argument files."""

import json
import os
from pathlib import Path

import pytest

import spvcheck
from spvcheck._cli.argument_files import arguments_in
from spvcheck._project.config import Config
from support.platforms import needs_links
from support.samples import INVALID, INVALID_RULE, VALID, misaligned_light

OVERRIDES = """
[tool.spvcheck]
target-env = "vulkan1.0"
exclude = ["third_party"]

[[tool.spvcheck.overrides]]
paths = ["new/", "newer/**/*.spv"]
target-env = "vulkan1.1"

[[tool.spvcheck.overrides]]
paths = "legacy_*"
ignore = ["layout/*"]
"""


def save(files):
    for name, contents in files.items():
        Path(name).parent.mkdir(parents=True, exist_ok=True)
        Path(name).write_bytes(contents.encode() if isinstance(contents, str) else contents)


def save_project():
    names = ["a.spv", "new/a.spv", "newer/x/y/a.spv", "old/legacy_a.spv", "old/third_party/a.spv"]
    save(dict.fromkeys(names, misaligned_light("g")) | {"pyproject.toml": OVERRIDES})


def verdicts(run):
    files = json.loads(run.out)["files"]
    return {Path(file["path"]).as_posix(): (file["env"], file["valid"]) for file in files}


@pytest.mark.parametrize(
    ("pattern", "matches", "misses"),
    [
        ("gen", ["gen", "gen/a.spv", "x/gen/y/a.spv", "../gen/a.spv"], ["general/a.spv"]),
        ("*.tmp.spv", ["a.tmp.spv", "x/a.tmp.spv"], ["a.spv"]),
        ("x/*.spv", ["x/a.spv", "./x/a.spv"], ["x/y/a.spv", "y/x/a.spv"]),
        ("./x/", ["x/a.spv"], ["y/x/a.spv"]),
        ("/x", ["x/a.spv"], ["y/x/a.spv"]),
        ("x/**/a.spv", ["x/a.spv", "x/y/z/a.spv"], ["x/y/b.spv"]),
        ("../x", ["../x/a.spv"], ["x/a.spv"]),
        (".*", [".cache/a.spv"], [".", "./a.spv", "../a.spv"]),
        ("{here}/x", ["x/a.spv"], ["y/x/a.spv"]),
        ("{name}", [], ["a.spv", "{here}/a.spv"]),
        ("*", ["a.spv"], ["."]),
        (".", [".", "a.spv", "../a.spv"], []),
        ("*/a.spv", ["x/a.spv"], ["../a.spv", "../x/a.spv"]),
        ("../**/a.spv", ["../a.spv", "../../x/a.spv"], ["a.spv"]),
        ("x/**", ["x", "x/y/a.spv"], ["y/x"]),
        ("a**v", ["x/a.spv"], ["a/b.spv"]),
        ("[ab].spv", ["a.spv"], ["c.spv", "[ab].spv"]),
        ("[!a].spv", ["b.spv", "é.spv"], ["a.spv"]),
        ("caf?", ["café/a.spv", "cafe"], ["caféé"]),
        ("caf[éè]", ["café", "cafè"], ["cafe", "cafê"]),
        ("é?[а-я][!è]", ["é日жé"], ["é日zé", "é日жè", "è日жé"]),  # noqa: RUF001
        ("é*", ["été"], ["ete"]),
        ("{{a,b}}[", ["{{a,b}}["], ["a[", "a"]),
    ],
)
def test_patterns(pattern, matches, misses, cli, tmp_path):
    def spelt(text):
        return text.format(here=tmp_path, name=tmp_path.name)

    config = Config()
    config.exclude({"exclude": spelt(pattern)})
    assert [path for path in matches + misses if config.is_excluded(spelt(path))] == matches


def test_case_and_the_kind_of_slash_count_only_outside_windows(cli):
    config = Config()
    config.exclude({"exclude": ["GEN", "x\\y", "D:\\other\\*.spv"]})
    paths = ["gen/a.spv", "x/y/a.spv", "d:/other/a.spv"]
    assert [*map(config.is_excluded, paths)] == [os.name == "nt"] * 3
    assert not config.is_excluded("d:/x/y/a.spv")


@needs_links
def test_a_path_into_the_project_through_a_link_matches(cli, monkeypatch):
    save({"real/gen/a.spv": INVALID, "real/a.spv": VALID})
    Path("link").symlink_to("real", target_is_directory=True)
    monkeypatch.chdir("real")
    assert cli("--exclude", "./gen", "../link") == (0, "", "")


def test_each_of_many_overrides_finds_its_file(cli):
    shapes = ["d{}/a.spv", "d{}/*.spv", "**/d{}/?.spv", "d{}"]
    override = "[[tool.spvcheck.overrides]]\npaths = '{}'\ntarget-env = 'spv1.{}'\n"
    text = "".join(override.format(shapes[n % 4].format(n), n % 5) for n in range(600))
    save({f"d{n}/a.spv": VALID for n in range(600)} | {"pyproject.toml": text})
    targets = {path: env for path, (env, _) in verdicts(cli("--format=json", ".")).items()}
    assert targets == {f"d{n}/a.spv": f"spv1.{n % 5}" for n in range(600)}


def test_exclusion_holds_for_folders_and_named_files(cli):
    save({"a.spv": VALID, "third_party/b.spv": INVALID})
    assert cli(".").status == 1
    assert cli(".", "--exclude", "third_party") == (0, "", "")
    # A hook names each changed file. With none left, standard input is not read in their place.
    assert cli("third_party/b.spv", "--exclude", "third_party", stdin=INVALID) == (0, "", "")
    assert "not excluded" in cli(".", "--exclude", "*.spv").err


def test_overrides_apply_by_path(cli, monkeypatch):
    save_project()
    assert verdicts(cli("--format=json", ".")) == {
        "a.spv": ("vulkan1.0", False),
        "new/a.spv": ("vulkan1.1", True),
        "newer/x/y/a.spv": ("vulkan1.1", True),
        "old/legacy_a.spv": ("vulkan1.0", True),
    }
    monkeypatch.chdir("new")
    assert cli("a.spv").status == 0
    assert cli("--target-env=vulkan1.0", "a.spv").status == 1


def test_the_plugin_shares_the_configuration(pytester):
    save_project()
    plugin = ("-p", "spvcheck.pytest_plugin")
    result = pytester.runpytest(*plugin, "-o", "spvcheck_pyproject=true")
    result.assert_outcomes(passed=3, failed=1)
    pytester.runpytest(*plugin).assert_outcomes(passed=5)


def test_the_plugin_takes_a_device(pytester):
    profile = {
        "profiles": {"VP_X": {"api-version": "1.0.0", "capabilities": []}},
        "capabilities": {},
    }
    save({"a.spv": misaligned_light("g"), "devices/old.json": json.dumps(profile)})
    run = ("-p", "spvcheck.pytest_plugin", "-o")
    result = pytester.runpytest(*run, "spvcheck_settings=device=devices/old.json")
    result.stdout.fnmatch_lines(["*layout/member-alignment*"])
    pytester.runpytest(*run, "spvcheck_settings=device=VP_KHR_roadmap_2022").assert_outcomes(
        passed=1
    )


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("[[tool.spvcheck.overrides]]\nstrict = true", "needs `paths`"),
        ("[tool.spvcheck.overrides]\npaths = 'a'", "two brackets"),
        ("[[tool.spvcheck.overrides]]\npaths = 'a'\nformat = 'json'", "key 'format'"),
        ("[[tool.spvcheck.overrides]]\npaths = 'a'\ntarget-env = 'vulkan'", "environment"),
        ("[tool.spvcheck]\nexclude = [1]", "list of patterns"),
        ("[tool.spvcheck]\nexclude = ['!a']", "no pattern"),
        ("[tool.spvcheck]\nexclude = ['[z-a]']", "'[z-a]' is no pattern"),
        ("[tool.spvcheck]\nsource_root = 'absent'", "source root 'absent' is not a directory"),
        ("[tool.spvcheck]\ndevice = true", "device must be a string"),
        ("[tool.spvcheck]\nexclude = '?абвгдежзийклмноп'", "too many characters"),
        ("tool.spvcheck = 1", "must be a table"),
        pytest.param("a = " + "[" * 100_000, "line 1", id="deep"),
        pytest.param("a" + ".a" * 100_000 + " = 1", "recursion", id="dotted"),
        ("[tool.SpvCheck]\nstrict = true", "lower case"),
        ("[tool.spvcheck]\rstrict = true", "line 1"),
    ],
)
def test_a_faulty_configuration_names_its_file_and_cause(text, cause, cli):
    save({"pyproject.toml": text})
    run = cli(stdin=VALID)
    assert run.status == 2
    assert "pyproject.toml: " in run.err
    assert cause in run.err


ENCODINGS = ["utf-8-sig", "latin-1", "utf-16", "utf-16-le", "utf-16-be", "utf-32"]


@pytest.mark.parametrize("encoding", ENCODINGS)
def test_a_configuration_is_read_in_any_encoding(encoding, cli):
    text = '# café\r\n[tool.spvcheck]\r\ntarget-env = "vulkan1.0"\r\n'
    save({"pyproject.toml": text.encode(encoding)})
    assert cli(stdin=misaligned_light("g")).status == 1


def test_a_configuration_keeps_its_looser_spellings(cli):
    others = "[tool.other]\nlarge = 0xFFFF_FFFF_FFFF_FFFF_FF\nday = 1979-05-27\n"
    table = "[tool.spvcheck]\ntarget_env = 'vulkan1.0'\nrelax-block-layout = 0\n"
    for last, status in (("", 1), ("relax_block_layout = 1", 0)):
        save({"pyproject.toml": others + table + last})
        assert cli(stdin=misaligned_light("g")).status == status


@needs_links
def test_a_configuration_behind_a_broken_link_is_an_error(cli):
    Path("pyproject.toml").symlink_to("absent.toml")
    run = cli(stdin=VALID)
    assert (run.status, "pyproject.toml: No such file" in run.err) == (2, True)


def test_patterns_of_rules_leave_guards_on():
    assert spvcheck.validate(INVALID, ignore=[INVALID_RULE.split("/")[0] + "/*"])
    assert spvcheck.validate(INVALID, ignore="*")
    assert not spvcheck.validate(INVALID[:-2], ignore="*")
    for mistake in ("layuot/*", "layout"):
        with pytest.raises(ValueError, match=r"did you mean 'layout/\*'"):
            spvcheck.Validator(ignore=[mistake])


@pytest.mark.parametrize("encoding", ENCODINGS)
def test_an_argument_file(encoding, cli):
    lines = ["# café", "--target-env vulkan1.0", "--format=json", "", "a b.spv ", '"c.spv"']
    save({"list": "\r\n".join(lines).encode(encoding)})
    save(dict.fromkeys(["a b.spv", "c.spv"], misaligned_light("g")))
    assert verdicts(cli("@list")) == dict.fromkeys(["a b.spv", "c.spv"], ("vulkan1.0", False))


@pytest.mark.parametrize(
    ("line", "arguments"),
    [
        ("a b", ["a b"]),
        ("a a", ["a", "a"]),
        ("a absent", ["a absent"]),
        ("it's", ["it's"]),
        ("--strict -j 2 a 'a b' \"a b\"", ["--strict", "-j", "2", "a", "a b", "a b"]),
        ("--select RTX 4090", ["--select", "RTX 4090"]),
        ("--select=RTX 4090", ["--select=RTX 4090"]),
        ('--select="RTX 4090"', ["--select=RTX 4090"]),
        ("--source-root C:\\src", ["--source-root", "C:\\src"]),
    ],
)
def test_a_line_of_an_argument_file(line, arguments, cli):
    save({"list": line, "a": "", "b": "", "a b": ""})
    assert arguments_in("list") == arguments


@pytest.mark.parametrize("line", ["--exclude gen bad.spv absent.spv", "--exclude=gen absent"])
def test_a_pattern_swallows_no_path_of_an_argument_file(line, cli):
    save({"list": f"{line}\na.spv", "a.spv": VALID, "bad.spv": INVALID})
    run = cli("@list")
    assert (run.status, "needs quotes" in run.err) == (2, True)


@pytest.mark.parametrize(
    "text",
    [
        "tool = { other = 1, spvcheck.max-id-bound = 2 }",
        '[tool."\\u0073pvcheck"]\nmax-id-bound = 2',
    ],
)
def test_a_configuration_is_found_in_any_spelling(text, cli):
    save({"pyproject.toml": text})
    assert cli(stdin=VALID).status == 1


def test_requirements_takes_an_argument_file_too(cli):
    save({"list": "a.spv", "a.spv": VALID})
    assert cli("requirements", "@list") == cli("requirements", "a.spv")


def test_what_is_no_argument_file(cli):
    save({"@a.spv": INVALID, "a.spv": VALID, "empty": "# nothing\n"})
    assert cli("@a.spv").status == 1
    for argument, cause in [
        ("@empty", "no argument"),
        ("@absent", "No such"),
        ("@./a.spv", "text"),
    ]:
        run = cli(argument, stdin=VALID)
        assert (run.status, cause in run.err) == (2, True)
