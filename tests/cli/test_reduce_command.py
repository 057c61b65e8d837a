"""`spvcheck --reduce`, and the tests that it writes."""

import os
import signal
import sys
from pathlib import Path

import pytest

import spvcheck
from spvcheck._cli import keep_command, progress, reduce, reduce_output
from support.reducible import ENV, FAULT, RULE, broken, lines, opcodes, shader, source

FAULTY = shader(inner=FAULT)
LINT = "lint/divergent-barrier"
HAS_SWITCH = """
import pathlib, sys, spvcheck
found = "OpSwitch" in spvcheck.disassemble(pathlib.Path(sys.argv[1]).read_bytes())
sys.exit(0 if found else "no switch here")
"""


@pytest.fixture
def run(cli):
    Path("bad.spv").write_bytes(FAULTY)
    Path("good.spv").write_bytes(shader())
    return lambda *arguments, **more: cli("--reduce", "--target-env", ENV, *arguments, **more)


@pytest.fixture
def passes(pytester):
    def check(path):
        result = pytester.runpytest("-p", "spvcheck.pytest_plugin", path)
        return result.parseoutcomes() == {"passed": 1}

    return check


def comment(path):
    return Path(path).read_text(encoding="utf-8").splitlines()[0]


def test_a_binary_is_what_the_function_gives(run):
    small = spvcheck.reduce(FAULTY, ENV)
    sizes = f"from {len(FAULTY):,} to {len(small)} bytes"
    said = f"bad.spv: reduced {sizes}, which still break {RULE}\n"
    assert run("bad.spv", "-o", "small.spv") == (0, "", said)
    assert Path("small.spv").read_bytes() == small


def test_assembly_goes_from_standard_input_to_standard_output(run):
    status, out, err = run("-q", stdin=source(inner=FAULT).encode())
    assert (status, err) == (0, "")
    assert out.startswith(f"; spvcheck: env={ENV} expect={RULE}\n")
    assert lines(spvcheck.assemble(out)) == lines(spvcheck.reduce(FAULTY, ENV))


def test_assembly_is_a_test_that_fails_without_the_fault(passes, run):
    run("bad.spv", "-o", "small.SPVASM", "--strict", "--scalar-block-layout", "--spec", "COUNT=2")
    path = Path("small.SPVASM").resolve()
    assert comment(path) == f"; spvcheck: env={ENV} expect={RULE}"
    assert passes(path)
    path.write_text(path.read_text().replace("OpFAdd %uint", "OpFAdd %float"))
    assert not passes(path)


@pytest.mark.parametrize(
    ("parts", "flags", "words"),
    [
        ({"case": "OpControlBarrier %two %two %barrier"}, ["--rule", LINT], f"expect={LINT}"),
        ({}, ["--max-struct-members", "2", "--lint"], "max_struct_members=2 expect="),
        ({"globals": "%a = OpTypeArray %uint %count"}, ["--spec", "COUNT=0"], "specialize=COUNT=0"),
        (
            {"case": "%quotient = OpUDiv %uint %one %zero"},
            ["--assume", "subgroup_size=8,16", "--buffer-descriptor-layout", "8:8", "--lint"],
            "expect=lint/",
        ),
        ({}, ["--feature", "shaderInt16"], "feature=shaderInt16 expect=device/"),
        ({"inner": FAULT}, ["--target-env", "auto"], f"expect={RULE}"),
        ({"inner": "OpUnknown(4999, 2) 1"}, [], "expect=binary/"),
    ],
)
def test_the_comment_has_the_settings_that_matter(passes, run, parts, flags, words):
    Path("in.spv").write_bytes(shader(**parts))
    assert run("in.spv", "-o", "small.spvasm", *flags).status == 0
    assert comment("small.spvasm").startswith(f"; spvcheck: env={ENV} {words}")
    assert passes(Path("small.spvasm").resolve())


def test_the_comment_leaves_out_names_that_are_for_other_modules(passes, run):
    Path("pyproject.toml").write_text("[tool.spvcheck]\nspec = { OTHER = 1, COUNT = 0 }")
    Path("in.spv").write_bytes(shader(globals="%a = OpTypeArray %uint %count"))
    assert run("in.spv", "-o", "small.spvasm").status == 0
    assert " specialize=COUNT=0 " in comment("small.spvasm")
    assert passes(Path("small.spvasm").resolve())


def test_a_devices_file_is_named_from_the_tests_folder(passes, run, cli):
    version = {"api-version": "1.1.0", "capabilities": ["none"]}
    profile = {"capabilities": {"none": {}}, "profiles": {"VP_small": version}}
    Path("my device.json").write_text(str(profile).replace("'", '"'))
    Path("tests").mkdir()
    cli("--reduce", "--device", "my device.json", "good.spv", "-o", "tests/small.spvasm")
    assert comment("tests/small.spvasm").startswith('; spvcheck: device="../my device.json" expect')
    assert passes(Path("tests/small.spvasm").resolve())


def test_a_fault_that_assembly_would_mend_is_saved_as_a_binary(run, tmp_path, monkeypatch):
    monkeypatch.setattr("tempfile.tempdir", str(tmp_path))
    Path("bound.spv").write_bytes(module := FAULTY[:12] + b"\xff" * 4 + FAULTY[16:])
    Path("small.spvasm").write_text("mine")
    status, _, err = run("bound.spv", "-o", "small.spvasm")
    assert (status, Path("small.spvasm").read_text()) == (2, "mine")
    assert (
        broken(Path(err.partition("binary is in ")[2].strip()).read_bytes()) == broken(module)[:1]
    )


def test_a_command_says_what_to_keep(passes, run):
    Path("has_switch.py").write_text(HAS_SWITCH)
    Path("small.spv").write_bytes(
        spvcheck.reduce(
            shader(), ENV, keep=lambda it: "OpPhi" in opcodes(it) and "OpSwitch" in opcodes(it)
        )
    )
    keep = f'"{sys.executable}" has_switch.py'
    assert run("small.spv", "--keep", keep, "-o", "small.spvasm").status == 0
    text = Path("small.spvasm").read_text()
    assert (comment("small.spvasm"), "OpSwitch" in text, "OpPhi" in text) == (
        f"; spvcheck: env={ENV}",
        True,
        False,
    )
    assert passes(Path("small.spvasm").resolve())
    status, _, err = run("--keep", keep, stdin=spvcheck.reduce(FAULTY, ENV))
    assert status == 2
    assert "must exit with 0 for the input, but gave 1: no switch here" in err


def test_ctrl_c_writes_the_best_so_far(run, monkeypatch):
    seen = keep_until(monkeypatch, 3, lambda: signal.default_int_handler(signal.SIGINT, None))
    status, _, err = run("good.spv", "--keep", "driver", "-o", "small.spv")
    assert (status, Path("small.spv").read_bytes()) == (130, seen[-1])
    assert err == f"interrupted: the best so far has {len(seen[-1]):,} bytes\n"


def keep_until(monkeypatch, calls, then):
    """Gives the modules that `--keep` accepts before it calls `then`."""
    seen = []

    def keep(_, module):
        if len(seen) == calls:
            return then()
        seen.append(module)
        return True

    monkeypatch.setattr(keep_command.KeepCommand, "__call__", keep)
    return seen


@pytest.mark.parametrize("name", ["SIGTERM", "SIGHUP"])
def test_a_signal_writes_the_best_so_far(run, monkeypatch, name):
    number = getattr(signal, name, None)
    if number is None or signal.getsignal(number) != signal.SIG_DFL:
        pytest.skip(f"{name} does not end this process")
    seen = keep_until(monkeypatch, 3, lambda: signal.raise_signal(number))
    save = reduce_output.ReduceOutput.save

    def save_after_a_second_signal(self):
        assert callable(signal.getsignal(number))
        signal.raise_signal(number)
        save(self)

    monkeypatch.setattr(reduce_output.ReduceOutput, "save", save_after_a_second_signal)
    status = run("good.spv", "--keep", "driver", "-o", "small.spv").status
    assert (status, Path("small.spv").read_bytes()) == (128 + number, seen[-1])
    assert signal.getsignal(number) == signal.SIG_DFL


def test_an_error_writes_the_best_so_far(run, monkeypatch):
    seen = keep_until(monkeypatch, 3, lambda: Path("absent").read_bytes())
    status, _, err = run("good.spv", "--keep", "driver", "-o", "small.spv")
    assert (status, Path("small.spv").read_bytes()) == (2, seen[-1])
    assert "absent: " in err


def test_a_file_gets_the_best_so_far_during_the_run_and_a_stream_only_the_result(run, monkeypatch):
    monkeypatch.setattr(reduce_output, "_SECONDS_BETWEEN_SAVES", 0)
    on_disk = []
    seen = keep_until(monkeypatch, 3, lambda: on_disk.append(Path("small.spv").read_bytes()))
    assert run("good.spv", "--keep", "driver", "-o", "small.spv").status == 0
    assert on_disk[0] == seen[-1]
    assert run("bad.spv").out.count("; spvcheck:") == 1


def test_a_path_is_one_word_for_cmd_exe():
    assert keep_command._quoted(r"C:\R&D\1.spv", "nt") == r'"C:\R&D\1.spv"'


@pytest.mark.parametrize("name", ["a\n;!x", "\n;+a:b", "\r;!x", "\n; spvcheck: env=nonsense\n"])
def test_a_string_is_never_a_directive(passes, run, monkeypatch, name):
    text = source(inner=FAULT).replace('"other"', f'"{name}"')
    Path("in.spv").write_bytes(spvcheck.assemble(text, ENV))
    keep_until(monkeypatch, 1, lambda: False)
    assert run("in.spv", "--keep", "x", "--rule", RULE, "-o", "small.spvasm").status == 0
    assert name.encode() in Path("small.spvasm").read_bytes()
    assert passes(Path("small.spvasm").resolve())


def test_a_terminal_sees_progress(run, monkeypatch):
    monkeypatch.setattr(reduce, "is_terminal", lambda _: True)
    monkeypatch.setattr(progress, "_INTERVAL", 0)
    bar, _, last = run("bad.spv", "-o", "small.spv").err.rpartition("\r\x1b[K")
    assert f"of {len(FAULTY):,} bytes left" in bar
    assert last.startswith("bad.spv: reduced")


def test_a_device_is_written_to_and_not_replaced(run):
    assert run("bad.spv", "-o", os.devnull).status == 0
    assert not Path(os.devnull).is_file()


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["good.spv"], "good.spv: the module has no error or warning"),
        (["bad.spv", "good.spv"], "takes one file"),
        (["absent.spv"], "absent.spv: "),
        (["typo.spvasm"], "input/assembly-syntax"),
        (["bad.spv", "--rule", "nonsense"], "unknown rule"),
        (["bad.spv", "--keep", " "], "takes a command"),
        (["bad.spv", "--format", "json"], "takes no --format"),
        (["bad.spv", "--spec", "ABSENT=1"], "unknown specialization constant"),
        (["bad.spv", "--write-baseline", "b.json"], "no findings"),
        (["bad.spv", "-o", "./bad.spv"], "is the input"),
        (["bad.spv", "-o", "."], ".: Is a directory"),
        (["bad.spv", "-o", "absent/small.spv"], "absent/small.spv: "),
    ],
)
def test_a_mistake_is_named_and_costs_no_file(run, arguments, message):
    Path("typo.spvasm").write_text("OpCapability Shadre")
    Path("out.spv").write_bytes(b"mine")
    status, _, err = run("-o", "out.spv", *arguments)
    assert status == 2
    assert message in err
    assert (Path("bad.spv").read_bytes(), Path("out.spv").read_bytes()) == (FAULTY, b"mine")


@pytest.mark.parametrize("flag", ["-o", "--rule", "--keep"])
def test_its_flags_need_the_mode(cli, flag):
    assert cli(flag, "x", "a.spv") == (2, "", f"spvcheck: error: {flag} is a flag of --reduce\n")
