import struct
from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import spvcheck
from spvcheck._native import Listing
from support.fixture_runs import FIXTURES
from support.samples import with_word

seeded = settings(derandomize=True, deadline=None, database=None, max_examples=200)

PRELUDE = """
%1 = OpExtInstImport "GLSL.std.450"
%2 = OpExtInstImport "NonSemantic.Mine"
%3 = OpTypeInt 64 1
%4 = OpTypeFloat 32
%5 = OpUndef %3
"""
TEMPLATES = (
    "OpName {id} {string}",
    "OpSource GLSL {word} {id} {string}",
    "OpEntryPoint Fragment {id} {string} {id} {id}",
    "OpDecorate {id} LinkageAttributes {string} Export",
    "OpDecorate {id} BuiltIn FragCoord",
    "OpGroupMemberDecorate {id} {id} {word} {id} {word}",
    "OpStore {id} {id} Aligned|MakePointerAvailable {word} {id}",
    "OpSwitch %5 {id} {long} {id} {long} {id}",
    "{result} = OpTypeVector {id} {word}",
    "{result} = OpTypePointer Function {id}",
    "{result} = OpConstant %3 {long}",
    "{result} = OpConstant %4 !{word}",
    "{result} = OpSpecConstantOp {id} VectorShuffle {id} {id} {word} {word}",
    "{result} = OpImageFetch {id} {id} {id} Lod|Sample {id} {id}",
    "{result} = OpExtInst {id} %1 FMix {id} {id} {id}",
    "{result} = OpExtInst {id} %2 {word} {id}",
    "{result} = OpLabel",
    "OpLoopMerge {id} {id} None OpBranchConditional {id} {id} {id}",
    # Strings with something other than zeros after their terminator.
    "OpEntryPoint Vertex {id} !0x7a7a0061 {id}",
    "OpDecorate {id} LinkageAttributes !0x7a000062 !1",
    "OpUnknown(9999, 3) {word} {word}",
)
WORDS = st.integers(0, 2**32 - 1)
CHARACTERS = st.sampled_from('"\\;\r\n ') | st.characters(codec="utf-8", min_codepoint=1)
# Bytes that are not UTF-8.
CHARACTERS |= st.integers(0xDC80, 0xDCFF).map(chr)
OPERANDS = {
    "{id}": st.integers(1, 40).map("%{}".format),
    "{word}": WORDS.map(str),
    "!{word}": WORDS.map("!{}".format),
    "{long}": st.integers(-(2**63), 2**63 - 1).map(str),
    "{string}": st.lists(CHARACTERS).map(lambda text: '"' + "".join(f"\\{c}" for c in text) + '"'),
}


@st.composite
def texts(draw):
    lines = [PRELUDE]
    for result, template in enumerate(draw(st.lists(st.sampled_from(TEMPLATES))), 6):
        parts = template.replace("{result}", f"%{result}").split()
        lines.append(" ".join(draw(OPERANDS[part]) if part in OPERANDS else part for part in parts))
    return "\n".join(lines)


def assemble(text):
    return spvcheck.assemble(text, preserve_numeric_ids=True)


STYLES = st.fixed_dictionaries(
    dict.fromkeys(["indent", "offsets", "comments", "nested_indent"], st.booleans())
)


@seeded
@given(texts(), STYLES, st.integers(0, 6), st.just(0) | WORDS)
def test_raw_ids_give_the_same_module(text, style, minor, schema):
    module = with_word(with_word(assemble(text), 1, 0x10000 | minor << 8), 4, schema)
    listing = spvcheck.disassemble(module, raw_ids=True, unknown_opcodes=True, **style)
    for saved in (listing, listing.replace("\n", "\r\n"), f"; Copyright\n\n{listing}"):
        assert assemble(saved) == module
        assert assemble(saved.encode("utf-8", "surrogateescape")) == module


@seeded
@given(texts(), STYLES)
def test_friendly_names_change_only_the_numbering(text, style):
    # A result for every id, as in a valid module.
    text += "".join(f" %{n} = OpLabel" for n in range(1, 41) if f"%{n} =" not in text)
    module = spvcheck.assemble(text)
    listing = spvcheck.disassemble(module, unknown_opcodes=True, **style)
    assert spvcheck.assemble(listing) == module


def test_the_modules_of_the_rule_fixtures():
    for path in FIXTURES:
        module = spvcheck.assemble(path.read_bytes())
        assert spvcheck.assemble(spvcheck.disassemble(module)) == module, path


@pytest.mark.parametrize(
    ("head", "minor"),
    [
        ("; Version: 1.3", 3),
        ("\ufeff\n; Licence\r\n\t;\tVersion:\t1.0 \r", 0),
        ("; Version: 1.9\n; Version: 1.4\n; Version: 1.2", 4),
        ("; Version: 1.31", 6),
        ("; see ; Version: 1.3", 6),
        ("OpNop\n; Version: 1.3", 6),
    ],
)
def test_the_version_is_read_from_the_leading_comments(head, minor):
    assert spvcheck.assemble(f"{head}\nOpNop")[5] == minor
    assert spvcheck.assemble(f"{head}\nOpNop", "spv1.5")[5] == 5


@seeded
@given(texts(), st.data())
def test_damaged_text_is_assembled_or_located(text, data):
    at = data.draw(st.integers(0, len(text)))
    damaged = text[:at] + data.draw(st.text('%=!"\\|(),;\r\n 0x.-Opé', max_size=3)) + text[at + 1 :]
    try:
        assert len(assemble(damaged)) % 4 == 0
    except spvcheck.AssemblyError as error:
        # The line that is shown has U+FFFD for bytes that are not UTF-8.
        shown = damaged.encode("utf-8", "surrogateescape").decode("utf-8", "replace")
        assert shown.split("\n")[error.line - 1].startswith(error.source_line)
        assert error.column <= len(error.source_line) + 1
        assert "^" in str(error)


@seeded
@given(texts(), st.data())
def test_damaged_modules_can_always_be_listed(text, data):
    module = bytearray(assemble(text))
    offsets = range(5, len(module) // 4)
    word = data.draw(WORDS | st.integers(0, 0x90200))
    struct.pack_into("<I", module, 4 * data.draw(st.sampled_from(offsets)), word)
    with suppress(spvcheck.DisassemblyError):
        assert spvcheck.disassemble(module).endswith("\n")
    listing = Listing(module)
    for offset in offsets:
        line, start, end = listing.instruction(offset, offset % 5)
        assert 0 <= start < end <= len(line)
