"""A thread reuses its tables, and nothing of one module may reach the next."""

import pytest

import spvcheck

FIRST = """
%set = OpExtInstImport "GLSL.std.450"
OpName %int "kept"
%int = OpTypeInt 32 1
%4000000 = OpConstant %int 1
"""


def test_names_start_afresh():
    module = spvcheck.assemble(FIRST)
    text = spvcheck.disassemble(module)
    other = spvcheck.assemble("%4000000 = OpTypeBool\n%int = OpTypeVoid")
    assert spvcheck.disassemble(other, raw_ids=True, header=False, indent=False) == (
        "%1 = OpTypeBool\n%2 = OpTypeVoid\n"
    )
    assert "kept" not in spvcheck.disassemble(other)
    assert spvcheck.disassemble(module) == text
    assert spvcheck.assemble(FIRST) == module


@pytest.mark.parametrize(
    "text", ["%a = OpUndef %b\n%c = OpConstant %a 1", "%a = OpExtInst %a %a Sin %a"]
)
def test_declarations_start_afresh(text):
    spvcheck.assemble(FIRST)
    with pytest.raises(spvcheck.AssemblyError, match="earlier"):
        spvcheck.assemble(text)
