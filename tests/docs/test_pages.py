"""The manual's examples run, and print what it says."""

import os
import re
import shutil
from pathlib import Path

import pytest

from generate.vuid_docs import UNCHECKED, statuses
from spvcheck._cli.flags import check_parser
from support.manual import FENCE, PAGES, blocks, console_examples, python_examples, text_of
from support.paths import ROOT
from support.samples import VALID

LINK = re.compile(r"\]\(([\w./-]*)(?:#([\w-]*))?\)")
MARKER = re.compile(r"\b(?:TODO|TBD|FIXME|XXX+|[A-Z]+-(?:OF|TO)-[A-Z-]+)\b|(?i:lorem ipsum)|@@")
#: Words that the manual rightly writes in capitals too.
CAPITALS = {"FILE", "PATH", "TEXT", "NAME", "RULE", "NOTICE", "JSON", "SARIF", "FPGA", "ANGLE"}


@pytest.fixture
def in_clone(cli):
    shutil.copytree(ROOT / "examples", "examples")


@pytest.mark.parametrize("page", [*filter(python_examples, PAGES)])
def test_python_examples(page, in_clone, capsys):
    namespace = {}
    for code, output in python_examples(page):
        exec(code, namespace)
        assert capsys.readouterr().out == output


@pytest.mark.parametrize("page", [*filter(console_examples, PAGES)])
def test_console_examples(page, in_clone, cli):
    for arguments, output in console_examples(page):
        run = cli(*arguments)
        # A path that is found in a folder has the system's separator.
        assert (run.out + run.err).replace(f"examples{os.sep}", "examples/") == output


def test_the_commands_of_the_examples_folder(in_clone, cli):
    rows = re.findall(r"(invalid)? \| `spvcheck (.*)`", text_of("examples/README.md"))
    assert [cli(*command.split()).status for _, command in rows] == [int(bool(i)) for i, _ in rows]
    assert rows


def test_the_configuration_example(cli):
    Path("pyproject.toml").write_text(blocks("docs/command-line.md", "toml")[0])
    assert '"env": "vulkan1.3"' in cli("--format=json", stdin=VALID).out


def test_the_plugin_example(pytester):
    pytester.makepyprojecttoml(blocks("docs/testing.md", "toml")[0] + "[tool.spvcheck]\n")
    (shaders := pytester.path / "tests" / "shaders").mkdir(parents=True)
    for index, text in enumerate(blocks("docs/testing.md", "spirv")):
        (shaders / f"{index}.spvasm").write_text(text)
    pytester.runpytest().assert_outcomes(passed=7)


def test_every_flag_is_documented():
    page = text_of("docs/command-line.md")
    flags = [flag for flag in check_parser()._option_string_actions if flag.startswith("--")]
    assert [flag for flag in flags if f"`{flag}" not in page] == []


def test_the_vuid_table_leaves_no_standalone_id_unchecked():
    unchecked = [vuid for vuid, (status, _) in statuses().items() if status == UNCHECKED]
    assert [vuid for vuid in unchecked if "Standalone" in vuid] == []


def prose(page):
    """Without code, other than the values of a configuration."""
    text = FENCE.sub(lambda found: found[2] * (found[1] in ("yaml", "toml")), text_of(page))
    return re.sub(r"`[^`]*`|\]\([^)]*\)", "", text)


def test_no_page_has_a_placeholder():
    """One is a marker, or an ordinary word in capitals, as in "about SPEED times"."""
    words = {
        page: {*re.findall(r"(?<![\w./-])[A-Za-z]{4,}(?![\w-])", prose(page))} for page in PAGES
    }
    ordinary = {word for some in words.values() for word in some if word.islower()}
    ordinary |= {word.lower() for some in words.values() for word in some if word.istitle()}
    capitals = {word.upper() for word in ordinary} - CAPITALS
    found = {page: [*words[page] & capitals, *MARKER.findall(text_of(page))] for page in PAGES}
    assert {page: some for page, some in found.items() if some} == {}


def test_no_page_needs_what_a_clone_lacks():
    outside = re.compile(r"\.\./shared|(?<![\w/-])shared/|yardstick|(?<![\w.])/(?:tmp|work|root)/")
    assert [page for page in PAGES if outside.search(text_of(page))] == []


def anchors(path):
    headings = re.findall(r"(?m)^#+ (.*)", FENCE.sub("", path.read_text("utf-8")))
    return {re.sub(r"[^\w -]", "", one).lower().replace(" ", "-") for one in headings}


@pytest.mark.parametrize("page", PAGES)
def test_links_lead_somewhere(page):
    for link, anchor in {*LINK.findall(text_of(page))}:
        target = (ROOT / page).parent / link if link else ROOT / page
        assert target.exists()
        assert not anchor or anchor in anchors(target), f"{link}#{anchor}"


def test_the_readme_lists_every_page():
    listed = {link for link, _ in LINK.findall(text_of("README.md"))}
    assert [page for page in PAGES if Path(page).parent.name == "docs" and page not in listed] == []
