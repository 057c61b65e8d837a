"""Positions in debug information, against a text that comes in pieces."""

import random

import spvcheck
from support.samples import shader


def is_within(pieces, line, column):
    strings = " ".join(f'%s{n} = OpString "{text}"' for n, text in enumerate(set(pieces)))
    first, *rest = (f"%s{list(set(pieces)).index(piece)}" for piece in pieces)
    more = (f"%c{n} = OpExtInst %void %set DebugSourceContinued {s}" for n, s in enumerate(rest))
    text = shader(
        head='%set = OpExtInstImport "NonSemantic.Shader.DebugInfo.100"',
        names=strings,
        types=f"""%line = OpConstant %uint {line} %column = OpConstant %uint {column}
        %source = OpExtInst %void %set DebugSource %s0 {first} {" ".join(more)}""",
        body="%at = OpExtInst %void %set DebugLine %source %line %line %column %column",
    )
    rules = [error.rule for error in spvcheck.validate(spvcheck.assemble(text)).errors]
    assert rules in ([], ["debug-info/position-outside-source"])
    return not rules


def test_lines_are_those_of_the_joined_text():
    chance = random.Random(1)
    for _ in range(60):
        strings = ["".join(chance.choices("aa\r\n\n", k=chance.randint(1, 6))) for _ in range(3)]
        pieces = chance.choices(strings, k=chance.randint(1, 5))
        lines = "".join(pieces).removesuffix("\n").split("\n")
        for number, line in enumerate(lines, 1):
            length = len(line.removesuffix("\r"))
            assert is_within(pieces, number, length + 1), pieces
            assert not is_within(pieces, number, length + 2), pieces
        assert not is_within(pieces, len(lines) + 1, 0), pieces
