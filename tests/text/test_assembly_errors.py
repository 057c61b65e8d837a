import pickle

import pytest

import spvcheck

GLSL = '%set = OpExtInstImport "GLSL.std.450"\n'


def error_of(text, **options):
    with pytest.raises(spvcheck.AssemblyError) as caught:
        spvcheck.assemble(text, **options)
    return caught.value


@pytest.mark.parametrize(
    ("text", "line", "column", "phrase"),
    [
        ("OpNop\nOpFoo", 2, 1, "not a known opcode"),
        ("OpNop 1", 1, 7, "takes no more operands"),
        ("OpNop\n%a OpLabel", 2, 1, "expected `=`"),
        ("%a=OpLabel", 1, 1, "space on each side"),
        ("%a =\n\n", 1, 5, "the end of the text"),
        ("OpLabel", 1, 1, "has a result"),
        ("%a = OpNop", 1, 1, "has no result"),
        ("%a = !1", 1, 1, "cannot follow `=`"),
        ("OpStore %a\nOpNop", 1, 1, "Object operand"),
        ("OpStore %a %b Aligned", 1, 1, "ends before"),
        ("OpStore %a b", 1, 12, "expected an id"),
        ("OpStore %a %b.c", 1, 12, "not a valid id"),
        ("OpStore %a %b Volatile|Oops", 1, 24, "not a known MemoryAccess"),
        ("OpStore %a %b Volatile|", 1, 15, "both sides"),
        ("OpCapability 1", 1, 14, "`!1`"),
        ('OpName %a "é" x', 1, 15, "no more operands"),
        ('OpName %a "open\nOpNop', 1, 11, "no closing quote"),
        ("OpName %a bare", 1, 11, "double quotes"),
        ("OpSource GLSL -1", 1, 15, "minus sign"),
        ("%c = OpConstant %t 1", 1, 20, "declared earlier"),
        ("OpSwitch %s %d 1 %c", 1, 16, "selector"),
        ("%t = OpTypeVoid\r\n%t = OpTypeBool\r\n", 2, 1, "already names a type"),
        (GLSL * 2, 2, 1, "already names an instruction set"),
        ("%r = OpExtInst %t %set Sin %x", 1, 24, "OpExtInstImport"),
        ("%t = OpTypeFloat 32 BFloat16KHR", 1, 6, "16 bits wide"),
        ("%t = OpTypeInt !32", 1, 6, "signedness"),
        ("!-1", 1, 1, "unsigned 32-bit"),
        ("OpMemoryModel !0 OpenCL", 1, 18, "only numbers, strings and ids"),
        ("OpUnknown 1", 1, 11, "expected the `(`"),
        ("OpUnknown(1, 0)", 1, 14, "word count"),
        ("OpUnknown(1, 3) 1", 1, 1, "needs 2 operands"),
        ("OpNop\n\0OpNop", 2, 1, "zero byte"),
        ("OpNop\n; \ud800", 2, 3, "surrogate"),
        (b"\x03\x02\x23\x07\x00\x00\x01\x00", 1, 1, "binary SPIR-V"),
        pytest.param("%s = OpTypeStruct" + " %m" * 65534, 1, 6, "65536 words", id="too-long"),
    ],
)
def test_place_and_message(text, line, column, phrase):
    error = error_of(text)
    assert (error.line, error.column) == (line, column)
    assert phrase in error.message


def test_an_opcode_newer_than_the_target():
    assert "needs SPIR-V 1.4" in error_of("%r = OpCopyLogical %t %x", env="spv1.3").message


@pytest.mark.parametrize(
    ("text", "suggestion"),
    [
        ("%r = OpLaod %t %p", "OpLoad"),
        ("opreturn", "OpReturn"),
        ("Kill", "OpKill"),
        ("OpCapability Shadr", "Shader"),
        ("OpCapability 1", "Shader"),
        ("OpStore %a %b Aligned|volatile 4", "Volatile"),
        ("%r = OpSpecConstantOp %t OpIAdd %a %b", "IAdd"),
        ('%set = OpExtInstImport "GLSL.std.460"', "GLSL.std.450"),
        (GLSL + "%r = OpExtInst %t %set normalise %x", "Normalize"),
        ("OpCapability Zzzzzzzz", None),
    ],
)
def test_suggestions(text, suggestion):
    assert error_of(text).suggestion == suggestion


def test_rendering():
    error = error_of("OpNop\r\n\tOpCapability Shadr ; why\r\n")
    assert error.source_line == "\tOpCapability Shadr ; why"
    assert str(error).splitlines() == [
        "line 2, column 15: `Shadr` is not a known Capability",
        " 2 |     OpCapability Shadr ; why",
        "   |                  ^^^^^",
        "   = help: did you mean `Shader`?",
    ]


def test_the_caret_allows_for_wide_characters():
    assert str(error_of('OpName %a "日本" x')).endswith("|" + " " * 18 + "^")


def test_rendering_is_short_and_harmless():
    padding = "OpNop " * 10_000
    rendered = str(error_of(f"{padding}OpX\x1b[2J\u202e\x9b{'x' * 10_000} {padding}"))
    assert len(rendered) < 600
    assert all(line.isprintable() for line in rendered.split("\n"))


def test_pickling():
    error = error_of("OpCapability Shadr")
    copy = pickle.loads(pickle.dumps(error))
    assert isinstance(copy, spvcheck.Error)
    assert (vars(copy), str(copy)) == (vars(error), str(error))


def test_text_of_the_wrong_type():
    with pytest.raises(TypeError, match="str or bytes, not int"):
        spvcheck.assemble(1)
