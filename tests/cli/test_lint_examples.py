"""Each lint's example has that lint, and its fix has no finding.

The GLSL is compiled ahead, so that the tests need no compiler. After a change to an example, run
this file with --record-snapshots and glslang on the PATH.
"""

import hashlib
import subprocess

import pytest

import spvcheck
from spvcheck._cli.explain import run as explain
from spvcheck._settings.lint_examples import all_examples
from spvcheck._settings.rules import all_rules
from support.paths import TESTS

COMPILED = TESTS / "support" / "data" / "lint_examples"
LINTS = [rule.name for rule in all_rules().values() if rule.level == "lint"]


def compiled_path(kind, source):
    """Named for its source, so that an edited example is never tested by an old module."""
    return COMPILED / f"{hashlib.sha256(source.encode()).hexdigest()[:12]}.{kind}.spv"


def glsl_sources():
    versions = [it.sources(fixed) for it in all_examples().values() for fixed in (False, True)]
    return {pair for sources in versions for pair in sources.items() if pair[0] != "spvasm"}


@pytest.fixture(scope="module", autouse=True)
def _record(pytestconfig):
    if not pytestconfig.getoption("--record-snapshots"):
        return
    wanted = {compiled_path(*pair): pair for pair in glsl_sources()}
    for path in {*COMPILED.iterdir()} - {*wanted}:
        path.unlink()
    for path, (kind, source) in wanted.items():
        if not path.exists():
            command = ["glslang", "--target-env", "vulkan1.3", "--stdin", "-S", kind, "-o", path]
            subprocess.run(command, input=source, text=True, check=True)


def findings(name, fixed):
    sources = all_examples()[name].sources(fixed)
    env = "opencl1.2" if "OpCapability Kernel" in sources.get("spvasm", "") else "vulkan1.3"
    modules = [
        spvcheck.assemble(source, env)
        if kind == "spvasm"
        else compiled_path(kind, source).read_bytes()
        for kind, source in sources.items()
    ]
    if len(modules) > 1:
        return spvcheck.validate_pipeline(modules, env, lint=True).diagnostics
    return spvcheck.validate(modules[0], env, lint=True).diagnostics


def test_every_lint_has_an_example():
    assert sorted(all_examples()) == LINTS


def test_the_compiled_modules_are_those_of_the_examples():
    assert {*COMPILED.iterdir()} == {compiled_path(*pair) for pair in glsl_sources()}


@pytest.mark.parametrize("name", all_examples())
def test_an_example_has_its_lint_and_the_fix_has_none(name):
    assert [found.rule for found in findings(name, fixed=False)] == [name]
    assert findings(name, fixed=True) == ()


def test_explain_shows_the_reason_the_example_and_the_fix(capsys):
    explain(["lint/undefined-division"])
    shown = capsys.readouterr().out
    assert "Why it matters: An integer division by zero" in shown
    assert "  -     data[t] /= t;\n  +     data[t] /= max(t, 1);\n" in shown
    assert "Fix: Keep the divisor from being zero." in shown


@pytest.mark.parametrize(
    ("name", "message"),
    [
        ("lint/access-against-decoration", "`data` is writeonly, but is read"),
        ("lint/undefined-domain", "in invocation 0, pow(-32.0, 2.0) has no defined result"),
    ],
)
def test_a_lint_speaks_of_the_source(name, message):
    assert [found.message for found in findings(name, fixed=False)] == [message]
