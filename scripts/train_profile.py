"""The workload of a profile-guided build: valid modules, as users mostly have.

It reads the folder that SPVCHECK_TRAINING names, and else the examples and the rule fixtures.
"""

import os
from pathlib import Path

import spvcheck
from spvcheck._fixtures import parse_fixture

ROOT = Path(__file__).resolve().parent.parent
ROUNDS = 20


def own_modules() -> list[bytes]:
    """The fixtures cover every instruction. The examples are typical, so they weigh more."""
    modules = [path.read_bytes() for path in (ROOT / "examples").glob("*.spv")] * 100
    for path in (ROOT / "tests/rules").rglob("*.spvasm"):
        fixture = parse_fixture(path.read_text(encoding="utf-8"))
        modules.append(spvcheck.assemble(fixture.text(None), fixture.settings.get("env", "spv1.6")))
    return modules


def main() -> None:
    if folder := os.environ.get("SPVCHECK_TRAINING"):
        modules = [path.read_bytes() for path in Path(folder).rglob("*.spv")]
    else:
        modules = own_modules()
    reports = [(module, spvcheck.validate(module, "auto")) for module in modules]
    valid = [(module, report.env) for module, report in reports if report.valid and report.env]
    if not valid:
        raise SystemExit(f"{folder} holds no valid .spv file")
    for _ in range(ROUNDS):
        for module, env in valid:
            spvcheck.validate(module, env)
    for module, _ in valid:
        spvcheck.assemble(spvcheck.disassemble(module))
        spvcheck.reflect(module).to_dict()


if __name__ == "__main__":
    main()
