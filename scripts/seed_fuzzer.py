"""Fill fuzz/corpus with the rule fixtures and their cases, as text and as modules."""

from pathlib import Path

import spvcheck
from spvcheck._fixtures import parse_fixture

ROOT = Path(__file__).resolve().parent.parent
# The `validate` target picks its environment by the header's reserved word.
ENVIRONMENT_CHOICES = {"vulkan": 0, "universal": 1, "opencl": 2, "opengl": 5}


def write(target: str, name: str, content: bytes) -> None:
    path = ROOT / "fuzz/corpus" / target / name
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(content)


def main() -> None:
    for path in sorted((ROOT / "tests/rules").rglob("*.spvasm")):
        fixture = parse_fixture(path.read_text(encoding="utf-8"))
        stem = f"{path.parent.name}-{path.stem}"
        lines = (line for line in fixture.lines if not line.startswith(";"))
        write("assemble", stem, "\n".join(lines).encode())
        for number, case in enumerate([None, *fixture.cases]):
            settings = {**fixture.settings, **(case.settings if case else {})}
            env = spvcheck.environment(settings.get("env", "spv1.6"))
            module = bytearray(spvcheck.assemble(fixture.text(case), env))
            module[16] = ENVIRONMENT_CHOICES[env.api]
            for target in ("validate", "disassemble"):
                write(target, f"{stem}-{number}", bytes(module))


if __name__ == "__main__":
    main()
