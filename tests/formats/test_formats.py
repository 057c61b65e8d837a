"""Each output format, against a snapshot. `pytest --record-snapshots` accepts a change."""

import json
from pathlib import Path

import pytest

import spvcheck
from spvcheck._formats.sarif import _uri
from support.samples import VALID, WARNED, misaligned_light, shader, with_word
from support.snapshots import compare


@pytest.fixture
def run_on_samples(cli):
    files = {
        "clean.spv": VALID,
        "lights.spv": misaligned_light("gVS"),
        "reserved word.spv": with_word(VALID, 4, 7),
        "stray source.spv": WARNED,
        "entry.spvasm": shader().replace("OpExecutionMode", ";").encode(),
        "typo.spvasm": b"OpCapability Shadr\n",
    }
    for name, contents in files.items():
        Path(name).write_bytes(contents)
    return lambda *flags: cli("--target-env=vulkan1.0", *flags, *files, "absent.spv")


def test_every_format_gives_its_snapshot(run_on_samples, pytestconfig):
    def output(format_):
        run = run_on_samples("--format", format_)
        assert run.status == 2
        if format_ in ("text", "short"):
            assert run.out == ""
            return run.err
        assert run.err == "spvcheck: error: absent.spv: No such file or directory\n"
        return run.out.replace(f'"{spvcheck.__version__}"', '"VERSION"')

    formats = ("text", "short", "json", "sarif", "github")
    entries = [f"--format {format_}\n{output(format_)}" for format_ in formats]
    compare(Path(__file__).with_suffix(".snap"), entries, pytestconfig)


def test_sarif_results_point_at_their_rules(run_on_samples):
    (run,) = json.loads(run_on_samples("--format=sarif").out)["runs"]
    rules = [rule["id"] for rule in run["tool"]["driver"]["rules"]]
    assert len(rules) == len(set(rules)) == 5
    assert all(rules[result["ruleIndex"]] == result["ruleId"] for result in run["results"])


@pytest.mark.parametrize(
    ("path", "uri"),
    [
        ("./a b/#1.spv", "a%20b/%231.spv"),
        ("/shaders/é.frag", "file:///shaders/%C3%A9.frag"),
        ("C:\\shaders\\a.frag", "file:///C:/shaders/a.frag"),
        ("javascript:alert(1)", "javascript%3Aalert%281%29"),
        ("//host/a.frag", "file://host/a.frag"),
        ("\\\\host\\share\\a b.frag", "file://host/share/a%20b.frag"),
    ],
)
def test_sarif_uris(path, uri):
    assert _uri(path) == uri
