"""Bytes that no assembler writes."""

import gzip
import random

import pytest

import spvcheck
from support.samples import VALID, misaligned_light, pack, shader, with_word, words

END = len(VALID) // 4
# The word that holds the terminator of "main", in OpEntryPoint.
TERMINATOR = words(VALID).index(0x6E69616D) + 1

# Bytes, the rule that they break, its word offset, and part of its message.
CASES = {
    "empty": (b"", "binary/length", 0, "empty"),
    "half a word": (VALID[:2], "binary/length", 0, "2 bytes"),
    "half a header": (VALID[:12], "binary/length", 3, "12 bytes"),
    "ragged": (VALID + b"x", "binary/length", END, "whole number"),
    "wrong magic": (with_word(VALID, 0, 0xDEADBEEF), "binary/magic-number", 0, "0xdeadbeef"),
    "unknown version": (with_word(VALID, 1, 0x20000), "version/unknown", 1, "0x00020000"),
    "new version": (with_word(VALID, 1, 0x10600), "version/too-new", 1, "SPIR-V 1.6"),
    "huge bound": (with_word(VALID, 3, 2**32 - 1), "limit/id-bound", 3, "4294967295"),
    "reserved word": (with_word(VALID, 4, 7), "binary/schema", 4, "7"),
    "word count of 0": (with_word(VALID, 5, 17), "binary/word-count", 5, "word count of 0"),
    "word count past the end": (VALID + pack([9 << 16]), "binary/word-count", END, "ends after"),
    "cut short": (VALID[:24], "binary/word-count", 5, "byte offset 20"),
    "id past the bound": (with_word(VALID, 3, 8), "id/out-of-bound", END - 4, "bound"),
    "unterminated string": (
        with_word(VALID, TERMINATOR, 0x41414141),
        "binary/unterminated-string",
        TERMINATOR - 4,
        "terminating zero",
    ),
}


@pytest.mark.parametrize("name", CASES)
def test_report_names_the_cause_and_the_offset(name):
    data, rule, word_offset, cause = CASES[name]
    report = spvcheck.validate(data, "spv1.5", strict=True)
    assert not report.valid
    assert (report.errors[0].rule, report.errors[0].word_offset) == (rule, word_offset)
    assert cause in report.errors[0].message
    assert f"error[{rule}]" in str(report)


@pytest.mark.parametrize("debug", ["g", "gVS"])
def test_one_error_is_enough_once_the_framing_is_in_doubt(debug):
    module = misaligned_light(debug)
    original, offset = words(module), 5
    while offset < len(original):
        length = original[offset] >> 16
        if length > 3 and original[offset + 1] < 1 << 16:
            # An unknown opcode of one word, so that its operands are read as instructions.
            report = spvcheck.validate(with_word(module, offset, 1 << 16 | 0xFFF0))
            assert [error.word_offset for error in report.errors] == [offset]
        offset += length


def test_every_prefix_is_invalid():
    for length in range(len(VALID)):
        assert "error[" in str(spvcheck.validate(VALID[:length]))


@pytest.mark.parametrize("debug", ["g", "gVS"])
def test_damaged_modules_render(debug):
    original = words(misaligned_light(debug))
    chance = random.Random(debug)
    for _ in range(300):
        damaged = list(original)
        for _ in range(chance.randint(1, 4)):
            choices = [0, 2**32 - 1, chance.randrange(90), chance.getrandbits(32)]
            damaged[chance.randrange(5, len(damaged))] = chance.choice(choices)
        report = spvcheck.validate(pack(damaged), "vulkan1.0")
        assert str(report).replace("\n", "").isprintable()
        assert report.to_dict()["valid"] == report.valid


@pytest.mark.parametrize("data", ["OpCapability Shader", None, 7, [1, 2]])
def test_what_is_no_buffer_points_to_the_right_function(data):
    for validate in (spvcheck.validate, spvcheck.Validator().validate):
        with pytest.raises(TypeError, match=r"validate_file\(\).*assemble\(\)"):
            validate(data)


FOREIGN = {
    "GLSL source": b"// lights\n#version 450\nvoid main() {}\n",
    "HLSL": b"float4 main() : SV_Target { return 0; }\n",
    "WGSL": b"@compute fn main() {}\n",
    "OpenCL C": b"kernel void add(global int* a) {}\n",
    "DXIL": b"DXBC" + bytes(60),
    "Git LFS pointer": b"version https://git-lfs.github.com/spec/v1\noid sha256:00\nsize 12\n",
    "gzip": gzip.compress(VALID),
    "LLVM bitcode": b"BC\xc0\xde" + bytes(20),
    "re-encoded as UTF-16": b"\xff\xfe" + VALID.decode("latin-1").encode("utf-16-le"),
    "hex listing with offsets": b"00000000: 0302 2307 0000 0100  ..#.....\n",
    "neither SPIR-V assembly nor a hex dump": b"Dear reader,\n",
}


@pytest.mark.parametrize("kind", FOREIGN)
def test_other_formats_are_named(kind, tmp_path):
    path = tmp_path / "shader.spv"
    path.write_bytes(FOREIGN[kind])
    for report in (spvcheck.validate(FOREIGN[kind]), spvcheck.validate_file(path)):
        (error,) = report.errors
        assert error.rule == "binary/magic-number"
        assert kind in error.message


@pytest.mark.parametrize("text", [shader(), VALID.hex()])
def test_text_in_a_buffer_points_to_validate_file(text):
    assert "validate_file" in spvcheck.validate(text.encode()).errors[0].help


# Text, the rule that it breaks, and the line and column.
TEXT_CASES = {
    "opcode": ("OpCapability Shader\n  OpMemoryModle\n", "input/assembly-syntax", (2, 3)),
    "first line": ("opCapability Shader\nOpMemoryModel\n", "input/assembly-syntax", (1, 1)),
    "digit": ("{0x07230203,\n 0x0001g000}", "input/hex-syntax", (2, 2)),
    "wide word": ("0x07230203, 0x100010000", "input/hex-syntax", (1, 13)),
    "word among bytes": ("0x03, 0x02, 0x23, 0x07, 0x10000", "input/hex-syntax", (1, 25)),
    "octal": ("0x07230203, 0200000", "input/hex-syntax", (1, 13)),
    "half a byte": ("030223070\n", "input/hex-syntax", (1, 9)),
}


@pytest.mark.parametrize("name", TEXT_CASES)
def test_faults_in_text_have_a_line_and_a_column(name, tmp_path):
    text, rule, place = TEXT_CASES[name]
    path = tmp_path / "module.txt"
    path.write_text(text)
    (error,) = spvcheck.validate_file(path).errors
    assert (error.rule, error.source) == (rule, spvcheck.SourceLocation(str(path), *place))
    assert text.splitlines()[place[0] - 1] in str(error)


def test_a_file_past_the_size_limit_is_refused_unread(tmp_path):
    path = tmp_path / "huge.spv"
    with path.open("wb") as file:
        file.write(VALID)
        file.truncate(2**30 + 4)
    with pytest.raises(OSError, match="1 GiB"):
        spvcheck.validate_file(path)
    with pytest.raises(OSError, match="1 GiB"):
        next(spvcheck.validate_many([path]))


def test_an_endless_stream_is_refused(cli, monkeypatch):
    monkeypatch.setattr("spvcheck._base.reading.MAX_BYTES", 100)
    run = cli(stdin=VALID)
    assert run.status == 2
    assert "the most that spvcheck reads" in run.err


def test_groups_cannot_multiply_decorations_without_bound():
    notes = "OpDecorate %group RelaxedPrecision\n" * 3000 + "%group = OpDecorationGroup\n"
    notes += "OpGroupDecorate %group" + " %half" * 60_000
    report = spvcheck.validate(spvcheck.assemble(shader(notes=notes)))
    assert "limit/group-decorations" in {error.rule for error in report.errors}
