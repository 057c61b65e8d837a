import struct

import pytest

import spvcheck
from spvcheck._inputs.assembly import assemble_with_origin


def words(text, **options):
    module = spvcheck.assemble(text, **options)
    return list(struct.unpack(f"<{len(module) // 4}I", module))


def body(text, **options):
    return words(text, **options)[5:]


@pytest.mark.parametrize(
    ("env", "version"), [("spv1.0", 0x10000), ("vulkan1.1", 0x10300), ("spv1.6", 0x10600)]
)
def test_header(env, version):
    assert words("%a = OpTypeVoid", env=env)[:5] == [0x07230203, version, 0, 2, 0]


@pytest.mark.parametrize(
    ("header", "version", "schema"),
    [
        ("; SPIR-V\n;Version:1.3\r\n\n\t;  Schema: 7 \r", 0x10300, 7),
        ("; Version: 1.30\n; Version: 1.7\n; Version: 1.2 or so\n; Schema: 7 or so\n", 0x10200, 0),
        ("; Schema: 4294967296\n; é\n; Version: 1.0", 0x10000, 0),
        ("OpNop\n; Version: 1.3\n; Schema: 7\n", 0x10600, 0),
    ],
)
def test_header_comments(header, version, schema):
    assert words(header)[1:5:3] == [version, schema]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("", []),
        ("; nothing", []),
        ("OpNop;comment\nOpNop", [0x10000, 0x10000]),
        ("OpNop\0", [0x10000]),
        ("%r = OpUndef %t", [0x30001, 1, 2]),
        ("%a = OpTypeStruct %b %c ;\n = ;\n OpTypeVoid", [0x3001E, 1, 2, 0x20013, 3]),
        ("%7 = OpTypeStruct %07 %7 %9999999999", [0x5001E, 1, 2, 1, 3]),
        ("OpCapability OptNoneINTEL OpCapability OptNoneEXT", [0x20011, 6094] * 2),
        ("OpStore %p %v MakePointerAvailable|Aligned 4 %s", [0x6003E, 1, 2, 10, 4, 3]),
        ("OpDecorate %a FPMaxErrorDecorationINTEL 1", [0x40047, 1, 6170, 0x3F800000]),
        ("OpGroupMemberDecorate %g %a 1 %b 2", [0x6004B, 1, 2, 1, 3, 2]),
        ("%r = OpSpecConstantOp %t CompositeExtract %c 3", [0x60034, 1, 2, 81, 3, 3]),
        ('OpName %a ""', [0x30005, 1, 0]),
        ('OpName %a "abcd"', [0x40005, 1, 0x64636261, 0]),
        (r'OpName %a "\"\\\n"', [0x30005, 1, 0x6E5C22]),
        ('OpName %a "é;"', [0x30005, 1, 0x3BA9C3]),
        ("OpCapability !9999", [0x20011, 9999]),
        ("OpCapability Shader !1 2", [0x20011, 1, 1, 2]),
        ("%r = OpIAdd !7 %x", [0x40080, 7, 1, 2]),
        ('!5 -1 1.5 010 "x" %a', [5, 0xFFFFFFFF, 0x3FC00000, 8, 0x78, 1]),
        ("OpUnknown(9999, 3) %a 7 OpNop", [3 << 16 | 9999, 1, 7, 0x10000]),
    ],
)
def test_words(text, expected):
    assert body(text) == expected


@pytest.mark.parametrize(
    ("import_name", "instruction", "expected"),
    [
        ("GLSL.std.450", "FAbs %x", [4, 4]),
        ("OpenCL.std", "vloadn %x %x 3", [171, 4, 4, 3]),
        ("DebugInfo", "DebugOperation BitPiece 1 2", [30, 4, 1, 2]),
        ("NonSemantic.Shader.DebugInfo.100", "DebugInfoNone %x", [0, 4]),
        ("NonSemantic.DebugPrintf", "DebugPrintf %x", [1, 4]),
        ("NonSemantic.Mine", "77 %x %y", [77, 4, 5]),
    ],
)
def test_extended_instructions(import_name, instruction, expected):
    text = f'%set = OpExtInstImport "{import_name}" %r = OpExtInst %t %set {instruction}'
    assert body(text)[-len(expected) - 3 :] == [2, 3, 1, *expected]


def test_switch_cases_take_the_selector_type():
    text = "%t = OpTypeInt 64 1 %s = OpUndef %t OpSwitch %s %default -2 %case"
    assert body(text)[-6:] == [0x600FB, 2, 3, 0xFFFFFFFE, 0xFFFFFFFF, 4]


def test_named_ids_fill_the_gaps_between_preserved_ones():
    module = words("%a = OpTypeStruct %3 %b %1 %0x10 %c", preserve_numeric_ids=True)
    assert module[6:] == [2, 3, 4, 1, 16, 5]
    assert module[3] == 17


def test_names_of_every_length_are_distinct():
    stems = ("12345678901234567890", "00000000000000000001", "99999999_99999999999", "a" * 20)
    names = list(dict.fromkeys(stem[:length] for stem in stems for length in range(1, 21)))
    members = " ".join(f"%{name}" for name in names)
    _, origin = assemble_with_origin(f"!0 {members} {members}", "spv1.6")
    assert origin.names == dict(enumerate(names, 1))
    assert body(f"!0 {members} {members}")[1:] == list(origin.names) * 2


def test_tokens_are_the_same_wherever_they_fall():
    text = f'OpNop\tOpUnknown(1,2) %{"a" * 70};"\n%r = OpString "a ;b" OpNop'
    for indent in range(70):
        words = body(" " * indent + text + " " * (70 - indent))
        assert words == [0x10000, 0x20001, 1, 0x40007, 2, 0x623B2061, 0, 0x10000]


def test_a_huge_preserved_id():
    module = words(
        "%4000000000 = OpTypeInt 8 0 %c = OpUndef %4000000000", preserve_numeric_ids=True
    )
    assert module[3] == 4_000_000_001


SAVED = '; é\nOpSource GLSL 450 %f "one\\\ntwo\n"  ; note\n%void = OpTypeVoid\n'


@pytest.mark.parametrize("mark", ["", "\ufeff"])
@pytest.mark.parametrize("ending", ["\n", "\r\n"])
@pytest.mark.parametrize(
    "encoding", [None, "utf-8", "utf-16-le", "utf-16-be", "utf-32-le", "utf-32-be"]
)
def test_files_as_editors_save_them(mark, ending, encoding):
    text = mark + SAVED.replace("\n", ending).replace(" = ", "\t=\t").rstrip()
    assert body(text.encode(encoding) if encoding else text) == body(SAVED)


def test_a_comment_ends_at_a_lone_carriage_return_where_there_are_no_line_feeds():
    assert body("; note\rOpNop\r") == [0x10000]


def test_crlf_in_a_string_of_an_lf_file_is_data():
    assert body('OpName %a "\r\n"\n') == [0x30005, 1, 0x0A0D]


def test_bytes_that_are_not_utf8_pass_through():
    assert body(b'OpName %a "\xe9" ; \xff') == [0x30005, 1, 0xE9]


def test_origins():
    text = '; é\n%void = OpTypeVoid\n  OpName %7 "é\né" OpNop\n!0x20011 1\n !0x10000 !0x50000'
    module, origin = assemble_with_origin(text, "spv1.6")
    assert module == spvcheck.assemble(text)
    assert origin.positions == [(2, 1), (3, 3), (4, 4), (5, 1), (6, 2), (6, 11)]
    assert origin.names == {1: "void", 2: "7"}
