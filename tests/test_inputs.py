"""Assembly and hex dumps, as tools and editors save them."""

import textwrap

import pytest
from samples import INVALID, INVALID_RULE, VALID, bad_sums, pack, shader, words

import spvcheck
from spvcheck._inputs.hex import parse_hex


def listed(values, form):
    return textwrap.fill(", ".join(form.format(value) for value in values))


HEX = {
    "glslang -x": lambda m: f"\t// 1116.6.0\n\t{listed(words(m), '{:#010x}')}\n",
    "glslang --vn": lambda m: (
        f"// 1\n #pragma once\nconst uint32_t code[] = {{\n{listed(words(m), '{:#010x}')}\n}};\n"
    ),
    "xxd -i": lambda m: (
        f"unsigned char a[] = {{\n{listed(m, '{:#04x}')}\n}};\nunsigned int a_len = {len(m)};\n"
    ),
    "xxd -p": lambda m: textwrap.fill(m.hex(), 60),
    "big-endian xxd -p": lambda m: textwrap.fill(pack(words(m), ">").hex(), 60),
    "spaced bytes": lambda m: m.hex(" ").upper(),
    "bare words": lambda m: " ".join(f"{word:x}" for word in words(m)),
    "short words with comments": lambda m: (
        f"/* {{0xBAD}} */ uint32_t a[0x10] = {{ // 0x1\n{listed(words(m), '{:#x}u/*0x2*/')}, }};"
    ),
    "a Rust array": lambda m: f"const A: [u8; {len(m)}] = [{listed(m, '{:#x}')}];",
}

SAVED = {
    "clean": str.encode,
    "CRLF": lambda text: text.replace("\n", "\r\n").encode(),
    "CR": lambda text: text.replace("\n", "\r").encode(),
    "byte-order mark": lambda text: text.encode("utf-8-sig"),
    "UTF-16": lambda text: text.replace("\n", "\r\n").encode("utf-16"),
    "UTF-16 BE": lambda text: text.encode("utf-16-be"),
    "tabs": lambda text: text.replace(" ", "\t").encode(),
    "trailing spaces": lambda text: text.replace("\n", "  \n").encode(),
    "no final newline": lambda text: text.rstrip().encode(),
}


@pytest.mark.parametrize("saved", SAVED)
@pytest.mark.parametrize("form", HEX)
def test_hex_dumps_read_as_their_binary(form, saved, tmp_path):
    path = tmp_path / "dump.h"
    path.write_bytes(SAVED[saved](HEX[form](INVALID)))
    assert spvcheck.validate_file(path).errors == spvcheck.validate(INVALID).errors


@pytest.mark.parametrize("form", HEX)
def test_hex_dumps_lose_no_word(form):
    assert parse_hex(HEX[form](VALID)) in (VALID, pack(words(VALID), ">"))


@pytest.mark.parametrize("saved", SAVED)
@pytest.mark.parametrize("name", ["a.spvasm", "a.txt"])
def test_assembly_has_its_own_lines_and_names(name, saved, tmp_path):
    text = "; a comment\n" + bad_sums(1)
    path = tmp_path / name
    path.write_bytes(SAVED[saved](text))
    (error,) = spvcheck.validate_file(path).errors
    line = text.splitlines().index("%sum0 = OpFAdd %uint %half %half") + 1
    assert (error.rule, error.source) == (INVALID_RULE, spvcheck.SourceLocation(str(path), line, 1))
    assert f"{line} | %sum0 = OpFAdd %uint %half %half" in str(error)


def test_assembly_takes_its_version_from_the_target_or_its_header(tmp_path):
    path = tmp_path / "a.spvasm"
    path.write_text(shader())
    assert spvcheck.validate_file(path, "vulkan1.0")
    path.write_text(spvcheck.disassemble(spvcheck.assemble(shader(), "spv1.5")))
    assert spvcheck.validate_file(path, "vulkan1.0").errors[0].rule == "version/too-new"


def test_a_misspelling_in_assembly_gets_the_nearest_name(tmp_path):
    path = tmp_path / "a.spvasm"
    path.write_text("OpCapability Shadr\n")
    assert spvcheck.validate_file(path).errors[0].help == "did you mean `Shader`?"


def test_unreadable_files_raise(tmp_path):
    with pytest.raises(FileNotFoundError):
        spvcheck.validate_file(tmp_path / "absent.spv")
    with pytest.raises(TypeError, match=r"validate\(\) takes buffers"):
        spvcheck.validate_file(VALID)
