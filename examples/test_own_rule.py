"""A project's own rule: no shader discards, as that can turn early depth tests off."""

from pathlib import Path

import pytest

import spvcheck


@pytest.mark.parametrize("path", sorted(Path(__file__).parent.glob("*.spv")), ids=lambda p: p.name)
def test_no_shader_discards(path):
    module = spvcheck.Module(path.read_bytes())
    discards = ("OpKill", "OpTerminateInvocation", "OpDemoteToHelperInvocation")
    assert not [f"{inst.source}: {inst}" for inst in module if inst.opcode in discards]
