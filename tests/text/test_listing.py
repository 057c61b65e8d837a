import pytest

import spvcheck
from spvcheck._native import Listing

FIRST = 5


def shown(text, mark_word=None, word_offset=FIRST):
    """The instruction, with brackets around the mark."""
    line, start, end = Listing(spvcheck.assemble(text)).instruction(word_offset, mark_word)
    return f"{line[:start]}[{line[start:end]}]{line[end:]}"


@pytest.mark.parametrize(
    ("text", "mark_word", "expected"),
    [
        ("%r = OpLoad %t %p", None, "%2 = [OpLoad] %1 %3"),
        ("%r = OpLoad %t %p", 0, "%2 = [OpLoad] %1 %3"),
        ("%r = OpLoad %t %p", 1, "%2 = OpLoad [%1] %3"),
        ("%r = OpLoad %t %p", 2, "[%2] = OpLoad %1 %3"),
        ("%r = OpLoad %t %p", 4, "%2 = [OpLoad] %1 %3"),
        ('OpEntryPoint Vertex %f "ééé" %v', 4, 'OpEntryPoint Vertex %1 ["ééé"] %2'),
        ('OpEntryPoint Vertex %f "ééé" %v', 5, 'OpEntryPoint Vertex %1 "ééé" [%2]'),
        ('OpExtension "a\n\x1b"', 1, r'OpExtension ["a\n\u{1b}"]'),
        ("OpDecorate %a !9999 1", 2, "OpDecorate %1 [!9999] !1"),
        ("OpUnknown(9999, 2) 7", 1, "OpUnknown(9999, 2) [!7]"),
        ("!0x9003e %p", None, "[OpStore] %1"),
        ("!0 !0", None, "[OpNop]"),
    ],
)
def test_marks(text, mark_word, expected):
    assert shown(text, mark_word) == expected


def test_long_instructions_are_cut_around_the_mark():
    text = "%s = OpTypeStruct " + " ".join(f"%m{n}" for n in range(1000))
    assert shown(text, 500) == (
        "%_struct_1 = OpTypeStruct %2 %3 %4 %5 ... %497 %498 %499 [%500] %501 %502 %503 ..."
    )
    assert shown(f'OpExtension "{"x" * 9999}"', 900) == f'OpExtension ["{"x" * 80}..."]'


def test_given_names_come_before_friendly_ones():
    listing = Listing(spvcheck.assemble("%a = OpTypeVoid %b = OpTypeBool"), {1: "mine"})
    assert [listing.name(id_) for id_ in (1, 2, 99)] == ["mine", "bool", "99"]


def test_input_that_is_no_module():
    assert Listing(b"junk").instruction(FIRST) == ("", 0, 0)
    assert Listing(spvcheck.assemble("OpNop") + b"x").instruction(FIRST) == ("OpNop", 0, 5)


def test_each_word_of_a_long_instruction_can_be_marked():
    listing = Listing(
        spvcheck.assemble("%s = OpTypeStruct" + "".join(f" %{n}" for n in range(100)))
    )
    for word in range(2, 102):
        line, start, end = listing.instruction(5, word)
        assert line[start:end] == f"%{word}"
        assert line.count("...") == (word > 9) + (word < 98)
