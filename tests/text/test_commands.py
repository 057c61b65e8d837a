"""`spvcheck dis | spvcheck as`, and where their output goes."""

import os
import subprocess
import sys
from contextlib import suppress
from pathlib import Path

import pytest

import spvcheck
from spvcheck import _native
from support.platforms import linux_only, posix_only
from support.samples import shader

OLD = spvcheck.assemble(shader(), "spv1.0")
LATIN = spvcheck.assemble(b'OpSourceExtension "caf\xe9\r\n\xff\xfe"', "spv1.3")
#: Each instruction makes a listing of more than one chunk.
WIDE = f'OpName %t "{"a" * 256}" %t = OpTypeVoid %s = OpTypeStruct {"%t " * 5000}'


def shell(script):
    command = f'spvcheck() {{ "{sys.executable}" -m spvcheck "$@"; }}; {script}'
    return subprocess.run(command, shell=True, capture_output=True, text=True)


@pytest.mark.parametrize("module", [OLD, LATIN], ids=["old", "latin"])
@pytest.mark.parametrize("flags", [[], ["--comment", "--nested-indent", "--offsets"]])
def test_the_round_trip_gives_the_words_back(cli, monkeypatch, module, flags):
    monkeypatch.setenv("FORCE_COLOR", "1")
    assert cli("dis", *flags, "-o", "a.spvasm", stdin=module).status == 0
    assert cli("as", "a.spvasm").status == 0
    assert Path("out.spv").read_bytes() == module


def test_only_the_flag_colours_a_pipe(cli, monkeypatch):
    monkeypatch.setenv("FORCE_COLOR", "1")
    assert "\x1b" not in cli("dis", stdin=OLD).out
    assert "\x1b" in cli("dis", "--color", stdin=OLD).out


def test_a_terminal_gets_escapes_for_what_is_not_text(cli, monkeypatch):
    monkeypatch.setattr(sys.stdout, "isatty", lambda: True)
    module = spvcheck.assemble('OpSourceExtension "é\udce9\x9b\u202e\x07\ta\r\nb\r"\n')
    assert '"é\\xe9\\u{9b}\\u{202e}\\x07\ta\nb\\r"' in cli("dis", "--no-color", stdin=module).out


def test_the_target_outranks_the_header(cli):
    listing = spvcheck.disassemble(OLD).encode()
    assert cli("as", "--target-env", "spv1.4", stdin=listing).status == 0
    assert Path("out.spv").read_bytes()[5] == 4


def test_a_comment_does_not_hide_the_header_from_validation(cli):
    listing = "; Copyright\n\n" + spvcheck.disassemble(spvcheck.assemble(shader(), "spv1.5"))
    assert "version/too-new" in cli("--target-env", "vulkan1.0", stdin=listing.encode()).err


def test_a_switch_may_be_true_or_false(cli):
    assert cli("dis", "--raw-id=true", stdin=OLD) == cli("dis", "--raw-id", stdin=OLD)
    assert cli("dis", "--raw-id=false", "--color=false", stdin=OLD) == cli("dis", stdin=OLD)
    assert cli("dis", "--raw-id=yes", stdin=OLD).status == 2
    assert cli("as", "--preserve-numeric-ids=true", stdin=b"%7 = OpTypeVoid").status == 0
    assert Path("out.spv").read_bytes()[-4] == 7


def test_long_text_is_written_in_chunks(cli, monkeypatch):
    module, sizes = spvcheck.assemble(WIDE + WIDE.partition("Void")[2].replace("%s", "%r")), []
    monkeypatch.setattr(sys.stdout.buffer, "write", lambda chunk: sizes.append(len(chunk)))
    assert cli("dis", stdin=module).status == 0
    assert max(sizes) < sum(sizes) == len(spvcheck.disassemble(module))


def test_nothing_is_written_before_a_late_fault(cli):
    Path("out").write_text("precious")
    assert cli("dis", "-o", "out", stdin=spvcheck.assemble(WIDE + "OpUnknown(9999, 1)")).status == 1
    assert Path("out").read_text() == "precious"


def test_the_api_refuses_text_past_its_limit(monkeypatch):
    monkeypatch.setattr(_native, "MAX_BYTES", 1 << 20)
    with pytest.raises(spvcheck.DisassemblyError, match="spvcheck dis"):
        spvcheck.disassemble(spvcheck.assemble(WIDE))


def test_the_output_stays_the_same_file(cli):
    Path("out").write_text("old" * 1000)
    os.link("out", "link")
    assert cli("dis", "-o", "out", stdin=OLD).status == 0
    assert Path("link").read_bytes() == spvcheck.disassemble(OLD).encode()


def test_a_read_only_output_is_refused(cli):
    Path("out").write_text("precious")
    Path("out").chmod(0o444)
    with suppress(PermissionError), Path("out").open("a"):
        pytest.skip("this user may write any file")
    assert cli("dis", "-o", "out", stdin=OLD).status == 2
    assert Path("out").read_text() == "precious"


@posix_only
@pytest.mark.parametrize("output", ["/dev/stdout >>", "/dev/stderr 2>>", "/dev/fd/5 5>>"])
def test_a_log_behind_a_stream_is_kept(cli, output):
    Path("a.spv").write_bytes(OLD)
    Path("log").write_text("earlier\n")
    assert shell(f"spvcheck dis a.spv -o {output} log").returncode == 0
    assert Path("log").read_text() == "earlier\n" + spvcheck.disassemble(OLD)


@linux_only
@pytest.mark.parametrize("command", ["dis a.spv", "as a.spvasm"])
@pytest.mark.parametrize("output", ["- >&-", "- >/dev/full", "/dev/full", "/dev/fd/9", "no/file"])
def test_output_that_cannot_be_written_is_one_error(cli, command, output):
    Path("a.spv").write_bytes(OLD)
    Path("a.spvasm").write_text(shader())
    run = shell(f"spvcheck {command} -o {output}")
    assert (run.returncode, run.stderr.count("\n")) == (2, 1)
    assert output.startswith("-") or output in run.stderr
