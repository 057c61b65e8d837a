"""The command line."""

import json
import os
import signal
import subprocess
import sys
from pathlib import Path

import pytest

import spvcheck
from spvcheck._settings.options import LIMITS, SWITCHES, flag
from spvcheck._settings.rules import all_rules
from support.paths import TESTS
from support.platforms import posix_only
from support.samples import INVALID, INVALID_RULE, VALID, WARNED, WARNED_RULE, bad_sums, shader

COMMAND = [sys.executable, "-m", "spvcheck"]


def write(name, contents):
    path = Path(name)
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(contents if isinstance(contents, bytes) else contents.encode())
    return name


def test_a_clean_file_is_silent(cli):
    assert cli(write("a.spv", VALID)) == (0, "", "")


def test_errors_go_to_standard_error(cli):
    run = cli(write("a.spv", INVALID))
    assert run == (1, "", f"{spvcheck.validate_file('a.spv')}\n")


@pytest.mark.parametrize("arguments", [(), ("-",)])
def test_standard_input(cli, arguments):
    assert cli(*arguments, stdin=VALID) == (0, "", "")
    assert "<stdin>:" in cli(*arguments, stdin=bad_sums(1).encode()).err


def test_every_flag_of_spirv_val_is_taken_in_both_spellings(cli):
    write("a.spv", VALID)
    assert cli(*map(flag, SWITCHES), "a.spv", *(f"{flag(name)}=99" for name in LIMITS)).status == 0
    assert cli("--max-id-bound", "3", "a.spv").status == 1
    assert cli("--max-id-bound=3", "a.spv").status == 1


def test_the_last_target_wins_and_the_default_is_the_newest(cli):
    write("a.spv", spvcheck.assemble(shader(), "spv1.6"))
    assert cli("a.spv").status == 0
    assert cli("--target-env", "spv1.0", "a.spv", "--target-env=vulkan1.3").status == 0
    assert cli("--target-env", "vulkan1.3", "a.spv", "--target-env=spv1.0").status == 1


def test_warnings_strict_and_ignore(cli):
    run = cli(write("a.spv", WARNED))
    assert run.status == 0
    assert run.err.startswith(f"warning[{WARNED_RULE}]")
    assert cli("--strict", "a.spv").status == 1
    assert cli("--strict", "--ignore", f"limit/id-bound,{WARNED_RULE}", "a.spv") == (0, "", "")


def test_quiet_and_max_errors(cli):
    write("a.spvasm", bad_sums(3))
    assert cli("--quiet", "a.spvasm") == (1, "", "")
    assert cli("--max-errors", "2", "a.spvasm").err.count("error[") == 2


def test_directories_are_searched_in_order(cli):
    for name in ("d/b.spv", "d/a/deep.spv", "d/notes.txt"):
        write(name, INVALID)
    write("d/c.spvasm", shader())
    files = json.loads(cli("d", "-j2", "--format=json").out)["files"]
    assert [Path(file["path"]).name for file in files] == ["deep.spv", "b.spv", "c.spvasm"]
    assert cli("d").err.endswith("checked 3 modules: 1 valid, 2 invalid (2 errors, 0 warnings)\n")


@posix_only
def test_links_and_pipes_in_a_directory(cli):
    write("d/a.spv", VALID)
    Path("d/loop").symlink_to(".")
    Path("d/link.spv").symlink_to("a.spv")
    os.mkfifo("d/pipe.spv")
    assert len(json.loads(cli("d", "--format=json").out)["files"]) == 2
    Path("d/broken.spv").symlink_to("absent")
    assert cli("d").status == 2


def test_one_unreadable_path_does_not_stop_the_others(cli):
    Path("empty").mkdir()
    run = cli("absent.spv", "empty", write("a.spv", INVALID))
    assert run.status == 2
    for expected in ("absent.spv: No such file", "empty: the directory holds no", INVALID_RULE):
        assert expected in run.err


def test_names_that_look_like_flags_or_commands(cli):
    assert cli("--", write("-a.spv", VALID), write("rules", VALID)) == (0, "", "")


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("--target-env vulkan1.2junk", "did you mean 'vulkan1.2'"),
        ("--scalar", "unknown flag '--scalar'"),
        ("--target-env", "expected one argument"),
        ("--max-id-bound x", "invalid int"),
        ("--max-id-bound=-1", "between 0 and"),
        ("--jobs 0", "between 1 and"),
        ("--format xml", "invalid choice"),
        ("--ignore id/undefined", "cannot be ignored"),
        ("- -", "only once"),
        ("explain", "name a rule"),
        ("explain capability/mising", "did you mean 'capability/missing'"),
        ("explain 99999", "no rule reports"),
        ("rules layot", "did you mean 'layout'"),
        ("dis a b", "unexpected argument 'b'"),
        ("as absent.spvasm", "absent.spvasm: No such file"),
    ],
)
def test_usage_errors(cli, arguments, message):
    run = cli(*arguments.split())
    assert (run.status, run.out) == (2, "")
    assert message in run.err


def test_help_and_version(cli):
    for command in ([], ["as"], ["dis"], ["explain"], ["rules"], ["envs"]):
        assert cli(*command, "--help").out.startswith("usage: spvcheck")
    assert cli("--version") == (0, f"spvcheck {spvcheck.__version__}\n", "")


def test_colour(cli, monkeypatch):
    write("a.spv", INVALID)
    assert "\x1b" not in cli("a.spv").err
    monkeypatch.setattr("spvcheck._cli.common.is_terminal", lambda stream: True)
    assert "\x1b[1;31merror" in cli("a.spv").err
    assert "\x1b" not in cli("--no-color", "a.spv").err
    monkeypatch.setenv("NO_COLOR", "1")
    assert "\x1b" not in cli("a.spv").err
    assert "\x1b" in cli("--color", "a.spv").err


def test_a_terminal_gets_progress_and_a_summary(cli, monkeypatch):
    paths = [write(f"{n}.spv", VALID) for n in range(2)]
    assert cli(*paths) == (0, "", "")
    monkeypatch.setattr("spvcheck._cli.output.is_terminal", lambda stream: True)
    monkeypatch.setattr("spvcheck._cli.progress._INTERVAL", 0)
    shown = cli("--target-env", "spv1.6", *paths).err
    assert shown.endswith("] 2/2\r\x1b[Kchecked 2 modules: 2 valid, 0 invalid\n")
    assert cli("--quiet", *paths) == (0, "", "")


@pytest.mark.parametrize(
    "table",
    [
        '[tool.spvcheck]\nstrict = true\nformat = "short"\nmax-id-bound = 99\n',
        '\ufeff[tool]\r\nspvcheck = { strict = true, format = "short", target_env = "spv1.0" }\r\n',
        '[tool]\n  spvcheck.strict = true\n  spvcheck.format = "short"\n',
        'tool."spvcheck".strict = true\ntool.spvcheck.format = "short"\n',
    ],
)
def test_defaults_come_from_the_nearest_table(cli, monkeypatch, table):
    write("pyproject.toml", table)
    write("sub/pyproject.toml", '[project]\ndependencies = ["spvcheck"]\n')
    monkeypatch.chdir("sub")
    run = cli(write("a.spv", WARNED))
    assert (run.status, run.err[:6]) == (1, "a.spv,")
    assert cli("--format", "text", "a.spv").err.startswith("error[")
    assert cli("--no-config", "a.spv").status == 0


def test_ignored_rules_add_to_those_configured(cli):
    write("pyproject.toml", f'[tool.spvcheck]\nignore = ["{WARNED_RULE}"]\nmax-id-bound = 1\n')
    assert cli("--ignore", "limit/id-bound", write("a.spv", WARNED)) == (0, "", "")


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ('target = "spv1.0"', "did you mean 'target-env'"),
        ('target-env = "vulkan"', "unknown environment"),
        ('strict = "yes"', "True or False"),
        ("ignore = 3", "list of rule names"),
        ('format = "xml"', "unknown format"),
        ("jobs = 0", "between 1 and"),
        ("strict =", "line 2"),
    ],
)
def test_a_bad_table_names_its_file(cli, line, message):
    write("pyproject.toml", f"[tool.spvcheck]\n{line}\n")
    run = cli(stdin=VALID)
    assert run.status == 2
    assert "pyproject.toml: " in run.err
    assert message in run.err


def test_explain_takes_a_rule_or_a_vuid(cli):
    rule = next(rule for rule in all_rules().values() if rule.vuids)
    vuid = rule.vuids[0]
    for name in (rule.name, f"error[{rule.name}]", vuid, f"[{vuid}]", vuid[-5:].lstrip("0")):
        run = cli("explain", name)
        assert all(fact in run.out for fact in (rule.name, rule.reference, vuid))


def test_explain_says_why_a_vuid_is_not_checked(cli):
    run = cli("explain", "VUID-RuntimeSpirv-None-06287")
    assert (run.status, run.out.splitlines()[-1]) == (
        0,
        "It depends on the resource that is bound.",
    )
    assert cli("explain", "4226").out.endswith(cli("explain", "4220").out)
    for unknown in ("99999", "VUID-vkCreateDevice-pDevice-parameter", "9" * 5000, "²"):
        assert cli("explain", unknown).status == 2


def test_rules_and_envs_list_everything(cli):
    def names(*arguments):
        return [line.split()[0] for line in cli(*arguments).out.splitlines()]

    assert names("rules") == list(all_rules())
    assert names("rules", "input/") == ["input/assembly-syntax", "input/hex-syntax"]
    assert names("envs") == [env.name for env in spvcheck.environments(profiles=True)]


def test_as_writes_what_assemble_gives(cli):
    text = "%7 = OpTypeVoid"
    assert cli("as", write("a.spvasm", text)) == (0, "", "")
    assert Path("out.spv").read_bytes() == spvcheck.assemble(text)
    cli("as", "--target-env=spv1.1", "--preserve-numeric-ids", "-o", "b.spv", stdin=text.encode())
    assert Path("b.spv").read_bytes() == spvcheck.assemble(
        text, "spv1.1", preserve_numeric_ids=True
    )


@pytest.mark.parametrize(
    ("switch", "keyword"),
    [
        ("--no-color", {}),
        ("--color", {"color": True}),
        ("--raw-id", {"raw_ids": True}),
        ("--no-header", {"header": False}),
        ("--no-indent", {"indent": False}),
        ("--offsets", {"offsets": True}),
    ],
)
def test_dis_writes_what_disassemble_gives(cli, switch, keyword):
    assert cli("dis", switch, stdin=VALID) == (0, spvcheck.disassemble(VALID, **keyword), "")


def test_dis_reads_hex_and_unknown_opcodes(cli):
    assert cli("dis", stdin=VALID.hex().encode()).out == spvcheck.disassemble(VALID)
    unknown = VALID + b"\xff\xff\x01\x00"
    assert f"byte offset {len(VALID)}" in cli("dis", stdin=unknown).err
    assert "OpUnknown" in cli("dis", "--handle-unknown-opcodes", stdin=unknown).out


def test_dis_keeps_control_characters_from_a_terminal(cli, monkeypatch):
    module = spvcheck.assemble('%1 = OpString "\x1b[2J"')
    assert '"\x1b[2J"' in cli("dis", stdin=module).out
    monkeypatch.setattr(sys.stdout, "isatty", lambda: True)
    assert '"\\x1b[2J"' in cli("dis", "--no-color", stdin=module).out


@pytest.mark.parametrize(
    ("command", "contents", "message"),
    [
        ("as", b"OpCapability Shadr", "in:1:14"),
        ("as", VALID, "binary module already"),
        ("as", b"#version 450\n", "GLSL source"),
        ("dis", VALID[:24], "byte offset 20"),
        ("dis", b"OpCapability Shader", "assembly already"),
        ("dis", b"0x07230203, oops", "input/hex-syntax"),
        ("dis", b"DXBC", "DXIL"),
    ],
)
def test_a_failed_conversion_leaves_the_output_alone(cli, command, contents, message):
    run = cli(command, write("in", contents), "-o", write("out", "precious"))
    assert run.status == 1
    assert message in run.err
    assert Path("out").read_text() == "precious"
    assert sorted(path.name for path in Path().iterdir()) == ["in", "out"]


@posix_only
def test_output_keeps_its_link_and_mode(cli):
    Path(write("real", "old")).chmod(0o640)
    Path("link").symlink_to("real")
    assert cli("dis", "-o", "link", stdin=VALID).status == 0
    assert Path("real").read_text() == spvcheck.disassemble(VALID)
    assert Path("real").stat().st_mode & 0o777 == 0o640
    assert "absent/out: No such file" in cli("dis", "-o", "absent/out", stdin=VALID).err


def test_binary_goes_through_pipes():
    arguments = [*COMMAND, "as", "--target-env", "spv1.0", "-o", "-"]
    assert subprocess.run(arguments, input=shader().encode(), capture_output=True).stdout == VALID


@posix_only
def test_ctrl_c_ends_it_quietly(tmp_path):
    os.mkfifo(pipe := tmp_path / "pipe")
    # A shell starts background jobs with SIGINT ignored.
    previous = signal.signal(signal.SIGINT, signal.default_int_handler)
    process = subprocess.Popen([*COMMAND, pipe], stderr=subprocess.PIPE)
    signal.signal(signal.SIGINT, previous)
    # Opening the pipe returns once the command is reading it.
    with pipe.open("wb"):
        process.send_signal(signal.SIGINT)
    assert process.communicate(timeout=60)[1] == b""
    assert process.returncode == 130


def test_descriptor_layouts(cli):
    fixture = str(TESTS / "rules/descriptors/heap_descriptors.spvasm")
    assert cli("--target-env=vulkan1.3", fixture).status == 0
    assert (
        cli("--target-env=vulkan1.3", "--sampler-descriptor-layout", "16:16", fixture).status == 0
    )
    assert cli("--target-env=vulkan1.3", "--image-descriptor-layout", "48:16", fixture).status == 1
    write("pyproject.toml", '[tool.spvcheck]\nbuffer-descriptor-layout = "16:16"\n')
    assert cli("--target-env=vulkan1.3", fixture).status == 1
    assert cli("--target-env=vulkan1.3", "--buffer-descriptor-layout=16:8", fixture).status == 0
