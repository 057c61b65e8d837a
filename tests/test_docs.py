"""The manual's examples run, and print what it says."""

import re
import runpy
import shlex
import shutil
from pathlib import Path

import pytest
from samples import TESTS, VALID

from spvcheck._cli.flags import check_parser

DOCS = TESTS.parent / "docs"
LINK = re.compile(r"\]\(([\w./-]+)(?:#[\w-]*)?\)")


def blocks(page):
    """The language and text of each fenced block."""
    return re.findall(r"^```(\w*)\n(.*?)^```$", (DOCS / page).read_text("utf-8"), re.M | re.S)


def block(page, language):
    return next(text for kind, text in blocks(page) if kind == language)


@pytest.fixture
def in_clone(cli):
    shutil.copytree(TESTS.parent / "examples", "examples")


@pytest.mark.parametrize(
    "page",
    ["api.md", "devices.md", "environments.md", "reflection.md", "testing.md", "../README.md"],
)
def test_python_examples(page, in_clone, capsys):
    found, namespace = blocks(page), {}
    for (language, code), (following, output) in zip(found, [*found[1:], ("", "")], strict=True):
        if language == "python":
            exec(code, namespace)
            assert capsys.readouterr().out == (output if following == "text" else "")
    assert namespace


@pytest.mark.parametrize(
    "page",
    [
        "command-line.md",
        "devices.md",
        "output-formats.md",
        "migrating.md",
        "reflection.md",
        "../README.md",
    ],
)
def test_console_examples(page, in_clone, cli):
    sessions = "".join(text for language, text in blocks(page) if language == "console")
    commands = re.findall(r"^\$ spvcheck (.*)\n((?:(?!\$ ).*\n)*)", sessions, re.M)
    assert commands
    for arguments, output in commands:
        run = cli(*shlex.split(arguments))
        assert run.out + run.err == output


def test_the_commands_of_the_examples_folder(in_clone, cli):
    rows = re.findall(r"(invalid)? \| `spvcheck (.*)`", Path("examples/README.md").read_text())
    assert [cli(*command.split()).status for _, command in rows] == [int(bool(i)) for i, _ in rows]
    assert rows


def test_the_configuration_example(cli):
    Path("pyproject.toml").write_text(block("command-line.md", "toml"))
    assert '"env": "vulkan1.3"' in cli("--format=json", stdin=VALID).out


def test_the_plugin_example(pytester):
    pytester.makepyprojecttoml(block("testing.md", "toml") + "[tool.spvcheck]\n")
    (shaders := pytester.path / "tests" / "shaders").mkdir(parents=True)
    (shaders / "cases.spvasm").write_text(block("testing.md", "spirv"))
    pytester.runpytest().assert_outcomes(passed=6)


def test_every_flag_is_documented():
    page = (DOCS / "command-line.md").read_text("utf-8")
    flags = [flag for flag in check_parser()._option_string_actions if flag.startswith("--")]
    assert [flag for flag in flags if f"`{flag}" not in page] == []


def test_the_vuid_table_leaves_no_standalone_id_unchecked():
    script = runpy.run_path(str(TESTS.parent / "scripts" / "generate_vuid_table.py"))
    unchecked = [
        vuid for vuid, row in script["statuses"]().items() if row[0] == script["UNCHECKED"]
    ]
    assert [vuid for vuid in unchecked if "Standalone" in vuid] == []


@pytest.mark.parametrize(
    ("page", "script"), [("rules.md", "generate_rule_docs"), ("vuids.md", "generate_vuid_table")]
)
def test_generated_pages_are_current(page, script):
    generated = runpy.run_path(str(TESTS.parent / "scripts" / f"{script}.py"))["page"]()
    assert (DOCS / page).read_text("utf-8") == generated, f"run scripts/{script}.py"


def test_links_lead_to_files():
    pages = [TESTS.parent / "README.md", *DOCS.glob("*.md")]
    links = [(page, link) for page in pages for link in LINK.findall(page.read_text("utf-8"))]
    assert links
    assert [link for page, link in links if not (page.parent / link).exists()] == []
