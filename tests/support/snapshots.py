"""Output as reviewable text. To record it again: pytest --record-snapshots"""

import difflib

import pytest

import spvcheck


def compare(path, entries, config):
    found = "\n".join(entries)
    recorded = path.read_text("utf-8") if path.exists() else ""
    if found == recorded:
        return
    if config.getoption("--record-snapshots"):
        path.write_text(found, "utf-8", newline="\n")
        return
    changes = difflib.unified_diff(
        recorded.splitlines(), found.splitlines(), "recorded", "found", lineterm=""
    )
    advice = "If that is intended, run the test again with --record-snapshots."
    pytest.fail("\n".join([f"{path} differs.", *changes, advice]), pytrace=False)


def entry(title, diagnostics, instruction_of):
    """Places are instructions and not numbers, so that a new case leaves the others as they are."""
    lines = [title]
    for found in diagnostics:
        if found.instruction is not None:
            place = instruction_of(found)
        else:
            place = "the module" if found.word_offset is None else f"word {found.word_offset}"
        vuid = f" {found.vuid}" if found.vuid else ""
        lines += [f"  {found.severity}[{found.rule}]{vuid} at {place}", f"    {found.message}"]
    return "\n".join(lines) + "\n"


def binary_entry(title, diagnostics, module):
    lines = [line.strip() for line in spvcheck.disassemble(module).splitlines()]
    instructions = [line for line in lines if line and not line.startswith(";")]
    return entry(title, diagnostics, lambda found: instructions[found.instruction])
