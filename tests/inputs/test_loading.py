"""Assembly and hex dumps, as tools and editors save them."""

import base64
import pickle
import struct
import textwrap
import tracemalloc

import pytest

import spvcheck
from spvcheck._inputs.hex import parse_hex
from support.samples import INVALID, INVALID_RULE, VALID, bad_sums, pack, shader, with_word, words


def listed(values, form):
    return textwrap.fill(", ".join(form.format(value) for value in values))


def numbers(module, layout):
    padded = module + bytes(-len(module) % struct.calcsize(layout))
    return [value for (value,) in struct.iter_unpack(layout, padded)]


def strings(module, escape):
    characters = [chr(byte) if chr(byte) in "#main" else escape.format(byte) for byte in module]
    return "\n".join(f'"{"".join(characters[at : at + 9])}"' for at in range(0, len(module), 9))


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
    "16-bit numbers": lambda m: (
        f"uint16_t a[] = \n{{\n{listed(numbers(m, '<H'), '{:#06x}')}, \n}};"
    ),
    "big-endian 16-bit numbers": lambda m: (
        f"{{{listed(numbers(pack(words(m), '>'), '>H'), '{}')}}}"
    ),
    "64-bit numbers": lambda m: f"uint64_t a[] = {{{listed(numbers(m, '<Q'), '{:#018x}ULL')}}};",
    "octal escapes": lambda m: "const char a[] = \n" + strings(m, "\\{:03o}") + "\n;",
    "Python bytes": lambda m: "A = " + repr(m).replace(" ", "\\x20"),
    "Rust's separators": lambda m: (
        f"const A: &'static [u32] = &[ // it's\n{listed(words(m), '{:#011_x}_u32')}];"
    ),
    "C++'s separators": lambda m: f"int a[] = {{{listed(words(m), '{:#_x}')}}};".replace("_", "'"),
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


@pytest.mark.parametrize("more", ["", "OpNoLine"])
def test_64_bit_numbers_hold_any_number_of_words(more):
    module = spvcheck.assemble(shader() + more)
    assert parse_hex(HEX["64-bit numbers"](module)) == module


def c_array(name, module, form="{:#010x}"):
    return f"const uint32_t {name}[] = {{{', '.join(map(form.format, words(module)))}}};\n"


SECOND = c_array("b", INVALID)
#: None of these may hide the array in it.
SURROUNDINGS = {
    "a condition that starts with 0": f"#if 0 || defined(X)\n{SECOND}#endif\n",
    "#if 0 in a comment": f"/*\n#if 0\n*/\n{SECOND}#endif\n",
    "#if 0 without an end": f"#if 0\n{SECOND}",
    "a quote as a character": f"""char q = '"'; char *u = "a//b"; {SECOND}""",
    "an escaped backslash": f'char *q = "\\\\", *u = "a//b"; {SECOND}',
    "single quotes": f"glob = 'shaders/*.frag'\n{SECOND}/* */",
    "a raw string": f'auto s = R"x(\n/* )x";\n{SECOND}/* */',
    "a comment without an end": f"/*\n{SECOND}",
    "an attribute": f"#[rustfmt::skip] {SECOND}",
    "a lone CR": f"// comment\r{SECOND}",
}
UNREADABLE = {
    "casts": c_array("b", VALID, "(uint32_t){:#x}"),
    "a macro around each": c_array("b", VALID, "W({:#x})"),
    "octal": c_array("b", VALID, "0{:o}"),
    "bytes with casts": f"byte[] b = {{{listed(VALID, '(byte){:#x}')}}};",
    "characters": "char b[] = {" + listed(VALID, "'\\x{:02x}'") + "};",
    "calls": "".join(f"b.push_back({word});\n" for word in words(VALID)),
    "no brackets": f"#define B {', '.join(map(hex, words(VALID)))}\n",
    "a number before it": c_array("b", bytes(4) + VALID),
    "a named magic number": c_array("b", VALID).replace("0x07230203", "SpvMagicNumber"),
    "a damaged magic number": f"char b[] = {{4, {listed(VALID[1:], '{}')}}};",
    "digits in a string": f'char *b = "{VALID.hex()}";',
    "base64": f'char *b = "{base64.b64encode(VALID).decode()}";',
    "a later mistake": c_array("b", VALID).replace("};", ", MORE};"),
}
CONSTANTS = (
    "#define MAGIC 0x07230203\n#define VERSION 0x00010000\n",
    "const int magic = 0x07230203, version = 0x00010600, revision = 1, mask = 0xffff, shift = 16;",
    "Magic: 0x07230203 Version: 0x00010000 (1.0.0) Generator: 0x00080001;",
    "int both[] = {0x07230203, 0x03022307};",
    "EXPECT_EQ(0x07230203, a[0]);",
    r'memcmp(a, "\x03\x02\x23\x07", 4);',
    f"// {SECOND}/* {SECOND} */\n#if 0 // old\n{SECOND}#endif\n",
)


@pytest.mark.parametrize("kind", SURROUNDINGS)
def test_code_is_not_taken_for_a_comment(kind, tmp_path):
    (path := tmp_path / "a.h").write_bytes((c_array("a", VALID) + SURROUNDINGS[kind]).encode())
    assert spvcheck.validate_file(path).errors == spvcheck.validate(INVALID).errors
    assert len(list(spvcheck.scan(path))) == 2


@pytest.mark.parametrize("kind", UNREADABLE)
def test_a_module_that_cannot_be_read_is_an_error(kind, tmp_path):
    (path := tmp_path / "a.h").write_text(c_array("a", VALID) + UNREADABLE[kind])
    (error,) = spvcheck.validate_file(path).errors
    assert (error.rule, error.source.line) == ("input/hex-syntax", 2)
    with pytest.raises(spvcheck.ScanError, match=r"^line 2: "):
        list(spvcheck.scan(path))


def test_an_array_that_is_cut_short_is_no_constant(tmp_path):
    (path := tmp_path / "a.h").write_text(c_array("a", VALID) + c_array("b", VALID[:8]))
    assert not spvcheck.validate_file(path)


@pytest.mark.parametrize("constant", CONSTANTS, ids=range(len(CONSTANTS)))
def test_constants_and_comments_are_no_modules(constant, tmp_path):
    (path := tmp_path / "a.h").write_text(f"{constant}\n{c_array('a', VALID)}{constant}")
    assert spvcheck.validate_file(path)
    assert len(list(spvcheck.scan(path))) == 1


@pytest.mark.parametrize("piece", ['""', '\\"', "/**/", "#\n", "'a',"])
def test_text_takes_a_few_times_its_size(piece):
    text = (c_array("a", VALID) + '"' * (piece == '\\"') + piece * 100_000).encode()
    assert len(list(spvcheck.scan(text[:2000]))) == 1
    tracemalloc.start()
    try:
        assert len(list(spvcheck.scan(text))) == 1
        assert tracemalloc.get_traced_memory()[1] < 12 * len(text)
    finally:
        tracemalloc.stop()


@pytest.mark.parametrize(
    ("name", "contents"), [("B.SPV", INVALID), ("B.SpvAsm", b"nope")], ids=["binary", "assembly"]
)
@pytest.mark.parametrize("mode", [[], ["--scan"], ["--pipeline"]])
def test_suffixes_have_any_letter_case(mode, name, contents, cli, tmp_path):
    (tmp_path / "a.spv").write_bytes(VALID)
    (tmp_path / name).write_bytes(contents)
    run = cli(*mode, ".")
    assert run.status
    assert name in run.err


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
