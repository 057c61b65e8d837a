"""Fill fuzz/corpus with the rule fixtures and their cases, as text and as modules."""

import re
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


def write_dictionary() -> None:
    """Every opcode, enumerant and extended instruction name, for the `assemble` target."""
    tables = (path.read_text("utf-8") for path in (ROOT / "rust/grammar/src/generated").iterdir())
    names = {name for table in tables for name in re.findall(r'\b[a-z]+\("(\w+)"', table)}
    tokens = [*sorted(names), "OpUnknown(", "0x1.8p+128", "1e-45", "-0x", "!", "|"]
    write("", "assemble.dict", "".join(f'"{token}"\n' for token in tokens).encode())


def main() -> None:
    write_dictionary()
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
