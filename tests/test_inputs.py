"""Assembly and hex dumps, as tools and editors save them."""

import pickle
import textwrap

import pytest
from samples import INVALID, INVALID_RULE, VALID, bad_sums, pack, shader, with_word, words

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
    "decimal bytes": lambda m: f"const char a[] = {{\n{listed(m, '{:3}')}\n}};\n",
    "decimal words": lambda m: f"std::array<uint32_t, 9> a{{{{{listed(words(m), '{}U')}}}}};",
    "signed bytes": lambda m: f"byte[] a = {{{listed(memoryview(m).cast('b'), '{}')}}};",
    "dxc -Fh": lambda m: (
        f"#if 0\n{spvcheck.disassemble(m)}; {{3, 2, 35, 7, x}} /*\n#ifdef A\n#else\n#endif\n"
        f"[0x07230203 x]\n#endif\n\nconst unsigned char g_main[] = {{\n{listed(m, '{:3}')}\n}};\n"
    ),
    "beside the magic number": lambda m: (
        f"char magic[] = {{3, 2, 35, 7}};\nchar a[] = {{{listed(m, '{:#x}')}}};"
    ),
    "beside code that tests the magic number": lambda m: (
        f"int a[] = {{{listed(words(m), '{:#x}')}}};\nstatic_assert(0x07230203 == a[0]);"
    ),
    "after a string like a comment": lambda m: (
        f'char *from = "shaders/*.frag \\" #";\nint a[] = {{{listed(words(m), "{:#x}")}}};'
    ),
    "a macro": lambda m: f"#define SIZE 4\n#define CODE {{ {listed(words(m), '{:#x}')} }}".replace(
        ",\n", ", \\\n"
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


@pytest.mark.parametrize(
    ("declaration", "name"),
    [
        ("static const uint32_t b_2[] = {%s};", "b_2"),
        ("alignas(4) constexpr std::array<uint32_t, 9> b {{%s}};", "b"),
        ("pub static B: &[u32; 9] = &[%s];", "B"),
        ("#if 0\n#else\nb = [%s]\n#endif", "b"),
        ("uint32_t first[] = {%s};", "line 2"),
        ("load({%s});", "load"),
    ],
)
def test_each_array_of_a_header_is_checked_and_named(declaration, name, tmp_path):
    first, second = (", ".join(map(hex, words(module))) for module in (VALID, INVALID))
    path = tmp_path / "a.h"
    path.write_text(f"uint32_t first[] = {{{first}}};\n{declaration % second}")
    report = pickle.loads(pickle.dumps(spvcheck.validate_file(path)))
    assert not report
    assert report.errors == spvcheck.validate(INVALID).errors
    assert f"a.h({name}), instruction" in str(report)
    assert report.to_dict()["diagnostics"][0]["embedding"] == {"members": [name], "offset": 0}
    path.write_text(f"uint32_t first[] = {{{first}}};\n{declaration % first}")
    assert spvcheck.validate_file(path)


def test_an_early_mistake_in_a_second_array_is_not_taken_for_a_constant(tmp_path):
    numbers = listed(words(VALID), "{:#x}")
    path = tmp_path / "a.h"
    path.write_text(f"int a[] = {{{numbers}}}, b[] = {{{numbers.replace(',', ', VERSION,', 1)}}};")
    assert "`VERSION`" in spvcheck.validate_file(path).errors[0].message


@pytest.mark.parametrize("command", ["dis", "requirements", "--reflect", "--pipeline"])
def test_what_takes_one_module_points_at_a_second(command, cli, tmp_path):
    numbers = ", ".join(map(hex, words(VALID)))
    (tmp_path / "a.h").write_text(f"int a[] = {{{numbers}}};\nint b[] = {{{numbers}}};")
    run = cli(command, "a.h")
    assert run.status
    assert "a second module starts here" in run.err
    assert "a.h:2:12" in run.err


@pytest.mark.parametrize("number", ["256", "-129", "010", "0x100", "1.5", "SIZE", "9" * 5000])
def test_a_number_that_is_no_byte_is_located(number, tmp_path):
    path = tmp_path / "a.h"
    path.write_text(f"char a[] = {{3, 2, 35, 7,\n {number}}};")
    (error,) = spvcheck.validate_file(path).errors
    assert (error.rule, error.source.line, error.source.column) == ("input/hex-syntax", 2, 2)


@pytest.mark.parametrize(
    ("contents", "message", "advice"),
    [
        (VALID + bytes(8), "8 bytes of zero padding", f"first {len(VALID)} bytes"),
        (VALID + bytes(1), "1 byte of zero padding", f"first {len(VALID)} bytes"),
        (VALID + b"\r\n", "line break", f"first {len(VALID)} bytes"),
        (VALID * 2, f"second module starts at byte {len(VALID)}", "--scan"),
        (VALID * 99, f"second module starts at byte {len(VALID)}", "--scan"),
        (VALID + bytes(6) + VALID, f"second module starts at byte {len(VALID) + 6}", "--scan"),
        (b"!<arch>\n/ 0 `\ngl_Position", "static library", "--scan"),
        (b"a.spv".ljust(257, b"\0") + b"ustar\x0000", "tar archive", "--scan"),
        (b"\1\2\3\4" + VALID, "holds one at byte 4", "--scan"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_hints_about_what_surrounds_a_module(contents, message, advice, cli):
    (error,) = spvcheck.validate(contents).errors
    assert message in error.message
    assert advice in error.help
    assert message in cli(stdin=contents).err
    assert message in cli("dis", stdin=contents).err


def test_zeros_inside_a_module_are_not_called_padding():
    (error,) = spvcheck.validate(with_word(VALID, 10, 0)).errors
    assert "padding" not in error.message


def test_unreadable_files_raise(tmp_path):
    with pytest.raises(FileNotFoundError):
        spvcheck.validate_file(tmp_path / "absent.spv")
    with pytest.raises(TypeError, match=r"validate\(\) takes buffers"):
        spvcheck.validate_file(VALID)
