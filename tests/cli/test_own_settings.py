"""The command on a file whose comment expects a rule."""

from pathlib import Path

import pytest

from support.reducible import source

RULE, LINT = "type/too-many-members", "lint/divergent-barrier"
SETTINGS = "env=vulkan1.1 max_struct_members=2"


@pytest.fixture
def write(cli):
    def write(words=f"{SETTINGS} expect={RULE}", encoding="utf-8", newline="\n", **parts):
        text = f"; Version: 1.3\n; spvcheck: {words}\n{source(**parts)}"
        Path("m.spvasm").write_text(text, encoding, newline=newline)

    return write


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
def test_its_settings_apply_where_no_target_is_named(cli, write, encoding, newline):
    write(encoding=encoding, newline=newline)
    for status, _, err in cli("m.spvasm"), cli("."), cli(stdin=Path("m.spvasm").read_bytes()):
        assert status == 1 and f"error[{RULE}]" in err
        assert f"its comment applies: {SETTINGS} expect={RULE}" in err


def test_its_rule_is_turned_on(cli, write):
    write(f"env=vulkan1.1 expect={LINT}", case="OpControlBarrier %two %two %barrier")
    assert f"warning[{LINT}]" in cli("m.spvasm").err


def test_flags_act_on_top_and_the_configuration_below(cli, write):
    write()
    assert cli("m.spvasm", "--max-struct-members", "3").status == 0
    Path("pyproject.toml").write_text("[tool.spvcheck]\nmax-struct-members = 3")
    assert cli("m.spvasm").status == 1


def test_a_named_target_leaves_it_a_comment(cli, write):
    write()
    assert cli("m.spvasm", "--target-env", "vulkan1.1") == (0, "", "")
    Path("pyproject.toml").write_text('[tool.spvcheck]\ntarget-env = "vulkan1.1"')
    assert cli("m.spvasm") == (0, "", "")


@pytest.mark.parametrize("words", [SETTINGS, "limits=nonsense\n;!\n; expect=a/b"])
def test_a_file_that_expects_nothing_is_any_file(cli, write, words):
    write(words)
    assert cli("m.spvasm") == (0, "", "")


@pytest.mark.parametrize("words", [f"env=vulkan9 expect={RULE}", f"x expect={RULE}", "expect=x"])
@pytest.mark.parametrize("mode", [[], ["--reduce"]])
def test_a_mistake_in_it_names_the_file(cli, write, words, mode):
    write(words)
    status, _, err = cli(*mode, "m.spvasm")
    assert status == 2 and err.startswith("spvcheck: error: m.spvasm: ")


def test_it_is_reduced_around_its_rule_and_keeps_its_settings(cli, write):
    words = f"env=vulkan1.1 features=shaderInt64 max_struct_members=2 expect={RULE}"
    write(words, inner="%bad = OpFAdd %uint %x %x")
    status, out, _ = cli("--reduce", "m.spvasm")
    assert (status, out.splitlines()[0], "OpFAdd" in out) == (0, f"; spvcheck: {words}", False)
