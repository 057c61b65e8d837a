"""Comments, nesting and the order of blocks."""

import re

import pytest

import spvcheck


def lines(text, **options):
    return spvcheck.disassemble(spvcheck.assemble(text), header=False, **options).splitlines()


def blocks(body, **options):
    """Each label as it is listed, with how far it is indented."""
    names = "".join(f'OpName %{name} "{name}" ' for name in re.findall(r"%(\w) =", body))
    head = "%int = OpTypeInt 32 0 %it = OpUndef %int %fn = OpFunction %int None %int"
    text = f"{names} {head} {body.replace('=', '= OpLabel')} OpFunctionEnd"
    labels = re.findall(r"%(\w) = ( *)OpLabel", "\n".join(lines(text, **options)))
    return " ".join(f"{name}{len(indent)}" for name, indent in labels)


def test_comments_head_sections_and_repeat_decorations():
    text = """OpName %x "x" OpName %f "f" OpDecorate %x Flat OpDecorate %x Location 3
        %t = OpTypeVoid %x = OpVariable %t Input %f = OpFunction %t None %t"""
    assert [re.sub("  +", "  ", line) for line in lines(text, comments=True, indent=False)] == [
        "",
        "; Debug Information",
        'OpName %x "x"  ; id %1',
        'OpName %f "f"  ; id %2',
        "",
        "; Annotations",
        "OpDecorate %x Flat",
        "OpDecorate %x Location 3",
        "",
        "; Types, variables and constants",
        "%void = OpTypeVoid",
        "%x = OpVariable %void Input  ; Flat, Location 3",
        "",
        "; Function f",
        "%f = OpFunction %void None %void",
    ]


def test_a_comment_follows_the_offset():
    assert lines('OpName %x "x"', comments=True, offsets=True)[-1].endswith("; 0x00000014, id %1")


def test_a_string_cannot_break_out_of_a_comment():
    module = spvcheck.assemble('OpDecorate %f LinkageAttributes "a\nOpNop" Export %f = OpLabel')
    assert spvcheck.assemble(spvcheck.disassemble(module, comments=True)) == module


@pytest.mark.parametrize(
    ("body", "expected"),
    [
        pytest.param(
            "%h = OpSelectionMerge %m None OpBranchConditional %it %t %f"
            " %m = OpReturn %f = OpBranch %m %t = OpBranch %m",
            "h0 t4 f4 m0",
            id="selection",
        ),
        pytest.param(
            "%h = OpLoopMerge %m %c None OpBranch %b"
            " %m = OpReturn %c = OpBranch %h %b = OpBranchConditional %it %c %m",
            "h0 b4 c2 m0",
            id="loop",
        ),
        pytest.param(
            "%h = OpSelectionMerge %m None OpSwitch %it %d 1 %a 2 %b"
            " %m = OpReturn %a = OpBranch %m %b = OpBranch %a %d = OpBranch %m",
            "h0 d4 b4 a4 m0",
            id="fall-through",
        ),
        pytest.param("%h = OpBranch %e %u = OpBranch %e %e = OpReturn", "h0 e0 u0", id="unreached"),
        pytest.param("%h = OpBranchConditional %it %nowhere %h %e =", "h0 e0", id="invalid"),
    ],
)
def test_blocks_follow_the_control_flow(body, expected):
    assert blocks(body, nested_indent=True, reorder_blocks=True) == expected
    in_place = blocks(body, nested_indent=True).split()
    assert sorted(in_place) == sorted(expected.split())
    assert [label[0] for label in in_place] == re.findall(r"%(\w) =", body)
    assert blocks(body, reorder_blocks=True) == re.sub(r"\d", "0", expected)


def test_a_function_without_an_end_loses_nothing():
    assert lines("%1 = OpLabel OpReturn", reorder_blocks=True) == lines("%1 = OpLabel OpReturn")


def test_nesting_stops_growing():
    text = "".join(f"%{n} = OpLabel OpBranchConditional %c %{n + 1} %0\n" for n in range(3000))
    assert 4096 < max(map(len, lines(text, nested_indent=True))) < 4200
